package redact

import (
	"bytes"
	"encoding/base64"
	"io"
	"os/exec"
	"strings"
	"testing"
)

func benchmarkRewrite(b *testing.B, log []byte) {
	b.SetBytes(int64(len(log)))
	for b.Loop() {
		if _, err := newRedactor(b, Options{Jobs: 1}).Rewrite(b.Context(), io.Discard,
			Input{Reader: bytes.NewReader(log)}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkRewrite times both passes on one core.
func BenchmarkRewrite(b *testing.B) {
	log, err := exec.Command("../../shared/bench-input", "50").Output()
	if err != nil {
		b.Log("the input is invented")
		log = []byte(newPlanter(1).log(100_000))
	}
	benchmarkRewrite(b, log)
}

// BenchmarkWorstCases shows time to be linear: each text has about the same speed at both sizes.
func BenchmarkWorstCases(b *testing.B) {
	nested := strings.Repeat("password=hunter22 ", 8)
	for range 6 {
		nested = base64.StdEncoding.EncodeToString([]byte(nested))
	}
	for _, unit := range []string{
		"a", "1.", "a@", "%2", `{"a":`, "/home/", `\`, "password=", `password="`, "password: |\n",
		"-----BEGIN KEY-----", "a://a:", "CN=",
		`"value":"a",`, "data:\n", "user,", "NAME  ", "0000 ", "5c1f6e0a-93b7-2d48-a1c6-7e04b9d3f258", nested + " ",
		"ab:", "a@b",
		`"`, "'", "[", "(", "<a>", "{", "password ", "--password ", "password:", "token=(", `["password=`, "- ", "a,",
		"user,b\n",
		"WHERE '", "mysql \\\n", " ", "password: a ", "<password>", `"name":"a",`, "BEGIN--",
		"2024-01-31T10:20:30Z stdout P a\n",
	} {
		for name, size := range map[string]int{"2MB": 2e6, "8MB": 8e6} {
			b.Run(unit[:min(len(unit), 12)]+"/"+name, func(b *testing.B) {
				benchmarkRewrite(b,
					bytes.Repeat([]byte(unit), size/len(unit)))
			})
		}
	}
}

// BenchmarkLargeRecords rewrites single records of 50 MB, in which every secret is new.
func BenchmarkLargeRecords(b *testing.B) {
	const size, sampleRows = 50_000_000, 1000
	for _, name := range []string{"CSV", "kubectl", "JSON Secrets"} {
		b.Run(name, func(b *testing.B) {
			p, write := newPlanter(1), recordSorts[name].write
			record := write(p, size/(len(write(newPlanter(1), sampleRows))/sampleRows))
			b.SetBytes(int64(len(record)))
			out := ""
			for b.Loop() {
				out = rewriteText(b, newRedactor(b, Options{}), record)
			}
			if value := p.survivingWord(out); value != "" {
				b.Errorf("%q survives", value)
			}
		})
	}
}

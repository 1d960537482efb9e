package formats

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
)

func field(number int, content string) string {
	return string(binary.AppendUvarint([]byte{byte(number<<3 | 2)}, uint64(len(content)))) + content
}

func TestOf(t *testing.T) {
	script := strings.Repeat("echo one more line\n", 3000)
	for head, want := range map[string]Format{
		"LPKSHHRH":                             Journal,
		"070701000A1B2C" + "name\x00":          "cpio",
		"\x08\x03" + field(3, `provider["a"]`): TerraformPlan,
		field(1, "a") + field(2, script):       Protobuf,
		field(2, script)[:longHead]:            Protobuf,

		"070701 10:00:00 mysqld started\n": "",
		"MZ is a country code\n":           "",
		"\n" + script:                      "",
		"\n\x00a\x00b\x00":                 "",
		"\x1e{\"seq\":1}\n":                "",
		"\x1b[31mred\x1b[0m\x01\n":         "",
		"":                                 "",
	} {
		if got := Of([]byte(head)); got != want {
			t.Errorf("%.40q is %q, want %q", head, got, want)
		}
	}
	if !strings.Contains(TerraformPlan.WayOut(), "show -json") {
		t.Errorf("the way out of a plan is %q", TerraformPlan.WayOut())
	}
}

func TestWatcher(t *testing.T) {
	const body = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03data\x09\x00\x00\x00"
	for _, test := range []struct {
		text, packed string
		payload      Format
	}{
		{"#!/bin/sh\nexit\n" + body, "gzip", "gzip data behind text"},
		{"body: " + body + "\nthe request is done\n", "gzip", ""},
		{"a crash\x00\x00\x00", "", ""},
	} {
		for size := 1; size <= len(test.text); size++ {
			var w Watcher
			for piece := range slices.Chunk([]byte(test.text), size) {
				w.Write(piece)
			}
			if w.Packed() != test.packed || w.Payload() != test.payload {
				t.Errorf("%q in pieces of %d: %q, %q", test.text, size, w.Packed(), w.Payload())
			}
		}
	}
}

func FuzzOf(f *testing.F) {
	f.Add([]byte("\x08\x03" + field(2, "text")))
	f.Fuzz(func(t *testing.T, head []byte) {
		isPlain := !slices.ContainsFunc(head, IsOddControl)
		if Of(head) == Protobuf && isPlain {
			t.Errorf("%q is taken for protobuf", head)
		}
	})
}

package aliasmap

import (
	"bufio"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/logalias/logalias/rules"
)

func sampleMap() *Map {
	return newMap(testKey, []pair{
		{"anon4k7q2mxa", "mira", rules.User},
		{"Anon2c8d0hrt", `Jos\u00e9`, rules.User},
		{"anon7allowvp", "AllowMiraVpn", rules.Name},
		{"anon9b3w6nfe.co.uk.example", "tolvane.co.uk", rules.Host},
		{"anon5twice00", "oskar", rules.User},
		{"anon5twice00", "astrid", rules.User},
		{"250.181.92.14", "10.20.3.7", rules.IP},
		{"250.181.92.0", "10.20.3.9", rules.IP},
		{"250.181.92.0/24", "10.20.3.0/24", rules.IP},
		{"3fff:1::9", "2a01:4f9::1", rules.IP},
		{"3fff:1:2:3:4:5:6:7", "2a01:4f9::2", rules.IP},
		{"1f2e3d4c-0000-8000-8abc-0123456789ab", "7c9e6679-7425-40de-944b-e07fc1f90ae7", rules.UUID},
		{"99900777777", "31415926", rules.User},
		{"999001234567", "481516234200", rules.Account},
	})
}

var revealed = [][2]string{
	{"/home/anon4k7q2mxa/anon4k7q2mxa-vpc", "/home/mira/mira-vpc"},
	{`\nanon4k7q2mxa %2Fanon4k7q2mxa ` + "\x1b[1manon4k7q2mxa", `\nmira %2Fmira ` + "\x1b[1mmira"},
	{"Anon4k7q2mxa, ANON4K7Q2MXA, aNon4k7q2mXa", "Mira, MIRA, mira"},
	{"Anon2c8d0hrt ANON2C8D0HRT anon7allowvp", `Jos\u00e9 JOSÉ AllowMiraVpn`},
	{"db.anon9b3w6nfe.co.uk.example. anon9b3w6nfe.co.uk anon9b3w6nfe", "db.tolvane.co.uk. tolvane.co.uk tolvane"},
	{"Anon5twice00.", "Anon5twice00[ambiguous:oskar|astrid]."},
	{"250.181.92.14:443 250.181.92.14.443", "10.20.3.7:443 10.20.3.7.443"},
	{"ip-250-181-92-14 %20250.181.92.14.", "ip-10-20-3-7 %2010.20.3.7."},
	{"250.181.92.141 1250.181.92.14", "250.181.92.141 1250.181.92.14"},
	{"250.181.92.0/24 250.181.92.0", "10.20.3.0/24 10.20.3.9"},
	{"[3fff:1::9]:80 addr:3FFF:1::9: up", "[2a01:4f9::1]:80 addr:2A01:4F9::1: up"},
	{"3fff:1:2:3:4:5:6:7:443", "2a01:4f9::2:443"},
	{"3fff:1::9a 3fff:1::9:1 ab:3fff:1::9", "3fff:1::9a 3fff:1::9:1 ab:3fff:1::9"},
	{"pod1f2e3d4c-0000-8000-8abc-0123456789ab", "pod7c9e6679-7425-40de-944b-e07fc1f90ae7"},
	{"1F2E3D4C000080008ABC0123456789AB", "7C9E6679742540DE944BE07FC1F90AE7"},
	{"vpc-999001234567 9990012345678 1999001234567", "vpc-481516234200 9990012345678 1999001234567"},
	{"u99900777777 999007777770", "u31415926 999007777770"},
	{"REDACTEDa1b2c3d4 ü 😀\r", "REDACTEDa1b2c3d4 ü 😀\r"},
}

func reveal(t *testing.T, m *Map, in io.Reader) string {
	t.Helper()
	var out strings.Builder
	if err := NewRevealer(m).Reveal(&out, in); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wide(text string, bigEndian bool) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		out = append(out, byte(unit), byte(unit>>8))
	}
	return string(out)
}

func TestReveal(t *testing.T) {
	for _, c := range append(revealed, [2]string{"", ""}, [2]string{"\xff anon4k7q2mxa\x00", "\xff mira\x00"}) {
		if got := reveal(t, sampleMap(), strings.NewReader(c[0])); got != c[1] {
			t.Errorf("%q\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestRevealIgnoresChunkingAndEncoding(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var in, want strings.Builder
	for in.Len() < readSize+1000 {
		c, separator := revealed[random.IntN(len(revealed))], " "
		if random.IntN(50) == 0 {
			separator = "\n"
		}
		in.WriteString(c[0] + separator)
		want.WriteString(c[1] + separator)
	}
	for name, encode := range map[string]func(string) string{
		"UTF-8":                  func(text string) string { return text },
		"UTF-16BE without a BOM": func(text string) string { return wide(text, true) },
		"broken UTF-16LE":        func(text string) string { return wide("\ufeff"+text, false) + "\x00\xd8x" },
	} {
		text := encode(in.String())
		for _, reader := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if reveal(t, sampleMap(), reader) != encode(want.String()) {
				t.Errorf("%s from %T differs", name, reader)
			}
		}
	}
}

func TestRevealTally(t *testing.T) {
	revealer := NewRevealer(sampleMap())
	const reply = "anon4k7q2mxa 250.181.92.14 anon5twice00 anonymous anon3zzzzzzz"
	err := revealer.Reveal(io.Discard, strings.NewReader(reply))
	if want := (Tally{Revealed: 2, Ambiguous: 1, Unknown: 1}); err != nil || revealer.Tally != want {
		t.Errorf("got %+v, %v; want %+v", revealer.Tally, err, want)
	}
}

func TestRevealWritesEachLineAtOnce(t *testing.T) {
	in, feed := io.Pipe()
	result, out := io.Pipe()
	done := make(chan error)
	go func() { done <- NewRevealer(sampleMap()).Reveal(out, in) }()
	io.WriteString(feed, "hello anon4k7q2mxa\n")
	if line, _ := bufio.NewReader(result).ReadString('\n'); line != "hello mira\n" {
		t.Errorf("got %q", line)
	}
	feed.CloseWithError(iotest.ErrTimeout)
	if err := <-done; !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("a failed read gave %v", err)
	}
}

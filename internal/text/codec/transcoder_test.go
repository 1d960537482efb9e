package codec

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
)

func inUTF16(e Encoding, text string) string { return string(e.Append(nil, []byte(text))) }

// transcode returns raw as it is read, and fails unless that gives raw back, however either is cut into pieces.
func transcode(t *testing.T, raw string, charset Charset) string {
	t.Helper()
	var texts []string
	for _, wrap := range []func(io.Reader) io.Reader{iotest.DataErrReader, iotest.OneByteReader, iotest.HalfReader} {
		coder := NewTranscoder(wrap(strings.NewReader(raw)), []byte(raw), charset, false)
		text, err := io.ReadAll(coder)
		var back []byte
		for line := range bytes.Lines(text) {
			back = append(back, coder.Restore(line)...)
		}
		if err != nil || string(back) != raw {
			t.Fatalf("%q was read as %q, and came back as %q: %v", raw, text, back, err)
		}
		texts = append(texts, string(text))
	}
	return texts[0]
}

func TestAppendedLinesInAnotherEncoding(t *testing.T) {
	lines := []string{"password=hunter2\r\n", "user mira logged in from 10.20.3.7\n", "2024-01-01 00:00:00 ok\r\n",
		"Jürgen hat sich angemeldet\n", "done\r\n", "\x1b[31mfailed\x1b[0m to open the file\n"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		wide := []Encoding{UTF16LE, UTF16BE}[random.IntN(2)]
		var raw, want string
		for part, isWide := 0, random.IntN(2) == 0; part < 2+random.IntN(3); part, isWide = part+1, !isWide {
			text := ""
			for range 1 + random.IntN(3) {
				text += lines[random.IntN(len(lines))]
			}
			if isWide && (part == 0 || text[0] == 'J' || random.IntN(2) == 0) {
				text = "\ufeff" + text
			}
			if want += text; isWide {
				text = inUTF16(wide, text)
			}
			raw += text
		}
		if got := transcode(t, raw, Charset{}); got != want {
			t.Fatalf("%q is read as\n%q, want\n%q", raw, got, want)
		}
	}
}

func TestSeamsInOddPlaces(t *testing.T) {
	const line = "user mira logged in\n"
	wide := inUTF16(UTF16LE, line)
	for _, raw := range []string{
		inUTF16(UTF16LE, "\ufeffno line end") + line,
		inUTF16(UTF16LE, "\ufeffstart\n") + strings.TrimSpace(line),
		strings.Repeat("text ", 900) + wide,
		strings.Repeat("\x00", 5001) + wide,
		inUTF16(UTF16LE, "\ufeffa stray byte\n") + "x" + wide,
		inUTF16(UTF16LE, "\ufeffstart\n") + strings.Repeat("\xcf\xf0\xe8\xe2\xe5\xf2 \xec\xe8\xf0\r\n", 9) +
			line + wide[:8],
	} {
		if got := transcode(t, raw, Charset{}); !strings.Contains(got, "ser mira logged in") {
			t.Errorf("%.200q is read as %.200q", raw, got)
		}
	}
}

func TestOtherScriptsHaveNoSeams(t *testing.T) {
	const text = "\ufeffこの上にあるファイルを開きます\n以上\n以上　です\n请在《设置》里上传一份文件。\n────────\n" +
		"Не удалось открыть файл\nऊपर की फ़ाइल\nਸਤਿ ਸ੍ਰੀ ਅਕਾਲ\n파일을 열 수 없습니다 😀\nこんにちはみなさんおはよう"
	for _, e := range []Encoding{UTF16LE, UTF16BE} {
		if got := transcode(t, inUTF16(e, text), Charset{}); got != text {
			t.Errorf("read as %q", got)
		}
	}
}

func TestCharsets(t *testing.T) {
	for _, test := range []struct{ name, raw, text string }{
		{"Shift_JIS", "C:\\Users\\\x8e\x52\x93\x63\x95\x5c\\a\n", "C:\\Users\\山田表\\a\n"},
		{"cp936", "user=\xcd\xf5\xce\xb0\n", "user=王伟\n"},
		{"windows-1251", "\xc8\xe2\xe0\xed", "Иван"},
		{"cp850", "J\x81rgen", "Jürgen"},
		{"gbk", "\ufeffJürgen", "\ufeffJürgen"},
		{"cp850", inUTF16(UTF16LE, "\ufeffJürgen\n") + "J\x81rgen is back again\n",
			"\ufeffJürgen\nJürgen is back again\n"},
		{"utf-16be", inUTF16(UTF16BE, "王伟"), "王伟"},
		// A lead byte without its second half takes no line end with it.
		{"sjis", "a\x8e\nb", "a\xf8\x88\x8e\nb"},
	} {
		charset, err := ParseCharset(test.name)
		if got := transcode(t, test.raw, charset); err != nil || got != test.text {
			t.Errorf("%s: %q is read as %q: %v", test.name, test.raw, got, err)
		}
	}
	for _, name := range []string{"klingon", "iso-2022-jp", "ibm037", "hz-gb-2312", "utf-7"} {
		if _, err := ParseCharset(name); err == nil {
			t.Errorf("%q is accepted", name)
		}
	}
}

func FuzzTranscoder(f *testing.F) {
	f.Add("\xee\xe0\xfb\xfc\x87\x90 \x81\x30\x81\x30")
	f.Add(inUTF16(UTF16LE, "\ufeffone 😀\n") + "and a line of 8-bit text\n" + inUTF16(UTF16BE, "three\n") + "x")
	f.Fuzz(func(t *testing.T, raw string) {
		for _, name := range []string{"utf-8", "shift_jis", "gb18030", "big5", "windows-1252"} {
			charset, _ := ParseCharset(name)
			transcode(t, raw, charset)
		}
	})
}

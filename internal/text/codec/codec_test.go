package codec

import (
	"bytes"
	"testing"
)

func TestFlatText(t *testing.T) {
	for raw, want := range map[string]string{
		`a\nb\tc\"d\/e\u003df`:             "a\nb\tc\"d/e=f",
		`"{\"a\":\"\\\"b\\\"\"}"`:          `"{"a":""b""}"`,
		`%2Fa%252Fb%C3%A9 100%41`:          "/a/bé 100%41",
		`&lt;a&gt; &#47;&#x2f; &nosuch;`:   "<a> // &nosuch;",
		"\x1b[1ma\x1b[0m=\\u001b[33mb":     "a=b",
		"a\x1b[0mb":                        "a b",
		`C:\new\tables\x`:                  `C:\new\tables\x`,
		`"C:\\new\\tables"`:                `"C:\new\tables"`,
		`\ud83d\ude00 \303\251 \xc3\xa9 ?`: "😀 é é ?",
		"a:\u00a0b":                        "a: b",
		"\ufeffa":                          "a",
		"p\x00a\x00t\x00h\x00":             "path",
	} {
		var f Flat
		if f.Reset([]byte(raw)); string(f.Text) != "\n"+want+"\n" {
			t.Errorf("%q is read as %q, want %q", raw, f.Text, want)
		}
	}
}

// FuzzFlat checks that each byte of flat text leads back to its own part of the original, in order.
func FuzzFlat(f *testing.F) {
	f.Add([]byte(`{"a":"C:\\Users\\x\n\\\"%252F&amp;\u001b[0m\ud83d\ude00"} \\srv\share a` + "\x00b\x00c\x00"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		var flat Flat
		flat.Reset(raw)
		cursor, last := flat.Cursor(), 0
		for i := 1; i < len(flat.Text)-1; i++ {
			start, end := cursor.Raw(i, i+1)
			if start < 0 || start > end || end > len(raw) || end < last {
				t.Fatalf("byte %d is at %d to %d, after %d", i, start, end, last)
			}
			if last = end; end-start == 1 && flat.Level(i) == 0 && raw[start] != flat.Text[i] &&
				cursor.first == cursor.next && i > int(lastEdit(&flat, i)) {
				t.Fatalf("byte %d is %q, but leads to %q", i, flat.Text[i], raw[start])
			}
		}
	})
}

// lastEdit returns the end of the last escape that starts at or before i.
func lastEdit(f *Flat, i int) (end int32) {
	for _, e := range f.edits {
		if int(e.flat) <= i {
			end = e.flatEnd
		}
	}
	return end
}

func TestSniff(t *testing.T) {
	for text, want := range map[string]Encoding{
		"\xff\xfea\x00": UTF16LE, "\xfe\xff\x00a": UTF16BE, "a\x00b\x00c\x00": UTF16LE, "\x00a\x00b\x00c": UTF16BE,
		"plain": Bytes, "": Bytes, "a text with\x00a zero": Bytes,
	} {
		if got := Sniff([]byte(text)); got != want {
			t.Errorf("%q is taken for encoding %d, want %d", text, got, want)
		}
	}
}

// FuzzUTF16 checks that any bytes come back as they were, also lone surrogates and half a unit.
func FuzzUTF16(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\x3d\xd8\x00\xde\x3d\xd8b\x00\xfd\xff\x00\xdcx"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		for _, e := range []Encoding{UTF16LE, UTF16BE} {
			transcode(t, string(raw), Charset{wide: e})
		}
	})
}

func FuzzBase64(f *testing.F) {
	f.Add([]byte("cGFzc3dvcmQ9c2VjcmV0"))
	f.Add([]byte("d41d8cd98f00b204e9800998ecf8427e"))
	f.Fuzz(func(t *testing.T, run []byte) {
		decoded, isText := AppendBase64Text(nil, run)
		if whole := len(run) / 4 * 4; isText && Base64Byte.All(run) &&
			!bytes.HasPrefix(Base64(run).AppendEncode(nil, decoded), run[:whole]) {
			t.Fatalf("%q is read as %q", run, decoded)
		}
	})
}

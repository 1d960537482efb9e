package record

import (
	"bytes"
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/text/chars"
)

var fields = []struct {
	content    Content
	text, want string
}{
	{Token, "a=1 key=x b=2", "x"},
	{Token, `{"key":["x","y"]}`, "x|y"},
	{Token, "map[key:[x] b:2]", "x"},
	{Token, "key: 030 4815162\n", "030 4815162"},
	{Token, "key= b=2", ""},
	{Person, "key: Mira Okafor\n", "Mira Okafor"},
	{Person, "key: lookup failed for uid", ""},
	{Header, "key: a=1; b=2\n", "a=1; b=2"},
	{Secret, "GET /?key=k7;Qz&page=2", "k7;Qz"},
	{Secret, "Server=db;key=k7&Qz;Encrypt=true", "k7&Qz"},
	{Secret, `key = "x" -> "y"`, "x|y"},
	{Secret, `key=cty.StringVal("x")`, "x"},
	{Secret, "key=os.getenv(name)", ""},
	{Secret, "key=g7(Xq]2vL;k9!z", "g7(Xq]2vL;k9!z"},
	{Secret, "key: Bearer k7Qz4Lp9", "k7Qz4Lp9"},
	{Secret, "key: purple monkey lantern # why", "purple monkey lantern"},
	{Secret, `["key=purple monkey lantern","b=2"]`, "purple monkey lantern"},
	{Secret, `key='k7'\''Qz'`, "k7'''Qz"},
	{Secret, "<key>k7 Qz</key>", "k7 Qz"},
	{Secret, "key=k7Qz\x1b[2;1Hnext", "k7Qz"},
	{Secret, "  [key] => purple monkey lantern\n", "purple monkey lantern"},
	{Secret, "  [key] =>\n  [b] => 2", ""},
	{Secret, "[\"key\":protected]=>\n string(4) \"k7Qz\"", "k7Qz"},
	{Secret, `{key,<<"k7Qz">>}`, "k7Qz"},
	{Secret, `#{<<"key">> => <<"k7Qz">>}`, "k7Qz"},
	{Secret, `#{key => <<"k7Qz">>}`, "k7Qz"},
	{Secret, "form-data; name=\"key\"\r\n\r\nk7Qz\r\n--b", "k7Qz"},
	{Secret, "a|1|key|k7Qz4Lp9|b|2", "k7Qz4Lp9"},
	{Secret, "key(k7Qz4Lp9) b(2)", "k7Qz4Lp9"},
	{Secret, "key(userInput2)", ""},
	{Secret, "key =\r\n  \"k7Qz4Lp9\"\n", "k7Qz4Lp9"},
	{Secret, "key=\nk7Qz4Lp9 is gone", ""},
	{Secret, "key=\nQuillfen2=x", ""},
	{Secret, `{"msg":"enter key: ","n":1}`, ""},
}

func TestTheValuesOfAField(t *testing.T) {
	for _, c := range fields {
		page := pageOf(c.text)
		var got []string
		key := bytes.Index(page.Text, []byte("key"))
		if f, isField := page.FieldAt(key, key+len("key")); isField {
			for _, value := range page.AppendValues(nil, f, Want{Content: c.content}) {
				got = append(got, string(page.Text[value.Start:value.End]))
			}
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s has %q, want %s", c.text, got, c.want)
		}
	}
}

// FuzzField takes every word for a key, and checks that its values lie within the text.
func FuzzField(f *testing.F) {
	for _, c := range fields {
		f.Add(c.text)
	}
	f.Add(`a1="--key" a2="x" set("--key", N'x') --key \` + "\n -x {\"name\":\"a\",\"value\":1} **key:** <b>key:</b> x")
	f.Add("---\"\t")
	f.Add("key . . : a key (b): c key --> d key=Some(e) key=Optional[f]\nkey:\n  value: g\nkey: h value { string_value: i }")
	f.Add("a@b:~$ sudo key -x | y\r\n* \"one\"\ntwoa@b:~$ key\n10:20:30 three")
	f.Fuzz(func(t *testing.T, text string) {
		page := pageOf(text)
		for start, end := 1, 0; start < len(page.Text)-1; start = end + 1 {
			end = chars.NameByte.Skip(page.Text, start)
			if end == start {
				continue
			}
			var values []Range
			if command, isCommand := page.CommandAt(start); isCommand {
				values = page.AppendPrinted(values, command)
			}
			if field, isField := page.FieldAt(start, end); isField {
				page.PairName(field)
				for content := range Header + 1 {
					values = page.AppendValues(values, field, Want{Content: content})
				}
			}
			for _, value := range values {
				if page.AppendCookies(nil, value); value.Start < end || value.Start >= value.End || value.End >= len(page.Text) {
					t.Fatalf("%q has a value at %v", text, value)
				}
			}
		}
	})
}

package codec

import (
	"testing"
)

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		`Jos\u00e9`:               "José",
		"Jos%C3%A9":               "José",
		`Jos\xc3\xa9`:             "José",
		"Jos\xe9":                 "José",
		"a%252Fb":                 "a/b",
		`\ud83d\ude00`:            "😀",
		"mi\x1b[1;31mra":          "mira",
		`\u001b[0mmira`:           "mira",
		`100% of C:\users\x \u12`: `100% of C:\users\x \u12`,
	} {
		if got := string(Plain([]byte(text))); got != want {
			t.Errorf("Plain(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestEndsInEscape(t *testing.T) {
	for text, want := range map[string]bool{
		"a%20": true, "%2520": true, `\x20`: true, `a\u0022`: true, "120": false, "%201": false, "": false,
	} {
		if got := EndsInEscape([]byte(text)); got != want {
			t.Errorf("EndsInEscape(%q) = %v", text, got)
		}
	}
}

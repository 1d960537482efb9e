package secrets

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

var judge = Judge{
	IsSecretKey: func(name string) bool { return strings.Contains(strings.ToLower(name), "pw") },
	IsPublic:    func(word string) bool { return word == "production" },
}

func values(f File) (found []string) {
	for _, secret := range f.Secrets {
		found = append(found, secret.Value)
	}
	return found
}

func TestParse(t *testing.T) {
	const env = "# staging\n#OLD=gone\nexport DB_PW='a b$c\\n' # why\nPIN_PW=17\nWEAK_PW=production\nEMPTY=\n" +
		"url = heron#1 # note\nPEM=\"one\ntwo \\\"2\\\"\\nthree\"\nDEBUG=true\nPORT=8080\nMODE=production\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(env)
	for _, content := range []string{env, "\ufeff" + strings.ReplaceAll(env, "\n", "\r\n"), wide} {
		f, err := judge.Parse(".env.local", []byte(content))
		want := []string{`a b$c\n`, "17", "production", "heron#1", "one\ntwo \"2\"\nthree"}
		if err != nil || !slices.Equal(values(f), want) ||
			!slices.Equal(f.Settings, []string{"DEBUG", "PORT", "MODE"}) {
			t.Errorf("got %+v, %v", f, err)
		}
	}
}

func TestParseOneALine(t *testing.T) {
	f, err := judge.Parse("list",
		[]byte("# mine\n two words \n#1heron\naGVyb24=\nQUJD==\nab=\"1\ndb_pw=quince\nK=ladle\n"))
	want := []string{"two words", "#1heron", "aGVyb24=", "QUJD==", `ab="1`, "db_pw=quince", "quince", "ladle"}
	if err != nil || !slices.Equal(values(f), want) {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestOpenQuoteIsAnErrorThatShowsNoValue(t *testing.T) {
	_, err := judge.Parse(".env", []byte("A=1\nB=\"quince\nC=ladle\n"))
	if err == nil || err.Error() != ".env:2: the quote after B= is never closed" {
		t.Errorf("got %v", err)
	}
}

func TestInEnvironment(t *testing.T) {
	got := judge.InEnvironment([]string{
		"DB_PW=qui=nce", "PWD=" + t.TempDir(), "ASK_PW=true", "PW=1", "HOST=heron", "--pw=/no/such/ladle", "pw",
	})
	if want := []string{"qui=nce", "/no/such/ladle"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("A=\"x\\\n\"\nb='")
	f.Fuzz(func(t *testing.T, content string) {
		for _, name := range []string{".env", "list"} {
			if file, _ := judge.Parse(name, []byte(content)); slices.Contains(values(file), "") {
				t.Errorf("an empty secret in %+v", file)
			}
		}
	})
}

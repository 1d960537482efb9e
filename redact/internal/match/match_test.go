package match

import (
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/rules"
)

var words = vocab.New(rules.Builtin(), vocab.Options{})

// matcherOf returns a Matcher that has one rule.
func matcherOf(rule rules.Rule) (*Matcher, error) {
	rule.ID, rule.Kind = "own", rules.Secret
	set, err := new(rules.Set).With(rules.File{Rules: []rules.Rule{rule}})
	if err != nil {
		return nil, err
	}
	compiled, err := Compile(set, nil, false, words)
	if err != nil {
		return nil, err
	}
	m := new(Matcher)
	m.Use(compiled)
	return m, nil
}

func pageOf(text string) *record.Page {
	flat := new(codec.Flat)
	flat.Reset([]byte(text))
	return &record.Page{Flat: flat, Words: words}
}

func candidatesIn(m *Matcher, page *record.Page) string {
	var found []string
	for _, c := range m.Candidates {
		found = append(found, string(page.Text[c.Start:c.End]))
	}
	slices.Sort(found)
	return strings.Join(found, " ")
}

func TestKeys(t *testing.T) {
	for _, c := range []struct{ key, matched, unmatched string }{
		{"api_key", "api_key apiKey API-KEY apikey app.api_key api_key2", "my_api_key api_key_old api"},
		{"*password", "adminPassword PGPASSWORD db.password Passwords.password.1", "password_old pass"},
		{"*pin", "sim_pin cardPin", "spin"},
		{"*token*", "TOKEN_GITHUB myTokenOld", "TOKEN_URL token_min_length tokenizer next_token_old"},
	} {
		m, err := matcherOf(rules.Rule{Keys: []string{c.key}, NotKeys: []string{"next_token*"}})
		if err != nil {
			t.Fatal(err)
		}
		for i, name := range strings.Fields(c.matched + " " + c.unmatched) {
			if got, want := len(m.ForKey(nil, []byte(name))) > 0, i < len(strings.Fields(c.matched)); got != want {
				t.Errorf("%s on %s: got %v", c.key, name, got)
			}
		}
	}
}

func readRecords(m *Matcher, page *record.Page) {
	var visitor Records
	var reader record.Reader
	visitor.Start(m, page, len(page.Text)-1)
	reader.Start(page, record.State{}, &visitor)
	reader.Read(1, len(page.Text)-1)
	visitor.Finish()
}

var paths = []struct{ path, text, want string }{
	{"a.b", `{"x":{"a":{"b":"1","c":"2"}},"b":"3"}`, "1"},
	{"a.b", "a:\n- b: 1\n- b: 2\nc:\n  b: 3\n", "1 2"},
	{"string_data.*", `{"stringData":{"b":"1","c":{"d":"2"}}}`, "1"},
	{"a.**", "<a><b>1</b><c><d>2</d></c></a><e>3</e>", "1 2"},
	{"a.*.c", `{"a":{"b":{"c":"1"},"c":"2"}}`, "1"},
	{"[k=y].a", `[{"k":"y","a":"1"},{"a":"2","k":"y"},{"a":"3","k":"n"},{"a":"4"}]`, "1 2"},
	{"[k=y].a", "a: 1\nk: y\n---\na: 2\n---\nk: y\n", "1"},
	{"[k=y].a", "- a: 1\n  k: y\n- a: 2\n", "1"},
	{"[k].a.*", `{"a":{"b":"1"},"k":7} {"a":{"b":"2","k":7}}`, "1"},
	{"[!k].a", `[{"a":"1"},{"a":"2","k":1},{"k":1,"a":"3"}]`, "1"},
	{"[k=y].a", `{"a":"1","pad":"` + strings.Repeat("x", lookAhead) + `","k":"y"}`, ""},
}

func TestPaths(t *testing.T) {
	for _, c := range paths {
		m, err := matcherOf(rules.Rule{Paths: []string{c.path}})
		if err != nil {
			t.Fatal(err)
		}
		page := pageOf(c.text)
		if readRecords(m, page); candidatesIn(m, page) != c.want {
			t.Errorf("%s in %.80s: got %q, want %q", c.path, c.text, candidatesIn(m, page), c.want)
		}
	}
}

func TestABadPathNamesItsFault(t *testing.T) {
	for path, cause := range map[string]string{
		"a.**.b": "must come last", "[k.a": "not closed", "[].a": "must be [key]", "a..b": "is no key",
		"a b": "is no key",
		"*":   "must end with a key", "a.*.*": "must end with a key", "a[k]": "must end with a key",
		"": "must end with a key",
	} {
		if _, err := matcherOf(rules.Rule{Paths: []string{path}}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", path, err)
		}
	}
}

// FuzzPath checks that a path is refused, or else finds only values that lie within the text.
func FuzzPath(f *testing.F) {
	for _, c := range paths[:len(paths)-1] {
		f.Add(c.path, c.text)
	}
	f.Fuzz(func(t *testing.T, path, text string) {
		m, err := matcherOf(rules.Rule{Paths: []string{path}})
		if err != nil {
			return
		}
		page := pageOf(text)
		readRecords(m, page)
		for _, c := range m.Candidates {
			if c.Start < 1 || c.End >= len(page.Text) {
				t.Fatalf("%s finds %d to %d in %q", path, c.Start, c.End, text)
			}
		}
	})
}

func TestTemplates(t *testing.T) {
	for _, c := range []struct {
		template, text, want string
	}{
		{"unlock {} now", "Unlock  k7!Qz now", "k7!Qz"},
		{"unlock {} now", "unlock k7Qz later", ""},
		{"unlock {}", "reunlock k7Qz", ""},
		{`{word} may unlock "{text}"`, "mira may unlock 'a b'", "a b mira"},
		{"^unlock {#} {}$", "  unlock 12 k7Qz\n", "k7Qz"},
		{"^unlock {}", "to unlock k7Qz", ""},
	} {
		m, err := matcherOf(rules.Rule{Templates: []string{c.template}})
		if err != nil {
			t.Fatal(err)
		}
		page := pageOf(c.text)
		m.ConfirmTemplate(page.Text, 0, strings.Index(strings.ToLower(string(page.Text)), "unlock"))
		if got := candidatesIn(m, page); got != c.want {
			t.Errorf("%s in %s: got %q, want %q", c.template, c.text, got, c.want)
		}
	}
}

func TestATemplateAtItsLimitGivesUpWhatItHasRead(t *testing.T) {
	m, err := matcherOf(rules.Rule{Templates: []string{"unlock {...} {...} {...} {} !"}})
	if err != nil {
		t.Fatal(err)
	}
	m.ConfirmTemplate(pageOf("unlock"+strings.Repeat(" a", 2000)).Text, 0, 1)
	if len(m.Candidates) != 1 || m.Candidates[0].As != AsUndecided {
		t.Errorf("got %v", m.Candidates)
	}
}

package value

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

func newFound(t *testing.T) *Found {
	f := &Found{Settings: &Settings{Words: vocab.New(rules.Builtin(), vocab.Options{IsAlias: alias.IsWord})},
		Matcher: new(match.Matcher)}
	for kind := range f.Covers {
		f.Covers[kind] = true
	}
	compiled, err := match.Compile(rules.Builtin(), nil, false, f.Words)
	if err != nil {
		t.Fatal(err)
	}
	f.Use(compiled)
	return f
}

// hidden returns what is replaced of a text, with a bar between the parts. Without a rule, the text is an atom.
func hidden(f *Found, rule, text string) string {
	t := []byte("\n" + text + "\n")
	if f.Spans = nil; rule == "" {
		Atom(f, t)
	} else {
		Read(f, t, match.Candidate{Rule: f.ByID(rule), Start: 1, End: len(t) - 1, As: match.AsKind})
	}
	span.Sort(f.Spans)
	var parts []string
	for _, s := range span.Merge(f.Spans) {
		if s.Form.Hides() {
			parts = append(parts, string(t[s.Start:s.End]))
		}
	}
	return strings.Join(parts, "|")
}

func TestWhatAnAtomGivesAway(t *testing.T) {
	f := newFound(t)
	for atom, want := range map[string]string{
		"10.20.3.77:443": "10.20.3.77", "127.0.0.1": "", "v1.2.3.4": "", "2a00:1c98::7b": "2a00:1c98::7b",
		"std::vec":          "",
		"3c:52:82:1a:9e:07": "3c:52:82:1a:9e:07", "ff:ff:ff:ff:ff:ff": "", "10:20:30": "",
		"5c1f6e0a-93b7-2d48-a1c6-7e04b9d3f258": "5c1f6e0a-93b7-2d48-a1c6-7e04b9d3f258",
		"mira@tolvane.com":                     "mira|tolvane.com", "git@github.com": "",
		"db.tolvane.com": "tolvane.com",
		"java.net.URL":   "", "Qm7xT2cVRk6pL9wZ4nHs1A": "Qm7xT2cVRk6pL9wZ4nHs1A",
		"AbstractAutowireCapableBeanFactory": "",
	} {
		if got := hidden(f, "", atom); got != want {
			t.Errorf("%s: got %q, want %q", atom, got, want)
		}
	}
}

func TestWhatCountsAsASecret(t *testing.T) {
	f := newFound(t)
	for rule, c := range map[string]struct{ secrets, others []string }{
		"secret-password": {
			[]string{"sunflower", "x9Kq", "purple monkey", "<Jq3pWX2e!NX)>", "$k7Qz!4Lp9{Xw", "/k7Qz4Lp9"},
			[]string{"null", "***", "<your password>", "${DB_PASSWORD}", "{{ password }}", "$1", "%s",
				"/etc/app/password", "var.password"},
		},
		"secret-in-key": {
			[]string{"k7Qz4Lp9", "purple monkey lantern"},
			[]string{"1h30m0s", "not found in cache", "db.tolvane.com", "db-credentials"},
		},
		"secret-field": {[]string{"k7Qz4Lp9"}, []string{"enabled", "db-credentials"}},
	} {
		for _, value := range c.secrets {
			if got := hidden(f, rule, value); got != value {
				t.Errorf("%s hides %q of %s", rule, got, value)
			}
		}
		for _, value := range c.others {
			if got := hidden(f, rule, value); got != "" {
				t.Errorf("%s hides %q of %s", rule, got, value)
			}
		}
	}
}

func TestANameKeepsItsGenericWords(t *testing.T) {
	f := newFound(t)
	for _, c := range [][3]string{
		{"kubernetes-field", "tolvane-api-0", "tolvane"}, {"kubernetes-field", "kube-system", ""},
		{"user-field", "Mira Okafor", "Mira|Okafor"}, {"user-field", "root", ""},
	} {
		if got := hidden(f, c[0], c[1]); got != c[2] {
			t.Errorf("%s hides %q of %s", c[0], got, c[1])
		}
	}
}

func TestSettingsSpareValues(t *testing.T) {
	f := newFound(t)
	f.KeptNetworks, f.Covers[span.MACKind] = []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}, false
	for atom, want := range map[string]string{"10.20.3.77": "", "192.168.4.77": "192.168.4.77",
		"3c:52:82:1a:9e:07": ""} {
		if got := hidden(f, "", atom); got != want {
			t.Errorf("%s: got %q, want %q", atom, got, want)
		}
	}
}

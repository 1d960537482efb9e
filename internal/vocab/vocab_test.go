package vocab

import (
	"reflect"
	"testing"

	"github.com/logalias/logalias/rules"
)

// A list whose name is misspelt would be empty, and switch a part of the engine off in silence.
func TestNoListIsEmpty(t *testing.T) {
	for field, value := range reflect.ValueOf(*New(rules.Builtin(), Options{})).Fields() {
		if !field.IsExported() {
			continue
		}
		terms, _ := value.Interface().(Terms)
		count := len(terms.entries)
		if list, isList := value.Interface().(List); isList {
			for range list.entries.All() {
				count++
			}
		}
		if count == 0 {
			t.Errorf("%s is empty", field.Name)
		}
	}
}

func TestRarity(t *testing.T) {
	v := New(rules.Builtin(), Options{Kept: map[string]bool{"quillfen": true}})
	for word, want := range map[string]Rarity{
		"vpc": Generic, "TEST": Generic, "8080": Generic, "20240131": Generic, "1920x1080": Generic,
		"Quillfen": Generic,
		"dmesg":    Technical, "garden": Ordinary, "gardenRiver": Joined,
		"tolvane": Rare, "okafor": Rare, "48151623": Rare, "k7Qz4Lp9": Rare, "tolvaneLantern": Rare,
	} {
		if got := v.Rarity([]byte(word)); got != want {
			t.Errorf("%s is %s, not %s", word, got, want)
		}
	}
	strict := New(rules.Builtin(), Options{Strict: true})
	if word := []byte("vpc"); strict.RarityInName(word) != Ordinary || strict.Rarity(word) != Generic {
		t.Error("strict must change a generic word in a name, and only there")
	}
}

func TestHostsAndPaths(t *testing.T) {
	v := New(rules.Builtin(), Options{})
	for name, c := range map[string]struct {
		is      func([]byte) bool
		yes, no []string
	}{
		"LooksLikeHost": {v.LooksLikeHost, []string{"tolvane.com", "db1.tolvane.in", "a.s3.amazonaws.com"},
			[]string{"setup.py", "user.name", "org.tolvane.io", "tolvane"}},
		"IsPublicHost": {v.IsPublicHost, []string{"api.github.com", "google.co.uk"},
			[]string{"tolvane.com", "github.tolvane.com"}},
		"IsPublicPath": {v.IsPublicPath, []string{"/usr/lib/x", "a/node_modules/b"}, []string{"/tolvane/app"}},
		"IsRandom":     {IsRandom, []string{"k7Qz4Lp9Xw2v"}, []string{"maxConnections", "k7Q"}},
	} {
		for i, text := range append(c.yes, c.no...) {
			if got := c.is([]byte(text)); got != (i < len(c.yes)) {
				t.Errorf("%s(%s) is %v", name, text, got)
			}
		}
	}
	for name, want := range map[string]string{"db.tolvane.com": "tolvane.com", "db.tolvane.co.uk": "tolvane.co.uk"} {
		if got := name[v.DomainStart([]byte(name)):]; got != want {
			t.Errorf("the domain of %s is %s", name, got)
		}
	}
}

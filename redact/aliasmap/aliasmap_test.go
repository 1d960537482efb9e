package aliasmap_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"strings"
	"testing"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/aliasmap"
)

// rewrite returns the clean text and its map.
func rewrite(passphrase, text string) (string, *aliasmap.Map) {
	key, err := redact.ParseKey(passphrase)
	if err != nil {
		log.Fatal(err)
	}
	options := redact.Options{Key: key}
	r, err := redact.New(options)
	if err != nil {
		log.Fatal(err)
	}
	var clean strings.Builder
	pairs := aliasmap.New(options)
	in := redact.Input{Reader: strings.NewReader(text), Observe: pairs.Observe}
	if _, err := r.Rewrite(context.Background(), &clean, in); err != nil {
		log.Fatal(err)
	}
	return clean.String(), pairs
}

func Example() {
	clean, pairs := rewrite("an example passphrase", "open /home/mira/.kube/config: denied")
	fmt.Println(clean)
	fmt.Println(pairs.RevealString("Try: chown anon3tgji9th .kube/config"))
	// Output:
	// open /home/anon3tgji9th/.kube/config: denied
	// Try: chown mira .kube/config
}

func TestAFileGathersThePairsOfOneKey(t *testing.T) {
	path, all := filepath.Join(t.TempDir(), "map.json"), ""
	for _, text := range []string{"open /home/mira/a\n", "dial 10.20.3.7 with password=Qx7vLm2pRt9z\n"} {
		clean, pairs := rewrite("an example passphrase", text)
		if all += clean; pairs.Save(path) != nil {
			t.Fatal(pairs.Save(path))
		}
	}
	_, foreign := rewrite("the passphrase of another team", "open /home/mira/a\n")
	if err := foreign.Save(path); !errors.Is(err, aliasmap.ErrOtherKey) {
		t.Errorf("saving under another key gives %v", err)
	}
	loaded, err := aliasmap.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	var revealed strings.Builder
	tally, err := loaded.Reveal(&revealed, strings.NewReader(all))
	if want := "open /home/mira/a\ndial 10.20.3.7 with password=REDACTED"; err != nil || tally.Revealed != 2 ||
		!strings.HasPrefix(revealed.String(), want) {
		t.Errorf("got %q, %+v and %v", &revealed, tally, err)
	}
}

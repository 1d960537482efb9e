package detect

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/redact/internal/names"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

func compile(t *testing.T, settings rules.Settings, source bool) *Config {
	t.Helper()
	config, err := Compile(rules.Builtin(), settings, source)
	if err != nil {
		t.Fatal(err)
	}
	return config
}

// samples returns the cases of the formats, without their marks.
func samples(t *testing.T) (texts []string) {
	paths, err := filepath.Glob("../../testdata/formats/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("no cases", err)
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		text := regexp.MustCompile(`\{\{\w+(:\d+)?\}\}`).ReplaceAllString(string(content), "k7Qz4Lp9Xw2v")
		texts = append(texts, strings.Split(strings.NewReplacer("<<", "", ">>", "").Replace(text), "\n## ")...)
	}
	return texts
}

// bothPasses returns the spans of a text, and what it has taught.
func bothPasses(t *testing.T, d *Detector, config *Config, text string) ([]span.Span, *names.Store) {
	t.Helper()
	store := names.NewStore()
	d.Load(config, Whole([]byte(text)))
	notes, err := d.Learn(store, nil)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Clone(d.Resolve(store, notes)), store
}

func TestNoResultDependsOnAWarmCache(t *testing.T) {
	configs := []*Config{
		compile(t, rules.Settings{}, false), compile(t, rules.Settings{}, true),
		compile(t, rules.Settings{Strict: true, Hide: []string{"app"}, Keep: []string{"mira"}}, false),
	}
	texts, random := samples(t), rand.New(rand.NewPCG(1, 1))
	var warm Detector
	for range 3 * len(texts) {
		text, config := texts[random.IntN(len(texts))], configs[random.IntN(len(configs))]
		want, wantStore := bothPasses(t, new(Detector), config, text)
		for range 2 {
			if got, store := bothPasses(t, &warm, config, text); !slices.Equal(got, want) ||
				store.Len() != wantStore.Len() {
				t.Fatalf("a warm detector finds %v and %d names, and a new one %v and %d, in\n%s",
					got, store.Len(), want, wantStore.Len(), text)
			}
		}
		if got := warm.Find(config, wantStore, []byte(text)); !slices.Equal(got, want) {
			t.Fatalf("without notes it finds %v and not %v in\n%s", got, want, text)
		}
	}
}

func TestANameIsFoundOnceItIsLearned(t *testing.T) {
	config, store := compile(t, rules.Settings{}, false), names.NewStore()
	var d Detector
	for want := range 2 {
		if got := d.Find(config, store, []byte("waiting for quillfen")); len(got) != want {
			t.Errorf("got %v", got)
		}
		if err := d.LearnName(config, store, span.UserKind, "quillfen"); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAChunkLearnsWhatTheOneBeforeLeftOpen(t *testing.T) {
	config, handover := compile(t, rules.Settings{}, false), NewHandover()
	heading, row := []byte("id,password\n"), []byte("1,k7Qz4Lp9\n")
	var first, second Detector
	first.Load(config, Chunk{Text: heading, End: len(heading), After: handover})
	go first.Read()
	second.Load(config, Chunk{Text: row, End: len(row), Before: handover})
	spans := second.Resolve(nil, second.Read())
	if len(spans) != 1 || string(second.Flat().Text[spans[0].Start:spans[0].End]) != "k7Qz4Lp9" {
		t.Errorf("got %v", spans)
	}
}

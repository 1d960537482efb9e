package aliasmap

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

func TestLinesAreThoseOfPackageJSON(t *testing.T) {
	var pairs []pair
	for char := range rune(0x2030) {
		p := pair{fmt.Sprintf("anon%05d", char), "mi" + string(char) + "ra", rules.User}
		want, _ := json.Marshal(record{Alias: p.alias, Original: p.original, Kind: string(p.kind)})
		if got := p.appendJSON(nil); string(got) != string(want) {
			t.Fatalf("got %s, want %s", got, want)
		}
		pairs = append(pairs, p)
	}
	m := newMap(testKey, append(pairs, pair{"anon99999", "Jos\xe9", rules.User}))
	if again, ok := parseLines(encoded(t, m)); !ok || !reflect.DeepEqual(again, m) {
		t.Errorf("read by lines: %v, or with other pairs", ok)
	}
}

func TestPairsMayBeInAnyOrderAndRepeat(t *testing.T) {
	want := read(t, "testdata/version-1.json")
	lines := strings.SplitAfter(want, "\n")
	m, err := parse(strings.Join(slices.Concat(lines[:1], lines[4:5], lines[2:4], lines[1:]), ""))
	if err != nil || encoded(t, m) != want {
		t.Errorf("error %v, or other pairs: %v", err, m)
	}
}

// Saving in portions gives the file of saving at once.
func TestPortionsMergeToTheWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var all []pair
		merged := newMap(testKey, nil)
		for range 4 {
			portion := make([]pair, random.IntN(8))
			for i := range portion {
				portion[i] = pair{fmt.Sprint([]string{"anon", "ANON"}[random.IntN(2)], random.IntN(12)),
					[]string{"mira", "MiRa", "oskar"}[random.IntN(3)], rules.User}
			}
			all = append(all, portion...)
			merged, _ = merged.with(newMap(testKey, portion))
		}
		if got, want := encoded(t, merged), encoded(t, newMap(testKey, all)); got != want {
			t.Fatalf("got\n%swant\n%s", got, want)
		}
	}
}

// BenchmarkMillionPairs does what the command does with a large map for one line.
func BenchmarkMillionPairs(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, sort := range []struct {
		kind  rules.Kind
		value func() string
	}{
		{rules.User, func() string { return fmt.Sprintf("anon%08x", random.Uint32()) }},
		{rules.IP, func() string {
			n := random.Uint32()
			return fmt.Sprintf("%d.%d.%d.%d", byte(n>>24), byte(n>>16), byte(n>>8), byte(n))
		}},
		{rules.UUID, func() string {
			return fmt.Sprintf("%08x-0000-8000-8000-%012x", random.Uint32(), random.Int64N(1<<48))
		}},
	} {
		b.Run(string(sort.kind), func(b *testing.B) {
			must := func(err error) {
				if err != nil {
					b.Fatal(err)
				}
			}
			pairs := make([]pair, 1e6)
			for i := range pairs {
				pairs[i] = pair{sort.value(), sort.value(), sort.kind}
			}
			path, alias := filepath.Join(b.TempDir(), "map.json"), pairs[0].alias
			must(newMap(testKey, pairs).AddTo(path))
			b.Run("add", func(b *testing.B) {
				for b.Loop() {
					recorder, err := NewRecorder(path, testKey, rules.Builtin())
					must(err)
					recorder.Observe(lineOf(pair{sort.value(), sort.value(), sort.kind}, ""))
					must(recorder.Save())
				}
			})
			b.Run("reveal", func(b *testing.B) {
				for b.Loop() {
					m, err := Load(path)
					must(err)
					revealer := NewRevealer(m)
					must(revealer.Reveal(io.Discard, strings.NewReader(alias)))
					if revealer.Tally.Revealed+revealer.Tally.Ambiguous != 1 {
						b.Fatalf("got %+v", revealer.Tally)
					}
				}
			})
		})
	}
}

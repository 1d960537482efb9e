package lexicon

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestKindsOfWords(t *testing.T) {
	for _, c := range []struct {
		want  string
		holds func(Entry) bool
		words string
	}{
		{"widespread", func(e Entry) bool { return e.Use == Widespread },
			"boolean ansi x86 utf8 sha256 ed25519 x509 urandom kubelet appdata amazonaws monday copyright"},
		{"known at least", func(e Entry) bool { return e.Use >= Known },
			"avcodec azurerm istio imagepullpolicy githubusercontent"},
		{"a public domain", func(e Entry) bool { return e.Use >= Known }, "debian.org amazonaws.com k8s.io github.io"},
		{"a package's scope", func(e Entry) bool { return e.Program }, "springframework fasterxml babel"},
		{"a program", func(e Entry) bool { return e.Program && e.Use > Unknown },
			"dmesg sshd journald configmaps networkpolicies ext4 e1000e django dynamodb keyvault bigquery"},
		{"English", func(e Entry) bool { return e.English }, "harbour harbor walked otter mark will"},
		{"not English", func(e Entry) bool { return !e.English }, "sshd london john"},
		{"a given name", func(e Entry) bool { return e.Given },
			"john mark priya chinedu akemi jürgen juergen jurgen иван"},
		{"a family name", func(e Entry) bool { return e.Family }, "nguyen müller mueller kowalski zhang yilmaz"},
		{"no name", func(e Entry) bool { return !e.Given && !e.Family }, "server ordereddict first names"},
		// The sources have the first two often, as an author and as the owner of a repository.
		{"unused", func(e Entry) bool { return e.Use == Unknown }, "poettering sirupsen tolvane tolvane.com 4f9a 0x1f 12345"},
	} {
		for word := range strings.FieldsSeq(c.words) {
			if entry := Lookup([]byte(word)); !c.holds(entry) {
				t.Errorf("%s is %+v, want %s", word, entry, c.want)
			}
		}
	}
}

func randomWords(alphabet string, length, count int) [][]byte {
	random := rand.New(rand.NewPCG(1, 2))
	all := make([][]byte, count)
	for i := range all {
		for range length {
			all[i] = append(all[i], alphabet[random.IntN(len(alphabet))])
		}
	}
	return all
}

const lettersAndDigits = "abcdefghijklmnopqrstuvwxyz0123456789"

func TestGeneratedIDsAreUnknown(t *testing.T) {
	for _, c := range []struct {
		alphabet        string
		length, allowed int
	}{{lettersAndDigits, 5, 100}, {lettersAndDigits, 8, 0}, {"0123456789abcdef", 6, 10}, {"0123456789abcdef", 12, 0}} {
		used := 0
		for _, id := range randomWords(c.alphabet, c.length, 100_000) {
			if Lookup(id).Use != Unknown {
				used++
			}
		}
		if used > c.allowed {
			t.Errorf("%d in 100,000 ids of %d from %q are in use, want at most %d", used, c.length, c.alphabet, c.allowed)
		}
	}
}

func TestLookupIsCheap(t *testing.T) {
	if len(words) > 3_500_000 {
		t.Errorf("the table has %d bytes, want at most 3.5 MB", len(words))
	}
	word := []byte("configmaps")
	if n := testing.AllocsPerRun(10, func() { Lookup(word) }); n != 0 {
		t.Errorf("Lookup allocates %v times", n)
	}
}

func BenchmarkLookup(b *testing.B) {
	for name, inputs := range map[string][][]byte{
		"present": {[]byte("configmaps"), []byte("sshd"), []byte("boolean"), []byte("the")},
		"absent":  randomWords(lettersAndDigits, 8, 1<<16),
	} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Lookup(inputs[i&(len(inputs)-1)])
			}
		})
	}
}

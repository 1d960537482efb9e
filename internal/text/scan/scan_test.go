package scan

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

// padded returns text as the kernels want it: between two line ends, with room behind.
func padded(text []byte) []byte {
	return slices.Concat([]byte("\n"), text, []byte("\n"), make([]byte, Padding+1))[:len(text)+2]
}

func plainAtoms(text []byte) (edges []uint32) {
	for i := 1; i < len(text); i++ {
		if IsDelimiter(text[i]) != IsDelimiter(text[i-1]) {
			edges = append(edges, uint32(i))
		}
	}
	return edges
}

func checkKernels(t *testing.T, raw []byte) {
	text := padded(raw)
	edges := Atoms(text, 1, len(text)-1, nil)
	if want := plainAtoms(text); !slices.Equal(edges, want) {
		t.Fatalf("atoms of %q are %v, want %v", raw, edges, want)
	}
	blocks := text[1 : 1+(len(raw)+63)/64*64]
	for _, c := range []*class{delimiters, escapes} {
		for _, edgeMask := range []uint64{0, ^uint64(0)} {
			got, want := make([]uint32, len(blocks)+16), make([]uint32, len(blocks)+16)
			if len(blocks) > 0 && !slices.Equal(got[:kernel(c, edgeMask, blocks, 1, got)],
				want[:portableKernel(c, edgeMask, blocks, 1, want)]) {
				t.Fatalf("the kernels differ on %q", raw)
			}
		}
	}
	if len(edges) > 0 {
		checkSift(t, sift, text, edges)
		checkSift(t, portableSift, text, edges)
	}
}

// checkSift checks that an empty sieve passes all, that hashes are equal just for equal text, and that what was added
// last doesn't pass.
func checkSift(t *testing.T, sift func(*Sieve, uint64, []byte, []uint32, []Atom) int, text []byte, edges []uint32) {
	var sieve Sieve
	sieve.Use(NewTable(1 << 8))
	atoms := make([]Atom, len(edges)/2)
	if n := sift(&sieve, 7, text, edges, atoms); n != len(atoms) {
		t.Fatalf("%d of %d atoms pass an empty sieve", n, len(atoms))
	}
	hashes, texts := map[string]uint64{}, map[uint64]string{}
	for i, atom := range atoms {
		whole := string(text[atom.Start-1 : atom.End+1])
		if hash, seen := hashes[whole]; seen && hash != atom.Hash || !seen && texts[atom.Hash] != "" ||
			atom.Start != edges[2*i] {
			t.Fatalf("%q has the hash of %q, or not its own", whole, texts[atom.Hash])
		}
		hashes[whole], texts[atom.Hash] = atom.Hash, whole
	}
	added := atoms[0].Hash
	sieve.Add(added)
	want := slices.DeleteFunc(slices.Clone(atoms), func(a Atom) bool { return a.Hash == added })
	if got := atoms[:sift(&sieve, 7, text, edges, atoms)]; !slices.Equal(got, want) {
		t.Fatalf("%v pass, want %v", got, want)
	}
}

func TestKernelsAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		raw, sparseness := make([]byte, random.IntN(600)), 1+random.IntN(100)
		for i := range raw {
			if raw[i] = "ab"[random.IntN(2)]; random.IntN(sparseness) == 0 {
				raw[i] = byte(random.IntN(256))
			}
		}
		checkKernels(t, raw)
	}
}

func TestHashSeesEveryByte(t *testing.T) {
	var raw []byte
	for size := 1; size <= 200; size++ {
		for changed := range size {
			atom := slices.Repeat([]byte("a"), size)
			atom[changed] = 'b'
			raw = append(append(raw, atom...), ' ')
		}
	}
	checkKernels(t, raw)
}

func FuzzKernels(f *testing.F) {
	f.Add([]byte("dial tcp 10.0.0.1:443: \"i/o\" timeout\x1b[0m %2F\\n\xff"))
	f.Fuzz(checkKernels)
}

// Callers tell their entries apart by seeds that differ in a few bits.
func TestAChangeOfTheTextCannotUndoOneOfTheSeed(t *testing.T) {
	for size := 1; size <= 40; size++ {
		text := bytes.Repeat([]byte("a"), size)
		want := Hash(0, text)
		for at := range text {
			text[at] ^= 1
			for shift := 0; shift < 64; shift += 8 {
				if Hash(1<<shift, text) == want {
					t.Errorf("byte %d of %d undoes bit %d of the seed", at, size, shift)
				}
			}
			text[at] ^= 1
		}
	}
}

// A log that is followed gets a new seed with each name, and must never find the entries of an earlier one.
func TestSiftSeesEveryBitOfTheSeed(t *testing.T) {
	var empty Sieve
	empty.Use(NewTable(1 << 8))
	for _, size := range []uint32{5, 50} {
		text := padded(bytes.Repeat([]byte("a"), int(size)))
		hash := func(seed uint64) uint64 { return empty.Sift(seed, text, []uint32{1, size + 1}, nil)[0].Hash }
		for bit := range 64 {
			if hash(1<<bit) == hash(0) {
				t.Errorf("bit %d of the seed does nothing to an atom of %d bytes", bit, size)
			}
		}
	}
}

package detect

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
)

// maxNames is the most names and secrets that can be learned. It bounds memory at about 300 MB.
const maxNames = 5_000_000

// errTooManyNames is returned when maxNames is passed.
var errTooManyNames = fmt.Errorf("the input reveals more than %d distinct names; split it, or skip the kind that has most", maxNames)

// role says where a known name is replaced.
type role uint8

const (
	// isWord: wherever it stands, also inside a longer word.
	isWord role = 1 << iota
	// isCut marks a word that is only the start of a name, and so isn't looked for inside others.
	isCut
	// isWholeName: as a whole path segment or field value.
	isWholeName
	// isPhrase: wherever its words stand in a row.
	isPhrase
	// startsPhrase marks the first words of a phrase, with the separator after them.
	startsPhrase
	// isForced and isKept mark what the user listed.
	isForced
	isKept
)

type entry struct {
	offset uint32
	length uint16
	rule   uint16
	roles  role
	form   Form
	kind   Kind
}

// join makes e what both e and other say, in a way that doesn't depend on their order.
func (e entry) join(other entry) entry {
	if rank := func(x entry) int { return -int(x.form)<<24 + int(x.kind)<<16 + int(x.rule) }; other.roles&^startsPhrase != 0 &&
		(e.roles&^startsPhrase == 0 || rank(other) < rank(e)) {
		e.form, e.kind, e.rule = other.form, other.kind, other.rule
	}
	whole := e.roles&(isWord|isCut) == isWord || other.roles&(isWord|isCut) == isWord
	if e.roles |= other.roles; whole {
		e.roles &^= isCut
	}
	return e
}

// Names holds learned names, compactly. It is safe for concurrent use.
type Names struct {
	mutex sync.RWMutex
	// identity tells these Names from all others, and version their present contents from earlier ones.
	identity, version uint64

	text    []byte
	entries []entry
	// slots is a hash table of an entry's index plus one, with a part of its hash above that.
	slots []uint64
	// insides has, by a hash of a word's first minInside bytes, a bit for each length of such a word.
	insides []uint32
	count   int

	secrets secretIndex
}

// NewNames returns empty Names.
func NewNames() *Names {
	return &Names{identity: scan.NewSeed(), version: scan.NewSeed(), slots: make([]uint64, 256),
		insides: make([]uint32, 1024)}
}

// Clone returns a copy of n that changes apart from it.
func (n *Names) Clone() *Names {
	n.mutex.RLock()
	defer n.mutex.RUnlock()
	return &Names{
		identity: scan.NewSeed(), version: n.version, count: n.count,
		text: slices.Clone(n.text), entries: slices.Clone(n.entries), slots: slices.Clone(n.slots), insides: slices.Clone(n.insides),
		secrets: secretIndex{slices.Clone(n.secrets.filter), maps.Clone(n.secrets.places), maps.Clone(n.secrets.rules)},
	}
}

// Len returns the number of names and secrets.
func (n *Names) Len() int {
	n.mutex.RLock()
	defer n.mutex.RUnlock()
	return n.count + len(n.secrets.rules)
}

func (n *Names) key(e *entry) []byte { return n.text[e.offset : e.offset+uint32(e.length)] }

// find returns the entry of a folded name, or else the slot for it.
func (n *Names) find(key []byte) (found *entry, slot int, hash uint64) {
	hash = scan.Hash(0, key)
	for slot = int(hash) & (len(n.slots) - 1); n.slots[slot] != 0; slot = (slot + 1) & (len(n.slots) - 1) {
		if n.slots[slot]>>32 == hash>>32 {
			if e := &n.entries[uint32(n.slots[slot])-1]; bytes.Equal(n.key(e), key) {
				return e, slot, hash
			}
		}
	}
	return nil, slot, hash
}

func (n *Names) get(key []byte) entry {
	if e, _, _ := n.find(key); e != nil {
		return *e
	}
	return entry{}
}

// put reports whether it changed anything.
func (n *Names) put(key []byte, e entry) bool {
	found, slot, hash := n.find(key)
	if found == nil {
		n.entries = append(n.entries, entry{offset: uint32(len(n.text)), length: uint16(len(key))})
		n.text = append(n.text, key...)
		n.slots[slot] = hash>>32<<32 | uint64(len(n.entries))
		found = &n.entries[len(n.entries)-1]
	}
	before := *found
	*found = before.join(e)
	if before.roles&^startsPhrase == 0 && e.roles&^startsPhrase != 0 {
		n.count++
	}
	n.noteInside(found)
	if 4*len(n.entries) > 3*len(n.slots) {
		n.grow()
	}
	return *found != before
}

// maxInside is the longest word that is found anywhere inside another.
const maxInside = minInside + 31

func (n *Names) insideSlot(text []byte) *uint32 {
	gram := uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 | uint64(text[4])<<32 | uint64(text[5])<<40
	return &n.insides[int(gram*0x9e3779b97f4a7c15>>40)&(len(n.insides)-1)]
}

func (n *Names) noteInside(e *entry) {
	if key := n.key(e); e.goesInside(key) {
		*n.insideSlot(key) |= 1 << (len(key) - minInside)
	}
}

func (e entry) goesInside(key []byte) bool {
	return e.roles&(isWord|isCut) == isWord && len(key) <= maxInside && letterCount(key) >= minInside &&
		len(key) >= minInside &&
		!(chars.Hex.All(key) && len(key) < 12) && !chars.Digit.All(key)
}

func (n *Names) grow() {
	n.slots, n.insides = make([]uint64, 2*len(n.slots)), make([]uint32, min(2*len(n.insides), 1<<21))
	for i := range n.entries {
		_, slot, hash := n.find(n.key(&n.entries[i]))
		n.slots[slot] = hash>>32<<32 | uint64(i+1)
		n.noteInside(&n.entries[i])
	}
}

// harvest holds what one Detector has learned and not yet handed in.
type harvest struct {
	text    []byte
	entries []entry
	secrets []learnedSecret
}

// appendPhrase appends the words of name, folded, with what separates them. A dash and an underscore are alike.
func appendPhrase(dst, name []byte) []byte {
	last := -1
	for start, end := chars.NextWord(name, 0); start < end; start, end = chars.NextWord(name, end) {
		if last >= 0 {
			dst = appendSeparator(dst, name[last:start])
		}
		dst, last = chars.AppendFold(dst, name[start:end]), end
	}
	return dst
}

func appendSeparator(dst, separator []byte) []byte {
	for _, b := range separator {
		if b == '_' {
			b = '-'
		}
		dst = append(dst, loose[b])
	}
	return dst
}

func (h *harvest) addName(name []byte, e entry) {
	e.offset = uint32(len(h.text))
	h.text = appendPhrase(h.text, name)
	e.length = uint16(len(h.text) - int(e.offset))
	if key := h.text[e.offset:]; len(key) > 0 && !bytes.ContainsAny(key, "\r\n") {
		h.entries = append(h.entries, e)
	}
}

// absorb adds what h holds, and empties it.
func (n *Names) absorb(h *harvest) error {
	if len(h.entries)+len(h.secrets) == 0 {
		return nil
	}
	n.mutex.Lock()
	defer n.mutex.Unlock()
	changed := false
	for _, e := range h.entries {
		key := h.text[e.offset : e.offset+uint32(e.length)]
		if !n.put(key, e) {
			continue
		}
		changed = true
		for _, end := chars.NextWord(key, 0); end < len(key); _, end = chars.NextWord(key, end) {
			n.put(key[:end], entry{roles: startsPhrase})
			n.put(key[:end+1], entry{roles: startsPhrase})
		}
	}
	for _, secret := range h.secrets {
		changed = n.secrets.add(secret) || changed
	}
	if changed {
		n.version = scan.NewSeed()
	}
	*h = harvest{h.text[:0], h.entries[:0], h.secrets[:0]}
	if n.count+len(n.secrets.rules) > maxNames {
		return errTooManyNames
	}
	return nil
}

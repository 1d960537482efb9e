package aliasmap

import (
	"errors"
	"maps"
	"slices"

	"github.com/logalias/logalias/rules"
)

// ErrOtherKey is the error for adding to a map whose pairs were made with another key.
var ErrOtherKey = errors.New("the map was made with another key")

// InMemory returns a Recorder without a file, for which Save is of no use.
func InMemory(keyID string, set *rules.Set) *Recorder { return newMap(keyID, nil).Recorder(set) }

// Recorder returns one without a file that starts with the pairs of m.
func (m *Map) Recorder(set *rules.Set) *Recorder {
	r := &Recorder{oneWay: map[string]bool{}, initial: m, found: map[string][]pair{}, unsaved: true}
	for _, rule := range set.Rules() {
		r.oneWay[rule.ID] = rule.Action == rules.Replace || rule.Recogniser == "dump"
	}
	return r
}

// Snapshot returns the pairs so far.
func (r *Recorder) Snapshot() *Map {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.snapshot()
}

func (r *Recorder) snapshot() *Map {
	found := &Map{pairs: make([]pair, 0, len(r.found))}
	for _, folded := range slices.Sorted(maps.Keys(r.found)) {
		found.pairs = append(found.pairs, r.found[folded]...)
	}
	all, _ := r.initial.with(found)
	return all
}

// AddTo adds the pairs of m to the map file at path, which needn't exist.
func (m *Map) AddTo(path string) error {
	r, err := NewRecorder(path, m.keyID, rules.Builtin())
	if err != nil {
		return err
	}
	r.initial = m
	return r.Save()
}

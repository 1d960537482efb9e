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
func InMemory(keyID string, set *rules.Set) *Recorder {
	r := &Recorder{oneWay: map[string]bool{}, found: newMap(keyID), unsaved: true}
	for _, rule := range set.Rules() {
		r.oneWay[rule.ID] = rule.Action == rules.Replace || rule.Recogniser == "dump"
	}
	return r
}

// Recorder returns one without a file that starts with the pairs of m, and takes it over.
func (m *Map) Recorder(set *rules.Set) *Recorder {
	r := InMemory(m.keyID, set)
	r.found = m
	return r
}

// Snapshot returns the pairs so far.
func (r *Recorder) Snapshot() *Map {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	pairs := maps.Clone(r.found.pairs)
	for alias, group := range pairs {
		pairs[alias] = slices.Clone(group)
	}
	return &Map{keyID: r.found.keyID, pairs: pairs}
}

// AddTo adds the pairs of m to the map file at path, which needn't exist.
func (m *Map) AddTo(path string) error {
	r, err := NewRecorder(path, m.keyID, rules.Builtin())
	if err != nil {
		return err
	}
	r.found = m
	return r.Save()
}

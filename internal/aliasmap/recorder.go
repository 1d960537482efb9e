package aliasmap

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/logalias/logalias/internal/atomicfile"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// Recorder gathers the pairs of one run and adds them to a map file. It is safe for concurrent use.
type Recorder struct {
	path string
	// oneWay holds the rules that write the same for many values: a fixed text, or the filling of a hex dump.
	oneWay map[string]bool
	// initial names the key, and holds the pairs that the recorder started with, which aren't those of its file.
	initial *Map

	mutex sync.Mutex
	// found groups the spellings of an alias under its lower-case form.
	found   map[string][]pair
	unsaved bool
	scratch []byte
	// collisions holds the ambiguous aliases, among those found, as of the last save.
	collisions []string
}

// NewRecorder checks the map at path, which needn't exist, so that a run fails before it has written anything.
func NewRecorder(path, keyID string, set *rules.Set) (*Recorder, error) {
	// Runs that reach the map through different links must take the same lock.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	r := InMemory(keyID, set)
	r.path = path
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: a map must be a regular file", path)
	}
	unlock, err := lock(path)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if _, err := r.stored(); err != nil {
		return nil, err
	}
	return r, nil
}

// Observe takes the pairs of a line. It leaves out secrets.
func (r *Recorder) Observe(line redact.Line) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, finding := range line.Findings {
		original := line.Text[finding.Start:finding.End]
		if finding.Kind == rules.Secret || r.knows(finding.Alias, original) ||
			r.oneWay[finding.Rule] || len(original) == 0 || !isMappable(finding.Alias) {
			continue
		}
		p := pair{alias: string(finding.Alias), original: string(original), kind: finding.Kind}
		folded := fold(p.alias)
		if group, changed := add(r.found[folded], p); changed {
			r.found[folded] = group
			r.unsaved = true
		}
	}
}

// knows settles nearly every finding without allocating.
func (r *Recorder) knows(alias, original []byte) bool {
	r.scratch = appendFolded(r.scratch[:0], alias)
	for _, p := range r.found[string(r.scratch)] {
		if p.alias == string(alias) && p.original == string(original) {
			return true
		}
	}
	return false
}

// Save adds the pairs to the file, beside those that other runs have added meanwhile. It may be called repeatedly.
func (r *Recorder) Save() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.unsaved {
		return nil
	}
	unlock, err := lock(r.path)
	if err != nil {
		return err
	}
	defer unlock()
	stored, err := r.stored()
	if err != nil {
		return err
	}
	merged, collisions := stored.with(r.snapshot())
	r.collisions = collisions
	out, err := atomicfile.Create(r.path, 0o600, true)
	if err != nil {
		return err
	}
	defer out.Discard()
	if err := merged.encode(out); err != nil {
		return err
	}
	err = out.Commit()
	r.unsaved = err != nil
	return err
}

// Collisions returns this run's aliases that stand for several values in the saved map.
func (r *Recorder) Collisions() []string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.collisions
}

func (r *Recorder) stored() (*Map, error) {
	// An empty file, as mktemp makes, has nothing to lose.
	if info, err := os.Stat(r.path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return newMap(r.initial.keyID, nil), nil
	}
	m, err := Load(r.path)
	if err != nil {
		return nil, fmt.Errorf("%w; the file was left as it is", err)
	}
	if m.keyID != r.initial.keyID {
		return nil, fmt.Errorf("%s: %w; use that key, or a new map", r.path, ErrOtherKey)
	}
	return m, nil
}

// lock locks a file beside the map, since the map itself is replaced on each save, and removes it afterwards.
func lock(mapPath string) (unlock func(), err error) {
	path := mapPath + ".lock"
	for {
		file, err := lockedfile.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		if err != nil {
			return nil, fmt.Errorf("%s: can't write the map: %w", mapPath, err)
		}
		held, err := file.Stat()
		if err != nil {
			return nil, errors.Join(err, file.Close())
		}
		// The run that held the lock may have removed the file while this one waited.
		if named, err := os.Stat(path); err != nil || !os.SameFile(held, named) {
			file.Close()
			continue
		}
		return func() {
			if held.Size() > 0 {
				// Someone else's file has this name. It serves as a lock, and stays.
				file.Close()
				return
			}
			err := os.Remove(path)
			file.Close()
			if err != nil {
				// Windows removes a file only when nobody has it open, which is just as safe.
				os.Remove(path)
			}
		}, nil
	}
}

package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/logalias/logalias/internal/aliasmap"
	"github.com/logalias/logalias/internal/batch"
)

// separate gives each input a key of its own, and with --map a file of its own in that directory.
func (r *rewriter) separate() error {
	maps := r.options.mapFile
	if maps != "" {
		if err := r.checkMapPlace(maps); err != nil {
			return err
		}
		if err := os.MkdirAll(maps, 0o700); err != nil {
			return err
		}
	}
	r.Separate = func(name, identity string) (own batch.Own, err error) {
		key := r.key.Derive(identity)
		if own.Redactor, err = r.withKey(key); err != nil || maps == "" {
			return own, err
		}
		// The key's id keeps the maps of namesakes apart, in this run and in later ones.
		const longestName = 200
		name = strings.ToValidUTF8(name[:min(len(name), longestName)], "")
		recorder, err := aliasmap.NewRecorder(filepath.Join(maps, name+"."+key.ID()[:8]+".json"), key.ID(), r.rules.Set)
		if err == nil {
			own.Observe, own.Save = recorder.Observe, recorder.Save
		}
		return own, err
	}
	return nil
}

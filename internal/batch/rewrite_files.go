package batch

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/logalias/logalias/internal/fileio"
)

// learnAndName makes the first pass, and then names the inputs if an output or a report may need that.
func (r *Rewriter) learnAndName(ctx context.Context) error {
	if err := r.learnAndSurvey(ctx); err != nil {
		return err
	}
	if r.Nameless {
		return nil
	}
	return r.name(ctx)
}

// packedExtensions serves only a warning: formats are recognised by content.
var packedExtensions = map[string]string{".tar": "tar", ".zip": "zip", ".gz": "gzip", ".tgz": "gzip", ".xz": "xz",
	".txz": "xz", ".zst": "zstd", ".tzst": "zstd", ".bz2": "bzip2", ".tbz": "bzip2", ".tbz2": "bzip2"}

// ToOutput writes the only input to the file or directory at output.
func (r *Rewriter) ToOutput(ctx context.Context, output string) error {
	it, force := r.Items[0], r.Force
	if out, err := os.Stat(output); err == nil {
		if err := it.CheckIsNot(out); err != nil {
			return err
		}
	}
	isBundle, err := r.isBundle(it.Source)
	if err != nil {
		return err
	}
	if !isBundle {
		it.Err = fileio.WriteOutput(ctx, output, force, it.OutputMode(), func(w io.Writer) error {
			return r.rewriteAlone(ctx, w, it)
		})
		return ctx.Err()
	}
	if r.Open(ctx, r.Items); it.Err == nil {
		it.Err = fileio.WithForceHint(it.Bundle.CheckOutput(output, force), output)
	}
	if form := packedExtensions[filepath.Ext(it.Path)]; it.Err == nil && form != "" && !it.Info.IsDir() &&
		filepath.Ext(output) != "" && packedExtensions[filepath.Ext(output)] != form {
		r.Warn("%s gets the format of %s, whatever its name says", output, it)
	}
	return r.inGroups(ctx, func(r *Rewriter) error {
		if err := r.learnAndName(ctx); err != nil {
			return err
		}
		return r.Each(ctx, func(it *Item) error { return r.save(ctx, it, output) })
	})
}

func (r *Rewriter) save(ctx context.Context, it *Item, path string) error {
	report, err := it.Bundle.Save(ctx, r.redactor, path, r.Force)
	return r.record(it, report, fileio.WithForceHint(err, path))
}

// IsIntoDirectory reports whether output is a directory in which each input gets a name of its own.
func (r *Rewriter) IsIntoDirectory(output string) bool {
	if len(r.Items) > 1 {
		return true
	}
	existing, err := os.Stat(output)
	return !r.Items[0].Info.IsDir() && (os.IsPathSeparator(output[len(output)-1]) || err == nil && existing.IsDir())
}

// IntoDirectory writes each input, none of which is standard input, under its alias.
func (r *Rewriter) IntoDirectory(ctx context.Context, dir string) error {
	if existing, err := os.Stat(dir); err == nil && !existing.IsDir() {
		return fmt.Errorf("%s isn't a directory, which -o needs for several inputs", dir)
	}
	if err := r.CheckOutsideInputs("output", dir); err != nil {
		return err
	}
	r.dropRepeats()
	r.Open(ctx, r.Live())
	if len(r.Live()) == 0 {
		return nil
	}
	inputs := r.inputPlaces()
	return r.inGroups(ctx, func(r *Rewriter) error { return r.saveInto(ctx, dir, inputs) })
}

// saveInto learns the open items and writes them. inputs gives the places that must not be written to.
func (r *Rewriter) saveInto(ctx context.Context, dir string, inputs func() map[string]bool) error {
	if err := r.learnAndName(ctx); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return r.Each(ctx, func(it *Item) error {
		path := filepath.Join(dir, it.Alias)
		// The user didn't choose this name, so whatever has it gets more care than -o FILE gives.
		if existing, err := os.Lstat(path); err == nil {
			if !existing.Mode().IsRegular() && !existing.IsDir() {
				return fmt.Errorf("%s: the output %s is a link or a device, and is not written through", it, path)
			}
			if inputs()[fileio.RealPath(path)] {
				return fmt.Errorf("%s: the output %s is, or holds, an input; to change it in place, use -i", it, path)
			}
		}
		return r.save(ctx, it, path)
	})
}

// InPlace replaces each input.
func (r *Rewriter) InPlace(ctx context.Context) error {
	for _, it := range r.Live() {
		if !it.HasOwnPath() {
			return fmt.Errorf("%s isn't a file, so it can't be changed in place", it)
		}
	}
	if len(r.Items) == 1 {
		it := r.Items[0]
		if isBundle, err := r.isBundle(it.Source); err != nil {
			return err
		} else if !isBundle {
			r.replacing = true
			it.Err = it.Replace(ctx, func(w io.Writer) error { return r.thenSave(r.rewriteAlone(ctx, w, it)) })
			return ctx.Err()
		}
	}
	r.dropRepeats()
	r.dropContained()
	r.Open(ctx, r.Live())
	return r.inGroups(ctx, func(r *Rewriter) error { return r.replaceAll(ctx) })
}

func (r *Rewriter) replaceAll(ctx context.Context) error {
	if err := r.learnAndName(ctx); err != nil {
		return err
	}
	if err := r.observeAhead(ctx); err != nil {
		return err
	}
	return r.Each(ctx, func(it *Item) error {
		report, err := it.Bundle.Replace(ctx, r.redactor, r.Force)
		return r.record(it, report, err)
	})
}

package cli

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// learnAndName makes the first pass, and then names the inputs if an output or a report may need that.
func (r *rewriter) learnAndName(ctx context.Context) error {
	if err := r.learn(ctx, 2); err != nil {
		return err
	}
	if r.options.toStdout() && r.options.report == "" {
		return nil
	}
	return r.name(ctx)
}

// checkIsNot refuses an output that is the source itself.
func (s source) checkIsNot(out fs.FileInfo) error {
	if out.Mode().IsRegular() && os.SameFile(out, s.info) {
		return fmt.Errorf("%s is also the output; to change a file in place, use -i", s)
	}
	return nil
}

// packedExtensions serves only a warning: formats are recognised by content.
var packedExtensions = map[string]string{".tar": "tar", ".zip": "zip", ".gz": "gzip", ".tgz": "gzip", ".xz": "xz",
	".txz": "xz", ".zst": "zstd", ".tzst": "zstd", ".bz2": "bzip2", ".tbz": "bzip2", ".tbz2": "bzip2"}

// toOutput writes the only input to the file or directory that -o names.
func (r *rewriter) toOutput(ctx context.Context, it *item) error {
	output, force := r.options.output, r.options.force
	if out, err := os.Stat(output); err == nil {
		if err := it.checkIsNot(out); err != nil {
			return err
		}
	}
	isBundle, err := r.isBundle(it.source)
	if err != nil {
		return err
	}
	if !isBundle {
		it.err = writeOutput(ctx, output, force, it.outputMode(), func(w io.Writer) error {
			return r.rewriteAlone(ctx, w, it)
		})
		return ctx.Err()
	}
	if r.open(ctx, r.items); it.err == nil {
		it.err = withForceHint(it.bundle.CheckOutput(output, force), output)
	}
	if form := packedExtensions[filepath.Ext(it.path)]; it.err == nil && form != "" && !it.info.IsDir() &&
		filepath.Ext(output) != "" && packedExtensions[filepath.Ext(output)] != form {
		r.con.warn("%s gets the format of %s, whatever its name says", output, it)
	}
	if err := r.learnAndName(ctx); err != nil {
		return err
	}
	return r.each(ctx, func(it *item) error { return r.save(ctx, it, output) })
}

func (r *rewriter) save(ctx context.Context, it *item, path string) error {
	report, err := it.bundle.Save(ctx, r.Redactor, path, r.options.force)
	return r.record(it, report, withForceHint(err, path))
}

// isIntoDirectory reports whether -o names a directory in which each input gets a name of its own.
func (r *rewriter) isIntoDirectory() bool {
	if len(r.items) > 1 {
		return true
	}
	output := r.options.output
	existing, err := os.Stat(output)
	return !r.items[0].info.IsDir() && (os.IsPathSeparator(output[len(output)-1]) || err == nil && existing.IsDir())
}

func (r *rewriter) intoDirectory(ctx context.Context) error {
	dir := r.options.output
	if slices.ContainsFunc(r.items, func(it *item) bool { return it.path == stdinPath }) {
		return usageError("standard input has no name to go by in the directory " + dir)
	}
	if existing, err := os.Stat(dir); err == nil && !existing.IsDir() {
		return fmt.Errorf("%s isn't a directory, which -o needs for several inputs", dir)
	}
	if err := r.checkOutsideInputs("output", dir); err != nil {
		return err
	}
	r.dropRepeats()
	r.open(ctx, r.live())
	if len(r.live()) == 0 {
		return nil
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	if err := r.learnAndName(ctx); err != nil {
		return err
	}
	inputs := r.inputPlaces()
	return r.each(ctx, func(it *item) error {
		path := filepath.Join(dir, it.alias)
		// The user didn't choose this name, so whatever has it gets more care than -o FILE gives.
		if existing, err := os.Lstat(path); err == nil {
			if !existing.Mode().IsRegular() && !existing.IsDir() {
				return fmt.Errorf("%s: the output %s is a link or a device, and is not written through", it, path)
			}
			if inputs()[realPath(path)] {
				return fmt.Errorf("%s: the output %s is, or holds, an input; to change it in place, use -i", it, path)
			}
		}
		return r.save(ctx, it, path)
	})
}

func (r *rewriter) inPlace(ctx context.Context) error {
	for _, it := range r.live() {
		if !it.hasOwnPath() {
			return fmt.Errorf("%s isn't a file, so it can't be changed in place", it)
		}
	}
	if len(r.items) == 1 {
		it := r.items[0]
		if isBundle, err := r.isBundle(it.source); err != nil {
			return err
		} else if !isBundle {
			it.err = it.replace(ctx, func(w io.Writer) error { return r.thenSaveMap(r.rewriteAlone(ctx, w, it)) })
			return ctx.Err()
		}
	}
	r.dropRepeats()
	r.dropContained()
	r.open(ctx, r.live())
	if err := r.learnAndName(ctx); err != nil {
		return err
	}
	if err := r.mapAhead(ctx); err != nil {
		return err
	}
	return r.each(ctx, func(it *item) error {
		report, err := it.bundle.Replace(ctx, r.Redactor, r.options.force)
		return r.record(it, report, err)
	})
}

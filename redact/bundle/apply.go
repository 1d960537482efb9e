package bundle

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/logalias/logalias/internal/formats"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// Report says what became of a bundle. It holds no original value or name.
type Report struct {
	// Files holds the files at every depth and all that was left out, in order.
	Files []File
	// Summary adds up the contents of the files.
	Summary redact.Summary
}

// File says what became of one member.
type File struct {
	// Path is the aliased path, in which a nested archive stands as a directory. It is empty for a bundle that is a
	// single file.
	Path string
	// Bytes is the size of the text, uncompressed. For any other member it is the size that its archive gives.
	Bytes int64
	// Counts holds the kinds of which something was replaced.
	Counts map[rules.Kind]redact.Count
	// Reason is set if the member could not be cleaned. It was then left out, unless Kept is set.
	Reason Reason
	Kept   bool
	// Format names what a binary file is, or was before it was Converted to text, if that is known.
	Format    string
	Converted bool
	// Cut says that the file or archive ends too soon, and was cleaned as far as it goes. Such an archive has an entry
	// of its own, behind those of its members.
	Cut bool
}

// Apply writes the bundle to w with the aliases of r, which should have learned it first. After an error, w holds the
// start of the output, all of it clean. A directory can only be saved.
func (b *Bundle) Apply(ctx context.Context, r *redact.Redactor, w io.Writer) (*Report, error) {
	return b.newCleaner(ctx, r, "").toWriter(w)
}

// Names returns the aliases of the bundles' own base names, for outputs that are named after them. No two are equal: a
// later one becomes "app~2.log".
func Names(ctx context.Context, r *redact.Redactor, bundles ...*Bundle) ([]string, error) {
	names, siblings := make([]string, len(bundles)), newNamer(nil)
	for i, b := range bundles {
		labels := b.newCleaner(ctx, r, "").labeller(place{})
		name := b.baseName()
		if names[i] = siblings.unique(name, labels.segment(name)); labels.err != nil {
			return nil, labels.err
		}
	}
	return names, nil
}

type cleaner struct {
	*pass
	observe func(redact.Line)
	// mutex guards the calls to Options.Observe, and report.Summary.
	mutex  sync.Mutex
	report Report
}

func (b *Bundle) newCleaner(ctx context.Context, r *redact.Redactor, tempDir string) *cleaner {
	c := &cleaner{pass: b.newPass(ctx, r)}
	c.tempDir = tempDir
	if b.options.Observe != nil {
		c.observe = func(line redact.Line) {
			c.mutex.Lock()
			defer c.mutex.Unlock()
			b.options.Observe(line)
		}
	}
	return c
}

func (c *cleaner) labeller(at place) *labeller {
	return &labeller{ctx: c.ctx, redactor: c.redactor, observe: c.observe, name: c.ruleName(at)}
}

func (c *cleaner) toWriter(w io.Writer) (*Report, error) {
	err := c.run(func(in *content, at place) (err error) {
		if c.bundle.tree != nil {
			return errors.New("a directory can't be written to a stream")
		}
		if err := c.refuseBinary(in); err != nil {
			return err
		}
		if in.undoesAliases() {
			return errUndoesAliases
		}
		buffered := bufio.NewWriterSize(w, bufferSize(c.bundle.size))
		c.report.Files, err = c.file(buffered, in, at, File{Bytes: c.bundle.size})
		if out, ok := err.(leftOut); ok {
			return out.format.Explain(ErrBinary)
		}
		if err != nil {
			return err
		}
		return buffered.Flush()
	})
	if err != nil {
		return nil, err
	}
	return &c.report, nil
}

// bufferSize is for the output of a file of the given size. A full-sized buffer would cost a small file more than its
// work.
func bufferSize(size int64) int { return int(min(2*size, 256<<10)) }

// leftOut is the error by which the work on a member says that the member is to be left out.
type leftOut struct {
	reason Reason
	format formats.Format
}

func (l leftOut) Error() string { return string(l.reason) }

// judge applies the policy to a member that can't be cleaned. It returns nil if the member is to be kept.
func (c *cleaner) judge(reason Reason, format formats.Format, canKeep bool) error {
	switch policy := c.bundle.options.Binary; {
	case reason == Excluded || reason == SpecialFile || reason == LostTarget || reason == Damaged:
	case policy == Fail:
		return fmt.Errorf("can't be cleaned (%s), and the policy for such members is fail",
			strings.TrimSuffix(string(reason)+": "+string(format), ": "))
	case policy == Keep && canKeep:
		return nil
	}
	return leftOut{reason, format}
}

// file writes a file in the form that it came in, and returns what became of it or of its members.
func (c *cleaner) file(w io.Writer, in *content, at place, entry File) (files []File, err error) {
	if in.archive == nil {
		if entry.Reason = c.contentReason(in, at); entry.Reason != "" {
			if err := c.judge(entry.Reason, in.format, !in.undoesAliases()); err != nil {
				return nil, err
			}
		}
	}
	labels := c.labeller(at)
	if labels.headers(in, at); labels.err != nil {
		return nil, labels.err
	}
	jobs := c.jobs
	if at.busy {
		jobs = 1
	}
	for _, layer := range in.layers {
		out := &valve{out: w}
		compressor, failure := layer.writer(out, layer.header, jobs)
		if failure != nil {
			return nil, failure
		}
		defer func() {
			// Closing stops the compressor's goroutines, but must not make a failed stream look whole.
			out.shut.Store(err != nil)
			err = cmp.Or(err, compressor.Close())
		}()
		w = compressor
	}
	if files, err = c.unpacked(w, in, at, entry); err != nil {
		return nil, err
	}
	if in.cut {
		files = append(files, File{Path: entry.Path, Cut: true})
	}
	if in.stray() != nil {
		files = append(files, File{Path: path.Join(entry.Path, afterTheEnd), Reason: SpecialFile})
	}
	return files, nil
}

// unpacked writes what lies inside a file's compressions.
func (c *cleaner) unpacked(w io.Writer, in *content, at place, entry File) ([]File, error) {
	switch in.archive.(type) {
	case nil:
		err := c.data(w, in, at, &entry)
		return []File{entry}, err
	case *tarArchive:
		return c.members(tarSink{tar.NewWriter(w)}, in, at, entry.Path)
	}
	writer := zip.NewWriter(w)
	if err := writer.SetComment(in.comment); err != nil {
		return nil, err
	}
	return c.members(zipSink{writer}, in, at, entry.Path)
}

func (c *cleaner) data(w io.Writer, in *content, at place, entry *File) error {
	if in.binary {
		entry.Kept, entry.Format = true, string(in.format)
		_, err := io.Copy(w, in.reader)
		return err
	}
	text := c.text(in)
	summary, err := c.redactor.Apply(c.ctx, w, redact.Input{Reader: text, Name: c.ruleName(at), Observe: c.observe})
	if err != nil {
		return err
	}
	if packed := text.watcher.Packed(); text.isBinary() || packed != "" {
		format := text.watcher.Payload()
		if packed != "" && format == "" {
			format = formats.Format(packed + " data inside text")
		}
		entry.Reason, entry.Format = BinaryFile, string(format)
		// A log that only quotes some packed data is worth keeping, as long as the report owns up to it.
		if text.isBinary() || c.bundle.options.Binary == Fail {
			if err := c.judge(BinaryFile, format, true); err != nil {
				return err
			}
		}
	}
	if entry.Cut, entry.Converted = text.cut, in.converted; in.converted {
		entry.Format = string(formats.Journal)
	}
	entry.Bytes, entry.Kept = summary.Bytes, entry.Reason != ""
	for _, kind := range rules.Kinds() {
		if count := summary.Count(kind); count.Occurrences > 0 {
			if entry.Counts == nil {
				entry.Counts = map[rules.Kind]redact.Count{}
			}
			entry.Counts[kind] = count
		}
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.report.Summary.Add(summary)
	return nil
}

// valve drops what is written once it is shut.
type valve struct {
	out  io.Writer
	shut atomic.Bool
}

func (v *valve) Write(p []byte) (int, error) {
	if v.shut.Load() {
		return len(p), nil
	}
	return v.out.Write(p)
}

// Package bundle cleans support bundles: directories, tar and zip archives, and gzip, zstd, xz, bzip2, lzma and zlib
// around an archive or a single file, nested in any order. Formats are recognised by content and written back as they
// came.
//
// [Open] a bundle, let a [redact.Redactor] [Bundle.Learn] all of it, then [Bundle.Save] it. Member names, link targets
// and metadata get the same aliases as the contents. What can't be cleaned is left out and listed in the [Report].
//
// Nothing is extracted by name, no link inside a bundle is followed, and temporary files are encrypted with a key that
// is never stored. The output is the same bytes whatever the number of jobs.
package bundle

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/logalias/logalias/internal/spool"
	"github.com/logalias/logalias/redact"
)

// Options say how a bundle is read and cleaned. The zero value is a good default.
type Options struct {
	// Binary says what becomes of members that are binary, unreadable or secrets outright. It is Skip if empty.
	Binary Policy
	// Salvage cleans a file or archive that is cut short up to its last whole line, and leaves out a member that is
	// corrupt. The report lists both. Without it, either fails the bundle with [ErrDamaged].
	Salvage bool
	// Journals turns systemd's binary journals into text, with the program journalctl.
	Journals bool
	// Include, if set, leaves out the files that match none of its globs, and Exclude those that match one of its own.
	// See rules.MatchPath. A nested archive counts as a directory.
	Include, Exclude []string
	// MaxDepth is the most archives and compressions around a file; 32 if zero.
	MaxDepth int
	// MaxMembers is the most members at all depths; 1,000,000 if zero.
	MaxMembers int64
	// MaxSize is the most bytes that the bundle may expand to. If zero, it is 2,000 times the bundle's size, but at
	// least 4 GiB and at most 1 TiB.
	MaxSize int64
	// Jobs is the most members that are worked on at once; 0 picks a number for the machine.
	Jobs int
	// Name, if set, is the path that per-path rules see in place of the bundle's own.
	Name string
	// Observe is the redact.Input.Observe of all that is rewritten, names included. Calls don't overlap, but those for
	// different members come in no fixed order.
	Observe func(redact.Line)
	// Progress is told, from any goroutine, of each further n bytes of input. They add up to [Bundle.Size] in each
	// pass.
	Progress func(n int64)
}

// Policy says what becomes of a member that can't be cleaned.
type Policy string

// The policies.
const (
	// Skip leaves the member out.
	Skip Policy = "skip"
	// Keep copies it as it is, or rewrites it if it is text.
	Keep Policy = "keep"
	// Fail makes it an error.
	Fail Policy = "fail"
)

// Validate reports a bad policy, glob or limit, and a program that is needed but missing.
func (o Options) Validate() error {
	if o.Binary != "" && o.Binary != Skip && o.Binary != Keep && o.Binary != Fail {
		return fmt.Errorf("unknown policy %q for binary members (known: skip, keep, fail)", o.Binary)
	}
	for _, globs := range [][]string{o.Include, o.Exclude} {
		for _, glob := range globs {
			if !doublestar.ValidatePattern(glob) {
				return fmt.Errorf("bad glob %q", glob)
			}
		}
	}
	if o.MaxDepth < 0 || o.MaxMembers < 0 || o.MaxSize < 0 {
		return errors.New("a limit can't be negative")
	}
	if o.Journals {
		return checkJournalProgram()
	}
	return nil
}

// Bundle is a directory, an archive or a single file, as it was when it was opened: files and bytes that are added
// later are not read, since their names would not have been learned. Its methods must not be called concurrently.
type Bundle struct {
	path    string
	options Options
	size    int64
	// tree is set for a directory, and held for a stream. A file is opened anew in each pass, so that a batch of many
	// thousands stays within the limit on open files.
	tree *tree
	held io.ReaderAt
	// info is nil for a stream.
	info fs.FileInfo
}

// Open opens the file or directory at path. A named pipe or device is treated as by [Read].
func Open(ctx context.Context, path string, options Options) (*Bundle, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.Mode().IsRegular():
		return &Bundle{path: path, options: options, size: info.Size(), info: info}, nil
	case info.IsDir():
		tree, err := listTree(ctx, path, options)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		return &Bundle{path: path, options: options, size: tree.size, tree: tree, info: info}, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(ctx, file, path, options)
}

// Read takes a bundle from a stream. It reads r to its end, into memory or an encrypted temporary file, so that the
// bundle can be gone through more than once. A regular file is read where it lies, from its offset on, and must stay
// open. The name stands in errors and in the paths that [Bundle.Walk] gives.
func Read(ctx context.Context, r io.Reader, name string, options Options) (*Bundle, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	if rest := restOfFile(r); rest != nil {
		return &Bundle{path: name, options: options, size: rest.Size(), held: rest}, nil
	}
	held := &spool.Spool{}
	limit := newLimits(options, maxDefaultSize)
	if _, err := io.Copy(held, &meter{ctx: ctx, reader: r, count: limit.expand}); err != nil {
		held.Close()
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &Bundle{path: name, options: options, size: held.Size(), held: held}, nil
}

// restOfFile returns what is left to read of a regular file, or nil for any other reader.
func restOfFile(r io.Reader) *io.SectionReader {
	file, ok := r.(*os.File)
	if !ok {
		return nil
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil
	}
	return io.NewSectionReader(file, start, max(info.Size()-start, 0))
}

// Size returns the bytes of the file, or of all files in the directory, before any expansion.
func (b *Bundle) Size() int64 { return b.size }

// IsPlain reports whether the bundle is a single file that is neither an archive nor compressed.
func (b *Bundle) IsPlain() (plain bool, err error) {
	if b.tree != nil {
		return false, nil
	}
	err = b.withFile(func(file io.ReaderAt) error {
		head, err := io.ReadAll(io.NewSectionReader(file, 0, min(b.size, tarBlock)))
		plain = Sniff(head) != Archive
		return err
	})
	return plain, err
}

// withFile calls use with the bytes of a bundle that is no directory, and fails if they have changed since Open.
func (b *Bundle) withFile(use func(io.ReaderAt) error) error {
	if b.held != nil {
		return use(b.held)
	}
	file, err := os.Open(b.path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := checkOnlyGrown(file, b.info); err != nil {
		return err
	}
	if err := use(file); err != nil {
		return err
	}
	return checkOnlyGrown(file, b.info)
}

// Close releases the bundle.
func (b *Bundle) Close() error {
	if b.tree != nil {
		return b.tree.root.Close()
	}
	if held, ok := b.held.(*spool.Spool); ok {
		return held.Close()
	}
	return nil
}

// baseName is the bundle's own name, also if its path is "." or ends in "..".
func (b *Bundle) baseName() string { return filepath.Base(b.absolutePath()) }

func (b *Bundle) absolutePath() string {
	if absolute, err := filepath.Abs(b.path); err == nil {
		return absolute
	}
	return b.path
}

//go:build linux

package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	sharedDir    = "../shared"
	sharedInput  = sharedDir + "/bench-input"
	sharedBundle = sharedDir + "/bundles/must-gather-aws.tar.xz"
)

// A source is where the real text comes from. A part that it lacks is nil or empty.
type source struct {
	logs, dumps textWriter
	bundle      string
}

type textWriter func(context.Context, io.Writer) error

func findSource(dir string) (source, error) {
	if dir != "" && filepath.Clean(dir) != sharedDir {
		return sourceBelow(dir)
	}
	if !exists(sharedInput) {
		return source{}, fmt.Errorf("no logs to measure: %s is missing, so name a directory of logs", sharedInput)
	}
	return source{logs: outputOf(sharedInput), dumps: outputOf(sharedInput, "--dumps"), bundle: sharedBundle}, nil
}

func outputOf(program string, args ...string) textWriter {
	return func(ctx context.Context, w io.Writer) error {
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Stdout = w
		return execute(cmd)
	}
}

// sourceBelow takes each text file below dir once, however many copies there are.
func sourceBelow(dir string) (s source, err error) {
	var logPaths, dumpPaths []string
	var bundleSize int64
	seen := map[[sha256.Size]byte]bool{}
	// The slash follows a link to the directory.
	err = filepath.WalkDir(dir+"/", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		info, err := entry.Info()
		if err != nil || info.Size() == 0 {
			return err
		}
		if endsIn(path, ".tar.gz", ".tgz", ".tar.xz") {
			if info.Size() > bundleSize {
				s.bundle, bundleSize = path, info.Size()
			}
			return nil
		}
		digest := sha256.New()
		if err := copyFile(textOnly{digest}, path); err == errBinary {
			return nil
		} else if err != nil {
			return err
		}
		switch sum := [sha256.Size]byte(digest.Sum(nil)); {
		case seen[sum]:
		case endsIn(path, ".yaml", ".yml", ".json"):
			seen[sum], dumpPaths = true, append(dumpPaths, path)
		default:
			seen[sum], logPaths = true, append(logPaths, path)
		}
		return nil
	})
	if err == nil && len(logPaths) == 0 {
		err = fmt.Errorf("no logs to measure in %s; it needs text files that aren't compressed", dir)
	}
	s.logs, s.dumps = joined(logPaths), joined(dumpPaths)
	return s, err
}

func endsIn(path string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(path, suffix) })
}

func joined(paths []string) textWriter {
	if len(paths) == 0 {
		return nil
	}
	return func(_ context.Context, w io.Writer) error {
		for _, path := range paths {
			if err := copyFile(w, path); err != nil {
				return err
			}
			// A file may end within a line.
			if _, err := io.WriteString(w, "\n"); err != nil {
				return err
			}
		}
		return nil
	}
}

func copyFile(w io.Writer, path string) error {
	in, err := os.Open(path)
	if err != nil {
		return err
	}
	defer in.Close()
	_, err = io.Copy(w, in)
	return err
}

var errBinary = errors.New("not text")

// textOnly refuses a zero byte, at which ripgrep would stop.
type textOnly struct{ io.Writer }

func (t textOnly) Write(p []byte) (int, error) {
	if bytes.IndexByte(p, 0) >= 0 {
		return 0, errBinary
	}
	return t.Writer.Write(p)
}

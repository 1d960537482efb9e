//go:build linux

package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// A file is an input or a program, which is made when a row first needs it.
type file struct {
	name string
	// cached keeps it for later runs.
	cached bool
	create func(b *bench, path string) error
}

// missingInput says why a row can't be measured here.
type missingInput string

func (m missingInput) Error() string { return string(m) }

func (b *bench) path(f *file) (string, error) {
	dir := b.dir
	if f.cached {
		dir = b.cache
	}
	path := filepath.Join(dir, f.name)
	if exists(path) {
		return path, nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	unfinished := path + ".part"
	defer os.Remove(unfinished)
	if err := f.create(b, unfinished); err != nil {
		return "", err
	}
	return path, os.Rename(unfinished, path)
}

func (b *bench) open(f *file) (*os.File, error) {
	path, err := b.path(f)
	if err != nil {
		return nil, err
	}
	return os.Open(path)
}

func (b *bench) size(f *file) (int64, error) {
	path, err := b.path(f)
	if err != nil {
		return 0, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

// written returns a file that is made as a stream, since Linux counts this process's peak towards that of its children.
func written(name string, write func(*bench, io.Writer) error) *file {
	return &file{name: name, create: func(b *bench, path string) error {
		out, err := os.Create(path)
		if err != nil {
			return err
		}
		w := bufio.NewWriter(out)
		return errors.Join(write(b, w), w.Flush(), out.Close())
	}}
}

// endless reads a file over and over.
type endless struct{ file io.ReadSeeker }

func (e endless) Read(p []byte) (int, error) {
	n, err := e.file.Read(p)
	if err != io.EOF {
		return n, err
	}
	if _, err := e.file.Seek(0, io.SeekStart); err != nil {
		return 0, err
	}
	return e.file.Read(p)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

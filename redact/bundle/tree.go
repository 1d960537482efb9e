package bundle

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
)

// tree is the listing of a directory at one moment. All access goes through root, which no link can lead out of.
type tree struct {
	root    *os.Root
	members []member
	size    int64
}

func listTree(ctx context.Context, dir string, options Options) (*tree, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	t := &tree{root: root}
	if err := t.list(ctx, ".", newLimits(options, 0)); err != nil {
		root.Close()
		return nil, err
	}
	return t, nil
}

// list doesn't use io/fs, which refuses names that are not UTF-8.
func (t *tree) list(ctx context.Context, dir string, limits *limits) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	file, err := t.root.Open(dir)
	if err != nil {
		return err
	}
	names, err := file.Readdirnames(0)
	file.Close()
	if err != nil {
		return err
	}
	slices.Sort(names)
	for _, name := range names {
		if err := limits.addMember(); err != nil {
			return err
		}
		if err := t.add(ctx, path.Join(dir, name), limits); err != nil {
			return err
		}
	}
	return nil
}

func (t *tree) add(ctx context.Context, name string, limits *limits) error {
	info, err := t.root.Lstat(name)
	if err != nil {
		return err
	}
	m := member{name: name, info: info}
	switch {
	case info.Mode().IsRegular():
		m.size = info.Size()
		t.size += m.size
	case info.IsDir():
		m.kind = directory
	case info.Mode()&fs.ModeSymlink != 0:
		m.kind = symlink
		m.link, err = t.root.Readlink(name)
	default:
		m.kind, m.trouble = bareHeader, SpecialFile
	}
	at := len(t.members)
	t.members = append(t.members, m)
	if m.kind == directory {
		if err = t.list(ctx, name, limits); errors.Is(err, fs.ErrPermission) {
			t.members[at].trouble, err = Unreadable, nil
		}
	}
	return err
}

// errDenied says that a file in a directory may not be opened, which makes it Unreadable.
var errDenied = errors.New("permission denied")

// treeArchive is one pass over a tree.
type treeArchive struct {
	root     *os.Root
	members  []member
	progress func(n int64)
}

func (a *treeArchive) next() (*member, error) {
	if len(a.members) == 0 {
		return nil, io.EOF
	}
	m := a.members[0]
	a.members = a.members[1:]
	name, listed := m.name, m.info
	m.open = func() (io.ReadCloser, error) { return a.open(name, listed) }
	return &m, nil
}

func (a *treeArchive) open(name string, listed fs.FileInfo) (io.ReadCloser, error) {
	file, err := a.root.Open(name)
	if errors.Is(err, fs.ErrPermission) {
		return nil, errDenied
	}
	if err != nil {
		return nil, err
	}
	in := &input{file: file, size: listed.Size(), progress: a.progress}
	return section{in.section(), func() error {
		defer file.Close()
		in.finish()
		return checkOnlyGrown(file, listed)
	}}, nil
}

// checkOnlyGrown fails if a file was replaced or rewritten. A log that is being appended to is fine.
func checkOnlyGrown(file *os.File, before fs.FileInfo) error {
	now, err := file.Stat()
	if err == nil && !unchanged(before, now) && !(os.SameFile(before, now) && now.Size() > before.Size()) {
		return ErrChanged
	}
	return err
}

func unchanged(before, now fs.FileInfo) bool {
	return os.SameFile(before, now) && now.Size() == before.Size() && now.ModTime().Equal(before.ModTime())
}

package batch

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/logalias/logalias/redact"
)

// Own is what an item that is cleaned apart from the others shares with none of them.
type Own struct {
	Redactor *redact.Redactor
	// Observe and Save, if set, keep the item's map. Save is called before the item is replaced, and when it is done.
	Observe func(redact.Line)
	Save    func() error
}

// inGroups runs work on the open items: on all of them as one, or with Separate on each by itself.
func (r *Rewriter) inGroups(ctx context.Context, work func(*Rewriter) error) error {
	if r.Separate == nil {
		return work(r)
	}
	r.announce(2)
	numbers := r.numberNamesakes()
	return r.Each(ctx, func(it *Item) error {
		if !it.HasOwnPath() {
			return fmt.Errorf("%s is a pipe, and --separate needs files", it)
		}
		identity, err := it.identity(ctx)
		if err != nil {
			return it.Named(err)
		}
		own, err := r.Separate(it.baseName(), identity)
		if err != nil {
			return err
		}
		// The item outlives its work, and must not keep its names and its map in memory.
		it.observe = own.Observe
		defer func() { it.observe = nil }()
		alone := &Rewriter{Force: r.Force, Observe: own.Observe, BeforeReplace: own.Save, Warn: r.Warn,
			Batch: &Batch{Items: []*Item{it}, Bundles: r.Bundles, namesake: numbers[it]}}
		alone.Use(own.Redactor, r.here, 1)
		err = errors.Join(work(alone), it.Err)
		if own.Save != nil {
			err = errors.Join(err, own.Save())
		}
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.Total.Add(&alone.Total)
		r.mergedApart += alone.Total.Merged()
		return err
	})
}

// Merged estimates how many values have got the alias of another. Those of items that were kept apart can't meet.
func (r *Rewriter) Merged() int64 {
	if r.Separate != nil {
		return r.mergedApart
	}
	return r.Total.Merged()
}

func (it *Item) baseName() string {
	if absolute, err := filepath.Abs(it.Path); err == nil {
		return filepath.Base(absolute)
	}
	return filepath.Base(it.Path)
}

// numberNamesakes numbers, from 2, each item that has the base name of an earlier one. Under different keys no other
// names can meet, so no item has to wait for another's alias.
func (b *Batch) numberNamesakes() map[*Item]int {
	taken, seen, numbers := map[string]bool{}, map[string]bool{}, map[*Item]int{}
	for _, it := range b.Items {
		taken[it.baseName()] = true
	}
	for _, it := range b.Items {
		name := it.baseName()
		if seen[name] {
			for numbers[it] = 2; taken[numbered(name, numbers[it])]; {
				numbers[it]++
			}
			taken[numbered(name, numbers[it])] = true
		}
		seen[name] = true
	}
	return numbers
}

// numbered gives "app~2.log", or for 0 the name itself.
func numbered(name string, number int) string {
	if number == 0 {
		return name
	}
	extension := filepath.Ext(name)
	return fmt.Sprintf("%s~%d%s", strings.TrimSuffix(name, extension), number, extension)
}

// identity tells the item from every other, wherever it lies. Its name alone won't do: every customer's bundle may be
// called support.tgz.
func (it *Item) identity(ctx context.Context) (string, error) {
	all := sha256.New()
	fmt.Fprintf(all, "%q\n", it.baseName())
	top := it.realPath()
	err := filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var sum []byte
			sum, err = digestOf(ctx, path)
			fmt.Fprintf(all, "%q %x\n", filepath.ToSlash(strings.TrimPrefix(path, top)), sum)
		}
		if errors.Is(err, fs.ErrPermission) {
			// The rewrite lists such a file.
			return nil
		}
		return err
	})
	return fmt.Sprintf("input %x", all.Sum(nil)), err
}

// digestedBytes is how much of a file goes into its digest, beside its size. A sparse file may claim terabytes.
const digestedBytes = 64 << 20

func digestOf(ctx context.Context, path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	sum := sha256.New()
	fmt.Fprintln(sum, info.Size())
	_, err = io.Copy(sum, io.LimitReader(file, digestedBytes))
	return sum.Sum(nil), errors.Join(err, ctx.Err())
}

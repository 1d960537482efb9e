package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"

	"github.com/klauspost/compress/gzip"
)

// skipped matches the paths of what isn't the vocabulary of software.
var skipped = regexp.MustCompile(`(?i)` +
	// Credits and histories name people.
	`(^|/)(change(s|log)|news|history|authors?|contributors|credits|thanks|maintainers?|copy(ing|right)|licen[cs]e|` +
	`notice|todo|whatsnew|release[-_]?notes?|relnotes|perl\w*delta|perlhist|acknowledg)[^/]*(/|$)|` +
	// Tests and samples have invented names and random values.
	`(^|/)(tests?|testdata|_*fixtures?_*|__tests__|examples?|samples?)([-.][^/]*)?(/|$)|_test\.go$|` +
	// In other languages, the words are a private name as often as not. So are places.
	`(^|/)(locales?|i18n|l10n|translations?|lang|po|spell|tutor|keymap|cldr|unicore|zoneinfo|tzdata|unicode)/|` +
	`/man/[a-z]{2}([_.][^/]*)?/|/manual/(da|de|es|fr|ja|ko|pt-br|ru|tr|zh-cn)/|/resources/(cldr|ext)/|` +
	// These hold no prose or code, repeat other files, or list the domains of private firms.
	`\.(png|jpe?g|gif|ico|svg|pdf|woff2?|ttf|eot|mo|pyc|a|rlib|rmeta|map|pem|crt|der|inv|min\.js)(\.gz)?$|` +
	`searchindex|public_?suffix|effective_tld|nmap-mac-prefixes|(^|/)conda-meta/`)

// eachText calls visit with the text of each file that isn't skipped. It looks into gzip and zip files.
func eachText(root fs.FS, visit func(path string, text []byte)) error {
	return fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || skipped.MatchString(name) {
			return err
		}
		data, err := fs.ReadFile(root, name)
		if err == nil {
			err = visitFile(name, data, visit)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
}

func visitFile(name string, data []byte, visit func(path string, text []byte)) error {
	switch extension := path.Ext(name); {
	case extension == ".gz":
		unpacked, err := gzip.NewReader(bytes.NewReader(data))
		if err != nil {
			return err
		}
		if data, err = io.ReadAll(unpacked); err != nil {
			return err
		}
		return visitFile(name[:len(name)-len(extension)], data, visit)
	case extension == ".zip" || extension == ".jar":
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return err
		}
		return eachText(archive, visit)
	case bytes.IndexByte(data[:min(len(data), 1024)], 0) >= 0:
		visit(name, embeddedStrings(data))
	default:
		visit(name, data)
	}
	return nil
}

// embeddedStrings returns the messages and symbols of a compiled program, one a line: printable text between two zero
// bytes. Machine code is rarely that for eight bytes, and a very long stretch is Go's strings, joined without a gap.
func embeddedStrings(data []byte) []byte {
	var text []byte
	for piece := range bytes.SplitSeq(data, []byte{0}) {
		if len(piece) >= 8 && len(piece) <= 400 && !bytes.ContainsFunc(piece, unprintable) {
			text = append(append(text, piece...), '\n')
		}
	}
	return text
}

func unprintable(r rune) bool { return r > '~' || r < ' ' && r != '\n' && r != '\t' }

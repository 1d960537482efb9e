package main

import (
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// SCOWL sorts words by the size of the smallest dictionary that has them.
const (
	everydaySize = 20
	// Above this, a word is so unusual that in a log it is more likely to be a name.
	largestSize = 50
)

var (
	scowlList = regexp.MustCompile(`^(?:english|american|british|british_z)-(?:words|upper|proper-names)\.(\d+)$`)
	plainWord = regexp.MustCompile(`^[A-Za-z][a-z]*$`)
)

// readSCOWL adds the words and the proper names of English.
func readSCOWL(root fs.FS, all *tally) error {
	files, err := fs.Glob(root, "usr/share/dict/scowl/*")
	if err != nil {
		return err
	}
	for _, file := range files {
		groups := scowlList.FindStringSubmatch(path.Base(file))
		if groups == nil {
			continue
		}
		size, _ := strconv.Atoi(groups[1])
		if size > largestSize {
			continue
		}
		text, err := fs.ReadFile(root, file)
		if err != nil {
			return err
		}
		for word := range strings.FieldsSeq(string(text)) {
			if plainWord.MatchString(word) {
				all.addDictionaryWord(word, size)
			}
		}
	}
	return nil
}

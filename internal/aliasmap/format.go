package aliasmap

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/rules"
)

const (
	formatName    = "logalias-map"
	formatVersion = 1
	// headSize is how far into a file the format's name is looked for.
	headSize = 64 << 10
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type document struct {
	header
	Key   string   `json:"key"`
	Pairs []record `json:"pairs"`
}

type record struct {
	Alias    string `json:"alias"`
	Original string `json:"original,omitempty"`
	// Bytes stands in for an original that isn't UTF-8, which a JSON string can't hold.
	Bytes []byte `json:"original_base64,omitempty"`
	Kind  string `json:"kind"`
}

// Load reads the map at path. Its errors quote nothing from the file.
func Load(path string) (*Map, error) {
	content, err := readIfMap(path)
	if err != nil {
		return nil, err
	}
	m, err := parse(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// readIfMap stops early in a file that doesn't open like a map, such as a huge log that was named by mistake.
func readIfMap(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	if err != nil || !bytes.Contains(codec.Decode(head), []byte(formatName)) {
		return string(head), err
	}
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	var content strings.Builder
	content.Grow(int(info.Size()))
	content.Write(head)
	_, err = io.Copy(&content, file)
	return content.String(), err
}

func parse(content string) (*Map, error) {
	if m, ok := parseLines(content); ok {
		return m, nil
	}
	return parseJSON([]byte(content))
}

// parseJSON reads a map in any layout, and says what is wrong with a damaged one.
func parseJSON(content []byte) (*Map, error) {
	// An editor, or PowerShell's >, may have added a byte order mark or saved the file as UTF-16.
	content = codec.Decode(content)
	var doc document
	// A field of the wrong type doesn't stop decoding, so the header is known even if a newer version has one.
	err := json.Unmarshal(content, &doc)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if !bytes.Contains(content, []byte(formatName)) {
			return nil, errors.New("not a logalias map, or a damaged one")
		}
		line := 1 + bytes.Count(content[:max(0, syntax.Offset-1)], []byte("\n"))
		return nil, fmt.Errorf("the map is damaged: invalid JSON in line %d", line)
	}
	switch {
	case doc.Format != formatName:
		return nil, errors.New("not a logalias map")
	case doc.Version != formatVersion:
		return nil, fmt.Errorf("map version %d is not supported; this logalias reads version %d",
			doc.Version, formatVersion)
	case !utf8.Valid(content):
		// Decoding has put U+FFFD for such bytes, and the next save would make that final.
		return nil, errors.New("the map is damaged: it isn't UTF-8")
	case err != nil:
		return nil, errors.New("the map is damaged: a field has the wrong type")
	case doc.Key == "" || doc.Pairs == nil:
		return nil, errors.New(`the map is damaged: "key" or "pairs" is missing`)
	}
	pairs := make([]pair, len(doc.Pairs))
	for i, r := range doc.Pairs {
		if pairs[i], err = r.pair(); err != nil {
			return nil, fmt.Errorf("the map is damaged: pair %d %w", i+1, err)
		}
	}
	return newMap(doc.Key, pairs), nil
}

var mappableKinds = slices.DeleteFunc(slices.Clone(rules.Kinds()), func(k rules.Kind) bool { return k == rules.Secret })

func (r record) pair() (pair, error) {
	kind := rules.Kind(r.Kind)
	switch {
	case !slices.Contains(mappableKinds, kind):
		return pair{}, errors.New("has no valid kind")
	case !isMappable([]byte(r.Alias)):
		return pair{}, errors.New("has no valid alias")
	case (r.Original == "") == (len(r.Bytes) == 0):
		return pair{}, errors.New("needs one original")
	}
	return pair{alias: r.Alias, original: r.Original + string(r.Bytes), kind: kind}, nil
}

// isMappable reports whether an alias can be stored, and told from ordinary text later.
func isMappable(alias []byte) bool {
	return len(alias) >= prefixLength && utf8.Valid(alias) && bytes.IndexByte(alias, '\n') < 0
}

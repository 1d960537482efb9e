package aliasmap

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// A map is saved with one pair a line, sorted, so that grep and diff work on it. Most lines need no escapes. Those are
// written and read here without package json, which takes seconds for a million.
const (
	beforeAlias    = `{"alias":"`
	beforeOriginal = `","original":"`
	beforeKind     = `","kind":"`
	afterKind      = `"}`
	closing        = "]}"
	writeSize      = 256 << 10
)

func opening(keyID string) string {
	key, _ := json.Marshal(keyID) // a string can't fail
	return fmt.Sprintf(`{"format":%q,"version":%d,"key":%s,"pairs":[`, formatName, formatVersion, key)
}

func (m *Map) encode(w io.Writer) error {
	out := bufio.NewWriterSize(w, writeSize)
	out.WriteString(opening(m.keyID))
	separator := "\n"
	for _, p := range m.pairs {
		out.Write(p.appendJSON(append(out.AvailableBuffer(), separator...)))
		separator = ",\n"
	}
	out.WriteString("\n" + closing + "\n")
	return out.Flush()
}

func (p pair) appendJSON(to []byte) []byte {
	if plainLength(p.alias) == len(p.alias) && plainLength(p.original) == len(p.original) {
		for _, part := range [...]string{
			beforeAlias, p.alias, beforeOriginal, p.original, beforeKind, string(p.kind), afterKind,
		} {
			to = append(to, part...)
		}
		return to
	}
	r := record{Alias: p.alias, Original: p.original, Kind: string(p.kind)}
	if !utf8.ValidString(p.original) {
		r.Original, r.Bytes = "", []byte(p.original)
	}
	line, _ := json.Marshal(r) // strings and bytes can't fail
	return append(to, line...)
}

// parseLines reads a sound map that is laid out as encode does it. The pairs share the memory of content.
func parseLines(content string) (_ *Map, ok bool) {
	first, rest := cutLine(content)
	empty, err := parseJSON([]byte(first[:min(len(first), headSize)] + closing))
	if err != nil || first != opening(empty.keyID) {
		return nil, false
	}
	const shortestLine = len(beforeAlias + beforeOriginal + beforeKind + afterKind)
	pairs := make([]pair, 0, min(strings.Count(rest, "\n"), len(rest)/shortestLine))
	for more := true; more; {
		var line string
		line, rest = cutLine(rest)
		line, more = strings.CutSuffix(line, ",")
		r, ok := plainRecord(line)
		if !ok {
			r, ok = escapedRecord(line)
		}
		p, err := r.pair()
		if !ok || err != nil {
			return nil, false
		}
		pairs = append(pairs, p)
	}
	if strings.TrimRight(rest, "\r\n") != closing {
		return nil, false
	}
	return newMap(empty.keyID, pairs), true
}

func cutLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	return strings.TrimSuffix(line, "\r"), rest
}

func plainRecord(line string) (_ record, ok bool) {
	var fields [3]string
	for i, before := range [...]string{beforeAlias, beforeOriginal, beforeKind} {
		if line, ok = strings.CutPrefix(line, before); !ok {
			return record{}, false
		}
		end := plainLength(line)
		fields[i], line = line[:end], line[end:]
	}
	return record{Alias: fields[0], Original: fields[1], Kind: fields[2]}, line == afterKind
}

func escapedRecord(line string) (r record, ok bool) {
	ok = utf8.ValidString(line) && json.Unmarshal([]byte(line), &r) == nil
	return r, ok
}

// isPlain marks the ASCII characters that package json writes as they are.
var isPlain = func() (plain [256]bool) {
	for char := ' '; char <= '~'; char++ {
		plain[char] = !strings.ContainsRune(`"\<>&`, char)
	}
	return plain
}()

// plainLength counts the plain bytes that text starts with.
func plainLength(text string) int {
	for i := range len(text) {
		if !isPlain[text[i]] {
			return i
		}
	}
	return len(text)
}

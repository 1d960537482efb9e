package match

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

var folderWordByte = chars.NameByte.With("()&'+?")

// pathEnd extends the path t[start:end] over blanks, where more of it plainly follows.
func (m *attempt) pathEnd(start, end int) int {
	if start == end || start == 0 {
		return end
	}
	separator := m.t[start-1]
	// Folder names with blanks are rare and short outside Windows.
	mostWords := 2
	if separator == '\\' {
		mostWords = 5
	}
	end = m.garbledEnd(start, end)
	for end-start < maxPath {
		probe, capitals := end, true
		for words := 0; ; words++ {
			b, _ := m.peek(probe, forward)
			if words > 0 && b == separator && (capitals || words == 1 || separator == '\\') {
				break
			}
			if words > 0 && capitals && (b == '"' || words == 1 && chars.LineEnd[b] && isOneSegment(m.t[start:end])) {
				return probe
			}
			if b != ' ' || words == mostWords || chars.Slash[m.t[probe-1]] {
				return end
			}
			next := m.take(folderWordByte, probe+1, forward, vocab.MaxName)
			if next == probe+1 || string(m.t[probe+1:next]) == "HTTP" || words == 0 && hasExtension(m.words, m.t[start:probe]) ||
				m.t[probe+1] == '.' || m.t[probe+1] == '\'' || m.t[probe+1] == '-' && next > probe+2 {
				return end
			}
			first := probe + 1
			if m.t[first] == '(' && first+1 < next {
				first++
			}
			capitals, probe = capitals && !chars.Lower[m.t[first]], next
		}
		end = m.take(pathByte, probe, forward, maxPath)
	}
	return end
}

var garbledByte = chars.NameByte.With("?")

// garbledEnd extends the first segment of a path over the question marks that a Windows pipe makes of other letters, as
// in J??rgen.
func (m *attempt) garbledEnd(start, end int) int {
	if b, _ := m.peek(end, forward); b != '?' || !isOneSegment(m.t[start:end]) {
		return end
	}
	next := m.take(garbledByte, end, forward, vocab.MaxName)
	if b, _ := m.peek(next, forward); b == '=' || m.t[start-1] != '\\' && (next == end+1 || m.t[end+1] != '?') {
		return end // a URL's query
	}
	return m.take(pathByte, next, forward, maxPath)
}

// hasExtension reports whether a path ends like a file's. A user's name may have a dot too, so one segment alone needs a
// known extension that is longer than initials. With a capital it is rather a folder, such as Shop.Service.
func hasExtension(words *vocab.Vocabulary, path []byte) bool {
	dot := chars.Alnum.SkipBack(path, len(path)) - 1
	if dot <= 0 || path[dot] != '.' || !chars.Alnum[path[dot-1]] {
		return false
	}
	extension := path[dot+1:]
	return len(extension) <= len("yaml") && !isOneSegment(path) ||
		len(extension) >= len("aspx") && words.Extensions.HasLower(extension)
}

func isOneSegment(path []byte) bool { return !chars.Slash.Any(path) }

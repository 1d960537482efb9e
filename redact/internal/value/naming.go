package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// naming says how the words of one name are treated.
type naming struct {
	rule  *match.Rule
	kind  span.Kind
	grade span.Grade
	// least is the least rarity of a word that is replaced.
	least vocab.Rarity
	// isPart says that the text is only a part of a name, so that it isn't learned as a whole.
	isPart bool
	// isLocal keeps the words from being learned.
	isLocal bool
	// isLenient leaves short words, and common ones that are run together.
	isLenient bool
	// isUnique says that nobody else has the name, so that it leads to its owner even if all its words are generic.
	isUnique bool
}

// leastRarity says, for each grade of position, how rare a word must be to be replaced there.
var leastRarity = [...]vocab.Rarity{
	span.Ungraded: vocab.Obscure, span.Weak: vocab.Obscure, span.Likely: vocab.Ordinary,
	span.Certain: vocab.Technical, span.Stored: vocab.Technical, span.Forced: vocab.Technical,
}

func namingOf(r *match.Rule, kind span.Kind) naming {
	return naming{rule: r, kind: kind, grade: r.Grade, least: leastRarity[r.Grade], isLocal: r.Local}
}

// atMost returns the naming for a part of a value that is less sure than the rest.
func (n naming) atMost(grade span.Grade) naming {
	n.grade, n.least = min(n.grade, grade), max(n.least, leastRarity[grade])
	return n
}

// forPrograms returns the naming for text that is more often a program's than a person's.
func (n naming) forPrograms() naming {
	n = n.atMost(span.Weak)
	n.least, n.isLenient, n.isPart = vocab.Rare, true, true
	return n
}

// unique returns the naming for a bucket, a repository or the like.
func (n naming) unique() naming {
	n.isUnique = true
	return n
}

// within returns the naming for a value. Of a sentence or a document, only the uncommon words are replaced.
func (n naming) within(value []byte) naming {
	blank := bytes.LastIndexByte(value, ' ')
	isSentence := blank >= 0 && (chars.Lower[value[min(blank+1, len(value)-1)]] || bytes.Count(value, []byte(" ")) > 3)
	if isSentence && !isLoginWithBlank(value) || bytes.HasPrefix(value, []byte(`{"`)) {
		n = n.atMost(span.Weak)
		n.isPart = true
	}
	return n
}

// isLoginWithBlank reports whether a value is like "mira okafor@host", as a Windows user's may be.
func isLoginWithBlank(value []byte) bool {
	_, rest, _ := bytes.Cut(value, []byte(" "))
	return bytes.IndexByte(rest, ' ') < 0 && bytes.IndexByte(rest, '@') > 0
}

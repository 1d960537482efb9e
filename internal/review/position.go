package review

import (
	"bytes"
	"strings"
)

// position is what the text around a token says of it. These are looser guesses than the rules make, and apart from
// them, so that they still work where a rule is off or has missed.
type position uint8

const (
	inProse position = iota
	inCode
	inPublicPath
	inPath
	inValue
	inHostName
	besideAlias
	afterNameLabel
	afterPersonLabel
	afterSecretLabel
	atSign
	inHome
)

const dullPositions = 1<<inProse | 1<<inCode | 1<<inPublicPath

// tellingWeight is the least weight of something that is more likely private than not.
const tellingWeight = 3

// positions gives the factor on the weight of a word, and of a random string.
var positions = [...]struct {
	why          string
	word, random float64
}{
	inProse:          {"", 1, 1},
	inCode:           {"in code", 0.3, 0.5},
	inPublicPath:     {"in a system path", 0.2, 0.3},
	inPath:           {"in a path", 1.3, 0.8},
	inValue:          {"as a value", 1.5, 1.3},
	inHostName:       {"in a host name", 3, 1},
	besideAlias:      {"beside an alias", 2.5, 1},
	afterNameLabel:   {"as a name", 3, 1.5},
	afterPersonLabel: {"as a person", 6, 2},
	afterSecretLabel: {"as a secret", 2, 4},
	atSign:           {"beside an @", 5, 1},
	inHome:           {"in a home path", 20, 10},
}

// labels holds the last words of field names and phrases that announce a value.
var labels = func() map[string]position {
	table := map[string]position{}
	for at, words := range map[position]string{
		afterPersonLabel: `user username login logname owner author committer creator maintainer assignee requester
			contact email mail account principal member customer employee firstname lastname surname fullname by
			hi hello dear thanks regards cc`,
		afterNameLabel: `name names namespace project org organization organisation company tenant team group bucket
			host hostname node server machine domain realm cluster database db dbname workspace repo repository branch
			ssid site client profile`,
		afterSecretLabel: `password passwd pwd pass passphrase secret token key apikey credential credentials auth
			authorization bearer cookie session signature sig license licence serial`,
	} {
		for label := range strings.FieldsSeq(words) {
			table[label] = at
		}
	}
	return table
}()

// surroundings is a token with its neighbours.
type surroundings struct {
	previous, token *token
	// gap is the text between the two, and rest is the line after the token.
	gap, rest []byte
	// publicPath says that the token is part of a path that began as a system's, a tool's or a public project's.
	publicPath bool
}

func (s surroundings) inPath() bool { return isSlashes(s.gap) || len(s.rest) > 0 && s.rest[0] == '/' }

func (s surroundings) position() position {
	before := byte(' ')
	if len(s.gap) > 0 {
		before = s.gap[len(s.gap)-1]
	}
	switch {
	case s.previous.isHome && isSlashes(s.gap), before == '~' && s.inPath():
		return inHome
	case s.publicPath:
		return inPublicPath
	case isKeyOrCall(s.rest):
		return inCode
	case s.isAtSign(before):
		return atSign
	case s.previous.announces != inProse && isAssignment(s.gap):
		return s.previous.announces
	case bytes.HasSuffix(s.gap, []byte("://")):
		return inHostName
	case s.token.hasAlias, s.previous.hasAlias && isSlashes(s.gap):
		return besideAlias
	case s.inPath():
		return inPath
	case bytes.ContainsAny(s.gap, `="'`):
		return inValue
	}
	return inProse
}

// isAtSign tells a mention or a mailbox from a version, a digest, a systemd unit or a JSON field such as "@level".
func (s surroundings) isAtSign(before byte) bool {
	if before == '@' {
		return len(s.gap) > 1 || s.previous.text == ""
	}
	rest, found := bytes.CutPrefix(s.rest, []byte("@"))
	if !found || len(rest) < 2 || !isLetter(rest[0]) || isDigit(rest[1]) || bytes.HasPrefix(rest, []byte("sha")) {
		return false
	}
	_, end := (&tokenizer{line: rest[:min(len(rest), maxSpanSize)]}).next()
	return !bytes.HasSuffix(rest[:end], []byte(".service"))
}

func isSlashes(gap []byte) bool { return len(gap) > 0 && len(bytes.Trim(gap, `/\`)) == 0 }

func isAssignment(gap []byte) bool { return len(bytes.Trim(gap, " \t=:>\"'`\\[(")) == 0 }

func isKeyOrCall(rest []byte) bool {
	for _, mark := range []string{"=", " = ", `":`, `\":`, "(", "{", "::"} {
		if len(rest) >= len(mark) && string(rest[:len(mark)]) == mark {
			return true
		}
	}
	return false
}

// weightAt returns the weight of a candidate whose token stands at a position, and the position that decided it.
func (c *candidate) weightAt(at position) (float64, position) {
	switch {
	case c.sort == random:
		return c.weight * positions[at].random, at
	case c.sort == address:
		return c.weight, inProse
	case c.sort == host && (at == inHostName || at == atSign):
		return hostWeight, inProse
	case c.sort == host:
		return c.weight, inProse
	case at == inHome:
		return max(c.weight, 0.6) * positions[at].word, at
	case c.inHostName && positions[at].word < positions[inHostName].word:
		at = inHostName
	}
	return c.weight * positions[at].word, at
}

package review

import (
	"bytes"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

// position is what the text around a word says of it. These are looser guesses than the rules make, and apart from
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
	atSign:           {"beside an @", 5, 3},
	inHome:           {"in a home path", 20, 10},
}

// labels holds the last words of field names and phrases that announce a value.
var labels = func() map[string]position {
	table := map[string]position{}
	for at, words := range map[position]string{
		afterPersonLabel: `user username login logname owner author committer creator maintainer assignee requester
			contact email mail account principal member customer employee firstname lastname surname fullname by
			hi hello dear thanks regards cc phone mobile tel mr mrs ms dr`,
		afterNameLabel: `name names namespace project org organization organisation company tenant team group bucket
			host hostname node server machine domain realm cluster database db dbname workspace repo repository branch
			ssid site client profile id`,
		afterSecretLabel: `password passwd pwd pass passphrase secret token key apikey credential credentials auth
			authorization bearer cookie session signature sig license licence serial`,
	} {
		for label := range strings.FieldsSeq(words) {
			table[label] = at
		}
	}
	return table
}()

// positionBetween is what the neighbours of an atom say: gap is the text after the previous one, and rest follows it.
func positionBetween(previous *atom, gap, rest []byte) position {
	switch {
	case isKeyOrCall(rest):
		return inCode
	case previous.announces != inProse && assignmentByte.All(gap):
		return previous.announces
	case bytes.ContainsAny(gap, `="'`):
		return inValue
	}
	return inProse
}

// pathState is what the earlier segments of an atom say of the next.
type pathState struct {
	started, afterHome, afterAlias bool
	// isPublic says that the path began as a system's, a tool's or a public project's.
	isPublic  bool
	pathStart int
}

// next returns the position of the segment text[start:end] inside its atom. The one before it ended at last.
func (p *pathState) next(l lexicon, announced position, text []byte, last, start, end int) position {
	before, gap, segment, rest := *p, text[last:start], text[start:end], text[end:]
	afterSlash := len(gap) > 0 && slashByte.All(gap)
	if len(bytes.Trim(gap, `/\@!+~`)) > 0 {
		before.isPublic, before.pathStart = false, chars.IndexIn(text, last, start, '/')
	}
	*p = pathState{
		started: true, pathStart: before.pathStart, afterHome: chars.EqualsAny(segment, "home", "users"),
		afterAlias: bytes.Contains(segment, []byte{aliasMark, aliasMark, aliasMark}) || holdsAlias(segment),
		isPublic: before.isPublic || len(rest) > 0 && end-before.pathStart < vocab.MaxName &&
			(l.IsPublicPath(text[before.pathStart:end+1]) || l.PublicOwners.Has(segment) && !l.Generic.Has(segment)),
	}
	isInPath := afterSlash || len(rest) > 0 && slashByte[rest[0]]
	switch {
	case before.afterHome && afterSlash, isInPath && bytes.HasSuffix(gap, []byte("~")):
		return inHome
	case before.isPublic, len(rest) > 1 && rest[0] == '@' && l.AlgorithmDomains.Starts(rest[1:]):
		return inPublicPath
	case bytes.HasPrefix(rest, []byte("::")):
		return inCode
	case string(gap) == "@" && !before.started, isMailbox(rest):
		return atSign
	case announced != inProse && string(gap) == ":":
		return announced
	case bytes.HasSuffix(gap, []byte("://")):
		return inHostName
	case p.afterAlias, before.afterAlias && afterSlash:
		return besideAlias
	case isInPath:
		return inPath
	}
	return inProse
}

var (
	slashByte      = chars.NewSet(`/\`)
	assignmentByte = chars.NewSet(" \t=:>\"'`[(")
)

// isMailbox tells what follows a mailbox from a version, a digest or a systemd unit.
func isMailbox(rest []byte) bool {
	rest, found := bytes.CutPrefix(rest, []byte("@"))
	if !found || len(rest) < 2 || !chars.Letter[rest[0]] && rest[0] != aliasMark || chars.Digit[rest[1]] {
		return false
	}
	return !bytes.HasPrefix(rest, []byte("sha")) &&
		!bytes.HasSuffix(rest[:segmentByte.Skip(rest, 0)], []byte(".service"))
}

func isKeyOrCall(rest []byte) bool {
	for _, mark := range []string{"=", " = ", `":`, "(", "{"} {
		if len(rest) >= len(mark) && string(rest[:len(mark)]) == mark {
			return true
		}
	}
	return false
}

// weightAt returns the weight of a candidate whose atom stands at a position, and the position that decided it.
func (c *candidate) weightAt(around position) (float64, position) {
	at := c.position
	if at == inProse || around == inCode && at != inHome && at != inPublicPath {
		at = around
	}
	switch {
	case c.sort == random:
		return c.weight * positions[at].random, at
	case c.sort == host && (at == inHostName || at == atSign):
		return hostWeight, inProse
	case c.sort != word:
		return c.weight, inProse
	case c.needsPosition && (dullPositions|1<<inValue)&(1<<at) != 0:
		return 0, at
	case at == inHome:
		return max(c.weight, 0.6) * positions[at].word, at
	}
	return c.weight * positions[at].word, at
}

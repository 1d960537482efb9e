package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/record"
)

// path is a place in a record, such as [kind=Secret].data.*.
type path struct {
	rule *Rule
	// steps starts with the outermost.
	steps []step
	// isDeep says that the last step stands for any number of keys.
	isDeep bool
}

// step is a key, and the conditions on the object that holds it.
type step struct {
	// key is empty for any key.
	key string
	// with has the marks that the object must have, and without those that it must lack.
	with, without uint64
}

// condition gives its mark to an object that has a field with a key, and with a value unless that is empty.
type condition struct{ key, value string }

type pathIndex struct {
	// byKey has the paths by their last key that is no * or **.
	byKey map[string][]*path
	// conditions is by the number of the mark.
	conditions []condition
}

// AppendKey appends the form in which keys are compared: in lower case, without what parts their words.
func AppendKey(dst, key []byte) []byte {
	for _, b := range key {
		if !keySeparator[b] {
			dst = append(dst, chars.ToLower(b))
		}
	}
	return dst
}

func (x *pathIndex) add(r *Rule, text string) error {
	p, next := &path{rule: r}, step{}
	for rest := text; rest != ""; rest = strings.TrimPrefix(rest, ".") {
		if p.isDeep {
			return errors.New("** must come last")
		}
		if inside, isCondition := strings.CutPrefix(rest, "["); isCondition {
			inside, after, isClosed := strings.Cut(inside, "]")
			if !isClosed {
				return errors.New("a [ is not closed")
			}
			if err := x.require(&next, inside); err != nil {
				return err
			}
			rest = after
			continue
		}
		key := rest[:strings.IndexAny(rest+".", ".[")]
		switch rest, p.isDeep = rest[len(key):], key == "**"; {
		case key == "*" || p.isDeep:
		case key == "" || !keyByte.All([]byte(key)):
			return fmt.Errorf("%q is no key, * or **", key)
		default:
			next.key = string(AppendKey(nil, []byte(key)))
		}
		p.steps, next = append(p.steps, next), step{}
	}
	last := len(p.steps) - 1
	if next != (step{}) || last < 0 || p.steps[last].key == "" && (last == 0 || p.steps[last-1].key == "") {
		return errors.New("it must end with a key, or with a key and then * or **")
	}
	if p.steps[last].key == "" {
		last--
	}
	if x.byKey == nil {
		x.byKey = map[string][]*path{}
	}
	x.byKey[p.steps[last].key] = append(x.byKey[p.steps[last].key], p)
	return nil
}

var keyByte = chars.NameByte.With("/@$")

// require adds a condition such as kind=Secret, lease_duration or !kind to a step.
func (x *pathIndex) require(s *step, text string) error {
	text, isNegated := strings.CutPrefix(text, "!")
	key, value, _ := strings.Cut(text, "=")
	if key == "" || !keyByte.All([]byte(key)) {
		return fmt.Errorf("[%s] must be [key], [key=value] or [!key]", text)
	}
	key = string(AppendKey(nil, []byte(key)))
	// Each key has a mark of its own too, by which a second field of that name is known.
	x.mark(condition{key, ""})
	mark := x.mark(condition{key, value})
	if len(x.conditions) > 64 {
		return errors.New("the rules' paths have more than 64 different conditions")
	}
	if isNegated {
		s.without |= mark
	} else {
		s.with |= mark
	}
	return nil
}

func (x *pathIndex) mark(c condition) uint64 {
	at := slices.Index(x.conditions, c)
	if at < 0 {
		at, x.conditions = len(x.conditions), append(x.conditions, c)
	}
	return 1 << (at % 64)
}

// keyIs reports whether a key of a record is the one that AppendKey has turned into plain.
func keyIs(key []byte, plain string) bool {
	at := 0
	for _, b := range key {
		if keySeparator[b] {
			continue
		}
		if at == len(plain) || plain[at] != chars.ToLower(b) {
			return false
		}
		at++
	}
	return at == len(plain)
}

// demand is a condition of a path that the fields so far haven't settled.
type demand struct {
	object        uint32
	with, without uint64
}

// holds reports whether the steps of p, up to and with the one at last, lead through levels to a key that matches that
// step. It appends what the objects on the way have yet to show.
func (p *path) holds(last int, levels []record.Level, demands []demand) ([]demand, bool) {
	for at := len(levels) - 1; ; last-- {
		if at < 0 {
			return demands, false
		}
		s, holder := p.steps[last], &levels[at]
		if holder.Marks&s.without != 0 {
			return demands, false
		}
		if missing := s.with &^ holder.Marks; missing|s.without != 0 {
			demands = append(demands, demand{holder.Object, missing, s.without})
		}
		if last == 0 {
			return demands, true
		}
		// The items of a list have no key of their own.
		for at >= 0 && len(levels[at].Key) == 0 {
			at--
		}
		if want := p.steps[last-1].key; at < 0 || want != "" && !keyIs(levels[at].Key, want) {
			return demands, false
		}
		at--
	}
}

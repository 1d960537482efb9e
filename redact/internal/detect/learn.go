package detect

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/names"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
)

// Locator says where in the input a place in a chunk's text is.
type Locator interface {
	// Locate is called with places in order.
	Locate(at int) (file string, line int64)
	// Seed tells the input from every other.
	Seed() uint64
}

// learner turns the lessons of spans into evidence.
type learner struct {
	harvest names.Harvest
	// taught holds hashes of the lessons that a store has had lately, which a log repeats on every line.
	taught  []uint64
	decoder decoder
}

const taughtSize = 1 << 14

func (l *learner) learn(d *Detector, store *names.Store, where Locator) Notes {
	purpose, at := store.Identity(), 0
	l.harvest.Where = nil
	if where != nil {
		purpose ^= where.Seed()
		l.harvest.Where = func() (string, int64) { return where.Locate(d.flat.RawOf(at)) }
	}
	spans := d.reader.read(&d.workbench)
	for _, s := range spans {
		if at = int(s.Start); at >= d.own.Start {
			l.add(d, s, purpose)
		}
	}
	for _, variable := range d.reader.visitor.Sensitive {
		l.addSensitive(d, variable)
	}
	return withoutLessons(spans)
}

// addSensitive adds the lesson of a value that stood long before the text that shows it to be secret.
func (l *learner) addSensitive(d *Detector, variable match.Variable) {
	t := []byte("\n" + variable.Value + "\n")
	value.Read(&d.found, t, match.Candidate{Rule: variable.Rule, Start: 1, End: len(t) - 1, As: match.AsKind})
	for _, s := range d.take(nil) {
		if s.Form == span.Secret {
			s.Lesson = cmp.Or(s.Lesson, span.WeakSecret)
			l.harvest.Add(t, s)
		}
	}
}

// add adds the lesson of a span of d's text, or those of the text that it encodes.
func (l *learner) add(d *Detector, s span.Span, purpose uint64) {
	if s.Lesson == span.NoLesson && (!s.Form.IsEncoded() || isWrapped(d.flat.Text, s)) {
		return
	}
	if l.taught == nil {
		l.taught = make([]uint64, taughtSize)
	}
	hash := scan.Hash(purpose+s.Signature(), names.TextOf(d.flat.Text, s))
	if l.taught[hash%taughtSize] == hash {
		return
	}
	if l.taught[hash%taughtSize] = hash; !s.Form.IsEncoded() {
		l.harvest.Add(d.flat.Text, s)
	} else if inner := d.learner.decoder.load(&d.workbench, s); inner != nil {
		for _, s := range inner.reader.read(&inner.workbench) {
			l.add(inner, s, purpose)
		}
	}
}

// isWrapped reports whether an encoded span is one line of PEM or MIME, whose text starts and ends within a word.
func isWrapped(t []byte, s span.Span) bool {
	const pemWidth, mimeWidth = 64, 76
	return (s.End-s.Start == pemWidth || s.End-s.Start == mimeWidth) && chars.Space[t[s.Start-1]] && chars.LineEnd[t[s.End]]
}

// PublicWords returns the words that the chunk shows to be public, which is what the examples of such rules mark.
func (d *Detector) PublicWords() []span.Span {
	return slices.DeleteFunc(d.reader.read(&d.workbench), func(s span.Span) bool { return s.Lesson != span.PublicUse })
}

// LearnName adds a name to a store as if it had stood in a position of the given kind.
func (d *Detector) LearnName(config *Config, store *names.Store, kind span.Kind, name string) error {
	if name == "" {
		return nil
	}
	var h names.Harvest
	t := []byte("\n" + name + "\n")
	d.Load(config, Whole(nil))
	value.Named(&d.found, t, kind)
	for _, s := range d.take(nil) {
		if s.Lesson != span.NoLesson {
			s.Grade = span.Stored
			h.Add(t, s)
		}
	}
	h.Pin()
	return store.Absorb(&h)
}

// minGiven is the shortest secret that the user can give. A shorter one would stand all over any log.
const minGiven = 4

// AddSecret adds a secret that the user knows to a store: as it is, as rules would see it, and each of its lines.
func (d *Detector) AddSecret(config *Config, store *names.Store, secret []byte) error {
	if len(bytes.TrimSpace(secret)) < minGiven {
		return fmt.Errorf("a secret must have at least %d characters", minGiven)
	}
	var h names.Harvest
	d.Load(config, Whole(secret))
	isAdded := false
	for _, text := range [][]byte{secret, d.flat.Text} {
		for _, line := range bytes.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
			if line = bytes.TrimSpace(line); len(line) >= minGiven && !bytes.HasPrefix(line, []byte("-----")) {
				isAdded = h.AddGiven(bytes.TrimRight(line, "="), config.Rules.Given.Index) || isAdded
			}
		}
	}
	if !isAdded {
		return errors.New("a secret must have a line of at most 16 KiB with more than blanks and brackets")
	}
	return store.Absorb(&h)
}

package redact

import (
	"bytes"
	"iter"

	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/names"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

// Verdict says where a word is replaced. Each verdict holds those before it.
type Verdict uint8

// The verdicts.
const (
	// Stays: nowhere.
	Stays = Verdict(names.Nowhere)
	// InCertainPositions: only where a position is certain of it, since the input also uses it as a program's word.
	InCertainPositions = Verdict(names.InCertainPositions)
	// InItsPositions: where a rule has found it.
	InItsPositions = Verdict(names.InItsPositions)
	// BesidePrivateWords: also in any compound name that has another private word.
	BesidePrivateWords = Verdict(names.BesidePrivateWords)
	// InNames: also in other dashed names, and as a whole value or a segment of a path.
	InNames = Verdict(names.InNames)
	// Everywhere: also in prose, and inside longer words.
	Everywhere = Verdict(names.Everywhere)
)

var verdictTexts = [...]string{
	Stays: "stays", InCertainPositions: "replaced only in certain positions", InItsPositions: "replaced in its positions",
	BesidePrivateWords: "replaced in its positions and beside other private words",
	InNames:            "replaced in names and as a whole value", Everywhere: "replaced everywhere",
}

func (v Verdict) String() string { return verdictTexts[min(v, Everywhere)] }

// Explanation says why a word is replaced or left.
type Explanation struct {
	Verdict Verdict
	// Doubtful says that the evidence points both ways, or is slight.
	Doubtful bool
	// Rarity says in a few words what is known of the word beforehand, such as "ordinary" or "rare".
	Rarity string
	// PersonalName says that people are called so.
	PersonalName bool
	// PublicUse says that the input uses the word as a program's own: as a type, a key, a unit or a command.
	PublicUse bool
	// Secret says that the word, in just this case, is a known secret. One that is short or ordinary and in public use
	// is replaced only in its positions.
	Secret bool
	// Hidden and Kept say that the rules list the word under hide or keep.
	Hidden, Kept bool
	// Evidence has each sort that was seen, in the order of their places. Without Options.Trace it has only the one
	// under which the word is reported, and no place.
	Evidence []Evidence
	// Spared has the positions in which the word or name stays, since it is too common to be replaced there. It needs
	// Options.NoteSpared.
	Spared []Evidence
}

// Evidence is one sort of position that a word stood in, and the first place where it did.
type Evidence struct {
	// Grade is empty for a name that the user gave or that came from a file without grades.
	Grade rules.Grade
	Kind  rules.Kind
	Rule  string
	// File is the Name of an Input, and Line counts from 1.
	File string
	Line int64
}

// Explain returns the verdict on a word, or on a name of several words, by all that r has learned.
func (r *Redactor) Explain(word string) Explanation {
	config, text := r.baseConfig(), []byte(word)
	record, known := r.names.Lookup(text), vocab.Known(text)
	rarest, _ := config.Words.Rarest(text)
	x := Explanation{
		Verdict: Verdict(record.Verdict()), Doubtful: record.IsDoubtful(), Rarity: rarest.String(),
		PersonalName: known.Given || known.Family, PublicUse: record.Marks&names.InPublicUse != 0,
		Secret: record.Secret != span.NoLesson,
	}
	sightings := record.Sightings
	if len(sightings) == 0 && x.Secret {
		sightings = []names.Sighting{{Rule: record.SecretRule, Kind: span.SecretKind, Grade: span.Certain}}
	} else if len(sightings) == 0 && record.Lesson != span.NoLesson {
		sightings = []names.Sighting{{Rule: record.Rule, Kind: record.Kind, Grade: record.Grade}}
	}
	x.Evidence, x.Spared = evidenceOf(sightings, config.Rules), evidenceOf(record.Spared, config.Rules)
	if config.Listed != nil {
		listed := config.Listed.Lookup(text)
		x.Hidden, x.Kept = listed.Grade == span.Forced, listed.Marks&names.Kept != 0
	}
	switch {
	case x.Kept && !x.Hidden:
		x.Verdict, x.Doubtful = Stays, false
	case record.Secret == span.WeakSecret && x.PublicUse && !x.Hidden:
		x.Verdict, x.Doubtful = max(x.Verdict, InItsPositions), true
	case x.Hidden || x.Secret:
		x.Verdict, x.Doubtful = Everywhere, false
	}
	return x
}

func evidenceOf(sightings []names.Sighting, all *match.Rules) (evidence []Evidence) {
	for _, s := range sightings {
		e := Evidence{s.Grade.Name(), s.Kind.Name(), all.All[s.Rule].ID, s.File, s.Line}
		if s.Lesson == span.PublicUse {
			e.Grade = rules.PublicGrade
		}
		evidence = append(evidence, e)
	}
	return evidence
}

// Doubtful yields, in order and in lower case, the words that r has evidence for and whose verdict is doubtful. Some
// are replaced, and some stay.
func (r *Redactor) Doubtful() iter.Seq[string] { return r.names.Doubtful() }

// IsSecretKey reports whether the rules take a field or an environment variable of this name to hold a secret.
func (r *Redactor) IsSecretKey(name string) bool {
	for _, rule := range r.baseConfig().Rules.ForKey(nil, []byte(name)) {
		if rule.Kind == span.SecretKind && rule.Recogniser == match.NoRecogniser && rule.If == "" && rule.Action != rules.Keep {
			return true
		}
	}
	return false
}

// lineCounter turns places in a chunk, taken in order, into lines of its input.
type lineCounter struct {
	job   *job
	text  []byte
	at    int
	lines int64
}

func (l *lineCounter) Locate(at int) (file string, line int64) {
	if at > l.at {
		l.lines, l.at = l.lines+int64(bytes.Count(l.text[l.at:at], []byte("\n"))), at
	}
	return l.job.in.Name, l.lines + 1
}

func (l *lineCounter) Seed() uint64 { return l.job.seed }

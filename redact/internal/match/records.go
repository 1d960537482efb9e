package match

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// Records finds the candidates among the values that a record.Reader visits. It serves one goroutine.
type Records struct {
	matcher *Matcher
	page    *record.Page
	// end is where the chunk's own text ends. Fields after it only settle the conditions of paths.
	end int

	keys      [keyCacheSize]keyInfo
	keysOwner *Rules
	// visits counts the pages, so that a key's public use is reported once for each.
	visits uint32

	// Variables holds those of the input so far, and Sensitive those that the chunk has declared so.
	Variables, Sensitive []Variable

	waiting []waiting
	demands []demand
	marks   []mark
}

const keyCacheSize = 1 << 10

// keyInfo holds what the rules say of a key.
type keyInfo struct {
	hash uint64
	// forList and forColumn are looked up when first needed.
	forList, forColumn       []*Rule
	hasForList, hasForColumn bool
	hasBlank                 bool
	// ends holds the paths that end with the key, and parents those that end with it and * or **.
	ends, parents []*path
	// conditions holds the numbers of the conditions on the key.
	conditions []int
	reported   uint32
}

// waiting is a candidate whose path has conditions that later fields may settle.
type waiting struct {
	start, end int32
	rule       uint16
	as         Reading
	// Records.demands[first:last] are its own.
	first, last int32
}

// mark says that an object got marks from the field at a place.
type mark struct {
	object uint32
	at     int
	marks  uint64
}

// Start readies x for the chunk of a page that ends at end.
func (x *Records) Start(matcher *Matcher, page *record.Page, end int) {
	if x.keysOwner != matcher.Rules {
		clear(x.keys[:])
	}
	x.matcher, x.page, x.end, x.keysOwner, x.visits = matcher, page, end, matcher.Rules, x.visits+1
	x.waiting, x.demands, x.marks, x.Sensitive = x.waiting[:0], x.demands[:0], x.marks[:0], nil
}

// info returns what is known of a key. It is valid until the next call.
func (x *Records) info(key []byte) *keyInfo {
	hash := scan.Hash(0, key)
	info := &x.keys[hash%keyCacheSize]
	if info.hash == hash {
		return info
	}
	var buffer [64]byte
	plain, index := AppendKey(buffer[:0], key), &x.matcher.paths
	*info = keyInfo{hash: hash, hasBlank: bytes.IndexByte(key, ' ') > 0 && bytes.Count(key, []byte(" ")) < 3}
	for _, p := range index.byKey[string(plain)] {
		if p.steps[len(p.steps)-1].key == "" {
			info.parents = append(info.parents, p)
		} else {
			info.ends = append(info.ends, p)
		}
	}
	for i, c := range index.conditions {
		if c.key == string(plain) {
			info.conditions = append(info.conditions, i)
		}
	}
	return info
}

// WantsColumn is part of record.Visitor.
func (x *Records) WantsColumn(heading []byte) bool {
	return !x.page.IsSource && len(x.columnRules(heading)) > 0
}

func (x *Records) columnRules(heading []byte) []*Rule {
	info := x.info(heading)
	if !info.hasForColumn {
		info.forColumn, info.hasForColumn = x.matcher.ForColumn(nil, heading), true
	}
	return info.forColumn
}

// Visit is part of record.Visitor.
func (x *Records) Visit(v *record.Value) (isRepeated bool) {
	if v.Role == record.Scalar && x.markObject(v) {
		return true
	}
	if v.Start >= x.end {
		return false
	}
	switch v.Role {
	case record.Cell, record.Argument:
		for _, r := range x.columnRules(v.Key) {
			x.matcher.Add(r, AsKind, v.Start, v.End)
		}
		return false
	case record.Armoured:
		for _, r := range x.matcher.With(PEM) {
			if !x.page.IsSource || bytes.Contains(v.Key, []byte("PRIVATE")) {
				x.matcher.Add(r, AsMatch, v.Start, v.End)
			}
		}
		return false
	case record.Opening:
		// Such a key may be a name, unless it is written in camel case.
		if len(v.Key) > 0 && chars.Lower[v.Key[0]] && chars.Upper.Any(v.Key) {
			x.reportKey(v)
		}
		return false
	case record.Scalar:
		// Other keys are found by their atom.
		if x.reportKey(v); x.info(v.Key).hasBlank {
			for _, r := range x.columnRules(v.Key) {
				x.matcher.Add(r, AsKind, v.Start, v.End)
			}
		}
	default:
		x.addByKey(v)
	}
	x.addByPath(v)
	return false
}

// reportKey shows a key to the rules that take keys for public.
func (x *Records) reportKey(v *record.Value) {
	if info := x.info(v.Key); info.reported != x.visits && v.KeyStart > 0 && chars.Letter.All(v.Key) {
		info.reported = x.visits
		for _, r := range x.matcher.With(RecordKey) {
			x.matcher.Add(r, AsKind, v.KeyStart, v.KeyStart+len(v.Key))
		}
	}
}

// addByKey adds an item of a list or a line of a block. A scalar is found from its key, wherever that stands.
func (x *Records) addByKey(v *record.Value) {
	info := x.info(v.Key)
	if !info.hasForList {
		info.forList, info.hasForList = x.matcher.ForList(nil, v.Key), true
	}
	for _, r := range info.forList {
		isSecret := r.Kind == span.SecretKind
		switch {
		case r.Recogniser == Pair || r.Recogniser == Cookies:
		case v.Role == record.BlockLine && isSecret:
			x.addWhole(r, v)
		case v.Role == record.Item && (!isSecret || r.Grade != span.Weak):
			x.matcher.Add(r, AsKind, v.Start, v.End)
		}
	}
}

// addWhole adds a value that is secret whatever it looks like.
func (x *Records) addWhole(r *Rule, v *record.Value) {
	if !x.page.IsSource && !bytes.HasPrefix(x.page.Text[v.Start:v.End], []byte("-----")) {
		x.matcher.Add(r, AsMatch, v.Start, v.End)
	}
}

func (x *Records) markObject(v *record.Value) (isRepeated bool) {
	info := x.info(v.Key)
	if len(info.conditions) == 0 {
		return false
	}
	holder, marks := &v.Path[len(v.Path)-1], uint64(0)
	for _, i := range info.conditions {
		value := x.matcher.paths.conditions[i].value
		if value == "" && holder.Marks>>i&1 == 1 {
			return true
		}
		if value == "" || value == string(x.page.Text[v.Start:v.End]) {
			marks |= 1 << i
		}
	}
	if holder.Marks |= marks; len(x.waiting) > 0 {
		x.marks = append(x.marks, mark{holder.Object, v.Start, marks})
	}
	return false
}

func (x *Records) addByPath(v *record.Value) {
	for _, p := range x.info(v.Key).ends {
		x.try(p, len(p.steps)-1, v.Path, v)
	}
	for at, isParent := len(v.Path)-1, true; at > 0; at-- {
		level := &v.Path[at]
		if len(level.Key) == 0 {
			continue
		}
		// Most levels lead to no path, which is worth remembering.
		if !level.IsPlain {
			parents := x.info(level.Key).parents
			level.IsPlain = len(parents) == 0
			for _, p := range parents {
				if isParent || p.isDeep {
					x.try(p, len(p.steps)-2, v.Path[:at], v)
				}
			}
		}
		isParent = false
	}
}

// try adds v if the steps of a path up to last lead through levels.
func (x *Records) try(p *path, last int, levels []record.Level, v *record.Value) {
	first := len(x.demands)
	demands, holds := p.holds(last, levels, x.demands)
	if x.demands = demands[:first]; !holds {
		return
	}
	if p.rule.Recogniser == PlanVariable {
		x.noteVariable(p.rule, v)
		return
	}
	count := len(x.matcher.Candidates)
	if p.rule.Recogniser == SecretData || v.Role == record.BlockLine && p.rule.Kind == span.SecretKind {
		x.addWhole(p.rule, v)
	} else if v.Role != record.BlockLine {
		x.matcher.Add(p.rule, AsKind, v.Start, v.End)
	}
	if len(demands) > first && len(x.matcher.Candidates) > count {
		c := x.matcher.Candidates[count]
		x.waiting = append(x.waiting,
			waiting{int32(c.Start), int32(c.End), c.Rule.Index, c.As, int32(first), int32(len(demands))})
		x.demands, x.matcher.Candidates = demands, x.matcher.Candidates[:count]
	}
}

// IsWaiting reports whether the text after the chunk may change what is found in it.
func (x *Records) IsWaiting() bool { return len(x.waiting) > 0 }

// lookAhead is how far after a value a field can still settle a condition. Every chunk sees that far, so that it makes
// no difference where the value stands.
const lookAhead = record.Reach / 2

// Finish adds the candidates whose conditions have come true.
func (x *Records) Finish() {
	slices.SortStableFunc(x.marks, func(a, b mark) int { return int(int32(a.object - b.object)) })
	for _, w := range x.waiting {
		if !slices.ContainsFunc(x.demands[w.first:w.last], func(d demand) bool { return !x.isMet(d, int(w.end)) }) {
			x.matcher.Add(&x.matcher.All[w.rule], w.as, int(w.start), int(w.end))
		}
	}
}

func (x *Records) isMet(d demand, valueEnd int) bool {
	at, _ := slices.BinarySearchFunc(x.marks, d.object,
		func(m mark, object uint32) int { return int(int32(m.object - object)) })
	var marks uint64
	for ; at < len(x.marks) && x.marks[at].object == d.object && x.marks[at].at <= valueEnd+lookAhead; at++ {
		marks |= x.marks[at].marks
	}
	return marks&d.with == d.with && marks&d.without == 0
}

package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

var (
	pemByte      = chars.Alnum.With("+/=")
	pemLabelByte = chars.Alnum.With(" ")
	pemEnd       = []byte("--END")
)

const (
	// A line of a block is known by a run of base64 this long, or the longer one after other lines came between.
	minPEMRun, minStrayPEMRun = 24, 56
	// maxPEMGap is the most lines of other text within a block.
	maxPEMGap = 8
)

// confirmPEM hides the body of the PEM block whose label starts at at. It takes only what looks like a body, so that
// the lines may have a prefix, and a block without an end swallows nothing.
func (d *Detector) confirmPEM(r *rule, at int) {
	t := d.text
	start := pemLabelByte.Skip(t, at)
	if at < int(d.done[r.index]) || !bytes.HasPrefix(t[start:], []byte("---")) ||
		d.source && !bytes.Contains(t[at:start], []byte("PRIVATE")) {
		return
	}
	start = joiner.Skip(t, start)
	end := d.lineEnd(start, Reach)
	for gap, first := 0, true; gap <= maxPEMGap; first = false {
		nextStart, nextEnd, more := d.nextLine(end)
		closing := bytes.Index(t[start:end], pemEnd)
		if closing >= 0 {
			end = start + joiner.SkipBack(t[start:], closing)
		}
		isLast := closing >= 0 || more && bytes.Contains(t[nextStart:nextEnd], pemEnd)
		if d.pemLine(r, start, end, gap == 0, isLast && gap == 0 && (closing < 0 || first)) {
			gap = 0
		} else if !first && !d.atLineEnd(start) {
			gap++
		}
		if d.done[r.index] = int32(end); closing >= 0 || !more ||
			bytes.Contains(t[nextStart:nextEnd], []byte("--BEGIN")) {
			return
		}
		start, end = nextStart, nextEnd
	}
}

// pemLine hides the base64 in one line of a block, and reports whether there was any. The last line may be short.
func (d *Detector) pemLine(r *rule, start, end int, adjoins, isLast bool) (found bool) {
	t := d.text
	start, end = trim(chars.Blank, t, start, end)
	for at := start; at < end; at++ {
		stop := pemByte.Skip(t[:end], at)
		run := t[at:stop]
		if len(run) == 0 {
			continue
		}
		closesLine := !chars.Alnum.Any(t[stop:min(end, stop+8)])
		isShort := adjoins && closesLine && (isLast || at == start || run[len(run)-1] == '=') && len(run) > 1 &&
			d.rarityIf(false, run) > familiar
		if len(run) >= minStrayPEMRun || adjoins && len(run) >= minPEMRun || isShort || alias.IsWord(run) {
			found = true
			d.confirmed(r, asMatch, at, stop)
		}
		at = stop
	}
	return found
}

package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

// envelope is what a logger, a runtime or a mail program has put before a line: a time, a level, a tag, a quote mark.
type envelope struct {
	// parts counts the times, levels and tags that make up its size.
	size, parts int
	// source tells the writers of a log apart, whose lines may alternate. It is 0 if there is no envelope.
	source uint32
	// hasTime says that the line is a log's own, not one of a document that the log quotes.
	hasTime bool
}

const maxEnvelope = 200

var (
	timeByte    = chars.Digit.With("-/:.,TZ+")
	timeMark    = chars.NewSet(":/-")
	serviceByte = chars.Alnum.With("_-.")
	logTagByte  = chars.NameByte.With("/@()[]")
	labelByte   = chars.NewSet("\"[]{}").Inverse()
)

// readEnvelope returns the envelope that line starts with. One blank after each of its parts belongs to it.
func readEnvelope(words *vocab.Vocabulary, line []byte) envelope {
	var buffer [8]envelope
	return readEnvelopes(buffer[:0], words, line).whole()
}

// envelopes holds the envelope of one line as far as each number of parts, starting with none.
type envelopes []envelope

func (all envelopes) whole() envelope { return all[len(all)-1] }

// upTo returns the envelope of at most so many parts.
func (all envelopes) upTo(parts int) envelope { return all[min(parts, len(all)-1)] }

// readEnvelopes reads the envelope of a line part by part, reusing all.
func readEnvelopes(all envelopes, words *vocab.Vocabulary, line []byte) envelopes {
	var e envelope
	all = append(all[:0], e)
	line = line[:min(len(line), maxEnvelope)]
	for e.size < len(line) {
		rest := line[e.size:]
		size, isTime := timePart(words, rest, e.hasTime), true
		if size == 0 {
			size, isTime = namedPart(words, rest, e), false
		}
		if size == 0 || size < len(rest) && !chars.Blank[rest[size]] {
			break
		}
		e.size, e.hasTime = min(len(line), e.size+size+1), e.hasTime || isTime
		if e.source |= 1; !isTime {
			if size == len("stdout F") && rest[size-2] == ' ' {
				size-- // CRI's tag only says whether the line was split
			}
			// Most digits in brackets count lines or time. Those of a service's or a pod's name tell its replicas apart.
			isReplica := rest[size-1] == '|' || bytes.HasPrefix(rest, []byte("[pod/"))
			for _, b := range rest[:size] {
				if chars.Letter[b] || chars.Digit[b] && isReplica {
					e.source = e.source*31 + 2*uint32(b) // it stays odd, and so is never 0
				}
			}
		}
		e.parts++
		all = append(all, e)
	}
	return all
}

// timePart returns the size of the date or time that t starts with, or 0.
func timePart(words *vocab.Vocabulary, t []byte, afterTime bool) int {
	switch first := t[0]; {
	case chars.Digit[first]:
		if size := timeByte.Skip(t, 0); size >= len("15:04:05") && timeMark.Any(t[:size]) || afterTime && size >= 3 {
			return size
		}
	case first == '[' && len(t) > 1 && (chars.Digit[t[1]] || t[1] == ' '):
		if end := labelByte.Skip(t, 1); end < len(t) && t[end] == ']' && end >= len("[15:04:05") {
			return end + 1
		}
	case chars.Upper[first] && len(t) > len("Jan 2 15:04:05") && t[3] == ' ' && words.Months.Has(t[:3]):
		return chars.Digit.Skip(t, chars.Blank.Skip(t, 3))
	case chars.Upper[first] && len(t) > len("I0102 15:04:05") && t[5] == ' ' && t[8] == ':' && chars.Digit.All(t[1:5]):
		return bytes.IndexByte(t, ']') + 1 // klog
	}
	return 0
}

// namedPart returns the size of the level, tag, stream, service or quote mark that t starts with, or 0.
func namedPart(words *vocab.Vocabulary, t []byte, before envelope) int {
	switch first := t[0]; {
	case first == '>':
		return quoteMark.Skip(t, 0)
	case bytes.HasPrefix(t, []byte("│")):
		return len("│")
	case first == '[':
		if end := labelByte.Skip(t, 1); end+2 < len(t) && t[end] == ']' && end > 2 {
			return end + 1
		}
		return 0
	case first == '#' && len(t) > 1 && chars.Digit[t[1]]:
		step := chars.Digit.Skip(t, 1) // BuildKit's step and seconds
		return timeByte.Skip(t, min(step+1, len(t)))
	case !chars.Letter[first]:
		return 0
	}
	if before.parts == 0 {
		if size := jobAndStep(t); size > 0 {
			return size
		}
	}
	word := serviceByte.Skip(t, 0)
	switch {
	case word == len(t):
		return 0
	case t[word] == ' ' && !before.hasTime && isService(t, word):
		return chars.Blank.Skip(t, word) + 1
	case t[word] == ' ' && (before.hasTime || chars.Upper.All(t[:word])) && words.LogLevels.Has(t[:word]):
		return word
	case !before.hasTime:
		return 0
	case word == len("stdout") && bytes.HasPrefix(t, []byte("std")) && len(t) >= len("stdout F"):
		return len("stdout F")
	}
	// A syslog line has its host before the tag.
	start := 0
	if t[word] == ' ' && before.source == 1 {
		start = word + 1
	}
	if end := logTagByte.Skip(t, start); end < len(t) && t[end] == ':' && end > start &&
		(t[end-1] == ']' || words.TagPrefixes.Starts(t) || start > 0 && end+1 < len(t)) {
		return end + 1
	}
	return 0
}

// jobAndStep returns the size of the two columns that GitHub's command puts before the time in a run's log, or 0.
func jobAndStep(t []byte) int {
	const time = "2006-01-02T15:04:05.0000000Z"
	step := bytes.IndexByte(t, '\t') + 1
	if step == 0 {
		return 0
	}
	end := chars.IndexIn(t, step, len(t), '\t')
	rest := bytes.TrimPrefix(t[min(end+1, len(t)):], []byte("\ufeff"))
	if len(rest) > len(time) && rest[len(time)] == ' ' && rest[len(time)-1] == 'Z' && timeByte.All(rest[:len(time)]) {
		return end
	}
	return 0
}

var quoteMark = chars.NewSet(">")

// isService reports whether the name that ends at end is a service's, before the bar that docker compose prints. The
// first cell of a table has more bars after it.
func isService(t []byte, end int) bool {
	bar := chars.Blank.Skip(t, end)
	return bar < len(t) && t[bar] == '|' &&
		(chars.Digit[t[end-1]] && end > 2 && chars.Joiner[t[end-2]] || !bytes.Contains(t[bar+1:], []byte(" | ")))
}

// readDockerLine reads the text in a line of docker's json-file log. It goes on from the last line of the same stream.
func (r *Reader) readDockerLine(start, lineEnd int) {
	end, _ := r.page.QuotedEnd(start-1, lineEnd)
	inner, open := r.innerReader(end), &r.streams
	if bytes.Contains(r.page.Text[end:max(end, lineEnd)], []byte(`"stderr"`)) {
		open = &r.errorStreams
	}
	inner.streams, *open = *open, inner.streams
	inner.readLines(start, end)
	inner.streams, *open, r.objects = *open, inner.streams, inner.objects
}

// StartsLine reports whether nothing but an envelope and blanks stands before t[at] on its line. If t ends too soon to
// tell, isSettled is false.
func StartsLine(words *vocab.Vocabulary, t []byte, at int) (starts, isSettled bool) {
	from := max(0, at-2*maxEnvelope)
	start := from + inLine.SkipBack(t[from:], at-from)
	if start == from {
		return false, from > 0
	}
	indent := start + chars.Blank.SkipBack(t[start:], at-start)
	return indent == start || chars.Blank[t[at-1]] && readEnvelope(words, t[start:min(len(t), at+1)]).size >= indent-start, true
}

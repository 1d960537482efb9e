package codec

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

// joint is what stands between the parts of a line that a container runtime or a terminal has split: a line end, and the
// envelopes around it. Flat text leaves it out, so that a value is whole again.
type joint struct{ start, end int }

// findJoints lists the joints of f's original text, in order.
func (f *Flat) findJoints() {
	f.lines = appendLines(f.lines[:0], f.raw)
	f.joints = appendWraps(appendSplits(f.joints[:0], f.raw, f.lines), f.raw, f.lines)
	slices.SortFunc(f.joints, func(a, b joint) int { return a.start - b.start })
}

// rawLine is a line without its line end.
type rawLine struct{ start, end int32 }

func (l rawLine) width() int { return int(l.end - l.start) }

func appendLines(lines []rawLine, raw []byte) []rawLine {
	for start := 0; start < len(raw); {
		end := chars.IndexIn(raw, start, len(raw), '\n')
		line := rawLine{int32(start), int32(end)}
		if end > start && raw[end-1] == '\r' {
			line.end--
		}
		lines, start = append(lines, line), end+1
	}
	return lines
}

// appendSplits appends the joints that container runtimes have made.
func appendSplits(joints []joint, raw []byte, lines []rawLine) []joint {
	for _, line := range lines {
		var j joint
		found := false
		if first := raw[line.start]; first == '{' {
			j, found = dockerJoint(raw, int(line.start))
		} else if chars.Digit[first] {
			j, found = criJoint(raw, line)
		}
		if found {
			joints = append(joints, j)
		}
	}
	return joints
}

// IsPartial reports whether a line, without its line end, is only a part of one that a container runtime has split.
func IsPartial(line []byte) bool {
	if _, tag := criHeader(line); tag > 0 {
		return line[tag] == 'P'
	}
	end, _ := dockerTextEnd(line)
	return end > 0 && !bytes.HasSuffix(line[:end], []byte(`\n`))
}

var criTimeByte = chars.Digit.With("-:.TZ+")

// criHeader returns the stream and the place of the tag of a line such as "2024-01-31T10:20:30Z stdout P text".
func criHeader(line []byte) (stream []byte, tag int) {
	time := criTimeByte.Skip(line, 0)
	tag = time + len(" stdout ")
	if time < len("2006-01-02T15:04:05") || tag+1 >= len(line) || line[tag+1] != ' ' || line[tag] != 'P' && line[tag] != 'F' {
		return nil, 0
	}
	if stream = line[time:tag]; string(stream) != " stdout " && string(stream) != " stderr " {
		return nil, 0
	}
	return stream, tag
}

func criJoint(raw []byte, line rawLine) (joint, bool) {
	// Few lines have the tag's letter where it would stand.
	const first, last = len("2006-01-02T15:04:05 stdout "), len("2006-01-02T15:04:05.999999999+07:00 stdout P")
	text := raw[line.start:line.end]
	if len(text) <= first || bytes.IndexByte(text[first:min(len(text), last)], 'P') < 0 {
		return joint{}, false
	}
	stream, tag := criHeader(text)
	if tag == 0 || text[tag] != 'P' {
		return joint{}, false
	}
	next := min(chars.IndexIn(raw, int(line.end), len(raw), '\n')+1, len(raw))
	nextStream, nextTag := criHeader(raw[next:])
	return joint{int(line.end), next + nextTag + len("F ")}, bytes.Equal(stream, nextStream)
}

// DockerTextStart returns where the program's text starts in a line of docker's json-file log, or 0.
func DockerTextStart(line []byte) int {
	const key = `{"log":`
	if !bytes.HasPrefix(line, []byte(key)) {
		return 0
	}
	if quote := chars.Blank.Skip(line, len(key)); quote < len(line) && line[quote] == '"' {
		return quote + 1
	}
	return 0
}

var (
	// dockerTailByte is what `","stream":"stdout","time":"…"}` is made of.
	dockerTailByte = criTimeByte.With(`", }streamdoui` + "\r")
	commaOrBlank   = chars.NewSet(", ")
)

// dockerTextEnd returns the end of the program's text and its stream, if the line has no fields but docker's own.
func dockerTextEnd(line []byte) (end int, stream []byte) {
	const key, longestTail = `"stream":`, 80
	start := DockerTextStart(line)
	from := max(start, len(line)-longestTail)
	at := from + bytes.LastIndex(line[from:], []byte(key))
	if start == 0 || at <= from || !dockerTailByte.All(line[at:]) {
		return 0, nil
	}
	if end = commaOrBlank.SkipBack(line, at) - 1; end < start || line[end] != '"' {
		return 0, nil
	}
	return end, line[at:min(len(line), at+len(key+` "stdo`))]
}

func dockerJoint(raw []byte, start int) (s joint, found bool) {
	// Docker splits at 16 KiB. A shorter text without a line end is more often one whose line ends a shipper has taken
	// off, unless a line end comes soon.
	const longPart, mostShortParts = 4096, 4
	if DockerTextStart(raw[start:]) == 0 {
		return joint{}, false
	}
	var stream []byte
	for part := range mostShortParts {
		stop := chars.IndexIn(raw, start, len(raw), '\n')
		end, own := dockerTextEnd(raw[start:stop])
		isWhole := bytes.HasSuffix(raw[start:start+end], []byte(`\n`))
		switch {
		case end == 0 || part == 0 && isWhole || part > 0 && !bytes.Equal(own, stream):
			return joint{}, false
		case part == 0:
			s.start, stream, found = start+end, own, end >= longPart
		case part == 1:
			s.end = start + DockerTextStart(raw[start:])
		}
		if part > 0 && (found || isWhole) {
			return s, true
		}
		start = min(stop+1, len(raw))
	}
	return joint{}, false
}

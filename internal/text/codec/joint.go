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
	f.joints = appendWraps(appendSplits(f.joints[:0], f.raw), f.raw, &f.lines)
	slices.SortFunc(f.joints, func(a, b joint) int { return a.start - b.start })
}

// appendSplits appends the joints that container runtimes have made.
func appendSplits(joints []joint, raw []byte) []joint {
	for at := chars.IndexIn(raw, 0, len(raw), 'P'); at < len(raw); at = chars.IndexIn(raw, at+1, len(raw), 'P') {
		if at > 0 && raw[at-1] == ' ' {
			if s, found := criJoint(raw, at); found {
				joints, at = append(joints, s), s.start
			}
		}
	}
	for at := chars.IndexIn(raw, 0, len(raw), '{'); at < len(raw); at = chars.IndexIn(raw, at+1, len(raw), '{') {
		if (at == 0 || raw[at-1] == '\n') && DockerTextStart(raw[at:]) > 0 {
			if s, found := dockerJoint(raw, at); found {
				joints = append(joints, s)
			}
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

func criJoint(raw []byte, tag int) (joint, bool) {
	start := criTimeByte.SkipBack(raw, max(0, tag-len(" stdout ")))
	stream, found := criHeader(raw[start:])
	if found == 0 || start+found != tag || start > 0 && raw[start-1] != '\n' {
		return joint{}, false
	}
	end := chars.IndexIn(raw, tag, len(raw), '\n')
	nextStream, nextTag := criHeader(raw[min(end+1, len(raw)):])
	return joint{len(bytes.TrimSuffix(raw[:end], []byte("\r"))), end + 1 + nextTag + len("F ")}, bytes.Equal(stream, nextStream)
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

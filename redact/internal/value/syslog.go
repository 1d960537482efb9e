package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

var (
	tagByte       = chars.NameByte.With("/@()")
	clockByte     = chars.Digit.With(":.Z+-")
	timestampByte = clockByte.With("T")
)

// cueSyslogHost notes the atoms by which a syslog line is known: its month, or the end of its tag.
func cueSyslogHost(f *Found, t []byte) {
	atom := t[1 : len(t)-1]
	isMonth := len(atom) == len("Jan") && chars.Upper[atom[0]] && chars.Lower[atom[1]] && f.Words.Months.Has(atom)
	if t[len(t)-1] == ' ' && (isMonth || string(atom) == ":" && t[0] == ']' || string(atom) == "kernel:") {
		for _, r := range f.With(match.SyslogHost) {
			f.Cue(span.RecogniserCue, r, 1, len(t)-1)
		}
	}
}

// confirmSyslogHost finds the host between a syslog line's time and its tag. It returns where the tag ends at the latest.
func confirmSyslogHost(f *Found, t []byte, r *match.Rule, start, end int) (done int) {
	var from, to int
	if end-start == len("Jan") {
		from, to, done = hostAfterMonth(t, end)
	} else {
		first := max(0, start-2*maxName)
		from, to = hostBeforeTag(t[first:start], end-start == len(":"))
		from, to = first+from, first+to
	}
	// A year, a time zone or a level may stand in the same place.
	if host := t[from:to]; !chars.Digit.All(host) && (!chars.Upper.All(host) || len(host) > 4 && !f.Words.Common.Has(host)) {
		f.Add(r, match.AsHost, from, to)
	}
	return done
}

func hostAfterMonth(t []byte, monthEnd int) (start, end, done int) {
	day := chars.Blank.Skip(t, monthEnd)
	clock := chars.Digit.Skip(t, day) + 1
	if clock == day+1 || clock+9 >= len(t) || t[clock-1] != ' ' || t[clock+2] != ':' || t[clock+5] != ':' {
		return 0, 0, 0
	}
	start = min(clockByte.Skip(t, clock)+1, len(t)-1)
	if end = chars.NameByte.Skip(t, start); t[start-1] != ' ' || t[end] != ' ' {
		return 0, 0, 0
	}
	tagEnd := tagByte.Skip(t, end+1)
	if tagEnd == end+1 || t[tagEnd] != ':' && t[tagEnd] != '[' {
		return 0, 0, 0
	}
	return start, end, tagEnd + len("[4194304]:")
}

// hostBeforeTag finds the host in the text before a tag, or with hasPID in the text that ends with a tag and its [pid].
func hostBeforeTag(t []byte, hasPID bool) (start, end int) {
	tag := len(t)
	if hasPID {
		pid := chars.Digit.SkipBack(t, tag-1)
		if pid == tag-1 || pid == 0 || t[pid-1] != '[' {
			return 0, 0
		}
		tag = tagByte.SkipBack(t, pid-1)
	}
	if tag < 2 || t[tag-1] != ' ' {
		return 0, 0
	}
	host := chars.NameByte.SkipBack(t, tag-1)
	if host < 2 || t[host-1] != ' ' {
		return 0, 0
	}
	clockEnd := host - 1
	if zone := chars.Upper.SkipBack(t, clockEnd); zone > 1 && zone < clockEnd && t[zone-1] == ' ' {
		clockEnd = zone - 1
	}
	isUptime := host > 9 && t[host-2] == ']' && t[host-9] == '.'
	if bytes.Count(t[timestampByte.SkipBack(t, clockEnd):clockEnd], []byte(":")) < 2 && !isUptime {
		return 0, 0
	}
	return host, tag - 1
}

package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

func isMonth(atom []byte) bool {
	if len(atom) != 3 || !chars.Upper[atom[0]] {
		return false
	}
	return bytes.Index([]byte("JanFebMarAprMayJunJulAugSepOctNovDec"), atom)%3 == 0
}

var (
	tagByte       = nameByte.With("/@()")
	clockByte     = chars.Digit.With(":.Z+-")
	timestampByte = clockByte.With("T")
)

// confirmSyslogHost finds the host between a syslog line's time and its tag, from the month or from the tag's end.
func (d *Detector) confirmSyslogHost(r *rule, start, end int) {
	t := d.text
	var hostStart, hostEnd int
	if end-start == len("Jan") {
		day := chars.Blank.Skip(t, end)
		clock := chars.Digit.Skip(t, day) + 1
		if clock == day+1 || clock+9 >= len(t) || t[clock-1] != ' ' || t[clock+2] != ':' || t[clock+5] != ':' {
			return
		}
		hostStart = min(clockByte.Skip(t, clock)+1, len(t)-1)
		hostEnd = nameByte.Skip(t, hostStart)
		if t[hostStart-1] != ' ' || t[hostEnd] != ' ' {
			return
		}
		tagEnd := tagByte.Skip(t, hostEnd+1)
		if tagEnd == hostEnd+1 || t[tagEnd] != ':' && t[tagEnd] != '[' {
			return
		}
		d.done[r.index] = int32(tagEnd + len("[4194304]:"))
	} else if start < int(d.done[r.index]) {
		return
	} else {
		from := max(0, start-2*maxName)
		t, tag := t[from:start], start-from
		if end-start == len(":") {
			pid := chars.Digit.SkipBack(t, tag-1)
			if pid == tag-1 || pid == 0 || t[pid-1] != '[' {
				return
			}
			tag = tagByte.SkipBack(t, pid-1)
		}
		if tag < 2 || t[tag-1] != ' ' {
			return
		}
		host := nameByte.SkipBack(t, tag-1)
		if host < 2 || t[host-1] != ' ' {
			return
		}
		clock := t[timestampByte.SkipBack(t, host-1) : host-1]
		if zone := chars.Upper.SkipBack(t, host-1); zone > 1 && zone < host-1 && t[zone-1] == ' ' {
			clock = t[timestampByte.SkipBack(t, zone-1) : zone-1]
		}
		isUptime := host > 9 && t[host-2] == ']' && t[host-9] == '.'
		if bytes.Count(clock, []byte(":")) < 2 && !isUptime {
			return
		}
		hostStart, hostEnd = from+host, from+tag-1
	}
	// A year, a time zone or a level may stand in the same place.
	if host := t[hostStart:hostEnd]; !chars.Digit.All(host) &&
		(!chars.Upper.All(host) || len(host) > 4 && !d.in(d.common, host)) {
		d.confirmed(r, asHost, hostStart, hostEnd)
	}
}

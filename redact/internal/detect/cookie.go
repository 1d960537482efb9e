package detect

import "github.com/logalias/logalias/internal/text/chars"

var notBracket = chars.NewSet("[]").Inverse()

// inCookies reports whether at lies in a list called cookies, as a HAR file has.
func (d *Detector) inCookies(at int) bool {
	before := d.text[max(0, at-d.reach(8*pairReach)):at]
	open := notBracket.SkipBack(before, len(before)) - 1
	if d.spend(open, len(before)); open < 0 || before[open] != '[' {
		return false
	}
	word := d.wordBefore(at - len(before) + open)
	return chars.EqualsAny(word, "cookies")
}

// cookies hides the value of each cookie in a header, but not the attributes.
func (d *Detector) cookies(r *rule, start, end int) {
	t := d.text
	for at := start; at < end; {
		stop := indexIn(t, at, end, ';')
		from, to := trim(chars.Blank, t, at, stop)
		equals := indexIn(t, from, to, '=')
		switch name := t[from:equals]; {
		case equals == to && at == start && stop == end && len(name) >= 16 && !chars.Blank.Any(name):
			d.confirmed(r, asSecret, from, to)
		case equals == to, chars.Blank.Any(name), chars.EqualsAny(name, "path", "domain", "expires", "max-age",
			"samesite", "priority", "version"):
		default:
			from, to = trim(chars.Quote, t, equals+1, min(indexIn(t, equals, to, ' '), indexIn(t, equals, to, ',')))
			d.confirmed(r, asSecret, from, to)
		}
		at = stop + 1
	}
}

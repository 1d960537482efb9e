package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

var dashedNumberByte = chars.Digit.With("-")

// cueNumber notes an atom that may start a card number, an IBAN or a phone number.
func cueNumber(f *Found, t []byte, s shape) {
	if s.digits == 0 {
		return
	}
	end := 1 + sentenceEnd.SkipBack(t[1:], len(t)-2)
	start := 1 + bytes.LastIndexByte(t[1:end], ':') + 1
	text, found := t[start:end], match.NoRecogniser
	switch goesOn := t[end] == ' '; {
	case len(text) >= 2 && text[0] == '+' && text[1]-'1' < 9:
		found = match.Phone
	case len(text) >= 4 && (len(text) >= 15 || len(text) == 4 && goesOn) && dashedNumberByte.All(text) &&
		cardLength(text) > 0:
		found = match.Card
	case len(text) >= 4 && (len(text) >= 15 || len(text) == 4 && goesOn) && chars.Upper.All(text[:2]) &&
		chars.Digit.All(text[2:4]):
		found = match.IBAN
	}
	for _, r := range f.With(found) {
		f.Cue(span.RecogniserCue, r, start, start)
	}
}

func confirmNumber(f *Found, t []byte, r *match.Rule, start int) {
	end := 0
	switch r.Recogniser {
	case match.Phone:
		start++
		end = phoneEnd(t, start)
	case match.Card:
		end = cardEnd(t, start)
	case match.IBAN:
		end = ibanEnd(t, start)
		start += len("DE")
	}
	if end > start && !chars.Alnum[t[end]] && !(t[end] == '.' && chars.Digit[t[end+1]]) && f.takes(r, t, start, end) {
		f.emitUnless(alias.IsAccount(t[start:end]), start, end, span.Account, span.AccountKind, r)
	}
}

// cardLength returns the length of the card numbers that start as digits does, or 0.
func cardLength(digits []byte) int {
	switch first := string(digits[:2]); {
	case first == "34", first == "37":
		return 15
	case first[0] == '4', first >= "51" && first <= "55", first >= "22" && first <= "27", first == "35", first == "60",
		first == "62", first == "65":
		return 16
	}
	return 0
}

func cardEnd(t []byte, at int) int {
	sum, group := 0, 0
	for left := cardLength(t[at:]); left > 0; at++ {
		switch digit := int(t[at] - '0'); {
		case digit <= 9:
			if left%2 == 0 {
				digit = 2*digit/10 + 2*digit%10
			}
			sum, group, left = sum+digit, group+1, left-1
		case (t[at] == ' ' || t[at] == '-') && (group == 4 || group == 6):
			group = 0
		default:
			return 0
		}
	}
	if sum%10 != 0 || t[at] == '-' {
		return 0
	}
	return at
}

func ibanEnd(t []byte, start int) (end int) {
	const shortest, longest = 15, 34
	push := func(remainder int, b byte) int {
		if chars.Digit[b] {
			return (10*remainder + int(b-'0')) % 97
		}
		return (100*remainder + int(b-'A') + 10) % 97
	}
	remainder := 0
	for at, count := start+4, 4; count < longest; at, count = at+1, count+1 {
		if t[at] == ' ' && count%4 == 0 {
			at++
		}
		if !upperBase36[t[at]] {
			break
		}
		remainder = push(remainder, t[at])
		whole := push(push(push(push(remainder, t[start]), t[start+1]), t[start+2]), t[start+3])
		if whole == 1 && count+1 >= shortest && !chars.Alnum[t[at+1]] {
			end = at + 1
		}
	}
	return end
}

var phoneSeparator = chars.NewSet(" -.()")

func phoneEnd(t []byte, start int) int {
	const fewest, usual, most = 9, 11, 15
	end := chars.Digit.Skip(t, start)
	digits, groups, last := end-start, 1, end-start
	if digits > 3 && digits < 7 {
		return 0 // a time zone or a year
	}
	for {
		next := phoneSeparator.Skip(t[:min(len(t), end+2)], end)
		stop := chars.Digit.Skip(t, next)
		if stop == next || t[end] == ' ' && (digits >= usual || t[next-1] == ' ' && next > end+1) || t[stop] == ':' {
			break
		}
		digits, groups, last, end = digits+stop-next, groups+1, stop-next, stop
	}
	dotted := bytes.IndexByte(t[start:end], '.') >= 0
	if digits < fewest || digits > most || groups == 1 && digits < usual ||
		dotted && (groups < 3 || last < 4 && groups < 5) {
		return 0
	}
	return end
}

package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

var macByte = chars.Hex.With(":-.")

// macs finds the hardware addresses in t[start:end]. A longer run of pairs is a fingerprint.
func (d *Detector) macs(t []byte, start, end int) {
	const macLength, frameHeaderPairs = 17, 14
	r := d.recognisers[findMAC]
	for at := start; r != nil && at+len("0000.0000.0000") <= end; at++ {
		if !chars.Hex[t[at]] || chars.Alnum[t[at-1]] {
			continue
		}
		size, separator := 2, t[at+2]
		if separator != ':' && !joiner[separator] {
			size, separator = 4, '.'
		}
		groups, stop := 0, at
		for next := at; next+size <= end && chars.Hex.All(t[next:next+size]) &&
			!chars.Alnum[t[next+size]]; next += size + 1 {
			if groups, stop = groups+1, next+size; t[stop] != separator {
				break
			}
		}
		switch text := t[at:stop]; {
		case groups == frameHeaderPairs && separator == ':':
			// Netfilter logs both addresses of a frame, and its type.
			d.mac(t, at, at+macLength, r)
			d.mac(t, at+macLength+1, at+2*macLength+1, r)
		case groups*size == 12 && (separator == ':' || chars.Letter.Any(text) || bytes.HasPrefix(text, []byte("00"))):
			d.mac(t, at, stop, r)
		}
		at = stop
	}
}

// groupPrefixes start the addresses that are the same on every network.
var groupPrefixes = [...]string{"\xff\xff\xff", "\x00\x00\x00", "\x01\x00\x5e", "\x01\x80\xc2", "\x33\x33"}

func (d *Detector) mac(t []byte, start, end int, r *rule) {
	address := alias.ReadMAC(t[start:end])
	for _, prefix := range groupPrefixes {
		if string(address[:len(prefix)]) == prefix {
			d.cover(start, end)
			return
		}
	}
	// A number that a MAC's alias stood for would no longer be one.
	if chars.Digit.All(t[start:end]) && !alias.IsMAC(address) {
		d.emitUnless(alias.IsAccount(t[start:end]), start, end, Account, kindMAC, r)
		return
	}
	d.emitUnless(alias.IsMAC(address), start, end, MAC, kindMAC, r)
}

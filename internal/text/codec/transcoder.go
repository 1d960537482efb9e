package codec

import (
	"bytes"
	"io"
	"slices"
	"sync"
	"unicode/utf16"
	"unicode/utf8"
)

// Transcoder reads a text as UTF-8, and puts what has become of it back into the encodings that its lines had. It loses
// nothing. One goroutine may Read while another calls Restore.
type Transcoder struct {
	decoder
	// The rest belongs to Restore.
	writing Encoding
	written int64
	encoder *charCoder
	encoded []byte
}

// seam says that the text behind so many line feeds is in another encoding.
type seam struct {
	lines int64
	to    Encoding
	// added says that the last of those line feeds isn't in the input, where the seam lies inside a line.
	added bool
}

// NewTranscoder reads source, whose first bytes are start and are still to be read from it. With live, it holds back
// no part of a line that could be shown.
func NewTranscoder(source io.Reader, start []byte, charset Charset, live bool) *Transcoder {
	first := charset.sniff(start)
	if bytes.HasPrefix(start, []byte("\ufeff")) {
		charset = Charset{}
	}
	return &Transcoder{writing: first, encoder: charset.newCoder(),
		decoder: decoder{source: source, reading: first, coder: charset.newCoder(), live: live, previous: '\n'}}
}

// Restore returns the next piece of the text in its encoding, valid until the next call. The pieces may differ from
// what was read, but not in their number of line feeds.
func (t *Transcoder) Restore(text []byte) []byte {
	t.encoded = t.encoded[:0]
	for {
		lines := int64(bytes.Count(text, []byte{'\n'}))
		next, found := t.takeSeam(t.written + lines)
		if !found {
			if t.written += lines; len(t.encoded) == 0 && t.writing == Bytes && t.encoder == nil {
				return text
			}
			t.encode(text)
			return t.encoded
		}
		end := 0
		for ; t.written < next.lines; t.written++ {
			end += bytes.IndexByte(text[end:], '\n') + 1
		}
		if next.added && end > 0 {
			t.encode(text[:end-1])
		} else {
			t.encode(text[:end])
		}
		text, t.writing = text[end:], next.to
	}
}

func (t *Transcoder) encode(text []byte) {
	switch {
	case t.writing != Bytes:
		t.encoded = t.writing.Append(t.encoded, text)
	case t.encoder != nil:
		t.encoded = t.encoder.encode(t.encoded, text)
	default:
		t.encoded = append(t.encoded, text...)
	}
}

// decoder is the reading half of a Transcoder.
type decoder struct {
	source  io.Reader
	live    bool
	reading Encoding
	// coder is nil where bytes are taken as they are.
	coder *charCoder

	// in waits to be decoded, and out[taken:] to be read. No seam is looked for in the first settled bytes of in.
	in, out        []byte
	taken, settled int
	err            error
	// lines counts the line feeds that were decoded before out, and previous is the last byte of those.
	lines    int64
	previous byte

	mutex sync.Mutex
	seams []seam
}

// takeSeam returns the next seam if it lies behind no more than so many lines.
func (d *decoder) takeSeam(lines int64) (next seam, found bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if len(d.seams) == 0 || d.seams[0].lines > lines {
		return seam{}, false
	}
	next, d.seams = d.seams[0], d.seams[1:]
	return next, true
}

const readSize = 32 << 10

func (d *decoder) Read(p []byte) (int, error) {
	for d.taken == len(d.out) && len(p) > 0 {
		d.passed(d.out)
		if d.out, d.taken = d.out[:0], 0; d.err != nil {
			return 0, d.err
		}
		if d.reading == Bytes && d.coder == nil && len(d.in) < len(p) {
			// Nearly all text has no zero byte, and goes straight to the reader.
			held := copy(p, d.in)
			n := 0
			n, d.err = d.source.Read(p[held:])
			text, ready := p[:held+n], 0
			if bytes.IndexByte(text, 0) < 0 {
				ready = d.ready(text)
			}
			if d.in = append(d.in[:0], text[ready:]...); ready > 0 {
				d.settled = max(0, d.settled-ready)
				d.passed(text[:ready])
				return ready, nil
			}
		} else {
			d.in = slices.Grow(d.in, min(max(len(p), 512), readSize))
			n := 0
			n, d.err = d.source.Read(d.in[len(d.in):cap(d.in)])
			d.in = d.in[:len(d.in)+n]
		}
		d.decode()
	}
	n := copy(p, d.out[d.taken:])
	d.taken += n
	return n, nil
}

// passed notes text that has been decoded.
func (d *decoder) passed(text []byte) {
	if len(text) > 0 {
		d.lines, d.previous = d.lines+int64(bytes.Count(text, []byte{'\n'})), text[len(text)-1]
	}
}

// ready returns how much of some 8-bit text without a zero byte can't be the start of UTF-16.
func (d *decoder) ready(text []byte) int {
	from := max(0, len(text)-markReach)
	from += bytes.LastIndexByte(text[from:], '\n') + 1
	if d.err != nil || d.live && len(text)-from > len("\xff\xfea") {
		return len(text)
	}
	return from
}

// decode moves as much of in to out as can be told.
func (d *decoder) decode() {
	in, counted, lines := d.in, 0, d.lines
	for {
		step := d.decodeWide
		if d.reading == Bytes {
			step = d.decodeNarrow
		}
		var next Encoding
		if in, next = step(in); next == d.reading {
			break
		}
		added := d.last() != '\n'
		if added {
			d.out = append(d.out, '\n')
		}
		counted, lines = len(d.out), lines+int64(bytes.Count(d.out[counted:], []byte{'\n'}))
		d.mutex.Lock()
		d.seams, d.reading = append(d.seams, seam{lines, next, added}), next
		d.mutex.Unlock()
	}
	d.in = append(d.in[:0], in...)
}

func (d *decoder) last() byte {
	if len(d.out) == 0 {
		return d.previous
	}
	return d.out[len(d.out)-1]
}

// decodeNarrow decodes up to a seam, or to what can't be told yet. It returns the rest and its encoding.
func (d *decoder) decodeNarrow(in []byte) (rest []byte, next Encoding) {
	if len(in) <= d.settled {
		return d.takeNarrow(in, len(in), d.err != nil), Bytes
	}
	for in = d.takeNarrow(in, d.settled, true); ; {
		zero := bytes.IndexByte(in, 0)
		if zero < 0 {
			return d.takeNarrow(in, d.ready(in), d.err != nil), Bytes
		}
		switch start, e, found := wideStart(in, zero, d.last(), d.err != nil); found {
		case yes:
			rest = d.takeNarrow(in, start, true)
			d.settled = zero + 1 - start
			return rest, e
		case tooSoon:
			return d.takeNarrow(in, bytes.LastIndexByte(in[:start], '\n')+1, true), Bytes
		}
		// A hole goes at once, so that UTF-16 behind it is seen from its first character.
		in = d.takeNarrow(in, len(in)-len(bytes.TrimLeft(in[zero:], "\x00")), true)
	}
}

// takeNarrow decodes in[:size], but for a last character that may go on unless whole is set, and returns the rest.
func (d *decoder) takeNarrow(in []byte, size int, whole bool) []byte {
	if d.coder == nil {
		d.out = append(d.out, in[:size]...)
	} else {
		d.out, size = d.coder.decode(d.out, in[:size], whole)
	}
	d.settled = max(0, d.settled-size)
	return in[size:]
}

// decodeWide is decodeNarrow for UTF-16.
func (d *decoder) decodeWide(in []byte) (rest []byte, next Encoding) {
	e, ended := d.reading, d.err != nil
	for size := 2; len(in) >= 2; in, d.settled = in[size:], max(0, d.settled-size) {
		unit := e.unit(in)
		if unit > 0xff && d.settled == 0 {
			var found answer
			if unit&0xff == 0 {
				next, d.settled, found = e.swapped(), 2, e.isSwapped(in, ended)
			} else {
				next = Bytes
				d.settled, found = e.narrowStart(in, ended)
			}
			if found == tooSoon {
				d.settled = 0
				return in, e
			} else if found == yes {
				return in, next
			}
		}
		if size = 2; !utf16.IsSurrogate(unit) {
			d.out = utf8.AppendRune(d.out, unit)
		} else if len(in) < 4 && !ended {
			return in, e
		} else {
			d.out, size = e.appendSurrogates(d.out, in)
		}
	}
	if len(in) == 1 && ended {
		in, d.out = nil, appendCarried(d.out, in[0])
	}
	return in, e
}

// appendSurrogates appends the pair with which in starts, or else its lone half in the way that UTF-8 would have it.
func (e Encoding) appendSurrogates(out, in []byte) (_ []byte, size int) {
	unit := e.unit(in)
	if len(in) >= 4 {
		if pair := utf16.DecodeRune(unit, e.unit(in[2:])); pair != utf8.RuneError {
			return utf8.AppendRune(out, pair), 4
		}
	}
	return append(out, 0xed, 0x80|byte(unit>>6)&0x3f, 0x80|byte(unit)&0x3f), 2
}

package formats

import (
	"bytes"
	"slices"
)

const behindText = " data behind text"

// packedMarks start archives and compressed streams. No text holds one by chance.
var packedMarks = []struct{ mark, name string }{
	{"PK\x03\x04", "zip"}, {"\x1f\x8b\x08", "gzip"}, {"\xfd7zXZ\x00", "xz"}, {"\x28\xb5\x2f\xfd", "zstd"},
	{"1AY&SY", "bzip2"}, {"\x00ustar", "tar"}, {"7z\xbc\xaf\x27\x1c", "7z"}, {"Rar!\x1a\x07", "RAR"},
}

// edgeSize is how much of the end of a text a Watcher keeps. It is longer than any mark.
const edgeSize = 16

// Watcher notices packed data in a text that is written to it, such as an installer's payload or a logged HTTP body.
// The zero value is ready.
type Watcher struct {
	name string
	edge []byte
}

// Write never fails.
func (w *Watcher) Write(p []byte) (int, error) {
	seam := append(w.edge, p[:min(len(p), edgeSize)]...)
	// Packed data has a NUL byte in or near its header, and the search for one is many times faster than for the marks.
	if w.name == "" && (bytes.IndexByte(p, 0) >= 0 || bytes.IndexByte(seam, 0) >= 0) {
		if w.name = firstPacked(seam); w.name == "" {
			w.name = firstPacked(p)
		}
	}
	if len(p) > edgeSize {
		seam = p
	}
	w.edge = append(w.edge[:0], seam[max(0, len(seam)-edgeSize):]...)
	return len(p), nil
}

// firstPacked names the outermost format, which may hold the marks of others.
func firstPacked(data []byte) (name string) {
	for _, packed := range packedMarks {
		if at := bytes.Index(data, []byte(packed.mark)); at >= 0 {
			name, data = packed.name, data[:at]
		}
	}
	return name
}

// Packed names the sort of packed data that has been seen, such as "gzip". It is empty if none has.
func (w *Watcher) Packed() string { return w.name }

// Payload returns a format if the text has given way to packed data for good. A log goes on after a quoted body.
func (w *Watcher) Payload() Format {
	if w.name == "" || bytes.HasSuffix(w.edge, []byte("\n")) && !slices.ContainsFunc(w.edge, IsOddControl) {
		return ""
	}
	return Format(w.name + behindText)
}

package bundle

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/formats"
	"github.com/logalias/logalias/internal/text/codec"
)

// Content is what a file holds.
type Content int

// The sorts of content.
const (
	// Text is UTF-8, UTF-16 or a one-byte encoding, perhaps with a few NUL bytes.
	Text Content = iota
	// Archive is a tar or zip archive, or anything compressed with gzip, zstd, xz, bzip2, lzma or zlib.
	Archive
	// Binary is everything else.
	Binary
)

// SniffSize is how many bytes [Sniff] looks at. The first 512 are enough to tell an Archive.
const SniffSize = 64 << 10

// Sniff tells what a file holds from its first SniffSize bytes, or from all of a shorter one.
func Sniff(head []byte) Content {
	head = head[:min(len(head), SniffSize)]
	switch {
	case isTar(head) || isZip(head) || compressionOf(head) != nil:
		return Archive
	case len(head) < SniffSize && len(bytes.TrimLeft(head, "\x00")) == 0:
		// Nothing to hide, as in a tar archive without members.
	case BinaryFormat(head) != "" || mostlyEmpty(head) || !readsAsText(head):
		return Binary
	}
	return Text
}

// BinaryFormat names the well-known binary format with which head starts, such as "7z". It is empty for any other.
func BinaryFormat(head []byte) string { return string(formats.Of(head)) }

func hasPrefix(head []byte, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool {
		return len(head) >= len(prefix) && string(head[:len(prefix)]) == prefix
	})
}

// mostlyEmpty tells a sparse record file such as lastlog from a log with a hole, which has lines.
func mostlyEmpty(head []byte) bool {
	return bytes.Count(head, []byte{0})*10 > len(head)*9 && bytes.IndexByte(head, '\n') < 0
}

// readsAsText reports whether odd control characters are rare. Compressed or random data has 9% of them. A run of NUL
// bytes counts once, since that is what a crash or a rotation leaves in a log. A format that puts tags and lengths
// around long texts has fewer, but of many sorts, and more of them than it has lines.
func readsAsText(block []byte) bool {
	const ones = 0x0101010101010101
	odd, filled, sorts := 0, 0, uint32(0)
	previous := byte(1)
	if isUTF16(block) {
		block = codec.Decode(block)
	} else if bytes.IndexByte(block, 0) >= 0 {
		block = withoutWideZeros(block)
	}
	for eight := range slices.Chunk(block, 8) {
		if len(eight) == 8 {
			// Most of a text has no byte below a blank, which is seen for eight at once.
			if word := binary.LittleEndian.Uint64(eight); (word-ones*' ')&^word&(ones<<7) == 0 {
				filled, previous = filled+8, 1
				continue
			}
		}
		for _, b := range eight {
			if b != 0 || previous != 0 {
				filled++
				if formats.IsOddControl(b) {
					odd, sorts = odd+1, sorts|1<<b
				}
			}
			previous = b
		}
	}
	isFramed := bits.OnesCount32(sorts) >= 6 && odd > bytes.Count(block, []byte("\n"))
	return odd <= filled/25+min(filled/8, 3) && !isFramed
}

// withoutWideZeros drops the zero halves of ASCII in UTF-16, as in lines that another program has appended to a log.
func withoutWideZeros(block []byte) []byte {
	isLetter := func(at int) bool { return block[at] < utf8.RuneSelf && !formats.IsOddControl(block[at]) }
	kept := make([]byte, 0, len(block))
	for i, b := range block {
		if b != 0 || i < 3 || !isLetter(i-1) || block[i-2] != 0 || !isLetter(i-3) {
			kept = append(kept, b)
		}
	}
	return kept
}

func isUTF16(block []byte) bool {
	return codec.Sniff(block).Fits(block)
}

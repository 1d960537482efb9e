package bundle

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"

	"github.com/logalias/logalias/internal/text/codec"
)

// Content is what a file holds.
type Content int

// The sorts of content.
const (
	// Text is UTF-8, UTF-16 or a one-byte encoding, perhaps with a few NUL bytes.
	Text Content = iota
	// Archive is a tar or zip archive, or anything compressed with gzip, zstd, xz or bzip2.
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

// binaryFormats holds the starts of formats that may open with much text, or that are short and well known.
var binaryFormats = []struct{ magic, name string }{
	{"\x7fELF", "ELF program or core dump"}, {"MDMP\x93\xa7", "minidump"},
	{"LPKSHHRH", "systemd journal"}, {"ElfFile\x00", "Windows event log"},
	{"SQLite format 3\x00", "SQLite"}, {"bplist00", "binary property list"}, {"%PDF-", "PDF"},
	{"\x89PNG", "PNG"}, {"\xff\xd8\xff", "JPEG"}, {"GIF87a", "GIF"}, {"GIF89a", "GIF"},
	{"7z\xbc\xaf\x27\x1c", "7z"}, {"Rar!\x1a\x07", "RAR"}, {"!<arch>\n", "ar"},
	{"\x04\x22\x4d\x18", "LZ4"}, {"\x1f\x9d", "compress"}, {"LZIP\x01", "lzip"}, {"\x89LZO", "lzop"},
	{"\xd4\xc3\xb2\xa1", "pcap"}, {"\xa1\xb2\xc3\xd4", "pcap"},
	{"\xff\xfe\x00\x00", "UTF-32"}, {"\x00\x00\xfe\xff", "UTF-32"},
}

// BinaryFormat names the well-known binary format with which head starts, such as "7z". It is empty for any other.
func BinaryFormat(head []byte) string {
	for _, format := range binaryFormats {
		if hasPrefix(head, format.magic) {
			return format.name
		}
	}
	return ""
}

func hasPrefix(head []byte, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool {
		return len(head) >= len(prefix) && string(head[:len(prefix)]) == prefix
	})
}

// mostlyEmpty tells a sparse record file such as lastlog from a log with a hole, which has lines.
func mostlyEmpty(head []byte) bool {
	return bytes.Count(head, []byte{0})*10 > len(head)*9 && bytes.IndexByte(head, '\n') < 0
}

// textControls has a bit for each control character that terminals and logs use: BEL to SI, and ESC.
const textControls = 0xff80 | 1<<0x1b

// readsAsText reports whether odd control characters are rare. Compressed or random data has 9% of them. A run of NUL
// bytes counts once, since that is what a crash or a rotation leaves in a log.
func readsAsText(block []byte) bool {
	const ones = 0x0101010101010101
	odd, filled := 0, 0
	previous := byte(1)
	if isUTF16(block) {
		block = codec.Decode(block)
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
				if b < ' ' && uint32(textControls)>>b&1 == 0 {
					odd++
				}
			}
			previous = b
		}
	}
	return odd <= filled/25+min(filled/8, 3)
}

func isUTF16(block []byte) bool { return codec.Sniff(block).Fits(block) }

// textGuard notices where text gives way to binary data, as in a script with an archive appended.
type textGuard struct {
	reader *bufio.Reader
	// off is set for UTF-16, whose other scripts look like binary data far from the byte order mark.
	off bool
	// readOn says not to end the text there.
	readOn       bool
	checked      int
	turnedBinary bool
}

func (p *pass) text(c *content) *textGuard {
	return &textGuard{reader: c.reader, off: isUTF16(c.head),
		readOn: p.bundle.options.Binary == Keep, checked: len(c.head)}
}

func (g *textGuard) Read(p []byte) (int, error) {
	if g.checked == 0 {
		block, err := g.reader.Peek(g.reader.Size())
		if len(block) == 0 {
			return 0, err
		}
		// Binary data without a NUL byte is rare, and this search is many times faster than the count. A hole is no
		// data.
		if !g.off && bytes.IndexByte(block, 0) >= 0 && len(bytes.Trim(block, "\x00")) >= 512 && !readsAsText(block) {
			if g.turnedBinary = true; !g.readOn {
				return 0, io.EOF
			}
		}
		g.checked = len(block)
	}
	n, err := g.reader.Read(p[:min(len(p), g.checked)])
	g.checked -= n
	return n, err
}

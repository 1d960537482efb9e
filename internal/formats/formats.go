// Package formats recognises binary data that could pass for text: by how it starts, by its structure, or as an archive
// that lies inside a text.
package formats

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Format names a binary format for its user. The zero value is an unknown one.
type Format string

// The formats that get a treatment of their own.
const (
	Journal       Format = "systemd journal"
	TerraformPlan Format = "saved Terraform plan"
	Protobuf      Format = "protobuf"
)

//go:embed formats.txt
var table string

type signature struct {
	start, holds []byte
	format       Format
	wayOut       string
}

var signatures = sync.OnceValue(func() (all []signature) {
	unquote := func(column string) []byte {
		text, err := strconv.Unquote(column)
		if err != nil {
			panic("formats.txt: bad quoting in " + column)
		}
		return []byte(text)
	}
	for line := range strings.Lines(table) {
		if line[0] != '#' {
			columns := append(strings.Split(strings.TrimSpace(line), "\t"), "")
			all = append(all, signature{unquote(columns[0]), unquote(columns[1]), Format(columns[2]), columns[3]})
		}
	}
	return all
})

// Of returns the format of the file that starts with head.
func Of(head []byte) Format {
	for _, s := range signatures() {
		if bytes.HasPrefix(head, s.start) && bytes.Contains(head, s.holds) {
			return s.format
		}
	}
	if isProtobuf(head) {
		return Protobuf
	}
	return ""
}

// WayOut says how to get something from the format that can be cleaned. It is empty if no way is known.
func (f Format) WayOut() string {
	for _, s := range signatures() {
		if s.format == f {
			return s.wayOut
		}
	}
	if strings.HasSuffix(string(f), behindText) {
		return "unpack that, and clean the parts"
	}
	return ""
}

// Explain adds the format and the way out of it to an error, as far as they are known.
func (f Format) Explain(err error) error {
	switch wayOut := f.WayOut(); {
	case f == "":
		return err
	case wayOut == "":
		return fmt.Errorf("%w (%s)", err, f)
	default:
		return fmt.Errorf("%w (%s); %s", err, f, wayOut)
	}
}

// textControls has a bit for each control character that terminals and logs use: BEL to SI, and ESC.
const textControls = 0xff80 | 1<<0x1b

// IsOddControl reports whether b is a control character that terminals and logs have no use for.
func IsOddControl(b byte) bool { return b < ' ' && uint32(textControls)>>b&1 == 0 }

const (
	// longHead is the size from which a head may be the start of a longer file.
	longHead = 16 << 10
	// protobufOpening is how soon a message shows a tag or a length that no text has.
	protobufOpening = 48
)

// isProtobuf follows the chain of fields, since a message has no mark and may be nearly all text.
func isProtobuf(head []byte) bool {
	opening := head[:min(len(head), protobufOpening)]
	if len(head) == 0 || head[0] >= '0' || !slices.ContainsFunc(opening, isProtobufSign) {
		return false
	}
	for rest := head; len(rest) > 0; {
		size := fieldSize(rest)
		if size == 0 {
			return false
		}
		if size > uint64(len(rest)) {
			return len(head) >= longHead
		}
		rest = rest[size:]
	}
	return true
}

// isProtobufSign leaves out NUL, which is more likely to come from UTF-16 or a hole.
func isProtobufSign(b byte) bool { return b != 0 && IsOddControl(b) }

// fieldSize returns the size of the field with which data starts, which may be more than data holds, or 0 for no field.
func fieldSize(data []byte) uint64 {
	const varint, fixed64, withLength, fixed32 = 0, 1, 2, 5
	tag, size := binary.Uvarint(data)
	if size == 0 {
		return uint64(len(data)) + 1
	}
	if size < 0 || tag>>3 == 0 || tag>>3 > 2000 {
		return 0
	}
	value, valueSize := binary.Uvarint(data[size:])
	switch wireType := tag & 7; {
	case wireType == fixed64:
		return uint64(size) + 8
	case wireType == fixed32:
		return uint64(size) + 4
	case wireType != varint && wireType != withLength || valueSize < 0:
		return 0
	case valueSize == 0:
		return uint64(len(data)) + 1
	case wireType == varint:
		return uint64(size + valueSize)
	case value >= 1<<31:
		return 0
	}
	return uint64(size+valueSize) + value
}

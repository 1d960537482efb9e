package logtext

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// FromUTF16 returns a reader of text that decodes it if it is UTF-16.
func FromUTF16(text io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(text, 512)
	// The reader keeps no error that Peek has returned, but one that has failed or ended does so again.
	head, _ := buffered.Peek(buffered.Size())
	switch UTF16Order(head) {
	case binary.LittleEndian:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	case binary.BigEndian:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	}
	return buffered
}

// UTF16Order returns the byte order of a text that starts with head, or nil if the text isn't UTF-16.
func UTF16Order(head []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}):
		return binary.BigEndian
	}
	// Without a byte order mark, the zero halves of ASCII characters give it away.
	var little, big int
	units := min(len(head)/2, 256)
	for i := range units {
		switch first, second := head[2*i], head[2*i+1]; {
		case first != 0 && second == 0:
			little++
		case first == 0 && second != 0:
			big++
		}
	}
	switch {
	case little > units/2:
		return binary.LittleEndian
	case big > units/2:
		return binary.BigEndian
	}
	return nil
}

// Package spool holds text that must be read more than once, without putting it on disk in the clear.
package spool

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"io"
	"os"
)

// inMemory is the most that a Spool holds in memory.
const inMemory = 2 << 20

// Spool holds bytes that are written once and then read in any order. What doesn't fit in memory goes to a temporary
// file, encrypted with a key that only this value knows. The zero value is empty, and uses the system's directory.
type Spool struct {
	// Dir is where the temporary file goes.
	Dir string

	size   int64
	memory []byte

	file     *os.File
	unlinked bool
	block    cipher.Block
}

func (s *Spool) Write(p []byte) (int, error) {
	if s.file == nil && len(s.memory)+len(p) <= inMemory {
		s.memory = append(s.memory, p...)
		s.size += int64(len(p))
		return len(p), nil
	}
	if s.file == nil {
		if err := s.overflow(); err != nil {
			return 0, fmt.Errorf("temporary file: %w", err)
		}
	}
	if err := s.writeFile(p); err != nil {
		return 0, fmt.Errorf("temporary file: %w", err)
	}
	return len(p), nil
}

func (s *Spool) overflow() (err error) {
	var key [32]byte
	rand.Read(key[:])
	if s.block, err = aes.NewCipher(key[:]); err != nil {
		return err
	}
	if s.file, err = os.CreateTemp(s.Dir, ".logalias-*.tmp"); err != nil {
		return err
	}
	// Without a name the file goes away even if the process is killed. Windows doesn't allow that.
	s.unlinked = os.Remove(s.file.Name()) == nil
	held := s.memory
	s.memory, s.size = make([]byte, 256<<10), 0
	return s.writeFile(held)
}

// writeFile encrypts p by way of s.memory, which has become scratch space.
func (s *Spool) writeFile(p []byte) error {
	stream := s.streamAt(s.size)
	for len(p) > 0 {
		piece := s.memory[:min(len(p), len(s.memory))]
		stream.XORKeyStream(piece, p[:len(piece)])
		if _, err := s.file.Write(piece); err != nil {
			return err
		}
		s.size, p = s.size+int64(len(piece)), p[len(piece):]
	}
	return nil
}

// streamAt returns the key stream from an offset on. Each key serves one file, so the counter can start at zero.
func (s *Spool) streamAt(offset int64) cipher.Stream {
	var counter, skipped [aes.BlockSize]byte
	binary.BigEndian.PutUint64(counter[8:], uint64(offset/aes.BlockSize))
	stream := cipher.NewCTR(s.block, counter[:])
	stream.XORKeyStream(skipped[:], skipped[:offset%aes.BlockSize])
	return stream
}

func (s *Spool) ReadAt(p []byte, offset int64) (int, error) {
	if s.file == nil {
		return bytes.NewReader(s.memory).ReadAt(p, offset)
	}
	n, err := s.file.ReadAt(p, offset)
	s.streamAt(offset).XORKeyStream(p[:n], p[:n])
	return n, err
}

func (s *Spool) Size() int64 { return s.size }

func (s *Spool) WriteTo(w io.Writer) (int64, error) {
	if s.file == nil {
		return bytes.NewReader(s.memory).WriteTo(w)
	}
	return io.CopyBuffer(struct{ io.Writer }{w}, io.NewSectionReader(s, 0, s.size), s.memory)
}

func (s *Spool) Close() error {
	s.memory = nil
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	if !s.unlinked {
		os.Remove(s.file.Name())
	}
	return err
}

package spool

import (
	"bytes"
	"io"
	"math/rand/v2"
	"testing"
)

func TestSpoolIsEncryptedOnDisk(t *testing.T) {
	want := bytes.Repeat([]byte("reading /home/zorvath/\n"), inMemory/10)
	held := &Spool{Dir: t.TempDir()}
	defer held.Close()
	random := rand.New(rand.NewPCG(1, 2))
	for rest := want; len(rest) > 0; {
		n, err := held.Write(rest[:min(len(rest), random.IntN(400_000))])
		if err != nil {
			t.Fatal(err)
		}
		rest = rest[n:]
	}
	onDisk, _ := io.ReadAll(io.NewSectionReader(held.file, 0, held.size))
	if len(onDisk) != len(want) || bytes.Contains(onDisk, []byte("zorvath")) {
		t.Errorf("the file holds %d bytes, starting with %.40q", len(onDisk), onDisk)
	}
	for range 100 {
		got, offset := make([]byte, random.IntN(100)), random.IntN(len(want)-100)
		if _, err := held.ReadAt(got, int64(offset)); err != nil || !bytes.HasPrefix(want[offset:], got) {
			t.Fatalf("at %d: %q, %v", offset, got, err)
		}
	}
	var all bytes.Buffer
	if _, err := held.WriteTo(&all); err != nil || !bytes.Equal(all.Bytes(), want) {
		t.Errorf("read back %d bytes: %v", all.Len(), err)
	}
}

package bundle

import (
	"bufio"
	"bytes"
	unbzip2 "compress/bzip2"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/dsnet/compress/bzip2"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
	"github.com/klauspost/pgzip"
	unxz "github.com/mikelolasagasti/xz"
	"github.com/ulikunitz/xz"
	"github.com/ulikunitz/xz/lzma"
	"golang.org/x/text/encoding/charmap"

	"github.com/logalias/logalias/internal/formats"
)

// compression is one way to compress a stream.
type compression struct {
	matches func(head []byte) bool
	// zipMethod is the number under which a zip entry uses it, or 0.
	zipMethod uint16
	// reader leaves in r what follows the compressed data.
	reader func(r *bufio.Reader, header *streamHeader) (io.ReadCloser, error)
	writer newWriter
}

// newWriter returns a compressor that gives the same bytes whatever jobs is, and however its input is cut up.
type newWriter func(w io.Writer, header streamHeader, jobs int) (io.WriteCloser, error)

// streamHeader is what a compressed stream says about its content. Only gzip has one.
type streamHeader struct {
	name, comment string
	modified      time.Time
	system        byte
}

var compressions = []compression{
	{matches: isGzip, reader: readGzip, writer: writeGzip},
	{matches: isZstd, zipMethod: 93, reader: readZstd, writer: inBlocks(4<<20, zstdBlock)},
	{matches: isXz, zipMethod: 95, reader: readXz, writer: inBlocks(4<<20, xzBlock)},
	{matches: isBzip2, zipMethod: 12, reader: readBzip2, writer: inBlocks(900_000, bzip2Block)},
	{matches: isLzma, reader: readLzma, writer: writeLzma},
	{matches: isZlib, reader: readZlib, writer: writeZlib},
}

func compressionOf(head []byte) *compression {
	for i := range compressions {
		if compressions[i].matches(head) {
			return &compressions[i]
		}
	}
	return nil
}

func isGzip(head []byte) bool { return hasPrefix(head, "\x1f\x8b\x08") }
func isXz(head []byte) bool   { return hasPrefix(head, "\xfd7zXZ\x00") }

// isZstd also knows the skippable frame with which pzstd starts.
func isZstd(head []byte) bool { return hasPrefix(head, "\x28\xb5\x2f\xfd", "\x50\x2a\x4d\x18") }

// isBzip2 looks past "BZh", with which a text may start, to the mark of the first block or of the end.
func isBzip2(head []byte) bool {
	return hasPrefix(head, "BZh") && len(head) > 4 && hasPrefix(head[4:], "1AY&SY", "\x17\x72\x45\x38\x50\x90")
}

// gzipReader reads concatenated streams, and the zero padding that bsdtar and tapes add, as gzip does.
type gzipReader struct {
	*gzip.Reader
	source *bufio.Reader
}

func readGzip(r *bufio.Reader, header *streamHeader) (io.ReadCloser, error) {
	z, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	z.Multistream(false)
	*header = streamHeader{name: headerBytes(z.Name), comment: headerBytes(z.Comment), modified: z.ModTime,
		system: z.OS}
	return io.NopCloser(struct{ io.Reader }{gzipReader{z, r}}), nil
}

// headerBytes undoes the library's reading of a header as Latin-1. gzip stores a name as it is, mostly in UTF-8, and a
// misread name would not be recognised.
func headerBytes(text string) string {
	raw, _ := charmap.ISO8859_1.NewEncoder().String(text) // every character came from Latin-1
	return raw
}

func headerText(raw string) string {
	text, _ := charmap.ISO8859_1.NewDecoder().String(raw) // every byte is a character
	return text
}

func (z gzipReader) Read(p []byte) (int, error) {
	for {
		n, err := z.Reader.Read(p)
		if err != io.EOF {
			return n, err
		}
		if _, err = skipZeros(z.source, 1); err == nil {
			// What starts like another stream is one, even if it is cut short.
			if next, _ := z.source.Peek(2); !bytes.HasPrefix([]byte("\x1f\x8b"), next) {
				return n, io.EOF
			}
			err = z.Reset(z.source)
			z.Multistream(false)
		}
		if n > 0 || err != nil {
			return n, err
		}
	}
}

// skipZeros discards whole units of zero bytes, and returns the unit that follows them or io.EOF.
func skipZeros(r *bufio.Reader, unit int) ([]byte, error) {
	for {
		next, err := r.Peek(unit)
		for _, b := range next {
			if b != 0 {
				return next, nil
			}
		}
		if err != nil {
			return nil, err
		}
		r.Discard(unit)
	}
}

func writeGzip(w io.Writer, header streamHeader, jobs int) (io.WriteCloser, error) {
	z := pgzip.NewWriter(w)
	z.Name, z.Comment, z.OS = headerText(header.name), headerText(header.comment), header.system
	// pgzip would write the zero time as a date, where the format has 0 for "none".
	z.ModTime = time.Unix(max(header.modified.Unix(), 0), 0)
	return z, z.SetConcurrency(512<<10, 2*jobs)
}

// translated gives a library's errors for "the data is cut short" and "no further stream follows" their usual form.
type translated struct {
	io.ReadCloser
	meanings map[error]error
}

func (t translated) Read(p []byte) (int, error) {
	n, err := t.ReadCloser.Read(p)
	for said, meant := range t.meanings {
		if errors.Is(err, said) {
			return n, meant
		}
	}
	return n, err
}

func readZstd(r *bufio.Reader, _ *streamHeader) (io.ReadCloser, error) {
	z, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	if err != nil {
		return nil, err
	}
	return translated{z.IOReadCloser(), map[error]error{zstd.ErrMagicMismatch: io.EOF}}, nil
}

func zstdBlock(w io.Writer) (io.WriteCloser, error) {
	return zstd.NewWriter(w, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(2<<20), zstd.WithZeroFrames(true))
}

// readXz doesn't use the library that writes xz: this one is faster, and can refuse a huge dictionary.
func readXz(r *bufio.Reader, _ *streamHeader) (io.ReadCloser, error) {
	z, err := unxz.NewReader(r, maxWindow)
	return translated{io.NopCloser(z), map[error]error{unxz.ErrBuf: io.ErrUnexpectedEOF}}, err
}

func xzBlock(w io.Writer) (io.WriteCloser, error) {
	return xz.WriterConfig{DictCap: 1 << 20}.NewWriter(w)
}

func readBzip2(r *bufio.Reader, _ *streamHeader) (io.ReadCloser, error) {
	const noMoreStreams = unbzip2.StructuralError("bad magic value in continuation file")
	return translated{io.NopCloser(unbzip2.NewReader(r)), map[error]error{noMoreStreams: io.EOF}}, nil
}

func bzip2Block(w io.Writer) (io.WriteCloser, error) {
	return bzip2.NewWriter(w, &bzip2.WriterConfig{Level: bzip2.BestCompression})
}

// isLzma goes by the usual settings and a likely size, since the format has no mark.
func isLzma(head []byte) bool {
	if len(head) <= lzma.HeaderLen || !hasPrefix(head, "\x5d\x00") || head[lzma.HeaderLen] != 0 {
		return false
	}
	window, size := binary.LittleEndian.Uint32(head[1:]), int64(binary.LittleEndian.Uint64(head[5:]))
	return window >= lzma.MinDictCap && window%lzma.MinDictCap == 0 && -1 <= size && size < maxDefaultSize
}

func readLzma(r *bufio.Reader, _ *streamHeader) (io.ReadCloser, error) {
	z, err := lzma.ReaderConfig{DictCap: maxWindow}.NewReader(r)
	return io.NopCloser(z), err
}

func writeLzma(w io.Writer, _ streamHeader, _ int) (io.WriteCloser, error) {
	return lzma.WriterConfig{DictCap: 1 << 20}.NewWriter(w)
}

// isZlib tries the data, since the mark is only two bytes, and a text may start with "x^".
func isZlib(head []byte) bool {
	head = head[:min(len(head), tarBlock)]
	const deflate, presetDictionary = 8, 1 << 5
	if len(head) < 8 || head[0]&0x8f != deflate || head[1]&presetDictionary != 0 ||
		binary.BigEndian.Uint16(head)%31 != 0 || utf8.Valid(head) && !slices.ContainsFunc(head, formats.IsOddControl) {
		return false
	}
	z, err := zlib.NewReader(bytes.NewReader(head))
	if err == nil {
		_, err = io.Copy(io.Discard, z)
	}
	// Only the usual window size is trusted without the checksum at the end.
	return err == nil || err == io.ErrUnexpectedEOF && head[0] == 0x78
}

func readZlib(r *bufio.Reader, _ *streamHeader) (io.ReadCloser, error) { return zlib.NewReader(r) }

func writeZlib(w io.Writer, _ streamHeader, _ int) (io.WriteCloser, error) {
	return zlib.NewWriter(w), nil
}

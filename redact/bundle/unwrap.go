package bundle

import (
	"bufio"
	"bytes"
	"cmp"
	"io"

	"github.com/logalias/logalias/internal/formats"
	"github.com/logalias/logalias/internal/spool"
)

// afterTheEnd is the name under which stray data behind an archive or a compressed stream is listed.
const afterTheEnd = "(data after the end)"

// content is a file with its compression taken off.
type content struct {
	// layers holds the compressions, the outermost first.
	layers []layer
	// archive is set, with its comment, if the file has members. Else reader gives the data, whose start is head.
	archive archive
	comment string
	reader  *bufio.Reader
	head    []byte
	// format is set for some of the binary files.
	binary bool
	format formats.Format
	// converted says that the text stands for a binary file.
	converted bool
	// cut is set when the archive has turned out to end too soon, and is salvaged.
	cut bool
}

type layer struct {
	*compression
	header streamHeader
	// plain decodes what packed gives.
	packed *bufio.Reader
	plain  *meter
}

// stray returns what follows the compressed data, once that has been read to its end. It is nil for nothing, or for
// the zeros with which bsdtar and tapes pad.
func (c *content) stray() *bufio.Reader {
	for _, layer := range c.layers {
		if layer.plain.err == io.EOF {
			if next, _ := skipZeros(layer.packed, 1); next != nil {
				return layer.packed
			}
		}
	}
	return nil
}

// open hands the content of a regular file to visit.
func (p *pass) open(m *member, at place, visit func(*content, place) error) error {
	file, err := m.open()
	if err != nil {
		return err
	}
	err = p.unwrap(file, m.size, at, visit)
	return cmp.Or(err, asDamage(file.Close()))
}

func (p *pass) unwrap(file io.Reader, size int64, at place, visit func(*content, place) error) (err error) {
	// One byte more than the file has lets the first look meet its end.
	headSize := int(min(max(size, tarBlock)+1, SniffSize))
	c := &content{reader: bufio.NewReaderSize(&meter{ctx: p.ctx, reader: file}, headSize)}
	for {
		c.head, err = c.reader.Peek(c.reader.Size())
		// A tar archive is read up to the damage, so that the error can name the member.
		if readsOn := isTar(c.head) || len(c.head) > 0 && p.salvages(err); err != nil && err != io.EOF && !readsOn {
			return err
		}
		if sort := Sniff(c.head); sort != Archive {
			c.binary = sort == Binary
			return p.unwrapData(c, at, visit)
		}
		at.depth++
		if err := p.limits.descend(at.depth); err != nil {
			return err
		}
		next := layer{compression: compressionOf(c.head), packed: c.reader}
		switch {
		case isTar(c.head):
			c.archive = readTar(p.ctx, c.reader, p.limits)
			return visit(c, at)
		case isZip(c.head):
			return p.unwrapZip(c, file, at, visit)
		}
		plain, err := next.reader(c.reader, &next.header)
		if err == io.EOF {
			err = errTruncated
		}
		if err != nil {
			return asDamage(err)
		}
		defer plain.Close()
		next.plain = &meter{ctx: p.ctx, reader: plain, count: p.limits.expand, decodes: true}
		c.layers, c.reader = append(c.layers, next), bufio.NewReaderSize(next.plain, SniffSize)
	}
}

// unwrapData takes a second look at a file that is no archive.
func (p *pass) unwrapData(c *content, at place, visit func(*content, place) error) error {
	if !c.binary {
		return visit(c, at)
	}
	if c.format = formats.Of(c.head); c.format == formats.Journal && p.bundle.options.Journals && p.included(at) {
		return p.unwrapJournal(c, at, visit)
	}
	if len(c.head) == SniffSize && len(bytes.TrimLeft(c.head, "\x00")) < SniffSize/10 {
		if err := c.lookBehindHole(); err != nil {
			return err
		}
	}
	return visit(c, at)
}

func (p *pass) unwrapZip(c *content, file io.Reader, at place, visit func(*content, place) error) error {
	data, inPlace := file.(randomAccess)
	if !inPlace || len(c.layers) > 0 {
		held := &spool.Spool{Dir: p.tempDir}
		defer held.Close()
		if _, err := io.Copy(held, c.reader); err != nil {
			return err
		}
		data = held
	}
	members, comment, err := readZip(p.ctx, data, p.limits)
	if err != nil {
		return err
	}
	if members.isTerraformPlan() {
		c.binary, c.format, c.head = true, formats.TerraformPlan, nil
		c.reader = bufio.NewReader(&meter{ctx: p.ctx, reader: io.NewSectionReader(data, 0, data.Size())})
	} else {
		c.archive, c.comment = members, comment
	}
	return visit(c, at)
}

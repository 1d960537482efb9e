package bundle

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"github.com/logalias/logalias/internal/spool"
)

// journalProgram reads systemd's binary journals.
const journalProgram = "journalctl"

// memoryDirectory is where a journal lies while it is read. The program wants a file with a name, and an original must
// not reach a disk.
const memoryDirectory = "/dev/shm"

func checkJournalProgram() error {
	if _, err := exec.LookPath(journalProgram); err != nil {
		return fmt.Errorf("journals can't be turned into text, since %s isn't installed", journalProgram)
	}
	return nil
}

// nameAsText returns the name under which a member is written if journals become text: "system.journal.txt".
func nameAsText(name string) string {
	plain := uncompressedName(name)
	if strings.HasSuffix(plain, ".journal") || strings.HasSuffix(plain, ".journal~") {
		return plain + ".txt" + name[len(plain):]
	}
	return name
}

// journalNames undoes nameAsText, for a journal that is left out after all.
var journalNames = strings.NewReplacer(".journal.txt", ".journal", ".journal~.txt", ".journal~")

// unwrapJournal hands the text of a journal to visit. One that the program can't read stays a binary file.
func (p *pass) unwrapJournal(c *content, at place, visit func(*content, place) error) error {
	journal, err := os.CreateTemp(memoryDirectory, ".logalias-*.journal")
	if err != nil {
		return fmt.Errorf("no place for a journal: %w", err)
	}
	defer os.Remove(journal.Name())
	defer journal.Close()
	size, err := io.Copy(journal, c.reader)
	if err != nil {
		return err
	}
	text := &spool.Spool{Dir: p.tempDir}
	defer text.Close()
	var source io.Reader
	if err := p.printJournal(journal.Name(), text); err == nil {
		c.binary, c.format, c.converted = false, "", true
		source = io.NewSectionReader(text, 0, text.Size())
	} else if _, refused := errors.AsType[*exec.ExitError](err); refused && p.ctx.Err() == nil {
		c.format += " that " + journalProgram + " can't read"
		source = io.NewSectionReader(journal, 0, size)
	} else {
		return err
	}
	c.reader = bufio.NewReaderSize(&meter{ctx: p.ctx, reader: source}, SniffSize)
	if c.head, err = c.reader.Peek(SniffSize); err != nil && err != io.EOF {
		return err
	}
	return visit(c, at)
}

func (p *pass) printJournal(path string, w io.Writer) error {
	program := exec.CommandContext(p.ctx, journalProgram, "--file="+path, "--output=short-iso-precise", "--utc",
		"--quiet", "--no-pager")
	// Neither the user's language nor a setting such as SYSTEMD_COLORS may change the text.
	program.Env = []string{"LC_ALL=C.UTF-8"}
	printed, err := program.StdoutPipe()
	if err != nil {
		return err
	}
	if err := program.Start(); err != nil {
		return err
	}
	if _, err := io.Copy(w, &meter{ctx: p.ctx, reader: printed, count: p.limits.expand}); err != nil {
		program.Process.Kill()
		program.Wait()
		return err
	}
	return program.Wait()
}

package cli

import "os"

// terminal is the one that the user sits at, whatever the standard streams are connected to.
type terminal struct {
	in  *os.File
	out stream
}

func openTerminal() (*terminal, error) {
	in, err := os.OpenFile(keyboardPath, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	out, err := os.OpenFile(screenPath, os.O_RDWR, 0)
	if err != nil {
		in.Close()
		return nil, err
	}
	return &terminal{in, newStream(out)}, nil
}

func (t *terminal) close() {
	t.in.Close()
	t.out.Close()
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact"
)

const (
	keyVariable = "LOGALIAS_KEY"
	// maxKeyFileSize stops a log, or a device, that was given as the key from being read whole.
	maxKeyFileSize = 64 << 10
)

type keyFlags struct {
	file      string
	ephemeral bool
}

func (k *keyFlags) define(flags *pflag.FlagSet) {
	pathFlag(flags, &k.file, "key-file", "",
		"read the key from `FILE` (default: $"+keyVariable+", else a per-user file)")
	flags.BoolVar(&k.ephemeral, "ephemeral", false, "use a throw-away key, so that aliases match no other run's")
}

func (k *keyFlags) resolve(con *console) (redact.Key, error) {
	switch text := os.Getenv(keyVariable); {
	case k.ephemeral && k.file != "":
		return redact.Key{}, usageError("--ephemeral and --key-file exclude each other")
	case k.ephemeral:
		return redact.NewKey(), nil
	case k.file != "":
		return readKey(k.file)
	case text != "":
		return parseKey(keyVariable, text)
	}
	return userKey(con)
}

func parseKey(origin, text string) (redact.Key, error) {
	key, err := redact.ParseKey(text)
	if err != nil {
		return key, fmt.Errorf("%s: %w", origin, err)
	}
	return key, nil
}

func readKey(path string) (redact.Key, error) {
	file, err := os.Open(path)
	if err != nil {
		return redact.Key{}, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxKeyFileSize+1))
	if err != nil {
		return redact.Key{}, err
	}
	if len(text) > maxKeyFileSize {
		return redact.Key{}, fmt.Errorf("%s: too large for a key file (over %d KiB)", path, maxKeyFileSize>>10)
	}
	return parseKey(path, string(text))
}

// userKey reads the per-user key, which it makes on first use.
func userKey(con *console) (redact.Key, error) {
	key := redact.NewKey()
	path, err := userFile("key")
	if err == nil {
		if _, err := os.Lstat(path); err == nil {
			return readKey(path)
		}
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err == nil {
		// Of two first runs, one puts its whole file in place and the other reads it.
		err = fileio.WriteOutput(context.Background(), path, false, fileio.PrivateMode, keyWriter(key))
		if errors.Is(err, fs.ErrExist) {
			return readKey(path)
		}
	}
	if err != nil {
		con.warn("can't save a key (%s); using a throw-away key, so aliases will match no other run's", explain(err))
	} else {
		con.note("made a new key in %s", path)
	}
	return key, nil
}

func keyWriter(key redact.Key) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := fmt.Fprintln(w, key.Encode())
		return err
	}
}

// userFile returns the path of a file in the per-user configuration directory.
func userFile(name string) (string, error) {
	// Go looks at XDG_CONFIG_HOME only on some systems, but whoever sets it means it.
	dir := os.Getenv("XDG_CONFIG_HOME")
	if !filepath.IsAbs(dir) {
		var err error
		if dir, err = os.UserConfigDir(); err != nil {
			return "", err
		}
	}
	return filepath.Join(dir, "logalias", name), nil
}

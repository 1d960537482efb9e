package logaliasprocessor

import (
	"errors"
	"fmt"
	"os"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// Config is the processor's part of a Collector's configuration.
type Config struct {
	// KeyFile holds the key, as "logalias keygen" writes it. Collectors with one key give equal aliases.
	KeyFile string `mapstructure:"key_file"`
	// Rules are files that add to the built-in rules, in order. "logalias learn" writes such a file too.
	Rules []string `mapstructure:"rules"`
}

// Validate reads the files, so that a Collector's validate command finds a bad one too.
func (c *Config) Validate() error {
	_, err := c.newRedactor()
	return err
}

func (c *Config) newRedactor() (*redact.Redactor, error) {
	if c.KeyFile == "" {
		return nil, errors.New("key_file is missing; 'logalias keygen -o FILE' makes one")
	}
	text, err := os.ReadFile(c.KeyFile)
	if err != nil {
		return nil, fmt.Errorf("key_file: %w", err)
	}
	key, err := redact.ParseKey(string(text))
	if err != nil {
		return nil, fmt.Errorf("key_file: %s: %w", c.KeyFile, err)
	}
	var files []rules.File
	for _, path := range c.Rules {
		loaded, err := rules.Load(path)
		if err != nil {
			return nil, fmt.Errorf("rules: %w", err)
		}
		files = append(files, loaded...)
	}
	set, err := rules.Builtin().With(files...)
	if err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	return redact.New(redact.Options{Key: key, Rules: set})
}

package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/secrets"
	"github.com/logalias/logalias/internal/vocab"
)

// maxSecretsSize stops a log, or a device, that was given as the secrets from being read whole.
const maxSecretsSize = 4 << 20

// secretFlags name the secrets that the user knows. None takes a secret itself, which ps and the shell's history show.
type secretFlags struct {
	variables, files []string
	// environment holds NAME=value entries, of which the secret-named ones count.
	environment []string
}

func (s *secretFlags) define(flags *pflag.FlagSet) {
	flags.StringArrayVar(&s.variables, "secret-env", nil,
		"replace the value of the environment variable `NAME`, as a secret (repeatable)")
	flags.StringArrayVar(&s.files, "secrets", nil,
		"replace the secrets in `FILE`: a .env file, or one a line (repeatable)")
}

// addTo makes the secrets known to an engine. No message shows one.
func (s *secretFlags) addTo(e *engine, con *console) error {
	if len(s.variables)+len(s.files)+len(s.environment) == 0 {
		return nil
	}
	words := vocab.New(e.rules.Set, vocab.Options{})
	judge := secrets.Judge{IsSecretKey: e.IsSecretKey, IsPublic: func(value string) bool {
		rarest, count := words.Rarest([]byte(value))
		return !rarest.IsUncommon() && count == 1 && !strings.ContainsAny(value, "0123456789")
	}}
	for _, name := range s.variables {
		value := strings.TrimSpace(os.Getenv(name))
		if value == "" && !isVariableName(name) {
			return usageError("--secret-env takes the name of a variable, not its value")
		} else if value == "" {
			return fmt.Errorf("--secret-env: the variable %s is empty or not exported", name)
		}
		if err := e.addSecret(value); err != nil {
			return fmt.Errorf("--secret-env %s: %w", name, err)
		}
	}
	for _, path := range s.files {
		if err := addSecretsFile(e, con, judge, path); err != nil {
			return err
		}
	}
	for _, value := range judge.InEnvironment(s.environment) {
		e.addSecret(value) // a guess that the engine refuses, such as "----", is no secret
	}
	return nil
}

// isVariableName keeps "--secret-env $TOKEN" from having the token printed.
func isVariableName(text string) bool {
	return text == strings.ToUpper(text) && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == "" &&
		!vocab.IsRandom([]byte(text))
}

func addSecretsFile(e *engine, con *console, judge secrets.Judge, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxSecretsSize+1))
	if err != nil {
		return err
	} else if len(content) > maxSecretsSize {
		return fmt.Errorf("%s: too large for a file of secrets (over %d MiB)", path, maxSecretsSize>>20)
	}
	parsed, err := judge.Parse(path, content)
	if err != nil {
		return err
	}
	for _, secret := range parsed.Secrets {
		if err := e.addSecret(secret.Value); err != nil {
			con.warn("%s:%d: this one is replaced only where a rule finds it: %v", path, secret.Line, err)
		}
	}
	if len(parsed.Settings) > 0 {
		con.note("%s: took %s for settings; --secret-env makes one a secret", path, strings.Join(parsed.Settings, ", "))
	}
	if len(parsed.Secrets) == 0 {
		con.warn("%s holds no secret", path)
	}
	return nil
}

// addSecret also notes the secret for any Redactor that the engine makes later.
func (e *engine) addSecret(secret string) error {
	err := e.AddSecret(secret)
	if err == nil {
		e.secrets = append(e.secrets, secret)
	}
	return err
}

// Package secrets reads the secrets that a user knows of: from a file, or from the environment.
package secrets

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/logalias/logalias/internal/text/codec"
)

// Judge tells secrets from settings.
type Judge struct {
	// IsSecretKey reports whether a variable's name says that it holds a secret.
	IsSecretKey func(name string) bool
	// IsPublic reports whether a word is in common use.
	IsPublic func(word string) bool
}

// minGuessed is the shortest value that is taken for a secret without its user saying so.
const minGuessed = 4

// InEnvironment returns the values of the secret-named variables among some NAME=value entries.
func (j Judge) InEnvironment(entries []string) (found []string) {
	for _, entry := range entries {
		name, value, _ := strings.Cut(entry, "=")
		if value = strings.TrimSpace(value); len(value) >= minGuessed && !isSwitch(value) && !isLocalPath(value) &&
			j.IsSecretKey(strings.TrimLeft(name, "-")) {
			found = append(found, value)
		}
	}
	return found
}

func isSwitch(value string) bool {
	return slices.Contains([]string{"true", "false", "none", "null", "enabled", "disabled"}, strings.ToLower(value))
}

// isLocalPath is true of PWD, and of a variable that names the file with the secret.
func isLocalPath(value string) bool {
	_, err := os.Lstat(value)
	return filepath.IsAbs(value) && err == nil
}

// File is what a file of secrets holds.
type File struct {
	Secrets []Secret
	// Settings names the variables that were passed over. Hiding the value of DEBUG=true would wreck a log.
	Settings []string
}

// Secret is a value, and the line in which it starts.
type Secret struct {
	Value string
	Line  int
}

var assignment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(export\s+)?([A-Za-z_][\w.-]*)\s*=\s*(.*)$`)
})

// Parse reads a .env file, or one secret a line. No error quotes the file.
func (j Judge) Parse(name string, content []byte) (f File, err error) {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(codec.Decode(content)))
	isEnv := slices.Contains(strings.Split(filepath.Base(name), "."), "env") || filepath.Base(name) == ".envrc"
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		parts := assignment().FindStringSubmatch(line)
		switch {
		case line == "", line == "#", strings.HasPrefix(line, "# "), isEnv && line[0] == '#':
			continue
		// Base64 ends in equals signs.
		case parts == nil, !isEnv && !strings.Contains(parts[2], "_") && strings.Trim(parts[3], "=") == "":
			f.Secrets = append(f.Secrets, Secret{line, i + 1})
			continue
		}
		value, more, isClosed := readValue(parts[3], lines[i+1:])
		switch variable := parts[2]; {
		case !isEnv && parts[1] == "" && variable != strings.ToUpper(variable):
			// This may as well be a password with an equals sign, so both readings count.
			if f.Secrets = append(f.Secrets, Secret{line, i + 1}); len(value) < minGuessed || j.isSetting(variable, value) {
				continue
			}
			more = 0
		case !isClosed:
			return File{}, fmt.Errorf("%s:%d: the quote after %s= is never closed", name, i+1, variable)
		case value != "" && j.isSetting(variable, value):
			f.Settings, value = append(f.Settings, variable), ""
		}
		if value != "" {
			f.Secrets = append(f.Secrets, Secret{value, i + 1})
		}
		i += more
	}
	return f, nil
}

var smallNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\d{1,5}(\.\d+){0,2}[a-zA-Z]{0,2}$`)
})

func (j Judge) isSetting(variable, value string) bool {
	return isSwitch(value) ||
		!j.IsSecretKey(variable) && (len(value) < minGuessed || smallNumber().MatchString(value) || j.IsPublic(value))
}

// readValue reads what follows an equals sign. A quoted value may take more lines, of those that come next.
func readValue(first string, next []string) (value string, more int, isClosed bool) {
	if first == "" || first[0] != '"' && first[0] != '\'' {
		value, _, _ = strings.Cut(first, " #")
		return strings.TrimSpace(value), 0, true
	}
	quote, text := first[0], first[1:]
	for at := 0; ; at++ {
		for at >= len(text) {
			if more == len(next) {
				return "", 0, false
			}
			text, more = text+"\n"+next[more], more+1
		}
		if text[at] == '\\' && quote == '"' {
			at++
		} else if text[at] == quote {
			return unescaped(text[:at], quote), more, true
		}
	}
}

func unescaped(text string, quote byte) string {
	if quote != '"' {
		return text
	}
	return strings.NewReplacer(`\n`, "\n", `\r`, "\r", `\t`, "\t", `\"`, `"`, `\\`, `\`, `\$`, `$`).Replace(text)
}

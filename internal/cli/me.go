package cli

import (
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// learnMe teaches r who and where its user is. What the machine can't tell is left out.
func learnMe(r *redact.Redactor) error {
	names := map[rules.Kind][]string{rules.User: {os.Getenv("USER"), os.Getenv("USERNAME"), os.Getenv("SUDO_USER")}}
	if me, err := user.Current(); err == nil {
		names[rules.User] = append(names[rules.User], me.Username, me.Name, filepath.Base(me.HomeDir))
	}
	if host, err := os.Hostname(); err == nil {
		names[rules.Host] = []string{host}
	}
	const settings = `^(user\.(name|email)|github\.user)$`
	identity, _ := exec.Command("git", "config", "--null", "--get-regexp", settings).Output()
	for entry := range strings.SplitSeq(string(identity), "\x00") {
		kind := rules.User
		setting, value, _ := strings.Cut(entry, "\n")
		if setting == "user.email" {
			kind = rules.Email
		}
		names[kind] = append(names[kind], value)
	}
	for _, kind := range rules.Kinds() {
		for _, name := range names[kind] {
			if name == "" {
				continue
			}
			if err := r.LearnName(kind, name); err != nil {
				return err
			}
		}
	}
	return nil
}

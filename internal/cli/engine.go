package cli

import (
	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
)

// engineFlags are the flags of every command that reads logs.
type engineFlags struct {
	rules   ruleFlags
	secrets secretFlags
	// traces is set by a command that has to say where evidence stands, and reviews by one that lists leftovers.
	traces, reviews bool
	me              bool
	jobs            int
	encoding        string
}

func (e *engineFlags) define(flags *pflag.FlagSet) {
	e.rules.define(flags)
	e.secrets.define(flags)
	flags.BoolVar(&e.me, "me", false, "also hide this machine's user, host name and git identity")
	flags.StringVar(&e.encoding, "encoding", "",
		"read and write text in `NAME`, such as shift_jis, gbk or windows-1251, unless it is UTF-16")
	flags.IntVarP(&e.jobs, "jobs", "j", 0, "work on `N` cores at once, up to 8 for one input (default: all)")
}

// asArguments spells the flags that decide what is found, quoted for a shell.
func (e *engineFlags) asArguments(quote func(string) string) []string {
	var words []string
	add := func(flag string, values []string) {
		for _, value := range values {
			words = append(words, flag, quote(value))
		}
	}
	settings := e.rules.settings
	add("--rules", e.rules.files)
	add("--hide", settings.Hide)
	add("--keep", settings.Keep)
	add("--only", asStrings(settings.Only))
	add("--skip", asStrings(settings.Skip))
	add("--secret-env", e.secrets.variables)
	add("--secrets", e.secrets.files)
	if e.rules.keepsRequestIDs {
		words = append(words, "--keep-request-ids")
	}
	if e.rules.readable {
		words = append(words, "--readable")
	}
	if settings.Strict {
		words = append(words, "--strict")
	}
	if e.encoding != "" {
		add("--encoding", []string{e.encoding})
	}
	if e.me {
		words = append(words, "--me")
	}
	return words
}

// engine is a Redactor with what it was made from.
type engine struct {
	*redact.Redactor
	rules               *layers
	key                 redact.Key
	jobs                int
	me, traces, reviews bool
	// charset is what the name encoding stands for.
	encoding string
	charset  codec.Charset
	// secrets are those that the user has named.
	secrets []string
}

// start makes the engine. keys is nil for a command that needs no key; for cleaned, see [ruleFlags.load].
func (e *engineFlags) start(con *console, keys *keyFlags, cleaned []string) (*engine, error) {
	if e.jobs < 0 {
		return nil, usageError("--jobs can't be negative")
	}
	started := &engine{jobs: e.jobs, me: e.me, traces: e.traces, reviews: e.reviews, encoding: e.encoding}
	var err error
	if started.charset, err = codec.ParseCharset(e.encoding); err != nil {
		return nil, usageError("--encoding: " + err.Error())
	}
	if started.rules, err = e.rules.load(con, cleaned); err != nil {
		return nil, err
	}
	if keys != nil {
		if started.key, err = keys.resolve(con); err != nil {
			return nil, err
		}
	}
	if started.Redactor, err = started.withKey(started.key); err != nil {
		return nil, err
	}
	return started, e.secrets.addTo(started, con)
}

// withKey makes another Redactor like the engine's, which has learned from no input.
func (e *engine) withKey(key redact.Key) (*redact.Redactor, error) {
	r, err := redact.New(redact.Options{Key: key, Rules: e.rules.Set, Jobs: e.jobs,
		Encoding: e.encoding, Trace: e.traces, NoteSpared: e.reviews})
	if err != nil {
		return nil, err
	}
	for _, secret := range e.secrets {
		if err := r.AddSecret(secret); err != nil {
			return nil, err
		}
	}
	if e.me {
		err = learnMe(r)
	}
	return r, err
}

// Package redact makes logs safe to share. It gives names, addresses, ids and secrets consistent aliases, and leaves
// every other byte as it is.
//
// Make a [Redactor] with [New], and call [Redactor.Rewrite] for each log. To treat several logs as one, so that a name
// that any of them reveals is hidden in all, call [Redactor.Learn] for each and then [Redactor.Apply]. For a
// program's own log, [Redactor.NewLive] gives a writer and a handler for log/slog.
//
// # Keys
//
// An alias depends on the [Key] and the value alone, so logs that were rewritten with one key can be compared, on any
// machine. That also links them, and whoever has the key can confirm a guess at a value. Without a key, each Redactor
// draws its own.
//
// # Errors
//
// Only text that has been scanned is ever written. After an error the output is a prefix of what it would have been,
// or nothing. A context is heeded between reads: it doesn't interrupt one that blocks.
//
// # Compatibility
//
// The alias that a key gives a value never changes, nor does the encoding of a key. What the built-in rules find
// improves from release to release.
package redact

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/netip"
	"runtime"
	"sync"

	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/detect"
	"github.com/logalias/logalias/redact/internal/names"
	"github.com/logalias/logalias/redact/internal/span"
	values "github.com/logalias/logalias/redact/internal/value"
	"github.com/logalias/logalias/rules"
)

// Options configure a [Redactor].
type Options struct {
	// Key decides the aliases. If it is zero, a random one is used.
	Key Key
	// Rules is rules.Builtin() if nil. Hide, keep, only, skip and strict are rules.Settings.
	Rules *rules.Set
	// Jobs is the most chunks of one input that are worked on at once, up to 8; 0 picks a number for the machine.
	Jobs int
	// Encoding names that of the inputs and outputs, such as "shift_jis" or "windows-1251". Without it, text is UTF-8
	// and any other byte is read as Latin-1. UTF-16, and UTF-8 with a byte order mark, are recognised either way.
	Encoding string
	// Trace makes Learn note where each sort of evidence for a word first stood, for [Redactor.Explain].
	Trace bool
	// NoteSpared makes Learn note the names that stay in a rule's position, for [Redactor.Explain]. It changes no output.
	NoteSpared bool
}

// Input is one text and the way to treat it.
type Input struct {
	// Reader gives the text, in UTF-8, UTF-16 or Options.Encoding. It may change to UTF-16 and back.
	Reader io.Reader
	// IsUTF8 says that Options.Encoding doesn't apply, as to a file's name.
	IsUTF8 bool
	// Name is the path that per-path overrides are matched against. It may be empty.
	Name string
	// Follow makes Rewrite write each line as it comes, without looking ahead for names.
	Follow bool
	// Forgetting, if set, is called once, when a followed stream begins to forget the names that it saw longest ago.
	Forgetting func()
	// SourceCode limits the rules to real secrets and personal home paths.
	SourceCode bool
	// HonourAllow leaves the lines that hold "logalias:allow" as they are.
	HonourAllow bool
	// Observe, if set, is called for each line with a replacement, in order and from one goroutine at a time.
	Observe func(Line)
}

// Redactor rewrites logs. It holds rules, a key, and the names learned so far. It is safe for concurrent use.
type Redactor struct {
	*engine
	maker alias.Maker
	names *names.Store
	// notebook carries what Learn has found to Apply.
	notebook *notebook
}

// engine is what a Redactor shares with its clones.
type engine struct {
	rules                  *rules.Set
	jobs                   int
	isTracing, notesSpared bool
	charset                codec.Charset
	sizes                  sizes
	workers                pool
	// configs holds a func() (*detect.Config, error) for each variant.
	configs sync.Map
}

// variant names a way to apply the rules: with some overrides, and to logs or to source code.
type variant struct {
	overrides string
	source    bool
}

// maxJobs keeps memory in bounds on a large machine, where more would only wait for their turn to write.
const maxJobs = 8

// New returns a Redactor that knows only the names in its rules.
func New(options Options) (*Redactor, error) {
	if options.Jobs < 0 {
		return nil, fmt.Errorf("jobs is %d; it can't be negative", options.Jobs)
	}
	if options.Key == (Key{}) {
		options.Key = NewKey()
	}
	if options.Rules == nil {
		options.Rules = rules.Builtin()
	}
	charset, err := codec.ParseCharset(options.Encoding)
	if err != nil {
		return nil, err
	}
	r := &Redactor{maker: alias.New(options.Key.secret), names: names.NewStore(), notebook: new(notebook), engine: &engine{
		rules: options.Rules, isTracing: options.Trace, notesSpared: options.NoteSpared, sizes: defaultSizes,
		charset: charset, jobs: min(cmp.Or(options.Jobs, runtime.GOMAXPROCS(0)), maxJobs),
	}}
	config, err := r.configFor("", false)
	if err != nil {
		return nil, err
	}
	if err := r.names.Import(config.Rules, options.Rules.Learned()); err != nil {
		return nil, err
	}
	return r, nil
}

func (e *engine) configFor(name string, source bool) (*detect.Config, error) {
	settings, overrides := e.rules.ForPath(name)
	compile, known := e.configs.Load(variant{overrides, source})
	if !known {
		compile, _ = e.configs.LoadOrStore(variant{overrides, source}, sync.OnceValues(func() (*detect.Config, error) {
			config, err := detect.Compile(e.rules, settings, source)
			if err == nil {
				config.NotesSpared = e.notesSpared
			}
			return config, err
		}))
	}
	return compile.(func() (*detect.Config, error))()
}

// baseConfig returns the rules for a log without a name, which New has compiled.
func (e *engine) baseConfig() *detect.Config {
	config, _ := e.configFor("", false)
	return config
}

// Clone returns a Redactor that starts with r's names and learns apart from it. It is much cheaper than [New].
func (r *Redactor) Clone() *Redactor {
	return &Redactor{r.engine, r.maker, r.names.Clone(), new(notebook)}
}

// Rewrite learns the names in one input and writes it to w with aliases. It doesn't change what r knows. A reader that
// can seek is read twice; any other is streamed behind a look-ahead of 32 MiB, unless in.Follow is set.
func (r *Redactor) Rewrite(ctx context.Context, w io.Writer, in Input) (*Summary, error) {
	j, err := r.newJob(ctx, r.names.Clone(), w, in)
	if err != nil {
		return nil, err
	}
	if in.Follow {
		return j.result(j.follow())
	}
	if file, start, ok := j.seekable(); ok {
		return j.result(j.twice(file, start))
	}
	return j.result(j.behindWindow())
}

// Learn adds the names that an input reveals to r. To clean several inputs as one, Learn each, then [Redactor.Apply]
// each. The order of the inputs makes no difference.
func (r *Redactor) Learn(ctx context.Context, in Input) error {
	j, err := r.newJob(ctx, r.names, nil, in)
	if err != nil {
		return err
	}
	j.notebook = r.notebook
	return j.pass(in.Reader, j.learning())
}

// LearnName adds a name as if it had stood in a position of the given kind: generic words in it stay.
func (r *Redactor) LearnName(kind rules.Kind, name string) error {
	if _, err := rules.ParseKind(string(kind)); err != nil {
		return err
	}
	w := r.workers.get()
	defer r.workers.put(w)
	return queue.Guarded(func() error { return w.detector.LearnName(r.baseConfig(), r.names, span.KindOf(kind), name) })
}

// AddSecret adds a secret that is known from elsewhere, such as the environment. It is replaced wherever it stands,
// whatever it looks like, and [Redactor.Learned] holds nothing of it. It needs at least four characters.
func (r *Redactor) AddSecret(secret string) error {
	w := r.workers.get()
	defer r.workers.put(w)
	return queue.Guarded(func() error { return w.detector.AddSecret(r.baseConfig(), r.names, []byte(secret)) })
}

// Apply writes an input to w with aliases, in one pass, using the rules and the names learned before.
func (r *Redactor) Apply(ctx context.Context, w io.Writer, in Input) (*Summary, error) {
	j, err := r.newJob(ctx, r.names, w, in)
	if err != nil {
		return nil, err
	}
	j.notebook = r.notebook
	return j.result(j.pass(in.Reader, j.rewriting()))
}

// Learned returns the names that r knows, as a rules file. Secrets stand in it as digests.
func (r *Redactor) Learned() rules.File {
	return rules.File{Version: rules.Version, Learned: r.names.Export(r.baseConfig().Rules)}
}

// IsAlias reports whether a word, address or id has the form of an alias, under any key.
func IsAlias(value string) bool {
	if address, err := netip.ParseAddr(value); err == nil {
		return alias.IsIP(address)
	}
	return values.IsAlias([]byte(value))
}

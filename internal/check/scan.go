package check

import (
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/mask"
	"github.com/logalias/logalias/internal/ownfile"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// learn takes the names from a target that isn't itself checked.
func (c *checker) learn(ctx context.Context, t *target) error {
	return c.eachText(ctx, t, func(x text) error {
		if x.class != logFile {
			return nil
		}
		return c.logNames.Learn(ctx, x.input())
	})
}

// firstPass learns from the logs, and checks all else.
func (c *checker) firstPass(ctx context.Context, t *target) error {
	if err := t.startStream(); err != nil {
		return err
	}
	hold := func(h hit) { t.held = append(t.held, h) }
	return c.eachText(ctx, t, func(x text) error {
		if t.texts[x.class]++; x.class != logFile {
			if x.class == binaryFile && c.Rules.IsLog(path.Base(x.name)) {
				t.binaryLogs = append(t.binaryLogs, x.member)
			}
			t.mayDeclare = t.mayDeclare || x.class == sourceFile && mayDeclareAccount(x.head)
			return c.hitsIn(ctx, t, x, hold)
		}
		if t.isStreamed() {
			return nil
		}
		return c.logNames.Learn(ctx, x.input())
	})
}

// planRule is the rule of the finding that a saved plan is.
const planRule = "saved-terraform-plan"

// hitsIn visits the hits in a text's name, and then in the text.
func (c *checker) hitsIn(ctx context.Context, t *target, x text, visit func(hit)) error {
	if err := c.hitsInName(ctx, t, x, visit); err != nil {
		return err
	}
	switch x.class {
	case binaryFile:
		return nil
	case savedPlan:
		// Its content isn't compared, so with Options.Since a plan is a finding each time that it changes.
		if settings, _ := c.Rules.ForPath(x.name); settings.Covers(rules.Secret) {
			visit(wholeFile(x, rules.Secret, planRule, digestOf(rules.Secret, []byte(rand.Text())), Export))
		}
		return nil
	case privateFile:
		if settings, _ := c.Rules.ForPath(x.name); settings.Covers(rules.Secret) {
			rule := string(ownfile.Recognise(asText(x.head)))
			// Its whole content is the value.
			content, err := io.ReadAll(x.content)
			visit(wholeFile(x, rules.Secret, rule, digestOf(rules.Secret, content), Remove))
			return err
		}
		return nil
	case sourceFile:
		if clean, err := c.isCleanAtAGlance(ctx, x); clean || err != nil {
			return err
		}
	}
	return c.observe(ctx, t, x, func(line redact.Line) {
		hitsOf(x, line, func(h hit, _ redact.Finding) { visit(h) })
	})
}

// hitsInName gives the path of a log every rule. Any other gets those for secrets: icon@2x.png is no address.
func (c *checker) hitsInName(ctx context.Context, t *target, x text, visit func(hit)) error {
	name := t.name
	if t.stream != nil {
		name = ""
	} else if filepath.IsAbs(filepath.FromSlash(name)) {
		// The directories above a file outside the project aren't shared with it.
		name = path.Base(name)
	}
	if x.member != "" {
		name = x.member
	}
	if name == "" {
		return nil
	}
	// Blanks between the segments keep src/home/Page from being read as a home path.
	segments := "/" + strings.ReplaceAll(name, "/", "/ /") + "/"
	in := redact.Input{Reader: strings.NewReader(segments), Name: x.name, SourceCode: x.class != logFile,
		IsUTF8: true}
	in.Observe = func(line redact.Line) {
		for _, f := range line.Findings {
			if x.class == logFile || !isHomePath(f) {
				visit(wholeFile(x, f.Kind, nameRule, digestOf(f.Kind, line.Text[f.Start:f.End]), Rename))
			}
		}
	}
	names := c.Redactor
	if x.class == logFile {
		names = c.logNames
	}
	_, err := names.Apply(ctx, io.Discard, in)
	return err
}

// isCleanAtAGlance spares most source files the pass that learns: where nothing is found, nothing can spread. It leaves
// the text ready to be read again.
func (c *checker) isCleanAtAGlance(ctx context.Context, x text) (clean bool, err error) {
	seeker, ok := x.content.(io.Seeker)
	if !ok {
		return false, nil
	}
	in := x.input()
	clean, in.HonourAllow = true, false
	in.Observe = func(redact.Line) { clean = false }
	if _, err = c.Redactor.Apply(ctx, io.Discard, in); err == nil {
		_, err = seeker.Seek(0, io.SeekStart)
	}
	return clean, err
}

// observe serves both the check and the fix, so that the fix replaces just what the check reports.
func (c *checker) observe(ctx context.Context, t *target, x text, see func(redact.Line)) error {
	run := c.logNames.Apply
	if x.class == sourceFile {
		run = c.Redactor.Rewrite
	} else if t.isStreamed() {
		run = c.logNames.Rewrite
	}
	in := x.input()
	in.Observe = see
	summary, err := run(ctx, io.Discard, in)
	if err == nil && summary.Late > 0 && x.class == logFile {
		c.Listener.Warn("%s revealed %d of its names late: earlier lines may hold them too", t, summary.Late)
	}
	return err
}

// scan is the second pass over one target, which decides what is a finding.
type scan struct {
	*checker
	target   *target
	services accounts
	// old holds the values that the file held at Options.Since.
	old map[digest]bool
	// seen holds the values found so far.
	seen map[digest]occurrence
	// member is the last name that was shown, and masked how.
	member, masked string
}

// shown returns a member's name without the secrets in it.
func (s *scan) shown(member string) string {
	if member != s.member {
		s.member, s.masked = member, mask.Name(s.logNames, member)
	}
	return s.masked
}

type occurrence struct{ value, repeat int }

func (s *scan) report(ctx context.Context) (err error) {
	t := s.target
	for _, member := range t.binaryLogs {
		s.Listener.Warn("%s is named like a log but is binary, so it was not checked",
			withMember(t.String(), s.shown(member)))
	}
	if len(t.held) == 0 && t.texts[logFile] == 0 {
		return nil
	}
	if s.old, err = s.oldValues(ctx, t); err != nil {
		return err
	}
	s.seen = map[digest]occurrence{}
	for _, h := range t.held {
		s.add(h)
	}
	outsideLogs := t.Findings()
	if t.texts[logFile] > 0 {
		err = s.eachText(ctx, t, func(x text) error {
			if x.class != logFile {
				return nil
			}
			return s.hitsIn(ctx, t, x, s.add)
		})
	}
	t.settleRemedies(t.Findings() > outsideLogs)
	return err
}

func (s *scan) isFinding(h hit) bool { return !s.services[h.home] && !s.old[h.value] }

func (s *scan) add(h hit) {
	t := s.target
	if !s.isFinding(h) {
		if s.old[h.value] {
			t.Old++
		}
		return
	}
	t.Remedies[h.remedy]++
	at, known := s.seen[h.value]
	if !known {
		at.value = len(s.seen)
	}
	s.seen[h.value] = occurrence{at.value, at.repeat + 1}
	h.Path, h.FromRoot, h.Commit = t.Path, cmp.Or(t.name, fileio.StdinPath), t.commit
	h.Member, h.Value, h.Repeat = s.shown(h.Member), at.value, at.repeat
	s.Listener.Found(h.Finding)
}

// settleRemedies gives one remedy to all the findings of a file that can't be mended value by value. An archive can
// only be cleaned whole, with every rule. That suits one of logs, but would damage a jar, or a fixture's old values.
func (t *target) settleRemedies(foundInLogs bool) {
	remedy := Remake
	switch {
	case t.Remedies[Export] > 0:
		remedy = Export
	case t.isArchive && !t.isPointer && foundInLogs && t.Old == 0 && t.Remedies[Remove] == 0:
		remedy = Replace
	case t.isArchive, t.isPointer, t.stream != nil && t.Remedies[Remove] > 0:
	default:
		return
	}
	total := t.Findings()
	clear(t.Remedies[:])
	t.Remedies[remedy] = total
}

// holdsHomePath reports whether the first pass found one in source code.
func (t *target) holdsHomePath() bool {
	return slices.ContainsFunc(t.held, func(h hit) bool { return h.remedy == Edit })
}

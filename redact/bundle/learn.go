package bundle

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path"
	"path/filepath"

	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/redact"
)

// Learn adds to r the names that the bundle reveals: in its contents, in its own and its members' names and metadata,
// in files such as etc/passwd, and in the layouts of well-known collectors. To keep bundles apart, give each a clone.
func (b *Bundle) Learn(ctx context.Context, r *redact.Redactor) error {
	l := learner{b.newPass(ctx, r)}
	return l.run(func(c *content, at place) error {
		if err := l.refuseBinary(c); err != nil {
			return err
		}
		labels := l.labeller(at)
		if b.info != nil {
			labels.learnPath(b.baseName())
		}
		return cmp.Or(labels.err, l.learn(c, at))
	})
}

type learner struct{ *pass }

func (l learner) labeller(at place) *labeller {
	return &labeller{ctx: l.ctx, redactor: l.redactor, learning: true, name: l.ruleName(at)}
}

func (l learner) learn(c *content, at place) error {
	labels := l.labeller(at)
	if labels.headers(c, at); labels.err != nil {
		return labels.err
	}
	if c.archive != nil {
		return l.members(c, at, labels)
	}
	// An excluded etc/passwd is still read, and so is a secret file: what they hold stands in the files that are kept.
	readLine := l.identityReader(at)
	if c.binary || readLine == nil && !l.included(at) {
		return nil
	}
	var text io.Reader = l.text(c)
	if at.path != "" {
		text = withoutEntries(l.fullPath(at), text)
	}
	if readLine != nil {
		start, err := io.ReadAll(io.LimitReader(text, maxIdentityFile))
		if err != nil {
			return err
		}
		labels.learnIdentity(readLine, string(start))
		text = io.MultiReader(bytes.NewReader(start), text)
	}
	err := l.redactor.Learn(l.ctx, redact.Input{Reader: text, Name: l.ruleName(at)})
	return cmp.Or(labels.err, err)
}

func (l learner) members(in *content, parent place, labels *labeller) error {
	var paths []string
	above := ""
	if l.bundle.tree != nil && parent.depth == 0 {
		// A layout may start above a directory's members, as when /var/log is cleaned.
		above = path.Base(filepath.ToSlash(filepath.Dir(l.bundle.absolutePath()))) + "/" + l.bundle.baseName()
	}
	err := l.each(in, parent, func(m *member, at place) (queue.Task, error) {
		clean := cleanPath(m.name)
		labels.learnLayout(path.Join(above, clean))
		labels.text("/" + clean + "/")
		if m.kind == symlink {
			labels.learnPath(cleanPath(path.Join(linkBase(m), m.link)))
			labels.text(m.link)
		}
		labels.metadata(m)
		paths = append(paths, clean)
		if m.kind != regularFile || m.trouble != "" || l.excluded(at) && l.identityReader(at) == nil {
			return queue.Task{}, labels.err
		}
		return queue.Task{Work: func() error {
			if err := l.open(m, at, l.learn); l.reasonFor(err) == "" {
				return err
			}
			return nil
		}}, labels.err
	})
	labels.learnDoubtful(paths)
	return cmp.Or(err, labels.err)
}

func (l *labeller) learnPath(clean string) {
	l.learnLayout(clean)
	l.text("/" + clean + "/")
}

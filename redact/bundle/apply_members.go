package bundle

import (
	"io"
	"path"

	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/internal/spool"
)

// members cleans an archive into a sink. alias is the archive's own path in the report.
func (c *cleaner) members(out sink, in *content, parent place, alias string) (files []File, err error) {
	labels := c.labeller(parent)
	names := newNamer(labels)
	err = c.each(in, parent, func(m *member, at place) (queue.Task, error) {
		if m.kind == symlink {
			m.link = names.symlinkTarget(m)
		}
		if c.bundle.options.Journals && m.kind != directory {
			m.name, m.link = nameAsText(m.name), nameAsText(m.link)
		}
		var claimed *node
		if m.name, claimed = names.claim(m); claimed == nil {
			return queue.Task{}, labels.err
		}
		labels.metadata(m)
		job := &memberJob{cleaner: c, member: m, at: at, out: out, content: packed{Spool: spool.Spool{Dir: c.tempDir}},
			entry: File{Path: path.Join(alias, m.name), Bytes: m.size, Reason: c.headerReason(m, at)}}
		t := queue.Task{Release: func() { job.content.Close() }, Commit: func() error {
			err := job.commit(names, claimed)
			files = append(files, job.files...)
			return err
		}}
		if job.entry.Reason != Excluded && (m.kind == regularFile || m.trouble != "") {
			t.Work = job.work
		}
		return t, labels.err
	})
	if err != nil {
		return nil, err
	}
	return files, out.close()
}

// memberJob takes one member from its archive to the sink.
type memberJob struct {
	*cleaner
	member  *member
	at      place
	out     sink
	content packed
	// entry.Reason is set if the member is to be left out.
	entry File
	files []File
}

func (j *memberJob) work() error {
	err := j.pack()
	if reason := j.reasonFor(err); reason != "" {
		err = j.judge(reason, "", false)
	}
	if out, ok := err.(leftOut); ok {
		j.entry.Reason, j.entry.Format, err = out.reason, string(out.format), nil
	}
	return err
}

func (j *memberJob) pack() error {
	m := j.member
	if m.trouble == "" {
		return j.out.pack(m, &j.content, func(w io.Writer) error {
			return j.open(m, j.at, func(in *content, at place) (err error) {
				j.files, err = j.file(w, in, at, j.entry)
				return err
			})
		})
	}
	if err := j.judge(m.trouble, "", m.zip != nil); err != nil {
		return err
	}
	raw, err := m.open()
	if err != nil {
		return err
	}
	defer raw.Close()
	kept := j.entry
	kept.Kept, j.entry.Reason = true, ""
	j.files = []File{kept}
	return j.out.pack(m, &j.content, func(w io.Writer) error {
		_, err := io.Copy(w, &meter{ctx: j.ctx, reader: raw, count: j.limits.expand})
		return err
	})
}

func (j *memberJob) commit(names *namer, claimed *node) error {
	m := j.member
	if m.kind == hardLink && j.entry.Reason == "" {
		if m.link = names.hardLinkTarget(m.link); m.link == "" {
			j.entry.Reason = LostTarget
		}
	}
	if j.entry.Reason != "" {
		if j.bundle.options.Journals {
			j.entry.Path = journalNames.Replace(j.entry.Path)
		}
		j.files, claimed.written = []File{j.entry}, ""
		return nil
	}
	if m.kind != directory {
		claimed.written = m.name
	}
	return j.out.add(m, &j.content)
}

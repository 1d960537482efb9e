package rules

import "slices"

// A Set copies what goes in and what comes out, so that no caller can change it, or the built-in rules behind it.

func cloneEach[T any](items []T, clone func(T) T) []T {
	items = slices.Clone(items)
	for i := range items {
		items[i] = clone(items[i])
	}
	return items
}

func (f File) clone() File {
	f.Settings, f.Rules = f.Settings.clone(), cloneEach(f.Rules, Rule.clone)
	f.Overrides, f.Learned = cloneEach(f.Overrides, Override.clone), cloneEach(f.Learned, Learned.clone)
	return f
}

func (s Settings) clone() Settings {
	s.Hide, s.Keep, s.Off = slices.Clone(s.Hide), slices.Clone(s.Keep), slices.Clone(s.Off)
	s.Only, s.Skip = slices.Clone(s.Only), slices.Clone(s.Skip)
	return s
}

func (o Override) clone() Override { return Override{slices.Clone(o.Paths), o.Settings.clone()} }

func (r Rule) clone() Rule {
	for _, list := range []*[]string{
		&r.Keys, &r.NotKeys, &r.Paths, &r.Templates, &r.Columns, &r.Examples.Match, &r.Examples.Ignore,
	} {
		*list = slices.Clone(*list)
	}
	if r.Pattern != nil {
		pattern := *r.Pattern
		pattern.Keywords, r.Pattern = slices.Clone(pattern.Keywords), &pattern
	}
	return r
}

func (l Learned) clone() Learned {
	for _, list := range []*Lines{&l.Words, &l.Names, &l.Digests, &l.WeakDigests, &l.Parts, &l.Public} {
		*list = slices.Clone(*list)
	}
	return l
}

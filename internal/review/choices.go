package review

import (
	"reflect"
	"slices"

	"github.com/logalias/logalias/rules"
)

// Choices is what a page starts with, and how the rules file that it saves is put to use.
type Choices struct {
	// Hide, Keep and Strict were chosen before this review. The saved file has them too.
	Hide   []string `json:"hide"`
	Keep   []string `json:"keep"`
	Strict bool     `json:"strict"`
	// HiddenByRules holds what other rules files hide, which no choice can keep.
	HiddenByRules []string `json:"hiddenByRules"`
	// File is the name to save under.
	File string `json:"file"`
	// Rewrite and Review are the commands that take the choices.
	Rewrite Command `json:"rewrite"`
	Review  Command `json:"review"`
}

// Command is a line for a shell, in two parts, between which the flag for the saved file belongs.
type Command struct {
	Start string `json:"start"`
	End   string `json:"end"`
}

// AddFile takes over the choices in a rules file, and reports whether it did. A file that has more than a page can
// save again stays in force by itself.
func (c *Choices) AddFile(documents []rules.File) bool {
	if slices.ContainsFunc(documents, hasMoreThanChoices) {
		c.AddStanding(documents)
		return false
	}
	for _, d := range documents {
		c.Hide, c.Keep, c.Strict = append(c.Hide, d.Hide...), append(c.Keep, d.Keep...), c.Strict || d.Strict
	}
	return true
}

// AddStanding notes a rules file that is in force whatever the page saves.
func (c *Choices) AddStanding(documents []rules.File) {
	for _, d := range documents {
		c.HiddenByRules = append(c.HiddenByRules, d.Hide...)
	}
}

func hasMoreThanChoices(d rules.File) bool {
	d.Version, d.Origin, d.Hide, d.Keep, d.Strict = 0, "", nil, nil, false
	return !reflect.ValueOf(d).IsZero()
}

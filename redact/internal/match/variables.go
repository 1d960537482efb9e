package match

import (
	"slices"

	"github.com/logalias/logalias/redact/internal/record"
)

// Variable is a value of a Terraform variable. A plan in JSON gives those at its start, and says only at its end which
// are sensitive.
type Variable struct {
	Rule        *Rule
	name, Value string
}

// The limits keep what passes from chunk to chunk small. The oldest variable is forgotten first.
const (
	maxVariables     = 1024
	maxVariableValue = 4096
)

// noteVariable keeps the value of a variable, or at its declaration, recalls it as sensitive.
func (x *Records) noteVariable(r *Rule, v *record.Value) {
	at := slices.IndexFunc(v.Path, func(level record.Level) bool { return keyIs(level.Key, "variables") })
	if at < 0 || at+1 == len(v.Path) {
		return
	}
	name, text := string(v.Path[at+1].Key), x.page.Text[v.Start:v.End]
	switch isDeclaration := at+2 == len(v.Path) && keyIs(v.Key, "sensitive"); {
	case isDeclaration && string(text) == "true":
		for _, variable := range x.Variables {
			if variable.name == name {
				x.Sensitive = append(x.Sensitive, variable)
			}
		}
	case !isDeclaration && len(text) <= maxVariableValue:
		x.Variables = append(x.Variables[max(0, len(x.Variables)+1-maxVariables):], Variable{r, name, string(text)})
	}
}

package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

var resourceTypeByte = chars.Lower.With("0123456789_-")

// terraformAddress replaces the labels of the address that t[start:end] starts with. Unless it is sure that one stands
// here, a resource's type must be of a known provider. It reports whether the text ends with a label.
func terraformAddress(f *Found, t []byte, start, end int, r *match.Rule, isSure bool) (endsWithLabel bool) {
	if t[start] == '.' && t[start-1] != ']' || chars.Slash[t[start-1]] && !isSure {
		return false
	}
	mark, n := len(f.Spans), namingOf(r, span.NameKind)
	for at := dot.Skip(t[:end], start); at < end; {
		stop := chars.IndexIn(t, at, end, '.')
		if stop+1 >= end {
			break
		}
		from, to := stop+1, chars.IndexIn(t, stop+1, end, '.')
		next, label := end, t[from:to]
		switch keyword := string(t[at:stop]); {
		case keyword == "data" || keyword == "ephemeral" || keyword == "root":
			next, isSure = from, isSure || keyword == "root" && t[end] == ':' // as Terraform 0.11 names a vertex
		case keyword == "var" || keyword == "local" || keyword == "output":
			for _, variable := range f.With(match.TerraformVariable) {
				name(f, t, from, to, namingOf(variable, span.NameKind).forPrograms())
			}
		case keyword == "provider" && to < end && f.Words.TerraformProviders.Has(label):
			words(f, t, to+1, chars.IndexIn(t, to+1, end, '.'), n)
		case len(label) == 0, !isSure && to == end && f.Words.Extensions.Has(label) && f.Words.RarityInName(label) > vocab.Generic:
		case keyword == "module" && (isSure || string(label) != "exports" && t[to] != '('):
			terraformLabel(f, t, from, to, n)
			endsWithLabel, isSure, next = to == end, true, to+1
		case isResourceType(f, t[at:stop], isSure):
			terraformLabel(f, t, from, to, n)
			resourceType(f, t, at, stop, r)
			endsWithLabel = to == end
		}
		at = next
	}
	if len(f.Spans) > mark {
		f.cover(start, end)
	}
	return endsWithLabel
}

func isResourceType(f *Found, word []byte, isSure bool) bool {
	provider, _, found := bytes.Cut(word, []byte("_"))
	return found && resourceTypeByte.All(word) &&
		(isSure || f.Words.TerraformProviders.Has(provider) || f.Words.TerraformProviders.Has(word))
}

// resourceType notes that the words of a type are public, however many labels repeat them.
func resourceType(f *Found, t []byte, start, end int, r *match.Rule) {
	if provider := t[start:chars.IndexIn(t, start, end, '_')]; f.Words.TerraformProviders.Has(provider) {
		publicWords(f, t, start, end, r)
	}
}

func terraformLabel(f *Found, t []byte, start, end int, n naming) {
	f.cover(start-1, start)
	if !f.Words.IsWellKnown(t[start:end]) && f.takes(n.rule, t, start, end) {
		words(f, t, start, end, n)
	}
	if n.rule.Recogniser == match.TerraformAddress && t[end] == '[' {
		f.Cue(span.RecogniserCue, n.rule, end, end)
	}
}

// confirmInstanceKey finds the for_each key in the brackets that open at at.
func confirmInstanceKey(f *Found, page *record.Page, r *match.Rule, at int) {
	if page.Text[at+1] == '"' {
		if end, closed := page.QuotedEnd(at+1, min(len(page.Text)-1, at+4*maxName)); closed {
			if key := page.Text[at+2 : end]; !isVendorsConstant(f, key) {
				f.Add(r, match.AsName, at+2, end)
			}
		}
	}
}

// isVendorsConstant reports whether a key is known words in title case, as VirtualMachines and AmazonS3FullAccess are.
// A number at its end is a user's count.
func isVendorsConstant(f *Found, key []byte) bool {
	if len(key) == 0 || !chars.Upper[key[0]] || !chars.Alnum.All(key) || chars.Digit[key[len(key)-1]] {
		return false
	}
	for start, end := 0, 0; start < len(key); start = end {
		if end = chars.PartEnd(key, start); end-start == len(key) || f.Words.Rarity(key[start:end]).IsUncommon() {
			return false
		}
	}
	return true
}

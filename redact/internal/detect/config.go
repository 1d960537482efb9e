package detect

import (
	"net/netip"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/names"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
	"github.com/logalias/logalias/rules"
)

// Config is a set of rules and settings, compiled. It doesn't change, and serves any number of Detectors.
type Config struct {
	Rules *match.Rules
	value.Settings
	// Listed holds the words and values of hide and keep. It may be nil.
	Listed *names.Store
	// Seed tells what was found under this Config from what was found under another.
	Seed uint64
}

// Compile prepares the rules of set under the given settings. With source, only the rules for source code are on.
func Compile(set *rules.Set, settings rules.Settings, source bool) (*Config, error) {
	c := &Config{Seed: scan.NewSeed(), Settings: value.Settings{IsSource: source, KeptIDs: map[string]bool{}}}
	for kind := range span.KindCount {
		c.Covers[kind] = settings.Covers(kind.Name())
	}
	keptWords := map[string]bool{}
	c.Words = vocab.New(set, vocab.Options{Strict: settings.Strict, Kept: keptWords, IsAlias: alias.IsWord})
	var err error
	if c.Rules, err = match.Compile(set, settings.Off, source, c.Words); err != nil {
		return nil, err
	}
	// A rule's fixed text must not be taken for a name on a second run.
	for i := range c.Rules.All {
		text := []byte(c.Rules.All[i].Text)
		for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
			keptWords[fold(text[start:end])] = true
		}
	}
	for _, kept := range settings.Keep {
		text := []byte(kept)
		if network, err := netip.ParsePrefix(kept); err == nil {
			c.KeptNetworks = append(c.KeptNetworks, network.Masked())
		} else if address, err := netip.ParseAddr(kept); err == nil {
			c.KeptNetworks = append(c.KeptNetworks, netip.PrefixFrom(address, address.BitLen()))
		} else if start, end := chars.NextWord(text, 0); !chars.Alnum.Any(text[end:]) {
			keptWords[fold(text[start:end])] = true
		} else {
			c.KeptIDs[fold(text)] = true
		}
	}
	for _, hidden := range settings.Hide {
		delete(c.KeptIDs, fold([]byte(hidden)))
	}
	c.Listed, err = names.Listed(settings.Hide, settings.Keep, c.Rules.Hide, c.Words)
	return c, err
}

func fold(text []byte) string { return string(chars.AppendFold(nil, text)) }

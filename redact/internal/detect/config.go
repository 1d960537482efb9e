package detect

import (
	"fmt"
	"math"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/dfa"
	"github.com/logalias/logalias/rules"
)

// rule is a rules.Rule made ready to run. Its regular expressions are compiled when first needed.
type rule struct {
	rules.Rule
	index       uint16
	kind        Kind
	on          bool
	recogniser  recogniser
	expressions [3]*dfa.Expression
}

// The places of a rule's regular expressions.
const (
	patternRegex = iota
	ifRegex
	unlessRegex
)

// recogniser is Go code that a rule can switch on.
type recogniser uint8

const (
	noRecogniser recogniser = iota
	findIPv4
	findIPv6
	findMAC
	findUUID
	findCard
	findIBAN
	findPhone
	findHost
	findEmail
	findLogin
	findURLUser
	findURLPassword
	findAddress
	findVariable
	findSyslogHost
	findDomainUser
	findPEM
	findBase64
	findDump
	findCookies
	findSecretData
	findPair
	findImage
	findPod
	recogniserCount
)

var recogniserNames = [recogniserCount]string{
	findIPv4: "ipv4", findIPv6: "ipv6", findMAC: "mac", findUUID: "uuid", findCard: "card", findIBAN: "iban",
	findPhone: "phone", findHost: "host", findEmail: "email", findLogin: "login", findURLUser: "url-user",
	findURLPassword: "url-password", findAddress: "terraform-address", findVariable: "terraform-variable",
	findSyslogHost: "syslog-host", findDomainUser: "domain-user", findPEM: "pem", findBase64: "base64", findDump: "dump",
	findCookies: "cookies", findSecretData: "secret-data",
	findPair: "pair", findImage: "image", findPod: "pod",
}

// NeedsOtherRules reports whether a rule only shows the other rules where to look.
func NeedsOtherRules(r rules.Rule) bool {
	return r.Recogniser == recogniserNames[findBase64] || r.Recogniser == recogniserNames[findDump] ||
		r.Recogniser == recogniserNames[findPair] ||
		r.Recogniser == recogniserNames[findURLUser] || r.Recogniser == recogniserNames[findVariable]
}

// The ids under which what no rule found is reported.
const (
	hideRuleID    = "hide"
	learnedRuleID = "learned"
)

type lists struct {
	common, generic, neutral, wellKnown, systemAccounts                rules.List
	publicDomains, providerDomains, mailDomains, roleMailboxes         rules.List
	publicOwners, publicValues, extensions                             rules.List
	standardFolders, toolFolders, systemPaths                          rules.List
	placeholders, terraformProviders, topLevelDomains, hostingSuffixes rules.List
}

// Config is a set of rules, compiled. It doesn't change, and serves any number of Detectors. Configs of one
// rules.Set number their rules alike.
type Config struct {
	lists
	seed           uint64
	strict, source bool
	covers         [KindCount]bool

	rules             []rule
	hideRule, learned *rule
	recognisers       [recogniserCount]*rule
	templates         []template
	keywords          keywordIndex
	keys              keyIndex
	columns           map[string][]*rule

	// listed holds the words and values of hide and keep.
	listed    *Names
	keptWords map[string]bool
}

// Compile prepares the rules of set under the given settings. With source, only the rules for source code are on.
func Compile(set *rules.Set, settings rules.Settings, source bool) (*Config, error) {
	c := &Config{
		seed: scan.NewSeed(), strict: settings.Strict, source: source, columns: map[string][]*rule{},
		lists: lists{
			common: set.List(rules.Common), generic: set.List(rules.Generic), neutral: set.List(rules.Neutral),
			wellKnown: set.List(rules.WellKnownNames), systemAccounts: set.List(rules.SystemAccounts),
			publicDomains: set.List(rules.PublicDomains), providerDomains: set.List(rules.ProviderDomains),
			mailDomains: set.List(rules.MailDomains), roleMailboxes: set.List(rules.RoleMailboxes),
			publicOwners: set.List(rules.PublicOwners), publicValues: set.List(rules.PublicValues),
			extensions: set.List(rules.FileExtensions), standardFolders: set.List(rules.StandardFolders),
			toolFolders: set.List(rules.ToolFolders), systemPaths: set.List(rules.SystemPaths),
			placeholders: set.List(rules.Placeholders), terraformProviders: set.List(rules.TerraformProviders),
			topLevelDomains: set.List(rules.TopLevelDomains), hostingSuffixes: set.List(rules.HostingSuffixes),
		},
	}
	for kind := range KindCount {
		c.covers[kind] = settings.Covers(kind.Name())
	}
	all := append(set.Rules(), rules.Rule{ID: hideRuleID, Kind: rules.Name},
		rules.Rule{ID: learnedRuleID, Kind: rules.Name})
	if len(all) > math.MaxUint16 {
		return nil, fmt.Errorf("there are %d rules; the most is %d", len(all), math.MaxUint16)
	}
	c.rules = make([]rule, len(all))
	c.hideRule, c.learned = &c.rules[len(all)-2], &c.rules[len(all)-1]
	for i, written := range all {
		r := &c.rules[i]
		*r = rule{Rule: written, index: uint16(i), kind: min(KindOf(written.Kind), kindSecret)}
		r.on = !slices.Contains(settings.Off, r.ID) && (!source || r.InSource || r.Action == rules.Keep)
		if err := c.add(r); err != nil {
			whole, _ := set.Rule(r.ID)
			return nil, fmt.Errorf("%s: rule %q: %w", whole.Where(), r.ID, err)
		}
	}
	c.addRecogniserKeywords()
	return c, c.list(settings)
}

func (c *Config) add(r *rule) error {
	r.expressions[ifRegex], r.expressions[unlessRegex] = dfa.New(r.If), dfa.New(r.Unless)
	if r.Recogniser != "" {
		at := slices.Index(recogniserNames[:], r.Recogniser)
		if at < 0 {
			return fmt.Errorf("unknown recogniser %q", r.Recogniser)
		}
		r.recogniser = recogniser(at)
	}
	if !r.on {
		return nil
	}
	c.recognisers[r.recogniser] = r
	for _, text := range r.Templates {
		if err := c.addTemplate(r, text); err != nil {
			return fmt.Errorf("template %q: %w", text, err)
		}
	}
	if err := c.keys.add(r); err != nil {
		return err
	}
	for _, heading := range r.Columns {
		if !headingByte.All([]byte(heading)) {
			return fmt.Errorf("column %q: a heading is one word in capitals", heading)
		}
		c.columns[heading] = append(c.columns[heading], r)
	}
	if r.Pattern != nil {
		return c.addPattern(r)
	}
	return nil
}

// list prepares what the user named to hide or keep, and keeps the rules' fixed texts from being taken for names.
func (c *Config) list(settings rules.Settings) error {
	c.keptWords = map[string]bool{}
	for i := range c.rules {
		text := []byte(c.rules[i].Text)
		for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
			c.keptWords[string(chars.AppendFold(nil, text[start:end]))] = true
		}
	}
	if len(settings.Hide)+len(settings.Keep) == 0 {
		return nil
	}
	c.listed = NewNames()
	d := &Detector{Config: c, task: task{harvest: new(harvest)}}
	for _, value := range settings.Keep {
		if d.listValue([]byte(value), isKept) == 1 {
			c.keptWords[string(appendPhrase(nil, []byte(value)))] = true
		}
	}
	for _, value := range settings.Hide {
		if d.listValue([]byte(value), isForced) == 0 {
			return fmt.Errorf("a value to hide must hold a letter or digit, and be at most %d bytes long", maxName)
		}
	}
	return c.listed.absorb(d.harvest)
}

// Rule returns the id and the fixed text of a span's rule.
func (c *Config) Rule(index uint16) (id, text string) { return c.rules[index].ID, c.rules[index].Text }

package rules

import (
	_ "embed"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

// ListName names a word list.
type ListName string

// The word lists. docs/rules.md says what each is for.
const (
	Common             ListName = "common"
	Generic            ListName = "generic"
	Neutral            ListName = "neutral"
	Programs           ListName = "programs"
	WellKnownNames     ListName = "well-known-names"
	SystemAccounts     ListName = "system-accounts"
	PublicDomains      ListName = "public-domains"
	ProviderDomains    ListName = "provider-domains"
	MailDomains        ListName = "mail-domains"
	RoleMailboxes      ListName = "role-mailboxes"
	PublicOwners       ListName = "public-owners"
	PublicValues       ListName = "public-values"
	FileExtensions     ListName = "file-extensions"
	StandardFolders    ListName = "standard-folders"
	ToolFolders        ListName = "tool-folders"
	SystemPaths        ListName = "system-paths"
	Placeholders       ListName = "placeholders"
	TerraformProviders ListName = "terraform-providers"
	TopLevelDomains    ListName = "top-level-domains"
	HostingSuffixes    ListName = "hosting-suffixes"
	MACPrefixes        ListName = "mac-prefixes"
)

func listNames() []ListName {
	return slices.Concat(fileListNames(), slices.Sorted(maps.Keys(termLists())))
}

// fileListNames returns the lists that have a file of their own.
func fileListNames() []ListName {
	return []ListName{Common, Generic, Neutral, Programs, WellKnownNames, SystemAccounts, PublicDomains, ProviderDomains,
		MailDomains, RoleMailboxes, PublicOwners, PublicValues, FileExtensions, StandardFolders, ToolFolders,
		SystemPaths, Placeholders, TerraformProviders, TopLevelDomains, HostingSuffixes, MACPrefixes}
}

// UnmarshalYAML refuses an unknown list.
func (n *ListName) UnmarshalYAML(node *yaml.Node) error {
	return decodeEnum(node, n, "list", listNames())
}

// ListEdit changes a word list.
type ListEdit struct {
	Add    Lines `yaml:"add,omitempty"`
	Remove Lines `yaml:"remove,omitempty"`
}

// List is a set of lower-case entries.
type List struct {
	builtin *listText
	// edits is true for an entry that was added, and false for one that was removed.
	edits map[string]bool
}

// Has reports whether the list holds entry, which must be in lower case.
func (l List) Has(entry string) bool {
	if len(l.edits) > 0 {
		if has, found := l.edits[entry]; found {
			return has
		}
	}
	return l.builtin != nil && l.builtin.has(entry)
}

// Removed reports whether a rules file has taken entry off the list.
func (l List) Removed(entry string) bool {
	if len(l.edits) == 0 {
		return false
	}
	has, found := l.edits[entry]
	return found && !has
}

// All yields the entries, in no fixed order.
func (l List) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		for entry, has := range l.edits {
			if has && !yield(entry) {
				return
			}
		}
		if l.builtin == nil {
			return
		}
		for _, entry := range l.builtin.entries() {
			if _, edited := l.edits[entry]; !edited && !yield(entry) {
				return
			}
		}
	}
}

func (l List) edited(edit ListEdit) List {
	l.edits = maps.Collect(maps.All(l.edits))
	for _, entry := range edit.Add {
		l.edits[strings.ToLower(entry)] = true
	}
	for _, entry := range edit.Remove {
		l.edits[strings.ToLower(entry)] = false
	}
	return l
}

// The generated lists, which are sorted and have an entry a line.
var (
	//go:embed words/common.txt
	commonWords string
	//go:embed words/top-level-domains.txt
	topLevelDomains string
	//go:embed words/hosting-suffixes.txt
	hostingSuffixes string
	//go:embed words/mac-prefixes.txt
	macPrefixes string
)

var builtinLists = sync.OnceValue(func() map[ListName]List {
	sorted := func(text string) List { return List{builtin: &listText{text: text, isSorted: true}} }
	lists := map[ListName]List{
		Common: sorted(commonWords), TopLevelDomains: sorted(topLevelDomains), HostingSuffixes: sorted(hostingSuffixes),
		MACPrefixes: sorted(macPrefixes),
	}
	for _, name := range fileListNames() {
		if _, generated := lists[name]; !generated {
			lists[name] = List{builtin: &listText{text: mustRead("words/" + string(name) + ".txt")}}
		}
	}
	maps.Copy(lists, termLists())
	return lists
})

// termLists holds the short lists, which share one file. Each starts with its name in brackets.
var termLists = sync.OnceValue(func() map[ListName]List {
	lists := map[ListName]List{}
	for _, section := range strings.Split(mustRead("words/terms.txt"), "\n[")[1:] {
		name, text, _ := strings.Cut(section, "]")
		lists[ListName(name)] = List{builtin: &listText{text: text}}
	}
	return lists
})

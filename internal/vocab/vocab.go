// Package vocab holds what is known of a word, a domain or a path before any log is read.
package vocab

import (
	"unsafe"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/rules"
)

// MaxName is the longest name that is learned or looked up.
const MaxName = 256

// Vocabulary is the word lists of a set of rules, ready for look-ups. It doesn't change, and is safe for concurrent
// use. The files in rules/words say what each list is for.
type Vocabulary struct {
	Common, Generic, Neutral, Programs, WellKnown, SystemAccounts      List
	PublicDomains, ProviderDomains, MailDomains, RoleMailboxes         List
	PublicOwners, PublicValues, Extensions, MACPrefixes                List
	StandardFolders, ToolFolders, SystemPaths                          List
	Placeholders, TerraformProviders, TopLevelDomains, HostingSuffixes List

	PrivateTLDs, SureTLDs, LikelyTLDs, PlainTLDs, WordlikeTLDs, StemTLDs, OwnerCategories, RegionPrefixes       Terms
	InternalLabels, PackageRoots, AlgorithmDomains, LocalSchemes, LocalServers, BuiltinDomains                  Terms
	DeviceRoots, SystemAccountPrefixes, Devices, SourceExtensions, SettingsFolders, SharedHomes                 Terms
	HostsWithOwners, PublicRepositoryPrefixes, PublicCollections, PublicProjectEndings                          Terms
	NetworkWords, NetworkWordEndings, DirectionWords, VersionWords                                              Terms
	AuthSchemes, CookieAttributes, ExpressionPrefixes, LocationPrefixes, SampleMarks, FetchingVerbs             Terms
	FailureWords, StatusWords, SettingWords, PairNameKeys, SecretMarks, SecretFlags, ValueWrappers, PageFolders Terms
	ItemTags, LogLevels, Months, FrequentWords, StatementWords, ChecksumLabels, HelpPages, PrintingPrograms     Terms
	LoginAccounts, OwnRoots, SystemFolders, FolderWords, ReversedTLDs, PackageOwners                            Terms
	PackageFolderEndings, Units, CreditMarks, DigestWords, WellKnownPrefixes, UnitEndings                       Terms
	MailingListEndings, NarrowHeadings, TagPrefixes, CatalogQueries, RegionTowns, KernelFlavours, BuiltinRealms Terms

	options Options
	recent  recentRarities
}

// Options adjust how rare words are taken to be.
type Options struct {
	// Strict takes generic and technical words in a name for ordinary ones.
	Strict bool
	// Kept holds words, in lower case, that count as generic.
	Kept map[string]bool
	// IsAlias, if set, tells the words that are aliases. They count as generic too.
	IsAlias func(word []byte) bool
}

// New returns the vocabulary of a set of rules.
func New(set *rules.Set, options Options) *Vocabulary {
	list := func(name rules.ListName) List { return List{set.List(name)} }
	terms := func(name rules.ListName) Terms { return newTerms(set.List(name)) }
	return &Vocabulary{
		options: options,

		Common: list(rules.Common), Generic: list(rules.Generic), Neutral: list(rules.Neutral),
		Programs:  list(rules.Programs),
		WellKnown: list(rules.WellKnownNames), SystemAccounts: list(rules.SystemAccounts),
		PublicDomains: list(rules.PublicDomains), ProviderDomains: list(rules.ProviderDomains),
		MailDomains: list(rules.MailDomains), RoleMailboxes: list(rules.RoleMailboxes),
		PublicOwners: list(rules.PublicOwners), PublicValues: list(rules.PublicValues),
		Extensions: list(rules.FileExtensions), StandardFolders: list(rules.StandardFolders),
		ToolFolders: list(rules.ToolFolders), SystemPaths: list(rules.SystemPaths),
		Placeholders: list(rules.Placeholders), TerraformProviders: list(rules.TerraformProviders),
		TopLevelDomains: list(rules.TopLevelDomains), HostingSuffixes: list(rules.HostingSuffixes),
		MACPrefixes: list(rules.MACPrefixes),

		PrivateTLDs: terms("private-tlds"), SureTLDs: terms("sure-tlds"), LikelyTLDs: terms("likely-tlds"),
		PlainTLDs: terms("plain-tlds"), WordlikeTLDs: terms("wordlike-tlds"), StemTLDs: terms("stem-tlds"),
		OwnerCategories: terms("owner-categories"), RegionPrefixes: terms("region-prefixes"),
		InternalLabels: terms("internal-labels"), PackageRoots: terms("package-roots"),
		AlgorithmDomains: terms("algorithm-domains"), LocalSchemes: terms("local-schemes"),
		LocalServers: terms("local-servers"), BuiltinDomains: terms("builtin-domains"),
		DeviceRoots: terms("device-roots"), SystemAccountPrefixes: terms("system-account-prefixes"),
		Devices: terms("devices"), SourceExtensions: terms("source-extensions"),
		SettingsFolders: terms("settings-folders"), SharedHomes: terms("shared-homes"),
		HostsWithOwners: terms("hosts-with-owners"), PublicRepositoryPrefixes: terms("public-repository-prefixes"),
		PublicCollections: terms("public-collections"), PublicProjectEndings: terms("public-project-endings"),
		NetworkWords: terms("network-words"), NetworkWordEndings: terms("network-word-endings"),
		DirectionWords: terms("direction-words"), VersionWords: terms("version-words"),
		AuthSchemes: terms("auth-schemes"), CookieAttributes: terms("cookie-attributes"),
		ExpressionPrefixes: terms("expression-prefixes"), LocationPrefixes: terms("location-prefixes"),
		SampleMarks: terms("sample-marks"), FetchingVerbs: terms("fetching-verbs"),
		FailureWords: terms("failure-words"), StatusWords: terms("status-words"), SettingWords: terms("setting-words"),
		PairNameKeys: terms("pair-name-keys"), SecretMarks: terms("secret-marks"), SecretFlags: terms("secret-flags"),
		ItemTags: terms("item-tags"), LogLevels: terms("log-levels"), Months: terms("months"),
		FrequentWords: terms("frequent-words"), StatementWords: terms("statement-words"),
		ChecksumLabels: terms("checksum-labels"), HelpPages: terms("help-pages"), LoginAccounts: terms("login-accounts"),
		OwnRoots: terms("own-roots"), SystemFolders: terms("system-folders"), FolderWords: terms("folder-words"),
		ReversedTLDs: terms("reversed-tlds"), PackageOwners: terms("package-owners"),
		PackageFolderEndings: terms("package-folder-endings"),
		Units:                terms("units"),
		CatalogQueries:       terms("catalog-queries"),
		RegionTowns:          terms("region-towns"),
		CreditMarks:          terms("credit-marks"),
		DigestWords:          terms("digest-words"),
		WellKnownPrefixes:    terms("well-known-prefixes"),
		MailingListEndings:   terms("mailing-list-endings"),
		NarrowHeadings:       terms("narrow-headings"),
		TagPrefixes:          terms("tag-prefixes"),
		KernelFlavours:       terms("kernel-flavours"),
		BuiltinRealms:        terms("builtin-realms"),
		UnitEndings:          terms("unit-endings"),
		ValueWrappers:        terms("value-wrappers"),
		PrintingPrograms:     terms("printing-programs"),
		PageFolders:          terms("page-folders"),
	}
}

// List is a word list that takes bytes.
type List struct{ entries rules.List }

// shortWord is the size of a buffer on the stack that holds nearly every word.
const shortWord = 48

// Has reports whether the list holds text, in any case.
func (l *List) Has(text []byte) bool {
	var buffer [shortWord]byte
	return len(text) <= MaxName && l.HasLower(chars.AppendFold(buffer[:0], text))
}

// HasLower is Has for text in lower case.
func (l *List) HasLower(lower []byte) bool { return l.entries.Has(view(lower)) }

// HasPath is Has for a path, whichever way its separators lean.
func (l *List) HasPath(path []byte) bool {
	var buffer [shortWord]byte
	if len(path) > len(buffer) {
		return false
	}
	for i, b := range path {
		buffer[i] = chars.Loose[b]
	}
	return l.HasLower(buffer[:len(path)])
}

// view returns b as a string without copying it, which is safe since a list keeps no argument.
func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

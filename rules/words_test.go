package rules

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func builtinEntries(name ListName) []string { return slices.Collect(builtinLists()[name].All()) }

// A blank after an entry, or a last line without its end, would hide the entry from the index.
func TestEveryEntryIsFound(t *testing.T) {
	for name, list := range builtinLists() {
		for entry := range list.All() {
			if !list.Has(entry) || entry != strings.TrimSpace(entry) || list.Has(entry+"\x00") {
				t.Errorf("%s: %q is not found as it is", name, entry)
			}
		}
	}
}

const wordPattern = `[\pL\pN]+`

func TestCommonWordsAreSortedAndFound(t *testing.T) {
	common := builtinLists()[Common]
	word := regexp.MustCompile(`^` + wordPattern + `$`)
	previous := ""
	for line := range strings.Lines(commonWords) {
		entry := strings.TrimSuffix(line, "\n")
		if entry <= previous {
			t.Fatalf("%q follows %q", entry, previous)
		}
		if !word.MatchString(entry) || entry != strings.ToLower(entry) {
			t.Errorf("%q is not one lower-case word", entry)
		}
		if !common.Has(entry) {
			t.Errorf("the search misses %q", entry)
		}
		previous = entry
	}
}

func TestWordsThatStayAreCommon(t *testing.T) {
	word := regexp.MustCompile(`^` + wordPattern + `$`)
	for _, name := range []ListName{Generic, Neutral, SystemAccounts, StandardFolders, WellKnownNames, FileExtensions} {
		for _, entry := range builtinEntries(name) {
			if word.MatchString(entry) && !builtinLists()[Common].Has(entry) {
				t.Errorf("%q of %s is not common: run `go run ./generate` in words/", entry, name)
			}
		}
	}
}

func TestPersonalNamesAreNotCommon(t *testing.T) {
	for name := range strings.FieldsSeq(`
		alice bob dave emily frank jack john mike sarah tom baker brown jones miller smith taylor
		hans greta jürgen lars müller schmidt sven amelie dubois pierre giulia rossi
		carlos garcia joao jose maria silva dmitri ivan kowalski novak olga ahmed ali fatima mehmet omar
		anil kumar patel priya raj singh chen li wang wei zhang kim nguyen sato tanaka yuki amara kwame okafor`) {
		if builtinLists()[Common].Has(name) {
			t.Errorf("%q is common, so it would not be hidden in prose", name)
		}
	}
}

func TestOrdinaryWordsAreCommonButNotGeneric(t *testing.T) {
	for word := range strings.FieldsSeq("will mark grant page payments billing orders shop phoenix modprobe tzdata ibm") {
		if !builtinLists()[Common].Has(word) {
			t.Errorf("%q is not common, so it would be hidden in prose", word)
		}
		if builtinLists()[Generic].Has(word) {
			t.Errorf("%q is generic, so it would stay in a private name", word)
		}
	}
}

// An entry of the wrong shape would never match, and nothing else would tell.
func TestEntriesHaveTheShapeOfTheirList(t *testing.T) {
	const domain = `[a-z0-9-]+(\.[a-z0-9-]+)*`
	shapes := map[ListName]string{
		Generic:            wordPattern,
		Neutral:            wordPattern,
		FileExtensions:     wordPattern,
		WellKnownNames:     `[a-z0-9_-]+(\.[a-z0-9-]+)*`,
		PublicDomains:      domain + `\.([a-z]+|\*)`,
		ProviderDomains:    domain + `\.[a-z]+`,
		MailDomains:        domain,
		RoleMailboxes:      `[a-z_-]+`,
		PublicOwners:       `[a-z0-9_-]+(/[a-z0-9_.-]+)?`,
		SystemAccounts:     `[a-z0-9 _-]+`,
		StandardFolders:    `[^/]+`,
		ToolFolders:        `[^/]+(/[^/]+)?`,
		SystemPaths:        `(/[^/]+)+`,
		PublicValues:       `[0-9a-f.:-]+`,
		Placeholders:       `.+`,
		TerraformProviders: `[a-z0-9_-]+`,
	}
	for name := range shapes {
		shape := regexp.MustCompile(`^(` + shapes[name] + `)$`)
		seen := map[string]bool{}
		for _, entry := range builtinEntries(name) {
			if !shape.MatchString(entry) || entry != strings.ToLower(entry) {
				t.Errorf("%s: %q is not in lower case and of the shape %s", name, entry, shape)
			}
			if seen[entry] {
				t.Errorf("%s: %q is listed twice", name, entry)
			}
			seen[entry] = true
		}
		if len(seen) == 0 {
			t.Errorf("%s is empty", name)
		}
	}
}

func TestPublicValuesAreCanonical(t *testing.T) {
	id := regexp.MustCompile(`^(\d{12}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$`)
	for _, entry := range builtinEntries(PublicValues) {
		if addr, err := netip.ParseAddr(entry); (err != nil || addr.String() != entry) && !id.MatchString(entry) {
			t.Errorf("%q is not a canonical address, an AWS account id or a UUID", entry)
		}
	}
}

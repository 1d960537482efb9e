package main

import (
	"bytes"
	"path"
	"regexp"
	"strings"
)

// readArchive adds the names and descriptions of all Debian's packages, and the names of the programs in them.
func readArchive(packages store, all *tally) error {
	index, err := packages.index(descriptionsRelease, "Packages")
	if err != nil {
		return err
	}
	descriptions, err := packages.index(descriptionsRelease, "Translations")
	if err != nil {
		return err
	}
	contents, err := packages.index(contentsRelease, "Contents-deb")
	if err != nil {
		return err
	}
	addPackages(string(index), string(descriptions), all)
	for line := range bytes.Lines(contents) {
		file, _, _ := bytes.Cut(line, []byte(" "))
		for _, name := range programsInPath(file) {
			all.addProgram(name)
		}
	}
	return nil
}

// addPackages counts the descriptions and home pages of all that is built from one source package as one source.
func addPackages(index, descriptions string, all *tally) {
	builtFrom := map[string]string{}
	used := map[string]usage{}
	for stanza := range strings.SplitSeq(index, "\n\n") {
		name := field(stanza, "Package")
		if builtFrom[name] = field(stanza, "Source"); builtFrom[name] == "" {
			builtFrom[name] = name
		}
		all.addProgram(upstreamName(name))
		if used[builtFrom[name]] == nil {
			used[builtFrom[name]] = usage{}
		}
		homepage := field(stanza, "Homepage")
		if at := strings.Index(homepage, "://"); at >= 0 {
			used[builtFrom[name]].addDomainAt([]byte(homepage), at+len("://"))
		}
	}
	for stanza := range strings.SplitSeq(descriptions, "\n\n") {
		if u := used[builtFrom[field(stanza, "Package")]]; u != nil {
			_, description, _ := strings.Cut(stanza, "Description-en:")
			u.addText([]byte(description))
		}
	}
	for _, u := range used {
		all.addSource(u)
	}
}

// field returns the first word of a field in a stanza of Debian's indexes.
func field(stanza, name string) string {
	_, value, _ := strings.Cut("\n"+stanza, "\n"+name+": ")
	if end := strings.IndexAny(value, " \n"); end >= 0 {
		return value[:end]
	}
	return value
}

// packaging matches what Debian adds to the name of a project, such as its language and the owner of its repository.
var packaging = regexp.MustCompile(`^(golang-(github|gitlab|gopkg|bitbucket|codeberg|sourcehut)-[^-]+-|` +
	`(golang|python3?|ruby|node|php|lua|elpa|librust|libghc|r-cran|r-bioc)-)|` +
	`(-(dev|doc|prof|dbg|perl|java|common|data|bin|utils|tools))+$`)

// notSoftware matches the packages that are named after a designer, a place or a language.
var notSoftware = regexp.MustCompile(`fonts?-|^ttf-|l10n|i18n|^(task|dict|aspell|hunspell|myspell|hyphen|mythes|` +
	`tesseract-ocr|apertium|festvox|mbrola|texlive-lang|libreoffice-help)-|theme|wallpaper`)

func upstreamName(debianName string) string {
	if notSoftware.MatchString(debianName) {
		return ""
	}
	name := packaging.ReplaceAllString(debianName, "")
	if strings.HasSuffix(debianName, "-perl") || strings.HasSuffix(debianName, "-java") {
		name = strings.TrimPrefix(name, "lib")
	}
	return name
}

// programPath matches the files of programs. Each group that takes part holds a name.
var programPath = regexp.MustCompile(`^(?:usr/)?(?:` + strings.Join([]string{
	`(?:s?bin|libexec(?:/[^/]+)?|lib/(?:systemd|udev|postfix/sbin|dovecot|openssh|git-core))/([^/.]+)[^/]*`,
	`lib/systemd/(?:system|user)/([^/.@]+)@?\.\w+`,
	`lib/modules/.*/([^/]+)\.ko(?:\.xz)?`,
	`lib/(?:x86_64-linux-gnu/(?:security/)?)?([^/.]+)[^/]*\.so[.\d]*`,
	`lib/python3(?:/dist-packages|\.\d+)/(\w+)(?:\.py|/__init__\.py)`,
	`(?:share|lib)/nodejs/(?:@([^/]+)/)?([^/]+)/package\.json`,
	`share/maven-repo/(?:org|com|io|net|dev)/([^/]+)/.*\.jar`,
	`share/java/([^/.]+)\.jar`,
}, "|") + `)$`)

func programsInPath(file []byte) (names []string) {
	// Most of the seven million paths are documents and sources, which the expression would take minutes to refuse.
	if bytes.HasPrefix(file, []byte("usr/share/")) &&
		!bytes.HasSuffix(file, []byte(".jar")) && !bytes.HasSuffix(file, []byte("package.json")) {
		return nil
	}
	for i, group := range programPath.FindSubmatch(file) {
		if i > 0 && len(group) > 0 {
			names = append(names, string(group))
		}
	}
	return names
}

var (
	// cloudService matches the models of the clients for AWS, Azure and Google Cloud.
	cloudService = regexp.MustCompile(
		`/(?:botocore/data/([^/]+)/|azure/mgmt/([^/]+)/__init__|discovery_cache/documents/([^/.]+)\.)`)
	// javaPackage matches the second label of a class in a jar.
	javaPackage = regexp.MustCompile(`^(?:org|com|io|net)/(\w+)/.*\.class$`)
	// registeredKind matches a line in the list of the kinds of a Kubernetes API group.
	registeredKind = regexp.MustCompile(`(?m)^\s+&([A-Z]\w+)\{\},`)
)

// apiNames returns the names of the cloud services, Java packages and Kubernetes resources that a file defines.
func apiNames(file string, text []byte) []string {
	if groups := cloudService.FindStringSubmatch(file); groups != nil {
		return []string{strings.Join(groups[1:], "")}
	}
	if groups := javaPackage.FindStringSubmatch(file); groups != nil {
		return groups[1:]
	}
	var names []string
	if path.Base(file) == "register.go" {
		for _, groups := range registeredKind.FindAllSubmatch(text, -1) {
			if kind := strings.ToLower(string(groups[1])); !strings.HasSuffix(kind, "list") {
				names = append(names, kind, plural(kind))
			}
		}
	}
	return names
}

func plural(kind string) string {
	switch {
	case strings.HasSuffix(kind, "ss"), strings.HasSuffix(kind, "us"):
		return kind + "es"
	case strings.HasSuffix(kind, "s"):
		return kind
	case strings.HasSuffix(kind, "y") && !strings.HasSuffix(kind, "ay"):
		return strings.TrimSuffix(kind, "y") + "ies"
	}
	return kind + "s"
}

package main

import (
	"io/fs"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/logalias/logalias/internal/vocab/lexicon/internal/table"
)

var (
	// personFile matches the files with names in the Faker libraries for Python, PHP and Ruby.
	personFile = regexp.MustCompile(`/providers/person/.*\.py$|/Provider/.*/Person\.php$|/locales/.*\.yml$`)
	// listHeading matches the start of a list in any of the three: `first_names = (`, `$lastName = [`, `last_name: [`.
	listHeading = regexp.MustCompile(
		`(?m)^(?:    (\w+)(?:: [^=\n]+)? = |\s*\w+ static \$(\w+) = |\s*(\w+):(?: |$)|.*\b(?:def|function) )`)
	givenList  = regexp.MustCompile(`(?i)^((fe)?male_|unisex_)?(first|middle)_?(romanized_)?name`)
	familyList = regexp.MustCompile(`(?i)^((fe)?male_|unisex_|(wo)?man_)?last_?(romanized_)?name`)
	// notNames matches comments, and the references to other lists.
	notNames = regexp.MustCompile(`(?s)/\*.*?\*/|(#|//)[^\n]*|\w*_\w*|OrderedDict`)
)

// readFaker adds the given and family names of a Faker library.
func readFaker(root fs.FS, all *tally) error {
	return fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !personFile.MatchString(name) {
			return err
		}
		text, err := fs.ReadFile(root, name)
		addNameLists(string(text), all)
		return err
	})
}

func addNameLists(text string, all *tally) {
	headings := listHeading.FindAllStringSubmatchIndex(text, -1)
	for i, heading := range headings {
		var flag table.Value
		switch list := listHeading.ExpandString(nil, "$1$2$3", text, heading); {
		case givenList.Match(list):
			flag = table.Given
		case familyList.Match(list):
			flag = table.Family
		default:
			continue
		}
		end := len(text)
		if i+1 < len(headings) {
			end = headings[i+1][0]
		}
		for name := range strings.FieldsFuncSeq(notNames.ReplaceAllString(text[heading[1]:end], ""), notLetter) {
			// What starts in lower case is code, or a particle such as "van".
			if letters := []rune(name); len(letters) > 1 && !unicode.IsLower(letters[0]) {
				all.flag(flag, spellings(name)...)
			}
		}
	}
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }

var (
	germanLetters = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "å", "aa", "ø", "oe")
	// joinedLetters replaces the letters that Unicode doesn't split into a base and a mark.
	joinedLetters = strings.NewReplacer(
		"ß", "ss", "æ", "ae", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i")
)

// spellings returns a name in lower case, and as an account would spell it: müller, muller and mueller.
func spellings(name string) []string {
	name = norm.NFC.String(strings.ToLower(name))
	all := []string{name}
	for _, spelling := range []string{name, germanLetters.Replace(name)} {
		plain := strings.Map(func(r rune) rune {
			if unicode.IsMark(r) {
				return -1
			}
			return r
		}, norm.NFD.String(joinedLetters.Replace(spelling)))
		if !strings.ContainsFunc(plain, unprintable) {
			all = append(all, plain)
		}
	}
	return all
}

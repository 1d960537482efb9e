package redact

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/go-logfmt/logfmt"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	"gopkg.in/yaml.v3"
)

const symbols = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

// drawnPassword returns what a password manager makes: 16 printable characters, of each class at least one.
func (p *planter) drawnPassword() string {
	for {
		password := repeated(16, "", func(int) string { return string(pick(p.Rand, []byte(alnum+symbols)...)) })
		if strings.ContainsAny(password, digits) && strings.ContainsAny(password, lower) &&
			strings.ContainsAny(password, upper) && strings.ContainsAny(password, symbols) {
			return password
		}
	}
}

// passphrase returns ordinary words with blanks between them.
func (p *planter) passphrase() string {
	words := strings.Fields("purple monkey lantern river carrot window marble thunder pencil garden velvet " +
		"ladder tiger")
	p.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	phrase := strings.Join(words[:3+p.IntN(3)], " ")
	return pick(p.Rand, phrase, phrase, strings.ToUpper(phrase[:1])+phrase[1:], phrase+" 42!")
}

var passwordKeys = []string{
	"password", "DB_PASSWORD", "DB_PASSWORD_PROD", "TOKEN_GITHUB", "api_key_v2", "clientSecret", "SMTP_PASS",
	"adminPwd",
	"GITLAB_PAT", "keystore_passphrase", "SECRET_KEY", "passwordOld",
}

// passwordSyntax writes a key and a password into a line or two.
type passwordSyntax struct {
	write func(key, password string) string
	// endsAtBlank says that the syntax can't hold a passphrase.
	endsAtBlank bool
}

// between returns the syntax that writes K and V of a form as the key and the quoted password.
func between(form string, quote func(string) string) passwordSyntax {
	return passwordSyntax{write: func(key, password string) string {
		return strings.NewReplacer("K", key, "V", quote(password)).Replace(form)
	}}
}

func oneWord(form string) passwordSyntax {
	return passwordSyntax{between(form, unquoted).write, true}
}

func unquoted(text string) string     { return text }
func jsonQuoted(text string) string   { return marshalled(json.Marshal, text) }
func singleQuoted(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func doubleQuoted(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`").Replace(text) + `"`
}

func xmlEscaped(text string) string {
	var escaped bytes.Buffer
	xml.EscapeText(&escaped, []byte(text))
	return escaped.String()
}

func csvQuoted(text string) string {
	var cell bytes.Buffer
	csv.NewWriter(&cell).WriteAll([][]string{{text}})
	return strings.TrimSuffix(cell.String(), "\n")
}

func logfmtQuoted(text string) string {
	field, _ := logfmt.MarshalKeyvals("k", text)
	return string(field[len("k="):])
}

var passwordSyntaxes = map[string]passwordSyntax{
	"env":                 between("PORT=80\nK=V\nDEBUG=1\n", unquoted),
	"env, single quotes":  between("export K=V\n", singleQuoted),
	"env, double quotes":  between("export K=V\n", doubleQuoted),
	"env, before command": oneWord("+ K=V ./run --all\n"),
	"env, in a log":       between("2024-01-31T10:20:30.123Z K=V\n", unquoted),
	"env, in JSON": {write: func(key, password string) string {
		return `{"Env":["PORT=80",` + jsonQuoted(key+"="+password) + `,"DEBUG=1"]}` + "\n"
	}},
	"INI":         between("[main]\nK = V\nport = 80\n", unquoted),
	"INI, quotes": between("[main]\nK = V\nport = 80\n", doubleQuoted),
	"YAML": between("main:\n  K: V  port: 80\n",
		func(text string) string { return marshalled(yaml.Marshal, text) }),
	"YAML, unquoted": between("main:\n  K: V\n  port: 80\n", unquoted),
	"YAML, name, value": between("env:\n- name: K\n  value: V",
		func(text string) string { return marshalled(yaml.Marshal, text) }),
	"JSON":               between(`{"n":1,"K":V,"ok":true}`+"\n", jsonQuoted),
	"JSON, indented":     between("{\n  \"K\": V\n}\n", jsonQuoted),
	"logfmt":             between("level=info K=V took=3ms\n", logfmtQuoted),
	"logfmt, unquoted":   oneWord("level=info K=V took=3ms\n"),
	"XML":                between("<main><K>V</K></main>\n", xmlEscaped),
	"XML, attribute":     between(`<main K="V" port="80"/>`+"\n", xmlEscaped),
	"XML, key and value": between(`<add key="K" value="V"/>`+"\n", xmlEscaped),
	"HCL": between("main {\n  K = V\n}\n", func(text string) string {
		return string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes())
	}),
	"query":          between("GET /login?n=1&K=V&page=2 HTTP/1.1\n", url.QueryEscape),
	"flag":           between("run --K V --all\n", singleQuoted),
	"flag, equals":   between("run --K=V --all\n", doubleQuoted),
	"flag, unquoted": oneWord("run --K V --all\n"),
	"CSV":            between("n,K,took\n1,V,3ms\n", csvQuoted),
	"TSV":            between("n\tK\ttook\n1\tV\t3ms\n", csvQuoted),
	"JSON in JSON": {write: func(key, password string) string {
		return `{"body":` + jsonQuoted(`{"`+key+`":`+jsonQuoted(password)+"}") + "}\n"
	}},
}

// survivingPart returns four letters or digits in a row of a password that are still in out, and not in the text
// around.
func survivingPart(password, out, around string) string {
	for _, word := range plantedWord.FindAllString(password, -1) {
		for ; len(word) >= 4; word = word[1:] {
			if strings.Contains(out, word[:4]) && !strings.Contains(around, word[:4]) {
				return word[:4]
			}
		}
	}
	return ""
}

func TestNoPasswordSurvivesInAnySyntax(t *testing.T) {
	r := newRedactor(t, Options{Key: testKey})
	for name, s := range passwordSyntaxes {
		t.Run(name, func(t *testing.T) {
			p := newPlanter(*firstSeed)
			for i := range 250 {
				key, password := pick(p.Rand, passwordKeys...), p.drawnPassword()
				if i%5 == 0 && !s.endsAtBlank {
					password = p.passphrase()
				}
				text := s.write(key, password)
				out := rewriteText(t, r, text)
				if survivingPart(password, aliasOfSecret.ReplaceAllString(out, " "), s.write(key, "")) != "" {
					t.Errorf("%q becomes %q", text, out)
				}
			}
		})
	}
}

var aliasOfSecret = regexp.MustCompile(`REDACTED\w{8}`)

package redact

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
)

// token returns a secret that only its place in a record shows to be one.
func (p *planter) token() string { return p.plant("q7" + drawText(p.Rand, alnum, 10) + "Z") }

// encoded returns the base64 of so many random bytes, with padding.
func (p *planter) encoded(size int) string {
	raw := make([]byte, size)
	for i := range raw {
		raw[i] = byte(p.Uint32())
	}
	text := base64.StdEncoding.EncodeToString(raw)
	for _, word := range plantedWord.FindAllString(text, -1) {
		if len(word) >= 10 {
			p.plant(word)
		}
	}
	return text
}

var plantedWord = regexp.MustCompile(`[A-Za-z0-9]+`)

// survivingWord is survivor for large texts, in which each planted value is a word.
func (p *planter) survivingWord(out string) string {
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(out, `\n`, " "), isNoAlnum) {
		words[word] = true
	}
	for _, value := range p.planted {
		if words[value] {
			return value
		}
	}
	return ""
}

func isNoAlnum(r rune) bool { return !('a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9') }

// repeated joins the results of count calls of item.
func repeated(count int, separator string, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, separator)
}

// recordSort writes a record with so many rows, items or keys.
type recordSort struct {
	write func(p *planter, rows int) string
	// looksAhead says that text after a value shows it to be private.
	looksAhead bool
}

// rowsBelow returns the sort that is a heading, and rows in which %[1]d is a number, %[2]s a name and %[3]s a secret.
func rowsBelow(heading, row, end string) recordSort {
	return recordSort{write: func(p *planter, rows int) string {
		return heading + repeated(rows, "", func(i int) string { return p.fill(row, i) }) + end
	}}
}

// itemsIn is rowsBelow with something between the items.
func itemsIn(start, item, separator, end string) recordSort {
	return recordSort{write: func(p *planter, rows int) string {
		return start + repeated(rows, separator, func(i int) string { return p.fill(item, i) }) + end
	}}
}

func (p *planter) fill(format string, i int) string {
	name, secret := "", ""
	if strings.Contains(format, "[2]s") {
		name = p.name()
	}
	if strings.Contains(format, "[3]s") {
		secret = p.token()
	}
	return fmt.Sprintf(format+"%.0[3]s", 100+i, name, secret)
}

func lookingAhead(sort recordSort) recordSort {
	sort.looksAhead = true
	return sort
}

var recordSorts = map[string]recordSort{
	"CSV":             rowsBelow("id,user,password,state\n", "%[1]d,%[2]s,%[3]s,active\n", ""),
	"CSV, semicolons": rowsBelow("id;user;password;size\n", "%[1]d;%[2]s;%[3]s;1,5\n", ""),
	"CSV, tabs":       rowsBelow("id\tuser\tpassword\tstate\n", "%[1]d\t%[2]s\t%[3]s\tactive\n", ""),
	"CSV, bars":       rowsBelow("id|user|password|state\n", "%[1]d|%[2]s|%[3]s|active\n", ""),
	"CSV, blanks":     rowsBelow("id, user, password, state\n", "%[1]d, %[2]s, %[3]s, active\n", ""),
	"CSV, CRLF":       rowsBelow("id,user,password\r\n", "%[1]d,%[2]s,%[3]s\r\n", ""),
	"CSV, all quoted": rowsBelow(`"id","user","password"`+"\n", `"%[1]d","%[2]s","%[3]s"`+"\n", ""),
	"CSV, title rows": rowsBelow("Account export,,,\nCreated 2024-01-31, 10:20,,\n\n,,,\nid,user,password,state\n",
		"%[1]d,%[2]s,%[3]s,active\n", ""),
	"CSV, odd headings": rowsBelow("#,@timestamp,size (MB),,2024,User Name,Password (hash),ok?\n",
		"%[1]d,2024-01-31T10:20:30Z,1.5,,7,%[2]s,%[3]s,yes\n", ""),
	"CSV, times first": rowsBelow("time,user,password,note\n", "2024-01-31 10:20:30,%[2]s,%[3]s,INFO all is well\n",
		""),
	"CSV, ragged rows": {write: func(p *planter, rows int) string {
		return "id,password,user,state,note\n" + repeated(rows, "", func(i int) string {
			return p.fill(pick(p.Rand, "%[1]d,%[3]s\n", "%[1]d,%[3]s,%[2]s,,,,,\n", ",%[3]s,,,\n", "%[1]d,,%[2]s,,\n",
				",,,,\n", "\n%[1]d,%[3]s,%[2]s,active,\n", "\n%[1]d,%[3]s\n", "%[1]d\n"), i)
		})
	}},
	"CSV, line breaks": rowsBelow("id,note,user,password\n",
		"%[1]d,\"first, \"\"second\"\"\n\nthird, and last\",%[2]s,\"%[3]s\"\n", ""),
	"CSV, wide": {write: func(p *planter, rows int) string {
		headings := repeated(300, ",", func(i int) string { return fmt.Sprint("metric_", i) })
		return rowsBelow(headings+",password\n", strings.Repeat("7,", 300)+"%[3]s\n", "").write(p, 1+rows/10)
	}},
	"kubectl": rowsBelow("NAMESPACE        NAME                 READY   STATUS    RESTARTS      NOMINATED NODE\n",
		"default          %-20[2]s 1/1     Running   2 (5m ago)    <none>\n", ""),
	"ps": rowsBelow("USER               PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND\n",
		"%-16[2]s %5[1]d  0.0  0.1 167744 11520 ?        Ss   10:20   0:02 /usr/bin/sleep 30\n", ""),
	"lsof": rowsBelow("COMMAND   PID             USER   FD   TYPE DEVICE SIZE/OFF NODE NAME\n",
		"sleep   %5[1]d %16[2]s  cwd    DIR    8,1     4096    2 /\n", ""),
	"Markdown": rowsBelow("| id | user | password |\n|---|:--|---|\n", "| %[1]d | %[2]s | %[3]s |\n", ""),
	"psql": rowsBelow(" id  |       user       |   password\n-----+------------------+---------------\n",
		" %[1]d | %-16[2]s | %[3]s\n", "(many rows)\n"),
	"psql, names first": rowsBelow("       user       |   password\n------------------+---------------\n",
		" %-16[2]s | %[3]s\n", "(many rows)\n"),
	"MySQL": rowsBelow("+-----+------------------+---------------+\n| id  | user             | password      |\n"+
		"+-----+------------------+---------------+\n", "| %[1]d | %-16[2]s | %[3]s |\n",
		"+-----+------------------+---------------+\n"),
	"W3C": rowsBelow("#Version: 1.0\n#Fields: date time cs-method cs-username sc-status\n",
		"2024-01-31 10:20:30 GET %[2]s 200\n", ""),

	"JSON list":           itemsIn("{\n  \"users\": [\n", `    "%[2]s"`, ",\n", "\n  ]\n}\n"),
	"JSON list, one line": itemsIn(`{"n":1,"users":[`, `"%[2]s"`, ",", "]}\n"),
	"YAML list":           rowsBelow("all:\n  hosts:\n", "  - %[2]s\n", "  port: 22\n"),
	"YAML passwords":      rowsBelow("passwords:\n", "  - \"%[3]s\"\n", ""),
	"HCL list":            rowsBelow("locals {\n  users = [\n", "    \"%[2]s\",\n", "  ]\n}\n"),
	"XML list":            rowsBelow("<config>\n  <users>\n", "    <item>%[2]s</item>\n", "  </users>\n</config>\n"),
	"XML on its own line": rowsBelow("<config>\n", "  <password>\n    %[3]s\n  </password>\n", "</config>\n"),
	"HCL Secret": rowsBelow("resource \"kubernetes_secret\" \"main\" {\n  data = {\n", "    k%[1]d = \"%[3]s\"\n",
		"  }\n}\n"),
	"HCL variables": lookingAhead(rowsBelow("", "variable \"v%[1]d\" {\n  default = \"%[3]s\"\n  sensitive = true\n}\n",
		"")),
	"YAML Secret": rowsBelow("apiVersion: v1\nkind: Secret\nstringData:\n", "  k%[1]d: %[3]s\n", "type: Opaque\n"),
	"JSON Secret, one line": itemsIn(`{"kind":"Secret","apiVersion":"v1","data":{`, `"k%[1]d":"%[3]s"`, ",",
		`},"type":"Opaque"}`+"\n"),
	"YAML Secrets": lookingAhead(rowsBelow("apiVersion: v1\nitems:\n",
		"- apiVersion: v1\n  data:\n    k%[1]d: %[3]s\n  kind: Secret\n  type: Opaque\n", "kind: List\n")),
	"JSON Secrets": lookingAhead(itemsIn("{\n  \"apiVersion\": \"v1\",\n  \"items\": [\n",
		"    {\n      \"apiVersion\": \"v1\",\n      \"data\": {\n        \"k%[1]d\": \"%[3]s\"\n      },\n"+
			"      \"kind\": \"Secret\"\n    }", ",\n", "\n  ],\n  \"kind\": \"List\"\n}\n")),
	"JSON Secrets, one line": lookingAhead(itemsIn(`{"apiVersion":"v1","items":[`,
		`{"apiVersion":"v1","data":{"k%[1]d":"%[3]s"},"kind":"Secret"}`, ",", `],"kind":"List"}`+"\n")),
	"JSON Secret with a long value": {looksAhead: true, write: func(p *planter, rows int) string {
		return fmt.Sprintf("{\n  \"apiVersion\": \"v1\",\n  \"data\": {\n    \"a\": %q,\n    \"b\": %q,\n"+
			"    \"c\": %q\n  },\n  \"kind\": \"Secret\"\n}\n", p.encoded(12), p.encoded(300*rows), p.encoded(13))
	}},
	"YAML Secret with a long value": {looksAhead: true, write: func(p *planter, rows int) string {
		return fmt.Sprintf("apiVersion: v1\ndata:\n  a: %s\n  b: %s\n  c: %s\nkind: Secret\n",
			p.encoded(12), p.encoded(300*rows), p.encoded(13))
	}},

	"block scalar": rowsBelow("private_key: |\n", "  %[3]s\n", "port: 22\n"),
	"heredoc":      rowsBelow("  private_key = <<-EOT\n", "    %[3]s\n", "  EOT\n"),
	"PEM": {write: func(p *planter, rows int) string {
		return "-----BEGIN PRIVATE KEY-----\n" + repeated(rows, "", func(int) string { return p.encoded(48) + "\n" }) +
			p.encoded(13) + "\n-----END PRIVATE KEY-----\n"
	}},
}

// prefixed returns the envelope that puts a prefix before each line.
func prefixed(prefix string) func(*planter, string) string {
	return func(_ *planter, text string) string {
		var out strings.Builder
		for line := range strings.Lines(text) {
			out.WriteString(prefix + line)
		}
		return out.String()
	}
}

// splitBy returns the envelope of a container runtime, which splits long lines and now and then a short one.
func splitBy(write func(part string, isLast bool) string) func(*planter, string) string {
	return func(p *planter, text string) string {
		var out strings.Builder
		for line := range strings.Lines(text) {
			size := 16 << 10
			if len(line) < size && p.IntN(4) == 0 {
				size = 1 + len(line)/2
			}
			for ; len(line) > size+len("\r\n"); line = line[size:] {
				out.WriteString(write(line[:size], false))
			}
			out.WriteString(write(line, true))
		}
		return out.String()
	}
}

// envelopes are what may stand around the lines of a record.
var envelopes = map[string]func(p *planter, text string) string{
	"bare":     prefixed(""),
	"quote":    prefixed("> "),
	"diff":     prefixed("+"),
	"plan":     prefixed("+ "),
	"CI times": prefixed("2024-01-31T10:20:30.1234567Z "),
	"compose": func(p *planter, text string) string {
		var out strings.Builder
		for line := range strings.Lines(text) {
			out.WriteString("web-1  | " + line + pick(p.Rand, "", "", "db-1   | checkpoint complete, 3 buffers\n"))
		}
		return out.String()
	},
	"docker": splitBy(func(part string, _ bool) string {
		return `{"log":` + marshalled(json.Marshal,
			part) + `,"stream":"stdout","time":"2024-01-31T10:20:30.123Z"}` + "\n"
	}),
	"CRI": splitBy(func(part string, isLast bool) string {
		if isLast {
			return "2024-01-31T10:20:30.123456789Z stdout F " + part
		}
		return "2024-01-31T10:20:30.123456789Z stdout P " + part + "\n"
	}),
}

// plainLines returns lines of a log that hold nothing private.
func (p *planter) plainLines(count int) string {
	return repeated(count, "", func(i int) string {
		return fmt.Sprintf(pick(p.Rand, "2024-01-31T10:20:30Z INFO request %d done, 200 OK\n",
			"retry %d of 9 failed: timeout\n",
			`{"level":"info","msg":"tick","n":%d}`+"\n"), i)
	})
}

package redact

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

// Lines that use up a template's steps must change nothing for the lines after them, whichever worker has seen them.
func TestCostlyLinesDoNotMakeOutputDependOnJobs(t *testing.T) {
	p := newPlanter(1)
	costly := repeated(120, "", func(i int) string {
		return fmt.Sprintf("GET x%d/namespaces/%s\n", i,
			strings.Repeat("/", 700))
	})
	password := drawText(p.Rand, alnum, 158)
	log := costly + strings.Repeat("all is well on this plain line\n",
		36_000) + costly + `password="` + password + "\"\n"
	want := rewriteText(t, newRedactor(t, Options{Key: testKey, Jobs: 1}), log)
	if part := survivingPart(password, want[len(want)-200:], ""); part != "" {
		t.Errorf("%q survives", part)
	}
	for jobs := 2; jobs <= 3; jobs++ {
		if rewriteText(t, newRedactor(t, Options{Key: testKey, Jobs: jobs}), log) != want {
			t.Errorf("%d jobs give other output", jobs)
		}
	}
}

func TestAValueLongerThanALineMayBeIsHiddenWhole(t *testing.T) {
	r := newRedactor(t, Options{Key: testKey})
	r.sizes.chunk, r.sizes.line = 40_000, 80_000
	for name, form := range map[string]string{
		"bare":    "password=%s next=1\n",
		"JSON":    `{"private_key":"%s","next":1}` + "\n",
		"Secret":  `{"kind":"Secret","data":{"a":"%s","b":"q7Lm2xVt9Rk4Z"},"next":1}` + "\n",
		"YAML":    "kind: Secret\ndata:\n  a: %s\n  b: q7Lm2xVt9Rk4Z\nnext: 1\n",
		"block":   "private_key: |\n  %s\nnext: 1\n",
		"XML":     "<password>%s</password><next/>\n",
		"CSV":     "id,token,password\n1,q7Lm2xVt9Rk4Z,%s\nnext one\n",
		"header":  "Authorization: Bearer %s\nnext: 1\n",
		"PEM":     "-----BEGIN PRIVATE KEY-----\n%s\n-----END PRIVATE KEY-----\nnext\n",
		"phrases": `{"password":"%s","next":1}` + "\n",
	} {
		t.Run(name, func(t *testing.T) {
			// Small letters and digits show nothing by their form.
			value := drawText(newPlanter(1).Rand, exampleClasses["lower"]+"/+", 250_000)
			if name == "phrases" {
				value = strings.ReplaceAll(value, "/", " ")
			}
			for mode, run := range inputModes {
				out := run(t, r, newPlanter(1), fmt.Sprintf(form, value))
				got := aliasOfSecret.ReplaceAllString(out, "")
				if want := strings.NewReplacer("%s", "", "q7Lm2xVt9Rk4Z", "").Replace(form); got != want {
					t.Errorf("%s gives %d bytes: %s", mode, len(out), around(got, firstDifference(got, want)))
				}
			}
		})
	}
}

func TestTheCellsAfterOneLongerThanALineMayBeAreRead(t *testing.T) {
	r := newRedactor(t, Options{Key: testKey})
	for seed := range 40 {
		p := newPlanter(seed)
		r.sizes.chunk, r.sizes.line, r.sizes.context = 1000, 2000+seed, 512
		cell := func() string {
			return pick(p.Rand, "a", strings.Repeat("a ", p.IntN(4000)), `"`+strings.Repeat("a, ", p.IntN(3000))+`"`)
		}
		table := "id,note,password,body,token\n" + repeated(5, "", func(i int) string {
			return fmt.Sprintf("%d,%s,%s,%s,%q\n", i, cell(), p.token(), cell(), p.token())
		})
		out := rewriteText(t, r, table)
		if p.survivingWord(out) != "" || len(aliasOfSecret.FindAllString(out, -1)) != len(p.planted) {
			t.Errorf("seed %d: %q survives, or more is replaced", seed, p.survivingWord(out))
		}
	}
}

func TestASecretThatRepeatsItselfIsFoundAgainWhole(t *testing.T) {
	r := newRedactor(t, Options{})
	for size := 60; size < 200; size += 7 {
		secret := strings.Repeat("k7qz4", 40)[:size]
		out := rewriteText(t, r, "password="+secret+"\nsent "+secret+" twice\n")
		if aliasOfSecret.ReplaceAllString(out, "") != "password=\nsent  twice\n" {
			t.Errorf("got %s", out)
		}
	}
}

func TestUsersRules(t *testing.T) {
	for _, c := range []struct{ rules, text string }{
		{`[{id: lan, recogniser: ipv4, if: '^192[.]168[.]', action: keep}]`,
			"192.168.4.77 <<10.20.3.77>> <<81.44.130.9>>"},
		{`[{id: lan, kind: ip, recogniser: ipv4, if: '^192[.]168[.]', action: keep}]`, "192.168.4.77 <<10.20.3.77>>"},
		{`[{id: lab, recogniser: email, if: '@quillfen', action: keep}]`, "help@quillfen.com <<mira>>@<<tolvane.com>>"},
		{`[{id: ticket, kind: account, keys: ['*badge'], not_keys: [no_badge]}]`,
			"badge=<<48151623>> no_badge=90210777\nid,badge\n1,<<23420815>>\n"},
		{`[{id: crew, kind: user, columns: [CREW]}]`, "SHIP    CREW\n1       <<okafor>>\n"},
		{`[{id: shop, kind: name, weak: true, local: true, templates: ['shop {} opened']}]`,
			"shop <<tolvane>> opened, shop window opened"},
		{`[{id: vault, kind: secret, paths: ['[sort=safe].items.*']}]`,
			`{"items":{"a":"<<q7Lm2xVt9Rk4Z>>"},"sort":"safe"}`},
		// Before there were paths, this recogniser took the keys of the fields that hold a Secret's data.
		{`[{id: secret-data, kind: secret, keys: [data, string_data], recogniser: secret-data}]`,
			"data:\n  a: <<q7Lm2xVt9Rk4Z>>\nkind: Secret\n---\ndata:\n  a: quick\nkind: ConfigMap\n"},
		{`[{id: sealed, kind: secret, keys: [payload], recogniser: secret-data}]`,
			`{"kind":"Secret","payload":{"a":"<<q7Lm2xVt9Rk4Z>>"}}` + "\n" +
				`{"kind":"Event","payload":{"a":"quick"}}`},
	} {
		r := newRedactor(t, Options{Rules: withRules(t, "version: 1\nrules: "+c.rules)})
		text, marked, _ := expandExample(c.text)
		if _, replaced := replacedIn(t, r, text); compare(text, marked, replaced, false, true) != nil {
			t.Errorf("%s: %v", c.rules, compare(text, marked, replaced, false, true))
		}
	}
}

func learnedFrom(t *testing.T, logs ...string) string {
	t.Helper()
	r := newRedactor(t, Options{Key: testKey})
	for _, log := range logs {
		if err := r.Learn(t.Context(), Input{Reader: strings.NewReader(log)}); err != nil {
			t.Fatal(err)
		}
	}
	var file bytes.Buffer
	if err := r.Learned().Encode(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestLearnedShardsJoinToOneRun(t *testing.T) {
	var shards []string
	for _, c := range formatCases(t) {
		shards = append(shards, c.text+"\n")
	}
	// Words in public use, and in two sorts of weak position, whose evidence lies in different shards.
	shards = append(shards, "name: harbour\n", `{"kind":"Harbour"}`+"\n", "thanks @jorvik!\n", `{"name":"jorvik"}`+"\n",
		newPlanter(1).log(40), newPlanter(2).log(40))
	joined := ""
	for first := range 3 {
		var part []string
		for i := first; i < len(shards); i += 3 {
			part = append(part, shards[i])
		}
		joined = learnedFrom(t, part...) + joined
	}
	fromShards := newRedactor(t, Options{Key: testKey, Rules: withRules(t, joined)})
	fromOne := newRedactor(t, Options{Key: testKey, Rules: withRules(t, learnedFrom(t, shards...))})
	log := strings.Join(shards, "")
	if got, want := apply(t, fromShards, log), apply(t, fromOne, log); got != want {
		at := firstDifference(got, want)
		t.Errorf("the shards give\n%s\nand one run\n%s", around(got, at), around(want, at))
	}
	if !reflect.DeepEqual(fromShards.Learned(), fromOne.Learned()) {
		t.Error("the shards hold other names than one run")
	}
}

func TestASecretThatAlsoStoodAsAUserIsNotExported(t *testing.T) {
	for _, secret := range []string{"zylqorvunek", "Zylqor-Vunek77", "zylqor.vunek_x9", "k7Qz4Lp9Xw2v"} {
		asUser, asPassword := "Failed password for invalid user "+secret+" from 10.0.0.1 port 22\n",
			"password="+secret+"\n"
		for _, logs := range [][]string{{asUser + asPassword}, {asUser, asPassword}, {asPassword, asUser}} {
			if file := learnedFrom(t, logs...); survivingPart(strings.ToLower(secret), file, "") != "" {
				t.Errorf("%s stands in\n%s", secret, file)
			}
		}
	}
}

func TestASetBuiltInGoIsValidated(t *testing.T) {
	for cause, file := range map[string]rules.File{
		"secrets": {Settings: rules.Settings{Only: []rules.Kind{"secrets"}}},
		"ips": {Overrides: []rules.Override{{Paths: []string{"*.log"},
			Settings: rules.Settings{Skip: []rules.Kind{"ips"}}}}},
		"person":  {Rules: []rules.Rule{{ID: "a", Kind: "person", Keys: []string{"a"}}}},
		"drop":    {Rules: []rules.Rule{{ID: "a", Kind: rules.User, Keys: []string{"a"}, Action: "drop"}}},
		"closing": {Rules: []rules.Rule{{ID: "a", Kind: rules.User, Keys: []string{"a"}, If: "("}}},
	} {
		if _, err := rules.Builtin().With(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}

func TestEditingWhatRulesReturnsChangesNoSet(t *testing.T) {
	const log = "password=k7Qz4Lp9Xw2v S-1-5-21-1111111111-2222222222-3333333333-1001 cd /home/mira\n"
	want := rewriteText(t, newRedactor(t, Options{Key: testKey}), log)
	for _, rule := range rules.Builtin().Rules() {
		clear(rule.Keys)
		clear(rule.Templates)
		if clear(rule.Paths); rule.Pattern != nil {
			clear(rule.Pattern.Keywords)
			rule.Pattern.Regex = "x"
		}
	}
	if got := rewriteText(t, newRedactor(t, Options{Key: testKey}), log); got != want || got == log {
		t.Errorf("got %s", got)
	}
}

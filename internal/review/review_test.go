package review

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// reviewOf rewrites a log under the built-in rules and the given ones.
func reviewOf(t testing.TB, log string, files ...rules.File) Report {
	t.Helper()
	set, err := rules.Builtin().With(files...)
	if err != nil {
		t.Fatal(err)
	}
	redactor, err := redact.New(redact.Options{Rules: set, NoteSpared: true})
	if err != nil {
		t.Fatal(err)
	}
	collector := NewCollector(Options{Redactor: redactor, Rules: set, Log: TellingLines})
	err = collector.AddText("", func(w io.Writer, observe func(redact.Line)) error {
		if err := redactor.Learn(t.Context(), redact.Input{Reader: strings.NewReader(log)}); err != nil {
			return err
		}
		_, err := redactor.Apply(t.Context(), w, redact.Input{Reader: strings.NewReader(log), Observe: observe})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return collector.Report()
}

// leftIn reviews text as the output of a rewrite that missed everything.
func leftIn(t testing.TB, text io.Reader) Report {
	t.Helper()
	collector := untaught(t)
	if err := collector.AddText("", copyOf(text)); err != nil {
		t.Fatal(err)
	}
	return collector.Report()
}

// untaught returns a collector whose engine has learned nothing.
func untaught(t testing.TB) *Collector {
	redactor, err := redact.New(redact.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return NewCollector(Options{Redactor: redactor, Rules: rules.Builtin(), Log: TellingLines})
}

func copyOf(text io.Reader) Rewrite {
	return func(w io.Writer, _ func(redact.Line)) error {
		_, err := io.Copy(w, text)
		return err
	}
}

func listed(report Report) string {
	var entries []string
	for _, left := range report.Leftovers {
		entries = append(entries, string(left.Sort)+":"+left.Text)
	}
	return strings.Join(entries, " ")
}

func randomText(source *rand.Rand, alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[source.IntN(len(alphabet))]
	}
	return string(text)
}

const (
	hexDigits    = "0123456789abcdef"
	alphanumeric = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
)

func TestLeftovers(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 2))
	key, digest := randomText(source, alphanumeric, 32), randomText(source, hexDigits, 40)
	blob := key[:9] + "/" + key[9:20] + "+" + key[20:]
	for text, want := range map[string]string{
		"2031-05-06T07:08:09.123Z [INFO] the network will be created in us-east-1":    "",
		"anon4k7q2mxa-vpc 250.181.92.14 db.anon9b3w6nfe.com.example REDACTEDa1b2c3d4": "",
		"1f2e3d4c-0000-8000-8abc-0123456789ab 02:00:00:1a:2b:3c 3fff:1:2::9":          "",
		"127.0.0.1 8.8.8.8 255.255.255.0 ::1 13:45:32 0xc000124b00 std::vector":       "",
		"https://registry.terraform.io/ var.name java.io /home/ubuntu/ /Users/Shared": "",

		"took 0.4827163 s for 1073741824 bytes at 1706696430": "",

		"call 2025550143":                               "random:2025550143",
		"waiting for zorvath":                           "word:zorvath",
		"Zorvath, ZORVATH and zorvath2":                 "word:Zorvath",
		"GardenPlanner failed, state=\"GardenPlanner\"": "",
		"open build/GardenPlanner/main.o":               "word:GardenPlanner",
		"W0131 10:20:30.123456 1 main.go:7] slow":       "",
		"marks of k40713 were read":                     "word:k40713",
		"AllowZorvathVpn":                               "word:Zorvath",
		`failed:\nzorvath %2Fzorvath`:                   "word:zorvath",
		"\x1b[1mzorvath\x1b[0m":                         "word:zorvath",
		`D:\data\norvath`:                               "word:norvath",
		`Z\u00f6rvath Z%C3%B6rvath ` + "Z\xf6rvath":     "word:Zörvath",
		"it will be in /home/will/src":                  "word:will",
		"dial db.tolvane.co.uk:5432":                    "host:tolvane.co.uk",
		"see https://paper.cloud/ or paper.id":          "host:paper.cloud",
		"zorvath.s3.amazonaws.com":                      "word:zorvath",
		"from 10.20.3.7:443":                            "address:10.20.3.7",
		"from [2a01:4f9::1]:443":                        "address:2a01:4f9::1",
		"link 5c:26:0a:11:22:33 up":                     "address:5c:26:0a:11:22:33",
		"sent " + key:                                   "random:" + key,
		"req-7c9e6679-fbae-40de-944b-e07fc1f90ae7":      "random:7c9e6679-fbae-40de-944b-e07fc1f90ae7",
		"sent live_" + key:                              "random:" + key,
		"anon4k7q2mxa/ANON8QQUZ6SJ-Anon559ycjpw ANON8QQUZ6SJ-Anon559ycjpw-anon0k3wkgt8": "",
		"ID: 9990:0QUU:1Y0M:UPKA:RAYH":                                                                           "",
		base64.StdEncoding.EncodeToString([]byte("anon4k7q2mxa/zorvath/main")):                                   "word:zorvath",
		base64.StdEncoding.EncodeToString([]byte(`{"e2bfb730-ecaa-11e6-8f88-34363bc7c4c0":600,"by":"zorvath"}`)): "word:zorvath",
		"id x7Kp2mQz and k3v9x2q7":                                                                               "random:x7Kp2mQz random:k3v9x2q7",
		"operations/" + key:                                                                                      "random:" + key,
		"data=" + blob + "==":                                                                                    "random:" + blob,
		"/var/lib/" + digest + "/config":                                                                         "random:" + digest,
	} {
		if got := listed(leftIn(t, strings.NewReader(text))); got != want {
			t.Errorf("%q leaves %q, want %q", text, got, want)
		}
	}
}

func TestNameOutranksJargonAndIDs(t *testing.T) {
	source := rand.New(rand.NewPCG(3, 4))
	var noise strings.Builder
	for range 500 {
		fmt.Fprintf(&noise, "*vertex.NodeQuibblonResource frobulating kwargle=1 /usr/lib/%s.so request %s\n",
			randomText(source, "aeioubcdfg", 8), randomText(source, alphanumeric, 24))
	}
	for _, line := range []string{
		"/home/zorvath/main.tf", `"C:\\Users\\Zorvath\\main.tf"`, "approved by zorvath", "cc @zorvath",
		`"owner": "zorvath"`,
	} {
		first := leftIn(t, strings.NewReader(noise.String()+line+"\n")).Leftovers[0]
		if !strings.EqualFold(first.Text, "zorvath") || first.Place.Line != 501 {
			t.Errorf("with %s, the first leftover is %+v", line, first)
		}
	}
}

func TestWordThatIsReplacedElsewhereRises(t *testing.T) {
	report := reviewOf(t, "waiting for quillon\nsetting zov_mode\n/home/kelvaro/zov-tools/\n")
	if got := listed(report); got != "word:zov word:quillon" || report.Leftovers[0].Why != "replaced elsewhere" {
		t.Errorf("got %s", got)
	}
}

func TestEvidenceListsCommonWords(t *testing.T) {
	for log, want := range map[string]string{
		"Jan 31 10:20:30 cache cron[812]: started":                              "word:cache",
		"the cache is full":                                                     "",
		"open /home/runner/work/web-load-test/src/main.go":                      "word:web-load-test",
		"the web-load-test failed":                                              "",
		"cluster_name = \"web-load-test\"\nweb_load_test failed":                "word:web-load-test",
		"aws_subnet.public_subnet: Creating...":                                 "",
		"dial sts.us-east-1.amazonaws.com":                                      "",
		"open /home/runner/work/ledger/x.go\nexec /usr/bin/ledger":              "word:ledger",
		"waiting for quillon\nuser_id=k40713\nmarks of p58821 were read":        "word:p58821 word:quillon",
		"waiting for quillon\nmarks of p58821 were read":                        "word:quillon word:p58821",
		"GardenPlannerJob failed":                                               "",
		"open /home/runner/work/GardenPlannerApi/x.go\nGardenPlannerJob failed": "word:GardenPlannerJob",
	} {
		report := reviewOf(t, log+"\n")
		if got := listed(report); got != want {
			t.Errorf("%q leaves %q, want %q", log, got, want)
		}
		for _, left := range report.Leftovers {
			hiding := rules.File{Settings: rules.Settings{Hide: []string{left.Text}}}
			if reviewOf(t, log+"\n", hiding).Left(left.Text) != nil {
				t.Errorf("--hide %s leaves it in %q", left.Text, log)
			}
		}
	}
}

func TestADashedIDCountsOnce(t *testing.T) {
	left := leftIn(t, strings.NewReader("sent 7c9e6679-fbae-40de-944b-e07fc1f90ae7")).Leftovers
	if len(left) != 1 || left[0].Count != 1 {
		t.Errorf("got %d leftovers, the first %+v", len(left), left[0])
	}
}

func TestLeftoversIgnoreEncodingAndLineLength(t *testing.T) {
	text := "first\r\n\r\n" + strings.Repeat("the zorvath ", pieceSize/4) + "\r\n/home/zorvath"
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, reader := range map[string]io.Reader{
		"CR":    strings.NewReader(strings.ReplaceAll(text, "\n", "")),
		"UTF-8": strings.NewReader(text), "UTF-16": iotest.HalfReader(strings.NewReader(wide)),
	} {
		left := leftIn(t, reader).Leftovers
		if len(left) != 1 || left[0].Count != pieceSize/4+1 || left[0].Place.Line != 4 {
			t.Errorf("%s: got %d leftovers, the first %+v", name, len(left), left[0])
		}
	}
}

func TestHideRemovesEachLeftover(t *testing.T) {
	source := rand.New(rand.NewPCG(5, 6))
	key := randomText(source, alphanumeric, 32)
	log := "waiting for zorvath and AllowQuillonVpn, kelvaro7 at tolvane.com\nsent " + key + " and " +
		randomText(source, alphanumeric, 12) + "/" + randomText(source, alphanumeric, 18) +
		"= to 10.20.3.7 in /home/will/\n"
	settings := rules.Settings{Only: []rules.Kind{rules.MAC}}
	leftovers := reviewOf(t, log, rules.File{Settings: settings}).Leftovers
	if len(leftovers) != 8 {
		t.Fatalf("got %s", listed(Report{Leftovers: leftovers}))
	}
	for _, left := range leftovers {
		settings.Hide = []string{left.Text}
		if after := reviewOf(t, log, rules.File{Settings: settings}); len(after.Leftovers) != len(leftovers)-1 {
			t.Errorf("--hide %s leaves %s", left.Text, listed(after))
		}
	}
}

func TestOnlyWhatHideTakesIsOffered(t *testing.T) {
	for _, length := range []int{maxHideSize, maxHideSize + 1} {
		text := randomText(rand.New(rand.NewPCG(9, 10)), alphanumeric, length)
		set, err := rules.Builtin().With(rules.File{Settings: rules.Settings{Hide: []string{text}}})
		if err == nil {
			_, err = redact.New(redact.Options{Rules: set})
		}
		if left := leftIn(t, strings.NewReader(text)).Leftovers[0]; left.TooLong != (err != nil) {
			t.Errorf("%d bytes: too long is %v, and the engine says %v", length, left.TooLong, err)
		}
	}
}

func TestValues(t *testing.T) {
	report := reviewOf(t, "start\nZorvath at 10.20.3.7\n/home/zorvath/ 10.20.3.8 10.20.3.8\nZORVATH\n")
	var got []string
	for _, v := range report.Values {
		got = append(got, fmt.Sprint(v.Kind, " ", v.Original, " ", v.Count, " ", v.Place.Line))
	}
	if want := []string{"user Zorvath 3 2", "ip 10.20.3.8 2 3", "ip 10.20.3.7 1 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if two := report.Foremost(2); len(two) != 2 || two[0] != report.Values[0] || two[1] != report.Values[1] {
		t.Errorf("the foremost two are %+v", two)
	}
}

// Wherever a sample's edge falls, it shows no part of a secret.
func TestSecretsAreMasked(t *testing.T) {
	source := rand.New(rand.NewPCG(7, 8))
	var log strings.Builder
	var secrets []string
	for gap := range 2 * marginBefore {
		secret := randomText(source, alphanumeric, 40)
		secrets = append(secrets, secret)
		fmt.Fprintf(&log, "10.1.0.%d %*s password=%s %*s 10.2.0.%d zorvath\n", gap+1, gap, "", secret, gap, "", gap+1)
	}
	report := reviewOf(t, log.String())
	shown, err := json.Marshal(report)
	if err != nil || len(report.Values) != 3*len(secrets) {
		t.Fatalf("%d values, error %v", len(report.Values), err)
	}
	for _, secret := range secrets {
		if strings.Contains(string(shown), secret[:6]) || strings.Contains(string(shown), secret[34:]) {
			t.Fatalf("the report shows part of %s", secret)
		}
	}
}

func TestRepeatedPasswordComesFirstAndIsMasked(t *testing.T) {
	c := untaught(t)
	c.AddText("", func(w io.Writer, observe func(redact.Line)) error {
		secret := redact.Finding{Kind: rules.Secret, Start: 9, End: 14, Alias: []byte("REDACTEDa1b2c3d4")}
		observe(redact.Line{Number: 2, Text: []byte("password=lemon"), Findings: []redact.Finding{secret}})
		_, err := io.WriteString(w, "/home/zorvath/ runs LemonJob\npassword=REDACTEDa1b2c3d4\nstarting lemon\n")
		return err
	})
	report := c.Report()
	shown, _ := json.Marshal(report)
	if got := listed(report); got != "password:"+stars+" word:zorvath" || report.Leftovers[0].Count != 2 ||
		strings.Contains(strings.ToLower(string(shown)), "lemon") {
		t.Errorf("got %s in %s", got, shown)
	}
}

func TestPublicWordThatIsNearlyAlwaysLeftIsADoubtfulReplacement(t *testing.T) {
	report := reviewOf(t, "approved by kelvaro\n/home/will/\n"+strings.Repeat("it will start\n", 50))
	doubtful := report.DoubtfulValues()
	if got := listed(report); got != "word:kelvaro word:will" || len(doubtful) != 1 || doubtful[0].Original != "will" {
		t.Errorf("got %s, and %d doubtful values", got, len(doubtful))
	}
}

func TestCrowdOfIDsIsCountedNotListed(t *testing.T) {
	source := rand.New(rand.NewPCG(11, 12))
	var log strings.Builder
	for range 3000 {
		fmt.Fprintf(&log, "open /dev/urandom for %s\n", randomText(source, hexDigits, 24))
	}
	report := leftIn(t, strings.NewReader(log.String()+"waiting for quillon\n"))
	if len(report.Leftovers) != alwaysListed || report.Slight != 3001-alwaysListed ||
		!strings.Contains(listed(Report{Leftovers: report.Leftovers[:10]}), "quillon") {
		t.Errorf("%d slight, and %.300s", report.Slight, listed(report))
	}
}

func TestNoPartOfAnAliasIsALeftover(t *testing.T) {
	report := reviewOf(t, "/home/zorvath/ AllowZorvathVpn getZorvath ZORVATH_KEY zorvath2\n"+
		"password=tangerine\n"+
		"host=db.tolvane.com mac 5c:26:0a:11:22:33 vpc-0a1b2c3d4e5f6a7b8 i-0f9e8d7c6b5a4f3e2\n")
	if got := listed(report); got != "" || len(report.Values) < 5 {
		t.Errorf("got %s beside %d values", got, len(report.Values))
	}
}

func TestLargeLogKeepsTheLinesThatSaySomethingNew(t *testing.T) {
	repeats := roomForRepeats / 900
	filler := strings.Repeat("request 7 took 12"+strings.Repeat(" ", 1000)+"\n", repeats)
	log := leftIn(t, strings.NewReader(filler+"request 8 took Blue Falcon\nrequest 9 took 13\n")).Log
	last := log.Lines[len(log.Lines)-1]
	if len(log.Lines) >= repeats || log.Total != int64(repeats)+2 || log.Unseen != 0 ||
		last.Pieces[0] != "request 8 took Blue Falcon" || last.Place.Line != int64(repeats)+1 {
		t.Errorf("%d of %d lines, %d unseen, and the last is %+v", len(log.Lines), log.Total, log.Unseen, last)
	}
}

func TestLimitsKeepWhatIsTelling(t *testing.T) {
	table := newLeftoverTable(nil)
	table.inOrder = make([]*Leftover, maxLeftovers)
	weak, telling := table.find(&candidate{sort: random, text: "plain"}, 1), table.find(&candidate{sort: random, text: "name"}, 6)
	if weak != nil || telling == nil || !table.crowded {
		t.Error("a full table must refuse a weak leftover, say so, and take a telling one")
	}
	values := newValueTable()
	values.perKind[rules.IP] = maxValues
	values.add(redact.Line{Text: []byte("ab"), Findings: []redact.Finding{
		{Kind: rules.IP, End: 1, Alias: []byte("x")}, {Kind: rules.User, Start: 1, End: 2, Alias: []byte("y")},
	}}, Place{})
	if len(values.inOrder) != 1 || values.unlisted != 1 {
		t.Errorf("a full kind left %d values listed and %d unlisted", len(values.inOrder), values.unlisted)
	}
}

func FuzzLeftovers(f *testing.F) {
	f.Add("C:\\Users\\Zörvath\\n İx.co.uk a@b.com [2a01:4f9::1] 5c:26:0a:11:22:33 aB3dE5/gH7jK9+mN1pQ3sT== \xff%2")
	f.Fuzz(func(t *testing.T, text string) {
		for _, left := range leftIn(t, strings.NewReader(text)).Leftovers {
			// --hide would split a value at a comma.
			if left.Text == "" || strings.ContainsAny(left.Text, ", ") || len(left.Sample) != 3 {
				t.Errorf("got %+v", left)
			}
		}
	})
}

package redact_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/slogtest"
	"time"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

func newLive() *redact.Live { return exampleRedactor(nil).NewLive(redact.LiveOptions{}) }

func assertHides(t *testing.T, text string, values ...string) {
	t.Helper()
	for _, value := range values {
		if strings.Contains(text, value) {
			t.Errorf("%q is left in %q", value, text)
		}
	}
}

func TestALiveLogRemembersNames(t *testing.T) {
	r := exampleRedactor(nil)
	live := r.NewLive(redact.LiveOptions{})
	live.RewriteString("open /home/zorvath/a")
	later, err := live.RewriteString("zorvath left")
	if assertHides(t, later, "zorvath"); err != nil || live.Summary().Count(rules.User).Occurrences != 2 {
		t.Errorf("%v, after %+v", err, live.Summary().Count(rules.User))
	}
	if got, _ := r.RewriteString("zorvath left"); got != "zorvath left" {
		t.Errorf("the Redactor has learned from the live log: %q", got)
	}
}

func TestFieldsWithNothingPrivateComeBackAsTheyWere(t *testing.T) {
	pieces := []string{"", "ok", `"`, `\`, "\n", "\x00", "\xff", "é", "😀", `\u0041`, "}", "],", " ", "\x1b[0m", "%2"}
	random, live := rand.New(rand.NewPCG(1, 2)), newLive()
	text := func() string { return pieces[random.IntN(len(pieces))] + pieces[random.IntN(len(pieces))] }
	var build func(depth int) []redact.Field
	build = func(depth int) (fields []redact.Field) {
		for range random.IntN(4 - depth) {
			field := redact.Field{Key: text(), Shape: redact.Shape(random.IntN(4))}
			switch field.Shape {
			case redact.Text:
				field.Value = text()
			case redact.JSON:
				field.Value = []string{"-1.5", "null", `{"a":["}\"",2]}`}[random.IntN(3)]
			default:
				field.Fields = build(depth + 1)
			}
			fields = append(fields, field)
		}
		return fields
	}
	for seed := range uint64(1000) {
		// The address makes the record change, so that all of it is read back.
		peer := redact.Field{Key: "peer", Value: "10.20.3.7"}
		random = rand.New(rand.NewPCG(seed, 2))
		want := build(0)
		random = rand.New(rand.NewPCG(seed, 2))
		got := append([]redact.Field{peer}, build(0)...)
		if err := live.RewriteFields(got); err != nil || got[0].Value == peer.Value ||
			len(want) > 0 && !reflect.DeepEqual(got[1:], want) {
			t.Fatalf("%#v became %#v: %v", want, got, err)
		}
	}
}

func FuzzFields(f *testing.F) {
	f.Add("password", "a\"b\\", "open /home/zorvath/a\nfrom 10.20.3.7")
	f.Add("dir", `C:\Users\zorvath\`, `{"token":"Qx7v\"Lm2pRt9z"}`)
	r := exampleRedactor(nil)
	f.Fuzz(func(t *testing.T, key, value, text string) {
		record := []redact.Field{{Value: text}, {Key: key, Value: value}, {Key: "note", Value: text},
			{Key: "count", Shape: redact.JSON, Value: "3"}}
		if err := r.NewLive(redact.LiveOptions{}).RewriteFields(record); err != nil {
			t.Fatal(err)
		}
	})
}

func TestAPasswordOfAnyCharactersInAField(t *testing.T) {
	random, live := rand.New(rand.NewPCG(3, 4)), newLive()
	for range 500 {
		password := []byte("Qx7v")
		for range 12 {
			password = append(password, byte('!'+random.IntN(94)))
		}
		fields := []redact.Field{{Key: "password", Value: string(password)}, {Key: "state", Value: "open"}}
		if err := live.RewriteFields(fields); err != nil || len(fields[0].Value) != len("REDACTED12345678") ||
			!strings.HasPrefix(fields[0].Value, "REDACTED") || fields[1].Value != "open" {
			t.Fatalf("%s became %+v: %v", password, fields, err)
		}
	}
}

func TestRecordsThatFollowEachOther(t *testing.T) {
	const body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
	tooDeep := redact.Field{Key: "inner", Value: "10.20.3.7"}
	for range 200 {
		tooDeep = redact.Field{Key: "inner", Shape: redact.Group, Fields: []redact.Field{tooDeep}}
	}
	texts := []string{"zorvath left\n", "", "-----BEGIN PRIVATE " + "KEY-----", body, body, "-----END PRIVATE KEY-----",
		"two\nlines from 10.20.3.7", "done"}
	records := [][]redact.Field{{tooDeep}}
	// There are enough for several calls of the engine.
	for i := range 30_000 {
		records = append(records, []redact.Field{{Value: texts[i%len(texts)]}, {Key: "user", Value: "zorvath"}})
	}
	live := newLive()
	errs := live.RewriteRecords(records)
	if !errors.Is(errs[0], redact.ErrRecord) || errors.Join(errs[1:]...) != nil {
		t.Fatalf("the errors are %v and %v", errs[0], errors.Join(errs[1:]...))
	}
	for i, record := range records[1:] {
		got, text := record[0].Value, texts[i%len(texts)]
		want, _ := live.RewriteString(text)
		if text == body && strings.Contains(got, body[20:40]) || text != body && got != want ||
			!strings.HasPrefix(record[1].Value, "anon") {
			t.Fatalf("record %d, %q, became %+v", i, text, record)
		}
	}
}

func TestTheHandlerPassesSlogtest(t *testing.T) {
	var out bytes.Buffer
	slogtest.Run(t, func(*testing.T) slog.Handler {
		out.Reset()
		return newLive().Handler(slog.NewJSONHandler(&out, nil))
	}, func(t *testing.T) (record map[string]any) {
		if err := json.Unmarshal(out.Bytes(), &record); err != nil {
			t.Fatal(err)
		}
		return record
	})
}

type login struct {
	Password string   `json:"password"`
	Roles    []string `json:"roles"`
}

type lazyUser string

func (u lazyUser) LogValue() slog.Value { return slog.GroupValue(slog.String("username", string(u))) }

type endless struct{}

func (e endless) LogValue() slog.Value { return slog.GroupValue(slog.Any("again", e)) }

func TestTheHandlerReadsEverySortOfValue(t *testing.T) {
	var out bytes.Buffer
	for _, next := range []slog.Handler{slog.NewTextHandler(&out, nil), slog.NewJSONHandler(&out, nil)} {
		out.Reset()
		logger := slog.New(newLive().Handler(next)).With("job", "backup for zorvath").WithGroup("request")
		logger.Info("zorvath failed", "caller", lazyUser("zorvath"), "login", login{"Qx7vLm2pRt9z", []string{"viewer"}},
			"error", &fs.PathError{Op: "open", Path: "/home/quennell/a", Err: fs.ErrNotExist},
			"nil", (*fs.PathError)(nil),
			"peer", netip.MustParseAddr("10.20.3.7"), "account_id", 460512345678, "raw", []byte("ops@tolvane.com"),
			"took", time.Second, "status", 503, "ratio", 0.5, "callback", func() {})
		assertHides(t, out.String(), "zorvath", "Qx7vLm2pRt9z", "quennell", "10.20.3.7", "460512345678", "tolvane")
	}
	for _, kept := range []string{`"roles":["viewer"]`, `"account_id":99900`,
		`"took":1000000000,"status":503,"ratio":0.5`,
		`/a: file does not exist"`, `"request":{"caller":{"username":"anon`} {
		if !strings.Contains(out.String(), kept) {
			t.Errorf("%s is missing from %s", kept, &out)
		}
	}
	out.Reset()
	record := slog.NewRecord(time.Time{}, slog.LevelInfo, "", 0)
	record.Add("value", endless{})
	err := newLive().Handler(slog.NewJSONHandler(&out, nil)).Handle(t.Context(), record)
	if !errors.Is(err, redact.ErrRecord) || out.Len() > 0 {
		t.Errorf("an endless value gives %v and %q", err, &out)
	}
}

func TestTheWriterHoldsBackOnlyAnUnfinishedLine(t *testing.T) {
	var out bytes.Buffer
	w := newLive().Writer(&out)
	for _, step := range []struct {
		write string
		lines int
	}{{"open /home/zor", 0}, {"vath/a\nzorvath", 1}, {" left\npassword=Qx7v", 2}, {"Lm2pRt9z", 2}} {
		if n, err := io.WriteString(w, step.write); n != len(step.write) || err != nil {
			t.Fatal(n, err)
		}
		if got := out.String(); strings.Count(got, "\n") != step.lines || got != "" && !strings.HasSuffix(got, "\n") {
			t.Fatalf("after %q, the output is %q", step.write, got)
		}
	}
	if err := w.Close(); err != nil || !strings.Contains(out.String(), "\npassword=REDACTED") {
		t.Errorf("%v, after %q", err, &out)
	}
	assertHides(t, out.String(), "zor", "Qx7v", "Rt9z")
	if _, err := io.WriteString(w, "more\n"); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("a write after Close gives %v", err)
	}
}

func TestTheWriterKnowsWhatEarlierLinesOpened(t *testing.T) {
	const body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
	var out bytes.Buffer
	w := newLive().Writer(&out)
	for _, line := range []string{"-----BEGIN PRIVATE " + "KEY-----", body, body, "-----END PRIVATE KEY-----",
		"id,password", "1,Qx7vLm2pRt9z", "2,Zk3vQ8mXw1Lp"} {
		fmt.Fprintln(w, line)
	}
	assertHides(t, out.String(), body[20:40], "Qx7vLm2pRt9z", "Zk3vQ8mXw1Lp")
}

func TestConcurrentLiveRecords(t *testing.T) {
	var out bytes.Buffer
	var running sync.WaitGroup
	live := newLive()
	w := live.Writer(&out)
	for worker := range 4 {
		running.Go(func() {
			for i := range 200 {
				name := fmt.Sprintf("zorvath%dx%d", worker, i)
				fmt.Fprintf(w, "open /home/%s/a\n", name)
				got, _ := live.RewriteString(name + " left")
				assertHides(t, got, "zorvath")
			}
		})
	}
	running.Wait()
	if assertHides(t, out.String(), "zorvath"); live.Summary().Count(rules.User).Occurrences != 1600 {
		t.Errorf("counted %+v", live.Summary().Count(rules.User))
	}
}

// BenchmarkLive takes records of about 200 bytes, each with numbers of its own, and a user and an address out of
// thousands.
func BenchmarkLive(b *testing.B) {
	type record struct {
		message, user, peer, line string
		millis                    int
	}
	records := make([]record, 200_000)
	for i := range records {
		n := uint64(i+1) * 0x9e3779b97f4a7c15
		r := record{message: fmt.Sprintf("GET /api/v2/orders/%d returned 200 after %d attempts, and the cache was warm",
			n%1e6, n%5), user: fmt.Sprintf("zorvath%d", n>>20%3000),
			peer:   fmt.Sprintf("10.20.%d.%d", n>>8%16, n>>16%250),
			millis: int(n >> 32 % 900)}
		r.line = fmt.Sprintf(
			"time=2024-05-06T10:%02d:%02d.%06dZ level=INFO msg=%q user=%s peer=%s millis=%d attempt=1\n",
			i/60%60, i%60, n>>40%1e6, r.message, r.user, r.peer, r.millis)
		records[i] = r
	}
	run := func(name string, start func(*redact.Live) func(record)) {
		b.Run(name, func(b *testing.B) {
			write := start(newLive())
			b.SetBytes(int64(len(records[0].line)))
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				write(records[i%len(records)])
			}
		})
	}
	run("String", func(live *redact.Live) func(record) { return func(r record) { live.RewriteString(r.line) } })
	run("Writer", func(live *redact.Live) func(record) {
		w := live.Writer(io.Discard)
		return func(r record) { io.WriteString(w, r.line) }
	})
	run("Records", func(live *redact.Live) func(record) {
		var batch [][]redact.Field
		return func(r record) {
			fields := []redact.Field{{Value: r.message}, {Key: "user", Value: r.user}, {Key: "peer", Value: r.peer},
				{Key: "millis", Shape: redact.JSON, Value: strconv.Itoa(r.millis)}}
			if batch = append(batch, fields); len(batch) == 100 {
				live.RewriteRecords(batch)
				batch = batch[:0]
			}
		}
	})
	logTo := func(handler slog.Handler) func(record) {
		logger := slog.New(handler)
		return func(r record) {
			logger.Info(r.message, "user", r.user, "peer", r.peer, "millis", r.millis, "attempt", 1)
		}
	}
	plain := slog.NewJSONHandler(io.Discard, nil)
	run("Handler", func(live *redact.Live) func(record) { return logTo(live.Handler(plain)) })
	run("SlogAlone", func(*redact.Live) func(record) { return logTo(plain) })
}

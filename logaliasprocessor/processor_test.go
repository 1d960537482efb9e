package logaliasprocessor

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/processor"
	"go.opentelemetry.io/collector/processor/processortest"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"
)

const passphrase = "a passphrase for tests only"

// planted holds the private values of the samples.
var planted = []string{"zorvath", "quennell", "tolvane", "10.20.3.7", "Qx7vLm2pRt9z", "460512345678", "falcon"}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// check is for steps that set a test up.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func writeFile(dir, name, content string) string {
	path := filepath.Join(dir, name)
	check(os.WriteFile(path, []byte(content), 0o600))
	return path
}

func assertHidden(t testing.TB, data []byte) {
	t.Helper()
	for _, value := range planted {
		if bytes.Contains(data, []byte(value)) {
			t.Errorf("%q is left in %s", value, data)
		}
	}
}

func sampleLogs() plog.Logs {
	logs := plog.NewLogs()
	resource := logs.ResourceLogs().AppendEmpty()
	resource.Resource().Attributes().PutStr("host.name", "quennell")
	scope := resource.ScopeLogs().AppendEmpty()
	scope.Scope().SetName("net/http")
	scope.Scope().Attributes().PutStr("owner", "ops@tolvane.com")
	log := scope.LogRecords().AppendEmpty()
	log.SetTimestamp(1700000000123456789)
	log.SetTraceID(pcommon.TraceID([]byte("sixteen bytes id")))
	log.Body().SetStr("zorvath opened \"falcon\" on quennell from 10.20.3.7\n")
	attributes := log.Attributes()
	attributes.PutStr("user.name", "zorvath")
	attributes.PutInt("account_id", 460512345678)
	attributes.PutInt("http.response.status_code", 503)
	attributes.PutDouble("ratio", 0.25)
	attributes.PutDouble("limit", math.Inf(1))
	attributes.PutBool("retried", true)
	attributes.PutEmptyBytes("raw").FromRaw([]byte("\xff\x00 /home/zorvath/"))
	attributes.PutEmptyMap("by_peer").PutInt("10.20.3.7", 3)
	nested := scope.LogRecords().AppendEmpty().Body().SetEmptyMap()
	nested.PutEmptySlice("logins").AppendEmpty().SetEmptyMap().PutStr("password", "Qx7vLm2pRt9z")
	return logs
}

// rig is a processor in a pipeline of logs and in one of traces.
type rig struct {
	logs      processor.Logs
	traces    processor.Traces
	logSink   consumertest.LogsSink
	traceSink consumertest.TracesSink
	telemetry *componenttest.Telemetry
}

func newRig(t *testing.T) *rig {
	dir, factory, r := t.TempDir(), NewFactory(), &rig{telemetry: componenttest.NewTelemetry()}
	config := &Config{KeyFile: writeFile(dir, "key", passphrase),
		Rules: []string{writeFile(dir, "rules.yaml", "version: 1\nhide: [falcon]\n")}}
	settings := processortest.NewNopSettings(factory.Type())
	settings.TelemetrySettings = r.telemetry.NewTelemetrySettings()
	r.logs = must(factory.CreateLogs(t.Context(), settings, config, &r.logSink))
	r.traces = must(factory.CreateTraces(t.Context(), settings, config, &r.traceSink))
	t.Cleanup(func() {
		check(r.logs.Shutdown(t.Context()))
		check(r.traces.Shutdown(t.Context()))
	})
	return r
}

func (r *rig) metric(name, key, value string) int64 {
	found := must(r.telemetry.GetMetric("otelcol_processor_logalias_" + name))
	for _, point := range found.Data.(metricdata.Sum[int64]).DataPoints {
		if got, _ := point.Attributes.Value(attribute.Key(key)); got.AsString() == value {
			return point.Value
		}
	}
	return -1
}

func TestLogs(t *testing.T) {
	r := newRig(t)
	check(r.logs.ConsumeLogs(t.Context(), sampleLogs()))
	got := r.logSink.AllLogs()[0]
	assertHidden(t, must((&plog.JSONMarshaler{}).MarshalLogs(got)))
	assertHidden(t, must((&plog.ProtoMarshaler{}).MarshalLogs(got)))

	first := func(logs plog.Logs) plog.LogRecord {
		return logs.ResourceLogs().At(0).ScopeLogs().At(0).LogRecords().At(0)
	}
	log, original := first(got), first(sampleLogs())
	if got.LogRecordCount() != 2 || log.Timestamp() != original.Timestamp() || log.TraceID() != original.TraceID() {
		t.Errorf("%d records, at %v in trace %v", got.LogRecordCount(), log.Timestamp(), log.TraceID())
	}
	for key, before := range original.Attributes().All() {
		after, _ := log.Attributes().Get(key)
		isPrivate := strings.Contains("user.name account_id raw by_peer", key)
		if after.Type() != before.Type() || after.Equal(before) == isPrivate {
			t.Errorf("%s was %v, and is %v", key, before.AsRaw(), after.AsRaw())
		}
	}
	user, _ := log.Attributes().Get("user.name")
	if !strings.HasPrefix(log.Body().Str(), user.Str()+` opened "anon`) || !strings.HasSuffix(log.Body().Str(), "\n") {
		t.Errorf("the body is %q, and the user %q", log.Body().Str(), user.Str())
	}
	ips, secrets := r.metric("replaced", "kind", "ip"), r.metric("replaced", "kind", "secret")
	if ips != 2 || secrets != 1 {
		t.Errorf("the metrics have %d addresses and %d secrets", ips, secrets)
	}
}

func TestSpansKnowWhatLogsRevealed(t *testing.T) {
	r, traces := newRig(t), ptrace.NewTraces()
	resource := traces.ResourceSpans().AppendEmpty()
	resource.Resource().Attributes().PutStr("host.ip", "10.20.3.7")
	span := resource.ScopeSpans().AppendEmpty().Spans().AppendEmpty()
	span.SetName("backup for zorvath")
	span.SetSpanID(pcommon.SpanID([]byte("eight id")))
	span.Status().SetMessage("dial 10.20.3.7:443: refused")
	span.TraceState().FromRaw("ot=th:8")
	span.Attributes().PutStr("url.full", "https://admin:Qx7vLm2pRt9z@api.tolvane.com/v1")
	span.Events().AppendEmpty().Attributes().PutStr("exception.stacktrace", "at main\n\t/home/zorvath/main.go:7")
	span.Links().AppendEmpty().Attributes().PutStr("peer", "10.20.3.7")
	check(r.logs.ConsumeLogs(t.Context(), sampleLogs()))
	check(r.traces.ConsumeTraces(t.Context(), traces))
	got := must((&ptrace.JSONMarshaler{}).MarshalTraces(r.traceSink.AllTraces()[0]))
	assertHidden(t, got)
	for _, kept := range []string{"backup for anon", ":443: refused", "ot=th:8", "main.go:7", "6569676874206964"} {
		if !bytes.Contains(got, []byte(kept)) {
			t.Errorf("%q is missing from %s", kept, got)
		}
	}
}

func nestTooDeep(attributes pcommon.Map) {
	for range 200 {
		attributes = attributes.PutEmptyMap("inner")
	}
	attributes.PutStr("password", "Qx7vLm2pRt9z")
}

func TestWhatCantBeCleanedIsDroppedAndCounted(t *testing.T) {
	r, logs := newRig(t), sampleLogs()
	nestTooDeep(logs.ResourceLogs().At(0).ScopeLogs().At(0).LogRecords().At(0).Attributes())
	check(r.logs.ConsumeLogs(t.Context(), logs))
	logs = sampleLogs()
	nestTooDeep(logs.ResourceLogs().At(0).Resource().Attributes())
	check(r.logs.ConsumeLogs(t.Context(), logs))
	passed, dropped := r.logSink.LogRecordCount(), r.metric("dropped", "signal", "logs")
	if passed != 1 || dropped != 3 {
		t.Errorf("%d records passed, and %d are counted as dropped", passed, dropped)
	}
	traces := ptrace.NewTraces()
	span := traces.ResourceSpans().AppendEmpty().ScopeSpans().AppendEmpty().Spans().AppendEmpty()
	nestTooDeep(span.Events().AppendEmpty().Attributes())
	check(r.traces.ConsumeTraces(t.Context(), traces))
	passed, dropped = r.traceSink.SpanCount(), r.metric("dropped", "signal", "traces")
	if passed != 0 || dropped != 1 {
		t.Errorf("%d spans passed, and %d are counted as dropped", passed, dropped)
	}
}

func TestABadConfigurationNamesItsCause(t *testing.T) {
	dir := t.TempDir()
	key := writeFile(dir, "key", passphrase)
	for cause, config := range map[string]Config{
		"key_file is missing": {},
		"absent.key":          {KeyFile: filepath.Join(dir, "absent.key")},
		"too short":           {KeyFile: writeFile(dir, "short", "hunter2")},
		"absent.yaml":         {KeyFile: key, Rules: []string{filepath.Join(dir, "absent.yaml")}},
		"bad.yaml:2":          {KeyFile: key, Rules: []string{writeFile(dir, "bad.yaml", "version: 1\nhid: [a]\n")}},
	} {
		if err := config.Validate(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error is %v, want one with %q", err, cause)
		}
	}
}

func TestTheManualShowsTheTestedFiles(t *testing.T) {
	page := must(os.ReadFile("../docs/collector.md"))
	if !bytes.Contains(page, must(os.ReadFile("collector.yaml"))) {
		t.Error("docs/collector.md doesn't hold collector.yaml")
	}
}

package logaliasprocessor

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
)

// overlay moves all that collector.yaml listens on to free ports of the loopback interface. Without a queue, a request
// is answered when the backend has its records.
const overlay = `
receivers: {otlp: {protocols: {http: {endpoint: "127.0.0.1:%d"}}}}
exporters: {otlp_http: {sending_queue: {enabled: false}}}
service:
  pipelines: {logs: {processors: [%s]}}
  telemetry: {metrics: {readers: [{pull: {exporter: {prometheus: {host: 127.0.0.1, port: %d}}}}]}}
`

// collector is a process of the Collector that builder.yaml describes.
type collector struct {
	*exec.Cmd
	logsURL, metricsURL string
	output              bytes.Buffer
}

func freePort() int {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// newCollector prepares one with the configuration of the manual, whose logs go through some processors to a backend.
func newCollector(t testing.TB, key, processors, backend string) *collector {
	program := must(filepath.Abs("dist/otelcol"))
	if _, err := os.Stat(program); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("needs the Collector of builder.yaml; .ci/run collector builds it")
	}
	dir, port, metricsPort := t.TempDir(), freePort(), freePort()
	writeFile(dir, "team.key", key)
	writeFile(dir, "names.yaml", "version: 1\nhide: [falcon]\n")
	c := &collector{logsURL: fmt.Sprintf("http://127.0.0.1:%d/v1/logs", port),
		metricsURL: fmt.Sprintf("http://127.0.0.1:%d/metrics", metricsPort),
		Cmd: exec.Command(program, "--config", "file:"+must(filepath.Abs("collector.yaml")),
			"--config", "file:"+writeFile(dir, "overlay.yaml", fmt.Sprintf(overlay, port, processors, metricsPort)))}
	c.Dir, c.Env, c.Stdout, c.Stderr = dir, []string{"BACKEND_URL=" + backend}, &c.output, &c.output
	return c
}

func (c *collector) start(t testing.TB) {
	check(c.Start())
	t.Cleanup(c.stop)
	for deadline := time.Now().Add(time.Minute); c.send(nil) != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.stop()
			t.Fatalf("the Collector hasn't started:\n%s", &c.output)
		}
	}
}

func (c *collector) stop() {
	c.Process.Kill()
	c.Wait()
}

func (c *collector) send(request []byte) error {
	response, err := http.Post(c.logsURL, "application/x-protobuf", bytes.NewReader(request))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", response.Status, body)
	}
	return nil
}

// newBackend returns the URL of a server that hands the compressed body of each request to receive.
func newBackend(t testing.TB, receive func(body io.Reader)) string {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { receive(r.Body) }))
	t.Cleanup(server.Close)
	return server.URL
}

func TestTwoCollectorsGiveEqualAliases(t *testing.T) {
	received := make(chan []byte, 1)
	backend := newBackend(t, func(body io.Reader) {
		logs := must((&plog.ProtoUnmarshaler{}).UnmarshalLogs(must(io.ReadAll(must(gzip.NewReader(body))))))
		received <- must((&plog.JSONMarshaler{}).MarshalLogs(logs))
	})
	var collectors []*collector
	for _, key := range []string{passphrase, passphrase, "the passphrase of another team"} {
		c := newCollector(t, key, "logalias", backend)
		c.start(t)
		collectors = append(collectors, c)
	}
	var got [][]byte
	for _, c := range collectors {
		check(c.send(must((&plog.ProtoMarshaler{}).MarshalLogs(sampleLogs()))))
		got = append(got, <-received)
		assertHidden(t, got[len(got)-1])
	}
	if !bytes.Equal(got[0], got[1]) || bytes.Equal(got[0], got[2]) || !bytes.Contains(got[0], []byte(" opened ")) {
		t.Errorf("two Collectors with one key, and one with another, gave\n%s", bytes.Join(got, []byte("\n")))
	}
	response := must(http.Get(collectors[0].metricsURL))
	defer response.Body.Close()
	counted := regexp.MustCompile(`(?m)^otelcol_processor_logalias_replaced\w*\{kind="ip".*\} 2$`)
	if metrics := must(io.ReadAll(response.Body)); !counted.Match(metrics) {
		t.Errorf("the metrics are\n%s", metrics)
	}
}

func TestABadKeyStopsTheCollector(t *testing.T) {
	c := newCollector(t, "hunter2", "logalias", newBackend(t, func(io.Reader) {}))
	if err := c.Run(); err == nil || !strings.Contains(c.output.String(), "team.key: the key is too short") {
		t.Errorf("%v, after\n%s", err, &c.output)
	}
}

// serviceLogs returns a request with records as a service writes them: each has ids of its own and, as a rule, a user
// and an address out of thousands.
func serviceLogs(batch, records int) []byte {
	logs := plog.NewLogs()
	resource := logs.ResourceLogs().AppendEmpty()
	resource.Resource().Attributes().PutStr("service.name", "checkout")
	resource.Resource().Attributes().PutStr("host.name", fmt.Sprintf("quennell-%d", batch%20))
	scope := resource.ScopeLogs().AppendEmpty()
	for i := range records {
		n := uint64(batch*records+i+1) * 0x9e3779b97f4a7c15
		log := scope.LogRecords().AppendEmpty()
		log.SetTimestamp(pcommon.Timestamp(1700000000e9 + n%1e12))
		log.SetSeverityText("INFO")
		log.SetTraceID(pcommon.TraceID(fmt.Appendf(nil, "%016x", n)))
		log.Body().SetStr([]string{
			fmt.Sprintf("GET /api/v2/orders/%d returned 200 in %d ms, and the cache was warm", n%1e6, n%900),
			fmt.Sprintf("payment %d declined for user%d@tolvane.com: the card has expired", n%1e5, n%5000),
			fmt.Sprintf("dial tcp 10.20.%d.%d:5432: i/o timeout, attempt %d of 5", n%8, n%250, n%5),
			fmt.Sprintf("flushed %d entries to the write-ahead log, which now has %d segments", n%9000, n%40),
		}[n>>40%4])
		log.Attributes().PutStr("client.address", fmt.Sprintf("10.31.%d.%d", n>>8%16, n>>16%250))
		log.Attributes().PutStr("code.function.name", "orders.(*Service).Handle")
		log.Attributes().PutInt("thread.id", int64(n>>24%64))
	}
	return must((&plog.ProtoMarshaler{}).MarshalLogs(logs))
}

// BenchmarkCollector sends batches of 500 records from four senders. Records for each second of the Collector's own
// processor time don't depend on what else the machine does.
func BenchmarkCollector(b *testing.B) {
	const records, senders = 500, 4
	requests := make([][]byte, 400)
	for i := range requests {
		requests[i] = serviceLogs(i, records)
	}
	backend := newBackend(b, func(body io.Reader) { io.Copy(io.Discard, body) })
	for _, variant := range []struct{ name, processors string }{{"without", ""}, {"with", "logalias"}} {
		b.Run(variant.name, func(b *testing.B) {
			c := newCollector(b, passphrase, variant.processors, backend)
			c.start(b)
			b.ResetTimer()
			var sent atomic.Int64
			var running sync.WaitGroup
			for range senders {
				running.Go(func() {
					for i := int(sent.Add(1)); i <= b.N; i = int(sent.Add(1)) {
						check(c.send(requests[i%len(requests)]))
					}
				})
			}
			running.Wait()
			b.StopTimer()
			c.stop()
			used := c.ProcessState.UserTime() + c.ProcessState.SystemTime()
			b.ReportMetric(float64(b.N*records)/b.Elapsed().Seconds(), "records/s")
			b.ReportMetric(float64(b.N*records)/used.Seconds(), "records/cpu-s")
		})
	}
}

package check

import (
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

func TestClassify(t *testing.T) {
	stamped := "2024-05-01T10:00:00Z starting\n"
	for _, test := range []struct {
		name, head string
		want       class
	}{
		{"debug.log", "anything", logFile},
		{"debug.log.1", "anything", logFile},
		{"debug.log.txt", "anything", logFile},
		{"terraform.tfstate.backup", "{}", logFile},
		{"foo.log.go", stamped, sourceFile},
		{"org.acme.trace/Span.java", "", sourceFile},
		{"README.md", stamped, sourceFile},
		{"out.txt", stamped, logFile},
		{"out.txt", "\xff\xfe" + strings.Join(strings.Split(stamped, ""), "\x00") + "\x00", logFile},
		{"out.txt", "\x1b[32m2024-05-01 10:00:00\x1b[0m starting\n", logFile},
		{"out.txt", "started\n\x00\x00\x00\x00" + stamped, logFile},
		{"messages", "May  1 10:00:00 host sshd[1]: started\n", logFile},
		{"kubelet", "I0501 10:00:00.000001 1 server.go:1] started\n", logFile},
		{"access", `10.1.2.3 - frank [01/May/2024:10:00:00 +0000] "GET / HTTP/1.1" 200` + "\n", logFile},
		{"events.json", `{"level":"info","msg":"started"}` + "\n", logFile},
		{"crash.txt", "panic: oh\n\ngoroutine 1 [running]:\nmain.main()\n", logFile},
		{"capture.json", `{"log":{"creator":{},"entries":[{"startedDateTime":""}]}}`, logFile},
		{"pods.json", `{"metadata": {"resourceVersion": "7", "uid": "7d3c9a52-41be-4c8f"}}`, logFile},
		{"pod.json", `{"apiVersion": "v1", "metadata": {"resourceVersion": "7", "uid": "uidValue"}}`, sourceFile},
		{"pkg/CHANGES.txt", stamped, sourceFile},
		{"fixture.json", "{\n  \"created\": \"2024-05-01T10:00:00Z\"\n}\n", sourceFile},
		{"orders.csv", "id,created\n1,2024-05-01 10:00:00\n", sourceFile},
		{"Makefile", "all:\n\tserver --log-level=info\n", sourceFile},
		{"notes.txt", "We meet on Mondays at 10:00:00 sharp.\n", sourceFile},
		{"empty", "", sourceFile},
		{"logo.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00", binaryFile},
		{"key", "# ours\r\nlogalias-key-v1:" + strings.Repeat("0", 64), privateFile},
		{"map.log", `{"format":"logalias-map","version":1}`, privateFile},
		{"page.html", "<!DOCTYPE html>\r\n<!-- logalias-review. Private", privateFile},
		{"keys.md", "A key looks like this:\n\nlogalias-key-v1:" + strings.Repeat("0", 64) + "\n", sourceFile},
	} {
		if got := classify(rules.Builtin(), test.name, []byte(test.head)); got != test.want {
			t.Errorf("%s with %q: class %d, want %d", test.name, test.head, got, test.want)
		}
	}
}

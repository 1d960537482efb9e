package bundle_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/redact/bundle"
)

// In each case the first member is the only thing that reveals the names, which a second one mentions in passing.
func TestBundlesRevealTheirNames(t *testing.T) {
	for _, test := range []struct{ path, content, hidden string }{
		{"hostname", "zorvath.tolvane.net\n", "zorvath tolvane"},
		{"etc/hostname", "zorvath\r\n", "zorvath"},
		{"sos_commands/kernel/uname_-a", "Linux zorvath 6.1.0 #1 SMP x86_64 GNU/Linux\n", "zorvath"},
		{"etc/hosts", "127.0.0.1 localhost\n10.1.2.3\tzorvath quennell # spare\n", "zorvath quennell"},
		{"etc/passwd", "zorvath:x:1000:1000:Brisolm Quennell,,,:/srv:/bin/sh\n", "zorvath brisolm quennell"},
		{"etc/group", "sudo:x:27:zorvath,quennell\ntolvane:x:1001:\n", "zorvath quennell tolvane"},
		{"sosreport-zorvath-2024-05-06-abcdefg/uptime", "", "zorvath"},
		{"var/log/pods/zorvath_quennell_0f8fad5b-d9cb-469f-a165-70867728950e/app/0.log", "", "zorvath quennell"},
		{"must-gather/namespaces/zorvath/pods/quennell/app/app/logs/current.log", "", "zorvath quennell"},
		{"must-gather/namespaces/openshift-dns/pods/quennell/app/app/logs/current.log", "", "quennell"},
		{"must-gather/cluster-scoped-resources/core/nodes/zorvath.yaml", "", "zorvath"},
		{"bundle/cluster-resources/pods/zorvath.json", "", "zorvath"},
		{"bundle/cluster-resources/pods/logs/zorvath/quennell/app.log", "", "zorvath quennell"},
		{"dump/zorvath/replication-controllers.json", "", "zorvath"},
		{"dump/zorvath/quennell/logs.txt", "", "zorvath quennell"},
		{"hcdiag-2024/nomad-debug-2024/server/zorvath.global/monitor.log", "", "zorvath"},
	} {
		in := tarOf(file("a.log", "then "+test.hidden+" went quiet\n"), file(test.path, test.content),
			file("dump/default/pods.json", ""))
		out, _ := mustClean(t, in, bundle.Options{})
		t.Run(test.path, func(t *testing.T) {
			files{"the tar": string(out)}.assertHidden(t, strings.Fields(test.hidden)...)
		})
		if got := entriesOf(out)[0].content; !strings.HasPrefix(got, "then anon") ||
			!strings.HasSuffix(got, " went quiet\n") {
			t.Errorf("%s: the log is %q", test.path, got)
		}
	}
}

func TestALayoutThatStartsAboveTheDirectory(t *testing.T) {
	dir := files{"var/log/pods/zorvath_quennell_0f8fad5b-d9cb-469f-a165-70867728950e/app/0.log": early}.onDisk(t)
	mustSave(t, dir, "var/log", "out", bundle.Options{})
	filesIn(filepath.Join(dir, "out")).assertHidden(t, planted, "quennell")
}

func TestWhatEveryMachineSaysStays(t *testing.T) {
	in := []entry{
		file("etc/passwd", "root:x:0:0:root:/root:/bin/bash\nsshd:x:74:74:SSH daemon:/var/empty:/sbin/nologin\n"),
		file("etc/pam.d/passwd", "password include common\n"),
		file("etc/hosts", "127.0.0.1 localhost localhost.localdomain\n::1 ip6-loopback\nff02::1 ip6-allnodes\n"),
		file("etc/group", "root:x:0:\nadm:x:4:syslog,root\n"),
		file("namespaces/openshift-dns/pods/cache-syncer-0/cache-syncer-0.yaml", "image: cache-syncer\n"),
		file("var/log/messages", "sshd: session opened for root on localhost\n"),
	}
	out, _ := mustClean(t, tarOf(in...), bundle.Options{})
	for i, got := range entriesOf(out) {
		if got.Name != in[i].Name || got.content != in[i].content {
			t.Errorf("%s became %s: %q", in[i].Name, got.Name, got.content)
		}
	}
}

func TestLayoutsStayUsable(t *testing.T) {
	const pod = `{"apiVersion": "apps/v1", "kind": "Pod", "metadata": {"namespace": "payments"}}`
	out, _ := mustClean(t, tarOf(
		file("cluster-resources/pods/payments.json", pod),
		file("cluster-resources/events/events.json", ""),
		file("cluster-resources/pods/pod.json", ""),
		file("namespaces/apps/apps/deployments.yaml", ""),
		file("namespaces/payments/core/events.yaml", ""),
		file("node/etc/passwd", "user=passwd\n")), bundle.Options{})
	got, alias := entriesOf(out), aliasOf(t, "payments")
	if want := strings.ReplaceAll(pod, "payments", alias); got[0].content != want {
		t.Errorf("the pod is %s", got[0].content)
	}
	names := namesOf(got)
	if !slices.Contains(names, "cluster-resources/pods/"+alias+".json") ||
		!strings.HasPrefix(names[1], "cluster-resources/events/") ||
		!strings.HasSuffix(names[3], "/apps/deployments.yaml") || names[4] != "namespaces/"+alias+"/core/events.yaml" ||
		names[5] != "node/etc/passwd" {
		t.Errorf("the members are %q", names)
	}
}

func TestAnIndexDoesntRenameItsBundle(t *testing.T) {
	const index = "[{\n  \"name\": \"quorvctl\",\n  \"href\": \"../sos_commands/ha/quorvctl\"\n}, {\n" +
		"  \"cwd\": \"/home/zorvath/\"\n}]\n"
	out, _ := mustClean(t, tarOf(file("sos_commands/ha/quorvctl", "quorvctl: "+early),
		file("sos_reports/sos.json", index)), bundle.Options{})
	files{"the tar": string(out)}.assertHidden(t, planted)
	if got := entriesOf(out)[0]; got.Name != "sos_commands/ha/quorvctl" || !strings.HasPrefix(got.content, "quorvctl") {
		t.Errorf("%s holds %q", got.Name, got.content)
	}
}

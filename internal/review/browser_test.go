//go:build unix

package review

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// browser drives one tab of a headless Chromium through the DevTools protocol, over a pair of pipes.
type browser struct {
	t                  *testing.T
	commands           *os.File
	replies            *bufio.Reader
	lastID             int
	session            string
	loaded, downloaded bool
	// requests holds the URLs that were asked for, and problems the exceptions and breaches of the page's policy.
	requests, problems []string
}

type params map[string]any

func startBrowser(t *testing.T) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil || testing.Short() {
		t.Skip("needs chromium, and some seconds")
	}
	// Not TempDir, which fails the test if one of the browser's children writes there while it exits.
	profile, err := os.MkdirTemp("", "chromium")
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(path, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
		"--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
		"--user-data-dir="+profile)
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	theirCommands, commands, _ := os.Pipe()
	replies, theirReplies, _ := os.Pipe()
	cmd.ExtraFiles = []*os.File{theirCommands, theirReplies}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	theirCommands.Close()
	theirReplies.Close()
	t.Cleanup(func() {
		// The browser exits when its pipe closes.
		commands.Close()
		defer time.AfterFunc(10*time.Second, func() { cmd.Process.Kill() }).Stop()
		cmd.Wait()
		replies.Close()
		os.RemoveAll(profile)
	})
	replies.SetReadDeadline(time.Now().Add(3 * time.Minute))
	b := &browser{t: t, commands: commands, replies: bufio.NewReader(replies)}
	target := b.call("Target.createTarget", params{"url": "about:blank"}).TargetID
	b.session = b.call("Target.attachToTarget", params{"targetId": target, "flatten": true}).SessionID
	for _, domain := range []string{"Page", "Runtime", "Log", "Network"} {
		b.call(domain+".enable", params{})
	}
	return b
}

type result struct {
	TargetID, SessionID string
	Result              struct{ Value string }
	ExceptionDetails    json.RawMessage
}

type message struct {
	ID     int
	Method string
	Params struct {
		Request struct{ URL string }
		State   string
	}
	Result result
	Error  json.RawMessage
}

func (b *browser) call(method string, arguments params) result {
	b.t.Helper()
	b.lastID++
	command, _ := json.Marshal(params{"id": b.lastID, "method": method, "params": arguments, "sessionId": b.session})
	if _, err := b.commands.Write(append(command, 0)); err != nil {
		b.t.Fatal(err)
	}
	for {
		if m := b.receive(); m.ID == b.lastID {
			if m.Error != nil || m.Result.ExceptionDetails != nil {
				b.t.Fatalf("%s %v: %s%s", method, arguments, m.Error, m.Result.ExceptionDetails)
			}
			return m.Result
		}
	}
}

func (b *browser) receive() (m message) {
	text, err := b.replies.ReadString(0)
	if err == nil {
		err = json.Unmarshal([]byte(strings.TrimSuffix(text, "\x00")), &m)
	}
	if err != nil {
		b.t.Fatal("chromium:", err)
	}
	switch m.Method {
	case "Page.loadEventFired":
		b.loaded = true
	case "Browser.downloadProgress":
		b.downloaded = b.downloaded || m.Params.State == "completed"
	case "Network.requestWillBeSent":
		b.requests = append(b.requests, m.Params.Request.URL)
	case "Runtime.exceptionThrown", "Log.entryAdded", "Page.javascriptDialogOpening":
		b.problems = append(b.problems, text)
	}
	return m
}

func (b *browser) open(url string) { b.load("Page.navigate", params{"url": url}) }
func (b *browser) reload()         { b.load("Page.reload", params{}) }

func (b *browser) load(method string, arguments params) {
	b.loaded = false
	for b.call(method, arguments); !b.loaded; {
		b.receive()
	}
}

func (b *browser) resize(width, height int) {
	b.call("Emulation.setDeviceMetricsOverride",
		params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

// The modifiers of a key.
const alone, withControl, withShift = 0, 2, 8

func (b *browser) press(key string, modifiers int) {
	code := map[string]int{"Tab": 9, "s": 'S'}[key]
	for _, event := range []string{"keyDown", "keyUp"} {
		b.call("Input.dispatchKeyEvent",
			params{"type": event, "key": key, "windowsVirtualKeyCode": code, "modifiers": modifiers})
	}
}

// download returns the path of the file that start makes the browser save.
func (b *browser) download(start func()) string {
	dir := b.t.TempDir()
	b.call("Browser.setDownloadBehavior", params{"behavior": "allow", "downloadPath": dir, "eventsEnabled": true})
	b.downloaded = false
	for start(); !b.downloaded; {
		b.receive()
	}
	saved, _ := filepath.Glob(filepath.Join(dir, "*"))
	if len(saved) != 1 {
		b.t.Fatalf("saved %q", saved)
	}
	return saved[0]
}

// evaluate returns the value of a JavaScript expression, as a string.
func (b *browser) evaluate(expression string) string {
	b.t.Helper()
	return b.call("Runtime.evaluate", params{"expression": "String(" + expression + ")"}).Result.Value
}

// texts returns the text of each element that matches, a line each.
func (b *browser) texts(selector string) string {
	b.t.Helper()
	return b.evaluate("[...document.querySelectorAll('" + selector + "')].map(e => e.textContent).join('\\n')")
}

func (b *browser) clickAll(selector string) {
	b.t.Helper()
	b.evaluate("document.querySelectorAll('" + selector + "').forEach(e => e.click())")
}

// fill types text into a field, over what it holds.
func (b *browser) fill(selector, text string) {
	b.t.Helper()
	b.evaluate("(e => { e.focus(); e.select() })(document.querySelector('" + selector + "'))")
	b.call("Input.insertText", params{"text": text})
}

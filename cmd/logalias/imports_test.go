package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestNoNetworkClientIsLinked(t *testing.T) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", ".")
		list.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0")
		packages := strings.Fields(mustRun(t, list))
		if !slices.Contains(packages, "os") {
			t.Fatalf("go list gave %q", packages)
		}
		for _, name := range packages {
			parsesOnly := name == "net/netip" || name == "net/url"
			if strings.HasPrefix(name, "net/") && !parsesOnly ||
				name == "crypto/tls" || name == "log/syslog" || name == "plugin" {
				t.Errorf("%s: the binary imports %s", system, name)
			}
		}
	}
}

// Libraries import package net for its address types. The linker shows that nothing can reach its sockets.
func TestNoSocketCodeIsLinked(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the binary")
	}
	binary := t.TempDir() + "/logalias"
	build := exec.Command("go", "build", "-o", binary, ".")
	build.Env = append(os.Environ(), "GOOS=linux", "CGO_ENABLED=0")
	mustRun(t, build)
	symbols := strings.Fields(mustRun(t, exec.Command("go", "tool", "nm", binary)))
	if !slices.Contains(symbols, "main.main") {
		t.Fatal("the binary has no symbols")
	}
	for _, name := range []string{
		"net.socket", "net.(*Dialer).DialContext", "syscall.socket", "syscall.connect", "golang.org/x/sys/unix.socket",
	} {
		if slices.Contains(symbols, name) {
			t.Errorf("the binary holds %s", name)
		}
	}
}

func mustRun(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return string(output)
}

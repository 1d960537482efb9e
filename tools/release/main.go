// Command release builds the release archives and their checksums. From the repository's root:
//
//	go run ./tools/release [-o DIR] [-only OS/ARCH] VERSION
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	dir := flag.String("o", "dist", "write the archives to `DIR`")
	only := flag.String("only", "", "build for one `OS/ARCH`")
	flag.Parse()
	if flag.NArg() != 1 || !regexp.MustCompile(`^v?\d[\w.+-]*$`).MatchString(flag.Arg(0)) {
		log.Fatal("usage: go run ./tools/release [-o DIR] [-only OS/ARCH] VERSION, with a version such as v1.2.0")
	}
	if *only != "" {
		if !slices.Contains(platforms, *only) {
			log.Fatalf("-only takes one of %s", strings.Join(platforms, ", "))
		}
		platforms = []string{*only}
	}
	if err := release(*dir, flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func release(dir, version string) error {
	scratch, err := os.MkdirTemp("", "logalias-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	extras, err := documents(scratch, version)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var sums strings.Builder
	for _, platform := range platforms {
		name, archive, err := pack(scratch, platform, version, extras)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), archive, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(dir, name))
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), []byte(sums.String()), 0o666)
}

func pack(scratch, platform, version string, extras []member) (name string, archive []byte, err error) {
	path, err := build(scratch, platform, version)
	if err != nil {
		return "", nil, err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return "", nil, err
	}
	members := append([]member{{filepath.Base(path), 0o755, binary}}, extras...)
	top := "logalias_" + strings.TrimPrefix(version, "v") + "_" + strings.ReplaceAll(platform, "/", "_")
	if strings.HasPrefix(platform, "windows/") {
		archive, err = zipOf(top, members)
		return top + ".zip", archive, err
	}
	archive, err = tarballOf(top, members)
	return top + ".tar.gz", archive, err
}

func build(scratch, platform, version string) (path string, err error) {
	system, arch, _ := strings.Cut(platform, "/")
	if path = filepath.Join(scratch, "logalias"); system == "windows" {
		path += ".exe"
	}
	compiler := exec.Command("go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X github.com/logalias/logalias/internal/cli.stampedVersion="+version, "-o", path, "./cmd/logalias")
	compiler.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	compiler.Stderr = os.Stderr
	return path, compiler.Run()
}

// documents returns what every archive holds beside the program.
func documents(scratch, version string) ([]member, error) {
	program, err := build(scratch, runtime.GOOS+"/"+runtime.GOARCH, version)
	if err != nil {
		return nil, err
	}
	var members []member
	var failed error
	for _, generated := range [][]string{
		{"logalias.1", "man"},
		{"completions/logalias.bash", "completion", "bash"},
		{"completions/_logalias", "completion", "zsh"},
		{"completions/logalias.fish", "completion", "fish"},
		{"completions/logalias.ps1", "completion", "powershell"},
	} {
		content, err := exec.Command(program, generated[1:]...).Output()
		members, failed = append(members, member{generated[0], 0o644, content}), errors.Join(failed, err)
	}
	for _, glob := range []string{"README.md", "LICENSE*", "NOTICE*", "rules.example.yaml", "docs/*.*"} {
		paths, _ := filepath.Glob(glob)
		for _, path := range paths {
			content, err := os.ReadFile(path)
			members, failed = append(members, member{filepath.ToSlash(path), 0o644, content}), errors.Join(failed, err)
		}
	}
	return members, failed
}

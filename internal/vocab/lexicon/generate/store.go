package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A release of Debian, with the point release that pins its indexes.
type release struct{ codename, version string }

var (
	// descriptionsRelease gives the names and descriptions of packages.
	descriptionsRelease = release{"trixie", "13.8"}
	// contentsRelease gives the names of files.
	contentsRelease = release{"bookworm", "12.15"}
)

// A store is a folder of unpacked packages. It has apt's state of its own, so nothing is installed on the machine.
type store struct{ root string }

const aptSources = `deb [arch=amd64 signed-by=%[1]s target=Packages,Translations] %[2]s %[3]s main
deb [arch=amd64 signed-by=%[1]s target=Packages,Contents-deb] %[2]s %[4]s main
`

const aptSettings = `Dir::Etc::SourceList "%[1]s/sources.list";
Dir::Etc::SourceParts "%[1]s/empty";
Dir::State::Lists "%[1]s/lists";
Dir::State::Status "/dev/null";
Dir::Cache "%[1]s/cache";
Acquire::Languages "en";
Acquire::IndexTargets::deb::Contents-deb {
  MetaKey "$(COMPONENT)/Contents-$(ARCHITECTURE)";
  ShortDescription "Contents-$(ARCHITECTURE)";
  Description "$(RELEASE) Contents-$(ARCHITECTURE)";
  KeepCompressed "true";
};
`

func (s store) updateIndexes(mirror string) error {
	apt := filepath.Join(s.root, "apt")
	for _, folder := range []string{"lists/partial", "cache", "empty", "../packages"} {
		if err := os.MkdirAll(filepath.Join(apt, folder), 0o755); err != nil {
			return err
		}
	}
	const keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"
	for name, text := range map[string]string{
		"sources.list": fmt.Sprintf(aptSources, keyring, mirror, descriptionsRelease.codename, contentsRelease.codename),
		"apt.conf":     fmt.Sprintf(aptSettings, apt),
	} {
		if err := os.WriteFile(filepath.Join(apt, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	_, err := s.aptGet(s.root, "update", "--error-on=any")
	return err
}

// index returns the text of a release's indexes of one kind, such as "Packages".
func (s store) index(r release, kind string) ([]byte, error) {
	files, err := s.aptGet(s.root, "indextargets", "--format", "$(FILENAME)",
		"Identifier: "+kind, "Codename: "+r.codename, "Version: "+r.version)
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("the mirror has no %s of Debian %s: use a snapshot, or move the pins", kind, r.version)
	}
	return run(s.root, "/usr/lib/apt/apt-helper", append([]string{"cat-file"}, strings.Fields(string(files))...)...)
}

func (s store) folder(p pinnedPackage) string { return filepath.Join(s.root, "packages", p.pin) }

// fetch unpacks the packages that the store lacks.
func (s store) fetch(sources []source) error {
	for _, source := range sources {
		for _, p := range source.packages {
			if _, err := os.Stat(s.folder(p)); err == nil {
				continue
			}
			log.Print("fetching ", p.pin)
			if err := s.unpack(p); err != nil {
				return err
			}
		}
	}
	return nil
}

// unpack works in a scratch folder, so that an interrupted run leaves no half of a package in the store.
func (s store) unpack(p pinnedPackage) error {
	scratch, err := os.MkdirTemp(s.root, "unpack")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	files := filepath.Join(scratch, "files")
	if p.conda {
		_, err = run(scratch, "micromamba", "create", "-qy", "--no-deps", "-p", files, "-c", "conda-forge", p.pin)
	} else if _, err = s.aptGet(scratch, "download", p.pin); err == nil {
		_, err = run(scratch, "sh", "-c", "dpkg-deb --extract *.deb files")
	}
	if err != nil {
		return err
	}
	return os.Rename(files, s.folder(p))
}

func (s store) aptGet(dir string, args ...string) ([]byte, error) {
	return run(dir, "apt-get", append([]string{"-c", filepath.Join(s.root, "apt", "apt.conf")}, args...)...)
}

func run(dir, program string, args ...string) ([]byte, error) {
	var messages bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = dir, &messages
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, &messages)
	}
	return output, nil
}

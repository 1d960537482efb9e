# Every time, owner and mode is fixed, so that one commit and Go version always give the same bytes.
version: 2
project_name: logalias

before:
  hooks: ["sh tools/generate-extras.sh v{{ .Version }}"]

builds:
  - main: ./cmd/logalias
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=false]
    ldflags: ["-s -w -X github.com/logalias/logalias/internal/cli.stampedVersion=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: &name "logalias_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides: [{goos: windows, formats: [zip]}]
    builds_info: {owner: root, group: root, mode: 0755, mtime: "{{ .CommitDate }}"}
    files:
      - {src: LICENSE, info: &plain {owner: root, group: root, mode: 0644, mtime: "{{ .CommitDate }}"}}
      - {src: NOTICES, info: *plain}
      - {src: README.md, info: *plain}
      - {src: rules.example.yaml, info: *plain}
      - {src: "docs/*.*", info: *plain}
      - {src: .generated/logalias.1, strip_parent: true, info: *plain}
      - {src: ".generated/completions/*", dst: completions, strip_parent: true, info: *plain}

nfpms:
  - file_name_template: *name
    formats: [deb, rpm]
    description: Makes logs safe to share
    maintainer: The logalias authors
    license: MIT
    section: utils
    suggests: [git]
    mtime: "{{ .CommitDate }}"
    rpm: {buildhost: localhost}
    contents:
      - {src: .generated/logalias.1.gz, dst: /usr/share/man/man1/logalias.1.gz, file_info: &shared {mode: 0644}}
      - {src: .generated/completions/logalias.bash, dst: /usr/share/bash-completion/completions/logalias, file_info: *shared}
      - {src: .generated/completions/logalias.fish, dst: /usr/share/fish/vendor_completions.d/logalias.fish, file_info: *shared}
      - {src: .generated/completions/_logalias, dst: /usr/share/zsh/vendor-completions/_logalias, packager: deb, file_info: *shared}
      - {src: .generated/completions/_logalias, dst: /usr/share/zsh/site-functions/_logalias, packager: rpm, file_info: *shared}
      - {src: LICENSE, dst: /usr/share/doc/logalias/copyright, packager: deb, file_info: *shared}
      - {src: LICENSE, dst: /usr/share/licenses/logalias/LICENSE, packager: rpm, file_info: *shared}
      - {src: NOTICES, dst: /usr/share/doc/logalias/NOTICES, file_info: *shared}

checksum:
  name_template: SHA256SUMS
snapshot:
  version_template: 0.0.0-snapshot
changelog:
  disable: true
release:
  disable: true

#!/bin/sh
# Writes the man page and the completions of a release to .generated/. goreleaser runs this with the version.
set -eu
rm -rf .generated
mkdir -p .generated/completions
cd .generated
go build -ldflags "-X github.com/logalias/logalias/internal/cli.stampedVersion=$1" ../cmd/logalias
./logalias man >logalias.1
gzip -9nk logalias.1
./logalias completion bash >completions/logalias.bash
./logalias completion zsh >completions/_logalias
./logalias completion fish >completions/logalias.fish
./logalias completion powershell >completions/logalias.ps1

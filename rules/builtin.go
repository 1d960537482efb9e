package rules

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
	"unsafe"
)

//go:generate go test -run TestGeneratedPacks -update

//go:embed packs/*.yaml words/*.txt
var data embed.FS

func mustRead(path string) string {
	content, err := data.ReadFile(path)
	if err != nil {
		panic(err)
	}
	return unsafe.String(unsafe.SliceData(content), len(content)) // ReadFile has made a copy already
}

// Builtin returns the rules and word lists that ship with logalias.
func Builtin() *Set { return builtin() }

// The rules come from generated code, since parsing the packs would take longer than all the rest of start-up.
var builtin = sync.OnceValue(func() *Set { return &Set{rules: builtinRules, logs: builtinLogs, lists: builtinLists()} })

// documented holds the built-in rules with their descriptions and examples, which a rewrite doesn't need.
var documented = sync.OnceValue(func() map[string]Rule {
	byID := map[string]Rule{}
	for _, pack := range loadPacks() {
		for _, rule := range pack.Rules {
			byID[rule.ID] = rule
		}
	}
	return byID
})

const builtinOrigin = "built-in "

func loadPacks() (packs []File) {
	paths, _ := fs.Glob(data, "packs/*.yaml")
	for _, path := range paths {
		files, err := Parse(builtinOrigin+strings.TrimPrefix(path, "packs/"), []byte(mustRead(path)))
		if err != nil {
			panic(err)
		}
		packs = append(packs, files...)
	}
	return packs
}

// Command vendors writes mac-prefixes.txt from the IEEE's public list of the blocks of hardware addresses.
//
// Run it in rules/words: go run ./vendors < /usr/share/ieee-data/oui.csv
package main

import (
	"encoding/csv"
	"log"
	"os"
	"slices"
	"strings"
)

// fewestBlocks leaves out the many vendors of few devices, since each prefix is also the start of some hashes.
const fewestBlocks = 20

func main() {
	rows, err := csv.NewReader(os.Stdin).ReadAll()
	if err != nil {
		log.Fatal(err)
	}
	blocks := map[string][]string{}
	for _, row := range rows {
		// Padded numbers start with zeros too.
		if prefix, vendor := strings.ToLower(row[1]), row[2]; !strings.HasPrefix(prefix, "00") {
			blocks[vendor] = append(blocks[vendor], prefix)
		}
	}
	var list []string
	for _, prefixes := range blocks {
		if len(prefixes) >= fewestBlocks {
			list = append(list, prefixes...)
		}
	}
	slices.Sort(list)
	if err := os.WriteFile("mac-prefixes.txt", []byte(strings.Join(slices.Compact(list), "\n")+"\n"), 0o644); err != nil {
		log.Fatal(err)
	}
}

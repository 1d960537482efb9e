package rules

import _ "embed"

//go:embed optional/request-ids.yaml
var requestIDs []byte

// RequestIDs returns rules that keep the ids of requests and traces, for [Set.With]. The built-in rules replace them,
// since they lead whoever has the vendor's records to the account.
func RequestIDs() File {
	files, err := Parse("request-ids.yaml", requestIDs)
	if err != nil {
		panic(err) // a test parses it
	}
	return files[0]
}

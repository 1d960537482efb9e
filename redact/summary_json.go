package redact

import (
	"encoding/json"

	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

// summaryJSON leaves out the hashes by which distinct values are counted, with which a guess could be confirmed.
type summaryJSON struct {
	Bytes, Passed, Late int64
	Forgotten, Merged   int64 `json:",omitempty"`
	Counts              map[rules.Kind]Count
}

// MarshalJSON gives the exported fields, Merged, and under Counts the kinds of which something was replaced.
func (s Summary) MarshalJSON() ([]byte, error) {
	all := summaryJSON{s.Bytes, s.Passed, s.Late, s.Forgotten, s.Merged(), map[rules.Kind]Count{}}
	for _, kind := range rules.Kinds() {
		if count := s.Count(kind); count.Occurrences > 0 {
			all.Counts[kind] = count
		}
	}
	return json.Marshal(all)
}

// UnmarshalJSON restores the counts. JSON doesn't say which values were seen, so [Summary.Add] takes those of a
// restored summary for new ones.
func (s *Summary) UnmarshalJSON(data []byte) error {
	var all summaryJSON
	if err := json.Unmarshal(data, &all); err != nil {
		return err
	}
	*s = Summary{Bytes: all.Bytes, Passed: all.Passed, Late: all.Late, Forgotten: all.Forgotten, merged: all.Merged}
	for kind, count := range all.Counts {
		if index := span.KindOf(kind); index != span.KindCount {
			s.kinds[index] = tally{occurrences: count.Occurrences, restored: count.Distinct, isVague: count.Estimated}
		}
	}
	return nil
}

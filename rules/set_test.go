package rules

import "testing"

func TestWithLeavesTheSetBelowAsItWas(t *testing.T) {
	before := Builtin().Rules()
	file := File{Rules: []Rule{{ID: before[0].ID, Action: Keep}, {ID: "badge", Kind: Account, Keys: []string{"badge"}}}}
	set, err := Builtin().With(File{}, file)
	if err != nil {
		t.Fatal(err)
	}
	if got := set.Rules(); len(got) != len(before)+1 || got[0].Action != Keep {
		t.Errorf("the new set has %d rules, and the first has the action %q", len(got), got[0].Action)
	}
	if after := Builtin().Rules(); len(after) != len(before) || after[0].Action != before[0].Action {
		t.Errorf("the built-in set has %d rules, and the first has the action %q", len(after), after[0].Action)
	}
}

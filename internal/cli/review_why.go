package cli

import "github.com/logalias/logalias/internal/review"

func (s *reviewScreen) whyLeft(left *review.Leftover, _ *engine) string {
	return "  No rule takes it for private here. It is listed as a " + string(left.Sort) + " " + left.Why + "\n"
}

func (s *reviewScreen) whyReplaced(v *review.Value, _ *engine) string {
	return "  The rule " + printable(v.Rule) + " found it.\n"
}

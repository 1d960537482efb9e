// Package errclass lets an error count as one of a package's exported ones, without changing what it says.
package errclass

// Of returns an error with the words of cause, which errors.Is finds to be both cause and class. It is nil for nil.
func Of(cause, class error) error {
	if cause == nil {
		return nil
	}
	return &classed{cause, class}
}

type classed struct{ cause, class error }

func (e *classed) Error() string   { return e.cause.Error() }
func (e *classed) Unwrap() []error { return []error{e.cause, e.class} }

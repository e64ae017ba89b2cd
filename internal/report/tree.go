package report

import (
	"warden/engine/view"
	"warden/internal/fault"
)

// followsAnother reports whether a unit goes where another does, and so needs no orders of its own.
func followsAnother(v *view.View, unit view.Value) bool {
	leading, hasTree, err := v.Evaluate("formations.leading", unit)
	fault.Check(err)
	return hasTree && leading.Text() != unit.Text()
}

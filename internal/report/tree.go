package report

import (
	"slices"

	"warden/engine/view"
	"warden/internal/fault"
)

// ranked is a unit in an order of battle, and how many stand above it there.
type ranked struct {
	unit  view.Value
	depth int
}

// orderOfBattle lists each of some units once, and straight after it those that are under it.
func orderOfBattle(v *view.View, units []view.Value) (all []ranked) {
	var tops []view.Value
	under := map[string][]view.Value{} // by the id of their parent
	for _, unit := range units {
		parent, _, err := v.Evaluate("formations.parent", unit)
		fault.Check(err)
		if parent.IsNull() {
			tops = append(tops, unit)
		} else {
			under[parent.Text()] = append(under[parent.Text()], unit)
		}
	}
	listed := map[string]bool{}
	var list func(units []view.Value, depth int)
	list = func(units []view.Value, depth int) {
		for _, unit := range units {
			if !listed[unit.Text()] {
				listed[unit.Text()] = true
				all = append(all, ranked{unit, depth})
				list(under[unit.Text()], depth+1)
			}
		}
	}
	// No top leads to a unit whose parent is not among these, or which news of different dates has put in a circle.
	list(slices.Concat(tops, units), 0)
	return all
}

// followsAnother reports whether a unit goes where another does, and so needs no orders of its own.
func followsAnother(v *view.View, unit view.Value) bool {
	leading, hasTree, err := v.Evaluate("formations.leading", unit)
	fault.Check(err)
	return hasTree && leading.Text() != unit.Text()
}

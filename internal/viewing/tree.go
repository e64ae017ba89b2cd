package viewing

import (
	"slices"

	"warden/engine/view"
)

// Ranked is a unit in an order of battle, and how many stand above it there.
type Ranked struct {
	Unit  view.Value
	Depth int
}

// OrderOfBattle lists each of some units once, and straight after it those that are under it.
func OrderOfBattle(v *view.View, units []view.Value) (all []Ranked) {
	var tops []view.Value
	under := map[string][]view.Value{} // by the id of their parent
	for _, unit := range units {
		parent, _ := Evaluate(v, "formations.parent", unit)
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
				all = append(all, Ranked{unit, depth})
				list(under[unit.Text()], depth+1)
			}
		}
	}
	// No top leads to a unit whose parent is not among these, or which news of different dates has put in a circle.
	list(slices.Concat(tops, units), 0)
	return all
}

package reading

import (
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file has what the reader asks of the commander's belief about his units.

// takesOrders reports whether the rules have any order for a unit's kind.
func (r *reader) takesOrders(unit *value.Ref) bool { return len(r.OrdersFor(unit)) > 0 }

// unitsTakingOrders lists those of the commander's units that can be given orders. The caller must not change the list.
func (r *reader) unitsTakingOrders() []*value.Ref {
	if r.orderable == nil {
		for _, unit := range r.Units() {
			if r.takesOrders(unit.Ref()) {
				r.orderable = append(r.orderable, unit.Ref())
			}
		}
	}
	return r.orderable
}

// independentUnits lists the units that "everyone" means: those that take orders, and do not go where another does.
func (r *reader) independentUnits() (units []*value.Ref) {
	for _, unit := range r.unitsTakingOrders() {
		if r.leadingUnit(unit) == unit {
			units = append(units, unit)
		}
	}
	return units
}

// leadingUnit returns the unit whose orders take this one along, which may be itself.
func (r *reader) leadingUnit(unit *value.Ref) *value.Ref {
	if r.Rules.Formations == nil {
		return unit
	}
	return r.Rules.Formations.LeadingUnit(r.World, unit)
}

// leader returns the unit that "I" means, or nil. It is the one that an attribute of the commander names.
func (r *reader) leader() *value.Ref {
	for _, a := range r.World.Schema.Class(value.Commander).Stored() {
		if a.Type.Kind == value.Unit && !a.Internal {
			return r.World.Get(r.Commander, a).Ref()
		}
	}
	return nil
}

// placeOf returns where a unit is believed to be, or nil.
func (r *reader) placeOf(unit *value.Ref) *value.Ref { return r.World.Slot(unit, world.At).Ref() }

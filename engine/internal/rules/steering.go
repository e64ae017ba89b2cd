package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
)

// Steering is the effects that direct a unit's march. Each is nil if it is left out.
type Steering struct {
	// March is the unit's new route.
	March *expr.Expr
	// Delay is the time before which it starts no step.
	Delay *expr.Expr
	// Halt is true if its move is over for this turn.
	Halt bool
}

// Steers reports whether there is any such effect.
func (s *Steering) Steers() bool { return s.March != nil || s.Delay != nil || s.Halt }

func (d *decoder) steering(b *syntax.Block, vars []expr.Var) Steering {
	s := Steering{
		March: d.expr(b, "march", vars, listOf(value.Place)),
		Delay: d.expr(b, "delay", vars, numberType),
		Halt:  d.Flag(b, "halt"),
	}
	if s.Steers() && vars[0].Type.Kind != value.Unit {
		d.Faults.Add(b.Where, "Only a rule about a unit can march, delay or halt it.")
	}
	return s
}

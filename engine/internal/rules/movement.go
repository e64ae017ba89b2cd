package rules

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// Movement says how units follow their routes. An expression that is given a step is given the unit, the place that
// it leaves, the place that it enters and the link between them.
type Movement struct {
	// Origin says where its block comes from. It is set even if the ruleset has no such block.
	Origin *source.Origin
	// Cost is the cost of a step, or null if it cannot be taken; by default, 1. It is given the step.
	Cost *expr.Expr
	// Takes is how long a step takes; by default, 1. It is given the step and then its cost.
	Takes *expr.Expr
	// Ends is the time by which a turn's steps must end; by default, 1. It is given nothing.
	Ends *expr.Expr
	// Allowance is the most that a unit's steps may cost in a turn; by default, any amount. It is given the unit.
	Allowance *expr.Expr
	// Overnight says whether a unit that runs out of time keeps what it has done of its step for the next turn; by
	// default, it does not. It is given the unit.
	Overnight *expr.Expr
	// FirstStepFree says whether a unit's first step of a turn is allowed whatever it costs; by default, it is not.
	// It is given the step.
	FirstStepFree *expr.Expr
	// Contact says whether entering a place is contact even with no enemy there; by default, it is not. It is given
	// the place.
	Contact *expr.Expr
	// HeadOn settles meetings on a link. If it is nil, enemies pass each other.
	HeadOn *HeadOn
	// Stacking limits the units in a place. If it is nil, there is room for all.
	Stacking *Stacking
}

// TimeOf returns how long a step of some cost takes.
func (m *Movement) TimeOf(w *world.World, step []value.Value, cost value.Number) value.Number {
	if m.Takes == nil {
		return value.Whole(1)
	}
	time := m.Takes.Number(w, append(step, cost.Value())...)
	if time.Sign() < 0 {
		panic(fault.At(m.Takes.Where, "A step cannot take %s.", time))
	}
	return time
}

// EndsAt returns the time at which this turn's movement ends.
func (m *Movement) EndsAt(w *world.World) value.Number {
	if m.Ends == nil {
		return value.Whole(1)
	}
	return m.Ends.Number(w)
}

// HeadOn settles a meeting of enemies who would swap places at one instant.
type HeadOn struct {
	// Origin says where its block comes from.
	Origin *source.Origin
	// Result is "fight" if the weaker is turned back, "bounce" if both are, or "pass". It is given nothing.
	Result *expr.Expr
	// Strength is a list of numbers. The higher first number is the stronger, and the next breaks a tie. It is given
	// the list of one side's units that make the step.
	Strength *expr.Expr
	// Reason is the fate of a unit that is turned back. It is given the step.
	Reason *expr.Expr
	// TakesPart says whether a unit can meet or be met. It is given the unit.
	TakesPart *expr.Expr
	// Roll is the roll that each side makes on a full tie.
	Roll *Roll
}

// Stacking limits one side's units in a place.
type Stacking struct {
	// Origin says where its block comes from.
	Origin *source.Origin
	// Limit is the room in a place. It is given the place.
	Limit *expr.Expr
	// Size is the room that a unit takes. It is given the unit.
	Size *expr.Expr
	// Priority is the key in whose rising order arrivals get room. It is given the step.
	Priority *expr.Expr
	// Reason is the fate of a unit that is turned back. It is given the step.
	Reason *expr.Expr
}

func (d *decoder) compileMovement() {
	b := d.Root.One("movement")
	if b == nil {
		d.Movement.Origin = &source.Origin{Address: "movement", Basis: "source"}
		return
	}
	step := stepVars()
	unit := things(value.Unit)
	origin := d.origin(b, nil)
	d.Movement = Movement{
		Origin:        origin,
		Cost:          d.expr(b, "cost", step, numberType),
		Ends:          d.expr(b, "ends", nil, numberType),
		Takes:         d.expr(b, "takes", with(step, variable("cost", value.Numeric)), numberType),
		Allowance:     d.expr(b, "allowance", unit, numberType),
		FirstStepFree: d.expr(b, "first_step_free", step, flagType),
		Overnight:     d.expr(b, "overnight", unit, flagType),
		Contact:       d.expr(b, "contact", things(value.Place), flagType),
		HeadOn:        d.headOn(b.One("head_on"), origin),
		Stacking:      d.stacking(b.One("stacking"), origin),
	}
}

// headOn compiles a head_on block, and returns nil for nil.
func (d *decoder) headOn(b *syntax.Block, movement *source.Origin) *HeadOn {
	if b == nil {
		return nil
	}
	column := []expr.Var{{Name: "column", Type: listOf(value.Unit)}}
	return &HeadOn{
		Origin:    d.origin(b, movement),
		Result:    d.expr(b, "result", nil, syntax.OneOf([]string{"fight", "bounce", "pass"})),
		Strength:  d.expr(b, "strength", column, listOf(value.Numeric)),
		Reason:    d.expr(b, "reason", stepVars(), textType),
		Roll:      d.roll(b),
		TakesPart: d.expr(b, "takes_part", things(value.Unit), flagType),
	}
}

// stacking compiles a stacking block, and returns nil for nil.
func (d *decoder) stacking(b *syntax.Block, movement *source.Origin) *Stacking {
	if b == nil {
		return nil
	}
	return &Stacking{
		Origin:   d.origin(b, movement),
		Limit:    d.expr(b, "limit", things(value.Place), numberType),
		Size:     d.expr(b, "size", things(value.Unit), numberType),
		Priority: d.expr(b, "priority", stepVars(), anyType),
		Reason:   d.expr(b, "reason", stepVars(), textType),
	}
}

// compileMap reads which steps a grid allows. That is worked out before there is a world, so only options may be used.
func (d *decoder) compileMap() {
	b := d.Root.One("map")
	if b == nil {
		return
	}
	d.origin(b, nil)
	key := b.Key("diagonals")
	if key == nil {
		return
	}
	isNoOption := func(path hcl.Traversal) bool { return path.RootName() != "option" }
	if slices.ContainsFunc(key.Expr.Variables(), isNoOption) {
		d.Faults.Add(key.Where, "This may use options only.")
	}
	d.Diagonals = d.compileKey(key, nil, flagType)
}

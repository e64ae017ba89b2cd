package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// PostEffects are those of [Effects] that set carriers going.
type PostEffects struct {
	// Sends is [OrderSent] or [LetterSent] if what that event gives is to go by carrier, and is otherwise empty.
	Sends string
	// Words are the reports that are sent.
	Words []Word
	// RideOn is the carriers who deliver, or see to their routes.
	RideOn *expr.Expr
}

// Word sends the state and the news of some units to a commander.
type Word struct {
	// Of is a unit, or a list of them.
	Of *expr.Expr
	// To is the commander. If it is nil or null, each unit's own is meant.
	To *expr.Expr
	// NotBefore is the time until which a new carrier waits.
	NotBefore *expr.Expr
}

// postEffects compiles those of a block. It returns nil if there are none.
func (d *decoder) postEffects(b *syntax.Block, vars []expr.Var) *PostEffects {
	e := &PostEffects{RideOn: d.someUnits(b.Key("ride_on"), vars)}
	if d.Flag(b, "send_carrier") {
		e.Sends = d.eventToCarry(b.Key("send_carrier"), vars)
	}
	for _, word := range b.All("send_word") {
		e.Words = append(e.Words, Word{
			Of:        d.someUnits(word.Key("of"), vars),
			To:        d.expr(word, "to", vars, world.Of(value.Commander)),
			NotBefore: d.expr(word, "not_before", vars, numberType),
		})
	}
	if e.Sends == "" && e.Words == nil && e.RideOn == nil {
		return nil
	}
	if d.Carrier == nil {
		d.Faults.Add(b.Where, `This needs a carrier. Add carrier "KIND" { ... } to the post block.`)
	}
	return e
}

// someUnits compiles a key that gives a unit, or a list of them. The key may be nil.
func (d *decoder) someUnits(key *syntax.Key, vars []expr.Var) *expr.Expr {
	unit := world.Of(value.Unit)
	if d.isListOfThings(key, vars, unit) {
		return d.compileKey(key, vars, world.ListOf(unit))
	}
	return d.compileKey(key, vars, unit)
}

// eventToCarry returns the event, of orders or of a letter, whose values are the first of vars.
func (d *decoder) eventToCarry(key *syntax.Key, vars []expr.Var) string {
	sameType := func(a, b expr.Var) bool { return a.Type.Kind == b.Type.Kind }
	for _, name := range []string{OrderSent, LetterSent} {
		given := eventsByName()[name].Given
		if len(vars) >= len(given) && slices.EqualFunc(vars[:len(given)], given, sameType) {
			return name
		}
	}
	d.Faults.Add(key.Where, `Only a rule with on = "order_sent" or on = "letter_sent" can send a carrier.`)
	return ""
}

package engine

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file keeps the record of the battles that a battle block describes: who was in each, who won, and what it cost.
// battle_sheet.go makes what is printed for one, and battle_odds.go tells how the ruleset's dice would settle it.

// combatant is one of the forces of a battle.
type combatant struct {
	*rules.Force
	id    string
	unit  value.Value // null for one that is no unit
	side  value.Value
	given []value.Value // what its expressions take: the place, the facts and the unit

	strength value.Number
	held     value.Number // its whole strength before the battle

	// These are known once the task that asked has ended.
	tookPart bool
	lost     value.Number
}

// fight is a battle that has its answer, in a task that has yet to end.
type fight struct {
	rule     *rules.TableBattle
	question *question
	answer   value.Value
	how      string
	camps    []value.Value // each a list of sides
	forces   []*combatant

	// These are known once the task has ended.
	winners value.Value // the camp, or null after a draw
	margin  string
}

// isWalkover reports whether a question is of a battle that is not worth the table.
func (g *Game) isWalkover(rule *rules.Question, subject value.Value) bool {
	return rule.Battle != nil && rule.Battle.Walkover != nil && rule.Battle.Walkover.Holds(g.world, subject)
}

// countTableBattle counts a question that a club would have to fight out, in a game whose caller counts battles.
func (g *Game) countTableBattle(rule *rules.Question) {
	if g.options.Count != nil && rule.IsForTheTable {
		g.onCommit(func() { g.truth.TableBattles = append(g.truth.TableBattles, value.OfInt(g.world.Turn)) })
	}
}

// aside does some work for the packs and records of battles. It adds nothing to the working, and a fault in it is only
// a warning, since a campaign can go on without those.
func (g *Game) aside(q *question, work func()) {
	explain := g.world.Explain
	g.world.Explain = nil
	err := fault.Try(work)
	g.world.Explain = explain
	if err != nil {
		g.warn("The battle block cannot be used for %s, which has no plan and no record. %s", q.Key, err)
	}
}

// campsOf lists the two camps of a battle, each a list of sides.
func (g *Game) campsOf(rule *rules.TableBattle, q *question) (camps []value.Value) {
	defer fault.Locate(&rule.Camps.Where)
	for _, camp := range rule.Camps.Eval(g.world, q.Subject, q.Facts).Items() {
		camps = append(camps, expr.Fit(g.world, world.ListOf(world.Of(value.Side)), value.OfList(camp.Several())))
	}
	if len(camps) != 2 {
		fault.Raise("A battle has two camps, and this gives %d.", len(camps))
	}
	return camps
}

// forcesOf lists those who fight a battle, in the ruleset's order.
func (g *Game) forcesOf(rule *rules.TableBattle, q *question) (forces []*combatant) {
	w := g.world
	for _, kind := range rule.Forces {
		if !kind.When.Holds(w, q.Subject, q.Facts) {
			continue
		}
		if kind.Each == nil {
			forces = append(forces, g.newForce(kind, q, value.Null()))
			continue
		}
		for _, unit := range kind.Each.Eval(w, q.Subject, q.Facts).Items() {
			forces = append(forces, g.newForce(kind, q, unit))
		}
	}
	return forces
}

func (g *Game) newForce(kind *rules.Force, q *question, unit value.Value) *combatant {
	f := &combatant{Force: kind, id: kind.ID, unit: unit, given: []value.Value{q.Subject, q.Facts, unit}}
	if !unit.IsNull() {
		f.id = unit.Text()
		f.side = g.world.Slot(unit.Ref(), world.Side)
	}
	if kind.Side != nil {
		f.side = kind.Side.Eval(g.world, f.given...)
	}
	if f.side.IsNull() {
		fault.Raise("The force %s has no side.", f.id)
	}
	f.strength = kind.Strength.Number(g.world, f.given...)
	f.held = g.numberOrZero(kind.Holds, f.given)
	return f
}

// numberOrZero works out a number that the ruleset may have left out, or given as null.
func (g *Game) numberOrZero(e *expr.Expr, given []value.Value) value.Number {
	if e == nil {
		return value.Number{}
	}
	if v := e.Eval(g.world, given...); !v.IsNull() {
		return v.Number()
	}
	return value.Number{}
}

func (g *Game) nameOfForce(f *combatant) string {
	switch {
	case f.Name != nil:
		return f.Name.Text(g.world, f.given...)
	case f.unit.IsNull():
		return english.Spaced(f.id)
	}
	return g.world.Show(f.unit)
}

// beginFight notes how the forces stand as a battle gets its answer, before the rules have done anything with that.
func (g *Game) beginFight(rule *rules.TableBattle, q *question, answer value.Value, how string) {
	g.aside(q, func() {
		g.fights = append(g.fights, &fight{
			rule: rule, question: q, answer: answer, how: how, camps: g.campsOf(rule, q), forces: g.forcesOf(rule, q),
		})
	})
}

// endFights records the battles of a task that has done all its work. It is the last thing in that transaction.
func (g *Game) endFights() {
	for _, f := range g.fights {
		g.aside(f.question, func() {
			g.weighUp(f)
			g.record(f)
		})
	}
}

// weighUp works out who has won, and what each force has lost.
func (g *Game) weighUp(f *fight) {
	w, q := g.world, f.question
	winner := f.answer.Get("winner")
	if f.rule.Winner != nil {
		winner = f.rule.Winner.Eval(w, q.Subject, q.Facts, f.answer)
	}
	f.margin = f.rule.Margin.Text(w, q.Subject, q.Facts, f.answer)
	for _, camp := range f.camps {
		if value.Contains(camp.Items(), winner) {
			f.winners = camp
		}
	}
	for _, force := range f.forces {
		if g.isRemovedUnit(force.unit) {
			force.tookPart = true
			force.lost = force.held
			continue
		}
		force.tookPart = force.TookPart.Holds(w, force.given...)
		if fall := force.held.Sub(g.numberOrZero(force.Holds, force.given)); fall.Sign() > 0 {
			force.lost = fall
		}
	}
}

// resultFor says how a battle went for a side.
func (f *fight) resultFor(side value.Value) string {
	switch {
	case f.winners.IsNull():
		return "drawn"
	case value.Contains(f.winners.Items(), side):
		return "won"
	}
	return "lost"
}

// record adds a battle to those of each unit that took part and, unless the game is quiet, to those of the campaign.
func (g *Game) record(f *fight) {
	attributes := g.rules.BattleAttributes
	turn, place := value.OfInt(g.world.Turn), f.question.Subject
	var forces []value.Value
	for _, force := range f.forces {
		if !force.tookPart {
			continue
		}
		part := value.OfRecord([]value.Field{
			{Name: "lost", Value: force.lost.Value()},
			{Name: "place", Value: place},
			{Name: "result", Value: value.OfText(f.resultFor(force.side))},
			{Name: "strength", Value: force.strength.Value()},
			{Name: "turn", Value: turn},
		})
		if !force.unit.IsNull() {
			g.appendTo(force.unit.Ref(), attributes.OfUnit, part)
		}
		if !g.options.Quiet {
			named := part.With("name", value.OfText(g.nameOfForce(force)))
			named = named.With("id", value.OfText(force.id)).With("is_unit", value.OfBool(!force.unit.IsNull()))
			forces = append(forces, named.With("side", force.side))
		}
	}
	if g.options.Quiet {
		return
	}
	g.appendTo(g.world.Campaign(), attributes.OfCampaign, recordOfFields(fields{
		"turn":       turn,
		"place":      place,
		"how":        value.OfText(f.how),
		"camps":      value.OfList(f.camps),
		"winners":    f.winners,
		"margin":     value.OfText(f.margin),
		"counted_in": value.OfText(f.rule.CountedIn),
		"forces":     value.OfList(forces),
	}))
}

func (g *Game) appendTo(thing *value.Ref, list *world.Attribute, item value.Value) {
	earlier := g.world.Slot(thing, list.Slot).Items()
	g.world.SetSlot(thing, list.Slot, value.OfList(append(slices.Clip(earlier), item)))
}

// fields is a record that is being put together, by the names of its fields.
type fields map[string]value.Value

func recordOfFields(named fields) value.Value {
	all := make([]value.Field, 0, len(named))
	for name, v := range named {
		all = append(all, value.Field{Name: name, Value: v})
	}
	return value.OfRecord(all) // which puts them in order
}

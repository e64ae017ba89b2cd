package rules

import (
	"slices"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// MostTurns is the limit on the length of a campaign.
const MostTurns = 10_000

// The kinds of phase that have a job of their own.
const (
	OrdersPhase   = "orders"    // waits for orders, and seals them
	CarryOutPhase = "carry_out" // brings sealed orders into force
	MovementPhase = "movement"  // moves units along their routes
)

// Phase is one part of a turn.
type Phase struct {
	// Name is what the ruleset calls it.
	Name string
	// Kind is [OrdersPhase], [CarryOutPhase] or [MovementPhase], or "" if it only applies rules.
	Kind string
	// ForNextTurn is true of an orders phase whose orders are for the turn after this one.
	ForNextTurn bool
	// Rules are applied in order, after the job of its kind is done.
	Rules []*Rule
}

// TakesOrders reports whether the turn has an orders phase. That of a table game has none, and only asks questions.
func (r *Ruleset) TakesOrders() bool {
	return slices.ContainsFunc(r.Phases, func(p *Phase) bool { return p.Kind == OrdersPhase })
}

// compileTurn reads the phases, their sequence and the calendar. Every rule must have been compiled.
func (d *decoder) compileTurn() {
	phaseNames := d.names("phase")
	phases := d.compilePhases(phaseNames)

	turn := d.Root.One("turn")
	d.origin(turn, nil)
	faultsBefore := len(d.Faults)
	sequence := d.sequence(turn, phaseNames)
	ordersPhases := 0
	for _, name := range sequence {
		phase := phases[name]
		d.Phases = append(d.Phases, phase)
		if phase.Kind == OrdersPhase {
			ordersPhases++
		}
	}
	sequenceIsWhole := len(d.Faults) == faultsBefore && d.Lost == nil
	lacksOrdersPhase := ordersPhases == 0 && len(d.Orders) > 0
	if sequenceIsWhole && (ordersPhases > 1 || lacksOrdersPhase) {
		d.Faults.Add(turn.Key("phases").Where, `A turn needs exactly one phase with kind = "orders", and this has %d.`,
			ordersPhases)
	}

	d.OpensAt = slices.Index(sequence, d.Choice(turn, "opens_at", phaseNames...))
	d.WaitsFor = d.expr(turn, "waits_for", things(value.Commander), flagType)
	d.Calendar = world.Calendar{
		Months: d.Int(turn, "months", 1, 120),
		Days:   d.Int(turn, "days", 1, 3650),
		Turns:  d.Int(turn, "turns", 1, MostTurns),
		Dawn:   value.Whole(d.Int(turn, "dawn", 1, 23)),
	}
}

// compilePhases returns the phases by name. Each has the rules that it lists, and those that name it in during.
func (d *decoder) compilePhases(phaseNames []string) map[string]*Phase {
	ruleNames := d.names("rule")
	phases := map[string]*Phase{}
	for _, b := range d.Root.All("phase") {
		d.origin(b, nil)
		p := &Phase{
			Name:        b.Name(),
			Kind:        d.Choice(b, "kind", OrdersPhase, CarryOutPhase, MovementPhase),
			ForNextTurn: d.Flag(b, "for_next_turn"),
		}
		for _, name := range d.Choices(b, "rules", ruleNames) {
			d.addToPhase(p, name, b.Key("rules").Where, nil)
		}
		phases[p.Name] = p
	}
	for _, b := range d.Root.All("rule") {
		for _, name := range d.Choices(b, "during", phaseNames) {
			if p := phases[name]; p != nil {
				d.addToPhase(p, b.Name(), b.Key("during").Where, b)
			}
		}
	}
	return phases
}

// addToPhase adds the rule with a name to a phase, as the line at where asks. ruleBlock is the rule's own block if
// that line is in it, and may then say which rule it comes before. Otherwise it is nil.
func (d *decoder) addToPhase(p *Phase, name string, where source.Where, ruleBlock *syntax.Block) {
	r := d.ruleCalled(name)
	if r == nil || r.Removed {
		return
	}
	givenOnlyItsEach := len(r.Given) == 1 && r.Each.Class != value.Nothing
	if len(r.Given) > 0 && !givenOnlyItsEach {
		d.Faults.Add(where, "A phase cannot apply the rule %s, which needs more than a phase can give it. "+
			"Use each in place of its given or on.", name)
		return
	}
	p.Rules = d.insertRule(p.Rules, r, ruleBlock, "in the phase "+p.Name)
}

// sequence lists the names of the turn's phases, with those that place themselves, and without those removed.
func (d *decoder) sequence(turn *syntax.Block, phaseNames []string) []string {
	sequence := d.Choices(turn, "phases", phaseNames)
	for _, b := range d.Root.All("phase") {
		sequence = d.placePhase(sequence, b, "before")
		sequence = d.placePhase(sequence, b, "after")
	}
	for _, removal := range d.Removals("phase") {
		sequence = withoutPhase(sequence, removal)
	}
	return sequence
}

// placePhase moves a phase to stand before or after another, if its block has the key that relation names.
func (d *decoder) placePhase(sequence []string, phase *syntax.Block, relation string) []string {
	if phase.Key(relation) == nil {
		return sequence
	}
	sequence = withoutPhase(sequence, phase)
	at := slices.Index(sequence, d.Choice(phase, relation, sequence...))
	if at < 0 {
		return sequence
	}
	if relation == "after" {
		at++
	}
	return slices.Insert(sequence, at, phase.Name())
}

func withoutPhase(sequence []string, phase *syntax.Block) []string {
	return slices.DeleteFunc(sequence, func(name string) bool { return name == phase.Name() })
}

package rules

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"warden/engine/source"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// MostTurns is the limit on the length of a campaign.
const MostTurns = 10_000

func (d *decoder) compileSequence() {
	phaseNames, ruleNames := d.names("phase"), d.names("rule")
	phases := map[string]*Phase{}
	for _, b := range d.Root.All("phase") {
		d.origin(b, nil)
		p := &Phase{Name: b.Name(), Kind: d.choice(b, "kind", OrdersPhase, CarryOutPhase, MovementPhase), ForNextTurn: d.Flag(b, "for_next_turn")}
		for _, name := range d.choices(b, "rules", ruleNames) {
			d.addToPhase(p, name, b.Key("rules"), nil)
		}
		phases[p.Name] = p
	}
	for _, b := range d.Root.All("rule") {
		for _, name := range d.choices(b, "during", phaseNames) {
			if phases[name] != nil {
				d.addToPhase(phases[name], b.Name(), b.Key("during"), b)
			}
		}
	}
	turn := d.Root.One("turn")
	d.origin(turn, nil)
	before := len(d.Faults)
	sequence, ordersPhases := d.sequence(turn, phaseNames), 0
	for _, name := range sequence {
		if d.Phases = append(d.Phases, phases[name]); phases[name].Kind == OrdersPhase {
			ordersPhases++
		}
	}
	if (ordersPhases > 1 || ordersPhases == 0 && len(d.Orders) > 0) && len(d.Faults) == before && d.Lost == nil {
		d.Faults.Add(turn.Key("phases").Where, `A turn needs exactly one phase with kind = "orders", and this has %d.`, ordersPhases)
	}
	d.OpensAt = slices.Index(sequence, d.choice(turn, "opens_at", phaseNames...))
	d.Calendar = world.Calendar{Months: d.Int(turn, "months", 1, 120), Days: d.Int(turn, "days", 1, 3650), Turns: d.Int(turn, "turns", 1, MostTurns)}
	d.Calendar.Dawn = value.Whole(d.Int(turn, "dawn", 1, 23))
	if b := d.Root.One("post"); b != nil {
		d.origin(b, nil)
		d.Post = &Post{d.expr(b, "in_touch", things(value.Commander, value.Unit), world.Of(value.Flag)), d.Texts(b, "letters")}
	}
	if b := d.Root.One("map"); b != nil {
		d.origin(b, nil)
		if key := b.Key("diagonals"); key != nil { // it is worked out before there is a world
			if slices.ContainsFunc(key.Expr.Variables(), func(t hcl.Traversal) bool { return t.RootName() != "option" }) {
				d.Faults.Add(key.Where, "This may use options only.")
			}
			d.Diagonals = d.compileKey(key, nil, world.Of(value.Flag))
		}
	}
	if b := d.Root.One("losses"); b != nil {
		d.origin(b, nil)
		d.Losses = Losses{d.expr(b, "total", things(value.Side), world.Of(value.Numeric)), d.Text(b, "counted_in")}
	}
	if b := d.Root.One("victory"); b != nil {
		side := things(value.Side)
		d.Victory = Victory{d.origin(b, nil), d.expr(b, "by", side, world.ListOf(world.Of(value.Numeric))), d.expr(b, "text", side, world.Of(value.Text)),
			d.expr(b, "early", nil, world.Of(value.Flag))}
	}
}

// sequence lists the turn's phases, with those that place themselves, and without those removed.
func (d *decoder) sequence(turn *Block, phaseNames []string) []string {
	sequence := d.choices(turn, "phases", phaseNames)
	for _, b := range d.Root.All("phase") {
		for offset, side := range []string{"before", "after"} {
			if b.Key(side) == nil {
				continue
			}
			sequence = slices.DeleteFunc(sequence, func(name string) bool { return name == b.Name() })
			if at := slices.Index(sequence, d.choice(b, side, sequence...)); at >= 0 {
				sequence = slices.Insert(sequence, at+offset, b.Name())
			}
		}
	}
	return slices.DeleteFunc(sequence, func(name string) bool {
		return slices.ContainsFunc(d.Removed("phase"), func(b *Block) bool { return b.Name() == name })
	})
}

// addToPhase adds the rule that a key names. own is the rule's block, if that is where the key is.
func (d *decoder) addToPhase(p *Phase, name string, key *Key, own *Block) {
	switch r := d.Rules["rule."+name]; {
	case r == nil || r.Removed:
	case len(r.Given) > 1 || len(r.Given) == 1 && r.Each.Class == value.Nothing:
		d.Faults.Add(key.Where, "A phase cannot apply the rule %s, which needs more than a phase can give it. Use each in place of its given or on.", name)
	default:
		p.Rules = d.inTurn(p.Rules, r, own, "in the phase "+p.Name)
	}
}

func (d *decoder) compileMovement() {
	b := d.Root.One("movement")
	if b == nil {
		d.Movement.Origin = &source.Origin{Address: "movement", Basis: "source"}
		return
	}
	number, text, step := world.Of(value.Numeric), world.Of(value.Text), stepVars()
	m := &d.Movement
	m.Origin, m.Cost, m.Ends = d.origin(b, nil), d.expr(b, "cost", step, number), d.expr(b, "ends", nil, number)
	m.Takes = d.expr(b, "takes", with(step, variable("cost", value.Numeric)), number)
	m.Allowance, m.FirstStepFree = d.expr(b, "allowance", things(value.Unit), number), d.expr(b, "first_step_free", step, world.Of(value.Flag))
	m.Overnight = d.expr(b, "overnight", things(value.Unit), world.Of(value.Flag))
	m.Contact = d.expr(b, "contact", things(value.Place), world.Of(value.Flag))
	if inner := b.One("head_on"); inner != nil {
		column := []expr.Var{{Name: "column", Type: world.ListOf(world.Of(value.Unit))}}
		m.HeadOn = &HeadOn{
			Origin: d.origin(inner, m.Origin), Result: d.expr(inner, "result", nil, oneOf([]string{"fight", "bounce", "pass"})),
			Strength: d.expr(inner, "strength", column, world.ListOf(number)), Reason: d.expr(inner, "reason", step, text), Roll: d.roll(inner),
			TakesPart: d.expr(inner, "takes_part", things(value.Unit), world.Of(value.Flag)),
		}
	}
	if inner := b.One("stacking"); inner != nil {
		m.Stacking = &Stacking{
			Origin: d.origin(inner, m.Origin), Limit: d.expr(inner, "limit", things(value.Place), number),
			Size:     d.expr(inner, "size", things(value.Unit), number),
			Priority: d.expr(inner, "priority", step, world.Of(value.Any)), Reason: d.expr(inner, "reason", step, text),
		}
	}
}

func (d *decoder) compileQuestions() {
	text, anything := world.Of(value.Text), world.Of(value.Any)
	for _, b := range d.Root.All("question") {
		d.checkName(b.Where, b.Name())
		q := &Question{Name: b.Name(), Origin: d.origin(b, nil), Script: d.procedure(b), CountsAs: d.choice(b, "counts_as", Battle, Contact),
			About: d.class(b, "about", "unit", "place", "side", "commander", "campaign")}
		asking := with(things(q.About), variable("facts", value.Record))
		q.Facts = d.expr(b, "facts", asking[:1], world.Of(value.Record))
		q.Asks, q.Concerns = d.expr(b, "asks", asking, anything), d.expr(b, "concerns", asking, anything)
		q.Heading, q.Sheet = d.expr(b, "heading", asking, text), d.expr(b, "sheet", asking, text)
		q.Briefing = d.expr(b, "briefing", with(asking, variable("reader", value.Side)), text)
		names := []string{}
		for _, inner := range b.All("field") {
			names = append(names, inner.Name())
		}
		answering := with(asking, expr.Var{Name: "answer", Type: world.Type{Kind: value.Record, Choices: names}})
		for _, inner := range b.All("field") {
			f := &Field{d.declareSpec(inner, q.Origin), d.Flag(inner, "or_none"), d.expr(inner, "when", answering, world.Of(value.Flag)),
				d.expr(inner, "each", asking, world.ListOf(anything))}
			d.compileSpec(&f.Spec, inner, with(answering, variable("key", value.Text)))
			q.Fields = append(q.Fields, f)
		}
		q.Requirements = d.requirements(b, q.Origin, answering)
		if auto := b.One("auto"); auto != nil {
			for _, key := range auto.Keys {
				_, err := new(world.World).Coerce(oneOf(names), value.OfText(key.Name))
				d.Note(key.Where, err)
				q.Auto = append(q.Auto, NamedExpr{key.Name, d.compileKey(key, asking, anything)})
			}
		}
		q.SettlesByFacts = slices.ContainsFunc(q.settling(), func(e *expr.Expr) bool { return e.Uses(1) })
		d.Questions[q.Name] = q
	}
}

// settling lists the expressions that go into the answer to a question.
func (q *Question) settling() []*expr.Expr {
	all := []*expr.Expr{q.Asks}
	for _, f := range q.Fields {
		all = append(all, f.When, f.Each, f.Default, f.Min, f.Max, f.Among)
	}
	for _, r := range q.Requirements {
		all = append(all, r.Condition, r.Message, r.OnlyWarns)
	}
	for _, field := range q.Auto {
		all = append(all, field.Expr)
	}
	return all
}

func (d *decoder) compileReport() {
	b := d.Root.One("report")
	if b == nil {
		return
	}
	d.origin(b, nil)
	wording := func(name string, given ...expr.Var) *expr.Expr { return d.expr(b, name, given, world.Of(value.Text)) }
	d.Report = Report{
		Annotation: wording("annotation", things(value.Unit)...), Unit: wording("unit", things(value.Unit)...),
		Place: wording("place", things(value.Place)...), Link: wording("link", things(value.Link)...),
		Symbol: wording("symbol", things(value.Place)...), Border: wording("border", things(value.Link)...), Key: wording("key"),
		Sighting: wording("sighting", variable("sighting", value.Record)), Summary: wording("summary", things(value.Side)...),
	}
}

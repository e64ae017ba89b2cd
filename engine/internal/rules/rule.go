package rules

import (
	"slices"
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/internal/english"
)

// Battle is one of the two things that a rule or a question can count as in a simulation. The other is [Contact].
const Battle = "battle"

// Rule is something that happens to its subject, which is the first thing that it is given. A rule that is given
// nothing has the campaign for its subject.
type Rule struct {
	// Origin says where its block comes from.
	Origin *source.Origin
	// Given is what it must be given to be applied.
	Given []expr.Var
	// Each says which things a phase applies it to. On an event, it narrows the subjects to some kinds of unit.
	Each Subjects
	// When says whether it applies. It is given what the rule is.
	When *expr.Expr
	// OrderBy is the key by which a phase sorts its subjects. It is given what the rule is.
	OrderBy *expr.Expr
	// InTurn is true if a phase applies it to each subject before it looks at the next.
	InTurn bool
	// OneAtATime is true if a question about one subject must be answered before the next is looked at.
	OneAtATime bool
	// NeedsAnswers is true if its task is not rehearsed while one before it is asking about the same subject.
	NeedsAnswers bool
	// Repeats is true if a phase applies it to a subject again and again, for as long as When holds.
	Repeats bool
	// CountsAs is what a simulation counts each application as: [Battle], [Contact], or "" for nothing.
	CountsAs string
	// Removed is true if a house rule has removed it. It can still be named, and never applies.
	Removed bool
	// Roll is the roll that it makes, or nil.
	Roll *Roll
	// Times says how many times the roll is made, and is given what the rule is. If it is nil, the roll is made once
	// and later expressions are given its total. Otherwise they are given a list of totals.
	Times *expr.Expr
	// Lets work out values for the rest of the rule. Each is given what the rule is, then the roll if there is one,
	// then the lets before it.
	Lets []*expr.Expr
	// Effects is what it always does.
	Effects
	// Outcomes are what it may do besides. Only the first that applies is used.
	Outcomes []*Outcome
	// Scripted is true if it, or any outcome, calls a script or asks a question.
	Scripted bool
}

// Outcome is one of the ways that a rule can turn out.
type Outcome struct {
	// Name is what a script that applies the rule is told.
	Name string
	// Origin says where its block comes from.
	Origin *source.Origin
	// When says whether it applies. It is given what the expressions of Effects are.
	When *expr.Expr
	// Effects is what it does, after those of its rule.
	Effects
}

func (d *decoder) compileRules() {
	events := eventsByName()
	for _, removal := range d.Removals("rule") {
		d.Rules[removal.Address()] = d.removedRule(removal, events)
	}
	for _, b := range d.Root.All("rule") {
		d.compileRule(b, events)
	}
	d.compileProcedures(events)
}

// removedRule makes a rule that does nothing and is given what the removed one was, so that its callers still fit.
func (d *decoder) removedRule(removal *syntax.Block, events map[string]Event) *Rule {
	r := &Rule{
		Origin:  &source.Origin{Address: removal.Address(), Where: removal.Where},
		Removed: true,
	}
	r.Each, r.Given = d.subjectsAndGiven(removal.Was, events)
	return r
}

// subjectsAndGiven reads what a rule applies to and what it is given, without compiling it.
func (d *decoder) subjectsAndGiven(b *syntax.Block, events map[string]Event) (Subjects, []expr.Var) {
	each, given := d.subjects(b)
	switch event := events[d.Text(b, "on")]; {
	case b.Key("given") != nil:
		given = d.given(b)
	case event.Given != nil:
		given = event.Given
	}
	return each, given
}

func (d *decoder) compileRule(b *syntax.Block, events map[string]Event) {
	r := &Rule{
		Origin:       d.origin(b, nil),
		InTurn:       d.Flag(b, "in_turn"),
		OneAtATime:   d.Flag(b, "one_at_a_time"),
		NeedsAnswers: d.Flag(b, "needs_answers"),
		Repeats:      d.Flag(b, "repeats"),
		CountsAs:     d.Choice(b, "counts_as", Battle, Contact),
	}
	on := d.Choice(b, "on", sortedKeys(events)...)
	r.Each, r.Given = d.subjects(b)
	switch {
	case b.Key("after_answer") != nil:
		d.setOffByAnswer(r, b)
	case b.Key("given") != nil && (b.Key("each") != nil || b.Key("on") != nil):
		d.Faults.Add(b.Key("given").Where, "A rule with each or on is given its subject already. Remove this line.")
	case b.Key("given") != nil:
		r.Given = d.given(b)
	case on != "":
		d.setOffByEvent(r, b, events[on])
	case b.Key("on") != nil:
		return // The event is unknown, and so is what the rule's expressions are given.
	}
	r.When = d.expr(b, "when", r.Given, flagType)
	r.OrderBy = d.expr(b, "order_by", r.Given, anyType)
	d.compileBody(r, b, on == BeforeStep)
}

// setOffByEvent adds a rule to those of an event, and gives it what the event does.
func (d *decoder) setOffByEvent(r *Rule, b *syntax.Block, event Event) {
	d.RulesByEvent[event.Name] = d.insertRule(d.RulesByEvent[event.Name], r, b, "on "+event.Name)
	if len(event.Given) == 0 {
		return
	}
	subject := event.Given[0].Type.Kind
	if r.Each.Class != value.Nothing && r.Each.Class != subject {
		d.Faults.Add(b.Key("each").Where, "This event happens to a %s. Remove this line.", subject)
	}
	r.Given = event.Given
}

// setOffByAnswer adds a rule to those that follow the answer to a question, and gives it the subject and the answer.
func (d *decoder) setOffByAnswer(r *Rule, b *syntax.Block) {
	name := d.Choice(b, "after_answer", d.names("question")...)
	about := value.Any
	if question := d.Root.Find("question", name); question != nil {
		about = d.questionSubject(question)
	}
	for _, other := range []string{"each", "on", "during", "given"} {
		if key := b.Key(other); key != nil {
			d.Faults.Add(key.Where, "A rule with after_answer has its subject and its time already. Remove this line.")
		}
	}
	r.Given = with(things(about), variable("answer", value.Record))
	event := Answered(name)
	d.RulesByEvent[event] = d.insertRule(d.RulesByEvent[event], r, b, "after that answer")
}

// insertRule returns a list with a rule added: before the rule that its block names as before, or else at the end.
// The block may be nil. listName says in a fault which list this is, such as "on contact".
func (d *decoder) insertRule(list []*Rule, r *Rule, b *syntax.Block, listName string) []*Rule {
	key := b.Key("before")
	if key == nil {
		return append(list, r)
	}
	var names []string
	for _, other := range list {
		names = append(names, strings.TrimPrefix(other.Origin.Address, "rule."))
	}
	before := d.Text(b, "before")
	if at := slices.Index(names, before); at >= 0 {
		return slices.Insert(list, at, r)
	}
	if named := d.ruleCalled(before); named == nil || !named.Removed {
		d.Faults.Add(key.Where, "No earlier rule %s is called %q. %s", listName, before, english.Suggest(before, names))
	}
	return append(list, r)
}

// ruleCalled returns the rule of the rule block with a name, or nil if none has been compiled.
func (d *decoder) ruleCalled(name string) *Rule { return d.Rules["rule."+name] }

// compileBody compiles what rules and orders share: the roll, lets, effects and outcomes. It also adds the rule to
// Rules. canStop is true for a rule that applies before a step.
func (d *decoder) compileBody(r *Rule, b *syntax.Block, canStop bool) {
	d.Rules[r.Origin.Address] = r
	vars := r.Given
	if len(vars) == 0 {
		vars = things(value.Campaign)
	}
	vars = d.compileRoll(r, b, vars)
	vars = d.compileLets(r, b, vars)
	r.Effects = d.effects(b, vars, canStop)
	for _, inner := range b.All("outcome") {
		r.Outcomes = append(r.Outcomes, &Outcome{
			Name:    inner.Name(),
			Origin:  d.origin(inner, r.Origin),
			When:    d.expr(inner, "when", vars, flagType),
			Effects: d.effects(inner, vars, canStop),
		})
	}
	r.Scripted = slices.ContainsFunc(r.allEffects(), (*Effects).isScripted)
	r.markSoleAssignments()
}

// compileRoll reads the roll that a rule makes, if any, and returns vars with its result added.
func (d *decoder) compileRoll(r *Rule, b *syntax.Block, vars []expr.Var) []expr.Var {
	times := b.Key("times")
	if b.Key("roll") == nil {
		if times != nil {
			d.Faults.Add(times.Where, `There is no roll here to repeat. Add roll = "LABEL".`)
		}
		return vars
	}
	r.Times = d.compileKey(times, vars, numberType)
	r.Roll = d.roll(b)
	subject := vars[0].Type.Kind
	if r.Roll != nil && !r.Roll.canBeMadeFor(subject) {
		d.Faults.Add(b.Key("roll").Where, "%s is rolled by a %s, and the subject here is a %s.",
			r.Roll.Label, r.Roll.By, subject)
	}
	if times != nil {
		return with(vars, expr.Var{Name: "rolls", Type: listOf(value.Numeric)})
	}
	return with(vars, variable("roll", value.Numeric))
}

// compileLets compiles a rule's lets, and returns vars with each added.
func (d *decoder) compileLets(r *Rule, b *syntax.Block, vars []expr.Var) []expr.Var {
	for _, lets := range b.All("let") {
		for _, key := range lets.Keys {
			let := d.compileKey(key, vars, anyType)
			r.Lets = append(r.Lets, let)
			named := variable(key.Name, value.Any)
			if let != nil {
				named.Type = let.Type
			}
			vars = with(vars, named)
		}
	}
	return vars
}

// allEffects lists the effects of a rule and of each of its outcomes.
func (r *Rule) allEffects() []*Effects {
	all := []*Effects{&r.Effects}
	for _, outcome := range r.Outcomes {
		all = append(all, &outcome.Effects)
	}
	return all
}

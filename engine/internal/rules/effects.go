package rules

import (
	"cmp"
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
)

// Effects is what a rule or an outcome does. All of its expressions, and those of its parts, are given what the
// rule is (or the campaign, if that is nothing), then the rule's roll if it makes one, then its lets.
type Effects struct {
	// Sets are the attributes that it changes.
	Sets []Assignment
	// News is what it tells commanders.
	News []News
	// Sights are the sightings that it makes for the subject's commander.
	Sights []Sight
	// Shows are the attributes that it copies to commanders.
	Shows []Show
	// Post is what it has carriers do, or nil.
	Post *PostEffects
	// Applies are the other rules that it applies.
	Applies []Application
	// Schedules are the rules that it has applied later, as tasks of their own.
	Schedules []Application
	// Steering directs the subject's march.
	Steering
	// Split has the attributes of a new unit to split off the subject. It is nil for no split, and may be empty.
	Split []NamedExpr
	// Merge is the unit to merge the subject into, or null for none.
	Merge *expr.Expr
	// Stop fails the step that is about to start, and is the unit's fate.
	Stop *expr.Expr
	// Cancel cancels the subject's sealed order and ends the one that it is under, and is the reason.
	Cancel *expr.Expr
	// Done ends the order that the subject is under, and is its fate.
	Done *expr.Expr
	// Working is a line of working.
	Working *expr.Expr
	// Referee is a line for the referee's report.
	Referee *expr.Expr
	// Remove is true if it removes the subject from play.
	Remove bool
	// Ask names a question to ask about the subject, or is empty.
	Ask string
	// Script names a procedure to call last, or is empty.
	Script string
}

// Application applies another rule.
type Application struct {
	// Name is that of Rule, which is the rule to apply.
	Name string
	Rule *Rule
	// Args has an expression for each thing that Rule is given.
	Args []*expr.Expr
	// ToEach is true if the first of Args is a list, and the rule is applied with each of its items as the subject.
	ToEach bool
	// Time is when a schedule block has it applied. If it is nil, that is now.
	Time *expr.Expr
}

// News is a text for commanders.
type News struct {
	// To is the units, commanders or sides that are told. If it is nil, the subject's commander is.
	To *expr.Expr
	// Text is what each is told. After what all effects are given, it is given the commander who reads it.
	Text *expr.Expr
	// UnlessAuto is true of news that is of no use in a run that has the ruleset settle every question.
	UnlessAuto bool
}

// Sight makes sightings of other sides. After what all effects are given, When and Fields are given one of the places
// and a side.
type Sight struct {
	// Places lists where the commander looks.
	Places *expr.Expr
	// When says whether he sees what that side has there.
	When *expr.Expr
	// Fields are what he sees.
	Fields []NamedExpr
}

// Show copies attributes of a thing to commanders.
type Show struct {
	// To is the units, commanders or sides that are shown them.
	To *expr.Expr
	// Of is the thing.
	Of *expr.Expr
	// Attributes are those that are copied.
	Attributes []*world.Attribute
}

// isScripted reports whether the effects call a script or ask a question.
func (e *Effects) isScripted() bool { return e.Script != "" || e.Ask != "" }

// needsUnit reports whether the effects do what can be done only to a unit: end its order, or remove, split or
// merge it.
func (e *Effects) needsUnit() bool {
	endsOrder := e.Cancel != nil || e.Done != nil
	regroups := e.Merge != nil || e.Split != nil
	return endsOrder || regroups || e.Remove
}

// effects compiles the effects of a rule, an order or an outcome. The first of vars is the subject.
// canStop is true for a rule that applies before a step.
func (d *decoder) effects(b *syntax.Block, vars []expr.Var, canStop bool) Effects {
	e := Effects{
		Stop:    d.expr(b, "stop", vars, textType),
		Cancel:  d.expr(b, "cancel", vars, textType),
		Remove:  d.Flag(b, "remove"),
		Script:  d.scriptOf(b),
		Merge:   d.expr(b, "merge", vars, world.Of(value.Unit)),
		Working: d.expr(b, "working", vars, textType),
		Referee: d.expr(b, "referee", vars, textType),
		Done:    d.expr(b, "done", vars, textType),
		Ask:     d.Choice(b, "ask", d.Names("question")...),
		Split:   d.split(b.One("split"), vars),
		Applies: d.applications(b.All("apply"), vars),
	}
	e.Schedules = d.applications(b.All("schedule"), vars)
	e.Steering = d.steering(b, vars)
	if e.Stop != nil && !canStop {
		d.Faults.Add(e.Stop.Where, `Only a rule with on = "before_step" can stop a step.`)
	}
	if e.needsUnit() && vars[0].Type.Kind != value.Unit {
		d.Faults.Add(b.Where, "Only a rule about a unit can end its order, or remove, split or merge it.")
	}
	e.News = d.news(b, vars)
	e.Post = d.postEffects(b, vars)
	for _, set := range b.All("set") {
		e.Sets = append(e.Sets, d.assignments(set, vars)...)
	}
	for _, sight := range b.All("sight") {
		e.Sights = append(e.Sights, d.sight(sight, vars))
	}
	for _, show := range b.All("show") {
		e.Shows = append(e.Shows, d.show(show, vars))
	}
	return e
}

// split compiles a split block. The result is nil only if the block is.
func (d *decoder) split(b *syntax.Block, vars []expr.Var) []NamedExpr {
	if b == nil {
		return nil
	}
	attributes := []NamedExpr{}
	for _, set := range d.assignments(b, vars) {
		attributes = append(attributes, NamedExpr{Name: set.Attribute.Name, Expr: set.Value})
	}
	return attributes
}

// applications returns a list with room for each apply or schedule block.
// It is filled in later, once every rule is known.
func (d *decoder) applications(blocks []*syntax.Block, vars []expr.Var) []Application {
	all := make([]Application, len(blocks))
	for i, b := range blocks {
		d.later = append(d.later, func() { all[i] = d.application(b, vars) })
	}
	return all
}

func (d *decoder) application(b *syntax.Block, vars []expr.Var) Application {
	a := Application{Name: b.Name(), Rule: d.ruleCalled(b.Name())}
	if a.Rule == nil {
		d.Faults.Add(b.Where, "There is no rule called %q. %s", b.Name(), english.Suggest(b.Name(), d.names("rule")))
		return a
	}
	var names []string
	if b.Type == "schedule" {
		a.Time = d.expr(b, "time", vars, numberType)
		names = append(names, "time")
	}
	for i, given := range a.Rule.Given {
		// What the block leaves out is taken from the variable of the same name.
		key := cmp.Or(b.Key(given.Name), syntax.PathKey(given.Name, b.Where))
		wanted := given.Type
		if i == 0 {
			a.ToEach = d.isListOfThings(key, vars, wanted)
			if a.ToEach {
				wanted = world.ListOf(wanted)
			}
		}
		a.Args = append(a.Args, d.compileKey(key, vars, wanted))
		names = append(names, given.Name)
	}
	for _, key := range b.Keys {
		if !slices.Contains(names, key.Name) {
			d.Faults.Add(key.Where, "The rule %s is not given %q. %s",
				b.Name(), key.Name, english.Suggest(key.Name, names))
		}
	}
	return a
}

// isListOfThings reports whether item is a class of things, and a key compiles as a list of them. It adds no fault.
func (d *decoder) isListOfThings(key *syntax.Key, vars []expr.Var, item world.Type) bool {
	if key == nil || !item.Kind.IsThing() {
		return false
	}
	list, err := d.Compiler.Compile(key.Where.File, key.Expr, vars, world.ListOf(item))
	return err == nil && list.Type.Kind == value.List
}

// news compiles a block's tell and its news blocks. It also refuses a tell or a sight where the subject has no
// commander to get it.
func (d *decoder) news(b *syntax.Block, vars []expr.Var) []News {
	var all []News
	withReader := with(vars, variable("reader", value.Commander))
	tell := d.expr(b, "tell", withReader, textType)
	if tell != nil {
		all = append(all, News{Text: tell})
	}
	subject := vars[0].Type.Kind
	needsCommander := tell != nil || b.One("sight") != nil
	hasCommander := subject == value.Unit || subject == value.Side || subject == value.Commander
	if needsCommander && !hasCommander {
		d.Faults.Add(b.Where,
			"The subject here is a %s, which has no commander. Use news { to = ... } to say who is told.", subject)
	}
	for _, inner := range b.All("news") {
		all = append(all, News{
			To:         d.expr(inner, "to", vars, anyType),
			Text:       d.expr(inner, "text", withReader, textType),
			UnlessAuto: d.Flag(inner, "unless_auto"),
		})
	}
	return all
}

func (d *decoder) sight(b *syntax.Block, vars []expr.Var) Sight {
	seeing := with(vars, variable("place", value.Place), variable("enemy", value.Side))
	s := Sight{
		Places: d.expr(b, "places", vars, listOf(value.Place)),
		When:   d.expr(b, "when", seeing, flagType),
	}
	for _, key := range b.Keys {
		if key.Name != "places" && key.Name != "when" {
			s.Fields = append(s.Fields, d.namedExpr(key, seeing, anyType))
		}
	}
	return s
}

func (d *decoder) show(b *syntax.Block, vars []expr.Var) Show {
	s := Show{
		To: d.expr(b, "to", vars, anyType),
		Of: d.expr(b, "of", vars, anyType),
	}
	if s.Of == nil {
		return s
	}
	for _, name := range d.Texts(b, "attributes") {
		s.Attributes = append(s.Attributes, d.storedAttribute(b.Key("attributes").Where, s.Of.Type.Kind, name))
	}
	return s
}

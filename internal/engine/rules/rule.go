package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/source"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
)

func (d *decoder) compileRules() {
	events := map[string]Event{}
	for _, event := range Events() {
		events[event.Name] = event
	}
	for _, b := range d.Removed("rule") {
		r := &Rule{Origin: &source.Origin{Address: b.Address(), Where: b.Where}, Removed: true}
		if r.Each, r.Given = d.subjects(b.Was); b.Was.Key("given") != nil {
			r.Given = d.given(b.Was)
		} else if given := events[d.Text(b.Was, "on")].Given; given != nil {
			r.Given = given
		}
		d.Rules[b.Address()] = r
	}
	for _, b := range d.Root.All("rule") {
		r := &Rule{Origin: d.origin(b, nil), OneAtATime: d.Flag(b, "one_at_a_time"), Repeats: d.Flag(b, "repeats"), CountsAs: d.choice(b, "counts_as", Battle, Contact)}
		on := d.choice(b, "on", sortedKeys(events)...)
		r.Each, r.Given = d.subjects(b)
		switch {
		case b.Key("after_answer") != nil:
			d.afterAnswer(r, b)
		case b.Key("given") != nil && (b.Key("each") != nil || b.Key("on") != nil):
			d.Faults.Add(b.Key("given").Where, "A rule with each or on is given its subject already. Remove this line.")
		case b.Key("given") != nil:
			r.Given = d.given(b)
		case b.Key("on") != nil && on == "":
			continue
		case on != "":
			d.Events[on] = d.inTurn(d.Events[on], r, b, "on "+on)
			if given := events[on].Given; len(given) > 0 {
				d.checkSubject(b, r.Each, given[0].Type.Kind)
				r.Given = given
			}
		}
		r.When = d.expr(b, "when", r.Given, world.Of(value.Flag))
		r.OrderBy = d.expr(b, "order_by", r.Given, world.Of(value.Any))
		d.compileBody(r, b, on == BeforeStep)
	}
}

// Answered names the event on which a question has had its answer.
func Answered(question string) string { return "answer to " + question }

func (d *decoder) afterAnswer(r *Rule, b *Block) {
	name, about := d.choice(b, "after_answer", d.names("question")...), value.Any
	if question := d.Root.Find("question", name); question != nil {
		about = d.class(question, "about", "unit", "place", "side", "commander", "campaign")
	}
	for _, other := range []string{"each", "on", "during", "given"} {
		if key := b.Key(other); key != nil {
			d.Faults.Add(key.Where, "A rule with after_answer has its subject and its time already. Remove this line.")
		}
	}
	r.Given = with(things(about), variable("answer", value.Record))
	d.Events[Answered(name)] = d.inTurn(d.Events[Answered(name)], r, b, "after that answer")
}

// inTurn adds a rule to a list: at its end, or before the rule that its block names.
func (d *decoder) inTurn(list []*Rule, r *Rule, b *Block, where string) []*Rule {
	if b.Key("before") == nil {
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
	if gone := d.Rules["rule."+before]; gone == nil || !gone.Removed {
		d.Faults.Add(b.Key("before").Where, "No earlier rule %s is called %q. %s", where, before, english.Suggest(before, names))
	}
	return append(list, r)
}

func (d *decoder) checkSubject(b *Block, each Subjects, class value.Kind) {
	if each.Class != value.Nothing && each.Class != class {
		d.Faults.Add(b.Key("each").Where, "This event happens to a %s. Remove this line.", class)
	}
}

// compileBody compiles what rules and orders share: the roll, lets, effects and outcomes.
func (d *decoder) compileBody(r *Rule, b *Block, inStep bool) {
	d.Rules[r.Origin.Address] = r
	vars := r.Given
	if len(vars) == 0 {
		vars = things(value.Campaign)
	}
	if b.Key("roll") != nil {
		total := variable("roll", value.Numeric)
		if r.Times = d.expr(b, "times", vars, total.Type); b.Key("times") != nil {
			total = expr.Var{Name: "rolls", Type: world.ListOf(total.Type)}
		}
		r.Roll, vars = d.roll(b), with(vars, total)
		if subject := vars[0].Type.Kind; r.Roll != nil && r.Roll.By != value.Any && r.Roll.By != subject &&
			(r.Roll.By != value.Side || subject != value.Unit) {
			d.Faults.Add(b.Key("roll").Where, "%s is rolled by a %s, and the subject here is a %s.", r.Roll.Label, r.Roll.By, subject)
		}
	} else if b.Key("times") != nil {
		d.Faults.Add(b.Key("times").Where, `There is no roll here to repeat. Add roll = "LABEL".`)
	}
	for _, let := range b.All("let") {
		for _, key := range let.Keys {
			e, t := d.compileKey(key, vars, world.Of(value.Any)), world.Of(value.Any)
			if e != nil {
				t = e.Type
			}
			r.Lets, vars = append(r.Lets, e), with(vars, expr.Var{Name: key.Name, Type: t})
		}
	}
	r.Effects = d.effects(b, vars, inStep)
	r.Scripted = r.Script+r.Ask != ""
	for _, inner := range b.All("outcome") {
		o := &Outcome{inner.Name(), d.origin(inner, r.Origin), d.expr(inner, "when", vars, world.Of(value.Flag)), d.effects(inner, vars, inStep)}
		r.Outcomes, r.Scripted = append(r.Outcomes, o), r.Scripted || o.Script+o.Ask != ""
	}
	r.markSoleAssignments()
}

func (r *Rule) markSoleAssignments() {
	all, times := []*Effects{&r.Effects}, map[*world.Attribute]int{}
	for _, o := range r.Outcomes {
		all = append(all, &o.Effects)
	}
	for _, e := range all {
		if r.Scripted || len(e.Applies) > 0 || e.Split != nil || e.Merge != nil || e.Cancel != nil || e.Done != nil || e.Remove {
			return
		}
		for _, set := range e.Sets {
			if times[set.Attribute]++; set.Of != nil || set.Attribute.Slot <= world.At && len(r.Given) > 0 && r.Given[0].Type.Kind == value.Unit {
				return // a move sets off rules, and a side and a commander follow each other
			}
		}
	}
	for _, e := range all {
		for i := range e.Sets {
			e.Sets[i].Sole = times[e.Sets[i].Attribute] == 1
		}
	}
}

func (d *decoder) effects(b *Block, vars []expr.Var, inStep bool) Effects {
	text, anything, subject := world.Of(value.Text), world.Of(value.Any), vars[0].Type.Kind
	e := Effects{Stop: d.expr(b, "stop", vars, text), Cancel: d.expr(b, "cancel", vars, text), Remove: d.Flag(b, "remove"), Script: d.procedure(b)}
	if e.Stop != nil && !inStep {
		d.Faults.Add(e.Stop.Where, `Only a rule with on = "before_step" can stop a step.`)
	}
	e.Merge, e.Working, e.Referee = d.expr(b, "merge", vars, world.Of(value.Unit)), d.expr(b, "working", vars, text), d.expr(b, "referee", vars, text)
	e.Done, e.Ask = d.expr(b, "done", vars, text), d.choice(b, "ask", d.Names("question")...)
	if split := b.One("split"); split != nil {
		e.Split = []NamedExpr{}
		for _, set := range d.assignments(split, vars) {
			e.Split = append(e.Split, NamedExpr{set.Attribute.Name, set.Value})
		}
	}
	e.Applies = make([]Application, len(b.All("apply")))
	for i, apply := range b.All("apply") {
		d.later = append(d.later, func() { e.Applies[i] = d.application(apply, vars) })
	}
	if (e.Cancel != nil || e.Done != nil || e.Remove || e.Merge != nil || e.Split != nil) && subject != value.Unit {
		d.Faults.Add(b.Where, "Only a rule about a unit can end its order, or remove, split or merge it.")
	}
	reading := with(vars, variable("reader", value.Commander))
	if tell := d.expr(b, "tell", reading, text); tell != nil {
		e.News = append(e.News, News{Text: tell})
	}
	if (e.News != nil || b.One("sight") != nil) && !slices.Contains([]value.Kind{value.Unit, value.Side, value.Commander}, subject) {
		d.Faults.Add(b.Where, "The subject here is a %s, which has no commander. Use news { to = ... } to say who is told.", subject)
	}
	for _, news := range b.All("news") {
		e.News = append(e.News, News{d.expr(news, "to", vars, anything), d.expr(news, "text", reading, text)})
	}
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

// application runs once every rule has been declared.
func (d *decoder) application(b *Block, vars []expr.Var) (a Application) {
	if a.Rule = d.Rules["rule."+b.Name()]; a.Rule == nil {
		d.Faults.Add(b.Where, "There is no rule called %q. %s", b.Name(), english.Suggest(b.Name(), d.names("rule")))
		return a
	}
	var names []string
	for i, given := range a.Rule.Given {
		key := cmp.Or(b.Key(given.Name), pathKey(given.Name, b.Where))
		if several := world.ListOf(given.Type); i == 0 && given.Type.Kind.IsThing() && key != nil {
			if e, err := d.Compiler.Compile(key.Where.File, key.Expr, vars, several); err == nil && e.Type.Kind == value.List {
				given.Type, a.ToEach = several, true
			}
		}
		a.Args, names = append(a.Args, d.compileKey(key, vars, given.Type)), append(names, given.Name)
	}
	for _, key := range b.Keys {
		if !slices.Contains(names, key.Name) {
			d.Faults.Add(key.Where, "The rule %s is not given %q. %s", b.Name(), key.Name, english.Suggest(key.Name, names))
		}
	}
	return a
}

// pathKey makes an expression of a path such as "unit.at", or gives nil if it is none.
func pathKey(text string, where source.Where) *Key {
	at := hcl.Pos{Line: where.Line, Column: 1}
	path, problems := hclsyntax.ParseTraversalAbs([]byte(text), "", at)
	if problems.HasErrors() {
		return nil
	}
	return &Key{Expr: &hclsyntax.ScopeTraversalExpr{Traversal: path, SrcRange: hcl.Range{Start: at}}, Where: where}
}

func (d *decoder) procedure(b *Block) string {
	name := d.Text(b, "script")
	if name != "" {
		d.Procedures[name] = b.Key("script").Where
	}
	return name
}

func (d *decoder) assignments(b *Block, vars []expr.Var) []Assignment {
	var of *expr.Expr
	class := vars[0].Type.Kind
	if len(b.Labels) > 0 {
		key := pathKey(b.Name(), b.Where)
		if key == nil {
			d.Faults.Add(b.Where, `After set, name a thing, as in set "unit.at" { ... }. For anything that must be worked out, give it a name in a let block first.`)
		}
		if of = d.compileKey(key, vars, world.Of(value.Any)); of == nil {
			return nil
		}
		if class = of.Type.Kind; class == value.List {
			class = of.Type.ItemType().Kind
		}
	}
	var all []Assignment
	for _, key := range b.Keys {
		if a := d.storedAttribute(key.Where, class, key.Name); a != nil {
			if a.Fixed {
				d.Faults.Add(key.Where, "A %s's %s is worked out by Warden, and cannot be set.", class, a.Name)
			}
			all = append(all, Assignment{Of: of, Value: d.compileKey(key, vars, a.Type), Attribute: a})
		}
	}
	return all
}

func (d *decoder) storedAttribute(where source.Where, class value.Kind, name string) *world.Attribute {
	if !class.IsThing() {
		d.Faults.Add(where, "This needs a unit, place, link, side or commander, but has a value of type %s.", class)
		return nil
	}
	a, err := d.Schema.Find(class, name)
	if d.Note(where, err) {
		return nil
	}
	if a.Derive != nil {
		d.Faults.Add(where, "A %s's %s is a formula. Use the attributes that it is worked out from.", class, name)
	}
	return a
}

func (d *decoder) sight(b *Block, vars []expr.Var) Sight {
	seeing := with(vars, variable("place", value.Place), variable("enemy", value.Side))
	s := Sight{Places: d.expr(b, "places", vars, world.ListOf(world.Of(value.Place))), When: d.expr(b, "when", seeing, world.Of(value.Flag))}
	for _, key := range b.Keys {
		if key.Name != "places" && key.Name != "when" {
			s.Fields = append(s.Fields, NamedExpr{key.Name, d.compileKey(key, seeing, world.Of(value.Any))})
		}
	}
	return s
}

func (d *decoder) show(b *Block, vars []expr.Var) Show {
	s := Show{To: d.expr(b, "to", vars, world.Of(value.Any)), Of: d.expr(b, "of", vars, world.Of(value.Any))}
	if s.Of != nil {
		for _, name := range d.Texts(b, "attributes") {
			s.Attributes = append(s.Attributes, d.storedAttribute(b.Key("attributes").Where, s.Of.Type.Kind, name))
		}
	}
	return s
}

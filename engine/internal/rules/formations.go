package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Formations says how units are arranged in a tree. tree.go has the ways of walking it.
type Formations struct {
	// Parent is the attribute that names the unit above.
	Parent *world.Attribute
	// Kinds are the kinds of unit that stand for all those under them. Such a unit is a formation.
	Kinds []string
	// Follows says whether a unit goes where its parent goes. It is given the unit and the parent.
	Follows *expr.Expr
	// Obeys says whether a member takes an order that its formation passes down. It is given the two.
	Obeys *expr.Expr

	asOne []string // the names of the orders that a formation does not pass down
}

// IsFormation reports whether a unit is of one of the Kinds. f may be nil.
func (f *Formations) IsFormation(w *world.World, unit *value.Ref) bool {
	return f != nil && slices.Contains(f.Kinds, w.Slot(unit, world.Kind).Text())
}

// PassesDown reports whether a unit is a formation that leaves an order to its members. f may be nil.
func (f *Formations) PassesDown(w *world.World, unit *value.Ref, order *Order) bool {
	return f.IsFormation(w, unit) && !slices.Contains(f.asOne, order.Name)
}

func formationsShape() *syntax.Shape {
	return &syntax.Shape{
		Type: "formations",
		Description: "Arranges units in an order of battle, up to 40 levels deep, and gives expressions the " +
			"[functions of formations](#functions-of-formations). Reports list forces as a tree. " +
			"A circle of parents, or a parent of another side, is refused.",
		Keys: cited(
			syntax.Must("parent", "The attribute that names the unit above."),
			syntax.May("follows", "Whether a `unit` goes where its `parent` goes. Those that do, and are in one "+
				"place, are a column. A rule on `moved` takes them along."),
			syntax.May("kinds", "The kinds of unit that are formations. A formation changes commander with its "+
				"members. It takes any order that they do, and passes it down to those that can carry it out."),
			syntax.May("as_one", "Orders that a formation carries out itself, at the head of its members. "+
				"So it does any whose `for` names its kind."),
			syntax.May("obeys", "Whether a `unit` takes an order that a `formation` passes down. If not, nor do "+
				"those under it. By default it does unless it has an order of its own."),
		),
	}
}

// declareFormations reads the formations block, and declares its functions. The attributes must be declared.
func (d *decoder) declareFormations() {
	b := d.Root.One("formations")
	if b == nil {
		return
	}
	d.origin(b, nil)
	f := &Formations{
		Parent: d.parentAttribute(b),
		Kinds:  d.withLikes(d.kindsNamed(b, "kinds")),
		asOne:  d.Choices(b, "as_one", d.Names("order")),
	}
	for _, order := range d.Root.All("order") {
		var lenient syntax.Reader // A mistake in the key is told when the order is compiled.
		isFormation := func(kind string) bool { return slices.Contains(f.Kinds, kind) }
		if slices.ContainsFunc(d.kindsMeant(lenient.Texts(order, "for"), order.Key("for")), isFormation) {
			f.asOne = append(f.asOne, order.Name())
		}
	}
	d.Formations = f
	d.later = append(d.later, func() {
		f.Follows = d.expr(b, "follows", with(things(value.Unit), variable("parent", value.Unit)), flagType)
		f.Obeys = d.expr(b, "obeys", with(things(value.Unit), variable("formation", value.Unit)), flagType)
	})
}

// parentAttribute returns the attribute that the key parent names, which must hold a unit that its owner knows.
func (d *decoder) parentAttribute(b *syntax.Block) *world.Attribute {
	a := d.Schema.Class(value.Unit).Attribute(d.Text(b, "parent"))
	if a == nil || a.Type.Kind != value.Unit || a.Derive != nil || a.KnownTo == world.Referee {
		d.Faults.Add(b.Key("parent").Where, "This needs the name of an attribute of units that has type = \"unit\", "+
			"and neither a value nor a known_to.")
	}
	return a
}

// FormationFunctions lists the functions that a ruleset has if it has a formations block.
func FormationFunctions() []*expr.Function { return new(Formations).functions() }

// functions returns none if f is nil.
func (f *Formations) functions() []*expr.Function {
	if f == nil {
		return nil
	}
	unit, units := world.Of(value.Unit), listOf(value.Unit)
	return []*expr.Function{
		treeFunction("superiors", units, listing(f.Superiors),
			"A unit's parent, that one's parent, and so on."),
		treeFunction("subordinates", units, listing(f.Subordinates),
			"All the units under a unit, at any depth."),
		treeFunction("formation_of", unit, finding(f.formationOf),
			"The nearest formation above a unit, or null."),
		treeFunction("column_head", unit, finding(f.columnHead),
			"The highest unit that a unit follows in its own place, or else itself."),
		treeFunction("column_under", units, listing(f.ColumnUnder),
			"A unit, and all that follow it in its own place."),
		treeFunction("leading_unit", unit, finding(f.LeadingUnit),
			"The highest unit that a unit follows, wherever that is, or else itself."),
		treeFunction("led_by", units, listing(f.ledBy),
			"A unit, and all that follow it, wherever they are."),
		treeFunction("passed_down", flagType, wasPassedDown,
			"Whether a unit's order was passed down to it by a formation."),
	}
}

// ofUnit works something out about a unit.
type ofUnit[T any] func(w *world.World, unit *value.Ref) T

// treeFunction makes a function of one unit. Of null it gives the zero of its type.
func treeFunction(name string, returns world.Type, of ofUnit[value.Value], description string) *expr.Function {
	return &expr.Function{
		Name:        name,
		Description: description,
		Params:      things(value.Unit),
		Returns:     expr.Returning(returns),
		Call: func(w *world.World, args []value.Value) value.Value {
			if args[0].IsNull() {
				return returns.Zero()
			}
			return of(w, args[0].Ref())
		},
		Yields: true,
	}
}

func listing(list ofUnit[[]value.Value]) ofUnit[value.Value] {
	return func(w *world.World, unit *value.Ref) value.Value { return value.OfList(list(w, unit)) }
}

func finding(find ofUnit[*value.Ref]) ofUnit[value.Value] {
	return func(w *world.World, unit *value.Ref) value.Value { return find(w, unit).Value() }
}

// PassedDown is the field that is true in a record of orders that a formation has passed down.
const PassedDown = "passed_down"

func wasPassedDown(w *world.World, unit *value.Ref) value.Value {
	return value.OfBool(!w.Slot(unit, world.Ordered).Get(PassedDown).IsNull())
}

// MemberObeys reports whether a member takes an order that a formation passes down.
func (f *Formations) MemberObeys(w *world.World, member, formation *value.Ref) bool {
	if f.Obeys != nil {
		return f.Obeys.Holds(w, member.Value(), formation.Value())
	}
	return w.Slot(member, world.Order).Text() == world.NoOrders || wasPassedDown(w, member).Bool()
}

package world

import "warden/internal/engine/value"

// The slots of the attributes that every ruleset has.
const (
	Name    = 0 // of every class
	Aliases = 1 // of every class

	X = 2 // of a place
	Y = 3 // of a place

	Side = 2 // of a unit or a commander
)

// The further slots of a unit. Their descriptions are in [NewSchema].
const (
	Kind = iota + 3
	Commander
	At
	Exists
	Order
	Args
	Note
	LastOrder
	Ordered
	Sealed
	Fate
	Route
	NextPlace
	NextTime
	Path
	CameFrom
	EnteredAt
	Spent
	Halted
	TurnedBack
	FreeAt
	Written
	Bag
	AsOf
)

// NoOrders is the order of a unit that has none.
const NoOrders = "none"

// NewSchema returns the attributes that every ruleset has, given its kinds of
// unit and its orders.
func NewSchema(kinds, orders []string) *Schema {
	s := &Schema{}
	for _, kind := range value.Classes() {
		s.classes[kind] = &Class{kind: kind, byName: map[string]*Attribute{}}
		unnamed := kind == value.Link || kind == value.Campaign
		s.declare(kind,
			Attribute{Name: "name", Type: Of(value.Text), KnownTo: Everyone, Internal: unnamed, Description: "What reports call it."},
			Attribute{Name: "aliases", Type: ListOf(Of(value.Text)), KnownTo: Everyone, Internal: unnamed,
				Description: "Other names that players may use."},
			derived("id", Of(value.Text), "Its id.", func(_ *World, self *value.Ref) value.Value { return value.OfText(self.ID) }))
	}
	s.declareUnit(kinds, orders)
	s.declareMap()
	s.declare(value.Side,
		derived("units", ListOf(Of(value.Unit)), "Its units.", (*World).UnitsOf),
		derived("enemies", ListOf(Of(value.Side)), "The other sides.", func(w *World, self *value.Ref) value.Value {
			return w.filter(value.Side, func(side *value.Ref) bool { return side != self })
		}),
		derived("commanders", ListOf(Of(value.Commander)), "Its commanders.", (*World).CommandersOf))
	s.declare(value.Commander,
		Attribute{Name: "side", Type: Of(value.Side), KnownTo: Everyone, Fixed: true, Description: "His side."},
		derived("units", ListOf(Of(value.Unit)), "The units that he commands.", (*World).UnitsOf))
	return s
}

func (s *Schema) declare(kind value.Kind, attributes ...Attribute) {
	for _, a := range attributes {
		s.classes[kind].Declare(&a)
	}
}

func derived(name string, t Type, description string, derive func(*World, *value.Ref) value.Value) Attribute {
	return Attribute{Name: name, Type: t, Internal: true, Fixed: true, Description: description, Derive: derive}
}

func (s *Schema) declareUnit(kinds, orders []string) {
	kept := func(name string, t Type, description string) Attribute {
		return Attribute{Name: name, Type: t, Internal: true, Fixed: true, Description: description}
	}
	order := Type{Kind: value.Text, Choices: append([]string{NoOrders}, orders...)}
	place, number, record := Of(value.Place), Of(value.Numeric), Of(value.Record)
	s.declare(value.Unit,
		Attribute{Name: "side", Type: Of(value.Side), Description: "Its side."},
		Attribute{Name: "kind", Type: Type{Kind: value.Text, Choices: kinds}, Description: "Its kind."},
		Attribute{Name: "commander", Type: Of(value.Commander), Description: "Who gives it orders."},
		Attribute{Name: "at", Type: place, Description: "Where it stands."},
		kept("exists", Of(value.Flag), "False once it has been removed."),
		kept("order", order, `The order that it is under, or "none".`),
		kept("args", record, "The arguments of that order."),
		kept("note", Of(value.Text), "The words of that order that Warden did not act on."),
		kept("last_order", order, "The order that it was under in the turn before."),
		kept(Reserved+"ordered", record, "The latest order to come due, even if cancelled: `order`, `args`, `note`, and those given `besides`."),
		kept("sealed", record, "An order that is sealed and not yet due, in the same form."),
		Attribute{Name: "fate", Type: Of(value.Text), Internal: true, Description: "What came of its order, for the report."},
		kept("route", ListOf(place), "The places that it has yet to enter."),
		kept("next_place", place, "Where the step under way leads, or null."),
		kept("next_time", number, "When that step ends."),
		kept("path", ListOf(place), "The places that it has left by a step this turn."),
		kept("came_from", place, "Where its last step this turn began, or null."),
		kept("entered_at", number, "When that step ended."),
		kept("spent", number, "The cost of its steps this turn."),
		kept("halted", Of(value.Flag), "Whether its move is over for this turn."),
		kept("turned_back", Type{Kind: value.Text, Choices: []string{"failed", "head_on", "stacking"}},
			"Why a step this turn came to nothing: `failed`, `head_on` or `stacking`; else null."),
		kept("free_at", number, "The time before which it starts no step this turn."),
		kept("written", number, "Where orders travel: the turn in which its latest were written."),
		Attribute{Name: Reserved + "bag", Type: ListOf(record), KnownTo: Referee, Internal: true, Fixed: true,
			Description: "What it has yet to get to its commander."},
		kept("as_of", record, "In a commander's view, where news travels: the `turn` and `time` of his latest word of it."))
	for _, slot := range []int{Order, LastOrder} {
		s.classes[value.Unit].zeros[slot] = value.OfText(NoOrders)
	}
}

func (s *Schema) declareMap() {
	s.declare(value.Place,
		Attribute{Name: "x", Type: Of(value.Numeric), Description: "How far east it is drawn, or null."},
		Attribute{Name: "y", Type: Of(value.Numeric), Description: "How far south it is drawn, or null."},
		derived("units", ListOf(Of(value.Unit)), "The units that stand there.", (*World).UnitsAt),
		derived("neighbours", ListOf(Of(value.Place)), "The places one link away, by id.",
			func(w *World, self *value.Ref) value.Value { return w.atlas.neighbours[self.Index] }),
		derived("around", ListOf(Of(value.Place)), "Its neighbours, and any squares that touch it at a corner.",
			func(w *World, self *value.Ref) value.Value { return w.atlas.around[self.Index] }))
	s.classes[value.Place].zeros[X], s.classes[value.Place].zeros[Y] = value.Null(), value.Null()
	ends := derived("ends", ListOf(Of(value.Place)), "The two places that it joins.", func(w *World, self *value.Ref) value.Value {
		ends := w.Board().Ends(self.Index)
		return value.OfList([]value.Value{w.Ref(value.Place, ends[0]).Value(), w.Ref(value.Place, ends[1]).Value()})
	})
	ends.Internal = false
	s.declare(value.Link, ends, derived("diagonal", Of(value.Flag), "Whether it joins two squares at a corner.",
		func(w *World, self *value.Ref) value.Value {
			ends := w.Board().Ends(self.Index)
			steps, _ := w.Apart(w.Ref(value.Place, ends[0]), w.Ref(value.Place, ends[1]))
			return value.OfBool(steps > 1)
		}))
}

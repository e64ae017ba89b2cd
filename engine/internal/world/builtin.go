package world

import "warden/engine/internal/value"

// The slots of the attributes that every ruleset has.
const (
	Name    = 0 // of every class
	Aliases = 1 // of every class

	X         = 2 // of a place
	Y         = 3 // of a place
	PlaceNote = 4 // of a place

	Side              = 2 // of a unit or a commander
	CommanderBriefing = 3 // of a commander

	Allies       = 2 // of a side
	Neutrals     = 3 // of a side
	Colour       = 4 // of a side
	SideBriefing = 5 // of a side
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
	Delay
)

// SlotsOfOneTurn is the slots that tell how a unit has moved in this turn.
var SlotsOfOneTurn = []int{Path, CameFrom, EnteredAt, Spent, Halted, TurnedBack, FreeAt}

// NoOrders is the order of a unit that has none.
const NoOrders = "none"

// NewSchema returns the attributes that every ruleset has, given its kinds of unit and its orders.
// Stored attributes are declared in the order of the constants above, which is what gives them those slots.
func NewSchema(kinds, orders []string) *Schema {
	s := &Schema{}
	for _, class := range value.Classes() {
		s.classes[class] = &Class{kind: class, byName: map[string]*Attribute{}}
		s.declareNames(class)
	}
	s.declareUnit(kinds, orders)
	s.declarePlace()
	s.declareLink()
	s.declareSide()
	s.declareCommander()
	return s
}

func (s *Schema) declare(class value.Kind, attributes ...Attribute) {
	for _, a := range attributes {
		s.classes[class].Declare(&a)
	}
}

// derived is an attribute that is worked out each time that it is read.
func derived(name string, t Type, description string, derive func(*World, *value.Ref) value.Value) Attribute {
	return Attribute{Name: name, Type: t, Internal: true, Fixed: true, Description: description, Derive: derive}
}

// bookkeeping is a stored attribute that only the engine sets.
func bookkeeping(name string, t Type, description string) Attribute {
	return Attribute{Name: name, Type: t, Internal: true, Fixed: true, Description: description}
}

// yielding is a stored attribute whose name a ruleset may take for one of its own.
func yielding(name string, t Type, knownTo Audience, description string) Attribute {
	return Attribute{Name: name, Type: t, KnownTo: knownTo, Yields: true, Description: description}
}

func (s *Schema) declareNames(class value.Kind) {
	unnamed := class == value.Link || class == value.Campaign
	id := func(_ *World, self *value.Ref) value.Value { return value.OfText(self.ID) }
	s.declare(class,
		Attribute{Name: "name", Type: Of(value.Text), KnownTo: Everyone, Internal: unnamed,
			Description: "What reports call it."},
		Attribute{Name: "aliases", Type: ListOf(Of(value.Text)), KnownTo: Everyone, Internal: unnamed,
			Description: "Other names that players may use."},
		derived("id", Of(value.Text), "Its id.", id))
}

func (s *Schema) declareUnit(kinds, orders []string) {
	order := Type{Kind: value.Text, Choices: append([]string{NoOrders}, orders...)}
	setback := Type{Kind: value.Text, Choices: []string{"failed", "head_on", "stacking"}}
	place := Of(value.Place)
	number := Of(value.Numeric)
	record := Of(value.Record)
	s.declare(value.Unit,
		Attribute{Name: "side", Type: Of(value.Side), Description: "Its side."},
		Attribute{Name: "kind", Type: Type{Kind: value.Text, Choices: kinds}, Description: "Its kind."},
		Attribute{Name: "commander", Type: Of(value.Commander), Description: "Who gives it orders."},
		Attribute{Name: "at", Type: place, Description: "Where it stands."},
		bookkeeping("exists", Of(value.Flag), "False once it has been removed."),
		bookkeeping("order", order, `The order that it is under, or "none".`),
		bookkeeping("args", record, "The arguments of that order."),
		bookkeeping("note", Of(value.Text), "The words of that order that Warden did not act on."),
		bookkeeping("last_order", order, "The order that it was under in the turn before."),
		bookkeeping(Reserved+"ordered", record,
			"The latest order to come due, even if cancelled: `order`, `args`, `note`, and those given `besides`."),
		bookkeeping("sealed", record, "An order that is sealed and not yet due, in the same form."),
		Attribute{Name: "fate", Type: Of(value.Text), Internal: true,
			Description: "What came of its order, for the report."},
		bookkeeping("route", ListOf(place), "The places that it has yet to enter."),
		bookkeeping("next_place", place, "Where the step under way leads, or null."),
		bookkeeping("next_time", number, "When that step ends."),
		bookkeeping("path", ListOf(place), "The places that it has left by a step this turn."),
		bookkeeping("came_from", place, "Where its last step this turn began, or null."),
		bookkeeping("entered_at", number, "When that step ended."),
		bookkeeping("spent", number, "The cost of its steps this turn."),
		bookkeeping("halted", Of(value.Flag), "Whether its move is over for this turn."),
		bookkeeping("turned_back", setback,
			"Why a step this turn came to nothing: `failed`, `head_on` or `stacking`; else null."),
		bookkeeping("free_at", number, "The time before which it starts no step this turn."),
		bookkeeping("written", number, "Where orders travel: the turn in which its latest were written."),
		Attribute{Name: Reserved + "bag", Type: ListOf(record), KnownTo: Referee, Internal: true, Fixed: true,
			Description: "What it has yet to get to its commander."},
		bookkeeping("as_of", record,
			"In a commander's view, where news travels: the `turn` and `time` of his latest word of it."),
		yielding("delay", number, Owner,
			"How long it must wait before it moves: in hours if the turn has a `dawn`, and otherwise in turns."))
	zeros := s.classes[value.Unit].zeros
	zeros[Order] = value.OfText(NoOrders)
	zeros[LastOrder] = value.OfText(NoOrders)
}

func (s *Schema) declarePlace() {
	places := ListOf(Of(value.Place))
	s.declare(value.Place,
		Attribute{Name: "x", Type: Of(value.Numeric), Description: "How far east it is drawn, or null."},
		Attribute{Name: "y", Type: Of(value.Numeric), Description: "How far south it is drawn, or null."},
		yielding("note", Of(value.Text), Referee, "The referee's note on it, which no commander sees."),
		derived("units", ListOf(Of(value.Unit)), "The units that stand there.", (*World).UnitsAt),
		derived("neighbours", places, "The places one link away, by id.",
			func(w *World, self *value.Ref) value.Value { return w.atlas.neighbours[self.Index] }),
		derived("around", places, "Its neighbours, and any squares that touch it at a corner.",
			func(w *World, self *value.Ref) value.Value { return w.atlas.around[self.Index] }))
	zeros := s.classes[value.Place].zeros
	zeros[X] = value.Null()
	zeros[Y] = value.Null()
}

func (s *Schema) declareLink() {
	ends := derived("ends", ListOf(Of(value.Place)), "The two places that it joins.", (*World).endsOf)
	ends.Internal = false
	s.declare(value.Link,
		ends,
		derived("diagonal", Of(value.Flag), "Whether it joins two squares at a corner.", (*World).isDiagonal))
}

func (s *Schema) declareSide() {
	sides := ListOf(Of(value.Side))
	enemies := derived("enemies", sides, "The sides that it is at war with: all the rest.", (*World).enemiesOf)
	enemies.Internal = false
	enemies.KnownTo = Everyone
	s.declare(value.Side,
		yielding("allies", sides, Everyone, "Its allies. When this is set, the other sides follow."),
		yielding("neutrals", sides, Everyone, "The sides that it is at peace with, and not allied to. Likewise."),
		enemies,
		yielding("colour", Type{Kind: value.Text, Colour: true}, Everyone,
			"Its colour on the map, or null to leave that to the ruleset."),
		yielding("briefing", Of(value.Text), Owner, "What its commanders are told in their first reports."),
		derived("units", ListOf(Of(value.Unit)), "Its units.", (*World).UnitsOf),
		derived("commanders", ListOf(Of(value.Commander)), "Its commanders.", (*World).CommandersOf))
}

func (s *Schema) declareCommander() {
	s.declare(value.Commander,
		Attribute{Name: "side", Type: Of(value.Side), KnownTo: Everyone, Fixed: true, Description: "His side."},
		yielding("briefing", Of(value.Text), Owner, "What he alone is told in his first report."),
		derived("units", ListOf(Of(value.Unit)), "The units that he commands.", (*World).UnitsOf))
}

func (w *World) endsOf(link *value.Ref) value.Value {
	ends := w.Board().Ends(link.Index)
	return value.OfList([]value.Value{w.Ref(value.Place, ends[0]).Value(), w.Ref(value.Place, ends[1]).Value()})
}

func (w *World) isDiagonal(link *value.Ref) value.Value {
	ends := w.Board().Ends(link.Index)
	steps, _ := w.Apart(w.Ref(value.Place, ends[0]), w.Ref(value.Place, ends[1]))
	return value.OfBool(steps > 1)
}

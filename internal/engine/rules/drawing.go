package rules

import (
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// Drawing says how the map shows things. Any expression may be nil.
type Drawing struct {
	Ground, Town, Holder, Area       *expr.Expr // of a place
	Way, Border                      *expr.Expr // of a link
	Symbol, Warning, Route, Lifeline *expr.Expr // of a unit
	Sighting                         *expr.Expr
	Colour                           *expr.Expr // of a side
	Key                              *expr.Expr
}

// Backdrop is what a scenario's map shows besides its places and links. Everyone sees it.
type Backdrop struct {
	Picture *Picture // nil if there is none
	Scenery []Scenery
}

// Scenery is something that is drawn on the map, and has no effect on play.
type Scenery struct {
	Kind, Name string
	Points     [][2]float64
}

func drawingShape() *Shape {
	return &Shape{Type: "drawing", Description: "How the map is drawn. Each expression is worked out from one commander's view.", Keys: cited(
		may("ground", "What covers a `place`: a list of `trees`, `hills`, `marsh` and `water`."),
		may("town", "The sign of a `place`: `village`, `town`, `city`, `walled`, or null. By default each place with a name is a town."),
		may("holder", "The side whose pennant flies over a `place`."),
		may("area", "The side in whose colour a `place` is tinted."),
		may("way", "How a `link` is drawn: `road`, `track` (red and dashed), or null. Off a grid the default is a road."),
		may("border", "What lies across a `link`: `water`, `bridge`, `ford`, or null."),
		may("symbol", "The sign on the counter of a `unit`: `foot`, `horse`, `guns`, `wagon`, `store`, `flag`, `letter`, or null to leave it off."),
		may("warning", "Whether the counter of a `unit` is marked with a !."),
		may("route", "The places that an arrow from a `unit` goes through. The default is its `route`."),
		may("lifeline", "The places that a dotted line from a `unit` goes through, such as to its base."),
		may("sighting", "A few words for a `sighting`."),
		may("colour", "The colour of a `side`: `blue`, `red`, `green`, `black`, `yellow` or `purple`."),
		may("key", "Your own words for the key, by sign: `{ track = \"Hill path\", warning = \"Hungry\" }`."))}
}

func (d *decoder) compileDrawing() {
	b := d.Root.One("drawing")
	if b == nil {
		return
	}
	d.origin(b, nil)
	place, link, unit := things(value.Place), things(value.Link), things(value.Unit)
	side, places := world.Of(value.Side), world.ListOf(world.Of(value.Place))
	among := func(choices ...string) world.Type { return oneOf(choices) }
	d.Drawing = Drawing{
		Ground: d.expr(b, "ground", place, world.ListOf(among("trees", "hills", "marsh", "water"))),
		Town:   d.expr(b, "town", place, among("village", "town", "city", "walled")),
		Holder: d.expr(b, "holder", place, side), Area: d.expr(b, "area", place, side),
		Way: d.expr(b, "way", link, among("road", "track")), Border: d.expr(b, "border", link, among("water", "bridge", "ford")),
		Symbol:  d.expr(b, "symbol", unit, among("foot", "horse", "guns", "wagon", "store", "flag", "letter")),
		Warning: d.expr(b, "warning", unit, world.Of(value.Flag)),
		Route:   d.expr(b, "route", unit, places), Lifeline: d.expr(b, "lifeline", unit, places),
		Sighting: d.expr(b, "sighting", []expr.Var{variable("sighting", value.Record)}, world.Of(value.Text)),
		Colour:   d.expr(b, "colour", things(value.Side), among("blue", "red", "green", "black", "yellow", "purple")),
		Key:      d.expr(b, "key", nil, world.Of(value.Record)),
	}
}

func sceneryShape() *Shape {
	return &Shape{Type: "scenery", Repeats: true, Description: "Something to draw on the map, which has no effect on play.", Keys: []Term{
		must("kind", "`water` for a stream through the points, or `trees`, `hills` or `marsh` for a patch at each."),
		must("at", "Its points, in the places' own `x` and `y`: `[[500, 0], [510, 120]]`."),
		may("name", "What to write beside it."),
	}}
}

func (b *builder) readScenery() (all []Scenery) {
	for _, block := range b.root.All("scenery") {
		s := Scenery{Kind: b.choice(block, "kind", "water", "trees", "hills", "marsh"), Name: b.Text(block, "name")}
		for _, point := range b.Value(block.Key("at"), world.ListOf(world.ListOf(world.Of(value.Numeric)))).Items() {
			if xy := point.Items(); len(xy) == 2 {
				s.Points = append(s.Points, [2]float64{xy[0].Number().Float(), xy[1].Number().Float()})
			} else {
				b.Faults.Add(block.Key("at").Where, "Write each point as [x, y], and put [ and ] around them all.")
			}
		}
		if s.Points != nil {
			all = append(all, s)
		}
	}
	return all
}

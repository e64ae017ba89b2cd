// Package drawing draws a view as a map, in SVG.
//
// It is handed one view, of the truth or of what a commander believes, and can reach no other. The
// SVG keeps to paths, plain text and one picture, with every style in an attribute, so that it
// needs no style sheet and can be turned into PDF. No meaning is carried by colour alone.
//
// [Draw] first surveys the map, which gives each place a point. It then draws the ground, and over that the signs of
// towns, forces, sightings and friends. Labels come last, each in the best room that is left, and what there is no
// room for goes under the key. Lengths are in pixels.
package drawing

import (
	"slices"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/viewing"
)

// Scene is what to draw.
type Scene struct {
	View            *view.View
	Title, Subtitle string
	Tints           []Tint
	// Roads has, by id, the links of a grid to draw as roads where there are no rules to say.
	Roads map[string]bool
}

// Tint shades some places.
type Tint struct {
	Places []view.Value
	Colour string
	// Mark is written on each place, and Words explains the tint in the key. Either may be empty.
	Mark, Words string
}

// Map is a scene that has been drawn. It keeps nothing of the view, so it stays as it is when the game goes on.
type Map struct {
	// Ground is the SVG of what does not change from turn to turn.
	Ground string

	overlay         string // the SVG of all that lies over the ground
	title, subtitle string
	whole           rect  // all that was drawn
	focus           rect  // the part to show when it is cropped
	forces          rect  // around the counters, their routes and their labels
	heart           point // where the forces are thickest
	placed          []rect
	places          []placeAt
	marks           []Mark
	key             []keyEntry
	notes           []note
	cell            []point // the corners of one, about the origin; nil if there is no grid
	ruler           *ruler  // nil if there is no grid
}

// placeAt is the point of a place.
type placeAt struct {
	id string
	at point
}

// artist is the state of one drawing.
type artist struct {
	Scene
	*survey
	// These are the layers of the map, from the bottom up.
	ground, lines, signs, words canvas

	liveries    []livery         // by the rank of their sides
	banks       map[*place]point // a point of the water on the edge of each place that has any
	enlargement float64          // of labels

	room    *room
	used    map[string]bool // the names of the signs that the key must explain
	forces  rect            // as in Map
	focus   rect            // around those, and the sightings and friends
	marks   []Mark
	notes   []note
	numbers int // how many of the notes have one
}

// largeMap is the width above which a map has larger labels, and is worth cropping.
const largeMap = 1400

// Draw draws a scene. It returns an error if one of the ruleset's expressions is at fault.
func Draw(s Scene) (m *Map, err error) {
	defer fault.Catch(&err)
	a := &artist{Scene: s, survey: newSurvey(s.View), room: newRoom()}
	a.used, a.banks = map[string]bool{}, map[*place]point{}
	a.liveries = a.dress()
	const mostEnlarged = 1.3
	extent := a.extent()
	a.enlargement = max(1, min(extent.width()/largeMap, mostEnlarged)) // a large map is seen from further off

	a.drawGround()
	a.drawAreas()
	a.drawCrossings()
	stacks := a.stacks()
	a.drawRoutes(stacks)
	a.drawSigns(stacks)
	a.nameScenery()

	const margin, leastWidth, leastHeight = 12, 420, 160
	whole := extent.with(a.room.bounds.grown(margin)).atLeast(leastWidth, leastHeight)
	m = &Map{
		Ground:   a.ground.String(),
		overlay:  a.lines.String() + a.signs.String() + a.words.String(),
		title:    s.Title,
		subtitle: s.Subtitle,
		whole:    whole,
		focus:    a.cropped(whole),
		forces:   a.forces,
		heart:    heartOf(stacks, whole.centre()),
		placed:   a.room.placed,
		marks:    a.marks,
		key:      a.key(),
		cell:     a.cellShape(),
		notes:    append(numberedFirst(a.notes), a.noteOnMarks()...),
		ruler:    a.newRuler(),
	}
	for _, p := range a.places {
		m.places = append(m.places, placeAt{p.thing.Text(), p.at})
	}
	return m, nil
}

// drawSigns draws the towns, the forces, the sightings and the friends, and then their labels in that order.
func (a *artist) drawSigns(stacks []*stack) {
	var troops []*sign
	for _, s := range stacks {
		troops = append(troops, a.counterOf(s))
	}
	troops = slices.Concat(troops, a.sightingSigns(), a.friendSigns())
	sharing, named := a.drawTowns(troops)
	a.standAll(append(sharing, troops...))
	for _, town := range named {
		a.write(town.label, town.box)
	}
	a.focus = a.forces
	for _, s := range troops {
		written := a.write(s.label, s.box)
		a.marks = append(a.marks, s.marked(written))
		a.focus = a.focus.with(s.box).with(written)
		if s.mark.Units != nil {
			a.forces = a.forces.with(s.box).with(written)
		}
	}
}

// cropped returns the part of a large map that has the forces on it, or the whole of any other.
func (a *artist) cropped(whole rect) rect {
	const margin, leastWidth, leastHeight = 90, 760, 520
	if a.focus.isEmpty() || whole.width() <= largeMap {
		return whole
	}
	return a.focus.grown(margin).atLeast(leastWidth, leastHeight).within(whole)
}

// ask works out a key of the ruleset's drawing block, such as "drawing.ground". It gives null if there is none.
func (a *artist) ask(address string, of ...view.Value) view.Value {
	return a.askOr(view.Value{}, address, of...)
}

// askOr is ask with another answer for a ruleset that does not have the key.
func (a *artist) askOr(otherwise view.Value, address string, of ...view.Value) view.Value {
	if answer, declared := viewing.Evaluate(a.View, address, of...); declared {
		return answer
	}
	return otherwise
}

// thing reads an answer as a thing of some class, which a ruleset may have given by its id. It is null if it is none.
func (a *artist) thing(class view.Kind, answer view.Value) view.Value {
	switch answer.Kind() {
	case class:
		return answer
	case view.Text:
		return a.View.Lookup(class, answer.Text())
	}
	return view.Value{}
}

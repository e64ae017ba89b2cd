package drawing

import (
	"math"
	"slices"

	"warden/engine/view"
	"warden/internal/tiling"
	"warden/internal/viewing"
)

// usualLink is the length to which the median link is scaled, on a map that is no grid.
const usualLink = 140

// survey is the shape of a map, read once from a view, with a point for everything on it.
type survey struct {
	places  []*place     // by rank
	links   []link       // by rank
	grid    *tiling.Grid // nil if there is none
	scale   float64      // pixels to one of the scenario's x and y
	picture view.Value   // the global of that name, which is null if there is none
	scenery []scenery
}

// place is a place as it lies on the page.
type place struct {
	thing      view.Value
	at         point
	isFixed    bool // whether the scenario gives its x and y
	cell       tiling.Cell
	onGrid     bool
	neighbours []int // their ranks
}

// link is a link with the places that it joins.
type link struct {
	thing    view.Value
	from, to *place
}

func (l link) onGrid() bool { return l.from.onGrid && l.to.onGrid }

// scenery is a stream through some points, or a patch of cover at each.
type scenery struct {
	kind, name string
	points     []point
	beside     []*place // by which its name is written
}

func newSurvey(v *view.View) *survey {
	s := &survey{grid: viewing.Grid(v), scale: 1, picture: v.Global("picture")}
	for _, thing := range v.All(view.Place) {
		s.places = append(s.places, readPlace(v, thing))
	}
	for _, thing := range v.All(view.Link) {
		ends := viewing.Get(v, thing, "ends")
		s.links = append(s.links, link{thing: thing, from: s.place(ends.At(0)), to: s.place(ends.At(1))})
	}
	if s.grid == nil {
		s.scale = usualLink / s.usualLength()
	}
	for _, p := range s.places {
		p.at = s.project(real(p.at), imag(p.at))
	}
	layOut(s.places)
	for _, record := range v.Global("scenery").Items() {
		s.scenery = append(s.scenery, s.readScenery(record))
	}
	return s
}

// readPlace leaves the place at the scenario's own x and y, which are yet to be scaled.
func readPlace(v *view.View, thing view.Value) *place {
	p := &place{thing: thing}
	p.cell, p.onGrid = viewing.Cell(v, thing)
	x, y := viewing.Get(v, thing, "x"), viewing.Get(v, thing, "y")
	if !x.IsNull() && !y.IsNull() {
		p.at = pt(x.Float(), y.Float())
		p.isFixed = true
	}
	for _, neighbour := range viewing.Get(v, thing, "neighbours").Items() {
		p.neighbours = append(p.neighbours, neighbour.Rank())
	}
	return p
}

func (s *survey) readScenery(record view.Value) scenery {
	read := scenery{kind: record.Get("kind").Text(), name: record.Get("name").Text()}
	for _, xy := range record.Get("points").Items() {
		read.points = append(read.points, s.project(xy.At(0).Float(), xy.At(1).Float()))
	}
	for _, thing := range record.Get("beside").Items() {
		read.beside = append(read.beside, s.place(thing))
	}
	return read
}

func (s *survey) place(thing view.Value) *place { return s.places[thing.Rank()] }

func (s *survey) hasPicture() bool { return !s.picture.IsNull() }

// project turns a scenario's x and y into a point.
func (s *survey) project(x, y float64) point {
	const furthest = 1e6
	return pt(max(-furthest, min(x*s.scale, furthest)), max(-furthest, min(y*s.scale, furthest)))
}

// usualLength returns the median length, in the scenario's x and y, of the links whose ends are both fixed.
func (s *survey) usualLength() float64 {
	var lengths []float64
	for _, l := range s.links {
		if l.from.isFixed && l.to.isFixed && l.from.at != l.to.at {
			lengths = append(lengths, distance(l.from.at, l.to.at))
		}
	}
	if lengths == nil {
		lengths = s.impliedLengths()
	}
	if lengths == nil {
		return usualLink
	}
	slices.Sort(lengths)
	return lengths[len(lengths)/2]
}

// impliedLengths tells how long a link would be on the way from the first fixed place to each of the others.
func (s *survey) impliedLengths() (lengths []float64) {
	first := slices.IndexFunc(s.places, func(p *place) bool { return p.isFixed })
	if first < 0 {
		return nil
	}
	origin := s.places[first].at
	for rank, links := range linksFrom(s.places, first) {
		if p := s.places[rank]; p.isFixed && p.at != origin {
			lengths = append(lengths, distance(p.at, origin)/math.Max(1, links))
		}
	}
	return lengths
}

// extent returns the box around all the places, with room for a cell around each.
func (s *survey) extent() (all rect) {
	const cell = 76
	for _, p := range s.places {
		all = all.with(around(p.at, cell, cell))
	}
	return all
}

// The corners of each kind of cell, clockwise about its centre.
var (
	flatHex   = []point{-17 - 30i, 17 - 30i, 35, 17 + 30i, -17 + 30i, -35}
	pointyHex = []point{-30 - 17i, -35i, 30 - 17i, 30 + 17i, 35i, -30 + 17i}
	square    = []point{-30 - 30i, 30 - 30i, 30 + 30i, -30 + 30i}
)

// corners returns those of a place's cell, or of a patch around a place that has none. The caller may change them.
func (s *survey) corners(p *place) []point {
	offsets := flatHex
	switch {
	case p.onGrid && !s.grid.Hex:
		offsets = square
	case p.onGrid && s.grid.Pointy:
		offsets = pointyHex
	}
	corners := make([]point, len(offsets))
	for i, offset := range offsets {
		corners[i] = offset + p.at
	}
	return corners
}

// cellShape returns the corners of a cell about the origin, or nil if there is no grid.
func (s *survey) cellShape() []point {
	if s.grid == nil {
		return nil
	}
	return s.corners(&place{onGrid: true})
}

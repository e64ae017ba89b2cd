package drawing

import (
	"slices"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/tiling"
	"warden/internal/viewing"
)

// Atlas tells where the map draws things, and in what colours, for a drawing that must agree with it. Its points are in
// the map's pixels. It keeps nothing of the view.
type Atlas struct {
	// Places has each, by its id.
	Places map[string]AtlasPlace
	// Grid is nil if there is none.
	Grid *tiling.Grid
	// Scale is the map's pixels to one of the scenario's x and y.
	Scale float64
	// Scenery is that of the scenario, less what is only a name.
	Scenery []Scenery
	// Liveries has that of each side, by its id.
	Liveries map[string]Livery
	// WaterNames has the name of the water that lies across a link, by the ids of its ends in either order. It lacks
	// any that the scenario does not name.
	WaterNames map[[2]string]string
}

// AtlasPlace is where a place is drawn.
type AtlasPlace struct {
	At     complex128
	OnGrid bool
}

// Scenery is a line of water through some points, or a patch of trees, hills or marsh at each.
type Scenery struct {
	Kind, Name string
	Points     []complex128
}

// Livery is how a side is told from others.
type Livery struct {
	Name string // of the side
	// Colour is that of outlines, Fill that of the inside of a sign, and Mark that of what is drawn on the sign.
	Colour, Fill, Mark string

	emblem shape
}

// HasEmblem reports whether the side needs one, to be told from others in black and white.
func (l Livery) HasEmblem() bool { return l.emblem != "" }

// NewAtlas reads a view's map. If an expression of the ruleset's drawing block is at fault, it returns the error with
// an atlas that has the places and the scenery, but may lack the rest.
func NewAtlas(v *view.View) (atlas *Atlas, err error) {
	atlas = &Atlas{Places: map[string]AtlasPlace{}, Liveries: map[string]Livery{}}
	defer fault.Catch(&err)
	a := &artist{Scene: Scene{View: v}, survey: newSurvey(v)}
	atlas.Grid, atlas.Scale = a.grid, a.scale
	for _, p := range a.places {
		atlas.Places[p.thing.Text()] = AtlasPlace{At: p.at, OnGrid: p.onGrid}
	}
	for _, s := range a.scenery {
		if s.points != nil {
			atlas.Scenery = append(atlas.Scenery, Scenery{Kind: s.kind, Name: s.name, Points: s.points})
		}
	}
	sides := v.All(view.Side)
	for rank, l := range a.dress() {
		name := viewing.TextOf(v, sides[rank], "name")
		atlas.Liveries[sides[rank].Text()] = Livery{name, l.colour, l.fill, l.mark, l.emblem}
	}
	atlas.WaterNames = a.waterNames()
	return atlas, nil
}

// waterNames carries each name from the bank by which the map writes it, along the water as far as a fork. A reach
// that would have two names gets none, since there is no telling where one gives way to the other.
func (a *artist) waterNames() map[[2]string]string {
	if !slices.ContainsFunc(a.scenery, func(s scenery) bool { return s.isStream() && s.beside != nil }) {
		return nil
	}
	var edges []segment
	linkAcross := map[point]link{} // by the middle of its edge
	banks := map[*place]point{}
	for _, l := range a.links {
		if a.ask("drawing.border", l.thing).IsNull() {
			continue
		}
		if edge, exists := a.border(l); exists {
			middle := midway(edge.from, edge.to)
			edges = append(edges, edge)
			linkAcross[middle], banks[l.from], banks[l.to] = l, middle, middle
		}
	}
	names := map[[2]string]string{}
	for _, reach := range chains(edges, nil) {
		var middles []point
		for i := 1; i < len(reach); i++ {
			middles = append(middles, midway(reach[i-1], reach[i]))
		}
		written := a.namesAlong(middles, banks)
		if len(written) != 1 {
			continue
		}
		for _, middle := range middles {
			from, to := linkAcross[middle].from.thing.Text(), linkAcross[middle].to.thing.Text()
			names[[2]string{from, to}], names[[2]string{to, from}] = written[0], written[0]
		}
	}
	return names
}

// namesAlong returns the different names of water that are written at any of some points.
func (a *artist) namesAlong(points []point, banks map[*place]point) (names []string) {
	isAlong := func(p *place) bool {
		bank, hasBank := banks[p]
		return hasBank && slices.Contains(points, bank)
	}
	for _, s := range a.scenery {
		if s.isStream() && slices.ContainsFunc(s.beside, isAlong) && !slices.Contains(names, s.name) {
			names = append(names, s.name)
		}
	}
	return names
}

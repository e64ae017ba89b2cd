package web

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"warden/engine/view"
	"warden/internal/design"
	"warden/internal/drawing"
	"warden/internal/viewing"
)

var redraw = flag.String("redraw", "1815", "a Napoleonic scenario on hexes, whose map is drawn again in the editor")

// The map is drawn on a blank grid, in strokes that a person could make, and must come out the same.
func TestAWholeMapIsDrawnInFewClicksAndDrags(t *testing.T) {
	t.Parallel()
	const mostActions = 250
	model := truthOf(t, "napoleonic", *redraw)
	d, s := newDesk(t), serveEditor(t, design.Choice{Ruleset: "napoleonic"}, nil)
	c := &copyist{desk: d, model: model, atlas: must(drawing.NewAtlas(model))}
	places := model.All(view.Place)
	last, _ := viewing.Cell(model, places[len(places)-1])
	d.open(s.link)
	for name, count := range map[string]int{"columns": last.Column + 1, "rows": last.Row + 1} {
		d.actions++
		d.write(`[name="`+name+`"]`, fmt.Sprint(count))
	}
	d.click(`[value="grid"]`)
	d.ready()

	for _, terrain := range []string{"woods", "rough", "city"} {
		d.click("#paint-terrain-" + terrain)
		c.paint(those(model, view.Place, "terrain", terrain), terrain != "woods")
	}
	c.drawLines()
	d.click("#job-names")
	named := 0
	for _, place := range places {
		if name := model.Show(place); name != place.Text() {
			d.name(placeAt(place.Text()), name)
			named++
		}
	}
	d.saved()
	d.look("editor-redrawn")

	drawn := truthOf(t, "napoleonic", s.dir)
	for _, place := range places {
		copied := drawn.Lookup(view.Place, place.Text())
		same(t, place.Text(), append(viewing.IDs(viewing.Get(drawn, copied, "terrain").Items()), drawn.Show(copied)),
			append(viewing.IDs(viewing.Get(model, place, "terrain").Items()), model.Show(place))...)
	}
	for _, line := range []string{"road", "river", "bridge"} {
		same(t, line, those(drawn, view.Link, line, "true"), those(model, view.Link, line, "true")...)
	}
	t.Logf("%d clicks and drags, for %d hexes, %d stretches of road, %d sides of river and %d names", d.actions,
		len(places), len(c.linksWith("road")), len(c.linksWith("river")), named)
	if d.actions >= mostActions {
		t.Errorf("that is not under %d", mostActions)
	}
}

// copyist plans strokes from a map that he is looking at.
type copyist struct {
	*desk
	model *view.View
	atlas *drawing.Atlas
}

// stretch joins two points of the map.
type stretch [2]complex128

func (c *copyist) linksWith(attribute string) (all []stretch) {
	for _, id := range those(c.model, view.Link, attribute, "true") {
		a, b, _ := strings.Cut(id, "-")
		all = append(all, stretch{c.atlas.Places[a].At, c.atlas.Places[b].At})
	}
	return all
}

func (c *copyist) dragAlong(points []complex128) {
	var expressions []string
	for _, at := range points {
		expressions = append(expressions, pointAt(real(at), imag(at)))
	}
	c.drag(expressions...)
}

// paint takes a drag for each patch of cells that touch.
func (c *copyist) paint(ids []string, adds bool) {
	if adds && c.text(`document.querySelector("#adds-terrain").checked`) == "false" {
		c.click("#adds-terrain")
	}
	left := map[string]bool{}
	for _, id := range ids {
		left[id] = true
	}
	var wander func(id string) []complex128
	wander = func(id string) []complex128 {
		delete(left, id)
		way := []complex128{c.atlas.Places[id].At}
		for _, next := range viewing.IDs(viewing.Get(c.model, c.model.Lookup(view.Place, id), "neighbours").Items()) {
			if left[next] {
				way = append(append(way, wander(next)...), way[0])
			}
		}
		return way
	}
	for len(left) > 0 {
		c.dragAlong(wander(slices.Min(slices.Collect(maps.Keys(left)))))
	}
}

func (c *copyist) drawLines() {
	roads, water, bridges := c.linksWith("road"), c.linksWith("river"), c.linksWith("bridge")
	isOpenCrossing := func(s stretch) bool { return slices.Contains(water, s) && !slices.Contains(bridges, s) }
	c.click("#job-lines")
	if slices.ContainsFunc(roads, isOpenCrossing) {
		c.click("#bridges")
	} else {
		bridges = slices.DeleteFunc(bridges, func(s stretch) bool { return slices.Contains(roads, s) })
	}
	c.trace(roads)
	c.click("#line-river-true")
	var sides []stretch
	for _, s := range water {
		middle, along := (s[0]+s[1])/2, (s[1]-s[0])*complex(0, 1/math.Sqrt(12))
		sides = append(sides, stretch{middle - along, middle + along})
	}
	c.trace(sides)
	if len(bridges) > 0 {
		c.click("#line-bridge-true")
	}
	for _, s := range bridges {
		c.dragAlong([]complex128{(s[0]*3 + s[1]*2) / 5})
	}
}

// trace drags from the end of a line for as long as it goes on, and never goes back over it.
func (c *copyist) trace(left []stretch) {
	isAt := func(a, b complex128) bool { return math.Hypot(real(a-b), imag(a-b)) < 5 }
	touching := func(at complex128) func(stretch) bool {
		return func(s stretch) bool { return isAt(s[0], at) || isAt(s[1], at) }
	}
	for len(left) > 0 {
		way := []complex128{left[0][0]}
		for range 2 { // from one end, and then from the other
			slices.Reverse(way)
			for i := slices.IndexFunc(left, touching(way[len(way)-1])); i >= 0; {
				next := left[i][0]
				if isAt(next, way[len(way)-1]) {
					next = left[i][1]
				}
				way, left = append(way, next), slices.Delete(left, i, i+1)
				i = slices.IndexFunc(left, touching(next))
			}
		}
		c.dragAlong(way)
	}
}

package tabletop

import (
	"fmt"
	"math"
	"slices"

	"warden/internal/drawing"
)

// This file draws all of the ground but the pieces.

const (
	gridColour = "#d3c6a6"
	roadColour = "#e3c98c"
	paleBlue   = "#a9c9da"
	shallows   = "#e6f0f2"
	stone      = "#5d5348"
	warningRed = "#b3261e"
	outline    = 2 // the thickness of one
)

// drawCloth draws the bare table, with its grid.
func (a *artist) drawCloth() {
	a.Path(pen().Polygon(a.page.top.corners()...), drawing.Paint{Fill: drawing.Parchment})
	grid := pen()
	for x := float64(foot); x < a.field.Width; x += foot {
		grid.Line(a.at(complex(x, 0)), a.at(complex(x, a.field.Depth)))
	}
	for y := float64(foot); y < a.field.Depth; y += foot {
		grid.Line(a.at(complex(0, y)), a.at(complex(a.field.Width, y)))
	}
	a.Path(grid, drawing.Paint{Stroke: gridColour, Width: outline})
}

// drawRim paints over the ends of the roads and the water, which run off the table, and rules its edge.
func (a *artist) drawRim() {
	hole := a.page.top.corners()
	slices.Reverse(hole)
	whole := a.area.grown(pageWidth)
	a.Path(pen().Polygon(whole.corners()...).Polygon(hole...), drawing.Paint{Fill: drawing.White})
	a.Path(pen().Polygon(hole...), drawing.Paint{Stroke: drawing.Ink, Width: 2 * outline})
}

// drawWays draws the edges of all before the middle of any, so that they run into each other at the hub.
func (a *artist) drawWays() {
	trace := func(paths []line) *drawing.Pen {
		p := pen()
		for _, path := range paths {
			p.Curve(path.extended(a.field.RoadWidth)[1:].moved(a.at)...)
		}
		return p
	}
	roads, tracks, width := trace(a.roads()), trace(a.tracks()), a.pixels(a.field.RoadWidth)
	a.drawTrack(tracks, width)
	a.drawRoad(roads, width)
	if a.roads() != nil {
		a.explain(a.word("road"), func(at point) { a.drawRoad(sampleLine(at), sampleWidth) })
	}
	if a.tracks() != nil {
		a.explain(a.word("track"), func(at point) { a.drawTrack(sampleLine(at), sampleWidth) })
	}
}

// drawBanded draws a line of some width, of which a strip along each side is of another colour.
func (a *artist) drawBanded(p *drawing.Pen, width float64, sides, middle string) {
	a.Path(p, drawing.Paint{Stroke: sides, Width: width})
	a.Path(p, drawing.Paint{Stroke: middle, Width: max(1, width-2*outline)})
}

func (a *artist) drawRoad(p *drawing.Pen, width float64) {
	a.drawBanded(p, width, drawing.Ink, roadColour)
}

// drawTrack draws a faint band with dashes down the middle, in the colour that the map has for one.
func (a *artist) drawTrack(p *drawing.Pen, width float64) {
	a.Path(p, drawing.Paint{Stroke: "#e8d9b0", Width: width})
	a.Path(p, drawing.Paint{Stroke: warningRed, Width: 2 * outline, Dashes: "13 12"})
}

func (a *artist) drawWater() {
	water := pen()
	for _, c := range a.courses {
		path := c.path
		if !c.isRing {
			path = path.extended(a.field.WaterWidth)
		}
		water.Curve(path.moved(a.at)...)
		name := a.word("water")
		if c.name != "" {
			name = c.name
		}
		a.explain(name, func(at point) { a.drawBanded(sampleLine(at), sampleWidth+6, drawing.WaterBlue, paleBlue) })
	}
	a.drawBanded(water, a.pixels(a.field.WaterWidth), drawing.WaterBlue, paleBlue)
	for _, name := range a.waterNames {
		a.Text(onMiddle(a.at(name.centre), name.look.Size), name.words, name.look)
	}
}

func (a *artist) drawCrossings() {
	for _, c := range a.crossings {
		draw, meaning := a.drawBrokenCrossing, "No crossing"
		switch {
		case c.kind == "bridge":
			draw, meaning = a.drawBridge, a.word("bridge")
		case c.kind == "ford":
			draw, meaning = a.drawFord, a.word("ford")
		case !c.hasWay:
			continue
		}
		draw(a.at(c.from), a.at(c.to), a.pixels(a.field.RoadWidth))
		a.explain(meaning, func(at point) { draw(at-sampleReach, at+sampleReach, sampleWidth) })
	}
}

// deckOf returns the corners of a crossing, and the offset from its middle line to one side.
func deckOf(from, to point, width float64) (corners line, aside point) {
	aside = times(direction(to-from)*1i, width/2)
	return line{from + aside, to + aside, to - aside, from - aside}, aside
}

// drawBridge draws a deck between parapets with splayed ends.
func (a *artist) drawBridge(from, to point, width float64) {
	const splay = 6
	deck, aside := deckOf(from, to, width)
	a.Path(pen().Polygon(deck...), drawing.Paint{Fill: roadColour})
	parapets, onward := pen(), times(direction(to-from), splay)
	for _, side := range []point{aside, -aside} {
		out := side + times(direction(side), splay)
		parapets.Line(from+out-onward, from+side, to+side, to+out+onward)
	}
	a.Path(parapets, drawing.Paint{Stroke: drawing.Ink, Width: 5})
}

// drawFord draws shallows between two rows of stones.
func (a *artist) drawFord(from, to point, width float64) {
	deck, _ := deckOf(from, to, width)
	a.Path(pen().Polygon(deck...), drawing.Paint{Fill: shallows})
	a.Path(pen().Line(deck[:2]...).Line(deck[2:]...), drawing.Paint{Stroke: drawing.Ink, Width: 6, Dashes: "0.1 11"})
}

// drawBrokenCrossing draws a cross on the water, where a road runs into it.
func (a *artist) drawBrokenCrossing(from, to point, _ float64) {
	const size = 24
	corners := box{(from + to) / 2, size, size}.corners()
	cross := pen().Line(corners[0], corners[2]).Line(corners[1], corners[3])
	a.Path(cross, drawing.Paint{Stroke: warningRed, Width: 6})
}

func (a *artist) drawWalls() {
	stretches, _ := a.walls()
	if len(stretches) == 0 {
		return
	}
	for i := range stretches {
		stretches[i] = stretches[i].moved(a.at)
	}
	a.drawWall(stretches, max(4, a.pixels(wallThickness)))
	a.explain(a.word("walls"), func(at point) { a.drawWall([]line{{at - sampleReach, at + sampleReach}}, 8) })
}

// drawWall draws some stretches, with a tower at each end and corner.
func (a *artist) drawWall(stretches []line, thickness float64) {
	walls, towers, tower := pen(), pen(), math.Round(thickness*1.9)
	for _, stretch := range stretches {
		walls.Line(stretch...)
		for _, p := range stretch {
			towers.Loop(box{p, tower, tower}.corners()...)
		}
	}
	a.Path(walls, drawing.Paint{Stroke: stone, Width: thickness})
	a.Path(walls, drawing.Paint{Stroke: drawing.White, Width: outline, Dashes: fmt.Sprint(thickness/2, " ", thickness)})
	a.Path(towers, drawing.Paint{Fill: stone})
}

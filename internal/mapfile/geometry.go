package mapfile

import (
	"cmp"
	"math"
	"slices"

	"warden/internal/tiling"
)

// point is a position in a program's drawing, in its own units east and south.
type point struct{ x, y float64 }

func (p point) plus(other point) point { return point{p.x + other.x, p.y + other.y} }

func (p point) minus(other point) point { return point{p.x - other.x, p.y - other.y} }

func (p point) distanceTo(other point) float64 { return math.Hypot(other.x-p.x, other.y-p.y) }

// checkMeasures raises a fault unless each number is fit to be a position, a size or an angle in a drawing.
// Every one that comes from a file must pass before a [geometry] is given it. owner is what they belong to, in
// words that can begin a sentence.
func (m *Map) checkMeasures(owner string, measures ...float64) {
	const largest = 1e12 // far beyond any drawing, and far short of where arithmetic on it would overflow
	for _, measure := range measures {
		if math.IsNaN(measure) || math.Abs(measure) > largest {
			m.fail(0, "%s has %v for a position, a size or an angle, which is too large or is not a number. "+
				"Correct it in %s, and save the map again.", owner, measure, m.Format)
		}
	}
}

// geometry says where a program draws its cells.
type geometry struct {
	grid          *tiling.Grid
	width, height float64 // from one column, and one row, to the next
	firstCentre   point   // of the cell at 0, 0, were it not shifted
}

func (g geometry) centre(cell tiling.Cell) point {
	east, south := g.grid.Centre(cell)
	return g.firstCentre.plus(point{float64(east) * g.width / 2, float64(south) * g.height / 2})
}

// cellAt returns the cell that a point is in, which may lie off the map.
func (g geometry) cellAt(p point) tiling.Cell {
	// The guess takes no account of shifted hexes, so any of the eight cells around it may be nearer.
	best := tiling.Cell{
		Column: wholeCells((p.x - g.firstCentre.x) / g.width),
		Row:    wholeCells((p.y - g.firstCentre.y) / g.height),
	}
	if !g.grid.Hex {
		return best
	}
	var squareGrid tiling.Grid
	for _, cell := range squareGrid.Around(best) {
		if p.distanceTo(g.centre(cell)) < p.distanceTo(g.centre(best)) {
			best = cell
		}
	}
	return best
}

// wholeCells rounds a number of cells, so that the line between two belongs to the later. A huge number is cut down
// so that it fits an int, but still lies off any map.
func wholeCells(cells float64) int {
	const limit = 2 * furthestCell
	return int(max(-limit, min(limit, math.Floor(cells+0.5))))
}

// addDrawnPath adds a path that was drawn as straight lines through one or more points.
func (m *Map) addDrawnPath(g geometry, kind, name string, points []point) {
	m.countPathCells(len(points))
	cells := []tiling.Cell{g.cellAt(points[0])}
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		goal := g.cellAt(to)
		cells = m.extendPath(cells, goal, func(here tiling.Cell) tiling.Cell {
			return g.closestToLine(g.neighboursToward(here, goal), from, to)
		})
	}
	m.paths = append(m.paths, path{kind: kind, name: name, cells: cells})
}

// neighboursToward lists the cells that share a side with here, and are nearer to goal.
func (g geometry) neighboursToward(here, goal tiling.Cell) (nearer []tiling.Cell) {
	for _, cell := range g.grid.Around(here) {
		if g.grid.Apart(cell, here) == 1 && g.grid.Apart(cell, goal) == g.grid.Apart(here, goal)-1 {
			nearer = append(nearer, cell)
		}
	}
	return nearer
}

// closestToLine returns the one of some cells that strays least from a line or, of equals, is nearest its end.
func (g geometry) closestToLine(cells []tiling.Cell, from, to point) tiling.Cell {
	astray := func(cell tiling.Cell) float64 {
		c := g.centre(cell)
		// This is the distance from the line, times the line's length.
		aside := math.Abs((to.x-from.x)*(c.y-from.y) - (to.y-from.y)*(c.x-from.x))
		return aside + c.distanceTo(to)/1000
	}
	return slices.MinFunc(cells, func(a, b tiling.Cell) int { return cmp.Compare(astray(a), astray(b)) })
}

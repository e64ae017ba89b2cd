// Package tiling is the geometry and the numbering of maps of squares and hexes.
package tiling

// Cell is a position on a grid, counted from 0 at the top left.
type Cell struct {
	Column, Row int
}

// Grid is a pattern of squares or hexes. It makes places and links when a
// scenario loads, and afterwards answers only questions of geometry.
type Grid struct {
	// Hex is false for squares, to which Pointy and Shifted do not apply.
	Hex bool
	// Pointy is true of hexes in rows, with a point at the top, and false of hexes in columns, with a flat top.
	Pointy bool
	// Shifted is 1 if the second, fourth... columns sit half a hex lower (or
	// such rows to the right), and 0 if the first, third... do.
	Shifted int
	// Name gives a cell's id. Of the methods, only ID needs it.
	Name func(Cell) string
}

// Centre returns where a cell lies, in half cells east and south.
func (g *Grid) Centre(c Cell) (x, y int) {
	x, y = 2*c.Column, 2*c.Row
	if !g.Hex {
		return x, y
	}
	if g.Pointy && c.Row&1 == g.Shifted {
		x++
	}
	if !g.Pointy && c.Column&1 == g.Shifted {
		y++
	}
	return x, y
}

// Apart returns the fewest steps between two cells, across sides only.
func (g *Grid) Apart(a, b Cell) int {
	ax, ay := g.Centre(a)
	bx, by := g.Centre(b)
	across := max(ax-bx, bx-ax) // in half cells
	along := max(ay-by, by-ay)
	if !g.Hex {
		return (across + along) / 2
	}
	if g.Pointy {
		across, along = along, across
	}
	// Each step across a line of hexes also goes half a hex along it.
	lines := across / 2
	return lines + max(0, along-lines)/2
}

// Around returns a new list of the cells that touch c, even if only at a corner, by column and then by row.
// A grid has no edges, so some may lie off the map.
func (g *Grid) Around(c Cell) []Cell {
	var cells []Cell
	for column := c.Column - 1; column <= c.Column+1; column++ {
		for row := c.Row - 1; row <= c.Row+1; row++ {
			other := Cell{Column: column, Row: row}
			if other != c && (!g.Hex || g.Apart(c, other) == 1) {
				cells = append(cells, other)
			}
		}
	}
	return cells
}

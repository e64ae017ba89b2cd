package drawing

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/viewing"
)

// ruler is what the frame of a map says of its grid. It is set in the size of the page, however small the cells are.
type ruler struct {
	columns, rows []tick
	isHex         bool
	across        string // the distance across a cell in the ruleset's words, such as "2 miles"; or ""
}

// tick is the name of a column or a row, and its x or its y.
type tick struct {
	name string
	at   float64
}

// spans gathers the boxes around the centres of the cells of each column, or of each row, by its name.
type spans map[string]rect

func (s spans) ticks(coordinate func(point) float64) (ticks []tick) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		ticks = append(ticks, tick{name, coordinate(s[name].centre())})
	}
	slices.SortStableFunc(ticks, func(a, b tick) int { return cmp.Compare(a.at, b.at) })
	return ticks
}

// newRuler returns nil for a map that has no grid.
func (a *artist) newRuler() *ruler {
	if a.grid == nil {
		return nil
	}
	columns, rows := spans{}, spans{}
	axes := viewing.AxesOf(a.View)
	for _, p := range a.places {
		if p.onGrid {
			column, row := axes.Split(p.thing.Text(), p.cell)
			columns[column] = columns[column].with(around(p.at, 1, 1))
			rows[row] = rows[row].with(around(p.at, 1, 1))
		}
	}
	return &ruler{
		columns: columns.ticks(func(p point) float64 { return real(p) }),
		rows:    rows.ticks(func(p point) float64 { return imag(p) }),
		isHex:   a.grid.Hex,
		across:  english.Shorten(a.ask("drawing.key").Get("cell").Text(), longestName),
	}
}

// drawAxes names the columns above a map and the rows at its left, or as many of them as there is room for.
// shown is the part of the map that is on the page, shrunk by some scale.
func (r *ruler) drawAxes(c *canvas, shown rect, scale float64) {
	const size, leastApart, perDigit = 12, 17, 8.5
	var names []caption
	add := func(ticks []tick, from, to, perLetter float64, onPage func(offset float64) point) {
		next := 0.0
		for _, t := range ticks {
			if offset := (t.at - from) / scale; offset >= next && t.at <= to {
				names = append(names, caption{onPage(offset), t.name})
				next = offset + max(leastApart, perLetter*float64(len(t.name)))
			}
		}
	}
	add(r.columns, shown.left, shown.right, perDigit, func(x float64) point { return pt(sideMargin+x, topMargin-9) })
	add(r.rows, shown.top, shown.bottom, 0, func(y float64) point { return pt(sideMargin/2-2, topMargin+y+4) })
	c.captions(names, size, ink)
}

// longestBar is the most room that the bar of the scale takes on the page.
const longestBar = 130

// drawBar draws a bar of a few cells' length that ends at a point, with that length in words above it.
func (r *ruler) drawBar(c *canvas, end point, scale float64) {
	cell := cellPitch / scale
	cells := 1
	for _, round := range []int{2, 5, 10} {
		if float64(round)*cell <= longestBar {
			cells = round
		}
	}
	for nth := range cells {
		part := around(end-pt(cell*(float64(nth)+0.5), 0), cell, 5)
		c.box(part, paint{fill: []string{ink, white}[nth%2], stroke: ink, width: 0.8})
	}
	words, look := r.length(cells), style{size: 12, colour: ink}
	look = look.shrunkToFit(words, longestBar)
	c.text(end-pt(look.width(words), 8), words, look)
}

// length puts a number of cells into words: "5 squares", or "5 hexes, 10 miles".
func (r *ruler) length(cells int) string {
	words := english.Counted(cells, "square")
	if r.isHex {
		words = strings.Replace(english.Counted(cells, "hex"), "hexs", "hexes", 1)
	}
	digits, unit, _ := strings.Cut(r.across, " ")
	if each, err := strconv.ParseFloat(digits, 64); err == nil {
		words += fmt.Sprintf(", %.4g %s", each*float64(cells), unit)
	}
	return words
}

// cellEntry is that of the key which tells how far it is across a cell.
func (a *artist) cellEntry(across string) keyEntry {
	const sampleScale = 0.35
	var corners []point
	for _, corner := range a.corners(&place{onGrid: true}) {
		corners = append(corners, corner*sampleScale)
	}
	return keyEntry{english.Shorten(across, longestName) + " across", func(c *canvas, at point) {
		outline := slices.Clone(corners)
		for i := range outline {
			outline[i] += at
		}
		c.path(new(pen).polygon(outline...), paint{stroke: sepia, width: 1})
	}}
}

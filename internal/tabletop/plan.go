package tabletop

import (
	"fmt"
	"strings"

	"warden/internal/drawing"
)

// artist is the state of drawing one plan.
type artist struct {
	*Table
	*page
	drawing.Canvas
	arrows []arrow
	// key has an entry for each sign that has been drawn so far, but for those of the sides.
	key []keyEntry
}

// Plan draws the table to scale as one svg element, with the entries that its reader knows of. It is meant to be about
// 500 points wide, and is then about 330 high.
func (t *Table) Plan(entries []Entry) string {
	a := &artist{Table: t, page: t.newPage()}
	forces := t.deploy(entries, a.page)
	a.arrows = forces.arrows

	a.drawCloth()
	a.drawWays()
	a.drawWater()
	a.drawCrossings()
	a.drawRim()
	a.drawPieces()
	a.drawWalls()
	a.numberGrid()
	a.labelExits()
	a.drawForces(forces)
	height := a.drawKey(entries)
	return a.SVG(pageWidth, height, t.describe(entries))
}

// size is such as "6 ft by 4 ft".
func (t *Table) size() string {
	return feetAndInches(t.field.Width) + " by " + feetAndInches(t.field.Depth)
}

// describe says what a plan shows, for those who cannot see it.
func (t *Table) describe(entries []Entry) string {
	sentences := []string{fmt.Sprintf("Plan of the table, %s, with north at the top.", t.size())}
	for _, entry := range entries {
		where := t.Where(entry.From)
		if entry.Across && entry.From != "" {
			where = "the far bank, by " + where
		}
		sentences = append(sentences, fmt.Sprintf("%s, %s: %s.", entry.Mark, t.liveryOf(entry.Side).Name, where))
	}
	return strings.Join(sentences, " ")
}

package drawing

import (
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// isNamed is false of a cell of a grid that has only its number.
func (a *artist) isNamed(p *place) bool { return !p.onGrid || a.View.Show(p.thing) != p.thing.Text() }

// town returns the sign of a place: "walled", "city", "town", "village" or "". A place with a name always has one.
func (a *artist) town(p *place) string {
	sign, declared := viewing.Evaluate(a.View, "drawing.town", p.thing)
	switch {
	case sign.Text() != "" || !a.isNamed(p):
		return sign.Text()
	case declared:
		return "village"
	}
	return "town"
}

// drawTown draws the sign of a place, and returns the side of the square that it needs.
func drawTown(c *canvas, sign string, at point) (size float64) {
	const brick = "#c98a6b"
	const (
		bastions shape = "m-13-13l8 2-1 3h12l-1-3 8-2-2 8-3-1v12l3-1 2 8-8-2 1-3h-12l1 3-8 2 2-8 3 1v-12l-3 1z"
		skyline  shape = "m-10 8v-10l3.5-4 3.5 4v-4l3-7 3 7v5l3.5-3 3.5 3v9z"
		tower    shape = "m-3-2v10m6-9v9"
	)
	switch sign {
	case "walled":
		c.stamp(at, bastions, paint{fill: white, stroke: ink, width: 1.5})
		c.stamp(at, circle(4), paint{fill: brick, stroke: ink, width: 1})
		return 26
	case "city":
		c.stamp(at, skyline, paint{fill: brick, stroke: ink, width: 1.2})
		c.stamp(at, tower, paint{stroke: ink, width: 0.8})
		return 24
	case "town":
		c.stamp(at, circle(7), paint{fill: white, stroke: ink, width: 1.4})
		c.stamp(at, circle(3), paint{fill: ink})
		return 16
	}
	c.stamp(at, circle(4.5), paint{fill: white, stroke: ink, width: 1.4})
	return 11
}

// drawTowns draws the sign of each place that has one, and returns their names.
func (a *artist) drawTowns() (names []label) {
	for _, p := range a.places {
		a.spots = append(a.spots, spot{at: p.at, place: p.thing.Text()})
		sign := a.town(p)
		if sign == "" {
			continue
		}
		a.used[sign] = true
		size := drawTown(&a.signs, sign, p.at)
		b := around(p.at, size, size)
		a.room.reserve(b)
		a.drawHolder(p, b.top)
		if !a.isNamed(p) {
			continue
		}
		look := style{size: 14, colour: ink, halo: true}
		if sign == "walled" || sign == "city" {
			look.size = 16
			look.bold = true
		}
		name := english.Shorten(a.View.Show(p.thing), longestName)
		names = append(names, label{anchor: b, lines: []string{name}, style: look})
	}
	return names
}

// drawHolder flies the pennant of the side that holds a town from the top of its sign.
func (a *artist) drawHolder(p *place, top float64) {
	holder := a.thing(view.Side, a.ask("drawing.holder", p.thing))
	if holder.IsNull() || a.Tints != nil { // it would hide a tint's mark
		return
	}
	x := real(p.at)
	width, height := drawPennant(&a.signs, pt(x, top+1), a.livery(holder))
	a.room.reserve(rect{left: x - 1, top: top - height, right: x + width, bottom: top})
	a.used["holder"] = true
}

// drawPennant draws a pennant, or a flag if there is an emblem to bear, and returns the room that it needs.
func drawPennant(c *canvas, foot point, l livery) (width, height float64) {
	const pennant, flag shape = "v-15l13 4.5-13 4.5", "v-19h20l-3 7 3 7h-20"
	const toEmblem = 8 - 12i
	look := paint{fill: l.fill, stroke: l.colour, width: 1.2}
	if l.emblem == "" {
		c.stamp(foot, pennant, look)
		return 14, 15
	}
	c.stamp(foot, flag, look)
	drawEmblem(c, foot+toEmblem, l)
	return 21, 19
}

// drawAreas shades the ground that is each side's own, and sets its emblem in each place of it.
func (a *artist) drawAreas() {
	const toEmblem = -13 - 20i
	sides := a.View.All(view.Side)
	areas, marks := make([]pen, len(sides)), make([]pen, len(sides))
	for _, p := range a.places {
		if side := a.thing(view.Side, a.ask("drawing.area", p.thing)); !side.IsNull() {
			areas[side.Rank()].polygon(a.corners(p)...)
			marks[side.Rank()].stamp(p.at+toEmblem, a.livery(side).emblem)
			a.used["area"] = true
		}
	}
	for rank, side := range sides {
		if areas[rank].isEmpty() {
			continue
		}
		l := a.livery(side)
		edge := paint{stroke: l.colour, width: 1, opacity: 0.6}
		if l.isHollow() {
			edge.dashes = "3 5"
		}
		a.lines.path(&areas[rank], paint{fill: l.colour, opacity: 0.12})
		a.lines.path(&areas[rank], edge)
		if l.emblem != "" {
			a.lines.path(&marks[rank], paint{fill: l.colour, opacity: 0.75})
		}
	}
}

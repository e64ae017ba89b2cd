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

// townSize returns the side of the square that the sign of a place needs.
func townSize(sign string) float64 {
	switch sign {
	case "walled":
		return 26
	case "city":
		return 24
	case "town":
		return 16
	}
	return 11
}

func drawTown(c *canvas, sign string, at point) {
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
	case "city":
		c.stamp(at, skyline, paint{fill: brick, stroke: ink, width: 1.2})
		c.stamp(at, tower, paint{stroke: ink, width: 0.8})
	case "town":
		c.stamp(at, circle(7), paint{fill: white, stroke: ink, width: 1.4})
		c.stamp(at, circle(3), paint{fill: ink})
	default:
		c.stamp(at, circle(4.5), paint{fill: white, stroke: ink, width: 1.4})
	}
}

// drawTowns draws each town but those that must share a cell with other signs, and returns the signs of those.
// It also returns all that have a name to be written.
func (a *artist) drawTowns(others []*sign) (sharing, named []*sign) {
	isShared := map[*place]bool{}
	for _, s := range others {
		isShared[s.place] = s.place.onGrid
	}
	for _, p := range a.places {
		kind := a.town(p)
		if kind == "" {
			continue
		}
		a.used[kind] = true
		s := &sign{place: p, label: a.townLabel(p, kind)}
		if isShared[p] {
			a.makeRoomInTown(s, kind)
			sharing = append(sharing, s)
		} else {
			a.drawTownAlone(s, kind)
		}
		if a.isNamed(p) {
			named = append(named, s)
		}
	}
	return sharing, named
}

func (a *artist) townLabel(p *place, kind string) label {
	look := style{size: 14, colour: ink, halo: true}
	if kind == "walled" || kind == "city" {
		look.size = 16
		look.bold = true
	}
	return nameLabel(english.Shorten(a.View.Show(p.thing), longestName), look)
}

// drawTownAlone draws a town on its place, with its holder's pennant flying from the top.
func (a *artist) drawTownAlone(s *sign, kind string) {
	size := townSize(kind)
	drawTown(&a.signs, kind, s.place.at)
	s.box = around(s.place.at, size, size)
	a.room.reserve(s.box)
	if l, isHeld := a.holder(s.place); isHeld {
		x, top := real(s.place.at), s.box.top
		drawPennant(&a.signs, pt(x, top+1), l)
		width, height := pennantSize(l)
		a.room.reserve(rect{left: x - 1, top: top - height, right: x + width, bottom: top})
	}
}

// makeRoomInTown makes the sign of a town that shares its cell. It is low and small, with the pennant at its side.
func (a *artist) makeRoomInTown(s *sign, kind string) {
	const tallest, pennantScale, gap = 17, 0.75, 2
	size := min(townSize(kind), tallest)
	s.width, s.height = size, size
	l, isHeld := a.holder(s.place)
	width, height := pennantSize(l)
	if isHeld {
		s.width += gap + width*pennantScale
		s.height = max(size, height*pennantScale)
	}
	s.draw = func(c *canvas, centre point) {
		b := around(centre, s.width, s.height)
		town := pt(b.left+size/2, imag(centre))
		c.scaled(town, size/townSize(kind), func(c *canvas, at point) { drawTown(c, kind, at) })
		if isHeld {
			c.scaled(pt(b.left+size+gap, b.bottom), pennantScale, func(c *canvas, at point) { drawPennant(c, at, l) })
		}
	}
}

// holder returns the livery of the side whose pennant is to fly over a town, if there is one.
func (a *artist) holder(p *place) (l livery, isHeld bool) {
	side := a.thing(view.Side, a.ask("drawing.holder", p.thing))
	if side.IsNull() || a.Tints != nil { // it would hide a tint's mark
		return livery{}, false
	}
	a.used["holder"] = true
	return a.livery(side), true
}

func pennantSize(l livery) (width, height float64) {
	if l.emblem == "" {
		return 14, 15
	}
	return 21, 19
}

// drawPennant draws a pennant, or a flag if there is an emblem to bear.
func drawPennant(c *canvas, foot point, l livery) {
	const pennant, flag shape = "v-15l13 4.5-13 4.5", "v-19h20l-3 7 3 7h-20"
	const toEmblem = 8 - 12i
	look := paint{fill: l.fill, stroke: l.colour, width: 1.2}
	if l.emblem == "" {
		c.stamp(foot, pennant, look)
		return
	}
	c.stamp(foot, flag, look)
	drawEmblem(c, foot+toEmblem, l)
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

package drawing

import (
	"cmp"

	"warden/internal/engine/value"
	"warden/internal/english"
)

// keyEntry is a sign, and what it means.
type keyEntry struct {
	words string
	draw  func(c *canvas, at point)
}

// key lists the signs that the map has used.
func (a *artist) key() (entries []keyEntry) {
	own := value.OfRecord(nil)
	if a.looks.Key != nil {
		own = a.looks.Key.Eval(a.World)
	}
	add := func(sign, words string, draw func(c *canvas, at point)) {
		if a.used[sign] {
			entries = append(entries, keyEntry{english.Shorten(cmp.Or(own.Get(sign).Text(), words), 50), draw})
		}
	}
	plain, across := livery{ink, "#fff", ink}, func(at point) *pen { return new(pen).line(at-13, at+13) }
	for _, side := range a.World.All(value.Side).Items() {
		if a.used["side "+side.Text()] {
			l := a.livery(side.Ref())
			add("side "+side.Text(), a.World.Show(side), func(c *canvas, at point) { drawCounter(c, at, "", l) })
		}
	}
	for i, words := range []string{"Foot", "Horse", "Guns", "Commander", "Train", "Stores", "Courier"} {
		add(symbols()[i], words, func(c *canvas, at point) { drawCounter(c, at, symbols()[i], plain) })
	}
	add("warning", "In difficulty", drawWarning)
	add("route", "Ordered route", func(c *canvas, at point) { drawArrow(c, []point{at - 13, at + 20}, ink) })
	add("lifeline", "Line to base", func(c *canvas, at point) { drawLifeline(c, across(at), ink) })
	add("sighting", "Enemy seen; fainter is older", func(c *canvas, at point) { drawSighting(c, at, plain, 0) })
	add("holder", "Held by", func(c *canvas, at point) { drawPennant(c, at-5+8i, plain) })
	add("area", "A side's own ground", func(c *canvas, at point) { c.path(new(pen).box(around(at, 24, 16)), ink, ink, 1, faded(0.2)) })
	for _, town := range [][2]string{{"walled", "Fortress"}, {"city", "City"}, {"town", "Town"}, {"village", "Village"}} {
		add(town[0], town[1], func(c *canvas, at point) { drawTown(c, town[0], at) })
	}
	add("road", "Road", func(c *canvas, at point) { drawWay(c, "road", across(at)) })
	add("track", "Track", func(c *canvas, at point) { drawWay(c, "track", across(at)) })
	add("stream", "Water", func(c *canvas, at point) { drawStream(c, across(at)) })
	add("bridge", "Bridge", func(c *canvas, at point) { drawCrossing(c, "bridge", at, 1) })
	add("ford", "Ford", func(c *canvas, at point) { drawCrossing(c, "ford", at, 1) })
	for i, cover := range covers() {
		add(cover.name, []string{"Open water", "Marsh", "Hills", "Woods"}[i], func(c *canvas, at point) {
			c.path(new(pen).stamp(at, cover.shape), cover.fill, cover.stroke, 0.8, "")
		})
	}
	return append(entries, a.extra...)
}

// drawKey sets the entries in rows, and returns where the page ends.
func drawKey(c *canvas, entries []keyEntry, left, top, width float64) float64 {
	x, y := left, top
	for _, e := range entries {
		needs := 34 + textWidth(e.words, 12.5, false)
		if x > left && x+needs > left+width {
			x, y = left, y+28
		}
		e.draw(c, pt(x+14, y))
		c.text(pt(x+33, y+4), e.words, style{size: 12.5, colour: ink})
		x += needs + 16
	}
	return y + 22
}

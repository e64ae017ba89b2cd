package drawing

import (
	"fmt"
	"strings"

	"warden/internal/engine/value"
	"warden/internal/english"
)

// town returns the sign of a place, or "".
func (a *artist) town(place *value.Ref) string {
	sign := a.ask(a.looks.Town, place.Value(), value.Null()).Text()
	if _, onGrid := a.World.Cell(place); sign == "" && (!onGrid || a.World.Name(place) != place.ID) {
		return map[bool]string{true: "town", false: "village"}[a.looks.Town == nil]
	}
	return sign
}

// drawTown returns the size of the sign.
func drawTown(c *canvas, sign string, at point) float64 {
	const brick = "#c98a6b"
	switch sign {
	case "walled":
		c.path(new(pen).stamp(at, "m-13-13l8 2-1 3h12l-1-3 8-2-2 8-3-1v12l3-1 2 8-8-2 1-3h-12l1 3-8 2 2-8 3 1v-12l-3 1z"), "#fff", ink, 1.5, "")
		c.path(new(pen).stamp(at, circle(4)), brick, ink, 1, "")
		return 26
	case "city":
		c.path(new(pen).stamp(at, "m-10 8v-10l3.5-4 3.5 4v-4l3-7 3 7v5l3.5-3 3.5 3v9z"), brick, ink, 1.2, "")
		c.path(new(pen).stamp(at, "m-3-2v10m6-9v9"), "", ink, 0.8, "")
		return 24
	case "town":
		c.path(new(pen).stamp(at, circle(7)), "#fff", ink, 1.4, "")
		c.path(new(pen).stamp(at, circle(3)), ink, "", 0, "")
		return 16
	}
	c.path(new(pen).stamp(at, circle(4.5)), "#fff", ink, 1.4, "")
	return 11
}

func drawPennant(c *canvas, foot point, l livery) {
	c.path(new(pen).stamp(foot, "v-15l13 4.5-13 4.5"), l.fill, l.colour, 1.2, "")
}

func (a *artist) drawTowns(c *canvas) (names []label) {
	for _, item := range a.World.All(value.Place).Items() {
		place := item.Ref()
		at, sign := a.at[place.Index], a.town(place)
		a.spots = append(a.spots, spot{at: at, place: place})
		if sign == "" {
			continue
		}
		size := drawTown(c, sign, at)
		b := around(at, size, size)
		a.room.reserve(b)
		if holder := a.thing(value.Side, a.ask(a.looks.Holder, item, value.Null())); holder != nil && a.Tints == nil { // it would hide a tint's mark
			drawPennant(c, pt(real(at), b.Top+1), a.livery(holder))
			a.room.reserve(rect{real(at) - 1, b.Top - 15, real(at) + 14, b.Top})
			a.used["holder"] = true
		}
		a.used[sign] = true
		if _, onGrid := a.World.Cell(place); !onGrid || a.World.Name(place) != place.ID {
			names = append(names, label{anchor: b, lines: []string{english.Shorten(a.World.Name(place), longestName)},
				style: style{size: map[bool]float64{true: 16, false: 14}[size > 20], bold: size > 20, colour: ink, halo: true}})
		}
	}
	return names
}

const longestName = 36

func drawCrossing(c *canvas, kind string, at, along point) {
	var p pen
	for _, across := range []point{along * 1i, along * -1i} {
		p.line(at-along*9+across*7, at-along*6+across*4, at+along*6+across*4, at+along*9+across*7)
	}
	c.path(&p, "", ink, 1.6, map[bool]string{true: dashed("1 3.5")}[kind == "ford"])
}

func (a *artist) drawCrossings(c *canvas) {
	for _, link := range a.World.All(value.Link).Items() {
		if kind := a.ask(a.looks.Border, link, value.Null()).Text(); kind == "bridge" || kind == "ford" {
			from, to := a.ends(link)
			drawCrossing(c, kind, (a.at[from.Index]+a.at[to.Index])/2, unit(a.at[to.Index]-a.at[from.Index]))
			a.used[kind] = true
		}
	}
}

func (a *artist) drawAreas(c *canvas) {
	areas := make([]pen, len(a.World.All(value.Side).Items()))
	for _, place := range a.World.All(value.Place).Items() {
		if side := a.thing(value.Side, a.ask(a.looks.Area, place, value.Null())); side != nil {
			areas[side.Index].polygon(a.outline(place.Ref())...)
			a.used["area"] = true
		}
	}
	for i := range areas {
		if len(areas[i].d) > 0 {
			colour := a.livery(a.World.Ref(value.Side, i)).colour
			c.path(&areas[i], colour, "", 0, faded(0.12))
			c.path(&areas[i], "", colour, 1, faded(0.6)+map[bool]string{true: dashed("3 5")}[i%2 == 1])
		}
	}
}

func (a *artist) drawTints(c *canvas) {
	for _, tint := range a.Tints {
		var p pen
		var marks strings.Builder
		for _, place := range tint.Places {
			p.polygon(a.outline(place)...)
			if at := a.at[place.Index]; tint.Mark != "" {
				fmt.Fprintf(&marks, `<text x="%.0f" y="%.0f">%s</text>`, real(at), imag(at)-12, escape(tint.Mark))
			}
		}
		c.path(&p, tint.Colour, "", 0, faded(0.55))
		fmt.Fprintf(c, `<g font-size="13" text-anchor="middle" fill="%s">%s</g>`+"\n", ink, marks.String())
		if tint.Words != "" {
			a.extra = append(a.extra, keyEntry{tint.Words, func(c *canvas, at point) {
				c.path(new(pen).box(around(at, 26, 17)), tint.Colour, sepia, 0.6, faded(0.55))
				c.text(at+4i, tint.Mark, style{size: 12, centred: true, colour: ink})
			}})
		}
	}
}

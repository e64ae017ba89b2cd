package drawing

import (
	"cmp"
	"slices"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// keyEntry is a sign, and what it means.
type keyEntry struct {
	meaning string
	draw    func(c *canvas, at point) // a sample of it
}

// keyMaker gathers the entries for the signs that a map has used.
type keyMaker struct {
	used     map[string]bool
	ownWords view.Value // a record of the ruleset's meanings, by sign
	entries  []keyEntry
}

// offer adds an entry if its sign was used.
func (k *keyMaker) offer(sign, usualMeaning string, draw func(c *canvas, at point)) {
	const longestMeaning = 50
	if k.used[sign] {
		meaning := cmp.Or(k.ownWords.Get(sign).Text(), usualMeaning)
		k.entries = append(k.entries, keyEntry{english.Shorten(meaning, longestMeaning), draw})
	}
}

// key lists the signs that the map has used, and then its tints.
func (a *artist) key() []keyEntry {
	k := &keyMaker{used: a.used, ownWords: a.ask("drawing.key")}
	for _, side := range a.View.All(view.Side) {
		if a.used[sideSign(side)] {
			k.offer(sideSign(side), a.sideInKey(side), func(c *canvas, at point) {
				drawCounter(c, at, symbol{}, a.livery(side))
				drawEmblem(c, at, a.livery(side))
			})
		}
	}
	k.offerForces()
	k.offerPlaces()
	k.offerGround()
	if across := k.ownWords.Get("cell").Text(); across != "" && a.grid != nil {
		k.entries = append(k.entries, a.cellEntry(across))
	}
	return slices.Concat(k.entries, tintEntries(a.Tints))
}

// noteOnMarks gives the ruleset's explanation of the marks after units' names, if it has one and any are shown.
func (a *artist) noteOnMarks() []note {
	if words := viewing.MarksExplained(a.View); words != "" && a.used["marks"] {
		return []note{{words: words, colour: ink}}
	}
	return nil
}

// sideInKey names a side, and how it stands to the reader if there could be any doubt of that.
func (a *artist) sideInKey(side view.Value) string {
	name := english.Shorten(a.View.Show(side), longestName)
	if a.View.Commander().IsNull() || viewing.IsDuel(a.View) {
		return name
	}
	return name + " (" + viewing.RelationTo(a.View, side).Words() + ")"
}

// noSide is the livery of the samples that stand for any side's.
var noSide = hollow(ink)

// halfSample is half the length of the sample of a line.
const halfSample = 13

func sampleLine(at point) *pen { return new(pen).line(at-halfSample, at+halfSample) }

func (k *keyMaker) offerForces() {
	for _, s := range symbols {
		k.offer(s.name, s.meaning, func(c *canvas, at point) { drawCounter(c, at, s, noSide) })
	}
	k.offer("warning", "In difficulty", drawWarning)
	k.offer("more", "More units there", func(c *canvas, at point) {
		const toBaseline = 4i
		c.text(at+toBaseline, "+2", style{size: 12, bold: true, centred: true, colour: ink})
	})
	k.offer("route", "Ordered route", func(c *canvas, at point) {
		drawArrow(c, []point{at - halfSample, at + 20}, ink) // further, since an arrow stops short
	})
	k.offer("lifeline", "Line to base", func(c *canvas, at point) { drawLifeline(c, sampleLine(at), ink) })
	for _, f := range []frame{enemyFrame, friendFrame, neutralFrame} {
		k.offer(f.name, f.meaning, func(c *canvas, at point) { drawSighting(c, at, f, noSide, 0) })
	}
}

func (k *keyMaker) offerPlaces() {
	const toFoot = -5 + 8i // from the centre of a pennant
	k.offer("holder", "Held by", func(c *canvas, at point) { drawPennant(c, at+toFoot, noSide) })
	k.offer("area", "A side's own ground", func(c *canvas, at point) {
		c.box(around(at, 24, 16), paint{fill: ink, stroke: ink, width: 1, opacity: 0.2})
	})
	offerTown := func(sign, meaning string) {
		k.offer(sign, meaning, func(c *canvas, at point) { drawTown(c, sign, at) })
	}
	offerTown("walled", "Fortress")
	offerTown("city", "City")
	offerTown("town", "Town")
	offerTown("village", "Village")
}

func (k *keyMaker) offerGround() {
	const east = 1
	k.offer("road", "Road", func(c *canvas, at point) { drawWay(c, "road", sampleLine(at)) })
	k.offer("track", "Track", func(c *canvas, at point) { drawWay(c, "track", sampleLine(at)) })
	k.offer("stream", "Water", func(c *canvas, at point) { drawStream(c, sampleLine(at)) })
	k.offer("bridge", "Bridge", func(c *canvas, at point) { drawCrossing(c, "bridge", at, east) })
	k.offer("ford", "Ford", func(c *canvas, at point) { drawCrossing(c, "ford", at, east) })
	for _, cover := range covers {
		k.offer(cover.name, cover.meaning, func(c *canvas, at point) { c.stamp(at, cover.shape, cover.paint) })
	}
}

func tintEntries(tints []Tint) (entries []keyEntry) {
	const toBaseline = 4i
	for _, tint := range tints {
		if tint.Words == "" {
			continue
		}
		entries = append(entries, keyEntry{tint.Words, func(c *canvas, at point) {
			c.box(around(at, 26, 17), paint{fill: tint.Colour, stroke: sepia, width: 0.6, opacity: tintOpacity})
			c.text(at+toBaseline, tint.Mark, style{size: 12, centred: true, colour: ink})
		}})
	}
	return entries
}

// drawKey sets the entries in rows of some width, and the notes under them. It returns the height of the page.
// start is where the entries begin.
func (m *Map) drawKey(c *canvas, start point, width float64) (pageHeight float64) {
	const sampleWidth, gap, rowHeight, bottomMargin = 34, 16, 28, 22
	const toSample, toMeaning = 14, 33 + 4i // from the start of an entry
	look := style{size: 12.5, colour: ink}
	left := real(start)
	x, y := left, imag(start)
	for _, e := range m.key {
		needed := sampleWidth + look.width(e.meaning)
		if x > left && x+needed > left+width {
			x = left
			y += rowHeight
		}
		e.draw(c, pt(x, y)+toSample)
		c.text(pt(x, y)+toMeaning, e.meaning, look)
		x += needed + gap
	}
	return y + bottomMargin + drawNotes(c, m.notes, pt(left, y+rowHeight*2/3), width)
}

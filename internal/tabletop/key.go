package tabletop

import (
	"slices"

	"warden/internal/drawing"
)

const (
	keySize     = 29
	keySpacing  = 44 // from one row to the next
	sampleRoom  = 68 // before the words of an entry
	sampleReach = 20 // from the middle of a sample to each end
	sampleWidth = 16 // of a road
	northRoom   = 76 // across the arrow to the north
)

// keyEntry is a sign, and what it means.
type keyEntry struct {
	meaning string
	draw    func(at point) // a sample of it
}

// explain adds an entry to the key, unless it has one with that meaning.
func (a *artist) explain(meaning string, draw func(at point)) {
	a.key = withEntry(a.key, keyEntry{meaning, draw})
}

func withEntry(key []keyEntry, entry keyEntry) []keyEntry {
	if slices.ContainsFunc(key, func(e keyEntry) bool { return e.meaning == entry.meaning }) {
		return key
	}
	return append(key, entry)
}

func sampleLine(at point) *drawing.Pen { return pen().Line(at-sampleReach+4, at+sampleReach-4) }

// drawKey draws the arrow to the north, the size of the table, the sides and the signs. It returns the page's height.
func (a *artist) drawKey(entries []Entry) (height float64) {
	var key []keyEntry
	for _, entry := range entries {
		l := a.liveryOf(entry.Side)
		key = withEntry(key, keyEntry{l.Name, func(at point) {
			a.Path(pen().Polygon(box{at, 2 * sampleReach, 28}.corners()...), paintOf(l))
			a.Emblem(at, l, 1.6)
		}})
	}
	key = append(key, a.key...)
	if a.keyIsBelow {
		return a.drawKeyBelow(key)
	}
	return a.drawKeyBeside(key)
}

func (a *artist) drawKeyBeside(key []keyEntry) (height float64) {
	const gutter, heading = 16, 130
	corner := complex(a.area.width+gutter, imag(a.page.top.at(-1i)))
	width := float64(keyWidth - gutter - pageMargin)
	a.drawHeading(corner, width)
	next := corner + heading*1i
	for _, entry := range key {
		a.drawEntry(next, entry, width)
		next += keySpacing * 1i
	}
	return max(a.area.depth, imag(next))
}

// drawKeyBelow sets the entries in rows, to the right of the heading.
func (a *artist) drawKeyBelow(key []keyEntry) (height float64) {
	const heading, widest, gap = 330, 420, 26
	corner := complex(pageMargin, a.area.depth+pageMargin)
	a.drawHeading(corner, heading-gap)
	x, y := float64(heading), imag(corner)+keySpacing/2
	for _, entry := range key {
		width := min(widest, sampleRoom+drawing.Style{Size: keySize}.Width(entry.meaning)+1)
		if x+width > pageWidth-pageMargin {
			x, y = heading, y+keySpacing
		}
		a.drawEntry(complex(x, y), entry, width)
		x += width + gap
	}
	return max(a.area.depth+keyHeight, y+keySpacing/2+pageMargin)
}

// drawHeading draws the arrow to the north and the size of the table, below and to the right of a point.
func (a *artist) drawHeading(corner point, width float64) {
	tip := corner + 27 + 30i
	a.Text(tip-6i, "N", drawing.Style{Size: keySize, Colour: drawing.Ink, Bold: true, Centred: true})
	a.Path(pen().Polygon(tip, tip+15+56i, tip+43i, tip-15+56i),
		drawing.Paint{Fill: drawing.White, Stroke: drawing.Ink, Width: outline})
	a.Path(pen().Polygon(tip, tip+15+56i, tip+43i), drawing.Paint{Fill: drawing.Ink})

	words, look := fitted(a.size(), drawing.Style{Size: labelSize, Colour: drawing.Ink, Bold: true}, width-northRoom)
	a.Text(corner+complex(sampleRoom, 40), words, look)
	a.Text(corner+complex(sampleRoom, 76), "Squares of 1 ft", drawing.Style{Size: keySize, Colour: drawing.Sepia})
}

// drawEntry draws an entry to the right of a point.
func (a *artist) drawEntry(at point, entry keyEntry, width float64) {
	entry.draw(at + 27)
	words, look := fitted(entry.meaning, drawing.Style{Size: keySize, Colour: drawing.Ink}, width-sampleRoom)
	a.Text(onMiddle(at+sampleRoom, look.Size), words, look)
}

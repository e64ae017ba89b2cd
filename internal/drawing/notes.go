package drawing

// note is a line under the key, which tells what there was no room to write on the map.
type note struct {
	number string // that stands for it on the map, if one does
	words  string
	colour string
}

// discSize is the width of the disc that bears a note's number.
const discSize = 16

func (n note) drawNumber(c *canvas, at point) {
	const toBaseline = 3.8i
	look := style{size: 11, bold: true, centred: true, colour: n.colour}
	c.stamp(at, circle(discSize/2-0.5), paint{fill: white, stroke: n.colour, width: 1})
	c.text(at+toBaseline, n.number, look.shrunkToFit(n.number, discSize-3))
}

// numberedFirst puts the notes that have numbers before the rest.
func numberedFirst(notes []note) []note {
	var numbered, rest []note
	for _, n := range notes {
		if n.number == "" {
			rest = append(rest, n)
		} else {
			numbered = append(numbered, n)
		}
	}
	return append(numbered, rest...)
}

// drawNotes sets notes in as many columns as a width has room for, and returns the height that they take.
func drawNotes(c *canvas, notes []note, topLeft point, width float64) (height float64) {
	const narrowestColumn, indent, gutter, lineHeight, gap = 380, 22, 14, 15, 4
	columns := max(1, min(int(width/narrowestColumn), len(notes)))
	columnWidth := width / float64(columns)
	look := style{size: 12.5}
	var wrapped [][]string
	total := 0.0
	for _, n := range notes {
		lines := look.wrap(n.words, columnWidth-indent-gutter)
		wrapped = append(wrapped, lines)
		total += lineHeight*float64(len(lines)) + gap
	}
	var x, y float64
	for i, n := range notes {
		if y >= total/float64(columns) {
			x += columnWidth
			y = 0
		}
		bullet := topLeft + pt(x+discSize/2, y+discSize/2)
		if n.number == "" {
			c.stamp(bullet, circle(2), paint{fill: n.colour})
		} else {
			n.drawNumber(c, bullet)
		}
		look.colour = n.colour
		for _, line := range wrapped[i] {
			y += lineHeight
			c.text(topLeft+pt(x+indent, y-3), line, look)
		}
		y += gap
		height = max(height, y)
	}
	return height
}

package drawing

import (
	"regexp"
	"slices"
	"strconv"
)

// longestName is how many letters of a name a label shows.
const longestName = 36

// label is words that are yet to be placed. They are written straight on the map, and never over a sign, a route or a
// place where enemies meet.
type label struct {
	// forms is the ways to put it, each in lines, from the fullest to the shortest.
	forms [][]string
	style style
	// note says it all, for the key, in case the form that is written does not. A label with none is always written.
	note string
	// isPartial is true if even the first form leaves something out.
	isPartial bool
}

// nameLabel is one that has no other form, and goes as far as it must to find room.
func nameLabel(name string, look style) label { return label{forms: [][]string{{name}}, style: look} }

// endsInCount matches a line that ends as [plus] writes.
var endsInCount = regexp.MustCompile(` \+\d+$`)

const lineSpacing = 1.12 // in ems

// write places the fullest form of a label that there is room for near its anchor, or else a number that refers to the
// key. It returns the box that it took.
func (a *artist) write(l label, anchor rect) rect {
	const near, far = 26, 60
	l.style.size *= a.enlargement
	reaches := []float64{near, far}
	if l.note == "" {
		reaches = []float64{0}
	}
	for _, furthest := range reaches {
		for nth, lines := range l.forms {
			width, height := l.style.sizeOf(lines)
			wanted := search{beside: anchor, width: width, height: height, furthest: furthest, isForWords: true}
			b, isFound := a.room.find(wanted)
			if !isFound {
				continue
			}
			if nth > 0 || l.isPartial {
				a.notes = append(a.notes, note{words: l.note, colour: l.style.colour})
			}
			a.used["more"] = a.used["more"] || slices.ContainsFunc(lines, endsInCount.MatchString)
			a.tie(anchor, b, l.style.colour)
			a.words.lines(b, lines, l.style)
			return b
		}
	}
	return a.writeNumber(l, anchor)
}

// sizeOf returns the room that some lines need.
func (s style) sizeOf(lines []string) (width, height float64) {
	for _, line := range lines {
		width = max(width, s.width(line))
	}
	return width + 2, s.size*lineSpacing*float64(len(lines)) + 1
}

// lines sets some lines in the room that [style.sizeOf] asked for.
func (c *canvas) lines(b rect, lines []string, look style) {
	const baseline = 0.79 // how far down its line the letters stand
	for i, line := range lines {
		c.text(pt(b.left+1, b.top+look.size*lineSpacing*(float64(i)+baseline)), line, look)
	}
}

// tie takes the room of a label, and draws a line to its anchor if it has had to go far.
func (a *artist) tie(anchor, b rect, colour string) {
	const widestGap = 5
	a.room.take(b)
	if start, end := anchor.tieTo(b); distance(start, end) > widestGap {
		a.lines.line(start, end, paint{stroke: colour, width: 1})
		a.room.ink(start, end)
	}
}

// writeNumber puts the next number beside an anchor, and the label's note in the key under that number.
func (a *artist) writeNumber(l label, anchor rect) rect {
	a.numbers++
	n := note{number: strconv.Itoa(a.numbers), words: l.note, colour: l.style.colour}
	a.notes = append(a.notes, n)
	b, _ := a.room.find(search{beside: anchor, width: discSize, height: discSize})
	a.tie(anchor, b, n.colour)
	n.drawNumber(&a.words, b.centre())
	return b
}

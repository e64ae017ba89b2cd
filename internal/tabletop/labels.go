package tabletop

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"warden/internal/drawing"
	"warden/internal/english"
)

const (
	labelSize    = 32
	labelSpacing = 36   // from one line to the next
	widestLabel  = 200  // at the east or the west
	mostLines    = 3    // of a label there
	smallestType = 0.72 // the share of its size to which type is shrunk
)

// fitted returns words that are no wider than a width: in smaller type, and then cut short if that is not enough.
func fitted(words string, look drawing.Style, width float64) (string, drawing.Style) {
	const longest = 60
	words = english.Shorten(words, longest)
	if wanted := look.Width(words); wanted > width {
		look.Size = math.Floor(look.Size * max(smallestType, width/wanted))
	}
	whole := words
	for letters := len([]rune(whole)) - 1; letters > 1 && look.Width(words) > width; letters-- {
		words = english.Shorten(whole, letters)
	}
	return words, look
}

func (t *Table) exitsOn(side edge) []*exit {
	return slices.DeleteFunc(slices.Clone(t.exits), func(e *exit) bool { return e.edge != side })
}

// label returns an exit's words, which are fainter if no road leads there.
func (e *exit) label() (string, drawing.Style) {
	look := drawing.Style{Size: labelSize, Colour: drawing.Ink}
	if !e.hasWay() {
		look.Colour, look.Italic = drawing.Sepia, true
	}
	return "to " + cmp.Or(e.Name, e.To), look
}

// labelInLines breaks an exit's label for the east or the west, into no more than some lines.
func (e *exit) labelInLines(most int) []string {
	words, look := e.label()
	lines := look.Wrap(words, widestLabel)
	if len(lines) > 1 && lines[0] == "to" && look.Width("to "+lines[1])*smallestType < widestLabel {
		lines = append([]string{"to " + lines[1]}, lines[2:]...)
	}
	if len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], " "))
	}
	return lines
}

// roomForLabels tells how much of the page the labels of an edge need, outside the band.
func (t *Table) roomForLabels(side edge) (room float64) {
	for _, e := range t.exitsOn(side) {
		if side.runsEastAndWest() {
			return labelSpacing
		}
		_, look := e.label()
		for _, one := range e.labelInLines(mostLines) {
			room = max(room, min(math.Ceil(look.Width(one)), widestLabel))
		}
	}
	return room
}

func (a *artist) labelExits() {
	for _, side := range a.edges() {
		exits := a.exitsOn(side)
		if dot(side.clockwise(), 1+1i) < 0 {
			slices.Reverse(exits) // to go rightward or down the page
		}
		if side.runsEastAndWest() {
			a.labelInRow(side, exits)
		} else {
			a.labelInColumn(side, exits)
		}
	}
}

// labelInRow labels the exits of the north or the south edge, with a line each.
func (a *artist) labelInRow(side edge, exits []*exit) {
	const gap = 24
	room := a.area.width - 2*pageMargin
	label := func(e *exit) (string, drawing.Style) {
		words, look := e.label()
		look.Centred = true
		return fitted(words, look, min(room/2, room/float64(len(exits)))-gap)
	}
	var wanted, sizes []float64
	for _, e := range exits {
		words, look := label(e)
		wanted, sizes = append(wanted, real(a.at(a.onRim(e.position)))), append(sizes, look.Width(words)+gap)
	}
	y := imag(a.page.top.grown(band + labelSpacing/2).at(-side.inward))
	for i, x := range spread(wanted, sizes, pageMargin, pageMargin+room) {
		words, look := label(exits[i])
		a.Text(onMiddle(complex(x, y), labelSize), words, look)
	}
}

// labelInColumn labels the exits of the east or the west edge, with as many lines each as there is room for.
func (a *artist) labelInColumn(side edge, exits []*exit) {
	const gap = 8
	beside := a.page.top.grown(band)
	share := beside.depth / float64(max(1, len(exits)))
	count := int(clamp((share-gap)/labelSpacing, 1, mostLines))
	spacing := min(labelSpacing, share)
	var labels [][]string
	var wanted, sizes []float64
	for _, e := range exits {
		lines := e.labelInLines(count)
		labels, wanted = append(labels, lines), append(wanted, imag(a.at(a.onRim(e.position))))
		sizes = append(sizes, min(share, float64(len(lines))*spacing+gap))
	}
	for i, middle := range spread(wanted, sizes, imag(beside.at(-1i)), imag(beside.at(1i))) {
		for nth, words := range labels[i] {
			_, look := exits[i].label()
			look.Size = math.Ceil(look.Size * spacing / labelSpacing)
			words, look = fitted(words, look, a.roomForLabels(side))
			x := real(beside.at(-side.inward))
			if side.name == "west" {
				x -= look.Width(words)
			}
			y := middle + (float64(nth)-float64(len(labels[i])-1)/2)*spacing
			a.Text(onMiddle(complex(x, y), look.Size), words, look)
		}
	}
}

// numberGrid writes along each edge the feet from the west or from the north, but for any that an arrow would hide.
func (a *artist) numberGrid() {
	const size, fromEdge, leastApart = 26, 22, 60
	step := foot * math.Ceil(leastApart/(foot*a.scale))
	var numbers []drawing.Caption
	for _, side := range a.edges() {
		for inches := step; inches < side.length; inches += step {
			position := side.start + inches
			if dot(side.clockwise(), 1+1i) < 0 {
				position = side.end() - inches
			}
			isHidden := slices.ContainsFunc(a.arrows, func(one arrow) bool {
				return math.Abs(one.position-position) < one.breadth/2+size/2/a.scale
			})
			if !isHidden {
				at := onMiddle(a.at(a.onRim(position))-times(side.inward, fromEdge), size)
				numbers = append(numbers, drawing.Caption{At: at, Words: strconv.Itoa(int(inches/foot)) + "'"})
			}
		}
	}
	a.Captions(numbers, size, drawing.Sepia)
}

package drawing

// longestName is how many letters of a name a label shows.
const longestName = 36

// label is words that are yet to be placed.
type label struct {
	anchor rect  // the sign that it names
	mark   *Mark // of that sign, if it has one
	lines  []string
	style  style
	// card is the opacity of the card that it stands on, or 0 if it is written straight on the map.
	card float64
}

// write places a label, with a line to its anchor if it has had to go far.
func (a *artist) write(l label) {
	const (
		lineSpacing = 1.16 // in ems
		baseline    = 0.79 // how far down its line the letters stand
		widestGap   = 7    // between a label and its anchor, before a line joins them
		cardColour  = "#fffdf6"
	)
	padding := 1.0
	if l.card > 0 {
		padding = 3
	}
	width := 0.0
	for _, line := range l.lines {
		width = max(width, l.style.width(line))
	}
	lineHeight := l.style.size * lineSpacing
	b := a.room.takeBeside(l.anchor, width+2*padding, lineHeight*float64(len(l.lines))+padding)

	if l.mark != nil {
		box := boxOf(b)
		l.mark.Label = &box
	}
	onLabel := b.nearest(l.anchor.centre())
	onAnchor := l.anchor.nearest(onLabel)
	if distance(onLabel, onAnchor) > widestGap {
		a.lines.line(onAnchor, onLabel, paint{stroke: l.style.colour, width: 0.9})
	}
	if l.card > 0 {
		a.words.box(b, paint{fill: cardColour, stroke: l.style.colour, width: 0.5, opacity: l.card})
		a.focus = a.focus.with(b)
	}
	for i, line := range l.lines {
		a.words.text(pt(b.left+padding, b.top+padding/2+lineHeight*(float64(i)+baseline)), line, l.style)
	}
}

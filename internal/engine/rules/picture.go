package rules

import (
	"fmt"
	"strings"

	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// Picture is a scan that lies under the map.
type Picture struct {
	Width, Height int    // of the original, in pixels
	JPEG          string // a copy, in base64
	// Marks is empty where the places' x and y are its pixels.
	Marks []Mark
}

// Mark is where a place is on a picture, in pixels from the top left.
type Mark struct {
	Place *value.Ref
	X, Y  float64
}

func pictureShape() *Shape {
	return &Shape{Type: "picture", Description: "A scanned map, to lie under Warden's own. Every commander is sent it.", Keys: []Term{
		must("file", "A `.png` or `.jpg` file, in the scenario's folder or beside its file."),
		may("align", "Two places far apart, each with its pixels from the left and from the top: `{ gratz = [120, 340], ulm = [900, 410] }`. "+
			"Leave it out if every place has its pixels as `x` and `y`."),
	}}
}

func (b *builder) readPicture() {
	block, w := b.root.One("picture"), b.world
	if block == nil {
		return
	}
	b.picture = &Picture{}
	if file := b.included(block); file != nil { // its text is the width, the height and the copy
		_, _ = fmt.Sscan(file.Text[:min(len(file.Text), 30)], &b.picture.Width, &b.picture.Height)
		b.picture.JPEG = file.Text[strings.LastIndex(file.Text, " ")+1:]
	}
	before := len(b.Faults)
	for _, entry := range b.Entries(block.Key("align")) {
		place, err := w.Find(value.Place, entry.Name)
		switch at := b.Value(entry, world.ListOf(world.Of(value.Numeric))).Items(); {
		case b.Note(entry.Where, err):
		case len(at) != 2:
			b.Faults.Add(entry.Where, "Give two numbers: the pixels from the left of the picture, and from its top.")
		default:
			b.picture.Marks = append(b.picture.Marks, Mark{place, at[0].Number().Float(), at[1].Number().Float()})
		}
	}
	position := func(place *value.Ref) value.Value {
		return value.OfList([]value.Value{w.Slot(place, world.X), w.Slot(place, world.Y)})
	}
	switch marks := b.picture.Marks; {
	case len(b.Faults) > before:
	case block.Key("align") == nil && b.grid == nil:
	case len(marks) != 2 || marks[0].X == marks[1].X && marks[0].Y == marks[1].Y:
		b.Faults.Add(block.Where, `To align the picture, name two places that are far apart on it: align = { A = [120, 340], B = [900, 410] }.`)
	case !value.Contains(position(marks[0].Place).Items(), value.Null()) && value.Equal(position(marks[0].Place), position(marks[1].Place)):
		b.Faults.Add(block.Where, "These two places have the same x and y. Name two that are far apart.")
	}
}

package scenario

import (
	"fmt"
	"strings"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Backdrop is what a scenario's map shows besides its places and links. Everyone sees it.
type Backdrop struct {
	// Picture lies under the map. It is nil if there is none.
	Picture *Picture
	// Scenery is drawn on the map, in the order written.
	Scenery []Scenery
}

// Picture is a scan that lies under the map.
type Picture struct {
	// Width and Height are the size of the original, in pixels.
	Width, Height int
	// JPEG is a copy of it, in base64.
	JPEG string
	// Marks are the two or three places that align it with the map. There are none if the places' x and y are its
	// pixels.
	Marks []Mark
}

// Mark is where a place is on a picture.
type Mark struct {
	// Place is the place.
	Place *value.Ref
	// X and Y are in pixels of the original, from its left and from its top.
	X, Y float64
}

// Scenery is something that is drawn on the map, and has no effect on play.
type Scenery struct {
	// Kind is "water" for a stream through the points, or "trees", "hills" or "marsh" for a patch at each.
	Kind string
	// Name is what is written beside it. It may be empty.
	Name string
	// Points are pairs of x and y, measured as those of places are. There is at least one, or else a place.
	Points [][2]float64
	// Beside is the places by which just its name is written, for something that the map shows already.
	Beside []value.Value
}

func (b *builder) readPicture() {
	block := b.root.One("picture")
	if block == nil {
		return
	}
	b.picture = &Picture{}
	file := b.includedFile(block)
	if file != nil {
		b.picture = unpackPicture(file.Text)
	}
	faultsBefore := len(b.Faults)
	align := block.Key("align")
	b.picture.Marks = b.readMarks(align)
	// The x and y of a grid's cells are Warden's own, and so cannot be the pixels of a picture.
	needsMarks := align != nil || b.grid != nil
	if needsMarks && len(b.Faults) == faultsBefore {
		b.checkMarks(b.picture.Marks, block.Where)
	}
}

// unpackPicture reads the text that stands for a picture among a scenario's files: the width, the height and the
// copy, with a space between each.
func unpackPicture(text string) *Picture {
	const sizeWithin = 30 // bytes from the start; the copy is too long to scan
	picture := &Picture{JPEG: text[strings.LastIndex(text, " ")+1:]}
	_, _ = fmt.Sscan(text[:min(len(text), sizeWithin)], &picture.Width, &picture.Height)
	return picture
}

// readMarks reads a picture's align, which may be nil.
func (b *builder) readMarks(align *syntax.Key) []Mark {
	var marks []Mark
	for _, entry := range b.Entries(align) {
		place, err := b.world.Find(value.Place, entry.Name)
		pixels := b.Value(entry, world.ListOf(world.Of(value.Numeric))).Items()
		switch {
		case err != nil:
			b.Note(entry.Where, err)
		case len(pixels) != 2:
			b.Faults.Add(entry.Where, "Give two numbers: the pixels from the left of the picture, and from its top.")
		default:
			marks = append(marks, Mark{Place: place, X: pixels[0].Number().Float(), Y: pixels[1].Number().Float()})
		}
	}
	return marks
}

// readScenery reads the scenery blocks, and leaves out those that have no points and no places.
func (b *builder) readScenery() []Scenery {
	var all []Scenery
	for _, block := range b.root.All("scenery") {
		scenery := Scenery{
			Kind:   b.Choice(block, "kind", "water", "trees", "hills", "marsh"),
			Name:   b.Text(block, "name"),
			Points: b.readPoints(block.Key("at")),
		}
		scenery.Beside = b.readBeside(block.Key("beside"))
		if block.Key("at") == nil && (block.Key("beside") == nil || scenery.Name == "") {
			b.Faults.Add(block.Where, "Scenery needs its points, as at = [[500, 0], [510, 120]]. "+
				"To name what the map shows already, give a name and beside = [PLACE].")
		}
		if scenery.Points != nil || scenery.Beside != nil {
			all = append(all, scenery)
		}
	}
	return all
}

// readBeside reads a list of places. The key may be nil.
func (b *builder) readBeside(key *syntax.Key) (places []value.Value) {
	if b.world == nil { // an earlier fault has kept it from being made
		return nil
	}
	for _, name := range b.Value(key, world.ListOf(world.Of(value.Text))).Items() {
		place, err := b.world.Find(value.Place, name.Text())
		if err != nil {
			b.Note(key.Where, err)
			continue
		}
		places = append(places, place.Value())
	}
	return places
}

// readPoints reads a list of [x, y]. The key may be nil.
func (b *builder) readPoints(key *syntax.Key) [][2]float64 {
	var points [][2]float64
	for _, point := range b.Value(key, world.ListOf(world.ListOf(world.Of(value.Numeric)))).Items() {
		xy := point.Items()
		if len(xy) != 2 {
			b.Faults.Add(key.Where, "Write each point as [x, y], and put [ and ] around them all.")
			continue
		}
		points = append(points, [2]float64{xy[0].Number().Float(), xy[1].Number().Float()})
	}
	return points
}

package rules

import (
	"cmp"
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
)

// The limits on what a plan is asked to hold.
const (
	mostPieces    = 40 // of one kind, in one key
	longestInches = 96
)

// The words for how a piece is drawn, and for the marks of a scenario's scenery that can stand for some.
var (
	pieceSigns = []string{"trees", "hills", "marsh", "water", "rough", "field", "buildings"}
	markSigns  = []string{"trees", "hills", "marsh"}
)

// Ground is the part of a battle block that says what is on the table. Its expressions are given the place and facts.
type Ground struct {
	// Width and Depth are those of the table, in feet.
	Width, Depth *expr.Expr
	// Way is what runs along a link. It is given the link too.
	Way *expr.Expr
	// Border is what lies across a link. It is given the link and the reader's side too.
	Border *expr.Expr
	// Walled says whether there are walls round the middle, and Words is a record of the ruleset's words for signs.
	Walled, Words *expr.Expr
	// These are in inches.
	RoadWidth, WaterWidth, ClearOfCorners value.Number
	WorksSize                             Size
	// Pieces is the club's collection, in the order written.
	Pieces   []Piece
	Terrains []Terrain
}

// Size is a width and a depth, in inches.
type Size struct{ Width, Depth value.Number }

// Piece is a kind of scenery.
type Piece struct {
	ID, Name, Sign string
	Size           Size
	// Owned is how many the club has, or null for any number.
	Owned value.Value
}

// Terrain is the scenery for a kind of ground. Its numbers of pieces are by their ids.
type Terrain struct {
	// When says whether a place has it. It is given that place and, if that is a neighbour, the link to it.
	When                   *expr.Expr
	Pieces, Middle, Beside map[string]int
	// DrawnAs is the kind of mark in a scenario's scenery that counts as a neighbour which has it, or empty.
	DrawnAs string
}

func (d *decoder) compileGround(b *syntax.Block, origin *source.Origin, given []expr.Var) Ground {
	ofLink := with(given, variable("link", value.Link))
	ground := Ground{
		Width:          d.expr(b, "width", given, numberType),
		Depth:          d.expr(b, "depth", given, numberType),
		Way:            d.expr(b, "way", ofLink, syntax.OneOf(waySigns)),
		Border:         d.expr(b, "border", with(ofLink, variable("reader", value.Side)), syntax.OneOf(borderSigns)),
		Walled:         d.expr(b, "walled", given, flagType),
		Words:          d.expr(b, "words", given, recordType),
		RoadWidth:      d.inches(b.Key("road_width"), 2),
		WaterWidth:     d.inches(b.Key("water_width"), 4),
		ClearOfCorners: d.inches(b.Key("clear_of_corners"), 0),
		WorksSize:      cmp.Or(d.size(b.Key("works_size")), Size{value.Whole(6), value.Whole(2)}),
	}
	for _, piece := range b.All("piece") {
		d.origin(piece, origin)
		ground.Pieces = append(ground.Pieces, Piece{
			ID:    piece.Name(),
			Name:  d.Text(piece, "name"),
			Sign:  d.Choice(piece, "sign", pieceSigns...),
			Size:  d.size(piece.Key("size")),
			Owned: d.numberOfPieces(piece.Key("owned"), 1000),
		})
	}
	for _, terrain := range b.All("terrain") {
		d.origin(terrain, origin)
		ground.Terrains = append(ground.Terrains, Terrain{
			When:    d.expr(terrain, "when", things(value.Place, value.Link), flagType),
			Pieces:  d.pieceCounts(terrain.Key("pieces"), b),
			Middle:  d.pieceCounts(terrain.Key("middle"), b),
			Beside:  d.pieceCounts(terrain.Key("beside"), b),
			DrawnAs: d.Choice(terrain, "drawn_as", markSigns...),
		})
	}
	return ground
}

// constant reads a key as a type. It gives null if the key is nil or wrong.
func (d *decoder) constant(key *syntax.Key, wanted world.Type) value.Value {
	if key == nil {
		return value.Null()
	}
	v, err := key.Constant()
	if err == nil {
		v, err = new(world.World).Coerce(wanted, v)
	}
	d.Note(key.Where, err)
	if err != nil {
		return value.Null()
	}
	return v
}

// inches reads a length, or gives another if the key is nil.
func (d *decoder) inches(key *syntax.Key, otherwise int) value.Number {
	length := d.constant(key, numberType)
	if length.IsNull() {
		return value.Whole(otherwise)
	}
	d.checkInches(key, length.Number(), min(otherwise, 1))
	return length.Number()
}

func (d *decoder) checkInches(key *syntax.Key, length value.Number, least int) {
	if length.Cmp(value.Whole(least)) < 0 || length.Cmp(value.Whole(longestInches)) > 0 {
		d.Faults.Add(key.Where, "The %s is in inches, from %d to %d. An inch is 2.5 cm.",
			key.Name, least, longestInches)
	}
}

// size reads a width and a depth. It gives the zero value if the key is nil or wrong.
func (d *decoder) size(key *syntax.Key) Size {
	if key == nil {
		return Size{}
	}
	lengths := d.constant(key, listOf(value.Numeric))
	if lengths.Len() != 2 || slices.ContainsFunc(lengths.Items(), value.Value.IsNull) {
		d.Faults.Add(key.Where, "Write the %s as a width and a depth in inches, such as [12, 9].", key.Name)
		return Size{}
	}
	size := Size{Width: lengths.Items()[0].Number(), Depth: lengths.Items()[1].Number()}
	d.checkInches(key, size.Width, 1)
	d.checkInches(key, size.Depth, 1)
	return size
}

// numberOfPieces gives null if the key is nil or wrong.
func (d *decoder) numberOfPieces(key *syntax.Key, most int) value.Value {
	number := d.constant(key, world.Type{Kind: value.Numeric, Whole: true})
	if !number.IsNull() && (number.Whole() < 0 || number.Whole() > most) {
		d.Faults.Add(key.Where, "This is a number of pieces, from 0 to %d.", most)
		return value.Null()
	}
	return number
}

// pieceCounts reads how many are wanted of some of a battle block's pieces. It leaves out any that has been removed.
func (d *decoder) pieceCounts(key *syntax.Key, battle *syntax.Block) map[string]int {
	if key == nil {
		return nil
	}
	var known []string
	for _, piece := range battle.All("piece") {
		known = append(known, piece.Name())
	}
	removed := syntax.Block{Blocks: battle.Removed}
	counts := map[string]int{}
	for _, entry := range d.Entries(key) {
		number := d.numberOfPieces(entry, mostPieces)
		switch {
		case removed.Find("piece", entry.Name) != nil:
		case !slices.Contains(known, entry.Name):
			d.Faults.Add(entry.Where, "There is no piece called %q. %s Or add a piece block for it.",
				entry.Name, english.Suggest(entry.Name, known))
		case !number.IsNull():
			counts[entry.Name] = number.Whole()
		}
	}
	return counts
}

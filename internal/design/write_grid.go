package design

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"warden/internal/fault"
	"warden/internal/hcltext"
	"warden/internal/tiling"
)

// gridWriter is the state of writing a grid's block.
type gridWriter struct {
	*writer
	old     *cells                // empty if the files have no grid
	legend  map[string]Attributes // by letter, with those that have been added
	added   []string              // letters
	byEntry map[string]string     // the letter for each entry, as it is written
	changed map[string]int        // on how many places each attribute changes
}

// writeGrid writes the grid's block, if there is to be one. For each place, it names the attributes that it has dealt
// with.
func (w *writer) writeGrid() (inLegend map[*Thing][]string) {
	shape := w.wanted.find(grid, "")
	if shape == nil {
		return nil
	}
	g := w.newGridWriter(shape)
	geometry, columns, rows := geometryOf(shape)
	if min(columns, rows) < 1 {
		fault.Raise("A grid needs at least one column and one row.")
	}
	inLegend = map[*Thing][]string{}
	lines := make([]string, rows)
	for row := range rows {
		var line strings.Builder
		for column := range columns {
			letter := " "
			if t := w.wanted.find(place, geometry.Name(tiling.Cell{Column: column, Row: row})); t != nil {
				letter, inLegend[t] = g.letterFor(t)
			}
			line.WriteString(letter)
		}
		lines[row] = line.String()
	}
	g.writeBlock(shape, lines)
	return inLegend
}

func (w *writer) newGridWriter(shape *Thing) *gridWriter {
	g := &gridWriter{writer: w, old: &cells{}, byEntry: map[string]string{}, changed: map[string]int{}}
	if shape.isInFiles {
		g.old = w.doc.cells
	}
	g.legend = map[string]Attributes{}
	maps.Copy(g.legend, g.old.legend)
	for _, letter := range slices.Backward(slices.Sorted(maps.Keys(g.legend))) {
		g.byEntry[inline(g.legend[letter])] = letter
	}
	for _, t := range w.wanted.all(place) {
		for name := range w.changesTo(t) {
			g.changed[name]++
		}
	}
	return g
}

// letterFor gives a place's letter, and the changes to it that need no other statement.
func (g *gridWriter) letterFor(t *Thing) (letter string, dealtWith []string) {
	if t.isInFiles {
		letter = g.old.letterOf[t.filedAs]
	}
	entry := Attributes{}
	maps.Copy(entry, g.legend[letter])
	for name, value := range g.changesTo(t) {
		isStated := slices.ContainsFunc(g.statementsOf(t), func(s *statement) bool { return s.has(name) })
		switch {
		case value == nil:
			delete(entry, name)
		case !isStated && g.suitsLegend(name):
			entry[name] = value
			dealtWith = append(dealtWith, name)
		}
	}
	if letter != "" && len(changesBetween(g.legend[letter], entry)) == 0 {
		return letter, dealtWith
	}
	return g.letterOfEntry(entry), dealtWith
}

// suitsLegend reports whether an attribute is of the sort that is painted over many cells.
func (g *gridWriter) suitsLegend(name string) bool {
	const mostSingly = 8
	for _, entry := range g.legend {
		if entry[name] != nil {
			return true
		}
	}
	field := g.rules.field(place, name)
	isTerrain := field.Choices != nil && strings.HasPrefix(field.Type, "list")
	isOwn := field.Type == "text" && field.Choices == nil || slices.Contains([]string{"aliases", "x", "y"}, name)
	return isTerrain || g.changed[name] > mostSingly && !isOwn
}

// letterOfEntry adds the entry to the legend, if that lacks it.
func (g *gridWriter) letterOfEntry(entry Attributes) string {
	written := inline(entry)
	if g.byEntry[written] == "" {
		letter := g.freeLetter(entry)
		g.legend[letter], g.byEntry[written] = entry, letter
		g.added = append(g.added, letter)
	}
	return g.byEntry[written]
}

// freeLetter prefers the initial of what an entry says.
func (g *gridWriter) freeLetter(entry Attributes) string {
	var words []string
	for _, name := range inOrder(entry) {
		words = append(append(words, textsIn(entry[name])...), name)
	}
	wanted := "."
	if words != nil {
		wanted = ""
	}
	for _, word := range slices.DeleteFunc(words, func(word string) bool { return word == "" }) {
		wanted += strings.ToLower(word[:1]) + strings.ToUpper(word[:1])
	}
	isFree := func(letter rune) bool { return g.legend[string(letter)] == nil }
	for _, letter := range wanted + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" {
		if isFree(letter) && (letter == '.' || letter < unicode.MaxASCII && unicode.IsOneOf(plainLetters, letter)) {
			return string(letter)
		}
	}
	const firstIdeograph = 0x4e00 // from which thousands of letters are left alone when text is tidied
	letter := rune(firstIdeograph)
	for !isFree(letter) {
		letter++
	}
	return string(letter)
}

var plainLetters = []*unicode.RangeTable{unicode.Letter, unicode.Digit}

func (g *gridWriter) writeBlock(shape *Thing, lines []string) {
	changes := g.changesTo(shape)
	var block *hcltext.Block
	var oldLines []string
	if g.old.block == nil {
		block = hcltext.NewBlock(grid, []string{shape.text("shape")})
		g.addBlock(grid, block)
	} else {
		block, oldLines = g.texts.block(g.old.block), textsIn(g.old.block.keys["rows"])
	}
	for _, name := range inOrder(changes) {
		switch {
		case name == "columns" || name == "rows":
		case name == "shape":
			block.Relabel(0, shape.text("shape"))
		case changes[name] == nil:
			block.Unset(name)
		default:
			block.Set(name, literal(changes[name]))
		}
	}
	if g.added != nil && !block.AddEntries("legend", g.entries(g.added)) || g.old.block == nil && g.added == nil {
		block.Set("legend", hcltext.Lines("{", g.entries(slices.Sorted(maps.Keys(g.legend))), "", "}"))
	}
	if changes["columns"] == nil {
		keepShortLines(lines, oldLines)
	}
	if !reflect.DeepEqual(lines, oldLines) {
		block.SetLines("rows", inlineItems(listOf(lines)))
	}
}

// keepShortLines leaves off the holes at the end of a line, where they were left off before. One line must stay whole,
// to tell the grid's width.
func keepShortLines(lines, old []string) {
	if len(lines) < len(old) {
		return
	}
	for i, before := range old {
		if strings.TrimRight(lines[i], " ") == strings.TrimRight(before, " ") {
			lines[i] = before
		}
	}
}

func (g *gridWriter) entries(letters []string) (entries []string) {
	for _, letter := range letters {
		entries = append(entries, hcltext.Quoted(letter)+" = "+inline(g.legend[letter]))
	}
	return entries
}

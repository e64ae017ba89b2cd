package mapfile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/outline"
	"warden/internal/tiling"
)

// Imported is a map as a scenario has it.
type Imported struct {
	HCL string
	// Letters gives each place's letter in the legend, by its id. It is nil for a map that has no grid.
	Letters map[string]string
	// Legend has a pair for each terrain, the commonest first: its letter, and what the other program called it.
	Legend [][2]string
	// Paths lists the ids along each road or the like.
	Paths [][]string
}

// writer is the state of one import.
type writer struct {
	*Map
	Imported
	text strings.Builder // the HCL, less its heading

	// What the ruleset declares, if one is known.
	placeAttributes []view.Field          // those that are not worked out
	linkAttributes  map[string]view.Field // by name

	corner tiling.Cell              // the top left of a grid
	id     func(tiling.Cell) string // names the place in a cell
}

// Import writes the map as HCL, and may add to its notes.
// If rules is not nil, the legend and the roads get such of its attributes as plainly fit.
func (m *Map) Import(rules *engine.Rules) Imported {
	w := &writer{Map: m}
	if rules != nil {
		w.learnAttributes(rules)
	}
	if m.grid == nil {
		w.writeLinks()
	} else {
		w.writeGrid()
		w.writeNames()
		w.writePaths()
	}
	heading := fmt.Sprintf("# The map of %s, from %s.\n", english.Shorten(filepath.Base(m.file.Name), 100), m.Format)
	for _, note := range m.Notes {
		heading += "# " + english.Shorten(note, 300) + "\n"
	}
	w.HCL = heading + "\n" + w.text.String()
	return w.Imported
}

// builtInOfLinks names the attributes that a link has under any rules, and under none. A map gives none of them.
var builtInOfLinks = []string{"name", "aliases", "id", "ends", "diagonal"}

func (w *writer) learnAttributes(rules *engine.Rules) {
	isWorkedOut := map[string]bool{} // by address
	for _, block := range outline.All(rules.Outline(), "attribute") {
		isWorkedOut[outline.Address(block)] = outline.Key(block, "value") != nil
	}
	for _, attribute := range rules.Declared("place") {
		if !isWorkedOut["attribute.place."+attribute.Name] {
			w.placeAttributes = append(w.placeAttributes, attribute)
		}
	}
	w.linkAttributes = map[string]view.Field{}
	for _, attribute := range rules.Declared("link") {
		if !slices.Contains(builtInOfLinks, attribute.Name) {
			w.linkAttributes[attribute.Name] = attribute
		}
	}
}

// say writes a line of HCL.
func (w *writer) say(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

// quote writes a text as HCL that works nothing out.
func quote(text string) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
	return strings.NewReplacer("${", "$${", "%{", "%%{").Replace(strconv.Quote(printable))
}

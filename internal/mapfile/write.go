package mapfile

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/naming"
	"warden/internal/tiling"
)

// Imported is a map as a scenario has it.
type Imported struct {
	HCL string
	// Letters gives each place's letter in the legend, and Legend what each letter was called.
	Letters map[string]string
	Legend  [][2]string
	// Paths lists the ids along each road or the like.
	Paths [][]string
}

// The words by which a line on a map is known.
var (
	roadWord = regexp.MustCompile(`road|trail|track|path|way\b`)
	notRoad  = regexp.MustCompile(`river|stream|border|frontier|boundar(y|ies)|coast|canyon`)
)

type writer struct {
	*Map
	Imported
	text   strings.Builder
	schema *world.Schema // of the ruleset, if one is known
	corner tiling.Cell   // the top left
	id     func(tiling.Cell) string
}

func (w *writer) say(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func quote(text string) string {
	printable := strings.Map(func(r rune) rune { return map[bool]rune{true: r, false: ' '}[unicode.IsPrint(r)] }, text)
	return strings.NewReplacer("${", "$${", "%{", "%%{").Replace(strconv.Quote(printable))
}

// Import writes the map as HCL. If a ruleset is given, the legend and the roads get such of its attributes as plainly fit.
func (m *Map) Import(r *rules.Ruleset) Imported {
	w := &writer{Map: m, schema: world.NewSchema(nil, nil)}
	if r != nil {
		w.schema = r.Schema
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

// number settles the top left corner, and the ids. They are the other program's own numbers where they can be.
func (w *writer) number(first, last tiling.Cell) (settings []string) {
	if !w.grid.Hex {
		if w.corner = first; first.Column >= 0 && first.Row >= 0 && (last.Column+1)*(last.Row+1) <= mostCells {
			w.corner = tiling.Cell{}
		}
		w.id = func(c tiling.Cell) string {
			return tiling.SquareName(tiling.Cell{Column: c.Column - w.corner.Column, Row: c.Row - w.corner.Row})
		}
		return nil
	}
	n := tiling.Numbering{FirstColumn: first.Column + w.origin.Column, FirstRow: first.Row + w.origin.Row, ColumnStep: 1, RowStep: 1, Digits: 2}
	if n.FirstColumn < 0 || n.FirstRow < 0 {
		n.FirstColumn, n.FirstRow = 1, 1
		w.note("The map has cells below zero, so they are numbered afresh, with 0101 at the top left.")
	}
	for most := max(n.FirstColumn+last.Column-first.Column, n.FirstRow+last.Row-first.Row); most > 99; most /= 10 {
		n.Digits++
	}
	w.corner = first
	w.id = func(c tiling.Cell) string {
		return n.Name(tiling.Cell{Column: c.Column - first.Column, Row: c.Row - first.Row})
	}
	along := first.Column
	if w.grid.Pointy {
		along, settings = first.Row, append(settings, `top     = "pointy"`)
	}
	if along&1 == w.grid.Shifted {
		settings = append(settings, `stagger = "odd"`)
	}
	if n.FirstColumn != 1 || n.FirstRow != 1 {
		settings = append(settings, fmt.Sprintf("first   = [%d, %d]", n.FirstColumn, n.FirstRow))
	}
	return settings
}

// letters gives each terrain a letter: a full stop to the commonest, and to the others one of their own if it is free.
func (w *writer) letters() map[string]string {
	counts := map[string]int{}
	for _, terrain := range w.terrain {
		counts[terrain]++
	}
	letters, taken, spare := map[string]string{}, map[rune]bool{}, rune(0xC0)
	for i, terrain := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		words := strings.FieldsFunc(naming.Unaccented(terrain), func(r rune) bool { return r < 'a' || r > 'z' })
		slices.Reverse(words)
		own := strings.Join(words, "")
		candidates := []rune(own[:min(1, len(own))] + strings.ToUpper(own[:min(1, len(own))]) + own + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
		if i == 0 {
			candidates = []rune{'.'}
		}
		for ; taken[spare] || !unicode.IsLetter(spare); spare++ {
			if spare == 0x24f {
				spare = 0x4e00 // the letters between are not all left alone when text is tidied
			}
		}
		letter := append(slices.DeleteFunc(candidates, func(r rune) bool { return taken[r] }), spare)[0]
		letters[terrain], taken[letter] = string(letter), true
		w.Legend = append(w.Legend, [2]string{string(letter), cmp.Or(english.Shorten(terrain, 100), "blank")})
	}
	return letters
}

func (w *writer) writeGrid() {
	first, last := w.bounds()
	settings, letters := w.number(first, last), w.letters()
	w.say("grid %q {", map[bool]string{true: "hex", false: "square"}[w.grid.Hex])
	for _, line := range settings {
		w.say("  %s", line)
	}
	w.say(`  # Give each letter its attributes, as in "w" = { terrain = ["woods"] }.`)
	w.say("  legend = {")
	for _, entry := range w.Legend {
		w.say("    %q = {%s} # %s", entry[0], w.attributesOf(entry[1]), entry[1])
	}
	w.say("  }\n  rows = [")
	w.Letters = map[string]string{}
	for row := w.corner.Row; row <= last.Row; row++ {
		var line strings.Builder
		for column := w.corner.Column; column <= last.Column; column++ {
			letter, cell := " ", tiling.Cell{Column: column, Row: row}
			if terrain, onMap := w.terrain[cell]; onMap {
				letter, w.Letters[w.id(cell)] = letters[terrain], letters[terrain]
			}
			line.WriteString(letter)
		}
		w.say("    %q,", strings.TrimRight(line.String(), " "))
	}
	w.say("  ]\n}")
}

// attributesOf finds the ruleset's words, or their usual synonyms, in the name of a terrain.
func (w *writer) attributesOf(terrain string) string {
	synonyms := map[string]string{"woods": "wood forest tree", "hills": "hill mountain", "rough": "hill mountain swamp marsh rock", "town": "village"}
	words := "_" + naming.IDFor(terrain)
	var settings []string
	for _, a := range w.schema.Class(value.Place).Stored() {
		var found []string
		for _, choice := range slices.Concat(a.Type.Choices, a.Type.ItemType().Choices) {
			if slices.ContainsFunc(strings.Fields(choice+" "+synonyms[choice]), func(word string) bool { return strings.Contains(words, "_"+word) }) {
				found = append(found, quote(choice))
			}
		}
		if len(found) > 0 && a.Type.Kind == value.List {
			settings = append(settings, a.Name+" = ["+strings.Join(found, ", ")+"]")
		} else if len(found) > 0 {
			settings = append(settings, a.Name+" = "+found[0])
		}
	}
	if settings == nil {
		return ""
	}
	return " " + strings.Join(settings, ", ") + " "
}

func (w *writer) writeNames() {
	if len(w.names) > 0 {
		w.say("")
	}
	for _, cell := range slices.SortedFunc(maps.Keys(w.names), func(a, b tiling.Cell) int { return cmp.Or(a.Column-b.Column, a.Row-b.Row) }) {
		w.say("place %q { name = %s }", w.id(cell), quote(w.names[cell]))
	}
}

// writePaths writes a route for each stretch of a path that is on the map.
func (w *writer) writePaths() {
	for _, p := range w.paths {
		var stretch []string
		written := false
		for i := range len(p.cells) + 1 {
			if _, onMap := w.terrain[p.cells[min(i, len(p.cells)-1)]]; onMap && i < len(p.cells) {
				stretch = append(stretch, w.id(p.cells[i]))
				continue
			}
			if len(stretch) > 1 {
				w.writePath(p, stretch)
				written = true
			}
			stretch = nil
		}
		if !written {
			w.note("A line (" + p.title() + ") joins no two cells of the map, and is left out.")
		}
	}
}

func (p path) title() string { return english.Shorten(strings.Trim(p.kind+": "+p.name, ": "), 100) }

func (w *writer) writePath(p path, ids []string) {
	title, through := p.title(), `["`+strings.Join(ids, `", "`)+`"]`
	switch word := notRoad.FindString(strings.ToLower(p.kind)); {
	case word == "" || roadWord.MatchString(strings.ToLower(p.kind)):
	case word != "river" && word != "stream":
		w.note("Borders and the like are no roads, and are only listed in the map file.")
		w.say("\n# %s, through %s", title, strings.Join(ids, " "))
		return
	default:
		w.note("Rivers were drawn through the middle of cells, and Warden has them on the sides between. Each is listed in the map file: place it with link blocks.")
		w.say("\n# %s, through %s\n# link %q \"NEIGHBOUR\" { river = true }", title, strings.Join(ids, " "), ids[0])
		return
	}
	w.Paths = append(w.Paths, ids)
	w.say("\n# %s\nroute {\n  through = %s", title, through)
	if a := w.schema.Class(value.Link).Attribute(naming.IDFor(p.kind)); a != nil && a.Type.Kind == value.Flag && !a.Internal {
		w.say("  %-7s = true", a.Name)
	} else {
		w.say("  # If your rules have roads, say so here: road = true")
	}
	w.say("}")
}

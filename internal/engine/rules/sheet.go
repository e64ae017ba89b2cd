package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/spreadsheet"
)

func sheetShape() *Shape {
	return &Shape{Type: "sheet", Labels: []string{"units|places|links"}, Open: true, Repeats: true,
		Description: "Reads a spreadsheet with a row for each unit, place or link, and a column for each attribute. Other keys are values for cells that are empty or missing.",
		Keys: []Term{
			must("file", "A `.csv` or `.xlsx` file, in the scenario's folder or beside its file."),
			may("tab", "The tab of a workbook that has several."),
			may("columns", "The attribute for each heading that is not one: `{ Men = \"points\" }`."),
			may("ignore", "The headings of columns that are not to be read."),
		}}
}

// Included gives the name by which a block of a scenario refers to a file, as [source.File] has it.
func Included(b *Block) (name, file, tab string) {
	var r Reader
	file, tab = r.Text(b, "file"), r.Text(b, "tab")
	return b.Address() + ":" + file + ":" + tab, file, tab
}

func (b *builder) included(block *Block) *source.File {
	name, _, _ := Included(block)
	if at := slices.IndexFunc(b.root.Files, func(f *source.File) bool { return f.Included == name }); at >= 0 {
		return b.root.Files[at]
	}
	b.Faults.Add(block.Where, "Only a scenario in a file or a folder can name another file.")
	return nil
}

// sheet is the state of reading one.
type sheet struct {
	*builder
	block   *Block
	file    *source.File
	class   value.Kind
	columns []string // the attribute of each; empty if it is not read

	places     map[string][]string // ids, by each spelling
	placeNames []string
}

// readSheets puts a block for each row in the place of each sheet of some classes.
func (b *builder) readSheets(classes ...value.Kind) {
	var blocks []*Block
	for _, block := range b.root.Blocks {
		if block.Type != "sheet" {
			blocks = append(blocks, block)
			continue
		}
		class := map[string]value.Kind{"units": value.Unit, "places": value.Place, "links": value.Link}[block.Name()]
		switch {
		case class == value.Nothing:
			b.Faults.Add(block.Where, `Write sheet "units", sheet "places" or sheet "links".`)
		case !slices.Contains(classes, class):
			blocks = append(blocks, block)
		case b.included(block) != nil:
			blocks = append(blocks, (&sheet{builder: b, block: block, file: b.included(block), class: class}).rows()...)
		}
	}
	b.root = &Block{Where: b.root.Where, Files: b.root.Files, Blocks: blocks}
}

// attributeFor returns what a heading stands for: "" if it is to be passed over, and false if it is not known.
func (s *sheet) attributeFor(heading string) (string, bool) {
	id := naming.IDFor(heading)
	for _, entry := range s.Entries(s.block.Key("columns")) {
		if naming.IDFor(entry.Name) == id {
			id = s.Value(entry, world.Of(value.Text)).Text()
		}
	}
	if slices.ContainsFunc(s.Texts(s.block, "ignore"), func(other string) bool { return naming.IDFor(other) == id }) || strings.HasPrefix(heading, "#") {
		return "", true
	}
	if a := s.rules.Schema.Class(s.class).Attribute(id); a != nil && (!a.Internal || id == "id") || s.class == value.Link && (id == "from" || id == "to") {
		return id, true
	}
	usual := map[string]string{"type": "kind", "location": "at", "position": "at", "hex": "at", "place": "at", "unit": "name", "alias": "aliases"}
	if s.class == value.Place {
		usual = map[string]string{"hex": "id", "place": "name", "town": "name", "alias": "aliases"}
	}
	if s.class != value.Link && usual[id] != "" {
		return usual[id], true
	}
	return "", s.bare || slices.Contains([]string{"note", "notes", "comment", "comments", "remarks"}, id) || heading == ""
}

// isHeader reports whether a row has the columns that tell one thing from another.
func (s *sheet) isHeader(row []string) bool {
	has := func(wanted string) bool {
		return slices.ContainsFunc(row, func(cell string) bool { name, _ := s.attributeFor(cell); return name == wanted })
	}
	if s.class == value.Link {
		return has("from") && has("to")
	}
	return has("id") || has("name")
}

func (s *sheet) readHeader(row []string, where source.Where) {
	for i, heading := range row {
		name, known := s.attributeFor(heading)
		if !known {
			_, err := s.rules.Schema.Find(s.class, naming.IDFor(heading))
			s.Faults.Add(where, "Cell %s: %s If the column is not for Warden, add ignore = [%q] to the sheet block.", spreadsheet.CellName(i, where.Line),
				cmp.Or(err, fault.New("That is kept by the rules as they go.")), heading)
		} else if earlier := slices.Index(s.columns, name); earlier >= 0 && name != "" {
			s.Faults.Add(where, "Cells %s and %s both head a column for %s. Keep one.", spreadsheet.CellName(earlier, where.Line), spreadsheet.CellName(i, where.Line), name)
		}
		s.columns = append(s.columns, name)
	}
}

// findHeader returns the index of the row of headings, or -1. A title may have a word such as Name in it,
// so of the rows near the first that would do, it takes the one with most headings.
func (s *sheet) findHeader(lines []string) int {
	first := slices.IndexFunc(lines, func(line string) bool { return s.isHeader(strings.Split(line, "\t")) })
	best, most := first, 0
	for i := first; first >= 0 && i < min(first+10, len(lines)); i++ {
		row := strings.Split(lines[i], "\t")
		if known := slices.DeleteFunc(slices.Clone(row), func(cell string) bool { name, _ := s.attributeFor(cell); return name == "" }); len(known) > most && s.isHeader(row) {
			best, most = i, len(known)
		}
	}
	return best
}

func (s *sheet) rows() (blocks []*Block) {
	lines := strings.Split(s.file.Text, "\n")
	header := s.findHeader(lines)
	if header < 0 {
		s.Faults.Add(source.Where{File: s.file}, "No row of this sheet has the headings. Add one above the %s, with at least %s.", s.block.Name(),
			map[bool]string{true: "From and To", false: "Name or Id"}[s.class == value.Link])
		return nil
	}
	headings := strings.Split(lines[header], "\t")
	s.readHeader(headings, source.Where{File: s.file, Line: header + 1})
	for i, line := range lines[:header] {
		if cells := strings.FieldsFunc(line, func(r rune) bool { return r == '\t' }); len(cells) > 2 && !spreadsheet.IsComment(cells[0]) {
			s.warnings.Add(source.Where{File: s.file, Line: i + 1}, "This row is above the headings, so it is not read. Move it below them, or begin it with #.")
		}
	}
	for i, line := range lines[header+1:] {
		if text := strings.TrimSpace(line); text != "" && !spreadsheet.IsComment(text) && line != lines[header] {
			blocks = append(blocks, s.row(headings, strings.Split(line, "\t"), source.Where{File: s.file, Line: header + i + 2})...)
		}
	}
	return blocks
}

func (s *sheet) row(headings, cells []string, where source.Where) []*Block {
	b, labels := &Block{Type: s.class.String(), Where: where}, map[string]string{}
	for i, text := range cells {
		switch {
		case text == "":
		case i >= len(headings) || headings[i] == "":
			s.Faults.Add(where, "Cell %s holds %q, under no heading. Give its column one or, if a comma has split a value, save the sheet again.",
				spreadsheet.CellName(i, where.Line), english.Shorten(text, 40))
		case s.columns[i] != "" && spreadsheet.IsFailedFormula(text):
			s.Faults.Add(where, "Cell %s holds %s, since its formula has failed. Mend that in the spreadsheet.", spreadsheet.CellName(i, where.Line), english.Shorten(text, 40))
			return nil
		case s.class == value.Link && (s.columns[i] == "from" || s.columns[i] == "to"):
			id, err := s.placeCalled(text)
			if labels[s.columns[i]] = id; err != nil {
				s.Faults.Add(where, "Cell %s: %s", spreadsheet.CellName(i, where.Line), err)
				return nil
			}
		case s.columns[i] == "id":
			labels[s.columns[i]] = text
		case s.columns[i] != "":
			key := TextKey(s.columns[i], text, where)
			key.cell, labels[s.columns[i]] = spreadsheet.CellName(i, where.Line), text
			b.Keys = append(b.Keys, key)
		}
	}
	for _, key := range s.block.Keys {
		if !slices.Contains([]string{"file", "tab", "columns", "ignore"}, key.Name) && b.Key(key.Name) == nil {
			b.Keys = append(b.Keys, key)
		}
	}
	if name := cmp.Or(labels["id"], labels["name"]); slices.Contains([]string{"total", "totals", "sum", "subtotal"}, naming.IDFor(name)) && (labels["id"] == "" || labels["name"] == "") {
		s.Faults.Add(where, "This row seems to be a total. Begin it with # or, if it is a %s, give it both an id and a name.", s.class)
		return nil
	}
	needed := map[value.Kind][]string{value.Unit: {"kind", "side", "at"}, value.Link: {"from", "to"}}[s.class]
	if labels["id"]+labels["name"] == "" && s.class != value.Link {
		needed = []string{"name"}
	}
	for _, name := range needed {
		if labels[name] == "" && b.Key(name) == nil {
			s.Faults.Add(where, "%s has no %s. Fill that in or, if the row is no %s, begin it with #.", s.missing(name, where.Line), name, s.class)
			return nil
		}
	}
	b.Labels = s.labels(b, labels)
	return []*Block{b}
}

func (s *sheet) missing(name string, line int) string {
	if column := slices.Index(s.columns, name); column >= 0 {
		return "Cell " + spreadsheet.CellName(column, line)
	}
	return fmt.Sprint("Row ", line)
}

func (s *sheet) labels(b *Block, cells map[string]string) []string {
	switch {
	case s.class == value.Link:
		return []string{cells["from"], cells["to"]}
	case s.class == value.Place && s.grid != nil:
		return []string{s.grid.ID(cmp.Or(cells["id"], cells["name"]))}
	case cells["id"] != "":
		return []string{cells["id"]}
	case s.class == value.Unit: // both sides may have a 1st Division
		return []string{naming.IDFor(s.Text(b, "side") + " " + cells["name"])}
	}
	return []string{naming.IDFor(cells["name"])}
}

// placeCalled returns the id of the place that a cell names. An id wins over a name, and an exact name over a folded one.
func (s *sheet) placeCalled(text string) (string, error) {
	id := text
	if s.grid != nil {
		id = s.grid.ID(text)
	}
	if d := s.byID[value.Place][lower(id)]; d != nil {
		return d.id, nil
	}
	if s.places == nil {
		s.indexPlaces()
	}
	for _, spelling := range spellings(text) {
		if ids := s.places[spelling]; len(ids) == 1 {
			return ids[0], nil
		} else if len(ids) > 1 {
			return "", fault.New("%q fits more than one place. Write %s.", text, english.Series(ids, "or"))
		}
	}
	cure := ""
	if len(s.Faults) < 20 { // looking is slow, and these are enough to go on with
		cure = english.Suggest(text, s.placeNames)
	}
	return "", fault.New("No place is called %q. %s", english.Shorten(text, 60), cmp.Or(cure, "Check its spelling, or add it to the places."))
}

// spellings lists the ways of matching a name, the strictest first.
func spellings(name string) []string {
	return []string{name, "\t" + lower(name), "\t\t" + cmp.Or(naming.IDFor(naming.Fold(name)), name)}
}

func (s *sheet) indexPlaces() {
	s.places = map[string][]string{}
	for _, d := range s.things[value.Place] {
		names := []string{cmp.Or(s.Text(&d.Block, "name"), d.id)}
		if key := d.Key("aliases"); key != nil && key.cell != "" {
			names = append(names, cellItems(s.Text(&d.Block, "aliases"))...)
		} else {
			names = append(names, s.Texts(&d.Block, "aliases")...)
		}
		s.placeNames = append(s.placeNames, names...)
		for _, name := range append(names, d.id) {
			for _, spelling := range spellings(name) {
				if ids := s.places[spelling]; len(ids) == 0 || ids[len(ids)-1] != d.id {
					s.places[spelling] = append(ids, d.id)
				}
			}
		}
	}
}

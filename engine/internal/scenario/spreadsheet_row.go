package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/spreadsheet"
)

// spreadsheetSettings are the keys of a sheet block that say how to read it. Its other keys are values for the rows.
var spreadsheetSettings = []string{"file", "tab", "columns", "ignore"}

// totalNames are what people call a row that adds up those above it.
var totalNames = []string{"total", "totals", "sum", "subtotal"}

// longestQuoted is the most letters of a cell that a fault quotes.
const longestQuoted = 40

// row is one row of a spreadsheet, as it is being read.
type row struct {
	// The Block is what the row becomes. The cells that make its labels (id, from and to) are not among its keys.
	*syntax.Block

	// cells has the text of each cell that is not empty, by attribute. For an end of a link, it has the place's id.
	cells map[string]string
}

// readRow returns the block that says what a row does. If none can be made, it adds a fault and returns nil.
func (s *spreadsheetReader) readRow(cells []string, where source.Where) *syntax.Block {
	r := row{
		Block: &syntax.Block{Type: s.class.String(), Where: where},
		cells: map[string]string{},
	}
	for column, text := range cells {
		err := s.addCell(r, column, text)
		if err != nil {
			s.Faults.Add(where, "%s", err)
			return nil
		}
	}
	for _, key := range s.block.Keys {
		if !slices.Contains(spreadsheetSettings, key.Name) && r.Key(key.Name) == nil {
			own := *key // What a name means may differ from row to row.
			r.Keys = append(r.Keys, &own)
		}
	}
	if r.seemsATotal() {
		s.Faults.Add(where,
			"This row seems to be a total. Begin it with # or, if it is a %s, give it both an id and a name.", s.class)
		return nil
	}
	if name := s.firstLacking(r); name != "" {
		s.Faults.Add(where, "%s has no %s. Fill that in or, if the row is no %s, begin it with #.%s",
			s.cellOrRow(name, where.Line), name, s.class, s.offerChoices(name))
		return nil
	}
	r.Labels = s.labels(r)
	return r.Block
}

// addCell adds what one cell says to a row. It returns an error if the rest of the row is not worth reading.
func (s *spreadsheetReader) addCell(r row, column int, text string) error {
	if text == "" {
		return nil
	}
	cell := spreadsheet.CellName(column, r.Where.Line)
	if column >= len(s.headings) || s.headings[column] == "" {
		s.Faults.Add(r.Where, "Cell %s holds %q, under no heading. "+
			"Give its column one or, if a comma has split a value, save the sheet again.",
			cell, english.Shorten(text, longestQuoted))
		return nil
	}
	switch name := s.columns[column]; {
	case name == "": // The column is not read.
	case spreadsheet.IsFailedFormula(text):
		return fault.New("%s", spreadsheet.WhyNoValue(cell, english.Shorten(text, longestQuoted)))
	case s.isLinkEnd(name):
		id, err := s.placeCalled(text)
		if err != nil && !s.keepsUnfinishedRows {
			return fault.New("Cell %s: %s", cell, err)
		}
		r.cells[name] = cmp.Or(id, text)
	case name == "id":
		r.cells[name] = text
	case isPlaceholder(s.typeOf(name), text):
	case strings.HasPrefix(text, spreadsheet.HCLMark):
		key := syntax.ConstantKey(name, strings.TrimPrefix(text, spreadsheet.HCLMark), r.Where)
		if key == nil {
			return fault.New(`Cell %s: After %s there must be a value as HCL writes it, such as ["a, b"].`,
				cell, spreadsheet.HCLMark)
		}
		r.cells[name] = text
		r.Keys = append(r.Keys, key)
	default:
		r.cells[name] = text
		key := syntax.TextKey(name, text, r.Where)
		key.Cell = cell
		r.Keys = append(r.Keys, key)
	}
	return nil
}

// seemsATotal reports whether a row has a word such as Total for its id or its name, and lacks the other.
func (r row) seemsATotal() bool {
	id := r.cells["id"]
	name := r.cells["name"]
	if id != "" && name != "" {
		return false
	}
	return slices.Contains(totalNames, naming.IDFor(cmp.Or(id, name)))
}

// firstLacking returns the first attribute that a row needs and has no value for, or "" if it has them all.
func (s *spreadsheetReader) firstLacking(r row) string {
	var needed []string
	switch {
	case s.class == value.Link:
		needed = []string{"from", "to"}
	case r.cells["id"] == "" && r.cells["name"] == "":
		needed = []string{"name"}
	case s.class == value.Unit && !s.keepsUnfinishedRows:
		needed = []string{"kind", "side", "at"}
	}
	for _, name := range needed {
		if r.cells[name] == "" && r.Key(name) == nil {
			return name
		}
	}
	return ""
}

// offerChoices returns a sentence, after a space, that lists what an attribute may be; or "" if it may be anything.
func (s *spreadsheetReader) offerChoices(attribute string) string {
	choices := s.typeOf(attribute).Choices
	if attribute == "side" {
		for _, side := range s.root.All("side") {
			choices = append(choices, side.Name())
		}
	}
	if len(choices) == 0 {
		return ""
	}
	return " " + english.Offer("", choices)
}

// typeOf returns the type of the attribute that a column gives, which is any if the rules do not have it.
func (s *spreadsheetReader) typeOf(attribute string) world.Type {
	if a := s.rules.Schema.Class(s.class).Attribute(attribute); a != nil {
		return a.Type
	}
	return world.Of(value.Any)
}

// cellOrRow names the cell of a line that gives an attribute or, if no column does, the whole row.
func (s *spreadsheetReader) cellOrRow(attribute string, line int) string {
	if column := slices.Index(s.columns, attribute); column >= 0 {
		return "Cell " + spreadsheet.CellName(column, line)
	}
	return fmt.Sprint("Row ", line)
}

// labels gives the labels of a row's block: the two places of a link, or the id of any other thing. Where the row has
// no id, one is made from its name. That of a unit depends on the other rows, and is left to [builder.nameRows].
func (s *spreadsheetReader) labels(r row) []string {
	id := r.cells["id"]
	name := r.cells["name"]
	switch {
	case s.class == value.Link:
		return []string{r.cells["from"], r.cells["to"]}
	case s.class == value.Place && s.grid != nil:
		return []string{s.grid.ID(cmp.Or(id, name))}
	case id != "":
		return []string{id}
	case s.class == value.Unit:
		return nil
	}
	return []string{fittedID(naming.IDFor(name))}
}

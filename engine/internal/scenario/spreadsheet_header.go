package scenario

import (
	"slices"
	"strings"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/spreadsheet"
)

// usualHeadings gives, by class, the attribute that people mean by headings which name none.
var usualHeadings = map[value.Kind]map[string]string{
	value.Unit: {
		"type":     "kind",
		"location": "at",
		"position": "at",
		"hex":      "at",
		"place":    "at",
		"unit":     "name",
		"alias":    "aliases",
	},
	value.Place: {
		"hex":   "id",
		"place": "name",
		"town":  "name",
		"alias": "aliases",
	},
}

// noteHeadings are those of columns that people keep for themselves.
var noteHeadings = []string{"note", "notes", "comment", "comments", "remarks"}

// findHeader returns the index of the row of headings, or -1. A title may have a word such as Name in it, so of the
// first row that would do and those just below it, it takes the one with most headings.
func (s *spreadsheetReader) findHeader(lines []string) int {
	const rowsCompared = 10
	first := slices.IndexFunc(lines, func(line string) bool { return s.couldBeHeader(cellsOf(line)) })
	if first < 0 {
		return -1
	}
	best := first
	most := 0
	for i := first; i < min(first+rowsCompared, len(lines)); i++ {
		cells := cellsOf(lines[i])
		count := s.countHeadings(cells)
		if count > most && s.couldBeHeader(cells) {
			best = i
			most = count
		}
	}
	return best
}

// couldBeHeader reports whether a row has the headings of the columns that tell one thing from another.
func (s *spreadsheetReader) couldBeHeader(cells []string) bool {
	if s.class == value.Link {
		return s.hasHeadingFor("from", cells) && s.hasHeadingFor("to", cells)
	}
	return s.hasHeadingFor("id", cells) || s.hasHeadingFor("name", cells)
}

func (s *spreadsheetReader) hasHeadingFor(attribute string, cells []string) bool {
	for _, cell := range cells {
		if name, _ := s.attributeFor(cell); name == attribute {
			return true
		}
	}
	return false
}

// countHeadings counts the cells that stand for an attribute.
func (s *spreadsheetReader) countHeadings(cells []string) int {
	count := 0
	for _, cell := range cells {
		if name, _ := s.attributeFor(cell); name != "" {
			count++
		}
	}
	return count
}

func (s *spreadsheetReader) refuseNoHeader() {
	needed := "Name or Id"
	if s.class == value.Link {
		needed = "From and To"
	}
	s.Faults.Add(source.Where{File: s.file},
		"No row of this sheet has the headings. Add one above the %s, with at least %s.", s.block.Name(), needed)
}

// readHeader works out the attribute that each column gives.
func (s *spreadsheetReader) readHeader(headings []string, where source.Where) {
	s.headings = headings
	for column, heading := range headings {
		cell := spreadsheet.CellName(column, where.Line)
		name, known := s.attributeFor(heading)
		earlier := slices.Index(s.columns, name)
		switch {
		case !known:
			s.Faults.Add(where, "Cell %s: %s If the column is not for Warden, add ignore = [%q] to the sheet block.",
				cell, s.whyUnknown(heading), heading)
		case name != "" && earlier >= 0:
			s.Faults.Add(where, "Cells %s and %s both head a column for %s. Keep one.",
				spreadsheet.CellName(earlier, where.Line), cell, name)
		}
		s.columns = append(s.columns, name)
	}
}

// whyUnknown says why a heading stands for no attribute that a spreadsheet may give.
func (s *spreadsheetReader) whyUnknown(heading string) error {
	if _, err := s.rules.Schema.Find(s.class, naming.IDFor(heading)); err != nil {
		return err
	}
	return fault.New("That is kept by the rules as they go.")
}

// attributeFor returns the attribute that a heading stands for, or "" if its column is not read. known is false if
// that is because the heading is not understood.
func (s *spreadsheetReader) attributeFor(heading string) (name string, known bool) {
	name = s.renamed(naming.IDFor(heading))
	ignored := s.isIgnored(name)
	if ignored || strings.HasPrefix(heading, "#") {
		return "", true
	}
	if s.canGive(name) {
		return name, true
	}
	if usual := usualHeadings[s.class][name]; usual != "" {
		return usual, true
	}
	return "", s.mapOnly || heading == "" || slices.Contains(noteHeadings, name)
}

// renamed applies the sheet block's columns to a heading, which is given as an id.
func (s *spreadsheetReader) renamed(name string) string {
	for _, entry := range s.Entries(s.block.Key("columns")) {
		if naming.IDFor(entry.Name) == name {
			name = s.Value(entry, world.Of(value.Text)).Text()
		}
	}
	return name
}

// isIgnored reports whether the sheet block's ignore lists a heading, which is given as an id.
func (s *spreadsheetReader) isIgnored(name string) bool {
	ignored := s.Texts(s.block, "ignore")
	return slices.ContainsFunc(ignored, func(heading string) bool { return naming.IDFor(heading) == name })
}

// canGive reports whether a column may give the attribute with a name.
func (s *spreadsheetReader) canGive(name string) bool {
	if s.isLinkEnd(name) {
		return true
	}
	a := s.rules.Schema.Class(s.class).Attribute(name)
	return a != nil && (!a.Internal || name == "id")
}

// isLinkEnd reports whether the column for a name gives one of the two places of a link.
func (s *spreadsheetReader) isLinkEnd(name string) bool {
	return s.class == value.Link && (name == "from" || name == "to")
}

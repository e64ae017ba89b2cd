package mapfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"warden/internal/naming"
	"warden/internal/spreadsheet"
	"warden/internal/tiling"
)

// link is a row of a list of links.
type link struct {
	from, to string // the names of its places
	details  []detail
}

// detail is a further cell of that row.
type detail struct {
	name   string // its column's heading, as an id
	text   string
	number string // as HCL has it, if the text is one
}

// linkEnds reports whether a row heads the two ends of a link, and in which columns. The less usual headings count
// only if mayHead is true.
func linkEnds(row []string, mayHead bool) (from, to int, found bool) {
	headed := func(headings ...string) int {
		return slices.IndexFunc(row, func(cell string) bool { return slices.Contains(headings, strings.ToLower(cell)) })
	}
	from, to = headed("from", "place 1", "source"), headed("to", "place 2", "target")
	found = from >= 0 && to >= 0
	if found || !mayHead {
		return from, to, found
	}
	ends := make([]string, len(row))
	for column, cell := range row {
		ends[column] = endHeaded(cell)
	}
	for _, pair := range pairsOfEnds {
		from, to = slices.Index(ends, pair[0]), slices.Index(ends, pair[1])
		hasThird := pair[2] != "" && slices.Contains(ends, pair[2])
		if from >= 0 && to >= 0 && !hasThird {
			return from, to, true
		}
	}
	return 0, 0, false
}

// pairsOfEnds has the headings of the two ends of a link, as [endHeaded] gives them, and then any heading which
// shows that there are more than two.
var pairsOfEnds = [][3]string{
	{"from", "to"}, {"source", "target"}, {"source", "destination"}, {"origin", "destination"},
	{"start", "end"}, {"start", "finish"}, {"start", "destination"}, {"start", "ziel"},
	{"von", "nach"}, {"van", "naar"}, {"desde", "hasta"}, {"depart", "arrivee"},
	{"place_a", "place_b", "place_c"}, {"place_1", "place_2", "place_3"},
}

const wordForPlace = `(?:place|town|city|node|hex|square|area|region|province|location|point|space|ort|stadt|ville)`

var (
	numberedEnd = regexp.MustCompile(`^(?:end|` + wordForPlace + `)_?([abc123])$`)
	namedEnd    = regexp.MustCompile(`^(?:` + wordForPlace + `_?)?(.+?)(?:_?(?:` + wordForPlace + `|id|name))?$`)
)

// endHeaded evens out a heading: "Town A" gives place_a, and "From town" gives from.
func endHeaded(heading string) string {
	id := naming.IDFor(heading)
	if parts := numberedEnd.FindStringSubmatch(id); parts != nil {
		return "place_" + parts[1]
	}
	return namedEnd.ReplaceAllString(id, "$1")
}

// linkColumns says what the columns of a list of links hold.
type linkColumns struct {
	headings []string
	names    []string // each heading as an id
	from, to int      // the columns of the two ends
}

// readLinks reads a list of links, given which row has the headings and which columns the two ends.
func (m *Map) readLinks(rows [][]string, header, from, to int) {
	m.Format = listOfLinks
	columns := linkColumns{headings: rows[header], names: m.columnNames(rows[header], header), from: from, to: to}
	known := map[[2]string]link{} // by its ends, in order and in lower case
	for i := header + 1; i < len(rows); i++ {
		row := rows[i]
		if isPassedOver(row) || slices.Equal(row, columns.headings) {
			continue
		}
		l := m.readLink(columns, row, i)
		one, other := strings.ToLower(l.from), strings.ToLower(l.to)
		ends := [2]string{min(one, other), max(one, other)}
		earlier, isRepeated := known[ends]
		switch {
		case one == other:
			m.fail(i+1, "Cells %s and %s name the same place. A link needs two.", cellName(from, i), cellName(to, i))
		case isRepeated && !slices.Equal(earlier.details, l.details):
			m.fail(i+1, "An earlier row links %s and %s too, and says something else of it. "+
				"A link goes both ways, so keep one row.", l.from, l.to)
		case len(m.links) == mostCells:
			m.fail(i+1, "This list has more than %d links, which is more than Warden reads. Use a part of it.",
				mostCells)
		case !isRepeated:
			known[ends] = l
			m.links = append(m.links, l)
		}
	}
	m.noteSeveralInOne()
}

// noteSeveralInOne notes each name that looks like a list, of which one at least is a place already.
func (m *Map) noteSeveralInOne() {
	names := map[string]bool{}
	for _, l := range m.links {
		names[strings.ToLower(l.from)] = true
		names[strings.ToLower(l.to)] = true
	}
	isPlace := func(part string) bool { return names[strings.TrimSpace(part)] }
	for _, l := range m.links {
		parts := strings.FieldsFunc(strings.ToLower(l.to), func(r rune) bool { return strings.ContainsRune(",;/", r) })
		if len(parts) > 1 && slices.ContainsFunc(parts, isPlace) {
			m.note(fmt.Sprintf("%.100q is taken for one place. If it is several, give each link a row.", l.to))
		}
	}
}

// columnNames makes an id of each heading, and raises a fault if two are the same.
func (m *Map) columnNames(headings []string, row int) []string {
	names := make([]string, len(headings))
	columnOf := map[string]int{}
	for column, heading := range headings {
		name := naming.IDFor(heading)
		if earlier, isTaken := columnOf[name]; isTaken && name != "" {
			m.fail(row+1, "Cells %s and %s both head a column for %s. Keep one.",
				cellName(earlier, row), cellName(column, row), name)
		}
		names[column] = name
		columnOf[name] = column
	}
	return names
}

func (m *Map) readLink(columns linkColumns, cells []string, row int) link {
	for _, end := range []int{columns.from, columns.to} {
		if end >= len(cells) || cells[end] == "" {
			m.fail(row+1, "Cell %s is empty, and a link needs a place at each end. "+
				"Fill it in, or begin the row with #.", cellName(end, row))
		}
		m.checkFormula(cells[end], end, row)
	}
	l := link{from: cells[columns.from], to: cells[columns.to]}
	for column, cell := range cells {
		switch {
		case cell == "" || column == columns.from || column == columns.to:
		case column >= len(columns.headings) || columns.headings[column] == "":
			m.fail(row+1, "Cell %s is under no heading. Give its column one.", cellName(column, row))
		case columns.names[column] == "":
			m.note("The column " + tiling.Letters(column) + " has no word in its heading, and is left out.")
		default:
			l.details = append(l.details, m.readDetail(columns.names[column], cell, column, row))
		}
	}
	return l
}

var plainNumber = regexp.MustCompile(`^-?\d{1,15}(\.\d{1,15})?$`)

func (m *Map) readDetail(name, text string, column, row int) detail {
	number, err := spreadsheet.PlainNumber(text)
	if err != nil {
		m.fail(row+1, "Cell %s: %s", cellName(column, row), err)
	}
	if !plainNumber.MatchString(number) {
		number = ""
	}
	return detail{name: name, text: text, number: number}
}

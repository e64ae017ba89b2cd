package mapfile

import (
	"regexp"
	"slices"
	"strconv"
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

// cellName names a cell as a spreadsheet does. Both numbers count from 0.
func cellName(column, row int) string { return tiling.Letters(column) + strconv.Itoa(row+1) }

// linkColumns says what the columns of a list of links hold.
type linkColumns struct {
	headings []string
	names    []string // each heading as an id
	from, to int      // the columns of the two ends
}

// readLinks reads a list of links, given which row has the headings and which columns the two ends.
func (m *Map) readLinks(rows [][]string, header, from, to int) {
	m.Format = "a list of links"
	columns := linkColumns{headings: rows[header], names: m.columnNames(rows[header], header), from: from, to: to}
	known := map[[2]string]link{} // by its ends, in order and in lower case
	for i := header + 1; i < len(rows); i++ {
		row := rows[i]
		if len(row) == 0 || spreadsheet.IsComment(row[0]) || slices.Equal(row, columns.headings) {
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
	}
	l := link{from: cells[columns.from], to: cells[columns.to]}
	for column, cell := range cells {
		switch {
		case cell == "" || column == columns.from || column == columns.to:
		case column >= len(columns.headings) || columns.headings[column] == "":
			m.fail(row+1, "Cell %s is under no heading. Give its column one.", cellName(column, row))
		case columns.names[column] != "":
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

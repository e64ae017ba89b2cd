package intake

import (
	"slices"
	"strings"
)

// role is the part that a column of orders plays in the sentence that is made of each row.
type role int

const (
	unitRole role = iota
	orderRole
	whereRole
	viaRole
	detailRole
	noteRole // of any column whose heading is not known
)

// headingsOfRoles has the words that head a column in each role. A heading may be any run of whole words
// from one of them, such as "name" or "unit name".
var headingsOfRoles = [...]string{
	unitRole:   " unit units name unit name formation element division who einheit unité ",
	orderRole:  " order orders action command new order new orders befehl befehle ordre ",
	whereRole:  " where to where to destination target objective ziel ",
	viaRole:    " via route through ",
	detailRole: " posture postures instructions details options ",
}

var (
	rowNumberHeadings = []string{"", "#", "no", "no.", "nr", "nr.", "row"}
	placeHeadings     = []string{"hex", "place", "grid"} // may say where a unit is, or where it is to go
)

func roleOf(heading string) role {
	words := strings.Trim(strings.ToLower(heading), " :?*")
	if words == "" {
		return noteRole
	}
	words = " " + words + " "
	if strings.HasPrefix(words, " orders for ") || strings.HasPrefix(words, " order for ") {
		return orderRole
	}
	for r, headings := range headingsOfRoles {
		if strings.Contains(headings, words) {
			return role(r)
		}
	}
	return noteRole
}

// columnOf returns the first column that plays a role, or -1.
func columnOf(headings []string, r role) int {
	return slices.IndexFunc(headings, func(heading string) bool { return roleOf(heading) == r })
}

// isHeadings reports whether a row heads both a column of units and one of orders.
func isHeadings(row []string) bool {
	return columnOf(row, unitRole) >= 0 && columnOf(row, orderRole) >= 0
}

// rewritePastedRows makes sentences of the rows that have been pasted into a text, with tabs between their
// cells. They begin with a row of headings, which becomes a comment, and end at a line of prose or a quotation.
func rewritePastedRows(text string) string {
	lines := strings.Split(text, "\n")
	var headings []string // nil outside such rows
	for i, line := range lines {
		trimmed := strings.TrimSpace(line)
		if trimmed == "" {
			continue
		}
		row := splitAtTabs(line)
		isRow := len(row) > 1 && !strings.HasPrefix(trimmed, ">")
		switch {
		case isRow && isHeadings(row):
			headings = row
			lines[i] = "# " + strings.Join(filledCells(row), ", ")
		case strings.HasPrefix(trimmed, "#"):
			// A comment may stand among the rows.
		case !isRow:
			headings = nil
		case headings != nil:
			lines[i] = sentence(headings, row)
		}
	}
	return strings.Join(lines, "\n")
}

func splitAtTabs(line string) []string {
	row := strings.Split(line, "\t")
	for i, cell := range row {
		row[i] = strings.TrimSpace(cell)
	}
	return row
}

func filledCells(row []string) []string { return slices.DeleteFunc(slices.Clone(row), isEmpty) }

// textOfRows makes one line of each row of a spreadsheet, so that the line numbers in a receipt are those of the rows.
func textOfRows(rows [][]string) string {
	headingsAt := slices.IndexFunc(rows, isHeadings)
	lines := make([]string, len(rows))
	for i, row := range rows {
		cells := filledCells(row)
		whole := strings.Join(cells, ", ")
		// Above the headings, only a cell by itself is surely a title and not an order.
		isUnheadedOrder := headingsAt < 0 || i < headingsAt && len(cells) > 1
		switch {
		case whole == "" || strings.HasPrefix(whole, "#"):
			lines[i] = whole
		case isUnheadedOrder:
			lines[i] = strings.TrimSuffix(whole, ".") + "."
		case i <= headingsAt || slices.Equal(row, rows[headingsAt]):
			lines[i] = "# " + whole
		default:
			lines[i] = sentence(rows[headingsAt], row)
		}
	}
	return strings.Join(lines, "\n")
}

// sentence writes a row as an order: "UNIT: ORDER WHERE via PLACE DETAILS note: NOTES."
func sentence(headings, row []string) string {
	cells := cellsByRole(headings, row)
	unit := strings.Join(cells[unitRole], "")
	order := strings.Join(slices.Concat(cells[orderRole], cells[whereRole], cells[viaRole], cells[detailRole]), " ")
	line := strings.TrimPrefix(unit+": "+order, ": ")
	if notes := cells[noteRole]; notes != nil {
		line += " note: " + strings.ReplaceAll(strings.Join(notes, ", "), ";", ",")
	}
	return strings.TrimRight(line, ". :") + "."
}

// cellsByRole sorts the cells of a row by their roles, each worded as it is to stand in the sentence.
func cellsByRole(headings, row []string) map[role][]string {
	cells := map[role][]string{}
	for column, cell := range row {
		if cell == "" || isRowNumber(headings, column, cell) {
			continue
		}
		heading := headingAt(headings, column)
		r := roleAt(headings, column)
		switch {
		case r == unitRole && cells[unitRole] != nil: // only the first such cell names the unit
			r = noteRole
			cell = heading + " " + cell
		case r == viaRole && !strings.HasPrefix(strings.ToLower(cell), "via "):
			cell = "via " + cell
		case r == noteRole && !strings.HasPrefix(strings.ToLower(heading), "note"):
			cell = heading + " " + cell
		}
		cells[r] = append(cells[r], cell)
	}
	return cells
}

// headingAt returns the heading of a column, or "" for one beyond the last.
func headingAt(headings []string, column int) string {
	if column >= len(headings) {
		return ""
	}
	return headings[column]
}

// roleAt returns the role of a column, which may depend on the columns around it.
func roleAt(headings []string, column int) role {
	heading := headingAt(headings, column)
	if heading == "" {
		return detailRole // it goes on from the column before
	}
	isPlace := slices.Contains(placeHeadings, strings.ToLower(heading))
	if isPlace && columnOf(headings, whereRole) < 0 && column > columnOf(headings, orderRole) {
		return whereRole
	}
	return roleOf(heading)
}

// isRowNumber reports whether a cell, to the left of the unit, only numbers its row.
func isRowNumber(headings []string, column int, cell string) bool {
	return slices.Contains(rowNumberHeadings, strings.ToLower(headingAt(headings, column))) &&
		strings.Trim(cell, "0123456789.") == "" &&
		column < columnOf(headings, unitRole)
}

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

// column is what a heading says of the cells below it.
type column struct {
	heading     string
	role        role
	headedNotes bool // whether the heading only says that they are notes
	numbersRows bool // whether a number in it only counts the rows
}

// columnsUnder works out the columns from their headings. The role of one may depend on those around it.
func columnsUnder(headings []string) []column {
	unitAt := columnOf(headings, unitRole)
	orderAt := columnOf(headings, orderRole)
	hasWhere := columnOf(headings, whereRole) >= 0
	columns := make([]column, len(headings))
	for i, heading := range headings {
		lower := strings.ToLower(heading)
		columns[i] = column{
			heading:     heading,
			role:        roleOf(heading),
			headedNotes: strings.HasPrefix(lower, "note"),
			numbersRows: slices.Contains(rowNumberHeadings, lower) && i < unitAt,
		}
		if heading == "" {
			columns[i].role = detailRole // it goes on from the column before
		} else if slices.Contains(placeHeadings, lower) && !hasWhere && i > orderAt {
			columns[i].role = whereRole
		}
	}
	return columns
}

// columnAt returns one of some columns, or one without a heading if i is beyond the last.
func columnAt(columns []column, i int) column {
	if i >= len(columns) {
		return column{role: detailRole}
	}
	return columns[i]
}

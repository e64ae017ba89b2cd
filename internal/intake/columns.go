package intake

import (
	"regexp"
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
	turnRole
	conditionRole
	limitRole // of a column such as "Stop at", whose heading is part of the order
	noteRole  // of any column whose heading is not known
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
	// movingHeading is a heading that is an order in itself.
	movingHeading = regexp.MustCompile(`^(move|march|advance|go|proceed) to$`)
	// numberedTurn finds the turn in a heading such as "Turn 2" or "Orders for turn 2".
	numberedTurn = regexp.MustCompile(`^(?:orders? (?:for )?\(?)?turn ?(\d+)\)?(?: orders?)?$`)
	// amountHeading is over the number that an order takes, if it is to the right of the order.
	amountHeading = regexp.MustCompile(`^(how (many|much)|amount|number|quantity|qty\.?|sum)$`)
	notesHeading  = regexp.MustCompile(`^(note|remark|comment)`)
	inBrackets    = regexp.MustCompile(`\s*\(.*\)$`)

	// patternsOfRoles matches more headings, where headingsOfRoles has none.
	patternsOfRoles = [...]*regexp.Regexp{
		unitRole:  regexp.MustCompile(`^(unit id|corps|brigade|regiment)$`),
		orderRole: regexp.MustCompile(`^(orders? for .*|orders? this \pL+|task|mission)$`),
		whereRole: regexp.MustCompile(`^((mov(e|es|ing)|march(es|ing)?|advanc(e|es|ing)|go(es|ing)?|proceed) to|` +
			`dest\.?|(to|destination|target|new) (hex|place|town|location|position))$`),
		viaRole:       regexp.MustCompile(`^(path|by way of|waypoints?)$`),
		turnRole:      regexp.MustCompile(`^((game |for |on )?turn( no\.?| number| ?#)?|round|runde|zug)$`),
		conditionRole: regexp.MustCompile(`^(conditions?|(only )?(if|when)|trigger|provided|bedingung|wenn)$`),
		limitRole: regexp.MustCompile(`^((if|when|only|in case|on contact|unless|until|till|not|do not|don't|except|` +
			`avoid|stop|halt|wait|as far as|no further|arrive|depart|leave|delay|then)\b.*|` +
			`after|before|limit|time|timing|start (time|at|after))$`),
	}

	rowNumberHeadings = []string{"", "#", "no", "no.", "nr", "nr.", "row"}
	placeHeadings     = []string{"hex", "place", "grid"} // may say where a unit is, or where it is to go
	// lesserHeadings head only notes if another column has their role.
	lesserHeadings = []string{"unit id", "corps", "brigade", "regiment", "task", "mission"}
	dateHeadings   = []string{"date", "day", "month"} // may say when a row was written, or when it is for
)

// headingWords evens out the ways in which one heading is written.
func headingWords(heading string) string {
	return strings.Trim(strings.ReplaceAll(strings.ToLower(unmarked(heading)), "_", " "), " :?*")
}

func roleOf(heading string) role {
	const longestHeading = 200
	if heading == "" || len(heading) > longestHeading {
		return noteRole
	}
	words := headingWords(heading)
	if numberedTurn.MatchString(words) {
		return orderRole
	}
	words = inBrackets.ReplaceAllString(words, "")
	if words == "" {
		return noteRole
	}
	for r, headings := range headingsOfRoles {
		if strings.Contains(headings, " "+words+" ") {
			return role(r)
		}
	}
	for r, pattern := range patternsOfRoles {
		if pattern != nil && pattern.MatchString(words) {
			return role(r)
		}
	}
	return noteRole
}

// columnOf returns the first column that plays a role, or -1.
func columnOf(headings []string, r role) int {
	return slices.IndexFunc(headings, func(heading string) bool { return roleOf(heading) == r })
}

// isHeadings reports whether a row heads a column of units, and one of orders or of places to go to.
func isHeadings(row []string) bool {
	return columnOf(row, unitRole) >= 0 && (columnOf(row, orderRole) >= 0 || columnOf(row, whereRole) >= 0)
}

// column is what a heading says of the cells below it.
type column struct {
	heading      string
	role         role
	turn         string // the number of the turn that its orders are for, if the heading gives one
	headedNotes  bool   // whether the heading only says that they are notes
	numbersRows  bool   // whether a number in it only counts the rows
	followsOrder bool   // whether it is to the right of the orders, where it may say more of them
}

// columnsOf works out the columns of a table whose first row is its headings. The role of one may depend on those
// around it, and on its cells.
func columnsOf(table [][]string) []column {
	headings := eachCell(table[0], unmarked)
	unitAt := columnOf(headings, unitRole)
	orderAt := columnOf(headings, orderRole)
	hasWhere := columnOf(headings, whereRole) >= 0
	hasTurn := columnOf(headings, turnRole) >= 0
	best := map[role]int{} // the last column of each role or, if there is one, the last whose heading is not a lesser
	isLesser := func(i int) bool { return slices.Contains(lesserHeadings, headingWords(headings[i])) }
	for i, heading := range headings {
		r := roleOf(heading)
		if before, isKnown := best[r]; !isKnown || isLesser(before) || !isLesser(i) {
			best[r] = i
		}
	}
	turnColumns := 0
	columns := make([]column, len(headings))
	for i, heading := range headings {
		words := headingWords(heading)
		c := column{
			heading:      heading,
			role:         roleOf(heading),
			headedNotes:  notesHeading.MatchString(words),
			followsOrder: orderAt >= 0 && i > orderAt,
			numbersRows:  slices.Contains(rowNumberHeadings, words) && i < unitAt,
		}
		switch found := numberedTurn.FindStringSubmatch(words); {
		case found != nil && turnColumns < mostTurnColumns:
			c.turn = found[1]
			turnColumns++
		case found != nil:
			c.role = limitRole // which has its row refused
		case isLesser(i) && best[c.role] != i:
			c.role = noteRole
		case heading == "":
			c.role = detailRole // it goes on from the column before
		case c.followsOrder && amountHeading.MatchString(inBrackets.ReplaceAllString(words, "")):
			c.role = detailRole
		case slices.Contains(placeHeadings, words) && !hasWhere && i > orderAt:
			c.role = whereRole
		case slices.Contains(dateHeadings, words) && !hasTurn:
			hasTurn = true // only the first such column is looked at
			if cellsDiffer(table[1:], i) {
				c.role = turnRole
			}
		}
		columns[i] = c
	}
	return columns
}

// cellsDiffer reports whether some rows have two different texts in a column.
func cellsDiffer(rows [][]string, column int) bool {
	first := ""
	for _, row := range rows {
		switch {
		case column >= len(row) || row[column] == "":
		case first == "":
			first = row[column]
		case row[column] != first:
			return true
		}
	}
	return false
}

// columnAt returns one of some columns, or one without a heading if i is beyond the last.
func columnAt(columns []column, i int) column {
	if i >= len(columns) {
		return column{role: detailRole}
	}
	return columns[i]
}

package intake

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	// standsForNothing matches what people write in a cell that they mean to leave empty.
	standsForNothing = regexp.MustCompile(`(?i)^([-–—]+|n/a|none)$`)
	unconditional    = regexp.MustCompile(`(?i)^(always|now|at once|immediately|asap|this turn)\.?$`)
	conditionStart   = regexp.MustCompile(`(?i)^(only )?(if|when|unless|once|provided|should|in case)\b`)
	saysYes          = regexp.MustCompile(`(?i)^(yes|y|x|true|✓|✔)$`)
	saysNo           = regexp.MustCompile(`(?i)^(no|n|false)$`)
	bareNumber       = regexp.MustCompile(`^\p{Sc}? ?\d[\d,. ]*[\p{Sc}%]?$`)
	turnNumber       = regexp.MustCompile(`(?i)^(?:turn|t|round)? ?#?(\d+)\.?$`)
)

// headedTable is the state of making sentences of the rows below some headings.
type headedTable struct {
	columns  []column
	turn     string       // the last that a row gave, which holds for those below that give none
	warnedOf map[int]bool // the columns whose numbers have had a warning
}

// linesOf returns the sentences of a row, and then the comments on what is left out of it. There is at least one line.
func (t *headedTable) linesOf(row []string) []string {
	row = t.withConditionsInSight(row)
	cells := eachCell(row, wordsInSight)
	for i, cell := range row {
		if columnAt(t.columns, i).role == turnRole {
			t.turn = cmp.Or(cells[i], tidyCell(unmarked(cell)), t.turn)
		}
	}
	if len(filledCells(cells)) == 0 {
		return linesOfText(strings.Join(row, " "))
	}
	if filled := filledCells(cells); len(filled) == 1 && governsRowsBelow(filled[0]) {
		return append(filled, commentsOn(strings.Join(row, " "), warning)...)
	}
	if t.hasLost(row, unitRole) || t.hasLost(row, orderRole) {
		return []string{notWhole(row)}
	}
	var lines []string
	for _, turn := range t.turnsOfColumns(cells) {
		line := sentence(t.cellsByRole(cells, turn))
		if line != "" {
			line = turnHeading(cmp.Or(turn, t.turn)) + line
		}
		lines = append(lines, line)
	}
	lines = append(lines, t.warningsOfNumbers(cells)...)
	hiddenAs := comment // as long as only notes are hidden
	for i, cell := range row {
		if strings.Contains(cell, hiddenMark) && columnAt(t.columns, i).role != noteRole {
			hiddenAs = warning
		}
	}
	return append(lines, commentsOn(strings.Join(row, " "), hiddenAs)...)
}

// warningsOfNumbers tells, once for each column, of a number that may be meant as part of an order and is only a note.
func (t *headedTable) warningsOfNumbers(cells []string) (lines []string) {
	for i, cell := range cells {
		c := columnAt(t.columns, i)
		if c.role != noteRole || c.headedNotes || !c.followsOrder || t.warnedOf[i] || !bareNumber.MatchString(cell) {
			continue
		}
		if t.warnedOf == nil {
			t.warnedOf = map[int]bool{}
		}
		t.warnedOf[i] = true
		lines = append(lines, warning+`The column "`+c.heading+`" is only a note. `+
			`A number for an order goes under "Amount".`)
	}
	return lines
}

// governsRowsBelow reports whether a cell that is alone in its row gives a turn or a condition for the orders below it.
func governsRowsBelow(cell string) bool {
	words := headingWords(cell)
	isHint := strings.ContainsAny(words, ",.") // such as "If in doubt, leave it empty"
	isCondition := conditionStart.MatchString(words) && !isHint
	return isCondition || numberedTurn.MatchString(words) || words == "next turn"
}

// withConditionsInSight keeps a hidden column from freeing an order of its turn, its condition or its limit.
func (t *headedTable) withConditionsInSight(row []string) []string {
	if !slices.ContainsFunc(row, func(cell string) bool { return wordsInSight(cell) != "" }) {
		return row
	}
	row = slices.Clone(row)
	for i, cell := range row {
		r := columnAt(t.columns, i).role
		if (r == turnRole || r == conditionRole || r == limitRole) && strings.HasPrefix(cell, hiddenMark) {
			row[i] = tidyCell(unmarked(cell))
		}
	}
	return row
}

// hasLost reports whether all that a row has in some role is left out.
func (t *headedTable) hasLost(row []string, r role) bool {
	isLost := false
	for i, cell := range row {
		if columnAt(t.columns, i).role != r {
			continue
		}
		if wordsInSight(cell) != "" {
			return false
		}
		isLost = isLost || isLeftOut(cell)
	}
	return isLost
}

// notWhole tells of a row that has lost its unit or its order, since the rest of it might read as another order.
func notWhole(row []string) string {
	return warning + "Partly struck out or hidden: " + allWordsOf(row)
}

// allWordsOf lists the cells of a row, whether they are left out or not.
func allWordsOf(row []string) string {
	return strings.Join(filledCells(eachCell(eachCell(row, unmarked), tidyCell)), ", ")
}

// turnsOfColumns returns the turns for which a row has an order in a column such as "Turn 2", with "" for an order in
// any other column. A row that has no order gives just "".
func (t *headedTable) turnsOfColumns(cells []string) (turns []string) {
	for i, cell := range cells {
		c := columnAt(t.columns, i)
		if c.role == orderRole && cell != "" && !slices.Contains(turns, c.turn) {
			turns = append(turns, c.turn)
		}
	}
	if turns == nil {
		return []string{""}
	}
	return turns
}

// turnHeading begins the line of an order that is for some turn, given by its number or in words.
func turnHeading(turn string) string {
	if number := turnNumber.FindStringSubmatch(turn); number != nil {
		return "Turn " + number[1] + ": "
	}
	if turn == "" || standsForNothing.MatchString(turn) || unconditional.MatchString(turn) {
		return ""
	}
	return turn + ": "
}

// sentence writes an order: "UNIT: if CONDITION, ORDER WHERE via PLACE DETAILS, LIMITS note: NOTES." No cells give "".
func sentence(cells map[role][]string) string {
	order := strings.Join(slices.Concat(cells[orderRole], cells[whereRole], cells[viaRole], cells[detailRole]), " ")
	order = strings.Join(filledCells(slices.Concat(cells[conditionRole], []string{order}, cells[limitRole])), ", ")
	line := strings.TrimPrefix(strings.Join(cells[unitRole], "")+": "+order, ": ")
	if notes := cells[noteRole]; notes != nil {
		line = strings.TrimSpace(line) + " note: " + strings.ReplaceAll(strings.Join(notes, ", "), ";", ",")
	}
	if line == "" {
		return ""
	}
	return strings.TrimRight(line, ". :") + "."
}

// cellsByRole sorts the cells of a row by their roles, each worded as it is to stand in the sentence. It passes over
// the columns of orders that are headed with another turn.
func (t *headedTable) cellsByRole(row []string, turn string) map[role][]string {
	cells := map[role][]string{}
	var whereColumn column // the first that the row has filled
	for i, cell := range row {
		c := columnAt(t.columns, i)
		if c.saysNothing(cell) || c.role == orderRole && c.turn != turn {
			continue
		}
		if c.role == unitRole && cells[unitRole] != nil { // only the first such cell names the unit
			c.role = noteRole
		}
		if c.role == whereRole && cells[whereRole] == nil {
			whereColumn = c
		}
		cells[c.role] = append(cells[c.role], c.worded(cell))
	}
	order, where := strings.ToLower(strings.Join(cells[orderRole], " ")), strings.Join(cells[whereRole], " ")
	if verb := headingWords(whereColumn.heading); order == "" && movingHeading.MatchString(verb) {
		cells[orderRole] = []string{verb}
	} else if strings.HasSuffix(order, " "+strings.ToLower(where)) { // the order has said it already
		cells[whereRole] = nil
	}
	return cells
}

// saysNothing reports whether a cell of the column is as good as empty.
func (c column) saysNothing(cell string) bool {
	switch {
	case cell == "", c.numbersRows && strings.Trim(cell, "0123456789.") == "":
		return true
	case c.role == conditionRole && unconditional.MatchString(cell), c.role == limitRole && saysNo.MatchString(cell):
		return true
	}
	return c.role != unitRole && c.role != orderRole && c.role != noteRole && standsForNothing.MatchString(cell)
}

// worded returns a cell of the column, with whatever its heading adds to it.
func (c column) worded(cell string) string {
	switch {
	case c.role == viaRole && !strings.HasPrefix(strings.ToLower(cell), "via "):
		return "via " + cell
	case c.role == conditionRole && !conditionStart.MatchString(cell):
		return "if " + cell
	case c.role == limitRole && saysYes.MatchString(cell):
		return headingWords(c.heading)
	case c.role == limitRole:
		return headingWords(c.heading) + " " + cell
	case c.role == noteRole && !c.headedNotes:
		return c.heading + " " + cell
	}
	return cell
}

func filledCells(row []string) []string { return slices.DeleteFunc(slices.Clone(row), isEmpty) }

package intake

import (
	"slices"
	"strings"
)

// The parts that the columns of a sheet of orders can play, in the order that they make a sentence.
const (
	unitColumn = iota
	orderColumn
	whereColumn
	viaColumn
	detailColumn
	noteColumn
)

func partOf(heading string) int {
	heading = " " + strings.Trim(strings.ToLower(heading), " :?*") + " "
	if strings.HasPrefix(heading, " orders for ") || strings.HasPrefix(heading, " order for ") {
		return orderColumn
	}
	for part, headings := range []string{
		" unit units name unit name formation element division who einheit unité ",
		" order orders action command new order new orders befehl befehle ordre ",
		" where to where to destination target objective ziel ",
		" via route through ",
		" posture postures instructions details options ",
	} {
		if len(heading) > 2 && strings.Contains(headings, heading) {
			return part
		}
	}
	return noteColumn
}

func isHeader(row []string) bool {
	has := func(part int) bool {
		return slices.ContainsFunc(row, func(cell string) bool { return partOf(cell) == part })
	}
	return has(unitColumn) && has(orderColumn)
}

// withTables makes sentences of the rows of each table that has been pasted into a text, with tabs between its cells.
func withTables(text string) string {
	lines := strings.Split(text, "\n")
	var header []string
	for i, line := range lines {
		row := strings.Split(line, "\t")
		for j := range row {
			row[j] = strings.TrimSpace(row[j])
		}
		switch start := strings.TrimSpace(line); {
		case start == "":
		case len(row) < 2 || start[0] == '>':
			if start[0] != '#' {
				header = nil
			}
		case isHeader(row):
			header, lines[i] = row, "# "+strings.Join(filled(row), ", ")
		case header != nil && start[0] != '#':
			lines[i] = sentence(header, row)
		}
	}
	return strings.Join(lines, "\n")
}

func filled(row []string) []string {
	return slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" })
}

// ordersInRows makes a line of each row, so that the numbers in a receipt are those of the rows.
func ordersInRows(rows [][]string) string {
	header := slices.IndexFunc(rows, isHeader)
	lines := make([]string, len(rows))
	for i, row := range rows {
		whole := strings.Join(filled(row), ", ")
		switch {
		case whole == "" || strings.HasPrefix(whole, "#"):
			lines[i] = whole
		case header < 0 || i < header && len(filled(row)) > 1: // only a cell by itself is surely a title
			lines[i] = strings.TrimSuffix(whole, ".") + "."
		case i <= header || slices.Equal(row, rows[header]):
			lines[i] = "# " + whole
		default:
			lines[i] = sentence(rows[header], row)
		}
	}
	return strings.Join(lines, "\n")
}

func sentence(header, row []string) string {
	var parts [noteColumn + 1][]string
	column := func(part int) int {
		return slices.IndexFunc(header, func(heading string) bool { return partOf(heading) == part })
	}
	isOneOf := func(heading string, headings ...string) bool {
		return slices.Contains(headings, strings.ToLower(heading))
	}
	for i, cell := range row {
		heading, part := "", detailColumn // a column without a heading goes on from the one before
		if i < len(header) && header[i] != "" {
			heading, part = header[i], partOf(header[i])
		}
		switch {
		case cell == "":
			continue
		case isOneOf(heading, "", "#", "no", "no.", "nr", "nr.", "row") && strings.Trim(cell, "0123456789.") == "" && i < column(unitColumn):
			continue // the rows are numbered
		case isOneOf(heading, "hex", "place", "grid") && column(whereColumn) < 0 && column(orderColumn) < i:
			part = whereColumn
		case part == unitColumn && parts[part] != nil:
			part, cell = noteColumn, heading+" "+cell
		case part == viaColumn && !strings.HasPrefix(strings.ToLower(cell), "via "):
			cell = "via " + cell
		case part == noteColumn && !strings.HasPrefix(strings.ToLower(heading), "note"):
			cell = heading + " " + cell
		}
		parts[part] = append(parts[part], cell)
	}
	line := strings.TrimPrefix(strings.Join(parts[unitColumn], "")+": "+strings.Join(slices.Concat(parts[orderColumn:noteColumn]...), " "), ": ")
	if notes := parts[noteColumn]; notes != nil {
		line += " note: " + strings.ReplaceAll(strings.Join(notes, ", "), ";", ",")
	}
	return strings.TrimRight(line, ". :") + "."
}

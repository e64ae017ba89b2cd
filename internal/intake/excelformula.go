package intake

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	columnPattern    = `\$?[A-Z]{1,3}`
	rowPattern       = `\$?\d+`
	cellPattern      = columnPattern + rowPattern
	quotedTabPattern = `'(?:[^']|'')*'`
	stringPattern    = `"(?:[^"]|"")*"`
	areaPattern      = cellPattern + `(?::` + cellPattern + `)?|` + columnPattern + `:` + columnPattern + `|` +
		rowPattern + `:` + rowPattern
)

var (
	// formulaWord matches a reference, as its tab, its area and whatever shows it to be only the start of a name such
	// as LOG10(. It also matches each other piece of a formula in which no reference is to be looked for.
	formulaWord = regexp.MustCompile(`((?:` + quotedTabPattern + `|[\pL\pN_.:\[\]]+)!)?(` + areaPattern +
		`)([\pL\pN_.]*\(?)|` + stringPattern + `|` + quotedTabPattern + `|\[[^\]]*\]|[\pL\pN_.\\]+`)
	rowNumber   = regexp.MustCompile(`\d+`)
	columnOrRow = regexp.MustCompile(columnPattern + `|` + rowPattern)
)

const brokenReference = "#REF!"

// replaceAreas rewrites the area, such as $A$2:B9, of each reference in a formula of an .xlsx file. tab is "" for a
// reference that names none.
func replaceAreas(formula string, replace func(tab, area string) string) string {
	return formulaWord.ReplaceAllStringFunc(formula, func(word string) string {
		parts := formulaWord.FindStringSubmatch(word)
		tab, area, rest := parts[1], parts[2], parts[3]
		if area == "" || rest != "" {
			return word
		}
		return tab + replace(unquotedTab(strings.TrimSuffix(tab, "!")), area)
	})
}

func unquotedTab(name string) string {
	if inner, isQuoted := strings.CutPrefix(name, "'"); isQuoted {
		return strings.ReplaceAll(strings.TrimSuffix(inner, "'"), "''", "'")
	}
	return name
}

// movedArea returns where an area goes, and whether anything is left of it.
func movedArea(area string, moves rowMoves, stretches bool) (moved string, isLeft bool) {
	first, last, hasTwo := strings.Cut(area, ":")
	last = cmp.Or(last, first)
	top, bottom := rowOfCorner(first), rowOfCorner(last)
	if top == 0 || bottom == 0 { // whole columns
		return area, true
	}
	top, bottom, isLeft = moves.span(top, bottom, stretches)
	if !hasTwo && top == bottom {
		return cornerInRow(first, top), isLeft
	}
	return cornerInRow(first, top) + ":" + cornerInRow(last, bottom), isLeft
}

// rowOfCorner returns the row of the like of $B$2, or 0 if it has none.
func rowOfCorner(corner string) int {
	row, _ := strconv.Atoi(rowNumber.FindString(corner))
	return row
}

func cornerInRow(corner string, row int) string {
	return rowNumber.ReplaceAllLiteralString(corner, strconv.Itoa(row))
}

// copiedFormula returns a formula as it would be if it were copied some columns across and some rows down.
func copiedFormula(formula string, across, down int) string {
	return replaceAreas(formula, func(_, area string) string {
		isOutside := false
		copied := columnOrRow.ReplaceAllStringFunc(area, func(part string) string {
			if strings.HasPrefix(part, "$") {
				return part
			}
			if row := rowOfCorner(part); row > 0 {
				isOutside = isOutside || row+down < 1
				return strconv.Itoa(row + down)
			}
			column, _ := excelize.ColumnNameToNumber(part)
			letters, err := excelize.ColumnNumberToName(column + across)
			isOutside = isOutside || err != nil
			return letters
		})
		if isOutside {
			return brokenReference
		}
		return copied
	})
}

// unshareFormulas spells out each formula that a tab stores as a copy of another, so that either can change alone.
// Its cells must say where they are.
func unshareFormulas(sheet *markup) {
	type original struct {
		formula string
		at      place
	}
	originals := map[string]original{}
	for _, cell := range sheet.all("c") {
		formula := cell.first("f")
		if formula.get("t") != "shared" {
			continue
		}
		at, id := placeOf(cell), formula.get("si")
		if formula.content() != "" {
			originals[id] = original{formula.content(), at}
		}
		if from, isKnown := originals[id]; isKnown {
			formula.setContent(copiedFormula(from.formula, at.column-from.at.column, at.row-from.at.row))
			formula.unset("t", "si", "ref")
		}
	}
}

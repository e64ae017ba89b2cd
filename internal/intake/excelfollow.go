package intake

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file makes all that refers to the rows of a tab of an .xlsx file follow them when they move.

var (
	formulaElements = []string{"f", "formula", "formula1", "formula2", "definedName", "calculatedColumnFormula"}
	chartPart       = regexp.MustCompile(`^xl/charts/[^/]+\.xml$`)
)

// followInTab moves the formulas, rules, links and filters of the tab itself.
func (e *excelEditor) followInTab(moves rowMoves) {
	e.sheet.walk(func(m *markup) {
		switch {
		case m.is("conditionalFormatting", "dataValidation"):
			e.followInRule(m, moves)
		case m.is("sheetData", "sparklineGroups"):
			e.followInFormulas(m, e.tabName, moves)
		case m.is("autoFilter"):
			moveRanges(m, moves, true)
		case m.is("f", "hyperlink", "sortState", "sortCondition", "protectedRange", "ignoredError", "sparkline"):
			moveRanges(m, moves, false)
		}
	})
}

// followElsewhere moves the references to the tab that are in other tabs, in names and in charts.
func (e *excelEditor) followElsewhere(moves rowMoves) {
	for _, listed := range e.book.file.WorkBook.Sheets.Sheet {
		part := e.book.paths[listed.ID]
		namesOtherTabs := e.parts.has(part) && part != e.tabPart && strings.Contains(e.parts.source(part), "!")
		if namesOtherTabs {
			sheet := e.parts.tree(part)
			numberedRows(sheet)
			unshareFormulas(sheet)
			e.followInFormulas(sheet, listed.Name, moves)
		}
	}
	for _, part := range append(e.parts.matching(chartPart), tabsPart) {
		e.followInFormulas(e.parts.tree(part), "", moves)
	}
}

// followInFormulas moves the references of the formulas in a part, which belongs to the tab called home, if to any.
// One whose rows are all removed is refused in a cell. Elsewhere it breaks, as it would in a spreadsheet program.
func (e *excelEditor) followInFormulas(part *markup, home string, moves rowMoves) {
	inCells := map[*markup]bool{}
	for _, cell := range part.all("c") {
		inCells[cell.first("f")] = true
	}
	part.walk(func(formula *markup) {
		if !formula.is(formulaElements...) {
			return
		}
		formula.setContent(replaceAreas(formula.content(), func(tab, area string) string {
			if !strings.EqualFold(cmp.Or(tab, home), e.tabName) {
				return area
			}
			if moved, isLeft := movedArea(area, moves, false); isLeft {
				return moved
			}
			if inCells[formula] {
				checkRead(lostReference(e.parts.name, "="+formula.content(), home))
			}
			return brokenReference
		}))
	})
}

// rangeList returns the ranges to which an element applies. The format has three places for them.
func rangeList(m *markup) []string {
	return strings.Fields(cmp.Or(m.get("ref"), m.get("sqref"), m.first("sqref").content()))
}

// moveRanges moves the ranges to which an element applies, and takes the element out if they are all removed.
func moveRanges(m *markup, moves rowMoves, stretches bool) {
	var left []string
	for _, area := range rangeList(m) {
		if moved, isLeft := movedArea(area, moves, stretches); isLeft {
			left = append(left, moved)
		}
	}
	switch list := strings.Join(left, " "); {
	case len(rangeList(m)) == 0:
	case list == "":
		m.replaceWith()
	case m.get("ref") != "":
		m.set("", "ref", list)
	case m.get("sqref") != "":
		m.set("", "sqref", list)
	default:
		m.first("sqref").setContent(list)
	}
}

// followInRule moves a rule of formatting or of what may be typed. Its formulas are written for its first row. If that
// is removed, they are rewritten for the next that stays, moved with that one, and rewritten for the new first row.
func (e *excelEditor) followInRule(rule *markup, moves rowMoves) {
	top := lastSheetRow
	for _, area := range rangeList(rule) {
		top = min(top, rowOfCorner(area))
	}
	staying := top
	for moves.removes(staying) {
		staying++
	}
	copyDown := func(rows int) {
		rule.walk(func(formula *markup) {
			if formula.is(formulaElements...) {
				formula.setContent(copiedFormula(formula.content(), 0, rows))
			}
		})
	}
	copyDown(staying - top)
	e.followInFormulas(rule, e.tabName, moves)
	copyDown(moves.to(top) - moves.to(staying))
	moveRanges(rule, moves, true)
}

// tidyLists counts the entries of a tab's lists again, and takes out any that is empty, which Excel takes for damage.
func tidyLists(sheet *markup) {
	entryNames := map[string]string{
		"mergeCells": "mergeCell", "dataValidations": "dataValidation", "hyperlinks": "hyperlink",
		"protectedRanges": "protectedRange", "ignoredErrors": "ignoredError",
		"conditionalFormattings": "conditionalFormatting",
	}
	for _, list := range sheet.all(slices.Collect(maps.Keys(entryNames))...) {
		if count := len(list.all(entryNames[list.name.Local])); count == 0 {
			list.replaceWith()
		} else if list.get("count") != "" {
			list.set("", "count", strconv.Itoa(count))
		}
	}
}

// followInAttachments moves the tables, comments and pictures of the tab, which are in parts of their own.
func (e *excelEditor) followInAttachments(moves rowMoves) {
	folder, file := path.Split(e.tabPart)
	for _, entry := range e.parts.tree(folder + "_rels/" + file + ".rels").all("Relationship") {
		part, isAbsolute := strings.CutPrefix(entry.get("Target"), "/")
		if !isAbsolute {
			part = path.Join(folder, part)
		}
		switch kind := path.Base(entry.get("Type")); {
		case !e.parts.has(part):
		case kind == "table":
			e.followInTable(e.parts.tree(part).first("table"), moves)
		case !moves.movesAny():
		case kind == "comments" || kind == "threadedComment":
			for _, remark := range e.parts.tree(part).all("comment", "threadedComment") {
				moveRanges(remark, moves, false)
			}
		case kind == "vmlDrawing":
			e.parts.replaced[partKey(part)] = movedCommentBoxes(e.parts.source(part), moves)
		case kind == "drawing":
			for _, row := range e.parts.tree(part).all("row") {
				from0, _ := strconv.Atoi(row.content())
				row.setContent(strconv.Itoa(moves.to(from0+1) - 1))
			}
		}
	}
}

// followInTable moves a range that is formatted as a table. Excel takes it for damage if such a table has no row below
// its headings, or if those differ from the names of its columns.
func (e *excelEditor) followInTable(table *markup, moves rowMoves) {
	headings, _ := parseRange(table.get("ref"))
	hasHeadings, hasTotals := table.get("headerRowCount") != "0", table.number("totalsRowCount") > 0
	top, bottom, isLeft := moves.span(headings.top, headings.bottom, !hasTotals)
	headings.bottom = headings.top
	if !isLeft || hasHeadings && (top == bottom || moves.disturbs(headings)) {
		checkRead(refuse(e.parts.name, "Cells %s are formatted as a table, which must keep its headings and one row. "+
			editByHand, table.get("ref")))
	}
	moveRanges(table, moves, !hasTotals)
	table.walk(func(m *markup) {
		if m.is("autoFilter", "sortState", "sortCondition") {
			moveRanges(m, moves, true)
		}
	})
	e.followInFormulas(table, e.tabName, moves)
}

// The boxes of comments are in a part that is often not well-formed XML. Its rows count from 0.
var (
	commentBox = regexp.MustCompile(`(?s)<\w+:shape\s.*?</\w+:shape>`)
	rowOfBox   = regexp.MustCompile(`(<\w+:Row>)(\d+)`)
	edgesOfBox = regexp.MustCompile(`<\w+:Anchor>[^<]*`)
)

// movedCommentBoxes moves the box in which each comment is shown, and takes out those of rows that are removed.
func movedCommentBoxes(drawing string, moves rowMoves) string {
	const topEdge, bottomEdge, edgeCount = 2, 6, 8 // among the numbers that place a box
	return commentBox.ReplaceAllStringFunc(drawing, func(box string) string {
		pinned := rowOfBox.FindStringSubmatch(box)
		if pinned == nil {
			return box
		}
		row := rowOfCorner(pinned[2]) + 1
		if moves.removes(row) {
			return ""
		}
		box = rowOfBox.ReplaceAllLiteralString(box, pinned[1]+strconv.Itoa(moves.to(row)-1))
		return edgesOfBox.ReplaceAllStringFunc(box, func(anchor string) string {
			edges := strings.Split(anchor, ",")
			if len(edges) == edgeCount {
				for _, i := range []int{topEdge, bottomEdge} {
					edges[i] = cornerInRow(edges[i], max(0, rowOfCorner(edges[i])+moves.to(row)-row))
				}
			}
			return strings.Join(edges, ",")
		})
	})
}

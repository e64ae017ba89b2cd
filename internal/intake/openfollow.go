package intake

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// This file makes all that refers to the rows of a tab of an .ods file follow them when they move.

const openCornerPattern = `(\$?(?:` + quotedTabPattern + `|[^\s.'"\[\]:;()#=<>&,]*))\.(\$?[A-Z]{0,3}\$?\d+)\b`

var (
	// openReference matches the like of $Units.A2:.B9, as the tab and the cell of each corner. It also matches a text
	// and a reference to another file, in which none is to be looked for.
	openReference = regexp.MustCompile(stringPattern + `|` + quotedTabPattern + `#(?:` + quotedTabPattern +
		`|[^\s\]])*|` + openCornerPattern + `(?::` + openCornerPattern + `)?`)
	// bracketed matches a text, or a reference as a formula has it.
	bracketed = regexp.MustCompile(stringPattern + `|\[(?:` + quotedTabPattern + `|[^\]'])*\]`)
)

// The attributes that hold formulas, and those that hold bare references.
var (
	openFormulaAttributes = []string{"formula", "expression", "condition"}
	openRangeAttributes   = []string{
		"cell-range-address", "target-range-address", "print-ranges", "base-cell-address", "end-cell-address",
	}
)

// follow moves the references in formulas, names, rules and filters. One whose rows are all removed is refused in a
// cell. Elsewhere it comes to name the row that takes their place.
func (e *openEditor) follow(moves rowMoves) {
	var visit func(m *markup, home string)
	visit = func(m *markup, home string) {
		if m.is("table") {
			home = m.get("name")
		}
		for _, attribute := range m.attributes {
			switch name := attribute.Name.Local; {
			case slices.Contains(openFormulaAttributes, name) || name == "value" && m.is("condition"):
				m.set("", name, e.movedFormula(m, attribute.Value, home, moves))
			case slices.Contains(openRangeAttributes, name):
				moved, _ := e.movedReferences(attribute.Value, home, moves, name == "target-range-address")
				m.set("", name, moved)
			}
		}
		for _, child := range m.children {
			visit(child, home)
		}
	}
	visit(e.content, "")
}

// movedFormula moves the references in a formula of some element, which is in the tab called home, if in any.
func (e *openEditor) movedFormula(m *markup, formula, home string, moves rowMoves) string {
	// The references of a rule or a name are reckoned from a base cell, which may name the tab for them.
	if base := openReference.FindStringSubmatch(m.get("base-cell-address")); base != nil {
		home = openTabName(base[1])
	}
	return bracketed.ReplaceAllStringFunc(formula, func(reference string) string {
		moved, isLeft := e.movedReferences(reference, home, moves, false)
		if !isLeft && m.is("table-cell", "covered-table-cell") {
			checkRead(lostReference(e.name, strings.TrimPrefix(formula, "of:"), home))
		}
		return moved
	})
}

// movedReferences moves each reference to the tab in some text, and reports whether something is left of them all.
func (e *openEditor) movedReferences(text, home string, moves rowMoves, stretches bool) (moved string, isLeft bool) {
	isLeft = true
	moved = openReference.ReplaceAllStringFunc(text, func(reference string) string {
		parts := openReference.FindStringSubmatch(reference)
		firstTab, first, lastTab, last := parts[1], parts[2], parts[3], parts[4]
		tab := cmp.Or(openTabName(firstTab), home)
		if first == "" || !strings.EqualFold(tab, e.table.get("name")) || cmp.Or(openTabName(lastTab), tab) != tab {
			return reference
		}
		top, bottom, hasRows := moves.span(rowOfCorner(first), rowOfCorner(cmp.Or(last, first)), stretches)
		isLeft = isLeft && hasRows
		reference = firstTab + "." + cornerInRow(first, top)
		if last != "" {
			reference += ":" + lastTab + "." + cornerInRow(last, max(top, bottom))
		}
		return reference
	})
	return moved, isLeft
}

func openTabName(written string) string { return unquotedTab(strings.TrimPrefix(written, "$")) }

package campaign

import (
	"fmt"
	"strings"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

// This file keeps one commander's sheet from being stored as another's, who would then be shown it.

// AnothersSheet refuses a sheet that seems to have been written by another commander than the one it was given for.
// Its message tells of that other's units, so it is for the referee alone.
type AnothersSheet struct {
	// Receipt has no orders, and the problems that the sheet has for the commander whom it was given for.
	Receipt *report.Receipt
	message string
}

func (e *AnothersSheet) Error() string { return e.message }

// checkWriter returns an [AnothersSheet] if a text that the referee has handed in for a commander
// seems to be another's, and otherwise nil. One that has the commander's own stamp is always his.
func (c *Campaign) checkWriter(own *view.View, fileName, text string) error {
	if !own.Pending().OrdersOpen || hasStamp(text, own) {
		return nil
	}
	asHis := fault.Must(own.Read(text))
	writer, evidence := c.likelierWriter(own, asHis, text)
	if writer == nil {
		return nil
	}
	receipt := report.NewReceipt(own, &view.Sheet{Remarks: asHis.Remarks}, nil)
	truth := c.game.Truth()
	message := fmt.Sprintf("%s: These orders %s %s, and were given as those of %s. Nothing has been stored. "+
		"Check whose they are, and show this message to nobody.",
		fileName, evidence, truth.Show(writer.Commander()), truth.Show(own.Commander()))
	for _, problem := range receipt.Problems {
		if problem.Severity == "error" {
			message += fmt.Sprintf("\nAs his, line %d is refused: %s", problem.Line, problem.Message)
			break
		}
	}
	message += "\nIf they are his even so, put this line at their top:\n  " + own.Stamp()
	return &AnothersSheet{Receipt: receipt, message: message}
}

// likelierWriter returns another commander who seems to have written a text, and words for why; or nil.
func (c *Campaign) likelierWriter(own *view.View, asHis *view.Sheet, text string) (writer *view.View, evidence string) {
	if len(unreadLines(asHis)) == 0 && !asHis.Unclear {
		return nil, ""
	}
	best := asHis
	for _, other := range referee.Views(c.game) {
		if other == own {
			continue
		}
		if hasStamp(text, other) {
			return other, "are on the order sheet of"
		}
		asOthers := fault.Must(other.Read(text))
		if readsBetter(asOthers, asHis) && given(asOthers) > given(best) {
			writer = other
			best = asOthers
		}
	}
	return writer, "are to the units of"
}

// hasStamp reports whether a text has a commander's stamp for this turn, even in a quotation.
func hasStamp(text string, v *view.View) bool {
	stamp := v.Stamp()
	for line := range strings.Lines(text) {
		_, after, found := strings.Cut(line, stamp)
		if found && strings.TrimLeft(after, "0123456789") == after { // turn 12 is not turn 1
			return true
		}
	}
	return false
}

// readsBetter reports whether many more of a text's lines give orders in one reading than in another. Sides often
// give their units the same names, so lines that suit both count for neither.
func readsBetter(one, other *view.Sheet) bool {
	const margin = 2 // so that a commander's slip or two do not make his sheet another's
	unreadInOne, unreadInOther := unreadLines(one), unreadLines(other)
	return countOnlyIn(unreadInOther, unreadInOne) > margin*countOnlyIn(unreadInOne, unreadInOther)
}

// unreadLines gives the numbers of the lines that are refused or passed over.
func unreadLines(sheet *view.Sheet) map[int]bool {
	lines := map[int]bool{}
	for _, remark := range sheet.Remarks {
		if remark.Severity != "warning" {
			lines[remark.Line] = true
		}
	}
	return lines
}

func countOnlyIn(lines, others map[int]bool) (count int) {
	for line := range lines {
		if !others[line] {
			count++
		}
	}
	return count
}

// given counts the orders and letters of a sheet.
func given(sheet *view.Sheet) int { return len(sheet.Orders) + len(sheet.Letters) }

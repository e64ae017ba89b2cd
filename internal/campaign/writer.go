package campaign

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/viewing"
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
	whose := cmp.Or(c.whoseReport(own, text), c.whoseFile(own, fileName, text), c.whoseOrders(own, asHis, text))
	if whose == "" {
		return nil
	}
	receipt := report.NewReceipt(own, &view.Sheet{Remarks: asHis.Remarks}, nil)
	name := c.nameOf(own)
	message := fmt.Sprintf("%s: This was given as the orders of %s, but %s. Nothing has been stored. "+
		"Check whose it is, and show this message to nobody.", fileName, name, whose)
	for _, problem := range receipt.Problems {
		if viewing.IsRefusal(problem) {
			message += fmt.Sprintf("\nFor %s, line %d is refused: %s", name, problem.Line, problem.Message)
			break
		}
	}
	message += fmt.Sprintf("\nIf it does come from %s, put this line at its top:\n  %s", name, own.Stamp())
	return &AnothersSheet{Receipt: receipt, message: message}
}

func (c *Campaign) nameOf(v *view.View) string { return c.game.Truth().Show(v.Commander()) }

// whoseReport says, as part of a sentence, that a text holds a report to someone else than a commander, even in a
// quotation. If it holds none, the result is "".
func (c *Campaign) whoseReport(own *view.View, text string) string {
	if !strings.Contains(text, own.Setup().Scenario) { // an address alone may be a line of a letter
		return ""
	}
	hasLine := map[string]bool{}
	for line := range strings.Lines(text) {
		hasLine[strings.Trim(line, "> \t\r\n.")] = true
	}
	if hasLine[referee.Address] {
		return "it holds your own report"
	}
	for _, other := range referee.Views(c.game) {
		address := report.Address(other)
		if address != report.Address(own) && hasLine[strings.TrimRight(address, ".")] {
			return "it holds a report to " + c.nameOf(other)
		}
	}
	return ""
}

// whoseFile is whoseReport for a file with the name and the text of any that has been issued, such as a map.
func (c *Campaign) whoseFile(own *view.View, fileName, text string) string {
	name := filepath.Base(fileName)
	for _, r := range slices.Backward(c.reports) {
		if r.Name() != name || r.Reader == idOf(own) || r.IsText() { // a text has an address or a stamp
			continue
		}
		issued, err := c.textOf(r)
		if err == nil && (trayFile{name: name, data: []byte(issued)}).holds(text) {
			return "it is a copy of " + c.Path(r.Path)
		}
	}
	return ""
}

// whoseOrders says, as part of a sentence, that another commander seems to have written a text; or gives "".
func (c *Campaign) whoseOrders(own *view.View, asHis *view.Sheet, text string) (whose string) {
	if len(misfits(asHis)) == 0 && !asHis.Unclear {
		return ""
	}
	most := 0
	for _, other := range referee.Views(c.game) {
		if other == own {
			continue
		}
		if hasStamp(text, other) {
			return "it is on the order sheet of " + c.nameOf(other)
		}
		asOthers := fault.Must(other.Read(text))
		if given(asOthers) > most && isRatherBy(readingBy{other, asOthers}, readingBy{own, asHis}, text) {
			whose = "its orders are to the units of " + c.nameOf(other)
			most = given(asOthers)
		}
	}
	return whose
}

// warnOfName is for a sheet that has been stored for a commander, from a file that may bear another's name.
func (c *Campaign) warnOfName(own *view.View, fileName string) {
	if named, err := c.writerOf(filepath.Base(fileName)); err == nil && named != own {
		c.warn("%s is named after %s, and was given as the orders of %s. If that is a mistake, take it back "+
			"before he sees it: warden undo --orders %[3]s", fileName, idOf(named), idOf(own))
	}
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

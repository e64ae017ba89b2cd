package campaign

import (
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/viewing"
)

// This file confirms the readings of lines that are in doubt. The journal has
// each in full, so that no other is accepted when the sheet is handed in again.

// Acceptance says which readings are accepted. The zero value accepts none.
type Acceptance struct {
	All bool
	// Keys has what [report.KeyOf] gives for each that was shown. One that is no longer on offer is passed over.
	Keys []string
}

// among returns those of some readings that are accepted.
func (a Acceptance) among(offered []string) []string {
	hasKey := map[string]bool{}
	for _, key := range a.Keys {
		hasKey[key] = true
	}
	return slices.DeleteFunc(offered, func(reading string) bool { return !a.All && !hasKey[report.KeyOf(reading)] })
}

// Confirmation accepts readings on the orders that a commander has handed in already.
type Confirmation struct {
	Commander string
	Accepts   Acceptance
	// TakesFile has any file of his in the in-tray stored first.
	TakesFile bool
}

// Confirm accepts readings, and gives a receipt as [Campaign.HandIn] does.
func (c *Campaign) Confirm(request Confirmation) (receipt *report.Receipt, err error) {
	defer fault.Catch(&err)
	return c.confirm(request), nil
}

// CheckConfirmation gives the receipt and the warnings that [Campaign.Confirm] would, and changes nothing.
func (c *Campaign) CheckConfirmation(request Confirmation) (receipt *report.Receipt, err error) {
	defer fault.Catch(&err)
	c.tryOut(func(trial *Campaign) { receipt = trial.confirm(request) })
	return receipt, nil
}

func (c *Campaign) confirm(request Confirmation) *report.Receipt {
	v := c.view(request.Commander)
	earlier := v.Sheet()
	if request.TakesFile && v.Pending().OrdersOpen {
		c.takeOwnFile(v)
	}
	if v.Sheet() == nil {
		fault.Raise("No orders are stored for %s. Give the file that has them.", idOf(v))
	}
	switch readings := request.Accepts.among(viewing.Offered(v.Sheet())); {
	case len(readings) > 0:
		orders := &engine.Orders{Commander: idOf(v), Add: true, Confirm: readings}
		c.apply(ordersEntry, input{Input: engine.Input{Orders: orders}})
	case request.Accepts.Keys != nil:
		fault.Raise("That reading is no longer on offer, so nothing has been confirmed. Look at the orders again.")
	case request.Accepts.All:
		c.warn("No line of the orders of %s is in doubt.", idOf(v))
	}
	return report.NewReceipt(v, v.Sheet(), earlier)
}

// takeOwnFile stores the orders that a commander has in the in-tray, unless they are the example.
func (c *Campaign) takeOwnFile(v *view.View) {
	file, hasOne := c.onlyFileOf(v, c.trayFiles())
	if hasOne && !c.isExample(file) {
		c.takeFile(file)
	}
}

// sheetAfter returns the sheet that some orders would leave stored, or nil if they would be refused whole.
func (c *Campaign) sheetAfter(orders engine.Orders) *view.Sheet {
	trial := fault.Must(c.game.Clone(""))
	if _, err := trial.Apply(engine.Input{Orders: &orders}); err != nil {
		return nil
	}
	return fault.Must(trial.View(orders.Commander)).Sheet()
}

// stillConfirmed lists the readings that are confirmed on a stored sheet, which may be nil, and whose lines are in a
// new text too. He need not accept those again because he has changed another line.
func stillConfirmed(stored *view.Sheet, text string) (readings []string) {
	if stored == nil || len(stored.Texts) == 0 {
		return nil
	}
	isInText := map[string]bool{}
	for line := range strings.Lines(text) {
		isInText[strings.TrimSpace(line)] = true
	}
	lines := strings.Split(stored.Texts[len(stored.Texts)-1], "\n")
	for _, remark := range stored.Remarks {
		isConfirmed := remark.Reading != "" && !viewing.IsDoubt(remark)
		isInLast := remark.Line > 0 && remark.Line <= len(lines)
		if isConfirmed && isInLast && isInText[strings.TrimSpace(lines[remark.Line-1])] {
			readings = append(readings, remark.Reading)
		}
	}
	return readings
}

// onlyConfirms reports whether an entry confirmed readings on a stored sheet, and added nothing to it.
func (e *journalEntry) onlyConfirms() bool {
	orders := e.input.Orders
	return orders != nil && orders.Add && orders.Text == "" && len(orders.Confirm) > 0
}

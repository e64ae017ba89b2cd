package campaign

import (
	"slices"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/viewing"
)

// This file confirms the readings of lines that are in doubt. The journal has
// each in full, so that no other is accepted when the sheet is handed in again.

// Confirmation accepts readings on the orders that a commander has handed in already.
type Confirmation struct {
	Commander string
	// Readings is those that were shown to whoever confirms them. Any that is no longer on offer is passed over.
	Readings []string
	// All accepts every reading instead. If he has a file in the in-tray, that is stored first.
	All bool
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
	if request.All && v.Pending().OrdersOpen {
		c.takeOwnFile(v)
	}
	if v.Sheet() == nil {
		fault.Raise("No orders are stored for %s, so there is nothing to confirm.", idOf(v))
	}
	readings := viewing.Offered(v.Sheet())
	if !request.All {
		readings = onlyAmong(readings, request.Readings)
	}
	if len(readings) > 0 {
		orders := &engine.Orders{Commander: idOf(v), Add: true, Confirm: readings}
		c.apply(ordersEntry, input{Input: engine.Input{Orders: orders}})
	} else if request.All {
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

// onlyAmong returns those of some readings that are among others.
func onlyAmong(readings, others []string) []string {
	others = slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(readings, func(reading string) bool {
		_, isAmong := slices.BinarySearch(others, reading)
		return !isAmong
	})
}

// offeredFor lists the readings that would wait to be confirmed if a sheet were stored.
func (c *Campaign) offeredFor(request OrdersRequest) []string {
	trial := fault.Must(c.game.Clone(""))
	if _, err := trial.Apply(engine.Input{Orders: &request.Orders}); err != nil {
		return nil // the same error comes of storing it
	}
	return viewing.Offered(fault.Must(trial.View(request.Commander)).Sheet())
}

// onlyConfirms reports whether an entry confirmed readings on a stored sheet, and added nothing to it.
func (e *journalEntry) onlyConfirms() bool {
	orders := e.input.Orders
	return orders != nil && orders.Add && orders.Text == "" && len(orders.Confirm) > 0
}

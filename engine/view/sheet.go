package view

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
	"warden/internal/fault"
)

// Sheet is a commander's orders for a turn, and what became of each line. It is the caller's to keep or change.
type Sheet struct {
	// Texts is the sheet as it was written, and then each addition to it.
	Texts []string
	// Orders is those that will be carried out, by the rank of their units, and then any diplomatic ones.
	// A unit that is told to do nothing has the order "none".
	Orders []Order
	// Letters has a record for each letter: the commander that it is `to`, and its `text`.
	Letters []Value
	// Remarks is the errors and warnings by line, and then the lines that were passed over.
	Remarks []Remark
	// Deputy tells whether a deputy wrote it.
	Deputy bool
	// Unclear is true of a text that has words in it, and yet names no unit. It does not count as orders.
	Unclear bool
}

// Remark accounts for a line of a sheet that is refused, doubted or passed over.
type Remark struct {
	// Line counts from 1 in the last of the sheet's texts. It is 0 for an error in an earlier one.
	Line int `json:"line"`
	// Severity is "error", which holds up the turn; "warning"; or "skipped", for a line that gives no order.
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Text     string `json:"text"`           // the line itself
	Unit     string `json:"unit,omitempty"` // the id of the unit that it is to, if that is known
	Rule     string `json:"rule,omitempty"` // the address of the rule that refused it, if one did
	// Reading is what Warden makes of a line that is in doubt, as a receipt would print it; or else "". Until it is
	// confirmed, the remark is an error and the line gives no order. Afterwards the remark is a warning.
	Reading string `json:"reading,omitempty"`
}

// Sheet returns the orders that a commander has handed in and that are not yet sealed, or nil.
func (v *View) Sheet() *Sheet { return v.sheetOf(v.belief().Sheet) }

// Read reads a text as a commander's orders, against what he knows, and stores nothing.
func (v *View) Read(text string) (sheet *Sheet, err error) {
	defer fault.Catch(&err)
	return v.sheetOf(reading.Read(v.commanders(), text)), nil
}

// Stamp returns the first line for a commander's pre-filled sheet. A sheet that
// has it is refused if it is handed in for another commander or another turn. It panics for the truth.
func (v *View) Stamp() string { return reading.Stamp(v.commanders()) }

// commanders returns the belief behind a commander's view, and raises a fault for the truth.
func (v *View) commanders() *belief.Belief {
	if v.belief().Commander == nil {
		fault.Raise("Only a commander gives orders, and this is not the view of one.")
	}
	return v.belief()
}

func (v *View) sheetOf(read *belief.Sheet) *Sheet {
	if read == nil {
		return nil
	}
	sheet := &Sheet{
		Texts:   slices.Clone(read.Texts),
		Orders:  ordersOf(read.AllOrders(v.world())),
		Deputy:  read.Deputy,
		Unclear: read.Unclear,
	}
	for _, letter := range read.Letters {
		to := v.Lookup(Commander, letter.To)
		sheet.Letters = append(sheet.Letters, record(map[string]any{"to": to, "text": letter.Text}))
	}
	for _, problem := range read.Problems {
		sheet.Remarks = append(sheet.Remarks, Remark(problem))
	}
	for _, s := range read.Skipped {
		skipped := Remark{Line: s.Line, Severity: "skipped", Message: s.Reason, Text: s.Text}
		sheet.Remarks = append(sheet.Remarks, skipped)
	}
	return sheet
}

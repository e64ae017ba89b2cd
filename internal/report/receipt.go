package report

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"warden/engine/view"
	"warden/internal/viewing"
)

// Receipt accounts for a commander's orders, in words that can be sent back to him. None of its lists is nil.
type Receipt struct {
	// Orders is those that will be carried out, and then the letters.
	Orders []ReceiptOrder `json:"orders"`
	// Problems is the errors and the warnings.
	Problems []view.Remark `json:"problems"`
	Skipped  []SkippedLine `json:"skipped"`
	// Dropped is the orders and letters of an earlier sheet that no longer stand.
	Dropped []ReceiptOrder `json:"dropped"`
	Errors  int            `json:"-"` // how many of the problems are errors
	Text    string         `json:"-"` // all of it in words
	Flowing string         `json:"-"` // the text, unwrapped
}

// ReceiptOrder is an order as JSON shows it. A letter is the order "letter". It has no unit, nor has diplomacy.
type ReceiptOrder struct {
	Unit  string `json:"unit"`
	Order string `json:"order"`
	Args  any    `json:"args"`
	Note  string `json:"note"`
}

// SkippedLine is a line of a sheet that gives no order.
type SkippedLine struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
	Text   string `json:"text"`
}

// doNothing is the name of the order of a unit that is told to do nothing.
const doNothing = "none"

// NewReceipt describes a sheet of the commander whose view it is. earlier is the one that it replaced, or nil.
// It raises a fault if it cannot.
func NewReceipt(v *view.View, sheet, earlier *view.Sheet) *Receipt {
	dropped := droppedFrom(earlier, sheet)
	r := &Receipt{Orders: receiptOrders(sheet), Dropped: receiptOrders(dropped), Errors: viewing.Refused(sheet)}
	r.Problems, r.Skipped = splitRemarks(sheet.Remarks)

	var p Page
	p.Write(0, "Orders of %s for %s", v.Show(v.Commander()), Turn(v, v.Pending().OrdersTurn))
	writeOrders(&p, v, sheet)
	p.Section("Refused:")
	writeProblems(&p, r.Problems, "error")
	p.Section("Please check:")
	writeProblems(&p, r.Problems, "warning")
	p.Section("Dropped from the earlier sheet:")
	for _, o := range dropped.Orders {
		writeOrder(&p, v, o)
	}
	writeLetters(&p, v, dropped.Letters)
	p.Section("Not read as orders:")
	writeSkipped(&p, v, r.Skipped)

	r.Text = p.String()
	r.Flowing = p.Flowing()
	return r
}

// ordersByUnit gives a sheet's orders by the ids of their units, with the diplomatic ones under "".
func ordersByUnit(sheet *view.Sheet) map[string][]view.Order {
	byUnit := map[string][]view.Order{}
	for _, o := range sheet.Orders {
		byUnit[o.Unit.Text()] = append(byUnit[o.Unit.Text()], o)
	}
	return byUnit
}

// droppedFrom returns a sheet of the orders and letters that an earlier one, which may be nil, has and a later has not.
// An order whose note alone has changed is not dropped.
func droppedFrom(earlier, later *view.Sheet) *view.Sheet {
	dropped := &view.Sheet{}
	if earlier == nil {
		return dropped
	}
	given := ordersByUnit(later)
	for _, old := range earlier.Orders {
		isSame := func(o view.Order) bool { return o.Name == old.Name && o.Args.Equal(old.Args) }
		if old.Name != doNothing && !slices.ContainsFunc(given[old.Unit.Text()], isSame) {
			dropped.Orders = append(dropped.Orders, old)
		}
	}
	for _, letter := range earlier.Letters {
		if !slices.ContainsFunc(later.Letters, letter.Equal) {
			dropped.Letters = append(dropped.Letters, letter)
		}
	}
	return dropped
}

func receiptOrders(sheet *view.Sheet) []ReceiptOrder {
	all := []ReceiptOrder{}
	for _, o := range sheet.Orders {
		if o.Name == doNothing {
			continue
		}
		all = append(all, ReceiptOrder{Unit: o.Unit.Text(), Order: o.Name, Args: viewing.Plain(o.Args), Note: o.Note})
	}
	for _, letter := range sheet.Letters {
		all = append(all, ReceiptOrder{Order: "letter", Args: viewing.Plain(letter)})
	}
	return all
}

func splitRemarks(remarks []view.Remark) ([]view.Remark, []SkippedLine) {
	problems, skipped := []view.Remark{}, []SkippedLine{}
	for _, remark := range remarks {
		if remark.Severity == "skipped" {
			skipped = append(skipped, SkippedLine{Line: remark.Line, Reason: remark.Message, Text: remark.Text})
		} else {
			problems = append(problems, remark)
		}
	}
	return problems, skipped
}

// writeOrders writes the orders, then the letters, and then which units could have had orders and have none.
func writeOrders(p *Page, v *view.View, sheet *view.Sheet) {
	saysNothing := func(o view.Order) bool { return o.Name == doNothing && o.Note == "" }
	byUnit := ordersByUnit(sheet)
	var idle []string
	for _, unit := range ownUnits(v) {
		given := slices.DeleteFunc(byUnit[unit.Text()], saysNothing)
		for _, o := range given {
			writeOrder(p, v, o)
		}
		if len(given) == 0 && len(v.OrdersFor(unit)) > 0 && !followsAnother(v, unit) {
			idle = append(idle, v.Show(unit))
		}
	}
	for _, diplomatic := range byUnit[""] {
		writeOrder(p, v, diplomatic)
	}
	writeLetters(p, v, sheet.Letters)
	if idle != nil {
		p.Write(2, "No orders: %s", strings.Join(idle, ", "))
	}
}

func writeOrder(p *Page, v *view.View, o view.Order) { p.Write(2, "%s", OrderWithUnit(v, o)) }

// OrderWithUnit is [Order] after the name of the unit, if the order is to one.
func OrderWithUnit(v *view.View, o view.Order) string {
	if o.Unit.IsNull() {
		return Order(v, o)
	}
	return v.Show(o.Unit) + ": " + Order(v, o)
}

func writeLetters(p *Page, v *view.View, letters []view.Value) {
	for _, letter := range letters {
		p.Write(2, "Letter to %s: %s", v.Show(letter.Get("to")), letter.Get("text").Text())
	}
}

// writeProblems writes those of one severity, less repeats, such as a shared order has for each of its units.
func writeProblems(p *Page, problems []view.Remark, severity string) {
	for i, problem := range problems {
		isRepeated := i > 0 && readTheSame(problems[i-1], problem)
		if problem.Severity != severity || isRepeated {
			continue
		}
		where := fmt.Sprintf("Line %d", problem.Line)
		if problem.Line == 0 {
			where = "From the earlier sheet"
		}
		p.Write(2, "%s: %s", where, problem.Text)
		p.Write(4, "%s", problem.Message)
	}
}

func readTheSame(a, b view.Remark) bool {
	return a.Line == b.Line && a.Text == b.Text && a.Message == b.Message
}

// writeSkipped writes the lines that were passed over, less headings and the comments that the sheet came with.
// A long quotation from an earlier mail is summed up.
func writeSkipped(p *Page, v *view.View, skipped []SkippedLine) {
	const longQuotation = 5 // lines
	blankSheet := sync.OnceValue(func() string {
		text, _ := OrderSheet(v) // without it, every comment is mentioned
		return text
	})
	for len(skipped) > 0 {
		first := skipped[0]
		if quoted := quotedAtStart(skipped); quoted >= longQuotation {
			p.Write(2, "Lines %d to %d (%s), from: %s", first.Line, skipped[quoted-1].Line, first.Reason, first.Text)
			skipped = skipped[quoted:]
			continue
		}
		cameWithSheet := first.Reason == "comment" && strings.Contains(blankSheet(), first.Text)
		if first.Reason != "heading" && !cameWithSheet {
			p.Write(2, "Line %d (%s): %s", first.Line, first.Reason, first.Text)
		}
		skipped = skipped[1:]
	}
}

// quotedAtStart counts the lines of quoted text that a list begins with.
func quotedAtStart(skipped []SkippedLine) (count int) {
	for count < len(skipped) && skipped[count].Reason == "quoted text" {
		count++
	}
	return count
}

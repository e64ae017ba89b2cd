package campaign

import (
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/viewing"
)

// This file puts the order that a commander has built onto the sheet that he may have typed.

// correction begins a line whose order takes the place of any that its unit is given higher up.
const correction = "Correction: "

// writeOnto puts an order on a sheet, in place of the last line that it overrules, or else at the end. Where the old
// order has no line to itself, his words are left as they are, and the new one is written as a correction.
func (b *builder) writeOnto(sheet string, order view.Order) string {
	lines := strings.Split(strings.TrimRight(sheet, "\n"), "\n")
	plain := lineOf(b.view, order)
	var ways []string
	for at, old := range slices.Backward(lines) {
		if b.overrules(old) {
			before, after := lines[:at], lines[at+1:]
			ways = append(ways, sheetWith(before, plain, after), sheetWith(before, correction+plain, after))
			break
		}
	}
	ways = append(ways, sheetWith(lines, plain, nil), sheetWith(lines, correction+plain, nil),
		sheetWith(lines, "\n"+correction+plain, nil)) // the empty line ends a letter

	others := b.ordersToOthers(fault.Must(b.view.Read(sheet)))
	doesJustThat := func(text string) bool {
		read := fault.Must(b.view.Read(text))
		return b.givesCleanly(read, order) && slices.Equal(b.ordersToOthers(read), others)
	}
	return ways[max(0, slices.IndexFunc(ways, doesJustThat))] // if the rules refuse it, the receipt says why
}

func sheetWith(before []string, line string, after []string) string {
	return strings.TrimLeft(strings.Join(slices.Concat(before, []string{line}, after), "\n"), "\n") + "\n"
}

// givesCleanly reports whether a sheet gives the unit an order of the same name as one, and has no error about it.
func (b *builder) givesCleanly(sheet *view.Sheet, order view.Order) bool {
	isSame := func(o view.Order) bool { return o.Unit.Equal(b.unit) && o.Name == order.Name }
	isError := func(r view.Remark) bool { return r.Unit == b.unit.Text() && r.Severity == "error" }
	return slices.ContainsFunc(sheet.Orders, isSame) && !slices.ContainsFunc(sheet.Remarks, isError)
}

// ordersToOthers lists in words what a sheet tells the other units to do, or would if its readings were confirmed.
func (b *builder) ordersToOthers(sheet *view.Sheet) (orders []string) {
	for _, o := range sheet.Orders {
		if !o.Unit.Equal(b.unit) {
			orders = append(orders, lineOf(b.view, o))
		}
	}
	for _, remark := range sheet.Remarks {
		if viewing.IsDoubt(remark) && remark.Unit != "" && remark.Unit != b.unit.Text() {
			orders = append(orders, remark.Reading)
		}
	}
	return orders
}

// overrules reports whether a line does nothing but give the unit an
// order that is refused, or one that cannot stand with the chosen one.
func (b *builder) overrules(line string) bool {
	id := b.unit.Text()
	if !strings.Contains(line, b.view.Spelling(b.unit)) && !strings.Contains(line, id) {
		return false
	}
	read := fault.Must(b.view.Read(line))
	if len(read.Orders) == 0 {
		problems := slices.DeleteFunc(read.Remarks, func(r view.Remark) bool { return r.Severity == "skipped" })
		return len(problems) == 1 && problems[0].Unit == id && problems[0].Severity == "error"
	}
	old, _ := formNamed(b.forms, read.Orders[0].Name)
	clashes := old.Name == b.form.Name || !old.Besides && !b.form.Besides
	return len(read.Orders) == 1 && read.Orders[0].Unit.Text() == id && clashes
}

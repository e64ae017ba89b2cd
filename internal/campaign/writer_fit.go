package campaign

import (
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/viewing"
)

// This file weighs how well a text fits each of two commanders.

// readingBy is what a text gives as the orders of the commander who has some view.
type readingBy struct {
	view  *view.View
	sheet *view.Sheet
}

// isRatherBy reports whether the lines of a text that point to another commander far outnumber those that fit better
// the one whom it was given for. Sides often name their units alike, so lines that suit both count for neither.
func isRatherBy(other, own readingBy, text string) bool {
	const margin = 2 // so that a commander's slip or two do not make his sheet another's
	return countSigns(other, own, text) > margin*countWorse(misfits(other.sheet), misfits(own.sheet))
}

// countSigns counts the lines of a text that fit another commander better than its own, for a reason that tells of
// who wrote them.
func countSigns(other, own readingBy, text string) (count int) {
	lines := strings.Split(text, "\n")
	forOther, forOwn := misfits(other.sheet), misfits(own.sheet)
	his := namesOf(own.view, viewing.OwnUnits(own.view))
	theirs := namesOf(other.view, viewing.OwnUnits(other.view))
	ordered := namesOf(other.view, other.unitsOrdered())
	isEveryday, refused := everydayWords(own.view), own.unitsRefused()
	writesToHimself := countToNoUnit(other.sheet) > countToNoUnit(own.sheet)
	for number, howBad := range forOwn {
		if howBad <= forOther[number] || number < 1 || number > len(lines) {
			continue
		}
		line := lines[number-1]
		ownAt, foreignAt := his.indexIn(line, theirs, isEveryday), ordered.indexIn(line, his, isEveryday)

		// The line is to a unit that he does not have. If it names one of his too, it must begin with the other,
		// or leave no doubt as the other's order.
		comesFirst := foreignAt <= 1 && foreignAt < ownAt // there may be a "The"
		isToForeign := foreignAt >= 0 && (ownAt < 0 || comesFirst || forOther[number] == 0)
		// His own unit cannot obey, and the other's of that name can.
		isToNamesake := ownAt < 0 && refused[number] != nil &&
			(slices.ContainsFunc(refused[number], ordered.has) || ordered.indexIn(line, unitNames{}, nil) >= 0)
		if isToForeign || isToNamesake || writesToHimself {
			count++
		}
	}
	return count
}

// unitsOrdered lists the units that are given an order, even if it is in doubt.
func (r readingBy) unitsOrdered() []view.Value {
	isOrdered := viewing.UnitsInDoubt(r.sheet)
	for _, o := range r.sheet.Orders {
		isOrdered[o.Unit.Text()] = true
	}
	return slices.DeleteFunc(viewing.OwnUnits(r.view), func(unit view.Value) bool { return !isOrdered[unit.Text()] })
}

// unitsRefused has the names of the units whose orders are refused, by the number of the line.
func (r readingBy) unitsRefused() map[int][]string {
	lines := map[int][]string{}
	for _, remark := range r.sheet.Remarks {
		if viewing.IsRefusal(remark) && remark.Unit != "" {
			lines[remark.Line] = append(lines[remark.Line], r.view.Show(r.view.Lookup(view.Unit, remark.Unit)))
		}
	}
	return lines
}

// countToNoUnit counts the letters and the diplomatic orders of a sheet, with those in doubt.
func countToNoUnit(sheet *view.Sheet) int {
	count := len(sheet.Letters)
	for _, o := range sheet.Orders {
		if o.Unit.IsNull() {
			count++
		}
	}
	for _, remark := range sheet.Remarks {
		if offersOrder(remark) && remark.Unit == "" {
			count++
		}
	}
	return count
}

// misfit is how badly a line fits a commander. It is 0 for one that gives its orders.
type misfit int

const (
	inDoubt misfit = iota + 1 // it would give an order, if that were confirmed
	unread                    // it is refused or passed over
)

// misfits gives that of each line that has one, by its number.
func misfits(sheet *view.Sheet) map[int]misfit {
	lines := map[int]misfit{}
	for _, remark := range sheet.Remarks {
		if offersOrder(remark) {
			lines[remark.Line] = max(lines[remark.Line], inDoubt)
		} else if remark.Severity != "warning" {
			lines[remark.Line] = unread
		}
	}
	return lines
}

// offersOrder reports whether a remark offers to read its line as an order or a letter, and not as a mere note.
func offersOrder(remark view.Remark) bool {
	return viewing.IsDoubt(remark) && !viewing.ReadsAsNote(remark)
}

func countWorse(lines, others map[int]misfit) (count int) {
	for line, howBad := range lines {
		if howBad > others[line] {
			count++
		}
	}
	return count
}

// given weighs the orders and letters of a sheet. One that is in doubt counts for half as much as one that is read.
func given(sheet *view.Sheet) int {
	weight := 2 * (len(sheet.Orders) + len(sheet.Letters))
	for _, remark := range sheet.Remarks {
		if offersOrder(remark) {
			weight++
		}
	}
	return weight
}

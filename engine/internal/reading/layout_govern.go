package reading

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// reign is a heading that is in force.
type reign struct {
	*heading
	hasGoverned bool // whether a line has come under it
	isSpaced    bool // whether a gap came straight after it, so that a later gap says nothing of where it ends
	mayBeOver   bool // whether it may have ended, as a condition may at a gap
}

// applyHeadings marks each row by the headings that govern it: those of the Subject lines, those above it in its part
// of the mail, and the one that begins it.
func (l *layout) applyHeadings() {
	slip := l.soleWrongTime()
	var subjects, reigns []reign
	for _, w := range l.rows {
		if w.isSubject && w.heading != nil && len(subjects) == 0 {
			subjects = append(subjects, reign{heading: w.heading})
		}
	}
	for i := range l.rows {
		w := &l.rows[i]
		switch {
		case w.text == partBreak:
			reigns = nil
		case w.isGap() && !w.beginsMessage:
			reigns = afterGap(reigns)
		case w.heading != nil && w.heading.isInline:
			reigns = slices.DeleteFunc(reigns, func(r reign) bool { return r.yieldsToInline(w.heading) })
			l.govern(w, slices.Concat([]reign{{heading: w.heading}}, reigns, subjects), slip)
			if !w.heading.isInherited {
				w.ts = w.ts.asLineFrom(len(w.heading.ts))
			}
			if l.hasOwnUnit(w.ts) { // the lines below may be more of a list
				reigns = append(reigns, reign{heading: w.heading, hasGoverned: true, mayBeOver: true})
			}
		case w.heading != nil && !w.isSubject:
			reigns = succeeded(reigns, w.heading)
			l.accountForHeading(i)
		case w.isOpen() || w.letter != nil || w.isSubject:
			l.govern(w, slices.Concat(reigns, subjects), slip)
			for k := range reigns {
				reigns[k].hasGoverned = true
			}
		}
	}
}

// yieldsToInline reports whether a heading ends at a line that begins with another, such as "Turn 1: ...".
func (r reign) yieldsToInline(next *heading) bool {
	return r.isInline || r.hasGoverned && r.kind != draftHeading && r.when >= thisTurn && next.when >= thisTurn
}

// afterGap returns the headings that are in force below an empty line.
func afterGap(reigns []reign) []reign {
	for i := range reigns {
		r := &reigns[i]
		r.isSpaced = r.isSpaced || !r.hasGoverned
		r.mayBeOver = r.mayBeOver || !r.isSpaced && r.kind == musingHeading && r.when < otherTurn
	}
	return slices.DeleteFunc(reigns, func(r reign) bool { return r.isInline })
}

// succeeded returns the headings that are in force below a new one. One that has governed nothing yet stands over the
// new one, as in "Draft", "Turn 1". A turn that is still to come is ended only by another turn, or by "Final orders".
func succeeded(reigns []reign, next *heading) []reign {
	const most = 4
	reigns = slices.DeleteFunc(reigns, func(r reign) bool {
		isFresh := next.kind == freshHeading
		switch {
		case r.isHarmless(), r.isInline:
			return true
		case !r.hasGoverned:
			return r.when > thisTurn && next.when > thisTurn && r.kind < musingHeading
		case r.kind == draftHeading:
			return isFresh
		case r.when == otherTurn || r.when == laterTurn:
			return isFresh || next.when >= thisTurn
		}
		return next.when != realDate
	})
	return append(reigns[max(len(reigns)-most, 0):], reign{heading: next})
}

// govern marks a row by the headings that are in force. slip tells whether a wrong turn in one may be a mistake.
func (l *layout) govern(w *row, reigns []reign, slip bool) {
	for _, r := range reigns {
		if r.isHarmless() {
			continue
		}
		under := fmt.Sprintf("%q", excerpt(strings.Trim(r.ts.written(), " :-–—*_=#")))
		switch {
		case r.kind < musingHeading && r.when > thisTurn && (slip || r.isMixed):
			w.addDoubt(fmt.Sprintf("This is headed %s, and the orders awaited are for %s.", under, l.turnInWords()))
		case r.mayBeOver, r.kind == unsureHeading && r.when < otherTurn:
			w.addDoubt(fmt.Sprintf("This may come under %s, and so not be meant for now.", under))
		default:
			w.withheld = cmp.Or(w.withheld, fmt.Sprintf("This comes under %s, so it is not taken as an order for %s. "+
				"If it is one, take that heading away.", under, l.turnInWords()))
		}
	}
}

func (l *layout) turnInWords() string {
	if l.World.Calendar.Start.IsZero() {
		return fmt.Sprint("turn ", l.OrdersTurn)
	}
	return fmt.Sprintf("%s (turn %d)", l.World.Calendar.Words(l.OrdersTurn), l.OrdersTurn)
}

// soleWrongTime reports whether all the orders are headed with one time, which may be a slip or a way of speaking:
// "Turn 3" for turn 2, or "Orders for tomorrow".
func (l *layout) soleWrongTime() bool {
	if !slices.ContainsFunc(l.rows, func(w row) bool { return w.heading != nil && w.heading.when >= thisTurn }) {
		return false
	}
	time, hasOrderAbove, hasGoverned := "", false, false
	for _, w := range l.rows {
		h := w.heading
		if h == nil || h.when < thisTurn {
			isOrder := w.isOpen() && l.mayBeOwnOrder(w.ts)
			hasOrderAbove, hasGoverned = hasOrderAbove || isOrder && time == "", hasGoverned || isOrder && time != ""
			continue
		}
		maySlip := h.when == otherTurn || h.when == laterTurn && h.ts.holds(orderingWords)
		hasOtherOrders := hasOrderAbove || hasGoverned && time != h.time
		if !maySlip || hasOtherOrders && !w.isSubject {
			return false
		}
		time, hasGoverned = h.time, hasGoverned || h.isInline
	}
	return time != ""
}

// accountForHeading decides what becomes of the words of the heading that a row is.
func (l *layout) accountForHeading(index int) {
	w := &l.rows[index]
	h := w.heading
	switch {
	case w.aside != "":
	case h.isHarmless() && h.isPure:
		w.aside = skipHeading
	case h.isHarmless(), l.hasOrderBeforeHeading(w):
		// It may say more, as "No orders this turn" does, and is read like any line.
	case l.governsSomething(index):
		w.aside = skipHeading
	case h.isPure || h.kind == draftHeading:
		w.withheld = "Nothing comes under this, so it may be about the orders above it."
		w.isWeighty = true
	}
}

// hasOrderBeforeHeading reports whether a row's heading is only its end, and the rest of it may be an order.
func (l *layout) hasOrderBeforeHeading(w *row) bool {
	isPartOfRow := !w.heading.isPure && len(w.heading.ts) < len(w.ts)
	return isPartOfRow && l.mayBeOwnOrder(w.ts) && !w.ts.opensWithProviso()
}

// governsSomething reports whether anything like an order comes in the lines below a heading, before the next.
func (l *layout) governsSomething(index int) bool {
	headsTalk := l.rows[index].ts.holds(" : ") // as "Notes:" may
	for i := index + 1; i < len(l.rows) && l.rows[i].text != partBreak; i++ {
		w := &l.rows[i]
		isHeading := w.heading != nil && !w.isSubject
		if isHeading || w.letter != nil || w.isOpen() && (headsTalk || l.mayMatter(w.ts)) {
			return true
		}
	}
	return false
}

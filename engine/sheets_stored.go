package engine

import (
	"bytes"
	"encoding/json"
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file carries a stored sheet through whatever changes before it is sealed. Its writer has had a receipt, so it
// must not come to mean something else. It is read again, so that an edit can mend a line that was refused. But it
// keeps its reading, and is only checked again, if an earlier Warden read it otherwise, or if the change would give
// it other orders with no error to show for that.

// CopySheet gives a commander the sheet that he has stored in another game of the same scenario, as it was read there,
// in place of his own. Whatever he could not order here is refused. The other game is not changed.
//
// Unlike handing in its text again, this gives the same orders even if the sheet was stored by an earlier release.
func (g *Game) CopySheet(from *Game, commander string) (err error) {
	defer fault.Catch(&err)
	writer, b := from.mustBelief(commander), g.mustBelief(commander)
	g.checkOrdersAreAwaited()
	if writer.Sheet == nil {
		fault.Raise("No orders are stored for %s, so there are none to copy.", writer.Commander.ID)
	}
	b.Sheet = afterChange(b, g.boundHere(keepingItsReading(writer), writer))
	_, err = g.Save() // this is no input, so it could not be played again from an earlier checkpoint
	return err
}

// boundHere returns a copy of a sheet of another game, which may be nil, that names the things of this one.
// An order is refused if this game has no such thing.
func (g *Game) boundHere(sheet *belief.Sheet, writer *belief.Belief) *belief.Sheet {
	if sheet == nil {
		return nil
	}
	bound := *sheet
	bound.Orders = sheet.Orders[:0:0]
	bound.Problems = slices.Clone(sheet.Problems)
	bound.Kept = g.boundHere(sheet.Kept, writer)
	for _, order := range sheet.Orders {
		text := writer.Wording(order)
		err := fault.Try(func() {
			for _, part := range []*value.Value{&order.Unit, &order.Args, &order.Then} {
				*part = part.Bind(g.world.MustLookup)
			}
			bound.Put(order)
		})
		if err != nil {
			bound.Refuse(text, "", fault.New("This names something that is not in the campaign."))
		}
	}
	return &bound
}

// keepingItsReading returns a commander's stored sheet, or nil, ready to be read again. If its texts do not give just
// that sheet, the result is a copy that keeps its reading. It must be called before what he believes is changed.
func keepingItsReading(b *belief.Belief) *belief.Sheet {
	if b.Sheet == nil || areSavedAlike(b.Sheet, readAgain(b, b.Sheet)) {
		return b.Sheet
	}
	return keptWhole(b.Sheet)
}

// keptWhole returns a copy of a sheet, none of whose texts will be read again.
func keptWhole(sheet *belief.Sheet) *belief.Sheet {
	kept, whole := *sheet, *sheet
	kept.Kept = nil
	whole.Kept = &kept
	return &whole
}

func areSavedAlike(a, b any) bool {
	return bytes.Equal(fault.Must(json.Marshal(a)), fault.Must(json.Marshal(b)))
}

// readAgain returns what a sheet now gives, with any additions of the referee's.
func readAgain(b *belief.Belief, stored *belief.Sheet, additions ...string) *belief.Sheet {
	sheet := reading.ReadAgain(b, stored, nil, additions...)
	sheet.Deputy = stored.Deputy
	return sheet
}

// afterChange returns what a sheet gives, with any additions, now that the rules or its writer's belief have changed.
func afterChange(b *belief.Belief, stored *belief.Sheet, additions ...string) *belief.Sheet {
	if meansSomethingElse(readAgain(b, stored), b.Recheck(stored), stored) {
		stored = keptWhole(stored)
	}
	sheet := readAgain(b, stored, additions...)
	if sheet.Kept != nil && areSavedAlike(sheet, keptWhole(sheet.Kept)) {
		return sheet.Kept // nothing has come of the change, so it is saved as it was
	}
	return sheet
}

// meansSomethingElse reports whether a stored sheet, read again, differs from the same sheet checked again in a way
// that no error accounts for.
func meansSomethingElse(read, checked, stored *belief.Sheet) bool {
	if read.Errors() == 0 && stored.Errors() == 0 {
		content := func(s *belief.Sheet) []any { return []any{orNil(s.Orders), orNil(s.Dealings), orNil(s.Letters)} }
		return !areSavedAlike(content(read), content(checked))
	}
	return slices.ContainsFunc(read.Orders, func(order belief.Order) bool {
		if same := checked.Rival(order); order.Name == world.NoOrders || same != nil && same.SameAs(order) {
			return false
		}
		earlier := stored.Rival(order)
		return stored.Errors() == 0 || earlier != nil && earlier.Name != world.NoOrders
	})
}

// rereadSheet brings any stored sheet up to date with what its writer now believes, and warns of the orders lost.
func (g *Game) rereadSheet(b *belief.Belief) {
	old := b.Sheet
	if old == nil {
		return
	}
	b.Sheet = afterChange(b, old)
	for _, order := range b.Sheet.Dropped(old) {
		g.warn("The stored order to %s (%s) no longer stands. %s must send new orders.",
			g.world.Name(order.Unit.Ref()), belief.Words(g.rules, g.world, order), b.Commander.ID)
	}
}

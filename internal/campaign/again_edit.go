package campaign

import (
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
)

// This file does again an edit in which the referee gave orders. The journal has them as he typed them, and this
// revision of the engine may refuse words that an earlier one read, or read them otherwise.

// editAgain returns the edit that does what an entry's did, or nil if it has none. Where his own words would not, the
// orders are in Warden's, as the game that was saved with the entry has them.
func (c *Campaign) editAgain(e *journalEntry) *engine.Edit {
	edit := e.input.Edit
	if edit == nil || len(edit.Orders) == 0 || e.revision == engine.Revision {
		return edit
	}
	recorded := c.gameAfter(e).Truth()
	for _, candidate := range append([]*engine.Edit{edit}, rewordings(*edit, recorded)...) {
		g := c.gameAfter(c.entry(e.parent))
		_, err := g.Apply(engine.Input{Edit: candidate})
		if err == nil && slices.Equal(everyOrder(g.Truth()), everyOrder(recorded)) {
			return candidate
		}
	}
	return edit
}

// rewordings gives two copies of an edit, with the orders that its units had after it: as if those were
// sealed, and as if they came into force at once. It gives none if it cannot tell which units those are.
func rewordings(edit engine.Edit, after *view.View) []*engine.Edit {
	sealed, atOnce := edit, edit
	sealed.Orders, atOnce.Orders = nil, nil
	for _, text := range edit.Orders {
		name, _, _ := strings.Cut(text, ":")
		unit, err := after.Find(view.Unit, strings.TrimSpace(name))
		if err != nil {
			return nil
		}
		latest, next := after.Orders(unit)
		sealed.Orders = append(sealed.Orders, name+": "+inWords(after, next))
		atOnce.Orders = append(atOnce.Orders, name+": "+inWords(after, latest, next))
	}
	return []*engine.Edit{&sealed, &atOnce}
}

// inWords writes some steps of one unit's orders, with their note, as he might have typed them after its name.
func inWords(v *view.View, steps ...[]view.Order) string {
	var parts []string
	note := ""
	for _, orders := range steps {
		var words []string
		for _, o := range orders {
			words = append(words, v.Words(o))
			if o.Note != "" {
				note = ", note: " + o.Note
			}
		}
		if words != nil {
			parts = append(parts, strings.Join(words, "; "))
		}
	}
	if parts == nil {
		return v.Words(view.Order{})
	}
	return strings.Join(parts, ", then ") + note
}

// everyOrder lists in words the orders that each unit is under, and those that it has yet to follow.
func everyOrder(truth *view.View) (all []string) {
	for _, unit := range truth.All(view.Unit) {
		latest, next := truth.Orders(unit)
		all = append(all, inWords(truth, latest), inWords(truth, next))
	}
	return all
}

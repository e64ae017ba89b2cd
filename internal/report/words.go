package report

import (
	"fmt"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
)

// When names a turn: "October 1712, turn 1 of 12".
func When(w *world.World) string {
	c := w.Calendar
	switch {
	case w.Turn == 0 && c.Start.IsZero():
		return "The opening"
	case w.Turn == 0:
		return "The eve of " + c.Words(1)
	case c.Start.IsZero():
		return fmt.Sprintf("Turn %d of %d", w.Turn, c.Turns)
	}
	return fmt.Sprintf("%s, turn %d of %d", c.At(c.Words(w.Turn), w.Time), w.Turn, c.Turns)
}

// Turn names the turn that orders are for: "October 1712 (turn 1)".
func Turn(w *world.World, turn int) string {
	if w.Calendar.Start.IsZero() {
		return w.Calendar.Words(turn)
	}
	return fmt.Sprintf("%s (turn %d)", w.Calendar.Words(turn), turn)
}

// Result says how a campaign ended.
func Result(r *rules.Ruleset, w *world.World, winner string) string {
	over := map[bool]string{true: "The campaign is over", false: "The battle is over"}[r.TakesOrders()]
	if winner == "" {
		return over + ", and nobody has won."
	}
	return over + ". Victory goes to " + w.Name(w.Lookup(value.Side, winner)) + "."
}

func describeOrders(r *rules.Ruleset, w *world.World, unit, record value.Value) string {
	var parts []string
	for _, o := range belief.OrdersOf(unit, record) {
		parts = append(parts, Order(r, w, o))
	}
	return strings.Join(parts, "; ")
}

// Place names a place, with its id if that says where it is on a grid.
func Place(w *world.World, place *value.Ref) string {
	if _, onGrid := w.Cell(place); onGrid && w.Name(place) != place.ID {
		return w.Name(place) + " (" + place.ID + ")"
	}
	return w.Name(place)
}

// Order writes an order with its note.
func Order(r *rules.Ruleset, w *world.World, o belief.Order) string {
	text := english.Capital(belief.Words(r, w, o))
	if o.Note != "" {
		text += ` (note: "` + o.Note + `")`
	}
	return text
}

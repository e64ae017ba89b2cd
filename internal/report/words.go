package report

import (
	"fmt"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// When names the turn that a view is of: "October 1712, turn 1 of 12".
func When(v *view.View) string {
	now := v.Now()
	lastTurn := int(v.Global("last_turn").Float())
	switch {
	case now.Turn == 0 && !hasDates(v):
		return "The opening"
	case now.Turn == 0:
		return "The eve of " + DateOf(v, 1)
	case !hasDates(v):
		return fmt.Sprintf("Turn %d of %d", now.Turn, lastTurn)
	}
	return fmt.Sprintf("%s, turn %d of %d", viewing.WithClock(v, now, "words"), now.Turn, lastTurn)
}

// Turn names the turn that orders are for: "October 1712 (turn 1)", or "turn 1" if the scenario has no dates.
func Turn(v *view.View, turn int) string {
	if !hasDates(v) {
		return DateOf(v, turn)
	}
	return fmt.Sprintf("%s (turn %d)", DateOf(v, turn), turn)
}

func hasDates(v *view.View) bool { return !v.Date(v.Now()).Get("year").IsNull() }

// DateOf gives the date of a turn in words, or "turn 3" if the scenario has no dates.
func DateOf(v *view.View, turn int) string {
	return v.Date(view.Moment{Turn: turn}).Get("words").Text()
}

// dated gives the date of some news, and also when it was received if that reads differently.
func dated(v *view.View, news view.News) string {
	written, received := viewing.MomentInWords(v, news.Dated), viewing.MomentInWords(v, news.Received)
	if written == received {
		return written
	}
	return written + english.Aside("received "+received)
}

// Result says how a campaign ended, and who shares the victory. winner is the id of a side, or empty after a draw.
func Result(v *view.View, winner string) string {
	over := "The campaign is over"
	if !v.Setup().TakesOrders {
		over = "The battle is over"
	}
	if winner == "" {
		return over + ", and nobody has won."
	}
	result := over + ". Victory goes to " + v.Show(v.Lookup(view.Side, winner))
	var allies []string
	for _, side := range v.Global("winners").Items() {
		if side.Text() != winner {
			allies = append(allies, v.Show(side))
		}
	}
	if allies != nil {
		result += ", and is shared with " + english.Series(allies, "and")
	}
	return result + "."
}

// wayTo names a place, with what the ruleset says of the link to it from another if there is one.
func wayTo(v *view.View, from, to view.Value) string {
	if from.IsNull() {
		return v.Show(to)
	}
	link := viewing.Calc(v, "link", from, to)
	if link.IsNull() {
		return v.Show(to)
	}
	return v.Show(to) + english.Aside(viewing.Wording(v, "report.link", link))
}

// Order writes an order with its note, and without its unit.
func Order(v *view.View, o view.Order) string {
	text := english.Capital(v.Words(o))
	if o.Note != "" {
		text += ` (note: "` + o.Note + `")`
	}
	return text
}

// OrdersInWords writes the orders of one unit on one line.
func OrdersInWords(v *view.View, orders []view.Order) string {
	var parts []string
	for _, o := range orders {
		parts = append(parts, Order(v, o))
	}
	return strings.Join(parts, "; ")
}

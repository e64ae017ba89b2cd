package planning

import (
	"fmt"
	"strings"

	"warden/engine/view"
	"warden/internal/report"
	"warden/internal/viewing"
)

// Course is where a unit is expected to go, and when.
type Course struct {
	// Route is the ids of the place where it starts, and of those that it enters.
	Route []string `json:"route"`
	// Halts has the index in Route of each place where a turn ends on the way.
	Halts []int `json:"halts,omitempty"`
	// Arrives is a few words for the head of its arrow, and Words is the whole expectation. Either may be empty.
	Arrives string `json:"arrives"`
	Words   string `json:"words"`
}

// forecast works out "movement.forecast" or "movement.reach". It gives null if the rules cannot be worked out from
// what the commander knows, since he can give his orders without it.
func forecast(v *view.View, address string, unit view.Value, orders []view.Order) view.Value {
	var records []view.Value
	for _, o := range orders {
		records = append(records, view.Of(map[string]view.Value{"order": view.Of(o.Name), "args": o.Args}))
	}
	march, _, _ := v.Evaluate(address, unit, view.Of(records))
	return march
}

func courseOf(v *view.View, unit view.Value, orders []view.Order) *Course {
	march := forecast(v, "movement.forecast", unit, orders)
	from, steps := march.Get("from"), march.Get("steps").Items()
	if from.IsNull() {
		return nil
	}
	c := &Course{Route: []string{from.Text()}, Words: messengerInWords(v, unit, march)}
	var last view.Value // the last step that has a time
	for i, step := range steps {
		c.Route = append(c.Route, step.Get("to").Text())
		if step.Get("ends").IsNull() {
			continue
		}
		if i > 0 && endOf(step).Turn > endOf(last).Turn {
			c.Halts = append(c.Halts, i)
		}
		last = step
	}
	if !last.IsNull() && !isDelayUnknown(march) {
		c.Words += fmt.Sprintf(" If nothing stops it, it reaches %s %s.",
			viewing.PlaceInWords(v, last.Get("to")), inWords(v, endOf(last)))
		if last.Equal(steps[len(steps)-1]) {
			c.Arrives = inWords(v, endOf(last))
		}
	}
	c.Words = strings.TrimSpace(c.Words)
	return c
}

func endOf(step view.Value) view.Moment { return viewing.MomentOf(step.Get("ends")) }

func isDelayUnknown(march view.Value) bool {
	return march.Get("by_messenger").Bool() && march.Get("heard").IsNull()
}

// messengerInWords gives "" for orders that arrive at once.
func messengerInWords(v *view.View, unit, march view.Value) string {
	_, mayHaveMoved := viewing.LastHeardOf(v, unit)
	switch {
	case isDelayUnknown(march):
		return "An order must first be carried to it, and there is no telling when that will arrive."
	case !march.Get("by_messenger").Bool():
		return ""
	case mayHaveMoved:
		return "If it has not moved, an order should reach it " + inWords(v, viewing.MomentOf(march.Get("heard"))) + "."
	}
	return "An order should reach it " + inWords(v, viewing.MomentOf(march.Get("heard"))) + "."
}

// inWords gives a moment as it is seen from the turn that orders are for: "next turn at 09:30".
func inWords(v *view.View, m view.Moment) string {
	var words string
	switch ahead := m.Turn - v.Pending().OrdersTurn; {
	case ahead < 0:
		return "before this turn"
	case ahead == 0:
		words = "this turn"
	case ahead == 1:
		words = "next turn"
	default:
		words = fmt.Sprint("in turn ", m.Turn)
	}
	if clock := v.Date(m).Get("clock").Text(); clock != "" {
		words += " at " + clock
	}
	return words
}

// Reach is where a unit could be sent.
type Reach struct {
	// Places has those that it could get to in the turn in which it gets its order, by id.
	Places map[string]Arrival `json:"places"`
	// Words says what those are.
	Words string `json:"words"`
	// Offered has, for each order that names a place without going there, the ids of those that it may name.
	Offered map[string][]string `json:"offered"`
}

// Arrival is the end of the quickest way to a place.
type Arrival struct {
	From    string `json:"from"` // the id of the place before
	Arrives string `json:"arrives"`
}

// ReachOf tells where one of a commander's units could be sent, with the rest of its orders as a sheet has them.
// For an id that is not that of such a unit it gives nil.
func ReachOf(v *view.View, sheet *view.Sheet, id string) *Reach {
	const mostOffered = 2000
	unit := ownUnit(v, id)
	if unit.IsNull() {
		return nil
	}
	r := &Reach{Places: map[string]Arrival{}, Offered: map[string][]string{}}
	for i, form := range formsOf(v, unit) {
		switch {
		case i == 0 && prominence(form) > 0:
			r.addMarches(v, unit, form, realOrders(report.OrdersByUnit(sheet)[id]))
		case !form.Moves && beginsWithAPlace(form):
			legal, _ := v.Legal(unit, form.Name, mostOffered) // with none on offer, he can still tap any
			for _, o := range legal {
				r.Offered[form.Name] = append(r.Offered[form.Name], o.Args.Get(form.Arguments[0].Name).Text())
			}
		}
	}
	return r
}

// addMarches fills in the places that an order would take a unit to, in place of the main one of those that it has.
func (r *Reach) addMarches(v *view.View, unit view.Value, form view.OrderForm, given []view.Order) {
	args := map[string]view.Value{}
	var orders []view.Order
	for _, o := range given {
		if !isMain(v, o) {
			orders = append(orders, o)
		} else if o.Name == form.Name {
			args = mannerOf(o, form)
		}
	}
	march := forecast(v, "movement.reach", unit, append(orders, view.Order{Name: form.Name, Args: view.Of(args)}))
	for _, step := range march.Get("steps").Items() {
		arrival := Arrival{From: step.Get("from").Text()}
		if !isDelayUnknown(march) {
			arrival.Arrives = inWords(v, endOf(step))
		}
		r.Places[step.Get("to").Text()] = arrival
	}
	switch {
	case march.IsNull():
	case len(r.Places) == 0:
		r.Words = "As far as you know, it cannot move this turn."
	case march.Get("by_messenger").Bool():
		r.Words = messengerInWords(v, unit, march) + " It can get to the lit places in that turn."
	default:
		r.Words = "This turn it can get to the lit places."
	}
}

// mannerOf gives the arguments of an order that say how a unit is to go, and not where.
func mannerOf(o view.Order, form view.OrderForm) map[string]view.Value {
	args := map[string]view.Value{}
	for _, a := range form.Arguments {
		if !strings.HasSuffix(a.Type, "place") {
			args[a.Name] = o.Args.Get(a.Name)
		}
	}
	return args
}

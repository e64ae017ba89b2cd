package campaign

import (
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
)

// noOrders is the name of the order to do nothing.
const noOrders = "none"

// Building is what a commander has filled in on a [Builder]. The zero value is a fresh start.
type Building struct {
	// Unit and Order are an id and a name. One that he cannot choose counts as the first that he can.
	Unit, Order string
	// Arguments is by name, as they are typed. They count only if ArgumentsFor is the Stamp of the builder.
	Arguments    map[string]string
	ArgumentsFor string
	// Place is the id of one that he has pointed at, or empty. It is meant for the argument named by Into, if any.
	Place, Into string
	// Write puts the order on his sheet.
	Write bool
}

// Builder is the form that writes one order onto a sheet. It is made from the
// ruleset's declarations, and what it writes is read like anything typed.
type Builder struct {
	Units, Orders []report.Choice // his units that take orders, and the orders that the chosen one takes
	Unit, Order   string          // those that are chosen
	Stamp         string          // it changes with that choice
	Help          string          // what the rules say of the order
	Form          *report.Form    // of the order's arguments
	Places        []string        // the names that an argument can be completed to
}

// builder is an order that is being put together, from one commander's view.
type builder struct {
	view      *view.View
	units     []view.Value     // that take orders
	unit      view.Value       // the one chosen
	forms     []view.OrderForm // the orders that it takes, the most prominent first
	form      view.OrderForm   // the one chosen, which may be just the name noOrders
	arguments map[string]string
}

// newBuilder returns nil if there is nothing to give orders to.
func newBuilder(v *view.View, building Building) *builder {
	b := &builder{view: v, units: unitsToOrder(v), arguments: map[string]string{}}
	if len(b.units) == 0 {
		return nil
	}
	isWanted := func(unit view.Value) bool { return unit.Text() == building.Unit }
	b.unit = b.units[max(0, slices.IndexFunc(b.units, isWanted))]
	b.forms = v.OrdersFor(b.unit)
	slices.SortStableFunc(b.forms, func(x, y view.OrderForm) int { return prominence(y) - prominence(x) })
	b.form = b.forms[0]
	if form, found := formNamed(b.forms, building.Order); found || building.Order == noOrders {
		b.form = form
	}
	if b.form.Name != noOrders && building.ArgumentsFor == b.stamp() {
		maps.Copy(b.arguments, building.Arguments)
	}
	if place := v.Lookup(view.Place, building.Place); !place.IsNull() {
		b.pointAt(v.Spelling(place), building.Into)
	}
	return b
}

func (b *builder) stamp() string { return b.unit.Text() + " " + b.form.Name }

// formNamed finds an order among some. If it is not there, the result is the order to do nothing.
func formNamed(forms []view.OrderForm, name string) (form view.OrderForm, found bool) {
	for _, form := range forms {
		if form.Name == name {
			return form, true
		}
	}
	return view.OrderForm{Name: noOrders}, false
}

// prominence is highest for the order that takes a unit to a place.
func prominence(form view.OrderForm) int {
	if !form.Moves || len(form.Arguments) == 0 {
		return 0
	}
	if first := form.Arguments[0]; first.Type != "place" || first.Optional {
		return 0
	}
	return 1 + len(form.Arguments)
}

const listOfPlaces = "list of place"

func takesPlace(argument view.Field) bool {
	return argument.Type == "place" || argument.Type == listOfPlaces
}

// pointAt adds a place to the argument named, or else to the first, if that is a list of places. Otherwise it puts
// the place in the chosen order; but if that takes none, or is then refused, in the first order that the rules accept.
func (b *builder) pointAt(place, into string) {
	if arguments := b.form.Arguments; len(arguments) > 0 {
		at := max(0, slices.IndexFunc(arguments, func(a view.Field) bool { return a.Name == into }))
		if list := arguments[at]; list.Type == listOfPlaces {
			b.arguments[list.Name] = strings.TrimPrefix(b.arguments[list.Name]+", "+place, ", ")
			return
		}
	}
	var candidates []builder
	for _, form := range slices.Concat([]view.OrderForm{b.form}, b.forms) {
		if at := slices.IndexFunc(form.Arguments, takesPlace); at >= 0 {
			candidates = append(candidates, b.with(form, form.Arguments[at].Name, place))
		}
	}
	isAccepted := func(candidate builder) bool {
		_, err := candidate.order()
		return err == nil
	}
	if len(candidates) > 0 {
		*b = candidates[max(0, slices.IndexFunc(candidates, isAccepted))]
	}
}

// with returns a copy that has an order and one of its arguments. The others are kept if the order is the same.
func (b *builder) with(form view.OrderForm, argument, typed string) builder {
	changed := *b
	changed.form = form
	changed.arguments = map[string]string{}
	if form.Name == b.form.Name {
		maps.Copy(changed.arguments, b.arguments)
	}
	changed.arguments[argument] = typed
	return changed
}

// order gives the order and the error as [view.View.Compose] does.
func (b *builder) order() (view.Order, error) {
	if b.form.Name == noOrders {
		return view.Order{Unit: b.unit, Name: noOrders}, nil
	}
	_, order, err := b.view.Compose(b.unit, b.form.Name, b.arguments)
	return order, err
}

func (b *builder) describe(rules *engine.Rules) *Builder {
	d := &Builder{Unit: b.unit.Text(), Order: b.form.Name, Stamp: b.stamp(), Form: &report.Form{}}
	for _, unit := range b.units {
		d.Units = append(d.Units, choiceOf(b.view, unit))
	}
	for _, form := range b.forms {
		d.Orders = append(d.Orders, report.Choice{ID: form.Name, Name: english.Capital(form.Verb)})
	}
	d.Orders = append(d.Orders, report.Choice{ID: noOrders, Name: english.Capital(b.view.Words(view.Order{}))})
	if b.form.Name == noOrders {
		return d
	}
	for _, origin := range rules.Origins() {
		if origin.Address == "order."+b.form.Name {
			d.Help = origin.Text
		}
	}
	d.Form = b.argumentsForm()
	for _, place := range b.view.All(view.Place) {
		if _, _, onGrid := b.view.Cell(place); !onGrid || b.view.Show(place) != place.Text() {
			d.Places = append(d.Places, b.view.Spelling(place))
		}
	}
	return d
}

// argumentsForm labels an argument with the words that lead up to it, where those make sense alone.
func (b *builder) argumentsForm() *report.Form {
	fields, _, err := b.view.Compose(b.unit, b.form.Name, b.arguments)
	if len(fields) < len(b.form.Arguments) { // then the fault is the ruleset's, and not in what he has typed
		fault.Check(err)
	}
	form := report.NewForm(b.view, fields)
	for i, argument := range fields {
		before, after, _ := strings.Cut(argument.Phrase, "…")
		if before != "" && (argument.Type == "flag" || after == "") {
			form.Blanks[i].Label = english.Capital(strings.TrimSpace(before))
		}
	}
	return form
}

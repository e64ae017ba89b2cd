package report

import (
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/viewing"
)

// OrderSheet writes the sheet for the orders that a commander is to give. Sent back as it is, it gives no orders.
func OrderSheet(v *view.View) (text string, err error) {
	defer fault.Catch(&err)
	var p Page
	p.Exact(0, v.Stamp())
	p.comment(0, "%s: orders for %s", v.Show(v.Commander()), Turn(v, v.Pending().OrdersTurn))
	p.comment(0, "Write an order after each colon. Lines that begin with # are not read.")
	p.comment(0, "A line in doubt waits until you confirm the reading on your receipt.")
	for _, pattern := range patternsAtTop(v) {
		p.comment(2, "%s", pattern)
	}
	declared := formsByName(v)
	for _, unit := range viewing.OwnUnits(v) {
		forms := v.OrdersFor(unit)
		if len(forms) == 0 {
			continue
		}
		p.Gap()
		p.Exact(0, v.Spelling(unit)+english.Aside(viewing.Wording(v, "report.annotation", unit))+": "+noOrders(v))
		p.comment(2, "At %s. It may: %s.", viewing.PlaceInWords(v, viewing.Get(v, unit, "at")), offers(v, unit, forms))
		lasts := declared[viewing.Get(v, unit, "order").Text()].Lasts
		isStanding := lasts == "route" || lasts == "always"
		if route := viewing.Get(v, unit, "route"); isStanding && route.Len() > 0 {
			p.comment(2, "With no new order it goes on to %s.", viewing.PlaceInWords(v, route.At(route.Len()-1)))
		}
		if _, next := v.Orders(unit); next != nil && !v.Global("most_steps").IsNull() {
			p.comment(2, "With no new order its plan goes on with: %s.", OrdersInWords(v, next))
		}
	}
	return p.String(), nil
}

// comment is Write with a # before each line, so that none is read as an order.
func (p *Page) comment(indent int, format string, args ...any) {
	var wrapped Page
	wrapped.Write(indent, format, args...)
	for line := range strings.Lines(wrapped.String()) {
		p.Exact(0, "# "+strings.TrimSuffix(line, "\n"))
	}
}

// noOrders gives the ruleset's words for doing nothing.
func noOrders(v *view.View) string { return v.Words(view.Order{}) }

// isLong reports whether an order's pattern is given once at the top of a sheet, and not under each unit.
func isLong(form view.OrderForm) bool { return len(form.Arguments) > 1 }

// patternsAtTop shows how to write the long orders that a commander's units take, and those that need no unit.
func patternsAtTop(v *view.View) (patterns []string) {
	taken := map[string]bool{}
	for _, unit := range viewing.OwnUnits(v) {
		for _, form := range v.OrdersFor(unit) {
			taken[form.Name] = true
		}
	}
	for _, form := range v.OrdersFor(view.Value{}) {
		if isLong(form) && taken[form.Name] {
			patterns = append(patterns, form.Pattern)
		}
	}
	return append(patterns, GeneralPatterns(v)...)
}

// GeneralPatterns shows a commander how to write what is no single order to a unit: plans, diplomacy and letters.
func GeneralPatterns(v *view.View) (patterns []string) {
	if most := v.Global("most_steps"); !most.IsNull() {
		patterns = append(patterns, "ORDER, then ORDER (up to "+most.String()+" steps)")
	}
	if len(Relations(v)) > 0 { // two enemies need no reminding that they could make peace
		for _, form := range v.OrdersFor(ownSide(v)) {
			patterns = append(patterns, form.Pattern)
		}
	}
	if letter := v.Setup().Letter; letter != "" && v.Global("correspondents").Len() > 0 {
		patterns = append(patterns, letter+" to COMMANDER: TEXT"+english.Aside(correspondentsInWords(v)))
	}
	return patterns
}

// correspondentsInWords names those whom a commander can write to, side by side: "Ney or Soult, of France; Prussia".
// It gives "" if each goes by the name of his side.
func correspondentsInWords(v *view.View) string {
	var parts []string
	anyHasOwnName := false
	for _, side := range v.All(view.Side) {
		var names []string
		for _, commander := range v.Global("correspondents").Items() {
			switch name := v.Show(commander); {
			case viewing.Get(v, commander, "side").Text() != side.Text():
			case name == v.Show(side):
				parts = append(parts, name)
			default:
				names = append(names, name)
			}
		}
		if names != nil {
			parts = append(parts, english.Series(names, "or")+", of "+v.Show(side))
			anyHasOwnName = true
		}
	}
	if !anyHasOwnName {
		return ""
	}
	return strings.Join(parts, "; ")
}

// offers lists which of some orders a unit may be given: with every choice if they are few, else as each is written.
func offers(v *view.View, unit view.Value, forms []view.OrderForm) string {
	const mostListed = 8
	var all []string
	for _, form := range forms {
		enough := 1 // to tell whether it can be given at all
		if len(form.Arguments) == 1 {
			enough = mostListed + 1
		}
		legal := fault.Must(v.Legal(unit, form.Name, enough))
		switch {
		case len(legal) == 0:
			continue
		case isOneChoice(form) && len(legal) <= mostListed:
			all = append(all, withChoices(v, form, legal))
		case isLong(form):
			all = append(all, form.Verb)
		default:
			all = append(all, form.Pattern)
		}
	}
	return strings.Join(append(all, noOrders(v)), "; ")
}

// isOneChoice reports whether an order takes exactly one value.
func isOneChoice(form view.OrderForm) bool {
	if len(form.Arguments) != 1 {
		return false
	}
	argument := form.Arguments[0]
	return !argument.Optional && !strings.HasPrefix(argument.Type, "list")
}

// withChoices writes the legal ways to give an order of one choice as one phrase: "advance to Gratz or Ulm".
func withChoices(v *view.View, form view.OrderForm, legal []view.Order) string {
	argument := form.Arguments[0]
	var choices []string
	for _, o := range legal {
		choice := o.Args.Get(argument.Name)
		if choice.Kind() == view.Place {
			choices = append(choices, wayTo(v, viewing.Get(v, o.Unit, "at"), choice))
		} else {
			choices = append(choices, v.Show(choice))
		}
	}
	lead, _, _ := strings.Cut(argument.Phrase, "…")
	return form.Verb + " " + lead + english.Series(choices, "or")
}

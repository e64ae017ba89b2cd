package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/report"
	"warden/internal/viewing"
)

// OrderHelp explains an order that some of a commander's units take.
type OrderHelp struct {
	Verb, Does string
	// Takers names the units that take it, or is empty if all do.
	Takers string
	// Example gives it to one of them, and reads cleanly. It is empty if none can be found that could have it now.
	Example string
	// Pattern is the least that must be written.
	Pattern string
	// Extras is what may be written besides.
	Extras      []Extra
	IsHouseRule bool

	form    view.OrderForm
	example view.Order
}

// Extra is a part of an order.
type Extra struct{ Words, Does string }

func (w guideWriter) orders() (all []OrderHelp) {
	takers, takingAny := map[string][]view.Value{}, 0
	for _, unit := range viewing.OwnUnits(w.v) {
		forms := w.v.OrdersFor(unit)
		takingAny += min(len(forms), 1)
		for _, form := range forms {
			takers[form.Name] = append(takers[form.Name], unit)
		}
	}
	for _, form := range w.v.OrdersFor(view.Value{}) {
		block, units := outline.Find(w.root, "order", form.Name), takers[form.Name]
		if units == nil || outline.Key(block, "forbidden") != nil {
			continue
		}
		help := OrderHelp{Verb: english.Capital(form.Verb), Does: w.words(block), IsHouseRule: w.layerOf(block).House}
		help.form = form
		help.Pattern, help.Extras = partsOf(form)
		if len(units) < takingAny {
			help.Takers = w.someNames(units)
		}
		help.example, help.Example = w.exampleOf(form, units)
		all = append(all, help)
	}
	// Those that most units take, and that move them, are the first that a player wants.
	rank := func(help OrderHelp) int {
		form := help.form
		if form.Moves && len(form.Arguments) > 0 && form.Arguments[0].Type == "place" && !form.Arguments[0].Optional {
			return takingAny + len(takers[form.Name])
		}
		return len(takers[form.Name])
	}
	slices.SortStableFunc(all, func(a, b OrderHelp) int { return rank(b) - rank(a) })
	return all
}

// partsOf splits the way to write an order into what must be there and what may.
func partsOf(form view.OrderForm) (pattern string, extras []Extra) {
	pattern = form.Verb
	for _, argument := range form.Arguments {
		words := strings.TrimSpace(strings.Replace(argument.Phrase, "…", placeholderOf(argument), 1))
		if !argument.Optional {
			pattern += " " + words
			continue
		}
		does := argument.Description
		if argument.Choices != nil {
			does += " Choose from " + spaced(english.Series(argument.Choices, "and")) + "."
		}
		extras = append(extras, Extra{Words: words, Does: strings.TrimSpace(does)})
	}
	return pattern, extras
}

// placeholderOf stands for the value of an argument: PLACE, or UNITS.
func placeholderOf(argument view.Field) string {
	kind, isList := strings.CutPrefix(argument.Type, "list of ")
	switch {
	case kind == "flag":
		return "" // its words are all of it
	case kind == "text":
		kind = spaced(argument.Name)
	case isList:
		kind += "s"
	}
	return strings.ToUpper(strings.TrimPrefix(kind, "whole "))
}

func (w guideWriter) someNames(units []view.Value) string {
	const mostNamed = 3
	var names []string
	for _, unit := range units {
		names = append(names, w.v.Show(unit))
	}
	if len(names) > mostNamed+1 {
		names = append(names[:mostNamed], english.Counted(len(names)-mostNamed, "other"))
	}
	return english.Series(names, "and")
}

// exampleOf finds a way to give an order to one of some units that draws no remark, or else gives an empty line.
func (w guideWriter) exampleOf(form view.OrderForm, units []view.Value) (o view.Order, line string) {
	const mostUnits, mostWays, mostRead = 12, 40, 3 // these keep the page quick on a large map
	// A unit that takes many orders is more typical than one that takes few.
	units = slices.SortedStableFunc(slices.Values(units), func(a, b view.Value) int {
		return len(w.v.OrdersFor(b)) - len(w.v.OrdersFor(a))
	})
	units = units[:min(len(units), mostUnits)]
	for _, unit := range units {
		ways := fault.Must(w.v.Legal(unit, form.Name, mostWays))
		slices.SortStableFunc(ways, func(a, b view.Order) int { return w.namesIn(b) - w.namesIn(a) })
		for _, way := range ways[:min(len(ways), mostRead)] {
			if line := w.cleanLine(way); line != "" {
				return way, line
			}
		}
	}
	return w.exampleElsewhere(form, units[0])
}

// exampleElsewhere is for an order that cannot be carried out where a unit stands, but may name a place.
func (w guideWriter) exampleElsewhere(form view.OrderForm, unit view.Value) (view.Order, string) {
	const mostPlaces = 150
	at := slices.IndexFunc(form.Arguments, func(a view.Field) bool { return a.Type == "place" && a.Optional })
	if at < 0 {
		return view.Order{}, ""
	}
	named := slices.DeleteFunc(w.v.All(view.Place), func(place view.Value) bool { return !w.isNamed(place) })
	for _, place := range named[:min(len(named), mostPlaces)] {
		_, o, err := w.v.Compose(unit, form.Name, map[string]string{form.Arguments[at].Name: place.Text()})
		if err == nil && w.cleanLine(o) != "" {
			return o, w.cleanLine(o)
		}
	}
	return view.Order{}, ""
}

func (w guideWriter) isNamed(thing view.Value) bool { return w.v.Show(thing) != thing.Text() }

// namesIn counts the places of an order that have names, since those make the better example.
func (w guideWriter) namesIn(o view.Order) (count int) {
	for _, argument := range viewing.FieldsOf(o.Args) {
		if argument.Kind() == view.Place && w.isNamed(argument) {
			count++
		}
	}
	return count
}

// cleanLine writes an order, or gives "" if that would draw any remark or be read as another.
func (w guideWriter) cleanLine(o view.Order) string {
	line := report.Order(w.v, o)
	if !o.Unit.IsNull() {
		line = w.v.Spelling(o.Unit) + ": " + line
	}
	if read := w.readCleanly(line); read == nil || read.Name != o.Name || !read.Unit.Equal(o.Unit) {
		return ""
	}
	return line
}

// readCleanly returns the one order that a line gives, or nil if it gives any other number or draws a remark.
func (w guideWriter) readCleanly(line string) *view.Order {
	sheet := fault.Must(w.v.Read(line))
	if len(sheet.Orders) != 1 || len(sheet.Remarks) > 0 {
		return nil
	}
	return &sheet.Orders[0]
}

func (w guideWriter) plans(orders []OrderHelp) *Topic {
	most := w.v.Global("most_steps")
	if most.IsNull() {
		return nil
	}
	const how = "Join orders with \"then\" to give a unit a plan of up to %s steps. A new order replaces all of it."
	topic := &Topic{Heading: "Plans", Paragraphs: append([]string{fmt.Sprintf(how, most)}, w.wordsOf("plans")...)}
	if len(orders) == 0 || orders[0].Example == "" {
		return topic
	}
	start := viewing.Get(w.v, orders[0].example.Unit, "at")
	if start.IsNull() {
		return topic
	}
	back := strings.Replace(orders[0].Pattern, "PLACE", w.v.Spelling(start), 1)
	var steps []string
	for _, help := range orders[1:] {
		if help.Pattern == help.form.Verb && help.Takers != "" {
			steps = append(steps, help.Pattern)
		}
	}
	for _, step := range append(steps, back) {
		line := orders[0].Example + ", then " + step
		if read := w.readCleanly(line); read != nil && read.Args.Get("then").Len() == 1 {
			topic.Examples = []string{line}
			break
		}
	}
	return topic
}

func (w guideWriter) diplomacy() *Topic {
	forms := w.v.OrdersFor(w.side())
	if forms == nil {
		return nil
	}
	const how = "These orders are for your whole side, so they name no unit. Give each a line of its own: "
	var patterns []string
	topic := &Topic{Heading: "Diplomacy"}
	for _, form := range forms {
		patterns = append(patterns, form.Pattern)
		for _, side := range w.v.All(view.Side) {
			if line := english.Capital(form.Verb) + " " + w.v.Spelling(side); w.readCleanly(line) != nil {
				topic.Examples = append(topic.Examples, line)
				break
			}
		}
	}
	topic.Paragraphs = append([]string{how + english.Series(patterns, "or") + "."}, w.wordsOf("diplomacy")...)
	if notice := w.reader.Value(outline.Key(outline.One(w.root, "diplomacy"), "notice"), "number"); notice.Float() > 0 {
		turns := english.Counted(int(notice.Float()), "turn")
		topic.Paragraphs = append(topic.Paragraphs, "The notice of a war is "+turns+".")
	}
	return topic
}

package reading

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

// sentence reads an order, and gives it to each unit named.
func (r *reader) sentence(ts tokens, who addressed) {
	line := ts[0].line
	r.checkDate(ts[:r.opening(ts, 0)])
	for i, units := range who.units {
		unit := units[0]
		if len(units) > 1 {
			r.problem("error", line, nil, "%s", ambiguity(units))
			continue
		}
		r.checkAnnotation(line, unit, who.annotations[i])
		c := &clause{reader: r, unit: unit, ts: ts[who.end:]}
		order, err := c.read()
		if err == nil {
			err = r.Check(&order)
		}
		switch earlier := r.sheet.Rival(order); {
		case err != nil:
			r.problem("error", line, unit, "%s", err)
			if refusal, ok := errors.AsType[*belief.Refusal](err); ok {
				r.sheet.Problems[len(r.sheet.Problems)-1].Rule = refusal.Origin.Address
			}
		case earlier != nil && !earlier.SameAs(order):
			r.problem("error", line, unit, "%s already has an order on this sheet: %s. Give it only one.",
				r.World.Name(unit), belief.Words(r.Rules, r.World, *earlier))
		case earlier == nil || earlier.Note == "":
			r.sheet.Put(order)
			for _, warning := range append(order.Warnings, c.caution) {
				if warning != "" {
					r.problem("warning", line, unit, "%s", warning)
				}
			}
		}
	}
}

func ambiguity(things []*value.Ref) error {
	var ids []string
	for _, thing := range things {
		ids = append(ids, thing.ID)
	}
	return fault.New("That name fits more than one %s. Write %s.", things[0].Class, english.Series(ids, "or"))
}

var mark = regexp.MustCompile(`\pL+\d*|\d+`)

func marks(text string) []string {
	return slices.Sorted(slices.Values(mark.FindAllString(naming.Fold(text), -1)))
}

func (r *reader) checkAnnotation(line int, unit *value.Ref, annotation tokens) {
	typed, actual := written(annotation), r.Rules.Report.Annotation.Text(r.World, unit.Value())
	if annotation == nil || slices.Equal(marks(typed), marks(actual)) {
		return
	}
	if actual = "(" + actual + ")"; actual == "()" {
		actual = "no marks"
	}
	r.problem("warning", line, unit, "You marked %s as (%s). The record has %s, and the record stands.", r.World.Name(unit), typed, actual)
}

// clause is the state of reading what one unit is told.
type clause struct {
	*reader
	unit      *value.Ref
	ts        tokens
	rule      *rules.Order
	args      value.Value
	used      []bool // by token; the rest becomes the note
	caution   string
	bareAt    int  // where the first argument needs no keyword
	retracted bool // whether something like "no, wait" has come
	verbless  bool // whether the order is only implied so far
}

func (c *clause) use(from, to int) {
	for i := from; i < to; i++ {
		c.used[i] = true
	}
}

func (c *clause) read() (belief.Order, error) {
	aside := ""
	for i, t := range c.ts {
		if t.key == "note" && c.ts.at(i+1).key == ":" { // nothing after this is acted on
			c.ts, aside = c.ts[:i], strings.TrimRight(written(c.ts[i+2:]), ".)")
			break
		}
	}
	c.used, c.args, c.bareAt = make([]bool, len(c.ts)), value.OfRecord(nil), -1
	order := belief.Order{Unit: c.unit.Value(), Name: world.NoOrders}
	end, err := c.verb()
	if err == nil && (c.rule == nil || c.rule.Forbidden == nil) {
		err = c.details(end)
	}
	if c.rule != nil {
		order.Name = c.rule.Name
	}
	order.Args, order.Note = c.args, english.Shorten(strings.Trim(c.note()+"; "+aside, "; "), longestNote)
	return order, err
}

// verb finds the order, and returns the index after its words.
func (c *clause) verb() (int, error) {
	first := c.ts.nextWord(0)
	for i := first; i < len(c.ts); i++ {
		if orders, end := c.verbs.match(c.ts, i); orders != nil {
			c.rule = c.fitting(orders)
			c.bareAt = c.ts.nextWord(end)
			return end, errors.Join(c.takeVerb(i, end), c.checkLeadIn(first, i))
		}
		if c.rule = c.implied(i); c.rule != nil {
			c.verbless = true
			return i, c.checkLeadIn(first, i)
		}
		switch t := c.ts[i]; {
		case t.in(negations):
			return 0, fault.New("This says what not to do. Say what %s is to do, or write %q.", c.World.Name(c.unit), c.Rules.NoOrders[0])
		case t.in(conditions) && t.key != "should":
			return 0, fault.New("This order hangs on a condition (%q), which Warden cannot judge. Give a plain order.", t.raw)
		}
	}
	if first == len(c.ts) {
		return first, nil
	}
	return 0, c.noVerb(first)
}

// takeVerb uses the words of a verb, which may be an idiom too.
func (c *clause) takeVerb(from, to int) error {
	c.use(from, to)
	if c.rule != nil {
		if idiom, end, number := c.idiomAt(c.rule, from); idiom != nil && end <= to {
			return c.follow(idiom, number)
		}
	}
	return nil
}

// checkLeadIn looks at the words between the unit and the verb, which could be a
// misspelt second unit, or change what the verb means.
func (c *clause) checkLeadIn(first, verb int) error {
	for i := first; i < verb; i++ {
		if t := c.ts[i]; !t.isWord || t.in(fillers) || strings.HasSuffix(t.key, "ly") {
			continue
		}
		switch near, typed := c.things[value.Unit].nearest(c.ts[:verb], i); {
		case (c.ts.at(i-1).in(" - – ") && !c.ts[i].spaced || c.ts.at(i-1).key == "to") && c.namesUnit(i):
			return fault.New("Warden does not read a range of units. Name each, with commas between.")
		case near != "":
			return fault.New("You have no unit called %q. Did you mean %s?", typed, near)
		case c.ts.at(verb - 1).in(" the a an any his their enemy "):
			return fault.New("%q is not a plain order. Put the order straight after the unit's name.", written(c.ts[i:verb+1]))
		case c.ts.at(i-1).in(" and & + / ") || strings.ContainsAny(c.ts[i].raw, "0123456789"):
			return fault.New("You have no unit called %q.", written(c.ts[i:verb]))
		}
		c.caution = "The words \"" + written(c.ts[i:verb]) + "\" were not understood, and are kept only as a note."
		break
	}
	return nil
}

// fitting picks, of the orders that some words can give, one that the unit takes.
func (c *clause) fitting(orders []*rules.Order) *rules.Order {
	takes := c.OrdersFor(c.unit)
	return orders[max(0, slices.IndexFunc(orders, func(o *rules.Order) bool { return slices.Contains(takes, o) }))]
}

func (c *clause) noVerb(first int) error {
	var patterns []string
	for _, order := range c.OrdersFor(c.unit) {
		if patterns = append(patterns, belief.Pattern(order)); len(order.Arguments) > 2 {
			patterns[len(patterns)-1], _, _ = strings.Cut(belief.Pattern(order), " [")
		}
	}
	if patterns == nil {
		return fault.New("%s takes no orders.", c.World.Name(c.unit))
	}
	if near, typed := c.verbs.nearest(c.ts, c.ts.skip(first, fillers)); near != "" {
		return fault.New("There is no order called %q. Did you mean %s?", typed, near)
	}
	return fault.New("%q gives %s no order. Use %s.", english.Shorten(written(c.ts[first:]), 60), c.World.Name(c.unit),
		english.Series(append(patterns, c.Rules.NoOrders[0]), "or"))
}

// details reads what follows the verb.
func (c *clause) details(i int) (err error) {
	for i < len(c.ts) && err == nil {
		from := i
		if i, err = c.detail(from); i == from && err == nil {
			i, err = c.other(from)
		}
	}
	return err
}

// other deals with a word that gives no argument, and returns where to go on from.
func (c *clause) other(i int) (int, error) {
	orders, end := c.verbs.match(c.ts, i)
	c.doubt(i)
	switch t := c.ts[i]; {
	case t.in(" except excepting ") || t.key == "but" && c.namesUnit(c.ts.skip(i+1, " not for the ")):
		return i, fault.New("Warden does not make exceptions. Name just the units that are to do this.")
	case t.key == "until" && c.thenMoves(i) > i:
		return c.thenMoves(i), nil // where it is refused as a second order
	case orders == nil && t.in(conditions):
		understood, err := c.pairedIdiom(i)
		if !understood {
			c.caution = "Warden does not judge the condition after \"" + t.raw + "\". The order stands whatever happens, and the words are kept as a note."
		}
		return c.endOf(i, sentenceEnds), err
	case orders == nil && t.in(negations):
		if c.ts.nextWord(i+1) == len(c.ts) {
			return i, fault.New("This ends in %q, so it is not clear whether the order is meant. Write it again.", t.raw)
		}
		c.retracted = c.retracted || t.in(retractions) || t.key == "no"
		end := c.endOfNegation(i)
		if slices.ContainsFunc(c.ts[i:end], func(t token) bool { return t.in(conditions) }) {
			c.caution = fmt.Sprintf("Warden does not judge the condition in %q. The order stands whatever happens, and the words are kept as a note.", written(c.ts[i:end]))
		}
		return end, nil
	case orders == nil:
		return c.otherWord(i)
	}
	second := c.fitting(orders)
	stays := func(o *rules.Order) bool { return o == nil || o.Implied && o.Route == nil }
	switch {
	case c.verbless && second != nil && second.Implied, c.rule == nil && second != nil && second.Route == nil:
		c.rule, c.bareAt, c.verbless = second, c.ts.nextWord(end), false
		return end, c.takeVerb(i, end)
	case slices.Contains(orders, c.rule) || stays(second) || c.ts.at(i-1).in(" the a an its his their "):
		return end, nil
	}
	cure := "It takes one at a time, so leave out one of them."
	if second.Besides || c.rule != nil && c.rule.Besides {
		cure = "Give each a line of its own."
	} else if phrase := c.instructionLike(i); phrase != "" {
		cure = "If you mean " + strconv.Quote(phrase) + ", write just that."
	} else if len(second.Arguments) > 0 {
		cure += " The second is written: " + belief.Pattern(second)
	}
	if second.Forbidden != nil {
		return i, &belief.Refusal{Origin: second.Rule.Origin, Message: second.Forbidden.Text(c.World, c.unit.Value())}
	}
	return i, fault.New("This gives %s two orders, the second being %q. %s", c.World.Name(c.unit), written(c.ts[i:end]), cure)
}

// thenMoves returns the index of the verb in a later "then march", or 0.
func (c *clause) thenMoves(i int) int {
	then := min(c.endOf(i, sentenceEnds), c.endOf(i, " then "))
	if orders, _ := c.verbs.match(c.ts, then+1); c.ts.at(then).key == "then" && orders != nil && orders[0] != nil && orders[0].Route != nil && orders[0] != c.rule {
		return then + 1
	}
	return 0
}

// instructionLike returns the words of one of the order's flags that is not given, and that begins with the word at i.
func (c *clause) instructionLike(i int) string {
	if c.rule == nil || c.ts[i].in(fillers+connectives+" do after ") {
		return ""
	}
	for _, a := range c.rule.Arguments {
		if a.Type.Kind == value.Flag && len(a.Says) > 0 && c.args.Get(a.Name).IsNull() && tokens(c.spell(a.Says[0])).at(0).key == c.ts[i].key {
			return a.Says[0]
		}
	}
	return ""
}

// doubt warns of a word of the note that its writer may well expect to be acted on.
func (c *clause) doubt(i int) {
	switch phrase, end := c.instructionLike(i), c.ts.afterTime(i); {
	case c.caution != "":
	case phrase != "":
		c.caution = fmt.Sprintf("%q is kept only as a note. To have it acted on, write %q.", c.ts[i].raw, phrase)
	case end > i:
		c.caution = fmt.Sprintf("%q is kept only as a note. The order does not wait for that time.", written(c.ts[i:end]))
	}
}

// endOfNegation takes in a whole list, as in "do not do this, that or the other".
func (c *clause) endOfNegation(i int) int {
	end := c.endOf(i, sentenceEnds+"but ")
	if slices.ContainsFunc(c.ts[i:end], func(t token) bool { return t.in(" or nor ") }) {
		return end
	}
	return min(end, c.endOf(i, " , "))
}

func (c *clause) endOf(i int, marks string) int {
	for i < len(c.ts) && !c.ts[i].in(marks) {
		i++
	}
	return i
}

func (c *clause) namesUnit(i int) bool {
	units, _ := c.unitNamed(c.ts, i)
	return units != nil
}

// otherWord passes over a word of the note, and looks out for a unit or a place that the order does not have.
func (c *clause) otherWord(i int) (int, error) {
	isPart := func(thing *value.Ref) bool {
		return thing == c.unit || thing == c.World.Slot(c.unit, world.At).Ref() ||
			slices.ContainsFunc(c.args.Fields(), func(arg value.Field) bool { return value.Contains(arg.Value.Several(), thing.Value()) })
	}
	if units, end := c.unitNamed(c.ts, i); units != nil {
		if m := (mention{c.ts[i].line, units[0]}); !isPart(m.unit) && !slices.Contains(c.mentions, m) {
			c.mentions = append(c.mentions, m)
		}
		return end, nil
	}
	places, end := c.things[value.Place].match(c.ts, i)
	switch {
	case places == nil || c.ts[i].raw == "a":
		return i + 1, nil
	case isPart(places[0]):
	case c.retracted:
		return i, fault.New("This seems to change its mind about %s. Write the order again.", c.World.Name(places[0]))
	case c.caution == "":
		c.caution = c.World.Name(places[0]) + " is no part of this order, and is kept only as a note."
	}
	return end, nil
}

// note gathers the words that were not acted on.
func (c *clause) note() string {
	var parts []string
	for i := 0; i < len(c.ts); i++ {
		start := i
		for i < len(c.ts) && !c.used[i] {
			i++
		}
		run := c.ts[start:i]
		if !slices.ContainsFunc(run, func(t token) bool { return t.isWord && !t.in(fillers+"immediately ") }) {
			continue
		}
		run = run[run.nextWord(0):]
		for last := run[len(run)-1]; !last.isWord && last.key != ")" || last.key == "and"; last = run[len(run)-1] {
			run = run[:len(run)-1]
		}
		parts = append(parts, strings.Trim(written(run), "()"))
	}
	return english.Shorten(strings.Join(parts, " ... "), longestNote)
}

const longestNote = 2000

package web

import (
	"slices"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/reading"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
)

// builder is the form that writes one order onto a sheet. It is made from the
// ruleset's declarations, and what it writes is read like anything typed.
type builder struct {
	Units, Orders []report.Choice
	Unit, Order   string
	Help          string
	Form          *report.Form
	Places        []string

	view  *belief.Belief
	unit  *value.Ref
	rule  *rules.Order // nil for no orders
	given map[string]string
}

func blankSheet(v *belief.Belief) string {
	var text strings.Builder
	for _, unit := range v.Units() {
		if len(v.OrdersFor(unit.Ref())) > 0 {
			text.WriteString(v.Line(unit.Ref()) + v.Rules.NoOrders[0] + "\n")
		}
	}
	return text.String()
}

// wholeText gives a stored sheet as one text. One that has been added to is written afresh, since an addition overrules.
func wholeText(v *belief.Belief) string {
	if len(v.Sheet.Texts) == 1 {
		return v.Sheet.Texts[0]
	}
	text := ""
	for _, o := range v.Sheet.Orders {
		if text += strings.TrimSpace(v.Text([]belief.Order{o})); o.Note != "" {
			text += ", note: " + o.Note
		}
		text += "\n"
	}
	for _, letter := range v.Sheet.Letters {
		text += "\n" + v.Rules.Post.Letters[0] + " to " + letter.To + ": " + letter.Text + "\n"
	}
	return text
}

// newBuilder returns nil if there is nothing to give orders to.
func (v *visit) newBuilder() *builder {
	own := v.view()
	b := &builder{view: own, given: v.filledIn()}
	for _, unit := range own.Units() {
		if len(own.OrdersFor(unit.Ref())) > 0 {
			if b.Units = append(b.Units, report.Choice{ID: unit.Text(), Name: own.World.Show(unit)}); b.unit == nil || unit.Text() == v.r.PostFormValue("unit") {
				b.unit = unit.Ref()
			}
		}
	}
	if b.unit == nil || !own.OrdersOpen {
		return nil
	}
	orders, wanted := own.OrdersFor(b.unit), v.r.PostFormValue("order")
	slices.SortStableFunc(orders, func(x, y *rules.Order) int { return prominence(y) - prominence(x) })
	if wanted != "none" {
		b.rule = orders[max(0, slices.IndexFunc(orders, func(o *rules.Order) bool { return o.Name == wanted }))]
	}
	if b.rule == nil || v.r.PostFormValue("was") != b.unit.ID+" "+b.rule.Name {
		b.given = map[string]string{}
	}
	if v.r.PostFormValue("do") == "point" {
		b.point(orders, v.r.PostFormValue("place"), strings.TrimPrefix(v.r.PostFormValue("into"), fieldPrefix))
	}
	b.describe(orders)
	return b
}

// prominence puts first the order that takes a unit to a place.
func prominence(o *rules.Order) int {
	if o.Route != nil && len(o.Arguments) > 0 && o.Arguments[0].Type.Kind == value.Place && !o.Arguments[0].Optional {
		return 1 + len(o.Arguments)
	}
	return 0
}

func takesPlace(a *rules.Argument) bool {
	return a.Type.Kind == value.Place || a.Type.ItemType().Kind == value.Place
}

// point puts a place that was clicked into the argument named, or the first that takes one. If the order
// has none, or the rules refuse it, the first order that they accept with that place is chosen instead.
func (b *builder) point(orders []*rules.Order, id, into string) {
	place := b.view.World.Lookup(value.Place, id)
	if place == nil {
		return
	}
	name, chosen, kept := belief.PlainName(b.view.World, place), b.rule, b.given
	if chosen != nil {
		if chosen.Argument(into) == nil && len(chosen.Arguments) > 0 {
			into = chosen.Arguments[0].Name
		}
		if a := chosen.Argument(into); a != nil && a.Type.ItemType().Kind == value.Place {
			b.given[into] = strings.TrimPrefix(b.given[into]+", "+name, ", ")
			return
		}
		orders = append([]*rules.Order{chosen}, orders...)
	}
	var fallback func()
	for _, rule := range orders {
		at := slices.IndexFunc(rule.Arguments, takesPlace)
		if at < 0 {
			continue
		}
		choose := func() {
			if b.rule, b.given = rule, map[string]string{}; rule == chosen {
				b.given = kept
			}
			b.given[rule.Arguments[at].Name] = name
		}
		choose()
		if order, err := b.order(); err == nil && b.view.Check(&order) == nil {
			return
		}
		if fallback == nil {
			fallback = choose
		}
	}
	if fallback != nil {
		fallback()
	}
}

func (b *builder) describe(orders []*rules.Order) {
	const mostOffered = 12
	w := b.view.World
	for _, o := range orders {
		b.Orders = append(b.Orders, report.Choice{ID: o.Name, Name: english.Capital(o.Says[0])})
	}
	b.Orders = append(b.Orders, report.Choice{ID: "none", Name: english.Capital(b.view.Rules.NoOrders[0])})
	b.Unit, b.Order, b.Form = b.unit.ID, "none", &report.Form{}
	if b.rule == nil {
		return
	}
	var fields []belief.Field
	for _, a := range b.rule.Arguments {
		field := declared(&a.Spec, b.given[a.Name])
		if field.Optional = a.Optional; a.Type.Kind == value.Flag {
			field.Choices = nil
		}
		if a.Among != nil && a.Type.Kind != value.List && w.Grid() == nil && len(a.Among.Eval(w, b.unit.Value()).Items()) <= mostOffered {
			field.Choices = a.Among.Eval(w, b.unit.Value()).Texts()
		} else if a.Type.Kind == value.Unit || a.Type.ItemType().Kind == value.Unit {
			field.Choices = slices.DeleteFunc(value.OfList(b.view.Units()).Texts(), func(id string) bool { return id == b.unit.ID })
		}
		if chosen, err := w.Parse(a.Type, field.Default); err == nil && field.Choices != nil {
			field.Default = a.Type.Typed(chosen)
		}
		fields = append(fields, field)
	}
	b.Order, b.Help, b.Form = b.rule.Name, b.rule.Rule.Origin.Text, report.NewForm(w, fields)
	for i, a := range b.rule.Arguments {
		if len(a.Says) > 0 && (a.Type.Kind == value.Flag || len(a.FollowedBy) == 0) {
			b.Form.Blanks[i].Label = english.Capital(a.Says[0])
		}
	}
	for _, place := range w.All(value.Place).Items() {
		if _, onGrid := w.Cell(place.Ref()); !onGrid || w.Show(place) != place.Text() {
			b.Places = append(b.Places, belief.PlainName(w, place.Ref()))
		}
	}
}

// declared describes an argument, an option or an attribute as a field of a form.
func declared(s *rules.Spec, text string) belief.Field {
	field := belief.Field{Name: s.Name, Type: s.Type.String(), Choices: slices.Concat(s.Type.Choices, s.Type.ItemType().Choices), Default: text}
	if s.Origin != nil {
		field.Description = s.Origin.Text
	}
	if s.Type.Kind == value.Flag {
		field.Choices = []string{"false", "true"}
	}
	return field
}

func (b *builder) order() (belief.Order, error) {
	o := belief.Order{Unit: b.unit.Value(), Name: "none", Args: value.OfRecord(nil)}
	if b.rule == nil {
		return o, nil
	}
	o.Name, o.Besides = b.rule.Name, b.rule.Besides
	for _, a := range b.rule.Arguments {
		text := strings.Join(strings.Fields(b.given[a.Name]), " ")
		if text == "" && !a.Optional {
			return o, fault.New("This order is not complete. It is written: %s", belief.Pattern(b.rule))
		}
		if arg, err := b.view.World.Parse(a.Type, text); text != "" && err != nil {
			return o, err
		} else if text != "" {
			o.Args = o.Args.With(a.Name, arg)
		}
	}
	return o, nil
}

// write puts the order on a sheet, in place of a line that gives that unit another and does nothing else.
func (b *builder) write(sheet string) (string, error) {
	order, err := b.order()
	if err != nil {
		return sheet, err
	}
	written, lines := strings.TrimSpace(b.view.Text([]belief.Order{order})), strings.Split(strings.TrimRight(sheet, "\n"), "\n")
	at := slices.IndexFunc(lines, func(line string) bool {
		if !strings.Contains(line, belief.PlainName(b.view.World, b.unit)) && !strings.Contains(line, b.unit.ID) {
			return false
		}
		read := reading.Read(b.view, line)
		if len(read.Orders) == 0 {
			return len(read.Problems) == 1 && read.Problems[0].Unit == b.unit.ID && read.Errors() == 1
		}
		old := read.Orders[0]
		return len(read.Orders) == 1 && old.Unit.Ref() == b.unit && (old.Name == order.Name || !old.Besides && !order.Besides)
	})
	if at < 0 {
		return strings.TrimLeft(strings.Join(append(lines, written), "\n"), "\n") + "\n", nil
	}
	lines[at] = written
	return strings.Join(lines, "\n") + "\n", nil
}

package belief

import (
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/naming"
)

// Text writes orders as a player would, one to a line and without their notes. It gives "" for none.
func (v *Belief) Text(orders []Order) string {
	var text strings.Builder
	for _, o := range orders {
		if !o.IsDealing(v.Rules) {
			text.WriteString(v.Line(o.Unit.Ref()))
		}
		text.WriteString(Words(v.Rules, v.World, o) + "\n")
	}
	return text.String()
}

// Line returns the beginning of a unit's line on an order sheet, with any annotation: "1st Division (M2): ".
func (v *Belief) Line(unit *value.Ref) string {
	name := PlainName(v.World, unit)
	if annotation := v.Rules.Report.Annotation.Text(v.World, unit.Value()); annotation != "" {
		name += " (" + annotation + ")"
	}
	return name + ": "
}

// Words writes an order, less its unit and note, so that it reads back the same: "Advance to Minden". For an order that
// the ruleset does not have, it gives the words for no orders.
func Words(r *rules.Ruleset, w *world.World, o Order) string {
	if o.IsDealing(r) {
		return dealingWords(r, w, o)
	}
	if o.IsPlan() {
		return planWords(r, w, o)
	}
	rule := r.Order(o.Name)
	if rule == nil {
		return r.NoOrders[0]
	}
	parts := []string{english.Capital(rule.Says[0])}
	for _, a := range rule.Arguments {
		if list, _ := rule.LimitedBy(a); list != nil { // it is written among the items of that list
			continue
		}
		items := withLimits(rule, a, o.Args, itemWords(w, o.Args.Get(a.Name)))
		if items == nil {
			continue
		}
		if a.Type.Kind == value.Flag || a.EnclosesPlace() { // "March to Pegau, forced"
			parts[len(parts)-1] += ","
		}
		parts = append(parts, a.Phrase(strings.Join(items, ", ")))
	}
	return strings.Join(parts, " ")
}

// withLimits adds to the written items of a list each limit that is set to one of its choices. The limit takes the
// place of the bare choice, and is written even if the list lacks that.
func withLimits(rule *rules.Order, list *rules.Argument, args value.Value, items []string) []string {
	for _, a := range rule.Arguments {
		limited, choice := rule.LimitedBy(a)
		if limit := args.Get(a.Name); limited == list && !limit.IsNull() {
			items = slices.DeleteFunc(items, func(item string) bool { return item == choice })
			items = append(items, a.Phrase(limit.String()))
		}
	}
	return items
}

// itemWords writes each item of an argument. It gives nil if there is nothing to say, as for null or a flag that is
// not set. A flag that is set gives one empty text, since its keyword says it all.
func itemWords(w *world.World, arg value.Value) []string {
	var items []string
	for _, item := range arg.Several() {
		switch {
		case item.Kind().IsThing():
			items = append(items, PlainName(w, item.Ref()))
		case item.Kind() != value.Flag:
			items = append(items, strings.ReplaceAll(item.String(), "_", " "))
		case item.Bool():
			items = append(items, "")
		}
	}
	return items
}

// Pattern shows how an order is written, with brackets around what is optional: "march to PLACE [via PLACE, ...]".
func Pattern(rule *rules.Order) string {
	parts := []string{rule.Says[0]}
	for _, a := range rule.Arguments {
		part := a.Phrase(placeholder(a))
		if a.Optional {
			part = "[" + part + "]"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

// placeholder returns what stands for an argument's value in a pattern.
func placeholder(a *rules.Argument) string {
	item := a.Type.ItemType()
	switch {
	case a.Type.Kind == value.Flag:
		return ""
	case a.Type.Choices != nil || item.Choices != nil:
		return strings.Join(slices.Concat(a.Type.Choices, item.Choices), "|")
	case a.Type.Kind == value.List:
		return strings.ToUpper(item.Kind.String()) + ", ..."
	}
	return strings.ToUpper(a.Type.Kind.String())
}

// PlainName returns a thing's name, or its id if the name would not read back as that thing.
func PlainName(w *world.World, ref *value.Ref) string {
	name := w.Name(ref)
	isID := w.Lookup(ref.Class, name) == ref
	if isID || w.IsNamesake(ref) || !isReadable(name) {
		return ref.ID
	}
	return name
}

// isReadable reports whether a name has a word in it, and no mark that would end an order or keep it from being read.
func isReadable(name string) bool {
	return strings.ContainsFunc(name, naming.IsWordPart) && !strings.ContainsAny(name, ";#>\n")
}

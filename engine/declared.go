package engine

import (
	"maps"
	"slices"
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/view"
)

// Declared lists the names of one sort that the rules have, with what is known of each. The sorts are:
//
//	option                      each with its type, description, choices and default
//	unit, place, link, side,    the attributes of that class, built in and declared,
//	commander, campaign         each with its type, description, choices and access
//	unit.KIND                   those that a unit of one kind has
//	global                      the names that every expression has, with their types and descriptions
//	event                       in the order of a turn, with their descriptions
//	event.NAME                  what that event gives, with the types
//	roll                        by label: the type is what rolls it, and the choices are its dice
//	function                    the names of all functions, formulas and quantities
//	rule, order, phase, ...     the names of the blocks of that type, even of those that a house rule has removed
//
// Of rules that have failed to load it also lists the names of the blocks that had
// to be left out. It is nil, and not merely empty, if too little was read to tell.
// Globals and events are the same in all rules, and the zero Rules has them too.
func (r *Rules) Declared(sort string) []view.Field {
	if sort == "global" {
		return globalFields()
	}
	if sort == "event" || strings.HasPrefix(sort, "event.") {
		return eventFields(sort)
	}
	if r.ruleset.Root == nil || len(r.ruleset.Compiler.Functions) == 0 {
		return nil
	}
	fields := append([]view.Field{}, r.declaredFields(sort)...)
	return append(fields, namedFields(r.ruleset.Lost)...)
}

func (r *Rules) declaredFields(sort string) []view.Field {
	if class, isClass := value.Class(sort); isClass {
		return attributeFields(r.ruleset.Schema.Class(class).Attributes)
	}
	switch kind, isOfKind := strings.CutPrefix(sort, "unit."); {
	case isOfKind:
		isOthers := func(a *world.Attribute) bool { return a.Kinds != nil && !slices.Contains(a.Kinds, kind) }
		return attributeFields(slices.DeleteFunc(slices.Clone(r.ruleset.Schema.Class(value.Unit).Attributes), isOthers))
	case sort == "option" && r.err == nil:
		return r.optionFields()
	case sort == "roll":
		return r.rollFields()
	case sort == "function":
		return namedFields(slices.Sorted(maps.Keys(r.ruleset.Compiler.Functions)))
	}
	return namedFields(r.ruleset.Names(sort))
}

func namedFields(names []string) (fields []view.Field) {
	for _, name := range names {
		fields = append(fields, view.Field{Name: name})
	}
	return fields
}

func typedField(name string, t world.Type, description string) view.Field {
	field := view.Field{Name: name, Type: t.String(), Description: description}
	if t.Kind != value.Record { // whose Choices are the names of its fields
		field.Choices = slices.Concat(t.Choices, t.ItemType().Choices)
	}
	return field
}

func globalFields() (fields []view.Field) {
	for _, global := range expr.Globals() {
		fields = append(fields, typedField(global.Name, global.Type, global.Description))
	}
	return fields
}

func eventFields(sort string) []view.Field {
	fields := []view.Field{}
	for _, event := range rules.Events() {
		switch sort {
		case "event":
			fields = append(fields, view.Field{Name: event.Name, Description: event.Description})
		case "event." + event.Name:
			for _, given := range event.Given {
				fields = append(fields, typedField(given.Name, given.Type, ""))
			}
		}
	}
	return fields
}

func attributeFields(attributes []*world.Attribute) (fields []view.Field) {
	for _, a := range attributes {
		field := typedField(a.Name, a.Type, a.Description)
		switch {
		case a.Internal:
			field.Access = "internal"
		case a.Fixed || a.Derive != nil:
			field.Access = "read-only"
		}
		fields = append(fields, field)
	}
	return fields
}

func (r *Rules) optionFields() (fields []view.Field) {
	for _, option := range r.ruleset.Options {
		field := typedField(option.Name, option.Type, option.Origin.Text)
		field.Default = option.Type.Typed(option.Initial(&world.World{}))
		fields = append(fields, field)
	}
	return fields
}

func (r *Rules) rollFields() (fields []view.Field) {
	for _, label := range slices.Sorted(maps.Keys(r.ruleset.Rolls)) {
		roll := r.ruleset.Rolls[label]
		field := view.Field{Name: label, Type: roll.By.String(), Description: roll.Origin.Text}
		for _, throw := range roll.Dice {
			field.Choices = append(field.Choices, throw.String())
		}
		fields = append(fields, field)
	}
	return fields
}

package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/viewing"
)

// An entry is an answer to a question of a table game. This file describes its fields, in the ruleset's own words.

// EntryField is a field of an entry, laid out as the ruleset asks.
type EntryField struct {
	// Field has the ruleset's default, whatever has been filled in.
	view.Field
	Label string
	// Text is what has been filled in, as it is typed, or else the default.
	Text string
	// Groups holds its choices: those that are units by their sides, and any others all together.
	Groups []ChoiceGroup
	// Pad is the values that can be put in by a tap.
	Pad []string
	// Boxes has a label for each item, if it is a list with a box for each.
	Boxes []string

	isGiven bool
	folded  view.Value // a flag, or null if the ruleset does not say
}

// ChoiceGroup is some of a field's choices.
type ChoiceGroup struct {
	Side    string // empty unless they are units
	Choices []report.Choice
}

// IsList reports whether the field takes several values.
func (f EntryField) IsList() bool { return strings.HasPrefix(f.Type, "list of ") }

// ItemType is the field's type or, of a list, that of its items.
func (f EntryField) ItemType() string { return strings.TrimPrefix(f.Type, "list of ") }

// HasNoChoice reports whether the field must be one of some choices, and there are none.
func (f EntryField) HasNoChoice() bool { return f.Choices != nil && len(f.Choices) == 0 }

// IsLong reports whether the field has more choices than fit a phone's screen beside other fields.
func (f EntryField) IsLong() bool { return len(f.Choices) > 8 }

// isPicked reports whether the field is settled by one tap: it must be given, and is one of some choices.
func (f EntryField) isPicked() bool {
	return !f.Optional && f.Choices != nil && !f.IsList() && !strings.Contains(f.Name, ".")
}

// items splits the field's text.
func (f EntryField) items() []string {
	if f.Text == "" {
		return nil
	}
	if !f.IsList() {
		return []string{f.Text}
	}
	return strings.Split(f.Text, ",")
}

// asking is a question, and the game in which it waits. Its methods raise faults.
type asking struct {
	game *engine.Game
	view.Question
	campaign *Campaign // which is warned of faults in the ruleset's layout
}

func (c *Campaign) askingIn(g *engine.Game, q view.Question) asking { return asking{g, q, c} }

func (a asking) truth() *view.View { return a.game.Truth() }

// evaluate works out a part of the question's layout, for an answer so far.
// It gives null if that fails, since the entry can be made without it.
func (a asking) evaluate(part string, answer view.Value) view.Value {
	result, _, err := a.truth().Evaluate("question."+a.Name+"."+part, a.Subject, a.Facts, answer)
	isIncomplete := strings.HasPrefix(part, "field.") // and so may fail, as a field's choices may
	if err != nil && !isIncomplete {
		a.campaign.warnOnce("%s", err)
	}
	return result
}

// allowed returns as much of the start of an answer as is wanted, and is among the choices of its fields.
func (a asking) allowed(given map[string]string) map[string]string {
	kept := map[string]string{}
	for _, declared := range fault.Must(a.game.AnswerFields(a.ID, given)) {
		text, isGiven := given[declared.Name]
		field := EntryField{Field: declared, Text: text}
		isNoChoice := func(item string) bool { return field.Choices != nil && !slices.Contains(field.Choices, item) }
		items := slices.DeleteFunc(field.items(), isNoChoice)
		if len(items) > 0 || isGiven && field.IsList() {
			kept[field.Name] = strings.Join(items, ",")
		}
	}
	return kept
}

// fields describes those that go with the start of an answer.
func (a asking) fields(given map[string]string) (fields []EntryField) {
	needed := maps.Clone(given)
	for _, declared := range fault.Must(a.game.AnswerFields(a.ID, given)) {
		_, isGiven := given[declared.Name]
		fields = append(fields, EntryField{Field: declared, Text: declared.Default, isGiven: isGiven})
		if declared.Optional {
			delete(needed, declared.Name)
		}
	}
	defaults := map[string]string{} // the engine shows a default only where nothing has been given
	for _, declared := range fault.Must(a.game.AnswerFields(a.ID, needed)) {
		if declared.Optional {
			defaults[declared.Name] = declared.Default
		}
	}
	answer := a.answerOf(fields)
	for i := range fields {
		fields[i].Default = defaults[fields[i].Name]
		a.layOut(&fields[i], answer)
	}
	return fields
}

// answerOf gives the record that a ruleset's expressions know as the answer. What cannot be read is left out.
func (a asking) answerOf(fields []EntryField) view.Value {
	answer, byKey := map[string]view.Value{}, map[string]map[string]view.Value{}
	for _, field := range fields {
		var items []view.Value
		for _, item := range field.items() {
			items = append(items, a.read(field.ItemType(), item))
		}
		var filled view.Value
		if field.IsList() {
			filled = view.Of(slices.DeleteFunc(items, view.Value.IsNull))
		} else if len(items) > 0 {
			filled = items[0]
		}
		name, key, hasKey := strings.Cut(field.Name, ".")
		if hasKey {
			if byKey[name] == nil {
				byKey[name] = map[string]view.Value{}
			}
			byKey[name][key] = filled
			filled = view.Of(byKey[name])
		}
		answer[name] = filled
	}
	return view.Of(answer)
}

// read gives the value of a type that a text means, or null.
func (a asking) read(typeName, text string) view.Value {
	return viewing.Untyped(a.truth(), typeName, strings.TrimSpace(text))
}

// layOut gives a field its words, and whatever else the ruleset says of how it is shown.
func (a asking) layOut(field *EntryField, answer view.Value) {
	truth := a.truth()
	name, _, hasKey := strings.Cut(field.Name, ".")
	layout := a.evaluate("field."+name, answer)
	field.Label = cmp.Or(layout.Get("label").Text(), english.Spaced(name))
	if hasKey {
		field.Label += ", " + report.NewForm(truth, []view.Field{field.Field}).Rows[0].Name
	}
	field.folded = layout.Get("folded")
	for _, item := range layout.Get("pad").Items() {
		field.Pad = append(field.Pad, viewing.Typed(truth, field.ItemType(), item))
	}
	for _, box := range layout.Get("boxes").Items() {
		field.Boxes = append(field.Boxes, truth.Show(box))
	}
	unkeyed := field.Field
	unkeyed.Name = name
	var choices []report.Choice
	for _, choice := range report.NewForm(truth, []view.Field{unkeyed}).Blanks[0].Choices {
		words := cmp.Or(layout.Get("labels").Get(choice.ID).Text(), choice.Name)
		choices = append(choices, report.Choice{ID: choice.ID, Name: words})
	}
	if field.ItemType() == "unit" {
		field.Groups = bySide(truth, choices)
	} else if choices != nil {
		field.Groups = []ChoiceGroup{{Choices: choices}}
	}
}

// bySide groups choices that are units. One that is no unit, as "none" is not, comes last.
func bySide(truth *view.View, choices []report.Choice) (groups []ChoiceGroup) {
	sideOf := func(choice report.Choice) view.Value {
		unit := truth.Lookup(view.Unit, choice.ID)
		if unit.IsNull() {
			return unit
		}
		return viewing.Get(truth, unit, "side")
	}
	for _, side := range append(truth.All(view.Side), view.Value{}) {
		var group ChoiceGroup
		if !side.IsNull() {
			group.Side = truth.Show(side)
		}
		for _, choice := range choices {
			if sideOf(choice).Equal(side) {
				choice.Name = withoutSide(choice.Name, group.Side)
				group.Choices = append(group.Choices, choice)
			}
		}
		if group.Choices != nil {
			groups = append(groups, group)
		}
	}
	return groups
}

// withoutSide shortens a unit's name, for a list that is headed by that of its side.
func withoutSide(name, side string) string { return strings.TrimSuffix(name, english.Aside(side)) }

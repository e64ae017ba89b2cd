package campaign

import (
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/viewing"
)

// whatField is the name by which a ruleset marks the field that says what sort of entry it is. It needs no label.
const whatField = "what"

// inWords says what some fields hold: "Shoot. Target: Guards. Dice: 6 and 1." Defaults are left out.
func (a asking) inWords(fields []EntryField) string {
	var sentences []string
	for _, field := range fields {
		if field.isGiven && field.Text != field.Default {
			sentences = append(sentences, a.labelled(field)+".")
		}
	}
	return strings.Join(sentences, " ")
}

func (a asking) labelled(field EntryField) string {
	switch {
	case field.Name == whatField:
		return a.valueInWords(field)
	case field.Type == "flag" && field.Text == "true":
		return field.Label
	}
	return field.Label + ": " + a.valueInWords(field)
}

func (a asking) valueInWords(field EntryField) string {
	var words []string
	for _, item := range field.items() {
		words = append(words, a.itemInWords(field, item))
	}
	if words == nil {
		return "none"
	}
	return english.Series(words, "and")
}

func (a asking) itemInWords(field EntryField, item string) string {
	thing := a.read(field.ItemType(), item)
	if thing.Kind() == view.Unit {
		return unmistakably(a.truth(), thing)
	}
	for _, group := range field.Groups {
		for _, choice := range group.Choices {
			if choice.ID == item {
				return choice.Name
			}
		}
	}
	if thing.IsNull() || field.ItemType() == "time" {
		return item
	}
	return a.truth().Show(thing)
}

// unmistakably names a unit, with its side if another has one of the same name.
func unmistakably(truth *view.View, unit view.Value) string {
	name, side := truth.Show(unit), viewing.Get(truth, unit, "side")
	isNamesake := func(other view.Value) bool {
		return truth.Show(other) == name && !viewing.Get(truth, other, "side").Equal(side)
	}
	if slices.ContainsFunc(truth.All(view.Unit), isNamesake) {
		return name + english.Aside(truth.Show(side))
	}
	return name
}

// answerInWords describes an answer that the question has taken.
func (a asking) answerInWords(answer engine.Answer) string {
	if answer.Auto {
		return "Left to the rules."
	}
	given := map[string]string{}
	maps.Copy(given, answer.Fields)
	for _, word := range answer.Words {
		a.placeWord(word, given)
	}
	return a.inWords(a.fields(given))
}

// placeWord adds a word that was typed without its field's name to what is given, where the engine will have put it:
// in the flag that it names, or else the next field that is needed, or else the one that has it as a choice.
func (a asking) placeWord(word string, given map[string]string) {
	unfilled := slices.DeleteFunc(fault.Must(a.game.AnswerFields(a.ID, given)), func(f view.Field) bool {
		_, isGiven := given[f.Name]
		return isGiven
	})
	flag := slices.IndexFunc(unfilled, func(f view.Field) bool { return f.Type == "flag" && f.Name == word })
	needed := slices.IndexFunc(unfilled, func(f view.Field) bool { return !f.Optional })
	offering := slices.IndexFunc(unfilled, func(f view.Field) bool { return slices.Contains(f.Choices, word) })
	switch {
	case flag >= 0:
		given[word] = "true"
	case needed >= 0:
		given[unfilled[needed].Name] = word
	case offering >= 0:
		given[unfilled[offering].Name] = word
	}
}

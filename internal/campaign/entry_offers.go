package campaign

import (
	"cmp"
	"maps"
	"slices"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/viewing"
)

// firstButtons gives the buttons that begin an entry, given the fields that are wanted of every one. The likely are
// those that the ruleset offers, and the others are the rest of the first field's choices, unless those are units.
// Where it offers nothing, all are likely.
func (a asking) firstButtons(fields []EntryField) (likely []ButtonGroup, others []Button) {
	if beginsWithButtons(fields) {
		for _, choice := range fields[0].Groups[0].Choices {
			others = append(others, a.button(choice.Name, map[string]string{fields[0].Name: choice.ID}))
		}
	}
	offers := a.evaluate("offers", view.Value{})
	likely = a.offered(offers.Items())
	if likely == nil && others != nil {
		return append(a.pairs(others), ButtonGroup{Buttons: others}), nil
	}
	for _, group := range likely {
		for _, button := range group.Buttons {
			others = slices.DeleteFunc(others, func(other Button) bool { return maps.Equal(other.Given, button.Given) })
		}
	}
	return likely, others
}

// beginsWithButtons reports whether [asking.firstButtons] leads to every entry that has some fields.
func beginsWithButtons(fields []EntryField) bool {
	return len(fields) > 0 && fields[0].isPicked() && fields[0].ItemType() != "unit" && fields[0].Groups != nil
}

func (a asking) button(label string, given map[string]string) Button {
	isMissing := func(field view.Field) bool {
		_, isGiven := given[field.Name]
		return !isGiven
	}
	isWhole := !slices.ContainsFunc(fault.Must(a.game.AnswerFields(a.ID, given)), isMissing)
	return Button{Label: label, Given: given, IsWhole: isWhole}
}

// offered makes buttons of the ruleset's offers, less any that the fields do not allow.
func (a asking) offered(offers []view.Value) (groups []ButtonGroup) {
	for _, offer := range offers {
		given := a.typed(offer.Get("answer"))
		if len(given) == 0 || !maps.Equal(a.allowed(given), given) {
			continue
		}
		heading := offer.Get("heading").Text()
		if len(groups) == 0 || groups[len(groups)-1].Heading != heading {
			groups = append(groups, ButtonGroup{Heading: heading})
		}
		group := &groups[len(groups)-1]
		group.Buttons = append(group.Buttons, a.button(cmp.Or(offer.Get("label").Text(), a.valuesOf(given)), given))
	}
	return groups
}

// typed gives the fields of a record as they would be typed, less any that are null.
func (a asking) typed(answer view.Value) map[string]string {
	given, types := map[string]string{}, map[string]string{}
	for _, field := range a.Fields {
		types[field.Name] = field.Type
	}
	add := func(name string, filled view.Value) {
		if !filled.IsNull() {
			given[name] = viewing.Typed(a.truth(), types[name], filled)
		}
	}
	for name, filled := range answer.Fields() {
		if filled.Kind() != view.Record {
			add(name, filled)
			continue
		}
		for key, each := range filled.Fields() {
			add(name+"."+key, each)
		}
	}
	return given
}

// valuesOf is a short label for the start of an entry.
func (a asking) valuesOf(given map[string]string) string {
	var words []string
	for _, field := range a.fields(given) {
		if field.isGiven {
			words = append(words, a.valueInWords(field))
		}
	}
	if len(words) == 1 {
		return words[0]
	}
	return words[0] + ": " + english.Series(words[1:], "and")
}

// pairs makes offers for rules that have none of their own. If one of some beginnings needs just two units, it offers
// each pair of enemies whose attributes name each other, and which could take either part.
func (a asking) pairs(beginnings []Button) (groups []ButtonGroup) {
	tied := tiedEnemies(a.truth())
	for _, beginning := range beginnings {
		var buttons []Button
		for _, pair := range tied {
			given := a.withUnits(beginning.Given, pair[0], pair[1])
			if given != nil && a.withUnits(beginning.Given, pair[1], pair[0]) != nil {
				label := unmistakably(a.truth(), pair[0]) + " against " + unmistakably(a.truth(), pair[1])
				buttons = append(buttons, a.button(label, given))
			}
		}
		if buttons != nil {
			groups = append(groups, ButtonGroup{Heading: beginning.Label, Buttons: buttons})
		}
	}
	return groups
}

// withUnits adds some units to the start of an entry. It gives nil unless they are allowed, and are all that it needs.
func (a asking) withUnits(begun map[string]string, units ...view.Value) map[string]string {
	given := maps.Clone(begun)
	nextNeeded := func() (view.Field, bool) {
		for _, field := range fault.Must(a.game.AnswerFields(a.ID, given)) {
			if !field.Optional && given[field.Name] == "" {
				return field, true
			}
		}
		return view.Field{}, false
	}
	for _, unit := range units {
		field, _ := nextNeeded()
		if field.Type != "unit" || !slices.Contains(field.Choices, unit.Text()) {
			return nil
		}
		given[field.Name] = unit.Text()
	}
	if _, needsMore := nextNeeded(); needsMore {
		return nil
	}
	return given
}

// tiedEnemies lists the pairs of units, of different sides, each of which has an attribute that names the other.
func tiedEnemies(truth *view.View) (pairs [][2]view.Value) {
	for _, unit := range truth.All(view.Unit) {
		for _, other := range unitsNamedBy(truth, unit) {
			isEnemy := !viewing.Get(truth, other, "side").Equal(viewing.Get(truth, unit, "side"))
			if isEnemy && unit.Rank() < other.Rank() && slices.ContainsFunc(unitsNamedBy(truth, other), unit.Equal) {
				pairs = append(pairs, [2]view.Value{unit, other})
			}
		}
	}
	return pairs
}

// unitsNamedBy lists the units that the attributes of one hold, each once.
func unitsNamedBy(truth *view.View, unit view.Value) (named []view.Value) {
	for _, attribute := range fault.Must(truth.Attributes(unit)).Fields() {
		for _, item := range viewing.Several(attribute) {
			if item.Kind() == view.Unit && !slices.ContainsFunc(named, item.Equal) {
				named = append(named, item)
			}
		}
	}
	return named
}

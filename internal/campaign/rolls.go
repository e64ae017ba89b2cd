package campaign

import (
	"maps"
	"slices"

	"warden/engine/view"
	"warden/internal/report"
	"warden/internal/viewing"
)

// rolls lists all that real dice can be entered for, those of the scripts last. The type of each is what rolls it, and
// its choices are its dice.
func (c *Campaign) rolls() []view.Field {
	all := c.inForce().Rules.Declared("roll")
	inScripts := c.inForce().Scripts.NewHost().Rolls()
	for _, label := range slices.Sorted(maps.Keys(inScripts)) {
		if !slices.ContainsFunc(all, func(roll view.Field) bool { return roll.Name == label }) {
			all = append(all, view.Field{Name: label, Type: "any", Choices: inScripts[label]})
		}
	}
	return all
}

// Rollers lists what a roll of some type can be made for.
func (c *Campaign) Rollers(rollType string) []Section {
	class, isClass := viewing.ClassNamed(rollType)
	if !isClass {
		return c.Things(view.Unit, view.Side, view.Commander, view.Place)
	}
	return c.Things(class)
}

// Things lists by their ids the things of some classes. The units have a section for each commander.
func (c *Campaign) Things(classes ...view.Kind) (all []Section) {
	truth := c.game.Truth()
	add := func(class view.Kind, name string, things []view.Value) {
		section := Section{Name: name, Class: class}
		for _, thing := range things {
			section.Things = append(section.Things, report.ChoiceOf(truth, thing))
		}
		if things != nil {
			all = append(all, section)
		}
	}
	for _, class := range classes {
		if class != view.Unit {
			add(class, class.String()+"s", truth.All(class))
			continue
		}
		for _, commander := range truth.All(view.Commander) {
			add(class, truth.Show(commander), viewing.Get(truth, commander, "units").Items())
		}
	}
	return all
}

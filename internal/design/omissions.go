package design

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/outline"
	"warden/internal/viewing"
)

// This file tells of what a scenario has yet to be given, which the rules allow it to lack.

// omissions is for a plan, however unfinished.
func (r *rules) omissions(plan *Plan) (problems []Problem) {
	if len(plan.all(place)) == 0 {
		return []Problem{{Message: "The map has no places yet.", Sort: place}}
	}
	unitless := sidesWithout(plan, unit, side)
	if unitless != nil {
		message := "No units yet: " + english.Series(unitless, "and") + "."
		problems = append(problems, Problem{Message: message, Sort: unit})
	}
	for _, field := range r.declared().Fields[place] {
		if message := r.unpainted(plan, field); message != "" {
			problems = append(problems, Problem{Message: message + " Paint that on the map.", Sort: place})
		}
	}
	return problems
}

// unpainted says what the map lacks of an attribute of places, or gives "".
func (r *rules) unpainted(plan *Plan, field Field) string {
	words := strings.ToLower(english.Spaced(field.Name))
	switch field.Type {
	case side:
		if lacking := sidesWithout(plan, place, field.Name); lacking != nil && r.allSidesHave(field.Name) {
			return fmt.Sprintf("No place has %s as its %s. In the rules' own scenarios, every side has one.",
				english.Series(lacking, "or"), words)
		}
	case "number":
		isSet := func(t *Thing) bool { return t.Attributes[field.Name] != nil }
		if r.isScored(field.Name) && !slices.ContainsFunc(plan.all(place), isSet) {
			return fmt.Sprintf("No place has any %s, so there is nothing to fight for.", words)
		}
	}
	return ""
}

// sidesWithout names those that no thing of some sort has for an attribute.
func sidesWithout(plan *Plan, sort, attribute string) (names []string) {
	things := plan.all(sort)
	for _, s := range plan.all(side) {
		if !slices.ContainsFunc(things, func(t *Thing) bool { return t.text(attribute) == s.ID }) {
			names = append(names, plan.nameOf(s.key()))
		}
	}
	return names
}

// allSidesHave reports whether, in the ruleset's own scenarios, every side is named by an attribute of some place.
func (r *rules) allSidesHave(attribute string) bool {
	hasOneWithout := func(example *Plan) bool { return sidesWithout(example, place, attribute) != nil }
	return r.examples() != nil && !slices.ContainsFunc(r.examples(), hasOneWithout)
}

// isScored reports whether an attribute of places goes into one of a side's that its victory block names.
func (r *rules) isScored(attribute string) bool {
	root := r.engine.Outline()
	by := outline.Key(outline.One(root, "victory"), "by")
	mention := regexp.MustCompile(`\bplace\.` + regexp.QuoteMeta(attribute) + `\b`)
	for _, field := range r.fields[side] {
		sum := outline.Key(r.blockDeclaring(side, field.Name), "value")
		if by != nil && sum != nil && strings.Contains(by.Text, "side."+field.Name) && mention.MatchString(sum.Text) {
			return true
		}
	}
	return false
}

// startingInTrouble tells of the units that the first map would mark with the ruleset's warning, if there are any.
func (r *rules) startingInTrouble(truth *view.View) []Problem {
	problem := Problem{Sort: unit}
	var names []string
	for _, u := range truth.All(view.Unit) {
		if isMarked, _ := viewing.Evaluate(truth, "drawing.warning", u); isMarked.Bool() {
			names = append(names, truth.Show(u))
			problem.ID = cmp.Or(problem.ID, u.Text())
			problem.Places = append(problem.Places, viewing.Get(truth, u, "at").Text())
		}
	}
	if names == nil {
		return nil
	}
	key, _ := viewing.Evaluate(truth, "drawing.key")
	problem.Message = cmp.Or(key.Get("warning").Text(), "In difficulty") + " from the start: " + someOf(names) + "."
	return []Problem{problem}
}

// someOf lists the first few of some names, and counts the rest.
func someOf(names []string) string {
	const mostNamed = 4
	if len(names) > mostNamed {
		names = append(names[:mostNamed:mostNamed], english.Counted(len(names)-mostNamed, "other"))
	}
	return english.Series(names, "and")
}

package rules

import (
	"slices"

	"warden/engine/internal/syntax"
)

// EffectKeys returns the keys that rules, orders and outcomes all have for their [Effects], in the order that their
// shapes list them. The result is the caller's own.
func EffectKeys() []syntax.Term {
	return []syntax.Term{
		syntax.May("tell", "News for the subject's commander."),
		syntax.May("referee", "A line for the referee's report."),
		syntax.May("working", "A line for `warden why`."),
		syntax.May("merge", "A unit to merge this one into."),
		syntax.May("stop", "In a `before_step` rule: fails the step, with this as the unit's fate."),
		syntax.May("cancel", "Cancels the unit's sealed order and ends the one that it is under, for this reason."),
		syntax.May("done", "Ends the order that the unit is under, with this as its fate."),
		syntax.May("send_carrier", "In a rule on `order_sent` or `letter_sent`: true to send it by carrier."),
		syntax.May("ride_on", "Carriers. Each delivers if he has arrived, and otherwise sees that he has a route."),
		syntax.May("remove", "True to remove the unit from play."),
		syntax.May("march", "A new route for the unit: the places to enter, in order. With null it has none."),
		syntax.May("delay", "A time of this turn. The unit abandons any step under way, and starts none before then."),
		syntax.May("halt", "True to end the unit's move for this turn."),
		syntax.May("ask", "A question to ask about the subject. Act on its answer in a rule with `after_answer`."),
		syntax.May("script", "A procedure to call last, with what the rule was given."),
	}
}

// effectTerms returns the keys of a rule, an order or an outcome, beginning with its own.
func effectTerms(own ...syntax.Term) []syntax.Term {
	return cited(slices.Concat(own, EffectKeys())...)
}

// ruleShapes returns the blocks within a rule or an order, beginning with its own.
func ruleShapes(own ...*syntax.Shape) []*syntax.Shape {
	return slices.Concat(own, []*syntax.Shape{letShape(), outcomeShape()}, effectShapes())
}

// effectShapes are the blocks that rules, orders and outcomes all have for their [Effects].
func effectShapes() []*syntax.Shape {
	return []*syntax.Shape{
		setShape(),
		applyShape(),
		scheduleShape(),
		splitShape(),
		newsShape(),
		sightShape(),
		showShape(),
		sendWordShape(),
	}
}

func letShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "let",
		Open:        true,
		Declares:    true,
		Description: "Names for values that the rest of the block uses.",
	}
}

func outcomeShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "outcome",
		Labels:      []string{"name"},
		Description: "Further effects. Only the first outcome that applies is used.",
		Keys: effectTerms(
			syntax.May("when", "When it applies."),
		),
		Blocks: effectShapes(),
	}
}

func setShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "set",
		Labels: []string{"[thing]"},
		Open:   true,
		Description: "New values for attributes of the subject, or of another thing or a list of them, " +
			"such as `\"unit.at\"`.",
	}
}

func applyShape() *syntax.Shape {
	return &syntax.Shape{
		Type:    "apply",
		Labels:  []string{"rule"},
		Open:    true,
		Repeats: true,
		Description: "Applies another rule, after the `set`s. " +
			"Give it a value for each of its `given`, or leave out one that has the same name here. " +
			"With a list for its subject, it applies to each.",
	}
}

func scheduleShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "schedule",
		Labels:      []string{"rule"},
		Open:        true,
		Repeats:     true,
		Description: "As `apply`, but as a task of its own, once all else that happens at its time has happened.",
		Keys:        []syntax.Term{syntax.May("time", "A time of this turn. The default is now.")},
	}
}

func procedureShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "procedure",
		Labels: []string{"name"},
		Description: "Effects that come last, and read the state that the rule has left. They are given what it is. " +
			"Their name is as that of a Lua procedure, for `script`, `game:call` and `warden.replace`. " +
			"A `script` in the same rule is called in their place.",
		Keys:   effectTerms(syntax.May("when", "When they apply.")),
		Blocks: ruleShapes(),
	}
}

func splitShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "split",
		Open:        true,
		Description: "Splits a new unit off this one, with these attributes.",
	}
}

func newsShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "news",
		Repeats:     true,
		Description: "News for others.",
		Keys: []syntax.Term{
			syntax.Must("to", "Units, commanders or sides."),
			syntax.Must("text", "What each `reader`, a commander, is told."),
			syntax.May("unless_auto", "true to send nothing under `--auto`, "+
				"as for the sheet of a game that will not be played."),
		},
	}
}

func sightShape() *syntax.Shape {
	return &syntax.Shape{
		Type:    "sight",
		Open:    true,
		Repeats: true,
		Description: "Sightings for the subject's commander, one for a place, side and moment. " +
			"Other keys are the fields seen; a null is left out.",
		Keys: []syntax.Term{
			syntax.Must("places", "Where he looks."),
			syntax.May("when", "Whether he sees what another side, the `enemy`, has in a `place`. "+
				"What he sees of an ally or a neutral goes among his `friends`, and not his `sightings`."),
		},
	}
}

func showShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "show",
		Repeats:     true,
		Description: "Sends commanders a copy of some attributes of a thing.",
		Keys: []syntax.Term{
			syntax.Must("to", "Units, commanders or sides."),
			syntax.Must("of", "The thing."),
			syntax.Must("attributes", "Their names."),
		},
	}
}

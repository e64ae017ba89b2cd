package rules

import "warden/engine/internal/syntax"

// playShapes are the blocks that say what happens, and what players can order and be asked.
func playShapes() []*syntax.Shape {
	return []*syntax.Shape{
		ruleShape(),
		orderShape(),
		idiomShape(),
		synonymsShape(),
		pitfallShape(),
		plansShape(),
		diplomacyShape(),
		lettersShape(),
		questionShape(),
	}
}

func ruleShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "rule",
		Labels: []string{"name"},
		Description: "Something that happens: in a phase, on an event, or when a script applies it. " +
			"All of its expressions read the state before it.",
		Keys: effectTerms(
			syntax.May("each", "Its subjects in a phase: `unit`, kinds of unit, `place`, `link`, "+
				"`side` or `commander`."),
			syntax.May("during", "Phases to add it to, after the rules that they list."),
			syntax.May("before", "A rule of the same phase or event that this one is to come before. "+
				"Otherwise it comes last."),
			syntax.May("on", "The event that sets it off."),
			syntax.May("after_answer", "The question whose answer sets it off. "+
				"It is given that question's subject, and the `answer`."),
			givenTerm(),
			syntax.May("when", "When it applies."),
			syntax.May("in_turn", "In a phase: true to take its subjects one after another, "+
				"so that each sees what the last has left. "+
				"That is so anyway with `order_by`, `repeats`, `ask` or `script`."),
			syntax.May("order_by", "A list by which to sort its subjects."),
			syntax.May("repeats", "In a phase: true to apply it again and again, for as long as its `when` holds."),
			countsAsTerm(),
			syntax.May("one_at_a_time", "True if a question about one subject must be answered before the next is "+
				"looked at."),
			syntax.May("needs_answers", "True if it uses what the tasks before it ask about its subject. "+
				"It is then not tried out, to see what it would ask, until they have their answers."),
			rollTerm(),
			timesTerm(),
			internalTerm(),
		),
		Blocks: append(ruleShapes(), procedureShape()),
	}
}

func orderShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "order",
		Labels: []string{"name"},
		Description: "An order that players can give. Its effects happen when it comes into force. " +
			"The order `none` only lists words for giving no order.",
		Keys: effectTerms(
			syntax.Must("says", "The words that give it. Warden writes the first. It knows their other forms, such as "+
				"`marches` and `marched`, and in any but the first, `(up/down)` is either word."),
			syntax.May("for", "The kinds of unit that take it."),
			syntax.May("standing", "True if it lasts from turn to turn, until it is replaced or its route is done."),
			syntax.May("besides", "True if it can be given besides a unit's main order. It is carried out first."),
			syntax.May("implied", "True if one of its choices or idioms, with no other verb, is enough to give it."),
			syntax.May("forbidden", "For something that players may try and the rules never allow: the reason."),
			syntax.May("route", "The places that the unit is to enter, in order. "+
				"It is worked out from its commander's view, and the place that it is really `at`."),
			syntax.May("stays", "Of a standing order with a route: true if it goes on after the unit has arrived."),
			rollTerm(),
			timesTerm(),
		),
		Blocks: ruleShapes(
			argumentShape(),
			requireShape("Something that must be true, as far as the commander knows, for the order to be accepted."),
		),
	}
}

func argumentShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "argument",
		Labels:      []string{"name"},
		Description: "A detail of the order. Expressions have it by name.",
		Keys: typedTerms(
			syntax.May("says", "The words that come before it. If the first begins with a choice of a list, as "+
				"`wait at most` does with `wait`, a number is that choice's limit: it is written in the choice's "+
				"place, and is not read apart from it. Those of a place may enclose it: `make for PLACE if beaten`."),
			syntax.May("followed_by", "Of a number: the words that come after it."),
			syntax.May("optional", "True if it may be left out."),
			syntax.May("among", "The values that deputies and order sheets offer."),
		),
	}
}

func questionShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "question",
		Labels: []string{"name"},
		Description: "Something that a rule or a script can ask, which pauses the turn. " +
			"Expressions have its subject and its `facts`.",
		Keys: cited(
			syntax.Must("about", "Its subject: `unit`, `place`, `side`, `commander` or `campaign`."),
			syntax.Must("heading", "One line that says what is asked."),
			syntax.May("asks", "The commander who answers, or his unit or side. The default is the referee."),
			syntax.May("facts", "A record of what the answer depends on. If it changes, the question is asked again."),
			syntax.May("sheet", "The details, for whoever answers."),
			syntax.May("briefing", "Of a question for the referee: the secret sheet that he prints for each "+
				"`reader`, a side. With it, he gets a pack to print."),
			countsAsTerm(),
			syntax.May("concerns", "Units, commanders or sides who get their news now, while the turn waits."),
			syntax.May("script", "A Lua procedure that settles it under `--auto`, and returns the answer."),
			syntax.May("confirm", "What the page of a table record asks before it takes an `answer`, or null. "+
				"It asks anyway before one that is sure to end the game."),
		),
		Blocks: []*syntax.Shape{
			fieldShape(),
			requireShape("Something that must be true of the `answer`."),
			autoShape(),
			offerShape(),
		},
	}
}

func fieldShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "field",
		Labels:      []string{"name"},
		Description: "One part of the answer. Expressions have the `answer` so far.",
		Keys: typedTerms(append([]syntax.Term{
			syntax.May("among", "The values allowed; null for any."),
			syntax.May("each", "A list of keys. The field is then given for each, as `NAME.KEY`, "+
				"and its other expressions have the `key`."),
			syntax.May("or_none", "True if `none` is an answer."),
			syntax.May("when", "When it is wanted. At other times it is refused."),
		}, fieldLayoutTerms()...)...),
	}
}

func autoShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "auto",
		Open:        true,
		Description: "The value of each field under `--auto`, where there is no script.",
	}
}

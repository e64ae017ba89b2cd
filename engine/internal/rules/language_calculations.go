package rules

import "warden/engine/internal/syntax"

// calculationShapes are the blocks that expressions call or look things up in.
func calculationShapes() []*syntax.Shape {
	return []*syntax.Shape{
		formulaShape(),
		quantityShape(),
		modifierShape(),
		choiceShape(),
		rollShape(),
		chartShape(),
		calendarShape(),
		searchShape(),
	}
}

func formulaShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "formula",
		Labels:      []string{"name"},
		Description: "A named expression, called as `NAME(...)`.",
		Keys: cited(
			givenTerm(),
			syntax.Must("value", "The expression."),
			internalTerm(),
		),
		Blocks: []*syntax.Shape{letShape()},
	}
}

func quantityShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "quantity",
		Labels:      []string{"name"},
		Description: "A number that modifiers can change, called as `NAME(...)`. `warden why` shows its working.",
		Keys: cited(
			givenTerm(),
			syntax.Must("base", "The number before modifiers."),
			internalTerm(),
		),
	}
}

func modifierShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "modifier",
		Labels:      []string{"quantity", "name"},
		Description: "Changes a quantity. Every `becomes` applies first, then every `add`, then every `multiply`.",
		Keys: cited(
			syntax.May("when", "When it applies."),
			syntax.May("becomes", "A number to use in place of the base."),
			syntax.May("add", "A number to add."),
			syntax.May("multiply", "A number to multiply by."),
			syntax.May("reason", "A sentence for the working."),
		),
	}
}

func rollShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "roll",
		Labels:      []string{"label"},
		Description: "A roll of dice, which the referee may enter as `--roll LABEL/SUBJECT=N`.",
		Keys: cited(
			syntax.Must("dice", "Such as `2d6`; or a list, where a script chooses."),
			syntax.Must("by", "The subject: `unit`, `side`, `place`, `commander`, or `any` word."),
		),
	}
}

func chartShape() *syntax.Shape {
	return &syntax.Shape{
		Type:         "chart",
		Labels:       []string{"name"},
		AmendedByRow: true,
		Description:  "A table, read with `chart(NAME, key)`. With dice it is also a roll.",
		Keys: cited(
			syntax.Must("rows", "Results by key: a word, a number, a range such as `\"1-5\"`, "+
				"`\"..4\"` or `\"12+\"`. In an `amend`, just the rows to change, with `null` for one to remove; "+
				"add others as `new_rows`."),
			syntax.May("dice", "The dice rolled on it. The rows must cover all that they can show."),
			syntax.May("by", "The subject of the roll, as for `roll`."),
		),
	}
}

func calendarShape() *syntax.Shape {
	return &syntax.Shape{
		Type:         "calendar",
		Labels:       []string{"name"},
		AmendedByRow: true,
		Description:  "A table by date, read with `due(NAME)` and `current(NAME)`.",
		Keys: cited(
			syntax.Must("rows", "Results by date, such as `\"1757-08\"`."),
		),
	}
}

func searchShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "search",
		Labels:      []string{"name"},
		Description: "A way of tracing paths, for `distance`, `within` and `route`.",
		Keys: cited(
			syntax.Must("for", "What it is traced for: `unit`, `side`, `place` or `commander`. "+
				"Its expressions have that name."),
			syntax.May("start", "The places that `distance` and `within` measure from."),
			syntax.May("cost", "The cost of going by a `link`, `from` one place `to` another; "+
				"null if it cannot be done. The default is 1."),
			syntax.May("blocked", "Whether a `place` stops a path. A path may end there, but not go on."),
			internalTerm(),
		),
	}
}

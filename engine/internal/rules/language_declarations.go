package rules

import "warden/engine/internal/syntax"

// declarationShapes are the blocks that say what there is in a campaign.
func declarationShapes() []*syntax.Shape {
	return []*syntax.Shape{
		headerShape(),
		optionShape(),
		kindShape(),
		groupShape(),
		attributeShape(),
		mapShape(),
		requireShape(
			"Something that a scenario must satisfy. An edit that breaks it gets a warning.",
			syntax.May("each", "`unit`, a kind of unit, `place`, `link`, `side` or `commander`."),
		),
	}
}

func headerShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "ruleset",
		Description: "Says what the ruleset is.",
		Keys: []syntax.Term{
			syntax.Must("title", "Its name for people. A fork may leave it out."),
			syntax.May("extends", "The ruleset that this is a fork of: "+
				"a bundled one's name, or a path from this folder. Its other files are then house rules over that."),
			syntax.May("description", "One line for the list of rulesets."),
			syntax.May("credit", "Whose rules these are."),
			syntax.May("scenario", "The scenario played when none is named: a file or folder in `scenarios/`."),
			syntax.May("format", "The version of this language that the files are in: 1."),
		},
	}
}

func optionShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "option",
		Labels:      []string{"name"},
		Description: "A value that a scenario or `--set` may change. Expressions read it as `option.NAME`.",
		Keys: typedTerms(
			syntax.May("yields", "True if a house rule may add an option of this name, which is then its own. "+
				"It is for one that is newer than the ruleset's house rules may be."),
		),
	}
}

func kindShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "kind",
		Labels:      []string{"name"},
		Description: "A kind of unit.",
		Keys: cited(
			syntax.May("says", "Short forms of its name in orders, such as `div`."),
			syntax.May("like", "An earlier kind whose traits, attributes and orders it shares, "+
				"and whose `each` rules apply to it."),
		),
		Blocks: []*syntax.Shape{traitsShape()},
	}
}

func traitsShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "traits",
		Open:        true,
		Declares:    true,
		Description: "Fixed values for the kind. Expressions read them as `unit.NAME`.",
	}
}

func attributeShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "attribute",
		Labels: []string{"of", "name"},
		Description: "Something that each unit, place, link, side or commander has, or the campaign. " +
			"In place of `unit`, name one kind of unit.",
		Keys: typedTerms(
			syntax.May("for", "The kinds of unit that have it."),
			syntax.May("value", "A formula for it. It is then never stored or set."),
			syntax.May("inverse_of", "An attribute of the things that this one lists. Warden keeps this as all those "+
				"in play whose attribute names this thing. It must be `known_to` the `referee`."),
			syntax.May("known_to", "[Who knows it](#who-knows-what): `owner`, `shown`, `referee` or `everyone`."),
			syntax.May("pooled", "`sum` if it is added up when units merge and shared out when they split; "+
				"`most` if a merger keeps the greater."),
			syntax.May("internal", "True for bookkeeping, which is left out of the status and cannot be set by a "+
				"scenario."),
		),
	}
}

func mapShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "map",
		Description: "How a scenario's grid is linked.",
		Keys: cited(
			syntax.May("diagonals", "Whether squares are linked at their corners too. It may use options only."),
		),
	}
}

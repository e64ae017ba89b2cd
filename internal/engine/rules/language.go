package rules

import "slices"

// RulesetShape is everything that the files of a ruleset may say.
func RulesetShape() *Shape {
	return &Shape{Blocks: slices.Concat(declarationShapes(), sequenceShapes(), calculationShapes(), playShapes(), tableShapes(), []*Shape{drawingShape()})}
}

// cited adds the keys that say where a rule comes from.
func cited(terms ...Term) []Term {
	return append(terms,
		may("description", "The rule in words."),
		may("source", "The heading of the rule text that this comes from."),
		may("ruling", "The number of the ruling that this comes from, where the rule text is silent."))
}

func typedTerms(terms ...Term) []Term {
	return cited(append([]Term{
		must("type", "`whole number`, `number`, `time`, `flag`, `text`, `record`, `unit`, `place`, `link`, `side`, `commander`, or `list of` one of those."),
		may("choices", "The only texts allowed."),
		may("default", "The value where none is given."),
		may("min", "The least number allowed."),
		may("max", "The greatest number allowed."),
	}, terms...)...)
}

func givenTerm() Term {
	return may("given", "What it is told: a list such as `[\"unit\", \"place\"]`, or names with types, `{ enemy = \"side\" }`.")
}

func requireShape(description string, terms ...Term) *Shape {
	return &Shape{Type: "require", Labels: []string{"name"}, Description: description, Keys: cited(append(terms,
		must("condition", "What must be true."), must("message", "What is said when it is not."),
		may("only_warns", "When failing it is a warning, and no refusal."))...)}
}

func declarationShapes() []*Shape {
	return []*Shape{
		{Type: "ruleset", Description: "Says what the ruleset is.", Keys: []Term{
			must("title", "Its name for people. A fork may leave it out."),
			may("extends", "The ruleset that this is a fork of: a bundled one's name, or a path from this folder. Its other files are then house rules over that."),
			may("description", "One line for the list of rulesets."),
			may("credit", "Whose rules these are."),
			may("scenario", "The scenario played when none is named: a file or folder in `scenarios/`."),
			may("format", "The version of this language that the files are in: 1."),
		}},
		{Type: "option", Labels: []string{"name"}, Keys: typedTerms(),
			Description: "A value that a scenario or `--set` may change. Expressions read it as `option.NAME`."},
		{Type: "kind", Labels: []string{"name"}, Description: "A kind of unit.",
			Keys: cited(may("says", "Short forms of its name in orders, such as `div`."),
				may("like", "An earlier kind whose traits, attributes and orders it shares, and whose `each` rules apply to it.")),
			Blocks: []*Shape{{Type: "traits", Open: true, Description: "Fixed values for the kind. Expressions read them as `unit.NAME`."}}},
		{Type: "attribute", Labels: []string{"of", "name"},
			Description: "Something that each unit, place, link, side or commander has, or the campaign. In place of `unit`, name one kind of unit.",
			Keys: typedTerms(
				may("for", "The kinds of unit that have it."),
				may("value", "A formula for it. It is then never stored or set."),
				may("known_to", "[Who knows it](#who-knows-what): `owner`, `shown`, `referee` or `everyone`."),
				may("pooled", "`sum` if it is added up when units merge and shared out when they split; `most` if a merger keeps the greater."),
				may("internal", "True for bookkeeping, which is left out of the status and cannot be set by a scenario."))},
		{Type: "map", Description: "How a scenario's grid is linked.",
			Keys: cited(may("diagonals", "Whether squares are linked at their corners too. It may use options only."))},
		requireShape("Something that a scenario must satisfy. An edit that breaks it gets a warning.",
			may("each", "`unit`, a kind of unit, `place`, `link`, `side` or `commander`.")),
	}
}

func sequenceShapes() []*Shape {
	return []*Shape{
		{Type: "turn", Description: "The sequence of play.", Keys: cited(
			must("phases", "The phases in order. One may be named twice. If none is for orders, each answer takes effect at once."),
			may("months", "The length of a turn in months."),
			may("days", "The length of a turn in days."),
			may("dawn", "The hour at which a turn begins. With it, `time` is the hour of the day, and reports give times."),
			may("turns", "How many turns are played if the scenario does not say."),
			may("opens_at", "If set, the campaign opens at this phase of a turn 0."))},
		{Type: "phase", Labels: []string{"name"}, Description: "One part of a turn: the job of its kind, then its rules.", Keys: cited(
			may("kind", "`orders` waits for orders and seals them; `carry_out` brings sealed orders into force; `movement` moves units along their routes."),
			may("for_next_turn", "Of an orders phase: true if the orders are for the turn after this one."),
			may("after", "A phase to follow, in place of wherever the turn lists this one."),
			may("before", "A phase to come before, likewise."),
			may("rules", "The rules that it applies, in order."))},
		{Type: "post", Description: "Makes news and orders travel. What is told to a unit that is out of touch waits in its bag.", Keys: cited(
			must("in_touch", "Whether a `commander` and a `unit` hear each other at once."),
			may("letters", "The words that begin a letter to another commander, as in `letter to NAME: ...`."))},
		{Type: "victory", Description: "Who wins after the last turn.", Keys: cited(
			must("by", "A list of numbers for a `side`. The highest first number wins; the next breaks a tie."),
			may("early", "When the campaign ends at once, before its last turn."),
			may("text", "What everyone is told of a `side` at the end."))},
		{Type: "losses", Description: "What `warden sim` reports as losses.", Keys: cited(
			must("total", "A number for a `side`. Its rise over the campaign is what the side has lost."),
			may("counted_in", "The word for it, such as `points`."))},
		{Type: "movement", Description: "How units follow their routes. Expressions have `unit`, `from`, `to` and `link`.",
			Keys: cited(
				may("cost", "The cost of a step; null if it cannot be taken. The default is 1."),
				may("takes", "How long a step of this `cost` takes. The default is 1."),
				may("ends", "The time by which a turn's steps must end. The default is 1."),
				may("allowance", "The most that the steps of a `unit` may cost in a turn."),
				may("first_step_free", "Whether a unit's first step of a turn is allowed whatever it costs. It then ends by `ends` at the latest."),
				may("overnight", "Whether a `unit` that runs out of time keeps what it has done of its step for the next turn."),
				may("contact", "Whether entering a `place` is contact, even with no enemy unit there.")),
			Blocks: []*Shape{
				{Type: "head_on", Description: "Enemies who would swap places at one instant. Without this block they pass.", Keys: cited(
					must("result", "`fight` (the weaker column is turned back), `bounce` (both are) or `pass`."),
					must("strength", "A list of numbers for a `column` of units. The higher first number is the stronger; the next breaks a tie."),
					may("takes_part", "Whether a `unit` can meet or be met."),
					must("roll", "The roll that each side makes on a full tie."),
					must("reason", "The fate of a unit that is turned back."))},
				{Type: "stacking", Description: "Room for one side in a place. Those who stay keep theirs.", Keys: cited(
					must("limit", "The room in a `place`."),
					must("size", "The room that a `unit` takes."),
					may("priority", "Arrivals get room in rising order of this, then in the scenario's order."),
					must("reason", "The fate of a unit that is turned back."))},
			}},
	}
}

func calculationShapes() []*Shape {
	return []*Shape{
		{Type: "formula", Labels: []string{"name"}, Description: "A named expression, called as `NAME(...)`.",
			Keys: cited(givenTerm(), must("value", "The expression."))},
		{Type: "quantity", Labels: []string{"name"},
			Description: "A number that modifiers can change, called as `NAME(...)`. `warden why` shows its working.",
			Keys:        cited(givenTerm(), must("base", "The number before modifiers."))},
		{Type: "modifier", Labels: []string{"quantity", "name"},
			Description: "Changes a quantity. Every `becomes` applies first, then every `add`, then every `multiply`.",
			Keys: cited(
				may("when", "When it applies."),
				may("becomes", "A number to use in place of the base."),
				may("add", "A number to add."),
				may("multiply", "A number to multiply by."),
				may("reason", "A sentence for the working."))},
		{Type: "roll", Labels: []string{"label"}, Description: "A roll of dice, which the referee may enter as `--roll LABEL/SUBJECT=N`.",
			Keys: cited(
				must("dice", "Such as `2d6`; or a list, where a script chooses."),
				must("by", "The subject: `unit`, `side`, `place`, `commander`, or `any` word."))},
		{Type: "chart", Labels: []string{"name"}, Description: "A table, read with `chart(NAME, key)`. With dice it is also a roll.",
			Keys: cited(
				must("rows", "Results by key: a word, a number, a range such as `\"1-5\"`, `\"..4\"` or `\"12+\"`. In an `amend`, just the rows to change, with `null` for one to remove; add others as `new_rows`."),
				may("dice", "The dice rolled on it. The rows must cover all that they can show."),
				may("by", "The subject of the roll, as for `roll`."))},
		{Type: "calendar", Labels: []string{"name"}, Description: "A table by date, read with `due(NAME)` and `current(NAME)`.",
			Keys: cited(must("rows", "Results by date, such as `\"1757-08\"`."))},
		{Type: "search", Labels: []string{"name"}, Description: "A way of tracing paths, for `distance`, `within` and `route`.",
			Keys: cited(
				must("for", "What it is traced for: `unit`, `side`, `place` or `commander`. Its expressions have that name."),
				may("start", "The places that `distance` and `within` measure from."),
				may("cost", "The cost of going by a `link`, `from` one place `to` another; null if it cannot be done. The default is 1."),
				may("blocked", "Whether a `place` stops a path. A path may end there, but not go on."))},
	}
}

func effectTerms(terms ...Term) []Term {
	return cited(append(terms,
		may("tell", "News for the subject's commander."),
		may("referee", "A line for the referee's report."),
		may("working", "A line for `warden why`."),
		may("merge", "A unit to merge this one into."),
		may("stop", "In a `before_step` rule: fails the step, with this as the unit's fate."),
		may("cancel", "Cancels the unit's sealed order and ends the one that it is under, for this reason."),
		may("done", "Ends the order that the unit is under, with this as its fate."),
		may("remove", "True to remove the unit from play."),
		may("ask", "A question to ask about the subject. Act on its answer in a rule with `after_answer`."),
		may("script", "A Lua procedure to call last, with the game and what the rule was given."))...)
}

func effectShapes(blocks ...*Shape) []*Shape {
	return append(blocks,
		&Shape{Type: "set", Labels: []string{"[thing]"}, Open: true,
			Description: "New values for attributes of the subject, or of another thing or a list of them, such as `\"unit.at\"`."},
		&Shape{Type: "apply", Labels: []string{"rule"}, Open: true, Repeats: true,
			Description: "Applies another rule, after the `set`s. Give it a value for each of its `given`, or leave out one that has the same name here. With a list for its subject, it applies to each."},
		&Shape{Type: "split", Open: true, Description: "Splits a new unit off this one, with these attributes."},
		&Shape{Type: "news", Repeats: true, Description: "News for others.", Keys: []Term{
			must("to", "Units, commanders or sides."), must("text", "What each `reader`, a commander, is told.")}},
		&Shape{Type: "sight", Repeats: true, Open: true,
			Description: "Sightings for the subject's commander, one for a place, side and moment. Other keys are the fields seen; a null is left out.",
			Keys:        []Term{must("places", "Where he looks."), may("when", "Whether he sees what an `enemy` side has in a `place`.")}},
		&Shape{Type: "show", Repeats: true, Description: "Sends commanders a copy of some attributes of a thing.", Keys: []Term{
			must("to", "Units, commanders or sides."), must("of", "The thing."), must("attributes", "Their names.")}})
}

func ruleShapes(blocks ...*Shape) []*Shape {
	return effectShapes(append(blocks,
		&Shape{Type: "let", Open: true, Description: "Names for values that the rest of the block uses."},
		&Shape{Type: "outcome", Labels: []string{"name"}, Blocks: effectShapes(), Keys: effectTerms(may("when", "When it applies.")),
			Description: "Further effects. Only the first outcome that applies is used."})...)
}

func playShapes() []*Shape {
	counts := may("counts_as", "`battle` or `contact`, if `warden sim` is to count it as one.")
	roll := may("roll", "A roll to make. Its total is `roll` in the rest of the block.")
	times := may("times", "How many times to make it. The list of totals is then `rolls`, in place of `roll`.")
	return []*Shape{
		{Type: "rule", Labels: []string{"name"}, Blocks: ruleShapes(),
			Description: "Something that happens: in a phase, on an event, or when a script applies it. All of its expressions read the state before it.",
			Keys: effectTerms(
				may("each", "Its subjects in a phase: `unit`, kinds of unit, `place`, `link`, `side` or `commander`."),
				may("during", "Phases to add it to, after the rules that they list."),
				may("before", "A rule of the same phase or event that this one is to come before. Otherwise it comes last."),
				may("on", "The event that sets it off."),
				may("after_answer", "The question whose answer sets it off. It is given that question's subject, and the `answer`."),
				givenTerm(),
				may("when", "When it applies."),
				may("order_by", "A list by which to sort its subjects."),
				may("repeats", "In a phase: true to apply it again and again, for as long as its `when` holds."),
				counts,
				may("one_at_a_time", "True if a question about one subject must be answered before the next is looked at."),
				roll, times)},
		{Type: "order", Labels: []string{"name"},
			Description: "An order that players can give. Its effects happen when it comes into force. The order `none` only lists words for giving no order.",
			Keys: effectTerms(
				must("says", "The words that give it. Warden writes the first."),
				may("for", "The kinds of unit that take it."),
				may("standing", "True if it lasts from turn to turn, until it is replaced or its route is done."),
				may("besides", "True if it can be given besides a unit's main order. It is carried out first."),
				may("implied", "True if one of its choices or idioms, with no other verb, is enough to give it."),
				may("forbidden", "For something that players may try and the rules never allow: the reason."),
				may("route", "The places that the unit is to enter, in order. It is worked out from its commander's view, and the place that it is really `at`."),
				may("stays", "Of a standing order with a route: true if it goes on after the unit has arrived."),
				roll, times),
			Blocks: ruleShapes(
				&Shape{Type: "argument", Labels: []string{"name"}, Description: "A detail of the order. Expressions have it by name.", Keys: typedTerms(
					may("says", "The words that come before it."),
					may("followed_by", "Of a number: the words that come after it."),
					may("optional", "True if it may be left out."),
					may("among", "The values that deputies and order sheets offer."))},
				requireShape("Something that must be true, as far as the commander knows, for the order to be accepted."))},
		{Type: "idiom", Labels: []string{"name"}, Description: "A turn of phrase that gives arguments to an order.",
			Keys: cited(
				must("for", "The orders that it can be part of."),
				must("says", "Its phrases. `NUMBER` stands for a number, and `FRACTION` for `a third` or `25%`."),
				may("with", "Phrases of which one must be in the same sentence. Such an idiom is read even after an `if`.")),
			Blocks: []*Shape{{Type: "gives", Open: true, Description: "The arguments, from the `unit` and the `number`. A list is added to."}}},
		{Type: "question", Labels: []string{"name"},
			Description: "Something that a rule or a script can ask, which pauses the turn. Expressions have its subject and its `facts`.",
			Keys: cited(
				must("about", "Its subject: `unit`, `place`, `side`, `commander` or `campaign`."),
				must("heading", "One line that says what is asked."),
				may("asks", "The commander who answers, or his unit or side. The default is the referee."),
				may("facts", "A record of what the answer depends on. If it changes, the question is asked again."),
				may("sheet", "The details, for whoever answers."),
				may("briefing", "Of a question for the referee: the secret sheet that he prints for each `reader`, a side. With it, he gets a pack to print."),
				counts,
				may("concerns", "Units, commanders or sides who get their news now, while the turn waits."),
				may("script", "A Lua procedure that settles it under `--auto`, and returns the answer.")),
			Blocks: []*Shape{
				{Type: "field", Labels: []string{"name"}, Description: "One part of the answer. Expressions have the `answer` so far.", Keys: typedTerms(
					may("among", "The values allowed; null for any."),
					may("each", "A list of keys. The field is then given for each, as `NAME.KEY`, and its other expressions have the `key`."),
					may("or_none", "True if `none` is an answer."),
					may("when", "When it is wanted. At other times it is refused."))},
				requireShape("Something that must be true of the `answer`."),
				{Type: "auto", Open: true, Description: "The value of each field under `--auto`, where there is no script."},
			}},
		{Type: "report", Description: "The wording of reports. Each expression is worked out from one commander's view.", Keys: cited(
			may("annotation", "The short marks after a `unit`'s name. Players copy them onto their orders."),
			may("unit", "The state of a `unit`."),
			may("place", "What the list of the map says of a `place`."),
			may("link", "What it says of a `link`."),
			may("symbol", "One or two letters for a `place` on the sketch of a grid."),
			may("border", "A letter for a `link` on that sketch."),
			may("key", "What those letters mean."),
			may("sighting", "What was seen, from the fields of a `sighting`."),
			may("summary", "A paragraph on the reader's `side`."))},
	}
}

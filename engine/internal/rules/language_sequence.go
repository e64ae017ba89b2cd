package rules

import "warden/engine/internal/syntax"

// sequenceShapes are the blocks that say how a turn goes, and how a campaign ends.
func sequenceShapes() []*syntax.Shape {
	return []*syntax.Shape{
		turnShape(),
		phaseShape(),
		postShape(),
		victoryShape(),
		lossesShape(),
		movementShape(),
		formationsShape(),
	}
}

func turnShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "turn",
		Description: "The sequence of play.",
		Keys: cited(
			syntax.Must("phases", "The phases in order. One may be named twice. "+
				"If none is for orders, each answer takes effect at once."),
			syntax.May("months", "The length of a turn in months."),
			syntax.May("days", "The length of a turn in days."),
			syntax.May("dawn", "The hour at which a turn begins. With it, `time` is the hour of the day, "+
				"and reports give times."),
			syntax.May("turns", "How many turns are played if the scenario does not say."),
			syntax.May("opens_at", "If set, the campaign opens at this phase of a turn 0."),
			syntax.May("waits_for", "Whether a turn waits for the orders of a `commander`, from what he knows. "+
				"If not, he may still send some."),
		),
	}
}

func phaseShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "phase",
		Labels:      []string{"name"},
		Description: "One part of a turn: the job of its kind, then its rules.",
		Keys: cited(
			syntax.May("kind", "`orders` waits for orders and seals them; "+
				"`carry_out` brings sealed orders into force; `movement` moves units along their routes."),
			syntax.May("for_next_turn", "Of an orders phase: true if the orders are for the turn after this one."),
			syntax.May("after", "A phase to follow, in place of wherever the turn lists this one."),
			syntax.May("before", "A phase to come before, likewise."),
			syntax.May("rules", "The rules that it applies, in order."),
		),
	}
}

func postShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "post",
		Description: "Makes news and orders travel. What is told to a unit that is out of touch waits in its bag.",
		Keys: cited(
			syntax.Must("in_touch", "Whether a `commander` and a `unit` hear each other at once."),
			syntax.May("letters", "The words that begin a letter to another commander, as in `letter to NAME: ...`."),
		),
		Blocks: []*syntax.Shape{carrierShape()},
	}
}

func victoryShape() *syntax.Shape {
	return &syntax.Shape{
		Type: "victory",
		Description: "Who wins after the last turn. The winner's allies share his victory. " +
			"Of allies who tie for the lead the first is the winner; any other tie has none.",
		Keys: cited(
			syntax.Must("by", "A list of numbers for a `side`. The highest first number wins; the next breaks a tie. "+
				"If it is null for any side, nobody wins."),
			syntax.May("early", "When the campaign ends at once, before its last turn."),
			syntax.May("text", "What everyone is told of a `side` at the end."),
		),
	}
}

func lossesShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "losses",
		Description: "What `warden sim` reports as losses.",
		Keys: cited(
			syntax.Must("total", "A number for a `side`. Its rise over the campaign is what the side has lost."),
			syntax.May("counted_in", "The word for it, such as `points`."),
		),
	}
}

func movementShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "movement",
		Description: "How units follow their routes. Expressions have `unit`, `from`, `to` and `link`.",
		Keys: cited(
			syntax.May("cost", "The cost of a step; null if it cannot be taken. The default is 1."),
			syntax.May("takes", "How long a step of this `cost` takes. The default is 1."),
			syntax.May("ends", "The time by which a turn's steps must end. The default is 1."),
			syntax.May("allowance", "The most that the steps of a `unit` may cost in a turn."),
			syntax.May("first_step_free", "Whether a unit's first step of a turn is allowed whatever it costs. "+
				"It then ends by `ends` at the latest."),
			syntax.May("overnight", "Whether a `unit` that runs out of time keeps what it has done of its step for "+
				"the next turn."),
			syntax.May("contact", "Whether entering a `place` is contact, even with no enemy unit there."),
		),
		Blocks: []*syntax.Shape{headOnShape(), stackingShape()},
	}
}

func headOnShape() *syntax.Shape {
	return &syntax.Shape{
		Type: "head_on",
		Description: "Enemies who would swap places at one instant. Without this block they pass. " +
			"Allies who go the same way are one column.",
		Keys: cited(
			syntax.Must("result", "`fight` (the weaker column is turned back), `bounce` (both are) or `pass`."),
			syntax.Must("strength", "A list of numbers for a `column` of units. "+
				"The higher first number is the stronger; the next breaks a tie."),
			syntax.May("takes_part", "Whether a `unit` can meet or be met."),
			syntax.Must("roll", "The roll that each side makes on a full tie."),
			syntax.Must("reason", "The fate of a unit that is turned back."),
		),
	}
}

func stackingShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "stacking",
		Description: "Room for a side and its allies in a place. Those who stay keep theirs.",
		Keys: cited(
			syntax.Must("limit", "The room in a `place`."),
			syntax.Must("size", "The room that a `unit` takes."),
			syntax.May("priority", "Arrivals get room in rising order of this, then in the scenario's order."),
			syntax.Must("reason", "The fate of a unit that is turned back."),
		),
	}
}

package rules

import "warden/engine/internal/syntax"

func battleShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "battle",
		Labels: []string{"question"},
		Description: "Makes a [battle pack](battles.md) of a question about a place, and keeps each unit's " +
			"`battles`. Expressions have the `place` and the question's `facts`.",
		Keys: cited(
			syntax.Must("camps", "Who fights whom: a list of two lists of sides."),
			syntax.Must("counted_in", "What one of a force's strength is called, such as `\"point\"`."),
			syntax.May("losses", "The fields that give a number of those for each force. They can be given in bases."),
			syntax.May("walkover", "When the ruleset is to settle it with no question. It has only the `place`."),
			syntax.May("winner", "The side that has won, or null. It has the `answer`, and is worked out once the "+
				"task that asked has ended. The default is the field `winner`."),
			syntax.May("margin", "Likewise, a word for how it was won."),
			syntax.Must("width", "The table from west to east, in feet: from 2 to 24."),
			syntax.Must("depth", "From north to south."),
			syntax.May("way", "What runs along a `link` of the place: `road`, `track`, or null."),
			syntax.May("border", "What lies across it, as far as the `reader` knows: `water`, `bridge`, `ford`, or "+
				"null. The reader is a side, or null for the referee."),
			syntax.May("road_width", "In inches. The default is 2."),
			syntax.May("water_width", "In inches. The default is 4."),
			syntax.May("works_size", "The width and depth of one piece of works, in inches. The default is `[6, 2]`."),
			syntax.May("clear_of_corners", "How near to a corner a force may enter, in inches, where its owner "+
				"chooses the point."),
			syntax.May("walled", "Whether there are walls round the middle of the table."),
			syntax.May("words", "Your own words for `road`, `track`, `water`, `bridge`, `ford`, `walls` and `works`."),
		),
		Blocks: []*syntax.Shape{forceShape(), battleNoteShape(), pieceShape(), terrainShape()},
	}
}

func forceShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "force",
		Labels: []string{"name"},
		Description: "Some of those who fight. Its own side is told all of a force, and others only `seen_as`. " +
			"Expressions after `each` and `when` also have the `unit`.",
		Keys: cited(
			syntax.May("each", "The units, each of which is a force. Without it there is one force that is no unit, "+
				"whose id is the block's name."),
			syntax.May("when", "When there are any."),
			syntax.May("name", "What it is called. The default is the unit's name."),
			syntax.May("side", "Its side. The default is the unit's."),
			syntax.May("troops", "A few words for what it is."),
			syntax.May("arm", "What it is totalled under, such as `\"cavalry\"`."),
			syntax.Must("strength", "What it puts on the table."),
			syntax.May("per_base", "How much of that goes to one base of the club's; 0 or null for no scale."),
			syntax.May("parts", "What its strength is made of: a list of records, each with `troops`, `strength` and "+
				"perhaps `arm` and `per_base`."),
			syntax.May("state", "A list of remarks. Empty ones are left out."),
			syntax.May("enters", "The table turn on which it comes on, or null if it is there already."),
			syntax.May("from", "The place that it comes from, or null."),
			syntax.May("across", "Whether it stays beyond the border with that place."),
			syntax.May("works", "How many pieces of works it has."),
			syntax.May("known", "Whether a `commander` of its side is told all of it. By default only its own is."),
			syntax.May("seen_as", "What it is called for any other `reader`, a side, who is also told its side, and "+
				"when and where it enters. With null, which is the default, he is told nothing."),
			syntax.May("holds", "Its whole strength, whose fall by the end of the task is what it has lost. "+
				"Without it, nothing is."),
			syntax.May("took_part", "By then, whether it was in the battle after all."),
		),
	}
}

func battleNoteShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "note",
		Labels: []string{"name"},
		Description: "A paragraph on the sheets, such as how to set up. Expressions have the `reader`, a side, which " +
			"is null for the referee; and on a commander's own sheet the `commander`.",
		Keys: cited(
			syntax.Must("heading", "Its heading."),
			syntax.Must("text", "Its words. With none, it is left out."),
		),
	}
}

func pieceShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "piece",
		Labels:      []string{"id"},
		Description: "A kind of scenery in the club's collection.",
		Keys: cited(
			syntax.Must("name", "What it is called."),
			syntax.Must("sign", "How it is drawn: `trees`, `hills`, `marsh`, `water`, `rough`, `field` or "+
				"`buildings`."),
			syntax.Must("size", "Its width and depth in inches, such as `[12, 9]`."),
			syntax.May("owned", "How many the club has. No plan uses more."),
		),
	}
}

func terrainShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "terrain",
		Labels: []string{"name"},
		Description: "The scenery for a kind of ground. All that apply add up. " +
			"Numbers of pieces are written as `{ wood = 3, hill = 1 }`.",
		Keys: cited(
			syntax.May("when", "Whether a `place` has it. For a neighbour of the battle's, there is also the `link` "+
				"to it. It should read only what everyone knows."),
			syntax.May("pieces", "Those that are scattered over a table of 6 by 4 feet, and in proportion on another."),
			syntax.May("middle", "Those that stand round the middle of the table."),
			syntax.May("beside", "Those that stand toward each neighbour that has it."),
			syntax.May("drawn_as", "`trees`, `hills` or `marsh`: a mark of that kind in the scenario's `scenery`, "+
				"near the place, counts as such a neighbour."),
		),
	}
}

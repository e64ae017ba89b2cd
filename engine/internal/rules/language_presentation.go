package rules

import "warden/engine/internal/syntax"

// presentationShapes are the blocks that say what is written, drawn and taken to the table.
func presentationShapes() []*syntax.Shape {
	return []*syntax.Shape{
		reportShape(),
		friendsShape(),
		battleShape(),
		tableShape(),
		handoutShape(),
		guideShape(),
		drawingShape(),
	}
}

func reportShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "report",
		Description: "The wording of reports. Each expression is worked out from one commander's view.",
		Keys: cited(
			syntax.May("annotation", "The short marks after a `unit`'s name. Players copy them onto their orders."),
			syntax.May("unit", "The state of a `unit`."),
			syntax.May("place", "What the list of the map says of a `place`."),
			syntax.May("link", "What it says of a `link`."),
			syntax.May("symbol", "One or two letters for a `place` on the sketch of a grid."),
			syntax.May("border", "A letter for a `link` on that sketch."),
			syntax.May("key", "What those letters mean."),
			syntax.May("sighting", "What was seen, from the fields of a `sighting`."),
			syntax.May("summary", "A paragraph on the reader's `side`."),
		),
	}
}

func tableShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "table",
		Labels: []string{"ruleset"},
		Description: "How `warden battle` settles a question with a record under another ruleset. " +
			"Expressions have the question's subject and its `facts`.",
		Keys: cited(
			syntax.Must("question", "The question."),
			syntax.Must("units", "The record's units: a list of records, each with an `id`, a `kind`, "+
				"a `side` and other attributes."),
			syntax.May("sides", "Attributes for each side, by its id; a `name` among them takes the place of its own. "+
				"A side that has none of the `units` is left out."),
			syntax.May("turns", "How many turns the record may run to."),
		),
		Blocks: []*syntax.Shape{tableAnswerShape()},
	}
}

func tableAnswerShape() *syntax.Shape {
	return &syntax.Shape{
		Type: "answer",
		Open: true,
		Description: "The value of each field, from the `table`: " +
			"its `winner`, its last `turn`, a record of its `sides` and a list of its `units`, " +
			"each with the attributes that its status shows.",
	}
}

func handoutShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "handout",
		Labels:      []string{"name"},
		Description: "A page to print, which the referee is given at the start and at the end. It shows the truth.",
		Keys: cited(
			syntax.Must("title", "Its title."),
			syntax.May("each", "`side` for a page for each. Its expressions then have the `side`."),
			syntax.May("dense", "True for small print."),
		),
		Blocks: []*syntax.Shape{handoutPartShape()},
	}
}

func handoutPartShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "part",
		Labels:      []string{"name"},
		Description: "A part of the page.",
		Keys: cited(
			syntax.May("heading", "Its heading."),
			syntax.May("text", "Its words."),
			syntax.May("columns", "The headings of its table."),
			syntax.May("rows", "The rows of its table, each a list. A null is a box to write in."),
		),
	}
}

func drawingShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "drawing",
		Description: "How the map is drawn. Each expression is worked out from one commander's view.",
		Keys: cited(
			syntax.May("ground", "What covers a `place`: a list of `trees`, `hills`, `marsh` and `water`."),
			syntax.May("town", "The sign of a `place`: `village`, `town`, `city`, `walled`, or null. "+
				"By default each place with a name is a town."),
			syntax.May("holder", "The side whose pennant flies over a `place`."),
			syntax.May("area", "The side in whose colour a `place` is tinted."),
			syntax.May("way", "How a `link` is drawn: `road`, `track` (red and dashed), or null. "+
				"Off a grid the default is a road."),
			syntax.May("border", "What lies across a `link`: `water`, `bridge`, `ford`, or null."),
			syntax.May("symbol", "The sign on the counter of a `unit`: "+
				"`foot`, `horse`, `guns`, `wagon`, `store`, `flag`, `letter`, or null to leave it off."),
			syntax.May("warning", "Whether the counter of a `unit` is marked with a !."),
			syntax.May("route", "The places that an arrow from a `unit` goes through. The default is its `route`."),
			syntax.May("lifeline", "The places that a dotted line from a `unit` goes through, such as to its base."),
			syntax.May("sighting", "A few words for a `sighting`."),
			syntax.May("gone", "Whether the commander knows that the place of a `sighting` is now empty, "+
				"which takes it off his maps for good. "+
				"It is asked as orders are called, and the sighting has its `time`. "+
				"By default it is hidden while a unit of his stands there a whole turn later, "+
				"unless its side is the `holder`."),
			syntax.May("colour", "The colour of a `side` that has none of its own: "+
				"`blue`, `red`, `green`, `black`, `yellow`, `purple`, or null for one that is free."),
			syntax.May("key", "Your own words for the key, by sign: "+
				"`{ track = \"Hill path\", warning = \"Hungry\" }`. "+
				"`marks` explains the `annotation` of a unit, there and in reports. "+
				"`cell` is the distance across a cell of a grid, such as `\"2 miles\"`."),
		),
	}
}

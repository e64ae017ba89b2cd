package scenario

import "warden/engine/internal/syntax"

// Shape returns everything that the files of a scenario may say. The result is the caller's own.
func Shape() *syntax.Shape {
	return &syntax.Shape{Blocks: []*syntax.Shape{
		headerShape(),
		optionsShape(),
		sideShape(),
		commanderShape(),
		gridShape(),
		spreadsheetShape(),
		pictureShape(),
		sceneryShape(),
		placeShape(),
		linkShape(),
		routeShape(),
		unitShape(),
	}}
}

// named returns some keys, followed by those that give a thing its names.
func named(terms ...syntax.Term) []syntax.Term {
	return append(terms,
		syntax.May("name", "What reports call it. The default is its id."),
		syntax.May("aliases", "Other names that players may use."),
	)
}

func headerShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "scenario",
		Description: "Says what the scenario is.",
		Keys: []syntax.Term{
			syntax.May("name", "Its name."),
			syntax.May("start", "The date of turn 1: `\"1712-10\"`, `\"1813-05-01\"` or `\"1 May 1813\"`."),
			syntax.May("turns", "How many turns are played."),
			syntax.May("format", "The version of this language that the files are in: 1."),
		},
	}
}

func optionsShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "options",
		Open:        true,
		Repeats:     true,
		Description: "Values for the ruleset's options.",
	}
}

func sideShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "side",
		Labels:      []string{"id"},
		Open:        true,
		Description: "A side. If no commander names it, it has one with its id.",
		Keys: named(
			syntax.May("allies", "The sides that it fights beside. It is enough that one of two names the other."),
			syntax.May("neutrals", "The sides that it is at peace with, likewise. All the rest are its enemies."),
			syntax.May("colour", "Its colour on the map, such as `\"#b22222\"`."),
			syntax.May("briefing", "What its commanders are told in their first reports."),
		),
	}
}

func commanderShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "commander",
		Labels:      []string{"id"},
		Open:        true,
		Description: "A player.",
		Keys: named(
			syntax.Must("side", "His side."),
			syntax.May("briefing", "What he alone is told in his first report."),
		),
	}
}

func gridShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "grid",
		Labels: []string{"square|hex"},
		Description: "Makes a place for each letter of its rows, linked to those beside it. " +
			"Squares are `A1` at the top left, then `B1`. " +
			"Hexes are `0101`, then `0201`, flat-topped, with even columns half a hex lower. " +
			"`place` and `link` blocks add to them.",
		Keys: []syntax.Term{
			syntax.Must("rows", "The map, a text for each row. A space is a hole."),
			syntax.Must("legend", "The attributes that each letter gives: "+
				"`{ \".\" = {}, \"w\" = { terrain = [\"woods\"] } }`."),
			syntax.May("top", "Of hexes: `flat` (the default) or `pointy`."),
			syntax.May("stagger", "Of hexes: whether the `even` (the default) or `odd` columns sit lower, "+
				"counting the first as 1. With pointy tops, which rows sit to the right."),
			syntax.May("first", "Of hexes: the column and row numbers of the top left, as the printed map has them. "+
				"The default is `[1, 1]`."),
			syntax.May("step", "Of hexes: how those numbers change to the right and downward. "+
				"The default is `[1, 1]`; use -1 where they fall."),
			syntax.May("row_first", "Of hexes: true if a number gives the row before the column."),
		},
	}
}

func spreadsheetShape() *syntax.Shape {
	return &syntax.Shape{
		Type:    "sheet",
		Labels:  []string{"units|places|links"},
		Open:    true,
		Repeats: true,
		Description: "Reads a spreadsheet with a row for each unit, place or link, and a column for each attribute. " +
			"Other keys are values for cells that are empty or missing.",
		Keys: []syntax.Term{
			syntax.Must("file", "A `.csv`, `.xlsx` or `.ods` file, in the scenario's folder or beside its file."),
			syntax.May("tab", "The tab of a workbook that has several."),
			syntax.May("columns", "The attribute for each heading that is not one: `{ Men = \"points\" }`."),
			syntax.May("ignore", "The headings of columns that are not to be read."),
		},
	}
}

func pictureShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "picture",
		Description: "A scanned map, to lie under Warden's own. Every commander is sent it.",
		Keys: []syntax.Term{
			syntax.Must("file", "A `.png` or `.jpg` file, in the scenario's folder or beside its file."),
			syntax.May("align", "Two places far apart, each with its pixels from the left and from the top: "+
				"`{ gratz = [120, 340], ulm = [900, 410] }`. "+
				"A third, well off the line between them, also corrects skew and unequal stretch. "+
				"Leave it out if every place has its pixels as `x` and `y`."),
		},
	}
}

func sceneryShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "scenery",
		Repeats:     true,
		Description: "Something to draw on the map, which has no effect on play.",
		Keys: []syntax.Term{
			syntax.Must("kind", "`water` for a stream through the points, or `trees`, "+
				"`hills` or `marsh` for a patch at each."),
			syntax.May("at", "Its points, in the places' own `x` and `y`: `[[500, 0], [510, 120]]`."),
			syntax.May("beside", "Instead of `at`, to name water or ground that the map shows already: "+
				"the places by which its name is written."),
			syntax.May("name", "What to write beside it."),
		},
	}
}

func placeShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "place",
		Labels:      []string{"id"},
		Open:        true,
		Repeats:     true,
		Description: "A place. Several blocks may describe one.",
		Keys: named(
			syntax.May("x", "How far east it is drawn."),
			syntax.May("y", "How far south it is drawn."),
		),
	}
}

func linkShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "link",
		Labels:      []string{"place", "place"},
		Open:        true,
		Repeats:     true,
		Description: "A way between two places. What it says overrules a route.",
	}
}

func routeShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "route",
		Open:        true,
		Repeats:     true,
		Description: "A chain of links with the same attributes.",
		Keys: []syntax.Term{
			syntax.Must("through", "The places along it."),
		},
	}
}

func unitShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "unit",
		Labels:      []string{"id"},
		Open:        true,
		Description: "A unit. Ties between units go by the order of these blocks.",
		Keys: named(
			syntax.Must("kind", "One of the ruleset's kinds."),
			syntax.Must("side", "Its side."),
			syntax.May("at", "Its place. Needed unless the scenario has none."),
			syntax.May("commander", "Who gives it orders. Needed only where the side has several."),
		),
	}
}

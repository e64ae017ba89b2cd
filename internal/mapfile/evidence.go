package mapfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"warden/internal/naming"
)

// The words for terrain that Warden knows, in the singular and without accents.
var (
	// groundWords are those that nobody would head a column of a list of links with.
	groundWords = wordSet("plain plains clear open grass woods forest hills mountains swamp marsh desert")

	terrainWords = wordSet(`
		plain clear open flat grass grassland meadow pasture field farm farmland cultivated orchard vineyard land
		ground steppe prairie savanna savannah heath heathland moor moorland scrub brush bush hedge bocage tundra
		wood wooded woodland forest forested tree jungle copse grove thicket taiga
		hill hilly highland lowland upland mountain mountainous mtn peak ridge slope cliff crag plateau pass valley
		ravine gorge canyon volcano cave rough broken rock rocky stone badland waste wasteland wilderness impassable
		swamp marsh marshland bog fen wetland mud desert sand dune oasis snow ice glacier lava dirt
		water sea ocean lake pond river stream canal ford coast coastal shore beach bay reef shallow deep island
		town city village hamlet capital urban suburb settlement port harbour fort fortress castle citadel
		tower ruin church abbey mill mine camp wall road track trail rail railway bridge crossroad empty blank
		depot magazine barracks arsenal polder dike dyke downs fell glen dale
		ebene wald hugel berg gebirge sumpf wasser meer see fluss stadt dorf feld wiese heide festung
		plaine foret bois colline montagne marais mer lac riviere ville champ
		llano llanura bosque colina montana pantano mar lago rio ciudad pueblo
		pianura bosco foresta collina montagna palude mare fiume citta vlakte bos heuvel moeras zee stad dorp`)

	// headingWords are those that head a column of a list, and are no terrain.
	headingWords = wordSet(headingsOfRecords + " name id hex terrain type kind date side strength cost die roll odds")
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// wordsOf returns the words of a text that is short enough to be a terrain, and none of any other.
func wordsOf(text string) []string {
	const mostWords = 4
	if len(text) > longestTerrain {
		return nil
	}
	words := strings.FieldsFunc(naming.Unaccented(text), func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) > mostWords {
		return nil
	}
	return words
}

func isTerrainWord(word string) bool {
	return terrainWords[word] || terrainWords[strings.TrimSuffix(word, "s")] ||
		terrainWords[strings.TrimSuffix(word, "es")]
}

// namesTerrain reports whether a text is a few words, of which one is known for a terrain.
func namesTerrain(text string) bool { return slices.ContainsFunc(wordsOf(text), isTerrainWord) }

// endsInTerrain is stricter: "light woods" passes, and "woods cost double" does not.
func endsInTerrain(text string) bool {
	words := wordsOf(text)
	return len(words) > 0 && isTerrainWord(words[len(words)-1])
}

var (
	figure = regexp.MustCompile(`^[-+]?[\d.,]*\d%?$`)

	// namedCell matches the like of "twn: Ulm", as only a grid has it.
	namedCell = regexp.MustCompile(`^\pL+: *\pL`)
)

func (e entry) isFigure() bool { return figure.MatchString(e.terrain) }

func (e entry) namesTerrain() bool { return namesTerrain(e.terrain) }

// isCode reports whether a terrain is written as a number, or as one or two characters.
func isCode(terrain string) bool {
	return utf8.RuneCountInString(terrain) <= 2 || figure.MatchString(terrain)
}

// isInCode reports whether nearly all of a block is written so.
func (b block) isInCode() bool {
	return 4*b.count(func(e entry) bool { return isCode(e.terrain) }) >= 3*len(b)
}

// likelyTerrains returns those of a block's words that there is some reason to take for terrain. The columns of a
// list each hold their own sort of thing, whereas a grid has the same things in many.
func (b block) likelyTerrains() map[string]bool {
	inCode := b.isInCode()
	likely := b.repeatedInRows(inCode)
	columns := b.columns()
	mayBePairs := len(columns) == 2 && len(likely) == 0 // of places that go by number
	columnsOf := map[string]int{}
	isAmongLikely := map[string]bool{}
	for _, column := range columns {
		hasLikely := slices.ContainsFunc(column, func(e entry) bool { return likely[e.terrain] })
		for terrain := range column.terrains() {
			columnsOf[terrain]++
			isAmongLikely[terrain] = isAmongLikely[terrain] || hasLikely
		}
	}
	for terrain, columns := range columnsOf {
		switch {
		case figure.MatchString(terrain):
			isHexNumber := len(terrain) == 4 && terrain[0] == '0' && terrain[1] != '.'
			likely[terrain] = likely[terrain] || inCode && columns > 1 && !mayBePairs && !isHexNumber
		case inCode && utf8.RuneCountInString(terrain) <= 1, namesTerrain(terrain):
			likely[terrain] = true
		case columns > 1 && (inCode || isAmongLikely[terrain]):
			likely[terrain] = true
		}
	}
	for _, e := range b {
		if len(columns) > 1 && namedCell.MatchString(e.text) {
			likely[e.terrain] = true
		}
	}
	return likely
}

// repeatedInRows returns the words that some row has twice. Figures and the like count only in a block that is
// all in code, since any list may have a row with two noughts or two ticks.
func (b block) repeatedInRows(inCode bool) map[string]bool {
	repeated := map[string]bool{}
	lastRow := map[string]int{}
	for _, e := range b {
		row, isKnown := lastRow[e.terrain]
		if isKnown && row == e.row && (inCode || !figure.MatchString(e.terrain) && !isYesOrNo(e.terrain)) {
			repeated[e.terrain] = true
		}
		lastRow[e.terrain] = e.row
	}
	return repeated
}

// doubt is a reason not to take a block for a grid.
type doubt struct {
	row     int    // of the spreadsheet, from 0
	takenAs string // what it is taken for instead, and why
}

// doubtOf returns nil if a block, which is not empty, shows itself to be a grid of terrain.
func doubtOf(b block) *doubt {
	likely := b.likelyTerrains()
	isLikely := func(e entry) bool { return likely[e.terrain] }
	top := b.rows()[0]
	rest := b[len(top):]
	if areHeadings(top, rest, isLikely) {
		if top.count(entry.isLabel) == len(top) && 2*rest.count(entry.namesTerrain) > len(rest) {
			return &doubt{top[0].row, "a grid whose labels (" + inBrief(top.texts()) + ") skip one or stop short, " +
				"along the top or down the side"}
		}
		return &doubt{top[0].row, "a table with the headings " + inBrief(top.texts())}
	}
	if column := b.oddColumn(isLikely); column != nil {
		return &doubt{column[0].row, fmt.Sprintf("a list, since the column from %s down is not terrain (%s)",
			column[0].place(), inBrief(column.texts()))}
	}
	if rest.keepsFiguresApart() {
		return &doubt{top[0].row, "a list, since some columns have only numbers and the others have none"}
	}
	if 2*b.count(isLikely) <= len(b) {
		return &doubt{top[0].row, "a table of something else than terrain (" + inBrief(b.texts()) + ")"}
	}
	return nil
}

// oddColumn returns the first column that holds several things and next to no terrain, or nil. A list has its
// subjects first, and one in each row. So it forgives a column that is mostly empty, and one of words that comes
// after two of known terrain.
func (b block) oddColumn(isLikely func(entry) bool) block {
	height, ofKnownTerrain := len(b.rows()), 0
	for _, column := range b.columns() {
		likelyCells := column.count(isLikely)
		others := len(column.terrains()) - likelyCells // or fewer
		isForgiven := 2*len(column) < height || ofKnownTerrain >= 2 && column.count(entry.isFigure) == 0
		if !isForgiven && (likelyCells == 0 && others >= 2 || likelyCells == 1 && others >= 3) {
			return column
		}
		if column.count(entry.namesTerrain) == len(column) {
			ofKnownTerrain++
		}
	}
	return nil
}

// keepsFiguresApart reports whether a block has columns of figures and columns of other things, and none of both.
// A column that has just one thing all the way down may be the sea, and shows nothing.
func (b block) keepsFiguresApart() bool {
	var hasFigures, hasOthers bool
	for _, column := range b.columns() {
		isVaried := len(column.terrains()) > 1
		switch column.count(entry.isFigure) {
		case len(column):
			hasFigures = hasFigures || isVaried
		case 0:
			hasOthers = hasOthers || isVaried
		default:
			return false
		}
	}
	return hasFigures && hasOthers
}

var placeHeading = regexp.MustCompile(`(?i)^` + wordForPlace + `$`)

// areHeadings reports whether the top row of a block is of another sort than the rest.
func areHeadings(top, rest block, isLikely func(entry) bool) bool {
	if len(rest) == 0 {
		return false
	}
	below := rest.terrains()
	isAbove := func(e entry) bool { return !below[e.terrain] }
	if slices.ContainsFunc(top, func(e entry) bool { return isAbove(e) && headingWords[naming.IDFor(e.text)] }) {
		return true
	}
	// "Town" may be a terrain, but not above things that are none.
	if slices.ContainsFunc(top, func(e entry) bool { return isAbove(e) && placeHeading.MatchString(e.text) }) {
		likelyBelow := rest.likelyTerrains()
		if 2*rest.count(func(e entry) bool { return likelyBelow[e.terrain] }) < len(rest) {
			return true
		}
	}
	isNarrow := len(top) < 2 || 2*len(top) < len(rest.columns())
	if isNarrow || top.count(isAbove) < len(top) || len(top.terrains()) < len(top) {
		return false
	}
	areLabels := len(top) > 2 && len(scaleOf(top)) == len(top)
	areOverFigures := rest.isInCode() && !slices.ContainsFunc(top, func(e entry) bool { return isCode(e.terrain) })
	return areLabels || areOverFigures || 2*top.count(isLikely) < len(top)
}

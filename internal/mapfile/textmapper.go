package mapfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/tiling"
)

const textMapper = "Text Mapper" // the Format of such a map

var (
	// textPoint matches a cell, which is written as 0816 or as 8.16, and may have a level after it. There are groups
	// for both forms, and those of the form that is not used are empty.
	textPoint = regexp.MustCompile(`^(?:(-?\d{1,6})\.(-?\d{1,6})(?:\.(\d+))?|(-?\d\d)(-?\d\d)(\d\d)?)`)

	// drawingLine matches a line that only says how things look.
	drawingLine = regexp.MustCompile(
		`^(?:\S+\s+)?(?:attributes|path|lib|xml|text|glow|label|license|include|url|other)(?:\s|$)|^<`)

	// dungeonLibrary matches the one sign in a file that it is of squares. Otherwise whoever draws it says which.
	dungeonLibrary = regexp.MustCompile(`(?m)^include\s+\S*gridmapper\.txt`)

	hexLine = regexp.MustCompile(`(?m)^\d\d\.?\d\d +\pL`)
)

// isDrawingThenHexes tells a file of Text Mapper's that begins with some SVG from one that is all XML.
func isDrawingThenHexes(text string) bool {
	return !strings.Contains(text, "<map") && !strings.Contains(text, "<svg") && hexLine.MatchString(text)
}

func (m *Map) readTextMapper(text string) {
	m.Format = textMapper
	m.origin = tiling.Cell{}
	m.grid = &tiling.Grid{Hex: !dungeonLibrary.MatchString(text), Shifted: 0}
	m.readTextMapperLines(text)
}

// AsSquares reads a map of Text Mapper's again, as squares, and may raise a fault. For any other map it changes
// nothing, and reports false.
func (m *Map) AsSquares() bool {
	if m.Format != textMapper {
		return false
	}
	*m = *newMap(m.file)
	m.Format = textMapper
	m.grid = &tiling.Grid{}
	m.readTextMapperLines(m.file.Text)
	return true
}

const otherLevels = "Only the first level of the map (00) is read. The cells and paths of other levels are left out."

func (m *Map) readTextMapperLines(text string) {
	number, firstUnknown := 0, 0
	for line := range strings.Lines(strings.ReplaceAll(text, "&#45;", "-")) { // as its pictures quote their source
		number++
		known := m.readTextMapperLine(strings.TrimSpace(line), number)
		if !known && firstUnknown == 0 {
			firstUnknown = number
		}
	}
	// A file with no hexes is not Text Mapper's at all, and is refused as having no places.
	if firstUnknown > 0 && len(m.terrain) > 0 {
		m.fail(firstUnknown, "This is neither a hex, such as 0101 forest, nor a path, such as 0101-0203 road. "+
			"Mend it, or begin it with #.")
	}
	if len(m.terrain) == 0 && slices.Contains(m.Notes, otherLevels) {
		m.fail(0, "Text Mapper takes a fifth and sixth figure for a level, and this map has nothing on the first, "+
			"which is all that Warden reads. Write a hex as 0816 or, with long numbers, as 108.116.")
	}
}

// readTextMapperLine adds what a line says to the map, and reports whether Text Mapper has such lines.
func (m *Map) readTextMapperLine(line string, number int) bool {
	if line == "" || line[0] == '#' {
		return true
	}
	cells, rest, onFirstLevel := m.splitCells(line)
	switch {
	case cells == nil:
		return m.readDrawingLine(line, number)
	case !onFirstLevel:
		m.note(otherLevels)
	case len(cells) == 1:
		m.addHex(cells[0], rest, number)
	default:
		m.addPathThrough(cells, rest, number)
	}
	return true
}

// readDrawingLine notes what a line that is neither a hex nor a path may hold, and reports whether it is one of
// Text Mapper's.
func (m *Map) readDrawingLine(line string, number int) bool {
	if strings.HasPrefix(line, "include") {
		m.note(fmt.Sprintf("The line %.100q is not followed. Such a file usually says only how things are drawn. "+
			"If it has hexes or paths, paste them in.", line))
		return true
	}
	if strings.HasPrefix(line, "other ") {
		m.note(fmt.Sprintf("What line %d draws freehand is left out.", number))
	}
	return drawingLine.MatchString(line)
}

// splitCells parts a line such as "0101 forest" or "0101-0203 road" into its cells and what follows them. It
// returns no cells for any other line.
func (m *Map) splitCells(line string) (cells []tiling.Cell, rest string, onFirstLevel bool) {
	rest, onFirstLevel = line, true
	for more := true; more; {
		parts := textPoint.FindStringSubmatch(rest)
		if parts == nil {
			return nil, "", false
		}
		if len(cells) > 0 {
			m.countPathCells(1)
		}
		cell := cellNumbered(parts[1]+parts[4], parts[2]+parts[5])
		if !m.grid.Hex { // so that 0101 is A1
			cell = tiling.Cell{Column: cell.Column - 1, Row: cell.Row - 1}
		}
		cells = append(cells, cell)
		onFirstLevel = onFirstLevel && strings.Trim(parts[3]+parts[6], "0") == ""
		rest, more = strings.CutPrefix(rest[len(parts[0]):], "-")
	}
	if rest != "" && rest[0] != ' ' && rest[0] != '\t' {
		return nil, "", false
	}
	return cells, rest, onFirstLevel
}

func cellNumbered(column, row string) (cell tiling.Cell) {
	cell.Column, _ = strconv.Atoi(column)
	cell.Row, _ = strconv.Atoi(row)
	return cell
}

// addHex takes what follows the number of a hex. A hex may have several lines, which each add words to its terrain.
func (m *Map) addHex(cell tiling.Cell, description string, line int) {
	words, labels := m.splitLabels(description, line)
	switch under := m.terrain[cell]; {
	case under == "":
		m.setTerrain(cell, clipped(words))
	case words != "":
		m.setTerrain(cell, m.layOver(under, words, " "))
	}
	slices.SortStableFunc(labels, func(a, b textLabel) int { return int(a.use - b.use) })
	for _, label := range labels {
		if label.use == notAName {
			m.note(fmt.Sprintf("The label %.60q on line %d is not the name of its hex, and is left out.",
				label.text, line))
		} else {
			m.setName(cell, label.text)
		}
	}
}

// labelPlacing matches the end of a path's line, which may say on which side its label goes, and how far along.
var labelPlacing = regexp.MustCompile(`(?:\s*\b(?:left|right))?\s*(?:\b\d+%)?$`)

func (m *Map) addPathThrough(corners []tiling.Cell, description string, line int) {
	next := nextHexToward
	if !m.grid.Hex {
		next = nextSquareToward
	}
	cells := []tiling.Cell{corners[0]}
	for _, goal := range corners[1:] {
		cells = m.extendPath(cells, goal, func(here tiling.Cell) tiling.Cell { return next(here, goal) })
	}
	kind, labels := m.splitLabels(labelPlacing.ReplaceAllString(description, ""), line)
	p := path{kind: clipped(kind), cells: cells}
	if len(labels) > 0 {
		p.name = clipped(labels[0].text)
	}
	m.paths = append(m.paths, p)
}

// nextSquareToward goes as Text Mapper does: the way that it has further to go, and of equals across.
func nextSquareToward(from, goal tiling.Cell) tiling.Cell {
	east, south := goal.Column-from.Column, goal.Row-from.Row
	if east*east >= south*south {
		return tiling.Cell{Column: from.Column + cmp.Compare(east, 0), Row: from.Row}
	}
	return tiling.Cell{Column: from.Column, Row: from.Row + cmp.Compare(south, 0)}
}

// nextHexToward goes as Text Mapper does: to the neighbour that is nearest by plain column and row
// numbers, and of equals the first clockwise from the north-west.
func nextHexToward(from, goal tiling.Cell) tiling.Cell {
	upper := from.Row - from.Column&1 // the row of the upper neighbour on each side
	clockwise := []tiling.Cell{
		{Column: from.Column - 1, Row: upper},
		{Column: from.Column, Row: from.Row - 1},
		{Column: from.Column + 1, Row: upper},
		{Column: from.Column + 1, Row: upper + 1},
		{Column: from.Column, Row: from.Row + 1},
		{Column: from.Column - 1, Row: upper + 1},
	}
	squaredDistance := func(cell tiling.Cell) int {
		east, south := goal.Column-cell.Column, goal.Row-cell.Row
		return east*east + south*south
	}
	return slices.MinFunc(clockwise, func(a, b tiling.Cell) int { return squaredDistance(a) - squaredDistance(b) })
}

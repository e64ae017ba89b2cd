package mapfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/tiling"
)

// Text Mapper writes a hex as 0816 or as 8.16, and either may have a level after it. hexLine and pathPoint have
// groups for both forms, and those of the form that is not used are empty.
var (
	hexLine   = regexp.MustCompile(`^(-?\d\d)(-?\d\d)(\d\d)?(\s.*)?$|^(-?\d{1,6})\.(-?\d{1,6})(\.\d+)?(\s.*)?$`)
	pathPoint = regexp.MustCompile(`^(?:(-?\d{1,6})\.(-?\d{1,6})|(-?\d\d)(-?\d\d)(?:00)?)`)
	hexLabel  = regexp.MustCompile(`["“„]([^"“”]*)["”“].*`)

	// drawingLine matches a line that only says how things look.
	drawingLine = regexp.MustCompile(
		`^(?:\S+\s+)?(?:attributes|path|lib|xml|text|glow|label|license|include|url|other)(?:\s|$)|^<`)
)

func (m *Map) readTextMapper(text string) {
	m.Format = "Text Mapper"
	m.grid = &tiling.Grid{Hex: true, Shifted: 0}
	m.origin = tiling.Cell{}
	firstUnknown := 0
	for i, line := range strings.Split(text, "\n") {
		known := m.readTextMapperLine(strings.TrimSpace(line))
		if !known && firstUnknown == 0 {
			firstUnknown = i + 1
		}
	}
	// A file with no hexes is not Text Mapper's at all, and is refused as having no places.
	if firstUnknown > 0 && len(m.terrain) > 0 {
		m.fail(firstUnknown, "This is neither a hex, such as 0101 forest, nor a path, such as 0101-0203 road. "+
			"Mend it, or begin it with #.")
	}
}

// readTextMapperLine adds what a line says to the map, and reports whether Text Mapper has such lines.
func (m *Map) readTextMapperLine(line string) bool {
	if line == "" || line[0] == '#' {
		return true
	}
	if parts := hexLine.FindStringSubmatch(line); parts != nil {
		m.addHex(parts)
		return true
	}
	if corners, rest, isPath := splitPath(line); isPath {
		m.addPathThrough(corners, rest)
		return true
	}
	if strings.HasPrefix(line, "include") {
		m.note("The file's include lines are not followed. They usually hold only how things are drawn.")
		return true
	}
	return drawingLine.MatchString(line)
}

// addHex takes a match of hexLine. A hex may have several lines, which each add words to its terrain.
func (m *Map) addHex(parts []string) {
	if level := parts[3] + parts[7]; strings.Trim(level, ".0") != "" {
		m.note("Only the first level of the map is read.")
		return
	}
	cell := cellNumbered(parts[1]+parts[5], parts[2]+parts[6])
	words, label := splitLabel(parts[4] + parts[8])
	m.setTerrain(cell, english.Shorten(strings.TrimSpace(m.terrain[cell]+" "+words), longestTerrain))
	m.setName(cell, label)
}

func cellNumbered(column, row string) (cell tiling.Cell) {
	cell.Column, _ = strconv.Atoi(column)
	cell.Row, _ = strconv.Atoi(row)
	return cell
}

// splitLabel parts the words after a hex or a path from its label, which is in quotes. It drops any comment.
func splitLabel(text string) (words, label string) {
	if at := hexLabel.FindStringSubmatchIndex(text); at != nil {
		label = text[at[2]:at[3]]
		text = text[:at[0]]
	}
	text, _, _ = strings.Cut(text, " #")
	return strings.Join(strings.Fields(text), " "), label
}

// splitPath parts a line such as "0101-0203 road" into the hexes at which it turns, and what follows them.
func splitPath(line string) (corners []tiling.Cell, rest string, isPath bool) {
	rest = line
	for more := true; more; {
		parts := pathPoint.FindStringSubmatch(rest)
		if parts == nil {
			return nil, "", false
		}
		corners = append(corners, cellNumbered(parts[1]+parts[3], parts[2]+parts[4]))
		rest, more = strings.CutPrefix(rest[len(parts[0]):], "-")
	}
	endsCleanly := rest == "" || rest[0] == ' ' || rest[0] == '\t'
	return corners, rest, len(corners) > 1 && endsCleanly
}

func (m *Map) addPathThrough(corners []tiling.Cell, description string) {
	cells := []tiling.Cell{corners[0]}
	for _, goal := range corners[1:] {
		cells = m.extendPath(cells, goal, func(here tiling.Cell) tiling.Cell { return nextHexToward(here, goal) })
	}
	kind, label := splitLabel(description)
	m.paths = append(m.paths, path{kind: kind, name: label, cells: cells})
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

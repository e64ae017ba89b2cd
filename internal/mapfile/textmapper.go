package mapfile

import (
	"regexp"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/tiling"
)

var (
	hexLine     = regexp.MustCompile(`^(-?\d\d)(-?\d\d)(\d\d)?(\s.*)?$|^(-?\d{1,6})\.(-?\d{1,6})(\.\d+)?(\s.*)?$`)
	pathPoint   = regexp.MustCompile(`^(?:(-?\d{1,6})\.(-?\d{1,6})|(-?\d\d)(-?\d\d)(?:00)?)`)
	hexLabel    = regexp.MustCompile(`["“„]([^"“”]*)["”“].*`)
	drawingLine = regexp.MustCompile(`^(?:\S+\s+)?(?:attributes|path|lib|xml|text|glow|label|license|include|url|other)(?:\s|$)|^<`)
)

func (m *Map) readTextMapper(text string) {
	m.Format, m.grid, m.origin = "Text Mapper", &tiling.Grid{Hex: true, Shifted: 0}, tiling.Cell{}
	stray := 0
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		switch parts := hexLine.FindStringSubmatch(line); {
		case line == "" || line[0] == '#':
		case parts != nil && strings.Trim(parts[3]+parts[7], ".0") != "":
			m.note("Only the first level of the map is read.")
		case parts != nil:
			cell := cellOf(parts[1]+parts[5], parts[2]+parts[6])
			words, label := splitLabel(parts[4] + parts[8])
			m.fill(cell, english.Shorten(strings.TrimSpace(m.terrain[cell]+" "+words), 200))
			m.name(cell, label)
		case m.readPath(line):
		case strings.HasPrefix(line, "include"):
			m.note("The file's include lines are not followed. They usually hold only how things are drawn.")
		case !drawingLine.MatchString(line) && stray == 0:
			stray = i + 1
		}
	}
	if stray > 0 && len(m.terrain) > 0 {
		m.fail(stray, "This is neither a hex, such as 0101 forest, nor a path, such as 0101-0203 road. Mend it, or begin it with #.")
	}
}

func cellOf(column, row string) (cell tiling.Cell) {
	cell.Column, _ = strconv.Atoi(column)
	cell.Row, _ = strconv.Atoi(row)
	return cell
}

func splitLabel(text string) (words, label string) {
	if at := hexLabel.FindStringSubmatchIndex(text); at != nil {
		text, label = text[:at[0]], text[at[2]:at[3]]
	}
	text, _, _ = strings.Cut(text, " #")
	return strings.Join(strings.Fields(text), " "), label
}

// readPath reports whether a line is a path, and adds it if so.
func (m *Map) readPath(line string) bool {
	var points []tiling.Cell
	for more := true; more; line, more = strings.CutPrefix(line, "-") {
		parts := pathPoint.FindStringSubmatch(line)
		if parts == nil {
			return false
		}
		points, line = append(points, cellOf(parts[1]+parts[3], parts[2]+parts[4])), line[len(parts[0]):]
	}
	if len(points) < 2 || line != "" && line[0] != ' ' && line[0] != '\t' {
		return false
	}
	cells := points[:1:1]
	for _, goal := range points[1:] {
		for here := cells[len(cells)-1]; here != goal; cells = append(cells, here) {
			m.step()
			here = toward(here, goal)
		}
	}
	kind, label := splitLabel(line)
	m.paths = append(m.paths, path{kind, label, cells})
	return true
}

// toward steps as Text Mapper does: to the neighbour that is nearest by plain column and row
// numbers, and of equals the first clockwise from the north-west.
func toward(from, goal tiling.Cell) (best tiling.Cell) {
	up, least := from.Row-from.Column&1, -1 // the row of the upper neighbours to each side
	for _, next := range []tiling.Cell{{Column: from.Column - 1, Row: up}, {Column: from.Column, Row: from.Row - 1}, {Column: from.Column + 1, Row: up},
		{Column: from.Column + 1, Row: up + 1}, {Column: from.Column, Row: from.Row + 1}, {Column: from.Column - 1, Row: up + 1}} {
		east, south := goal.Column-next.Column, goal.Row-next.Row
		if away := east*east + south*south; least < 0 || away < least {
			best, least = next, away
		}
	}
	return best
}

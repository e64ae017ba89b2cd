package mapfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/naming"
	"warden/internal/spreadsheet"
	"warden/internal/tiling"
)

// cellColumns says which columns of a list of hexes or squares hold what. Those that it lacks are -1.
type cellColumns struct {
	id            int // such as 0816 or B3
	column, row   int // where there is no id
	terrain, name int
}

// findCellColumns reports whether a row heads a list of hexes or squares, given the rows below it.
func findCellColumns(headings []string, below [][]string) (columns cellColumns, found bool) {
	columns = cellColumns{
		id: columnHeaded(headings, "hex hex_no hex_number hex_id hex_ref hexagon square square_id cell grid_ref "+
			"coordinate coordinates coord coords"),
		column:  columnHeaded(headings, "column col x"),
		row:     columnHeaded(headings, "row y"),
		terrain: columnHeaded(headings, "terrain terrain_type landscape gelande terreno terrein"),
		name:    columnHeaded(headings, "name place_name town_name label town city place settlement"),
	}
	if columns.id < 0 && (columns.column < 0 || columns.row < 0) {
		return columns, false
	}
	if columns.terrain < 0 {
		// Units have a type too, so the column must show what it holds.
		columns.terrain = columnHeaded(headings, "type kind")
		found = mostlyTerrain(cellsInColumn(below, columns.terrain))
	} else {
		found = true
	}
	if slices.ContainsFunc(cellsInColumn(below, columns.name), isYesOrNo) {
		columns.name = -1
	}
	return columns, found
}

func isYesOrNo(text string) bool {
	_, known := spreadsheet.YesOrNo(text)
	return known && text != "-"
}

// cellsInColumn returns those of a column's cells that are not empty.
func cellsInColumn(rows [][]string, column int) (cells []string) {
	for _, row := range rows {
		if cell := cellAt(row, column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func mostlyTerrain(cells []string) bool {
	known := 0
	for _, cell := range cells {
		if namesTerrain(cell) {
			known++
		}
	}
	return 2*known > len(cells)
}

// readCellList reads a list with a row for each hex or square, given which row has the headings.
func (m *Map) readCellList(rows [][]string, header int, columns cellColumns) {
	m.Format = listOfCells
	m.grid = &tiling.Grid{}
	headings := rows[header]
	m.columnNames(headings, header)
	for i := header + 1; i < len(rows); i++ {
		if row := rows[i]; !isPassedOver(row) && !slices.Equal(row, headings) {
			m.readListedCell(row, i, columns)
			m.noteOtherColumns(row, headings, columns)
		}
	}
	idHeading := naming.IDFor(cellAt(headings, columns.id))
	areNumbers := slices.ContainsFunc(cellsInColumn(rows[header+1:], columns.id), hexNumber.MatchString)
	if strings.HasPrefix(idHeading, "hex") || areNumbers && !strings.HasPrefix(idHeading, "square") {
		m.AsHexes()
		m.note("The hexes are taken to be numbered column first, with flat tops and the even columns lower, " +
			"as 0101 and 0201. If yours are not, change the grid block.")
	}
	m.checkGaps(header, columns)
}

func (m *Map) readListedCell(row []string, index int, columns cellColumns) {
	cell := m.listedPosition(row, index, columns)
	m.checkFormula(cellAt(row, columns.terrain), columns.terrain, index)
	m.checkFormula(cellAt(row, columns.name), columns.name, index)
	terrain, name := splitCell(cellAt(row, columns.terrain))
	if earlier, isRepeated := m.terrain[cell]; isRepeated && earlier != terrain {
		m.fail(index+1, "An earlier row gives this cell the terrain %.60q. Keep one row, with all its terrain.",
			earlier)
	}
	m.setTerrain(cell, terrain)
	m.setName(cell, name)
	if name := cellAt(row, columns.name); name != "-" {
		m.setName(cell, name)
	}
}

var (
	// hexNumber matches 0816, 816 and 08.16, and the same with three figures for each half.
	hexNumber  = regexp.MustCompile(`^(?:(\d\d?)\.?(\d\d)|(\d\d\d?)(\d\d\d))$`)
	squareName = regexp.MustCompile(`^([A-Za-z]{1,2})[- ]?(\d{1,4})$`)
)

// listedPosition returns the cell that a row of a list is about, or raises a fault.
func (m *Map) listedPosition(row []string, index int, columns cellColumns) tiling.Cell {
	if columns.id < 0 {
		return tiling.Cell{
			Column: m.listedNumber(row, index, columns.column) - 1,
			Row:    m.listedNumber(row, index, columns.row) - 1,
		}
	}
	text := cellAt(row, columns.id)
	if parts := hexNumber.FindStringSubmatch(text); parts != nil {
		cell := cellNumbered(parts[1]+parts[3], parts[2]+parts[4])
		return tiling.Cell{Column: cell.Column - 1, Row: cell.Row - 1}
	}
	parts := squareName.FindStringSubmatch(text)
	if parts == nil {
		m.fail(index+1, "Warden takes this for %s, but cell %s has %.40q, which is not like 0816 or B3. "+
			"Mend it, or begin the row with #.", listOfCells, cellName(columns.id, index), text)
	}
	column, _ := readLabel(parts[1])
	number, _ := strconv.Atoi(parts[2])
	return tiling.Cell{Column: column.number - 1, Row: number - 1}
}

// listedNumber reads the number or the letters of a column or a row, or raises a fault.
func (m *Map) listedNumber(row []string, index, column int) int {
	l, isLabel := readLabel(cellAt(row, column))
	if !isLabel {
		m.fail(index+1, "Warden takes this for %s, but cell %s has %.40q, which is not the number of a column or a "+
			"row. Mend it. If this is a list of places with their positions, name it in a scenario's sheet block.",
			listOfCells, cellName(column, index), cellAt(row, column))
	}
	return l.number
}

func (m *Map) noteOtherColumns(row, headings []string, columns cellColumns) {
	read := []int{columns.terrain, columns.name, columns.id}
	if columns.id < 0 {
		read = append(read, columns.column, columns.row)
	}
	for column, cell := range row {
		if cell != "" && !slices.Contains(read, column) {
			which := strings.TrimSpace(tiling.Letters(column) + " " + inBrief([]string{cellAt(headings, column)}))
			m.note("The column " + which + " is left out. A scenario's sheet block can read more of a place.")
		}
	}
}

// checkGaps notes the cells that a list leaves out. If it gives positions and leaves out most, then they are
// not those of cells, and it raises a fault.
func (m *Map) checkGaps(header int, columns cellColumns) {
	gaps := m.area() - len(m.terrain)
	switch {
	case len(m.terrain) == 0 || gaps == 0:
	case columns.id < 0 && gaps > 2*len(m.terrain):
		m.fail(header+1, "These positions are too far apart for a grid, so Warden takes this for a list of places, "+
			"and no map. Name it in a scenario's sheet block. %s", whatIsWanted)
	default:
		m.note(fmt.Sprintf("The list leaves out %d of the %d cells in the rectangle around it. They are holes.",
			gaps, m.area()))
	}
}

// Package mapfile reads maps that were drawn in other programs, and writes them as a scenario's HCL.
//
// Each format's reader fills a [Map], and raises a fault if it cannot. Nothing that a file
// refers to is read, except the tilesets beside a Tiled map.
package mapfile

import (
	"bytes"
	"io"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/tiling"
)

const (
	mostCells    = 250_000 // in the rectangle around a grid
	mostTerrains = 10_000
)

// Map is a map as another program has it.
type Map struct {
	Format string
	// Notes tells the referee what could not be brought over.
	Notes []string

	file *source.File
	grid *tiling.Grid // nil for places and links
	// origin is the number of the cell at 0, 0.
	origin  tiling.Cell
	terrain map[tiling.Cell]string
	names   map[tiling.Cell]string
	paths   []path
	links   []link
	steps   int // along all the paths
}

// path is a road or the like: cells, each beside the last.
type path struct {
	kind, name string
	cells      []tiling.Cell
}

func (m *Map) fail(line int, format string, args ...any) {
	panic(fault.At(source.Where{File: m.file, Line: line}, format, args...))
}

func (m *Map) note(text string) {
	const mostNotes = 100
	switch {
	case len(m.Notes) == mostNotes:
		m.Notes = append(m.Notes, "There is more of the same, which is not listed.")
	case len(m.Notes) < mostNotes && !slices.Contains(m.Notes, text):
		m.Notes = append(m.Notes, text)
	}
}

// fill gives a cell its terrain.
func (m *Map) fill(cell tiling.Cell, terrain string) {
	const furthest = 1 << 20
	if m.terrain[cell] = terrain; len(m.terrain) > mostCells || max(cell.Column, -cell.Column, cell.Row, -cell.Row) > furthest {
		m.tooLarge()
	}
}

// step counts a cell of a path.
func (m *Map) step() {
	if m.steps++; m.steps > mostCells {
		m.fail(0, "The roads and other lines of this map cross more than %d cells, which is more than Warden reads. Delete any that stray far off it.", mostCells)
	}
}

func (m *Map) tooLarge() {
	m.fail(0, "This map spreads over more than %d cells, which is more than Warden reads. Use a part of it, or a coarser grid.", mostCells)
}

func (m *Map) name(cell tiling.Cell, name string) {
	name = strings.Join(strings.Fields(name), " ")
	switch _, onMap := m.terrain[cell]; {
	case name == "" || m.names[cell] == name:
	case !onMap:
		m.note(name + " lies off the map, and is left out.")
	case m.names[cell] != "":
		m.note(name + " is in the same cell as " + m.names[cell] + ", and is left out.")
	default:
		m.names[cell] = name
	}
}

// unpack reads a compressed stream, up to a limit.
func (m *Map) unpack(r io.Reader, err error, limit int) []byte {
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, int64(limit)+1))
	}
	if err != nil {
		m.fail(0, "This file is damaged: %s. Save it again.", err)
	}
	if len(data) > limit {
		m.fail(0, "This file unpacks to more than its map can hold, or to more than %d MB. Save it again.", intake.LargestUnpacked>>20)
	}
	return data
}

// IsHCL reports whether a path is a scenario of Warden's own, and no other program's map.
func IsHCL(name string) bool { return strings.EqualFold(filepath.Ext(name), ".hcl") }

// Read reads a map by what is in it. beside returns a file named from the map's folder.
func Read(name string, data []byte, beside func(name string) ([]byte, error)) (m *Map, err error) {
	defer fault.Catch(&err)
	m = &Map{file: &source.File{Name: name}, origin: tiling.Cell{Column: 1, Row: 1}, terrain: map[tiling.Cell]string{}, names: map[tiling.Cell]string{}}
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case bytes.HasPrefix(data, []byte{0x1f, 0x8b}):
		m.readWorldographer(data)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")) || extension == ".csv" || extension == ".tsv":
		m.readSheet(data)
	case bytes.HasPrefix(data, []byte("\x89PNG")) || bytes.HasPrefix(data, []byte("\xff\xd8\xff")):
		m.fail(0, "This is a picture, from which Warden cannot read places. Lay it under a map with a picture block in the scenario.")
	default:
		m.readText(m.text(data), beside)
	}
	if len(m.terrain)+len(m.links) == 0 {
		m.fail(0, "There are no places in this map. Warden reads Tiled, Text Mapper and Worldographer files, and a grid or a list of links in a spreadsheet.")
	}
	if first, last := m.bounds(); (last.Column-first.Column+1)*(last.Row-first.Row+1) > mostCells {
		m.tooLarge()
	}
	if len(slices.Compact(slices.Sorted(maps.Values(m.terrain)))) > mostTerrains {
		m.fail(0, "This map has more than %d kinds of cell, which is too many for a legend. Leave out the layers that are only decoration.", mostTerrains)
	}
	return m, nil
}

func (m *Map) text(data []byte) string {
	text, err := intake.Text(m.file.Name, data)
	fault.Check(err)
	return text
}

func (m *Map) readText(text string, beside func(string) ([]byte, error)) {
	switch start := strings.TrimSpace(text); {
	case strings.HasPrefix(start, "<") && strings.Contains(text, "<tilerow"):
		m.readWorldographerXML(text)
	case strings.HasPrefix(start, "<") || strings.HasPrefix(start, "{"):
		m.readTiled(text, beside)
	default:
		m.file.Text = text
		m.readTextMapper(text)
	}
}

func (m *Map) bounds() (first, last tiling.Cell) {
	first = tiling.Cell{Column: math.MaxInt32, Row: math.MaxInt32}
	last = tiling.Cell{Column: math.MinInt32, Row: math.MinInt32}
	for cell := range m.terrain {
		first = tiling.Cell{Column: min(first.Column, cell.Column), Row: min(first.Row, cell.Row)}
		last = tiling.Cell{Column: max(last.Column, cell.Column), Row: max(last.Row, cell.Row)}
	}
	if len(m.terrain) == 0 {
		return tiling.Cell{}, tiling.Cell{}
	}
	return first, last
}

// geometry says where a program draws its cells.
type geometry struct {
	grid          *tiling.Grid
	width, height float64 // from one column, and one row, to the next
	x, y          float64 // the centre of the cell at 0, 0, were it not shifted
}

func (g geometry) centre(cell tiling.Cell) (x, y float64) {
	east, south := g.grid.Centre(cell)
	return g.x + float64(east)*g.width/2, g.y + float64(south)*g.height/2
}

// at returns the cell that a point is in.
func (g geometry) at(x, y float64) tiling.Cell {
	const furthest = 1 << 21
	near := func(offset, size float64) int { return int(max(-furthest, min(furthest, math.Round(offset/size)))) }
	best := tiling.Cell{Column: near(x-g.x, g.width), Row: near(y-g.y, g.height)}
	away := func(cell tiling.Cell) float64 { cx, cy := g.centre(cell); return math.Hypot(cx-x, cy-y) }
	for _, cell := range (&tiling.Grid{}).Around(best) {
		if away(cell) < away(best) {
			best = cell
		}
	}
	return best
}

// line adds a path that was drawn through some points.
func (m *Map) line(g geometry, kind, name string, points [][2]float64) {
	var cells []tiling.Cell
	for i, point := range points {
		goal := g.at(point[0], point[1])
		if i == 0 {
			cells = append(cells, goal)
			continue
		}
		from, start := points[i-1], cells[len(cells)-1]
		for here := start; here != goal; cells = append(cells, here) {
			m.step()
			astray := func(cell tiling.Cell) float64 { // from the line, and then from its end
				x, y := g.centre(cell)
				return math.Abs((point[0]-from[0])*(y-from[1])-(point[1]-from[1])*(x-from[0])) + math.Hypot(point[0]-x, point[1]-y)/1000
			}
			nearer := slices.DeleteFunc(m.grid.Around(here), func(c tiling.Cell) bool {
				return m.grid.Apart(c, goal) != m.grid.Apart(here, goal)-1 || m.grid.Apart(c, here) != 1
			})
			here = slices.MinFunc(nearer, func(a, b tiling.Cell) int { return int(math.Copysign(1, astray(a)-astray(b))) })
		}
	}
	m.paths = append(m.paths, path{kind, name, cells})
}

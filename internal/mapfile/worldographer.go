package mapfile

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"

	"warden/internal/intake"
	"warden/internal/tiling"
)

// wxxMap is what is read of a Worldographer file, which is XML, packed with gzip.
type wxxMap struct {
	Orientation string `xml:"hexOrientation,attr"`
	Numbered    bool   `xml:"showGridNumbers,attr"`
	Numbers     struct {
		FirstColumn int    `xml:"numberFirstCol,attr"`
		FirstRow    int    `xml:"numberFirstRow,attr"`
		Order       string `xml:"numberOrder,attr"`
	} `xml:"gridandnumbering"`
	// Terrains has the name and then the number of each terrain, with tabs between them all.
	Terrains string `xml:"terrainmap"`
	// Columns has a text for each column, although the file calls them rows. Each line of it is a cell, and
	// begins with the number of a terrain.
	Columns  []string     `xml:"tiles>tilerow"`
	Features []wxxFeature `xml:"features>feature"`
	Labels   []wxxLabel   `xml:"labels>label"`
	Shapes   []struct{}   `xml:"shapes>shape"` // only counted
}

// wxxFeature is a symbol on the map, such as a city.
type wxxFeature struct {
	Type     string      `xml:"type,attr"`
	Secret   bool        `xml:"isGMOnly,attr"`
	Location wxxLocation `xml:"location"`
	Label    wxxLabel    `xml:"label"`
}

type wxxLabel struct {
	Text     string      `xml:",chardata"`
	Secret   bool        `xml:"isGMOnly,attr"`
	Location wxxLocation `xml:"location"`
}

type wxxLocation struct {
	X float64 `xml:"x,attr"`
	Y float64 `xml:"y,attr"`
}

func (l wxxLocation) point() point { return point{l.X, l.Y} }

func (m *Map) readWorldographer(data []byte) {
	stream, err := gzip.NewReader(bytes.NewReader(data))
	m.checkUndamaged(err)
	m.readWorldographerXML(m.decodeText(m.unpack(stream, intake.LargestUnpacked)))
}

func (m *Map) readWorldographerXML(text string) {
	m.Format = "Worldographer"
	file := &wxxMap{}
	m.decodeXML(text, file)
	g := m.wxxGeometry(file.Orientation)
	m.grid = g.grid
	m.checkWXXLocations(file)
	m.readWXXNumbering(file)
	m.readWXXCells(file)
	m.readWXXFeatures(file, g)
	m.readWXXLabels(file, g)
	if len(file.Shapes) > 0 {
		m.note("Lines and shapes are not read. Add roads as route blocks, and rivers as link blocks.")
	}
}

// wxxGeometry raises a fault for an orientation that it does not know.
func (m *Map) wxxGeometry(orientation string) geometry {
	const size = 300                 // of a cell, in every Worldographer file
	const interlocked = size * 3 / 4 // from one line of hexes to the next
	g := geometry{
		grid:        &tiling.Grid{Hex: true, Shifted: 1},
		width:       size,
		height:      size,
		firstCentre: point{size / 2, size / 2},
	}
	switch orientation {
	case "COLUMNS":
		g.width = interlocked
	case "ROWS":
		g.grid.Pointy = true
		g.height = interlocked
	case "SQUARE":
		g.grid.Hex = false
	case "":
		m.fail(0, "This is a packed file, but not a Worldographer map. Unpack it, and give the map that is in it.")
	default:
		m.fail(0, "This map's grid is %q. Warden reads Worldographer maps of hexes, in columns or rows.", orientation)
	}
	return g
}

func (m *Map) checkWXXLocations(file *wxxMap) {
	for _, feature := range file.Features {
		m.checkMeasures(fmt.Sprintf("The feature %.60q", feature.Type), feature.Location.X, feature.Location.Y)
	}
	for _, label := range file.Labels {
		owner := fmt.Sprintf("The label %.60q", strings.TrimSpace(label.Text))
		m.checkMeasures(owner, label.Location.X, label.Location.Y)
	}
}

// readWXXNumbering keeps the numbers that the map shows, if they have the column first and start below 1,000.
func (m *Map) readWXXNumbering(file *wxxMap) {
	if !file.Numbered {
		return
	}
	numbers := file.Numbers
	if numbers.Order == "ROW_COL" || max(numbers.FirstColumn, numbers.FirstRow) >= 1000 {
		m.note("Worldographer's numbers are not kept. " +
			"The cells are numbered afresh, column first, with 0101 at the top left.")
		return
	}
	m.origin = tiling.Cell{Column: numbers.FirstColumn, Row: numbers.FirstRow}
}

func (m *Map) readWXXCells(file *wxxMap) {
	nameByNumber := map[string]string{}
	pairs := strings.Split(strings.TrimSpace(file.Terrains), "\t")
	for i := 0; i+1 < len(pairs); i += 2 {
		nameByNumber[pairs[i+1]] = pairs[i]
	}
	for column, lines := range file.Columns {
		row := 0
		for line := range strings.Lines(lines) {
			if fields := strings.Fields(line); len(fields) > 0 {
				number := fields[0]
				m.setTerrain(tiling.Cell{Column: column, Row: row}, cmp.Or(nameByNumber[number], "terrain "+number))
				row++
			}
		}
	}
}

// readWXXFeatures adds each feature that is no secret to the terrain of its cell.
func (m *Map) readWXXFeatures(file *wxxMap, g geometry) {
	for _, feature := range file.Features {
		cell := g.cellAt(feature.Location.point())
		terrain, onMap := m.terrain[cell]
		if onMap && !feature.Secret && len(terrain) < longestTerrain {
			m.setTerrain(cell, terrain+" + "+feature.Type)
		}
	}
}

// readWXXLabels names cells. A feature's label names the feature's own cell, wherever it is drawn.
func (m *Map) readWXXLabels(file *wxxMap, g geometry) {
	labels := slices.Clone(file.Labels)
	for _, feature := range file.Features {
		labels = append(labels, wxxLabel{
			Text:     feature.Label.Text,
			Secret:   feature.Secret || feature.Label.Secret,
			Location: feature.Location,
		})
	}
	for _, label := range labels {
		if label.Secret {
			m.note("What is marked for the game master only is left out, since every player is sent the map.")
		} else {
			m.setName(g.cellAt(label.Location.point()), label.Text)
		}
	}
}

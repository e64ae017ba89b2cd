package mapfile

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"strings"

	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/tiling"
)

// largestWXX is in bytes, unpacked. The largest grid takes about a quarter of it.
const largestWXX = 64 << 20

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
	Terrains string       `xml:"terrainmap"`
	Tiles    wxxTiles     `xml:"tiles"`
	Layers   []wxxLayer   `xml:"maplayer"`
	Features []wxxFeature `xml:"features>feature"`
	Labels   []wxxLabel   `xml:"labels>label"`

	// These are only counted.
	Shapes       []struct{} `xml:"shapes>shape"`
	Notes        []struct{} `xml:"notes>note"`
	ExtraTerrain []struct{} `xml:"extraTerrain>mapLayer>terrainAndLocation"`
}

type wxxTiles struct {
	Level string `xml:"viewLevel,attr"` // the scale, such as WORLD or KINGDOM
	// Columns has a text for each column, although the file calls them rows. Each line of it is a cell: the number
	// of its terrain, its height, whether it is icy, whether it is for the game master only, and more.
	Columns []string `xml:"tilerow"`
}

type wxxLayer struct {
	Name    string `xml:"name,attr"`
	Visible *bool  `xml:"isVisible,attr"`
}

// wxxFeature is a symbol on the map, such as a city.
type wxxFeature struct {
	Type     string      `xml:"type,attr"`
	Layer    string      `xml:"mapLayer,attr"`
	Secret   bool        `xml:"isGMOnly,attr"`
	Location wxxLocation `xml:"location"`
	Label    wxxLabel    `xml:"label"`
}

type wxxLabel struct {
	Text     string      `xml:",chardata"`
	Layer    string      `xml:"mapLayer,attr"`
	Secret   bool        `xml:"isGMOnly,attr"`
	Location wxxLocation `xml:"location"`
}

type wxxLocation struct {
	X     float64 `xml:"x,attr"`
	Y     float64 `xml:"y,attr"`
	Level string  `xml:"viewLevel,attr"` // whose hexes X and Y are measured in
}

func (l wxxLocation) point() point { return point{l.X, l.Y} }

func (m *Map) readWorldographer(data []byte) {
	stream, err := gzip.NewReader(bytes.NewReader(data))
	m.checkUndamaged(err)
	unpacked, err := io.ReadAll(io.LimitReader(stream, largestWXX+1))
	m.checkUndamaged(err)
	if len(unpacked) > largestWXX {
		m.fail(0, "This file unpacks to more than %d MB, which is more than Warden reads. Use a part of the map.",
			largestWXX>>20)
	}
	m.readWorldographerXML(fault.Must(intake.Text(m.file.Name, unpacked)))
}

func (m *Map) readWorldographerXML(text string) {
	m.Format = "Worldographer"
	file := &wxxMap{}
	m.checkParts(countElements(text), strings.Count(text, "="))
	m.decodeXML(text, file)
	g := m.wxxGeometry(file.Orientation)
	m.grid = g.grid
	m.checkWXXLocations(file)
	m.readWXXNumbering(file)
	m.readWXXCells(file)
	m.readWXXFeatures(file, g)
	if len(file.Shapes) > 0 {
		m.note("Lines and shapes are not read. Add roads as route blocks, and rivers as link blocks.")
	}
	if len(file.Notes) > 0 {
		m.note("Worldographer's notes are left out.")
	}
	if len(file.ExtraTerrain) > 0 {
		m.note("Terrain that is laid over the hexes on further layers is left out.")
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
	if strings.Count(file.Terrains, "\t") > 2*mostTerrains {
		m.failTooManyTerrains()
	}
	pairs := strings.Split(strings.TrimSpace(file.Terrains), "\t")
	for i := 0; i+1 < len(pairs); i += 2 {
		nameByNumber[pairs[i+1]] = clipped(pairs[i])
	}
	for column, lines := range file.Tiles.Columns {
		row := 0
		for line := range strings.Lines(lines) {
			fields := strings.Fields(clipped(strings.TrimSpace(line)))
			if len(fields) == 0 {
				continue
			}
			number := fields[0]
			m.setTerrain(tiling.Cell{Column: column, Row: row}, cmp.Or(nameByNumber[number], "terrain "+number))
			row++
			if len(fields) > 3 && fields[3] == "1" {
				m.note("Some terrain is for the game master only, but it is read. " +
					"If it is secret, paint over it in a copy and import that.")
			}
		}
	}
}

// readWXXFeatures names cells by the labels, and adds each feature to the terrain of its cell. A feature's label
// names the feature's own cell, wherever it is drawn.
func (m *Map) readWXXFeatures(file *wxxMap, g geometry) {
	isOnHidden := map[string]bool{} // by the name of a layer
	for _, layer := range file.Layers {
		isOnHidden[layer.Name] = isHidden(layer.Visible)
	}
	// accepts notes why a thing is left out, if it is.
	accepts := func(name string, isSecret bool, layer string, at wxxLocation) bool {
		switch {
		case isSecret:
			m.note("What is marked for the game master only is left out, since every player is sent the map.")
		case isOnHidden[layer]:
			m.note("What is on a hidden layer is left out, since every player is sent the map.")
		case at.Level != "" && file.Tiles.Level != "" && at.Level != file.Tiles.Level:
			m.note(fmt.Sprintf("%.60q was placed at another scale of the map (%.20s), and is left out.",
				name, at.Level))
		default:
			return true
		}
		return false
	}
	for _, label := range file.Labels {
		if accepts(strings.TrimSpace(label.Text), label.Secret, label.Layer, label.Location) {
			m.setName(g.cellAt(label.Location.point()), label.Text)
		}
	}
	for _, feature := range file.Features {
		if !accepts(feature.Type, feature.Secret, feature.Layer, feature.Location) {
			continue
		}
		cell := g.cellAt(feature.Location.point())
		if m.isOffMap(cell) {
			m.note(fmt.Sprintf("The feature %.60q lies off the map, and is left out.", feature.Type))
		} else {
			m.setTerrain(cell, m.layOver(m.terrain[cell], feature.Type, " + "))
		}
		if label := feature.Label; accepts(label.Text, label.Secret, label.Layer, feature.Location) {
			m.setName(cell, label.Text)
		}
	}
}

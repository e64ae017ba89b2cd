package mapfile

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/xml"
	"regexp"
	"strings"

	"warden/internal/intake"
	"warden/internal/tiling"
)

type worldPoint struct {
	X float64 `xml:"x,attr"`
	Y float64 `xml:"y,attr"`
}

type worldLabel struct {
	Text     string     `xml:",chardata"`
	Secret   bool       `xml:"isGMOnly,attr"`
	Location worldPoint `xml:"location"`
}

type worldMap struct {
	Orientation string `xml:"hexOrientation,attr"`
	Numbered    bool   `xml:"showGridNumbers,attr"`
	Numbers     struct {
		FirstColumn int    `xml:"numberFirstCol,attr"`
		FirstRow    int    `xml:"numberFirstRow,attr"`
		Order       string `xml:"numberOrder,attr"`
	} `xml:"gridandnumbering"`
	Terrain  string   `xml:"terrainmap"`
	Columns  []string `xml:"tiles>tilerow"`
	Features []struct {
		Type     string     `xml:"type,attr"`
		Secret   bool       `xml:"isGMOnly,attr"`
		Location worldPoint `xml:"location"`
		Label    worldLabel `xml:"label"`
	} `xml:"features>feature"`
	Labels []worldLabel `xml:"labels>label"`
	Shapes []struct{}   `xml:"shapes>shape"`
}

var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml[^>]*\?>`)

// decodeXML reads text that is already UTF-8, whatever it declares. It fetches no DOCTYPE, and expands no entity of the file's own.
func (m *Map) decodeXML(text string, into any) {
	if err := xml.Unmarshal([]byte(xmlDeclaration.ReplaceAllString(text, "")), into); err != nil {
		m.fail(0, "This is not a map that Warden can read: %s. Save it again from Tiled or Worldographer.", err)
	}
}

func (m *Map) readWorldographer(data []byte) {
	packed, err := gzip.NewReader(bytes.NewReader(data))
	m.readWorldographerXML(m.text(m.unpack(packed, err, intake.LargestUnpacked)))
}

func (m *Map) readWorldographerXML(text string) {
	var file worldMap
	m.decodeXML(text, &file)
	m.Format, m.grid = "Worldographer", &tiling.Grid{Hex: true, Shifted: 1}
	g := geometry{m.grid, 225, 300, 150, 150}
	switch file.Orientation {
	case "COLUMNS":
	case "ROWS":
		m.grid.Pointy, g.width, g.height = true, 300, 225
	case "SQUARE":
		m.grid.Hex, g.width = false, 300
	case "":
		m.fail(0, "This is a packed file, but not a Worldographer map. Unpack it, and give the map that is in it.")
	default:
		m.fail(0, "This map's grid is %q. Warden reads Worldographer maps of hexes, in columns or rows.", file.Orientation)
	}
	if n := file.Numbers; file.Numbered && n.Order != "ROW_COL" && max(n.FirstColumn, n.FirstRow) < 1000 {
		m.origin = tiling.Cell{Column: n.FirstColumn, Row: n.FirstRow}
	} else if file.Numbered {
		m.note("Worldographer's numbers are not kept. The cells are numbered afresh, column first, with 0101 at the top left.")
	}
	names, parts := map[string]string{}, strings.Split(strings.TrimSpace(file.Terrain), "\t")
	for i := 1; i < len(parts); i += 2 {
		names[parts[i]] = parts[i-1]
	}
	for column, lines := range file.Columns {
		row := 0
		for line := range strings.Lines(lines) {
			if fields := strings.Fields(line); len(fields) > 0 {
				m.fill(tiling.Cell{Column: column, Row: row}, cmp.Or(names[fields[0]], "terrain "+fields[0]))
				row++
			}
		}
	}
	for _, feature := range file.Features {
		cell := g.at(feature.Location.X, feature.Location.Y)
		if terrain, onMap := m.terrain[cell]; onMap && !feature.Secret && len(terrain) < 200 {
			m.fill(cell, terrain+" + "+feature.Type)
		}
		feature.Label.Location, feature.Label.Secret = feature.Location, feature.Secret || feature.Label.Secret
		file.Labels = append(file.Labels, feature.Label)
	}
	for _, label := range file.Labels {
		if label.Secret {
			m.note("What is marked for the game master only is left out, since every player is sent the map.")
		} else {
			m.name(g.at(label.Location.X, label.Location.Y), label.Text)
		}
	}
	if len(file.Shapes) > 0 {
		m.note("Lines and shapes are not read. Add roads as route blocks, and rivers as link blocks.")
	}
}

package mapfile

import (
	"bytes"
	"encoding/xml"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/tiling"
)

// The bytes with which files of some formats begin.
const (
	gzipSignature = "\x1f\x8b"
	zipSignature  = "PK\x03\x04"
	pngSignature  = "\x89PNG"
	jpegSignature = "\xff\xd8\xff"
)

// IsHCL reports whether a path is a scenario of Warden's own, and no other program's map.
func IsHCL(name string) bool { return strings.EqualFold(filepath.Ext(name), ".hcl") }

// Read reads a map, or returns a fault. It tells the format by what is in the file, except that CSV is known by
// its extension. beside returns a file named from the map's folder, and is called only for a Tiled map's tilesets.
func Read(name string, data []byte, beside func(name string) ([]byte, error)) (m *Map, err error) {
	defer fault.Catch(&err)
	m = &Map{
		file:    &source.File{Name: name},
		origin:  tiling.Cell{Column: 1, Row: 1},
		terrain: map[tiling.Cell]string{},
		names:   map[tiling.Cell]string{},
	}
	beginsWith := func(signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case beginsWith(gzipSignature):
		m.readWorldographer(data)
	case beginsWith(zipSignature) || extension == ".csv" || extension == ".tsv":
		m.readSpreadsheet(data)
	case beginsWith(pngSignature) || beginsWith(jpegSignature):
		m.fail(0, "This is a picture, from which Warden cannot read places. "+
			"Lay it under a map with a picture block in the scenario.")
	default:
		m.readText(m.decodeText(data), beside)
	}
	m.checkSize()
	return m, nil
}

func (m *Map) readText(text string, beside func(string) ([]byte, error)) {
	switch start := strings.TrimSpace(text); {
	case strings.HasPrefix(start, "<") && strings.Contains(text, "<tilerow"):
		m.readWorldographerXML(text)
	case strings.HasPrefix(start, "<") || strings.HasPrefix(start, "{"):
		m.readTiled(text, beside)
	default:
		m.file.Text = text // so that a fault shows its line
		m.readTextMapper(text)
	}
}

// checkSize raises a fault if the map has nothing in it, or more than a scenario can hold.
func (m *Map) checkSize() {
	if len(m.terrain) == 0 && len(m.links) == 0 {
		m.fail(0, "There are no places in this map. Warden reads Tiled, Text Mapper and Worldographer files, "+
			"and a grid or a list of links in a spreadsheet.")
	}
	first, last := m.bounds()
	if (last.Column-first.Column+1)*(last.Row-first.Row+1) > mostCells {
		m.failTooLarge()
	}
	terrains := slices.Compact(slices.Sorted(maps.Values(m.terrain)))
	if len(terrains) > mostTerrains {
		m.fail(0, "This map has more than %d kinds of cell, which is too many for a legend. "+
			"Leave out the layers that are only decoration.", mostTerrains)
	}
}

// decodeText raises a fault if data is not text in a usual encoding.
func (m *Map) decodeText(data []byte) string { return fault.Must(intake.Text(m.file.Name, data)) }

var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml[^>]*\?>`)

// decodeXML reads text that is already UTF-8, whatever it declares, and raises a fault if it cannot. It fetches
// no DOCTYPE, and expands no entity of the file's own.
func (m *Map) decodeXML(text string, into any) {
	if err := xml.Unmarshal([]byte(xmlDeclaration.ReplaceAllString(text, "")), into); err != nil {
		m.fail(0, "This is not a map that Warden can read: %s. Save it again from Tiled or Worldographer.", err)
	}
}

// unpack reads a compressed stream. It raises a fault if that is damaged, or gives more than limit bytes.
func (m *Map) unpack(stream io.Reader, limit int) []byte {
	data, err := io.ReadAll(io.LimitReader(stream, int64(limit)+1))
	m.checkUndamaged(err)
	if len(data) > limit {
		m.fail(0, "This file unpacks to more than its map can hold, or to more than %d MB. Save it again.",
			intake.LargestUnpacked>>20)
	}
	return data
}

// checkUndamaged raises a fault for an error in opening or reading a compressed stream, if there is one.
func (m *Map) checkUndamaged(err error) {
	if err != nil {
		m.fail(0, "This file is damaged: %s. Save it again.", err)
	}
}

package mapfile

import (
	"bytes"
	"encoding/xml"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/intake"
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
// its extension. beside returns a file named from the map's folder, and is called only for a Tiled map's tilesets
// and templates.
func Read(name string, data []byte, beside func(name string) ([]byte, error)) (m *Map, err error) {
	defer fault.Catch(&err)
	m = newMap(&source.File{Name: name})
	beginsWith := func(signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case beginsWith(gzipSignature):
		m.readWorldographer(data)
	case beginsWith(zipSignature) || extension == ".csv" || extension == ".tsv":
		m.readSpreadsheet(data)
	case beginsWith(pngSignature) || beginsWith(jpegSignature):
		m.fail(0, "This is a picture, from which Warden cannot read places. "+
			"Start from it as a scan in the editor, or lay it under a map with a picture block in the scenario.")
	default:
		m.readText(fault.Must(intake.Text(name, data)), beside)
	}
	m.checkSize()
	return m, nil
}

func (m *Map) readText(text string, beside func(string) ([]byte, error)) {
	switch start := strings.TrimSpace(text); {
	case strings.HasPrefix(start, "<") && strings.Contains(text, "<tilerow"):
		m.readWorldographerXML(text)
	case strings.HasPrefix(start, "{"), strings.HasPrefix(start, "<") && !isDrawingThenHexes(text):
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
			"and a grid, a list of hexes or a list of links in a .csv, .xlsx or .ods file.")
	}
	if m.area() > mostCells {
		m.failTooLarge()
	}
	terrains := slices.Compact(slices.Sorted(maps.Values(m.terrain)))
	if len(terrains) > mostTerrains {
		m.failTooManyTerrains()
	}
}

// checkParts raises a fault if a file has too many elements or attributes. They are counted before it is decoded,
// since each takes far more memory than it has characters.
func (m *Map) checkParts(elements, attributes int) {
	const mostElements, mostAttributes = 500_000, 2_500_000
	if elements > mostElements || attributes > mostAttributes {
		m.fail(0, "This file has more than %d objects and other parts, or %d settings of them, which is more than "+
			"Warden reads. Delete what is only decoration from a copy.", mostElements, mostAttributes)
	}
}

func countElements(text string) int { return strings.Count(text, "<") - strings.Count(text, "</") }

var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml[^>]*\?>`)

// decodeXML reads text that is already UTF-8, whatever it declares, and raises a fault if it cannot. It fetches
// no DOCTYPE, and expands no entity of the file's own.
func (m *Map) decodeXML(text string, into any) {
	text = text[len(xmlDeclaration.FindString(text)):] // the library refuses version 1.1
	if err := xml.NewDecoder(strings.NewReader(text)).Decode(into); err != nil {
		m.fail(0, "This is not a map that Warden can read: %s. Save it again from Tiled or Worldographer.", err)
	}
}

// checkUndamaged raises a fault for an error in opening or reading a compressed stream, if there is one.
func (m *Map) checkUndamaged(err error) {
	if err != nil {
		m.fail(0, "This file is damaged: %s. Save it again.", err)
	}
}

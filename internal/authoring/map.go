package authoring

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/campaign"
	"warden/internal/drawing"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/mapfile"
	"warden/internal/setup"
	"warden/internal/viewing"
)

// MapRequest says which map to read, and whether to import it.
type MapRequest struct {
	// Path is that of another program's map, or of a scenario.
	Path string
	// Ruleset, unless it is empty, lends its attributes to the legend and the roads.
	Ruleset string
	// Hexes reads a spreadsheet's squares as hexes.
	Hexes bool
	// Squares reads Text Mapper's hexes as squares.
	Squares bool
	// Out is the file of HCL to write, with a picture beside it. If it is empty, nothing is written.
	Out string
}

// Map describes a map.
type Map struct {
	Links int `json:"links"`
	// Notes is what could not be brought over, and what may not be meant.
	Notes  []string         `json:"notes"`
	Places map[string]Place `json:"places"` // by id
	Shape  string           `json:"shape"`  // "hex", "square" or "graph"

	// Format says what it is from, as part of a sentence.
	Format string    `json:"-"`
	Legend []Terrain `json:"-"`
	// Picture is the path of the one that has been written, or empty.
	Picture string `json:"-"`
}

// Place is a place of a [Map].
type Place struct {
	Name       string   `json:"name"`
	Neighbours []string `json:"neighbours"`
	Terrain    string   `json:"terrain,omitempty"` // as the other program calls it
}

// Terrain is a line of a map's legend.
type Terrain struct {
	Letter, Name string
	Places       int // how many have it
}

// ReadMap describes a map, and imports it if the request says where to. It overwrites nothing.
func ReadMap(request MapRequest) (m *Map, err error) {
	defer fault.Catch(&err)
	info, err := os.Stat(request.Path)
	if isFolder := err == nil && info.IsDir(); isFolder || mapfile.IsHCL(request.Path) {
		return readScenarioMap(request), nil
	}
	return importMap(request), nil
}

func readScenarioMap(request MapRequest) *Map {
	files := fault.Must(fault.Must(setup.OnDisk(request.Path)).ScenarioFiles())
	loaded := fault.Must(engine.LoadMap(files))
	if request.Out != "" {
		fault.Raise("%s is a scenario already. To see it drawn, start a campaign with it, "+
			"and open the referee's map.svg.", request.Path)
	}
	m := describeMap(loaded, mapfile.Imported{}, nil)
	m.Format = "a scenario"
	return m
}

func importMap(request MapRequest) *Map {
	path := request.Path
	beside := func(other string) ([]byte, error) {
		return readOrdinaryFile(filepath.Join(filepath.Dir(path), filepath.FromSlash(other)))
	}
	read := fault.Must(mapfile.Read(path, fault.Must(intake.ReadFile(path, intake.LargestFile)), beside))
	if request.Hexes {
		if turned := read.AsHexes(); !turned {
			fault.Raise("--hex is for a grid in a spreadsheet, and %s is from %s. Leave it out.", path, read.Format)
		}
	}
	if request.Squares {
		if turned := read.AsSquares(); !turned {
			fault.Raise("--square is for a map from Text Mapper, and %s is from %s. Leave it out.", path, read.Format)
		}
	}
	var rules *engine.Rules
	if request.Ruleset != "" {
		rules, _ = load(fault.Must(setup.FindRuleset(request.Ruleset)))
	}
	imported := read.Import(rules)
	loaded := fault.Must(engine.LoadMap([]*source.File{{Name: path + " (as imported)", Text: imported.HCL}}))
	m := describeMap(loaded, imported, read.Notes)
	m.Format = read.Format
	if request.Out != "" {
		m.Picture = saveMap(request.Out, imported.HCL, imported.Scene(loaded, filepath.Base(path)))
	}
	return m
}

// readOrdinaryFile reads a file that a map names. It does not open a pipe or a device, which might never end, or
// a file that is too large.
func readOrdinaryFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > intake.LargestFile {
		return nil, fs.ErrInvalid
	}
	return intake.ReadFile(path, intake.LargestFile)
}

// saveMap writes a map's HCL and its picture, and returns the path of the picture.
func saveMap(out, hcl string, scene drawing.Scene) (picture string) {
	picture = strings.TrimSuffix(out, filepath.Ext(out)) + ".svg"
	for _, path := range []string{out, picture} {
		if _, err := os.Lstat(path); err == nil {
			fault.Raise("%s is there already, and Warden overwrites nothing. "+
				"Name a new .hcl file, or delete that one.", path)
		}
	}
	svg, _ := fault.Must(drawing.Draw(scene)).SVG(drawing.Framing{})
	_ = os.MkdirAll(filepath.Dir(out), 0o777) // if this fails, so does the writing
	fault.Check(campaign.WriteFile(out, []byte(hcl)))
	fault.Check(campaign.WriteFile(picture, []byte(svg)))
	return picture
}

func describeMap(loaded *engine.Scenario, imported mapfile.Imported, notes []string) *Map {
	v := loaded.Map()
	m := &Map{
		Links:  len(v.All(view.Link)),
		Notes:  append([]string{}, notes...),
		Places: map[string]Place{},
		Shape:  shapeOf(v.Global("grid")),
	}
	_, _, hints := loaded.Doubts()
	for _, hint := range hints {
		m.Notes = append(m.Notes, hint.Message)
	}
	counts := map[string]int{}
	for _, place := range v.All(view.Place) {
		counts[imported.Letters[place.Text()]]++
	}
	terrains := map[string]string{}
	for _, entry := range imported.Legend {
		letter, name := entry[0], entry[1]
		terrains[letter] = name
		m.Legend = append(m.Legend, Terrain{Letter: letter, Name: name, Places: counts[letter]})
	}
	for _, place := range v.All(view.Place) {
		m.Places[place.Text()] = Place{
			Name:       v.Show(place),
			Neighbours: append([]string{}, viewing.IDs(viewing.Get(v, place, "neighbours").Items())...),
			Terrain:    terrains[imported.Letters[place.Text()]],
		}
	}
	return m
}

func shapeOf(grid view.Value) string {
	switch {
	case grid.IsNull():
		return "graph"
	case grid.Get("hex").Bool():
		return "hex"
	}
	return "square"
}

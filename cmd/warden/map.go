package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"warden/engine/source"
	"warden/internal/drawing"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/mapfile"
	"warden/internal/report"
	"warden/internal/setup"
)

func mapCommand() command {
	return command{
		name: "map", operands: "info|import FILE", summary: "Describe a map, or turn it into a scenario's map file.", standalone: true,
		details: `
FILE is from Tiled (.tmx, .tmj, .json), Text Mapper (.txt) or Worldographer (.wxx), or is a spreadsheet
(.csv, .xlsx) with a grid or a list of links. "map info" also takes a scenario.

"map import" writes a small HCL file with a legend to edit, and beside it a picture to check it by.`,
		examples: []string{"warden map info sketch.csv", "warden map import sketch.csv --out map.hcl --ruleset hanover"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			out := f.String("out", "", "the `file` that import writes")
			ruleset := f.String("ruleset", "", "fill in the legend and the roads with the attributes of the ruleset of this `name`")
			hexes := f.Bool("hex", false, "read a spreadsheet's grid as hexes")
			return func(s *session, operands []string) (err error) {
				switch {
				case len(operands) != 2 || operands[0] != "info" && operands[0] != "import":
					return usage("Write: map info FILE, or: map import FILE --out FILE")
				case (operands[0] == "import") != (*out != ""):
					return usage("--out goes with map import, which needs it.")
				case *out != "" && !mapfile.IsHCL(*out):
					return usage("A scenario reads only .hcl files. Give --out a name that ends so.")
				}
				defer fault.Catch(&err)
				m := readMap(operands[1], *ruleset, *hexes)
				if *out != "" {
					m.save(*out)
				}
				return s.print(m.describe(*out))
			}
		},
	}
}

// loadedMap is a map, and where it came from.
type loadedMap struct {
	*scenario.Scenario
	name, format string
	notes        []string
	imported     *mapfile.Imported // nil for a scenario
}

func readMap(name, ruleset string, hexes bool) *loadedMap {
	m := &loadedMap{name: name, format: "a scenario"}
	if info, err := os.Stat(name); err == nil && info.IsDir() || mapfile.IsHCL(name) {
		m.Scenario = must(scenario.LoadMap(must(must(setup.OnDisk(name)).ScenarioFiles())))
		return m
	}
	beside := func(other string) ([]byte, error) {
		return intake.ReadFile(filepath.Join(filepath.Dir(name), filepath.FromSlash(other)), intake.LargestFile)
	}
	read := must(mapfile.Read(name, must(intake.ReadFile(name, intake.LargestFile)), beside))
	if hexes && !read.AsHexes() {
		fault.Raise("--hex is for a grid in a spreadsheet, and %s is from %s. Leave it out.", name, read.Format)
	}
	var r *rules.Ruleset
	if ruleset != "" {
		var err error
		r, _, err = setup.LoadRules(must(setup.Layers(must(setup.FindRuleset(ruleset)), nil)))
		fault.Check(err)
	}
	imported := read.Import(r)
	m.format, m.notes, m.imported = read.Format, read.Notes, &imported
	m.Scenario = must(scenario.LoadMap([]*source.File{{Name: name + " (as imported)", Text: imported.HCL}}))
	return m
}

func pictureOf(out string) string { return strings.TrimSuffix(out, filepath.Ext(out)) + ".svg" }

func (m *loadedMap) save(out string) {
	if m.imported == nil {
		fault.Raise("%s is a scenario already. To see it drawn, start a campaign with it, and open the referee's map.svg.", m.name)
	}
	for _, path := range []string{out, pictureOf(out)} {
		if _, err := os.Lstat(path); err == nil {
			fault.Raise("%s is there already, and Warden overwrites nothing. Name a new .hcl file, or delete that one.", path)
		}
	}
	svg, _ := must(drawing.Draw(m.imported.Scene(m.Scenario, filepath.Base(m.name)))).SVG(drawing.Framing{})
	_ = os.MkdirAll(filepath.Dir(out), 0o777) // if this fails, so does the writing
	fault.Check(writeFile(out, []byte(m.imported.HCL)))
	fault.Check(writeFile(pictureOf(out), []byte(svg)))
}

type mapPlace struct {
	Name       string   `json:"name"`
	Neighbours []string `json:"neighbours"`
	Terrain    string   `json:"terrain,omitempty"` // as the other program calls it
}

func (m *loadedMap) describe(out string) (text string, result any) {
	w, shape := m.Start, "graph"
	if grid := w.Grid(); grid != nil {
		shape = map[bool]string{true: "hex", false: "square"}[grid.Hex]
	}
	terrains, counts, places := map[string]string{}, map[string]int{}, map[string]mapPlace{}
	imported := &mapfile.Imported{}
	if m.imported != nil {
		imported = m.imported
	}
	for _, entry := range imported.Legend {
		terrains[entry[0]] = entry[1]
	}
	for _, place := range w.All(value.Place).Items() {
		letter := imported.Letters[place.Text()]
		places[place.Text()] = mapPlace{w.Slot(place.Ref(), world.Name).Text(), append([]string{}, w.Member(place, "neighbours").Texts()...), terrains[letter]}
		counts[letter]++
	}
	var p report.Page
	links := len(w.All(value.Link).Items())
	p.Write(0, "%s is from %s: a %s map of %s and %s.", m.name, m.format, shape, english.Counted(len(places), "place"), english.Counted(links, "link"))
	p.Section("Legend:")
	for _, entry := range imported.Legend {
		p.Exact(2, fmt.Sprintf("%s  %s (%d)", entry[0], entry[1], counts[entry[0]]))
	}
	p.Section("Please note:")
	notes := append([]string{}, m.notes...)
	for _, doubt := range m.Doubts {
		notes = append(notes, doubt.Message)
	}
	for _, note := range notes {
		p.Write(2, "%s", note)
	}
	if p.Section(""); out != "" {
		p.Gap()
		p.Write(0, "The map is in %s. Check it by the picture %s, fill in its legend, and put it in a scenario's folder.", out, pictureOf(out))
	}
	return p.String(), map[string]any{"shape": shape, "places": places, "links": links, "notes": notes}
}

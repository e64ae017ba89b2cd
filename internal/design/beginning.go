package design

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/colour"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/hcltext"
	"warden/internal/mapfile"
	"warden/internal/setup"
	"warden/internal/tiling"
	"warden/internal/upload"
)

// Beginning says what a new scenario starts from.
type Beginning struct {
	// From is "hex", "square", "towns", "copy", "import" or "scan".
	From string
	// Name may be empty.
	Name string
	// Columns, Rows and IsPointy describe a blank grid.
	Columns, Rows int
	IsPointy      bool
	// Scenario is the name or the path of the one to copy.
	Scenario string
	// Files is a scan; or another program's map, with any files that it names.
	Files []upload.File
	// Cells is "hex" or "square" to have an imported map's cells read so, where its format leaves that open.
	Cells string
}

// Begin writes the first files of a scenario, and returns what the referee should hear of them. It overwrites nothing.
func (e *Editor) Begin(b Beginning) (notes []string, err error) {
	defer fault.Catch(&err)
	e.lock.Lock()
	defer e.lock.Unlock()
	now := e.look()
	if len(now.stamp) > 0 {
		fault.Raise("A scenario has been begun here already. Load the page again to see it.")
	}
	var first files
	var edits []Edit
	if b.From == "copy" {
		first = e.copyOf(b.Scenario)
	} else {
		first = e.starter()
		afterFolder := english.Spaced(strings.ReplaceAll(filepath.Base(e.home), "-", "_"))
		edits = e.rules.usualSettings(cmp.Or(b.Name, afterFolder))
	}
	switch b.From {
	case "copy":
		if b.Name != "" {
			edits = []Edit{{Sort: header, Set: Attributes{"name": b.Name}}}
		}
	case "hex", "square":
		edits = append(edits, blankGrid(b)...)
	case "import":
		first[mapFile], notes = e.rules.importMap(b)
	case "scan":
		name := e.nameForScan(onlyFile(b.Files))
		first[name] = b.Files[0].Data
		edits = append(edits, Edit{Sort: picture, Set: Attributes{"file": name}})
	case "towns":
	default:
		fault.Raise("Choose what to start from.")
	}
	r := &rewriter{rules: e.rules, decoder: &e.decoder, freeName: e.folder.freeName}
	made := r.take(read(first, e.rules, &e.decoder), Step{Edits: edits}).files
	for name, data := range made {
		if e.folder.has(name) && !slices.Equal(e.folder.readFile(name), data) {
			fault.Raise("%s is there already, and Warden overwrites nothing. Move it, and try again.", name)
		}
	}
	maps.DeleteFunc(made, func(name string, _ []byte) bool { return e.folder.has(name) })
	now.journal.Changes, now.journal.Done = nil, 0
	e.folder.carryOut(e.folder.keepCopies("", nil, made), now.journal, now.journal)
	return notes, nil
}

// Reserve makes the folder, and has it remember the rules until a scenario is begun.
func (e *Editor) Reserve() error {
	e.lock.Lock()
	defer e.lock.Unlock()
	return fault.Try(func() { e.folder.saveJournal(e.journal()) })
}

// Folders names those directly in a folder that hold a scenario, or have been reserved for one.
func Folders(within string) (names []string) {
	entries, _ := os.ReadDir(within)
	for _, entry := range entries {
		f := folder(filepath.Join(within, entry.Name()))
		if !entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || f.has(setup.CampaignStore) {
			continue
		}
		own, _ := fs.Glob(os.DirFS(string(f)), "*.hcl")
		at, err := setup.OnDisk(string(f))
		if f.has(journalFile) || err == nil && own != nil && at.Sort() == setup.IsScenario {
			names = append(names, entry.Name())
		}
	}
	return names
}

func onlyFile(sent []upload.File) upload.File {
	if len(sent) != 1 {
		fault.Raise("Choose one picture, a PNG or a JPEG.")
	}
	return sent[0]
}

// copyOf leaves out example orders, which would soon not fit.
func (e *Editor) copyOf(scenario string) files {
	copied := files{}
	for _, file := range fault.Must(fault.Must(e.rules.ruleset.FindScenario(scenario)).Copy(e.home)) {
		if path.Dir(file.Name) != "orders" && !strings.HasSuffix(file.Name, ".test.hcl") {
			copied[file.Name] = []byte(file.Text)
		}
	}
	return copied
}

func (e *Editor) starter() files {
	heading := fmt.Sprintf("# A scenario for the rules %s.\n", english.Shorten(e.rules.ruleset.Name, 60))
	return files{mainFile: []byte(heading), mapFile: []byte("# The map.\n")}
}

// usualSettings gives the dates, the sides and the odds for a walkover that a new scenario starts with. They are those
// of the ruleset's usual scenario, but that the sides are Blue and Red if the rules allow it.
func (r *rules) usualSettings(name string) []Edit {
	const usualTurns, usualWalkover = 12.0, 3.0
	example := newPlan()
	if examples := r.examples(); examples != nil {
		example = examples[0].clone()
	}
	dates := example.need(header, "").Attributes
	edits := []Edit{{Sort: header, Set: Attributes{
		"name":  name,
		"start": dates["start"],
		"turns": cmp.Or[any](dates["turns"], usualTurns),
	}}}
	if r.field(options, "walkover").Type == "number" {
		odds := cmp.Or[any](example.need(options, "").Attributes["walkover"], usualWalkover)
		edits = append(edits, Edit{Sort: options, Set: Attributes{"walkover": odds}})
	}
	ids := []string{"blue", "red"}
	var theirs []string
	for _, t := range example.all(side) {
		theirs = append(theirs, t.ID)
	}
	if r.countFaultsOfSides(theirs) < r.countFaultsOfSides(ids) {
		ids = theirs
	}
	for _, id := range ids {
		added := Edit{Sort: side, ID: id, Set: Attributes{"name": english.Spaced(id)}}
		if _, isColour := colour.Parse(id); isColour {
			added.Set["colour"] = id
		}
		edits = append(edits, added)
	}
	return edits
}

func (r *rules) countFaultsOfSides(ids []string) int {
	text := "scenario { turns = 1 }\n"
	for _, id := range ids {
		text += "side " + hcltext.Quoted(id) + " {}\n"
	}
	_, err := r.engine.LoadScenario([]*source.File{{Name: mainFile, Text: text}}, nil)
	return len(fault.Of(err))
}

func blankGrid(b Beginning) []Edit {
	shape := Attributes{"shape": b.From, "columns": float64(b.Columns), "rows": float64(b.Rows)}
	if b.IsPointy && b.From == "hex" {
		shape["top"] = "pointy"
	}
	edits := []Edit{{Sort: grid, Set: shape}}
	geometry, columns, rows := geometryOf(&Thing{Attributes: shape})
	for i := range columns * rows {
		edits = append(edits, Edit{Sort: place, ID: geometry.Name(tiling.Cell{Column: i % columns, Row: i / columns})})
	}
	return edits
}

// importMap reads the first of some files that is a map, as `warden map` does.
func (r *rules) importMap(b Beginning) (text []byte, notes []string) {
	beside := func(name string) ([]byte, error) {
		for _, file := range b.Files {
			if strings.EqualFold(path.Base(file.Name), path.Base(name)) {
				return file.Data, nil
			}
		}
		return nil, fs.ErrNotExist
	}
	firstFault := fault.New("Choose the map's file.")
	for i, file := range b.Files {
		if mapfile.IsHCL(file.Name) {
			return file.Data, nil
		}
		m, err := mapfile.Read(file.Name, file.Data, beside)
		if err == nil {
			return r.importRead(m, b.Cells)
		}
		if i == 0 {
			firstFault = err
		}
	}
	fault.Check(firstFault)
	return nil, nil
}

func (r *rules) importRead(m *mapfile.Map, cells string) (text []byte, notes []string) {
	switch cells {
	case "hex":
		m.AsHexes()
	case "square":
		m.AsSquares()
	}
	imported := m.Import(r.engine)
	text = []byte(imported.HCL)
	unknown := slices.Collect(maps.Values(read(files{mapFile: text}, r, &decoder{}).letters()))
	var meanings []string
	for _, entry := range imported.Legend {
		if slices.Contains(unknown, entry[0]) {
			meanings = append(meanings, entry[0]+" for "+entry[1])
		}
	}
	if meanings != nil {
		m.Notes = append(m.Notes, "These rules have nothing like some of the map's terrain, so it is open ground, "+
			"marked with a letter: "+english.Series(meanings, "and")+". To make it something else, choose that, "+
			"then Fill all alike, and click on one of its cells.")
	}
	return text, m.Notes
}

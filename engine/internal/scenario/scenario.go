// Package scenario turns the files of a scenario into the world that a campaign starts from.
//
// [Parse] reads the HCL into a tree, and [Build] checks that against [Shape] and a ruleset. Blocks, the cells of a
// grid and the rows of spreadsheets all become drafts, one for each thing. Once every thing is known the world is
// made, and the drafts' keys are set in it as attributes. [Load] does both in one call.
package scenario

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/syntax"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// Scenario is the start of a campaign under a ruleset. Nothing in it changes, so any number of games can share one.
type Scenario struct {
	// Rules is the ruleset that it was checked against.
	Rules *rules.Ruleset
	// Name is its name for people. If it gives none, this is the title of the ruleset.
	Name string
	// Start is the truth before anything has happened. A game plays on a clone of it.
	Start *world.World
	// Printed is what every commander knows of that: no units, and no secrets.
	Printed *world.World
	// Settings is those that it was built with, which overrule its own options.
	Settings []rules.Setting
	// Backdrop is what its map shows besides places and links.
	Backdrop Backdrop
	// Warnings is what is doubtful in it, and not wrong.
	Warnings fault.List
	// Doubts is what may well be meant, and is told only to someone who asks.
	Doubts fault.List
}

// Load reads the files of a scenario under a ruleset. It is [Parse] and then [Build].
func Load(r *rules.Ruleset, files []*source.File, settings []rules.Setting) (*Scenario, error) {
	root, err := Parse(files)
	if err != nil {
		return nil, err
	}
	return Build(r, root, settings)
}

// Parse parses a scenario's HCL, and keeps with it the spreadsheets and pictures among the files. The root is never
// nil: with an error, it holds the files that could be parsed.
func Parse(files []*source.File) (*syntax.Block, error) {
	var faults fault.List
	hclFiles := slices.DeleteFunc(slices.Clone(files), func(f *source.File) bool { return f.Included != "" })
	root := syntax.Parse(hclFiles, &faults)
	root.Files = files
	if len(files) > 0 {
		root.Where.File = files[0] // A fault about the whole scenario is put in its first file.
	}
	return root, faults.Err()
}

// Build makes a scenario of blocks that are already parsed. Settings overrule its options. With an error, which lists
// every fault that was found, the scenario is nil.
func Build(r *rules.Ruleset, root *syntax.Block, settings []rules.Setting) (*Scenario, error) {
	b := newBuilder(r, root)
	b.settings = settings
	return b.build()
}

// LoadMap reads just the places and links of a scenario or a map file, under no rules. It passes over the attributes
// that only a ruleset could declare. The result is good for looking at, and cannot be played.
func LoadMap(files []*source.File) (*Scenario, error) {
	root, err := Parse(files)
	if err != nil {
		return nil, err
	}
	root.Blocks = slices.DeleteFunc(root.Blocks, func(b *syntax.Block) bool { return !isPartOfMap(b) })
	noRules := &rules.Ruleset{Schema: world.NewSchema(nil, nil), Calendar: world.Calendar{Turns: 1}}
	b := newBuilder(noRules, root)
	b.mapOnly = true
	return b.build()
}

func isPartOfMap(b *syntax.Block) bool {
	switch b.Type {
	case "grid", "place", "link", "route", "picture", "scenery":
		return true
	case "sheet":
		return b.Address() != "sheet.units"
	}
	return false
}

// Included says which file a sheet or picture block refers to: the file and the tab as the block gives them, and the
// name that [source.File.Included] must have for [Build] to find it. What the block lacks is empty.
func Included(b *syntax.Block) (name, file, tab string) {
	var r syntax.Reader
	file = r.Text(b, "file")
	tab = r.Text(b, "tab")
	return b.Address() + ":" + file + ":" + tab, file, tab
}

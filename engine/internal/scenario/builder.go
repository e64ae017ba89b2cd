package scenario

import (
	"cmp"

	"warden/engine/internal/rules"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/tiling"
)

// builder is the state of one [Build] or [LoadMap]. Its methods add a fault for each mistake, and go on.
type builder struct {
	syntax.Reader

	rules    *rules.Ruleset
	root     *syntax.Block // as spreadsheets are read, it is replaced by one with blocks for their rows
	settings []rules.Setting
	mapOnly  bool // whether there are no real rules, so that unknown attributes are passed over
	// keepsUnfinishedRows tells whether a row of a spreadsheet is kept although it lacks something, for [Outline].
	keepsUnfinishedRows bool

	options []value.Value                    // in the order of the ruleset's options
	drafts  map[value.Kind][]*draft          // by class; once the world is made, in the order of its things
	byID    map[value.Kind]map[string]*draft // by class, and then by id in lower case
	grid    *tiling.Grid                     // nil if the map is no grid
	cells   map[tiling.Cell]*draft           // the places of the grid
	places  *placeIndex                      // nil until a place is named by something other than its id
	units   unitList                         // empty until listUnits
	world   *world.World                     // nil until makeWorld
	picture *Picture                         // nil if there is none

	warnings fault.List
	doubts   fault.List
}

func newBuilder(r *rules.Ruleset, root *syntax.Block) *builder {
	return &builder{
		rules:  r,
		root:   root,
		drafts: map[value.Kind][]*draft{},
		byID:   map[value.Kind]map[string]*draft{},
	}
}

func (b *builder) build() (*Scenario, error) {
	b.CheckFormat(b.header(), rules.Format)
	for _, stage := range b.stages() {
		if len(b.Faults) > 0 {
			break
		}
		err := fault.Try(stage)
		b.Note(b.root.Where, err)
	}
	scenery := b.readScenery()
	if len(b.Faults) > 0 {
		return nil, b.Faults.Err()
	}
	return &Scenario{
		Rules:    b.rules,
		Name:     cmp.Or(b.Text(b.header(), "name"), b.rules.Title),
		Settings: b.settings,
		Start:    b.world,
		Printed:  printed(b.world),
		Backdrop: Backdrop{Picture: b.picture, Scenery: scenery},
		Warnings: b.warnings,
		Doubts:   b.doubts,
	}, nil
}

// stages lists the work of building, in order. Each may count on those before it having found no fault.
func (b *builder) stages() []func() {
	return []func(){
		func() { Shape().Check(b.root, &b.Faults) },
		b.readOptions,
		b.draftGrid,
		func() { b.readSpreadsheets(value.Place, value.Unit) },
		b.listUnits,
		b.draftThings,
		b.linkGrid,
		func() { b.readSpreadsheets(value.Link) }, // Their cells may give any name of a place, so all must be known.
		b.draftLinks,
		b.makeWorld,
		b.setAttributes,
		b.makeRelationsMutual,
		b.distinguishNames,
		b.setDefaults,
		b.checkWorld,
		b.readPicture,
		b.doubtUnreachable,
	}
}

// header returns the scenario block, or nil if there is none.
func (b *builder) header() *syntax.Block { return b.root.One("scenario") }

// includedFile returns the file that a sheet or picture block refers to. If that is not among the scenario's files,
// it adds a fault and returns nil.
func (b *builder) includedFile(block *syntax.Block) *source.File {
	name, _, _ := Included(block)
	for _, file := range b.root.Files {
		if file.Included == name {
			return file
		}
	}
	b.Faults.Add(block.Where, "Only a scenario in a file or a folder can name another file.")
	return nil
}

// readOptions gives each option its default, then the scenario's value, then that of any setting.
func (b *builder) readOptions() {
	w := &world.World{} // An option's default and limits may read the other options, and nothing else.
	for _, option := range b.rules.Options {
		w.Options = append(w.Options, option.Initial(w))
	}
	given := &syntax.Block{}
	for _, block := range b.root.All("options") {
		b.addKeys(given, block.Keys)
	}
	for _, key := range given.Keys {
		b.readOption(w, key)
	}
	for _, setting := range b.settings {
		index, v, err := b.rules.ReadSetting(setting)
		if err != nil {
			b.Note(source.Where{}, err)
			continue
		}
		w.Options[index] = v
	}
	b.options = w.Options
}

// readOption sets in w the option that a key names.
func (b *builder) readOption(w *world.World, key *syntax.Key) {
	index, err := b.rules.Option(b.rules.OptionMeantIn(key.Where.File, key.Name))
	if err != nil {
		b.Note(key.Where, err)
		return
	}
	option := b.rules.Options[index]
	faultsBefore := len(b.Faults)
	w.Options[index] = b.Value(key, option.Type)
	if len(b.Faults) == faultsBefore {
		b.Note(key.Where, option.CheckRange(w, w.Options[index]))
	}
}

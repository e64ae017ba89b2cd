package rules

import (
	"cmp"
	"slices"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/tiling"
)

// Scenario is the start of a campaign under a ruleset. It never changes.
type Scenario struct {
	Rules *Ruleset
	Name  string
	// Start is the truth before anything has happened.
	Start *world.World
	// Printed is what every commander knows of it: no units, and no secrets.
	Printed  *world.World
	Backdrop Backdrop
	// Warnings is what is doubtful in it, and not wrong.
	Warnings fault.List
	// Doubts is what may well be meant, and is told only to someone who asks.
	Doubts fault.List
}

// Setting is an option as it is typed after --set.
type Setting struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// ScenarioShape is everything that the files of a scenario may say.
func ScenarioShape() *Shape {
	named := func(terms ...Term) []Term {
		return append(terms, may("name", "What reports call it. The default is its id."), may("aliases", "Other names that players may use."))
	}
	return &Shape{Blocks: []*Shape{
		{Type: "scenario", Description: "Says what the scenario is.", Keys: []Term{
			may("name", "Its name."),
			may("start", "The date of turn 1: `\"1712-10\"` or `\"1813-05-01\"`."),
			may("turns", "How many turns are played."),
			may("format", "The version of this language that the files are in: 1."),
		}},
		{Type: "options", Open: true, Repeats: true, Description: "Values for the ruleset's options."},
		{Type: "side", Labels: []string{"id"}, Open: true, Keys: named(), Description: "A side. If no commander names it, it has one with its id."},
		{Type: "commander", Labels: []string{"id"}, Open: true, Keys: named(must("side", "His side.")), Description: "A player."},
		gridShape(), sheetShape(), pictureShape(), sceneryShape(),
		{Type: "place", Labels: []string{"id"}, Open: true, Repeats: true, Description: "A place. Several blocks may describe one.",
			Keys: named(may("x", "How far east it is drawn."), may("y", "How far south it is drawn."))},
		{Type: "link", Labels: []string{"place", "place"}, Open: true, Repeats: true,
			Description: "A way between two places. What it says overrules a route."},
		{Type: "route", Open: true, Repeats: true, Description: "A chain of links with the same attributes.",
			Keys: []Term{must("through", "The places along it.")}},
		{Type: "unit", Labels: []string{"id"}, Open: true, Description: "A unit. Ties between units go by the order of these blocks.",
			Keys: named(must("kind", "One of the ruleset's kinds."), must("side", "Its side."), may("at", "Its place. Needed unless the scenario has none."),
				may("commander", "Who gives it orders. Needed only where the side has several."))},
	}}
}

// LoadScenario reads the files of a scenario. Settings overrule its options.
func (r *Ruleset) LoadScenario(files []*source.File, settings []Setting) (*Scenario, error) {
	root, err := ParseScenario(files)
	if err != nil {
		return nil, err
	}
	return r.BuildScenario(root, settings)
}

// ParseScenario parses a scenario's HCL, and keeps with it the sheets and pictures among the files.
func ParseScenario(files []*source.File) (*Block, error) {
	var faults fault.List
	root := Parse(slices.DeleteFunc(slices.Clone(files), func(f *source.File) bool { return f.Included != "" }), &faults)
	if root.Files = files; len(files) > 0 {
		root.Where.File = files[0]
	}
	return root, faults.Err()
}

// LoadMap reads just the places and links of a scenario or a map file, under no rules.
func LoadMap(files []*source.File) (*Scenario, error) {
	root, err := ParseScenario(files)
	if err != nil {
		return nil, err
	}
	root.Blocks = slices.DeleteFunc(root.Blocks, func(b *Block) bool {
		return !slices.Contains([]string{"grid", "place", "link", "route", "picture", "scenery", "sheet"}, b.Type) || b.Address() == "sheet.units"
	})
	r := &Ruleset{Schema: world.NewSchema(nil, nil), Calendar: world.Calendar{Turns: 1}}
	return (&builder{rules: r, root: root, bare: true}).build()
}

// BuildScenario is LoadScenario for blocks that are already parsed.
func (r *Ruleset) BuildScenario(root *Block, settings []Setting) (*Scenario, error) {
	return (&builder{rules: r, root: root, settings: settings}).build()
}

func (b *builder) build() (*Scenario, error) {
	b.things, b.byID = map[value.Kind][]*draft{}, map[value.Kind]map[string]*draft{}
	b.checkFormat(b.root.One("scenario"))
	for _, stage := range []func(){
		func() { ScenarioShape().Check(b.root, &b.Faults) }, b.readOptions, b.draftGrid,
		func() { b.readSheets(value.Place, value.Unit) }, b.draftThings, b.linkGrid,
		func() { b.readSheets(value.Link) }, b.draftLinks,
		b.makeWorld, b.setGiven, b.setDefaults, b.checkWorld, b.readPicture, b.unreachable,
	} {
		if len(b.Faults) == 0 {
			b.Note(b.root.Where, fault.Try(stage))
		}
	}
	scenery := b.readScenery()
	if len(b.Faults) > 0 {
		return nil, b.Faults.Err()
	}
	return &Scenario{Rules: b.rules, Name: cmp.Or(b.Text(b.root.One("scenario"), "name"), b.rules.Title), Start: b.world, Printed: printed(b.world),
		Backdrop: Backdrop{b.picture, scenery}, Warnings: b.warnings, Doubts: b.doubts}, nil
}

// builder is the state of one BuildScenario.
type builder struct {
	Reader
	rules            *Ruleset
	root             *Block
	settings         []Setting
	things           map[value.Kind][]*draft
	byID             map[value.Kind]map[string]*draft // by id in lower case
	bare             bool                             // whether attributes that no ruleset has declared are passed over
	picture          *Picture
	options          []value.Value
	grid             *tiling.Grid
	cells            map[tiling.Cell]*draft
	world            *world.World
	warnings, doubts fault.List
}

// draft is a thing as the files describe it.
type draft struct {
	Block // its position, and its keys from every block that names it
	id    string
	ends  [2]string // of a link
	ref   *value.Ref

	cell       *tiling.Cell // of a place on the grid
	fromLegend []*Key
}

// draft returns the thing with an id, and starts it if it is new.
func (b *builder) draft(class value.Kind, id string, where source.Where) *draft {
	if b.byID[class] == nil {
		b.byID[class] = map[string]*draft{}
	}
	d := b.byID[class][lower(id)]
	if d == nil {
		if class != value.Link {
			b.Note(where, naming.CheckID(id))
		}
		if class == value.Commander && naming.IsDevice(id) {
			b.Faults.Add(where, "A commander's reports go in a folder named after him, and Windows allows none called %q. Choose another id.", id)
		}
		d = &draft{Block: Block{Where: where}, id: id}
		b.byID[class][lower(id)], b.things[class] = d, append(b.things[class], d)
	}
	if d.id != id {
		b.Faults.Add(where, "The ids %q and %q (at %s) differ only in letter case. Spell them alike, or rename one.", id, d.id, d.Where)
	}
	return d
}

// describe adds keys to a thing. Two different values for one attribute are refused.
func (b *builder) describe(d *Block, keys []*Key) {
	for _, key := range keys {
		earlier := d.Key(key.Name)
		if earlier == nil {
			d.Keys = append(d.Keys, key)
		} else if anything := world.Of(value.Any); !value.Equal(b.Value(earlier, anything), b.Value(key, anything)) {
			b.Faults.Add(key.Where, "%s was given another value at %s. Keep only one.", key.Name, earlier.Where)
		}
	}
}

func (b *builder) draftThings() {
	for _, class := range []value.Kind{value.Place, value.Side, value.Commander, value.Unit} {
		for _, block := range b.root.All(class.String()) {
			if class == value.Place && b.grid != nil && b.byID[class][lower(block.Name())] == nil {
				b.Faults.Add(block.Where, "The grid has no place %q. Use the id of one of its cells, and give the name as name = \"...\".", block.Name())
			}
			if earlier := b.byID[class][lower(block.Name())]; earlier != nil && (class == value.Unit || earlier.Where.File.Included != "" && block.Where.File == earlier.Where.File) {
				b.Faults.Add(block.Where, "The %s at %s has the id %s too. Give each an id, or a name, of its own.", class, earlier.Where, earlier.id)
				continue
			}
			b.describe(&b.draft(class, block.Name(), block.Where).Block, block.Keys)
		}
	}
	b.draft(value.Campaign, "campaign", b.root.Where)
	if len(b.things[value.Side]) == 0 && !b.bare {
		b.Faults.Add(b.root.Where, `The scenario has no sides. Add a block such as side "blue" { name = "Blue" } for each. `+
			`If this is meant as a house rule, change an option with amend "option" "NAME" { default = VALUE }.`)
	}
	for _, side := range b.things[value.Side] {
		if slices.ContainsFunc(b.things[value.Commander], func(c *draft) bool { return b.Text(&c.Block, "side") == side.id }) {
			continue
		}
		if other := b.byID[value.Commander][lower(side.id)]; other != nil {
			b.Faults.Add(other.Where, "The side %s has no commander block, so its commander takes this id. Choose another.", side.id)
		}
		commander := b.draft(value.Commander, side.id, side.Where)
		if name := side.Key("name"); name != nil {
			commander.Keys = append(commander.Keys, name)
		}
	}
}

func (b *builder) draftLinks() {
	link := func(from, to string, where source.Where) *draft {
		for _, id := range []string{from, to} {
			if d := b.byID[value.Place][lower(id)]; d == nil || d.id != id {
				b.Faults.Add(where, "No place has the id %q. %s", id,
					cmp.Or(english.Suggest(id, b.ids(value.Place)), "Add a place block for it."))
			}
		}
		b.checkTouching(b.byID[value.Place][lower(from)], b.byID[value.Place][lower(to)], where)
		if from == to {
			b.Faults.Add(where, "This links %s to itself. Name two places.", from)
		}
		d := b.draft(value.Link, world.LinkID(from, to), where)
		d.ends = [2]string{min(from, to), max(from, to)}
		return d
	}
	for _, route := range b.root.All("route") {
		through := b.Texts(route, "through")
		if len(through) < 2 {
			b.Faults.Add(route.Where, "A route goes through at least two places.")
		}
		keys := slices.DeleteFunc(slices.Clone(route.Keys), func(k *Key) bool { return k.Name == "through" })
		for i := 1; i < len(through); i++ {
			b.describe(&link(through[i-1], through[i], route.Key("through").Where).Block, keys)
		}
	}
	own := map[*draft]*Block{}
	for _, block := range b.root.All("link") {
		d := link(block.Labels[0], block.Labels[1], block.Where)
		own[d] = cmp.Or(own[d], &Block{})
		b.describe(own[d], block.Keys)
		d.Keys = append(slices.DeleteFunc(d.Keys, func(k *Key) bool { return block.Key(k.Name) != nil }), block.Keys...)
	}
}

func (b *builder) ids(class value.Kind) []string {
	ids := make([]string, len(b.things[class]))
	for i, d := range b.things[class] {
		ids[i] = d.id
	}
	return ids
}

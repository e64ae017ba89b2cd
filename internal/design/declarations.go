package design

import (
	"maps"
	"slices"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/drawing"
	"warden/internal/outline"
	"warden/internal/rewording"
	"warden/internal/setup"
	"warden/internal/viewing"
)

// Declarations is all that the editor's palettes and forms are made from.
type Declarations struct {
	Choice
	Title string `json:"title"`
	// Fields has what a scenario can set, by sort of thing, and under "options".
	Fields map[string][]Field `json:"fields"`
	Kinds  []Kind             `json:"kinds"`
	// Parent is the attribute that has the unit above another, or "" if units make no tree.
	Parent string `json:"parent"`
	// TurnsIn is "months" or "days", or "" if turns have no dates.
	TurnsIn string `json:"turnsIn"`
	// Shape is that of the grid in the ruleset's usual scenario: "hex" or "square", or "towns" if it has none.
	// It is empty if there is no such scenario.
	Shape string                  `json:"-"`
	Signs map[string]drawing.Sign `json:"signs"`
}

// Field is an attribute or an option.
type Field struct {
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	Description string   `json:"description"`
	Choices     []string `json:"choices,omitempty"`
	// Default is what it is if nothing is said. It is nil if that is nothing, or has to be worked out.
	Default any `json:"default,omitempty"`
	// IsUsual is false of one that is probably for the rules to keep as they go, which a form folds away.
	IsUsual bool `json:"isUsual"`
}

// Kind is a kind of unit.
type Kind struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Fields      []string `json:"fields"`
	IsFormation bool     `json:"isFormation"`
	// Typical is what a new one starts with: the numbers and choices that all have in the ruleset's own scenarios.
	Typical Attributes `json:"typical"`
}

func (r *rules) declarations() *Declarations {
	var reader outline.Reader
	root := r.engine.Outline()
	formations := outline.One(root, "formations")
	d := &Declarations{
		Choice: r.Choice,
		Title:  setup.Describe(r.engine).Title,
		Fields: map[string][]Field{},
		Kinds:  []Kind{},
		Parent: reader.Text(formations, "parent"),
		Signs:  drawing.CoverSigns(),
	}
	for _, length := range []string{"months", "days"} {
		if outline.Key(outline.One(root, "turn"), length) != nil {
			d.TurnsIn = length
		}
	}
	if examples := r.examples(); examples != nil {
		d.Shape = "towns"
		if shape := examples[0].find(grid, ""); shape != nil {
			d.Shape = shape.text("shape")
		}
	}
	for sort := range r.fields {
		d.Fields[sort] = r.settableFields(sort)
	}
	for _, name := range r.field(unit, "kind").Choices {
		kind := Kind{
			Name:        name,
			Description: reader.Description(outline.Find(root, "kind", name)),
			IsFormation: slices.Contains(reader.Texts(formations, "kinds"), name),
			Typical:     r.typicalOf(name),
		}
		for _, field := range r.engine.Declared("unit." + name) {
			kind.Fields = append(kind.Fields, field.Name)
		}
		d.Kinds = append(d.Kinds, kind)
	}
	return d
}

// alwaysUsual is the built-in attributes that most scenarios set.
var alwaysUsual = []string{"name", "side", "kind", "commander", "at", "colour", "briefing"}

func (r *rules) settableFields(sort string) []Field {
	isUsed := map[string]bool{}
	for _, example := range r.examples() {
		for _, t := range example.all(sort) {
			for name := range t.Attributes {
				isUsed[name] = true
			}
		}
	}
	blank, _ := r.engine.LoadScenario(nil, nil) // which cannot fail, under rules that have loaded
	fields := []Field{}
	for _, declared := range r.fields[sort] {
		if declared.Access != "" && (sort != commander || declared.Name != "side") {
			continue
		}
		field := Field{
			Name:        declared.Name,
			Type:        declared.Type,
			Description: rewording.Description(declared.Description),
			Choices:     declared.Choices,
			IsUsual:     sort == options || slices.Contains(alwaysUsual, declared.Name),
		}
		if sort == options {
			field.Default = viewing.Plain(blank.Map().Global("option").Get(field.Name))
		} else if block := r.blockDeclaring(sort, field.Name); block != nil {
			field.Default = constantOf(outline.Key(block, "default"))
			isPrinted := constantOf(outline.Key(block, "known_to")) == "everyone" && (sort == place || sort == link)
			field.IsUsual = isUsed[field.Name] || isPrinted || r.isClubsOwn(block)
		}
		fields = append(fields, field)
	}
	return fields
}

// constantOf gives nil for no key, and for one that has to be worked out.
func constantOf(key *engine.Node) any {
	if key == nil {
		return nil
	}
	value, _ := key.Value()
	return viewing.Plain(value)
}

// blockDeclaring gives nil for an attribute that is built in.
func (r *rules) blockDeclaring(sort, name string) *engine.Node {
	for _, block := range outline.All(r.engine.Outline(), "attribute") {
		isOfKind := sort == unit && slices.Contains(r.field(unit, "kind").Choices, block.Labels[0])
		if outline.Name(block) == name && (block.Labels[0] == sort || isOfKind) {
			return block
		}
	}
	return nil
}

// isClubsOwn reports whether a block is from anywhere but a bundled ruleset.
func (r *rules) isClubsOwn(block *engine.Node) bool {
	first := r.engine.Layers()[0]
	isItsFile := func(file *source.File) bool { return file.Name == block.Where.File.Name }
	return !slices.Contains(setup.BundledNames(), first.Name) || !slices.ContainsFunc(first.Files, isItsFile)
}

func (r *rules) typicalOf(kind string) Attributes {
	var typical Attributes
	for _, example := range r.examples() {
		for _, t := range example.all(unit) {
			if t.text("kind") != kind {
				continue
			}
			if typical == nil {
				typical = maps.Clone(t.Attributes)
			}
			maps.DeleteFunc(typical, func(name string, value any) bool {
				_, isNumber := value.(float64)
				return t.Attributes[name] == nil || name == "kind" || !isNumber && r.field(unit, name).Choices == nil
			})
		}
	}
	return typical
}

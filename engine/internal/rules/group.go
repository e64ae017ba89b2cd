package rules

import (
	"cmp"
	"slices"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/source"
)

// group is a name for several kinds of unit.
type group struct {
	kinds []string
	layer *source.Layer // that first wrote it
}

func groupShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "group",
		Labels:      []string{"name"},
		Description: "A name for several kinds of unit, which stands for them all in a `for` or an `each`.",
		Keys:        cited(syntax.Must("kinds", "Kinds of unit, and earlier groups.")),
	}
}

// declareGroups reads the groups of kinds. The kinds must be declared.
func (d *decoder) declareGroups() {
	d.groups = map[string]group{}
	for _, b := range d.Root.All("group") {
		name, layer := b.Name(), cmp.Or(b.Was, b).Layer
		d.checkName(b.Where, name)
		d.origin(b, nil)
		if _, isClass := value.Class(name); isClass || d.hasKindAsOf(layer, name) {
			d.Faults.Add(b.Where, "%q means something else already. Choose another name for the group.", name)
		}
		faultsBefore := len(d.Faults)
		kinds := d.kindsNamed(b, "kinds")
		if kinds == nil && len(d.Faults) == faultsBefore { // what is for no kinds is taken to be for them all
			d.Faults.Add(b.Key("kinds").Where, "This names no kind. A group needs at least one.")
		}
		d.groups[name] = group{kinds: kinds, layer: layer}
	}
}

// hasKindAsOf reports whether a kind of some name is written in a layer, or in one beneath it.
func (d *decoder) hasKindAsOf(layer *source.Layer, name string) bool {
	kind := d.Root.Find("kind", name)
	return kind != nil && slices.Index(d.Layers, cmp.Or(kind.Was, kind).Layer) <= slices.Index(d.Layers, layer)
}

// kindsAndGroups lists every name that stands for units of some kinds.
func (d *decoder) kindsAndGroups() []string { return slices.Concat(d.kindNames, sortedKeys(d.groups)) }

// kindsNamed reads a key that names kinds and groups, and returns the kinds, each once. It is nil if there are none.
func (d *decoder) kindsNamed(b *syntax.Block, key string) []string {
	return d.kindsMeant(d.Choices(b, key, d.kindsAndGroups()), b.Key(key))
}

// kindsMeant is kindsNamed for the names that have been read from a key.
func (d *decoder) kindsMeant(names []string, key *syntax.Key) (kinds []string) {
	for _, name := range names {
		meant := []string{name}
		// A house rule may give a kind of its own the name of a group. Only the group's own layer then means the group.
		g, isGroup := d.groups[name]
		if isGroup && (key.Layer == g.layer || !slices.Contains(d.kindNames, name)) {
			meant = g.kinds
		}
		for _, kind := range meant {
			if !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

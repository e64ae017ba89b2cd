package rules

import (
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// declareInverse reads the inverse_of of an attribute's block. Every attribute must have been declared.
func (d *decoder) declareInverse(b *syntax.Block) {
	key := b.Key("inverse_of")
	if key == nil {
		return
	}
	class, _ := value.Class(b.Labels[0])
	if class == value.Nothing {
		class = value.Unit // the label is a kind of unit
	}
	inverse := d.Schema.Class(class).Attribute(b.Labels[1])
	listed := inverse.Type.ItemType().Kind
	if inverse.Type.Kind != value.List || !listed.IsThing() || inverse.Derive != nil || b.Key("default") != nil {
		d.Faults.Add(key.Where, `An inverse needs a type such as "list of unit", and can have no value or default.`)
		return
	}
	if inverse.KnownTo != world.Referee {
		d.Faults.Add(key.Where, `An inverse would show where everyone's units are. Add known_to = "referee".`)
		return
	}
	a, err := d.Schema.Find(listed, d.Text(b, "inverse_of"))
	switch {
	case err != nil:
		d.Note(key.Where, err)
	case d.Attributes[a] == nil || a.Derive != nil || a == inverse || a.Inverse != nil:
		d.Faults.Add(key.Where, "A %s's %s cannot have this inverse. "+
			"Name an attribute that the rules declare with no value, and that has no other inverse.", listed, a.Name)
	case a.Type.Kind != class && a.Type.ItemType().Kind != class:
		d.Faults.Add(key.Where, "A %s's %s is of the type %s. Name an attribute that is a %s, or a list of them.",
			listed, a.Name, a.Type, class)
	default:
		d.Schema.Class(listed).Invert(a, inverse)
	}
}

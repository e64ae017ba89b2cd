package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Subjects says which things a rule or a check goes through.
type Subjects struct {
	// Class is the class of the things. It is [value.Nothing] for what is done once, to the campaign.
	Class value.Kind
	// Kinds narrows units to those of some kinds. It is nil for all things of the class.
	Kinds []string

	// shared points to a list equal to Kinds. All Subjects with these kinds have the same pointer, by which a world
	// knows that they can share one list of units.
	shared *[]string
}

// List returns the subjects in a world. The caller must not change the result.
func (s *Subjects) List(w *world.World) []value.Value {
	switch {
	case s.Class == value.Nothing:
		return w.All(value.Campaign).Items()
	case s.Kinds == nil:
		return w.All(s.Class).Items()
	}
	return w.UnitsOfKinds(s.shared).Items()
}

// subjects reads each = "place" or each = ["some_kind", "other_kind"]. It also returns the variable by which the
// block's expressions know the subject, or none if the block has no each.
func (d *decoder) subjects(b *syntax.Block) (Subjects, []expr.Var) {
	names := d.Choices(b, "each", slices.Concat(subjectClasses, d.kindsAndGroups()))
	if len(names) == 0 {
		return Subjects{}, nil
	}
	if class, ok := value.Class(names[0]); ok && len(names) == 1 {
		return Subjects{Class: class}, things(class)
	}
	kinds := d.withLikes(d.kindsNamed(b, "each"))
	return Subjects{Class: value.Unit, Kinds: kinds, shared: d.sharedKinds(kinds)}, things(value.Unit)
}

// sharedKinds returns the same pointer for every list of the same kinds.
func (d *decoder) sharedKinds(kinds []string) *[]string {
	for _, set := range d.kindSets {
		if slices.Equal(*set, kinds) {
			return set
		}
	}
	d.kindSets = append(d.kindSets, &kinds)
	return &kinds
}

package scenario

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
)

// checkWorld holds the finished world to the ruleset's limits and, if it keeps within them, to its checks.
func (b *builder) checkWorld() {
	b.eachDraft(func(d *draft) {
		if b.world.IsNamesake(d.ref) {
			b.warnings.Add(d.Where, "Another %s is called %s too, so orders must use its id, %s.",
				d.ref.Class, b.world.Name(d.ref), d.id)
		}
		if d.ref.Class == value.Unit {
			b.checkKindRemains(d)
			b.checkParent(d)
		}
		b.checkRanges(d)
	})
	if len(b.Faults) == 0 {
		b.rules.Breaches(b.world, b.noteBreach)
	}
}

// checkKindRemains refuses a unit of a kind that a house rule has removed.
func (b *builder) checkKindRemains(unit *draft) {
	kind := b.world.Slot(unit.ref, world.Kind).Text()
	for _, removal := range b.rules.Removals("kind") {
		if removal.Name() == kind {
			b.Faults.Add(unit.Where, "%s is a %s, and that kind is removed at %s. Take the unit out, or keep the kind.",
				unit.id, kind, removal.Where)
		}
	}
}

// checkParent refuses a unit that has no place in the tree of formations, if the ruleset has one.
func (b *builder) checkParent(unit *draft) {
	tree := b.rules.Formations
	if tree == nil {
		return
	}
	if key := unit.Key(tree.Parent.Name); key != nil {
		b.noteKey(key, tree.CheckParent(b.world, unit.ref))
	} else {
		b.Note(unit.Where, tree.CheckParent(b.world, unit.ref))
	}
}

// checkRanges refuses each number that a draft gives outside the limits of its attribute.
func (b *builder) checkRanges(d *draft) {
	w := b.world
	for _, key := range d.Keys {
		a := w.Schema.Class(d.ref.Class).Attribute(key.Name)
		if spec := b.rules.Attributes[a]; spec != nil && w.Has(d.ref, a) {
			b.noteKey(key, spec.CheckRange(w, w.Get(d.ref, a), d.ref.Value()))
		}
	}
}

// noteBreach adds a fault or a warning at the block of a thing that has failed one of the ruleset's checks.
func (b *builder) noteBreach(thing *value.Ref, message string, refuses bool) {
	where := b.drafts[thing.Class][thing.Index].Where
	if refuses {
		b.Faults.Add(where, "%s", message)
	} else {
		b.warnings.Add(where, "%s", message)
	}
}

// doubtUnreachable adds a doubt for each part of the map that has no link to the largest.
func (b *builder) doubtUnreachable() {
	const mostNamed = 6
	parts := b.connectedParts()
	if len(parts) < 2 {
		return
	}
	slices.SortStableFunc(parts, func(x, y []int) int { return len(y) - len(x) })
	places := b.drafts[value.Place]
	for _, part := range parts[1:] {
		var names []string
		for _, place := range part[:min(len(part), mostNamed)] {
			names = append(names, b.world.Name(places[place].ref))
		}
		if len(part) > mostNamed {
			names = append(names, "others")
		}
		b.doubts.Add(places[part[0]].Where,
			"%s cannot be reached from the rest of the map. If that is not meant, add a link.",
			english.Series(names, "and"))
	}
}

// connectedParts sorts the indexes of the places into groups, within which each can be reached from every other.
func (b *builder) connectedParts() [][]int {
	var parts [][]int
	seen := make([]bool, len(b.drafts[value.Place]))
	for start := range seen {
		if seen[start] {
			continue
		}
		seen[start] = true
		part := []int{start}
		for i := 0; i < len(part); i++ { // The part grows as it is gone through.
			for _, edge := range b.world.Board().Edges(part[i]) {
				if !seen[edge.To] {
					seen[edge.To] = true
					part = append(part, edge.To)
				}
			}
		}
		parts = append(parts, part)
	}
	return parts
}

package syntax

import (
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
	"warden/internal/naming"
)

// What a block of a house rule can do. All but adding are written as the block's type: amend "order" "advance".
const (
	verbAdd     = "add"
	verbAmend   = "amend"
	verbReplace = "replace"
	verbRemove  = "remove"
)

// Merge parses the HCL of one or more layers, lays each over those before it, and returns the root that results.
// shape is the shape of that root. A change that cannot be made adds a fault, and is left out.
//
// The result is nil if a file is not HCL. faults must be empty to begin with.
func Merge(layers []*source.Layer, shape *Shape, faults *fault.List) *Block {
	roots := make([]*Block, len(layers))
	for i, layer := range layers {
		roots[i] = Parse(layering.Files(layer, ".hcl"), faults)
		roots[i].setLayer(layer)
	}
	if len(*faults) > 0 {
		return nil
	}
	m := merger{faults: faults}
	merged := roots[0]
	for _, changes := range roots[1:] {
		merged.Keys = append(merged.Keys, changes.Keys...)
		m.layOver(merged, changes, shape)
	}
	return merged
}

// setLayer marks a block, and all within it, as written in a layer.
func (b *Block) setLayer(layer *source.Layer) {
	b.Layer = layer
	for _, key := range b.Keys {
		key.Layer = layer
	}
	for _, inner := range b.Blocks {
		inner.setLayer(layer)
	}
}

// merger makes the changes that later layers ask for, in place.
type merger struct {
	faults *fault.List
}

// layOver applies the blocks within changes to those within parent, which has the given shape.
func (m merger) layOver(parent, changes *Block, shape *Shape) {
	for _, change := range changes.Blocks {
		switch change.Type {
		case "ruleset":
			if change.Layer.Fork {
				m.apply(verbAmend, parent, change, shape)
			} else {
				m.faults.Add(change.Where, "This is a ruleset, and no house rule. Name it with --ruleset.")
			}
		case verbAmend, verbReplace, verbRemove:
			verb := change.Type
			if len(change.Labels) == 0 {
				m.faults.Add(change.Where, `Say what to %s, as in %s "order" "NAME" { ... }.`, verb, verb)
				continue
			}
			// Without its verb, the block has the type and the labels of the one that it changes.
			change.Type = change.Labels[0]
			change.Labels = change.Labels[1:]
			m.apply(verb, parent, change, shape)
		default:
			m.apply(verbAdd, parent, change, shape)
		}
	}
}

// apply makes one change among the blocks within parent, which has the given shape.
func (m merger) apply(verb string, parent, change *Block, shape *Shape) {
	namesHook := shape.isRoot() && change.Type == "hook" && len(change.Labels) == 1
	switch {
	case verb == verbRemove && len(change.Keys)+len(change.Blocks) > 0:
		m.faults.Add(change.Where, "This removes the whole of %s, so its { } must be empty. "+
			"To remove a part, put the remove inside an amend.", change.Heading())
	case verb == verbRemove && namesHook:
		// A hook is in a script and not in the tree, so the removal is only noted for whoever loads the scripts.
		parent.Removed = append(parent.Removed, change)
	case verb == verbAdd:
		m.add(parent, change, shape)
	default:
		m.alter(verb, parent, change, shape)
	}
}

// add puts a new block within parent. It may take the place of one that was removed, unless the two layers clash.
func (m merger) add(parent, added *Block, parentShape *Shape) {
	shape := parentShape.inner(added.Type)
	existing := namesakeOf(added, parent.Blocks)
	removal := namesakeOf(added, parent.Removed)
	switch {
	case existing == nil && removal != nil && layering.Clash(removal.Layer, added.Layer):
		m.refuseRemoved(added, removal)
	case existing == nil || shape == nil || shape.Repeats:
		parent.Blocks = append(parent.Blocks, added)
		parent.Removed = slices.DeleteFunc(parent.Removed, added.isNamesake)
	case existing.yields():
		existing.YieldedTo = added
		existing.Labels = []string{naming.RulesetsOwn + existing.Name()}
		parent.Blocks = append(parent.Blocks, added)
	case !parentShape.isRoot() && (len(added.Labels) == 0 || shape.Open):
		// Within an amend, a block such as set { ... } needs no verb of its own to amend its namesake.
		m.amend(existing, added, shape)
	case layering.Clash(existing.Layer, added.Layer) && existing.Was == nil:
		m.faults.Add(added.Where, "Another house rule adds a %s too, at %s. Rename one of them.",
			added.Heading(), existing.Where)
	default:
		m.faults.Add(added.Where,
			`There is already a %s, at %s. To change it, begin this line with amend "%s" or replace "%s".`,
			added.Heading(), existing.Where, added.Type, added.Type)
	}
}

// alter amends, replaces or removes a block within parent.
func (m merger) alter(verb string, parent, change *Block, parentShape *Shape) {
	shape := parentShape.inner(change.Type)
	existing := namesakeOf(change, parent.Blocks)
	removal := namesakeOf(change, parent.Removed)
	at := slices.Index(parent.Blocks, existing)
	switch {
	case existing == nil && removal != nil:
		m.refuseRemoved(change, removal)
	case existing == nil || shape == nil:
		m.faults.Add(change.Where, "There is no %s to %s. %s", change.Heading(), verb, suggestBlock(parent, change))
	case verb == verbAmend:
		m.amend(existing, change, shape)
	case layering.Clash(existing.Layer, change.Layer):
		m.faults.Add(change.Where, "The house rule %s changes %s too, at %s. Use only one of the two, or join them.",
			existing.Layer.Name, change.Heading(), existing.Where)
	case verb == verbReplace:
		change.Was = existing.original()
		parent.Blocks[at] = change
	default:
		change.Was = existing.original()
		parent.Blocks = slices.Delete(parent.Blocks, at, at+1)
		parent.Removed = append(parent.Removed, change)
	}
}

func (m merger) refuseRemoved(change, removal *Block) {
	m.faults.Add(change.Where, "%s has been removed, at %s. Keep only one of the two.", change.Heading(), removal.Where)
}

// yields reports whether a block is an option that gives up its name to one that a later layer adds.
func (b *Block) yields() bool {
	var lenient Reader // A mistake in the key is told when the option is declared.
	return b.Type == "option" && len(b.Labels) == 1 && b.Was == nil && lenient.Flag(b, "yields")
}

func (b *Block) isNamesake(other *Block) bool { return other.Address() == b.Address() }

// namesakeOf returns the first of some blocks that has the address of b, or nil.
func namesakeOf(b *Block, among []*Block) *Block {
	if at := slices.IndexFunc(among, b.isNamesake); at >= 0 {
		return among[at]
	}
	return nil
}

// suggestBlock says which block within parent may be meant by one that is not there: one of another type with the
// same labels, one of the same type with similar labels, or else a similar type.
func suggestBlock(parent, wanted *Block) string {
	var types, names []string
	for _, b := range parent.Blocks {
		if len(b.Labels) > 0 && slices.Equal(b.Labels, wanted.Labels) {
			return "Did you mean " + b.Heading() + "?"
		}
		types = append(types, b.Type)
		if b.Type == wanted.Type {
			names = append(names, strings.Join(b.Labels, `" "`))
		}
	}
	if names == nil {
		return english.Suggest(wanted.Type, types)
	}
	return english.Suggest(strings.Join(wanted.Labels, `" "`), names)
}

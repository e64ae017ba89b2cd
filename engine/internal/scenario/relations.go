package scenario

import (
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// makeRelationsMutual gives each side the allies and neutrals that name it, besides those that it names.
func (b *builder) makeRelationsMutual() {
	w := b.world
	var treaties world.Treaties
	for _, side := range b.drafts[value.Side] {
		for _, slot := range []int{world.Allies, world.Neutrals} {
			if key := side.Key(w.Schema.Class(value.Side).Stored()[slot].Name); key != nil {
				b.noteKey(key, treaties.Add(w, side.ref, slot, w.Slot(side.ref, slot)))
			}
		}
	}
	treaties.Enact(w)
}

package campaign

import (
	"warden/engine/view"
	"warden/internal/planning"
	"warden/internal/viewing"
)

// turnsOfUnheardOrders bounds how far back they are looked for, since each turn means restoring a game.
const turnsOfUnheardOrders = 4

// unheardOrders words the last orders that a commander sent to each unit which has not been heard to have them, by its
// id. His view does not hold those, so they come from his own earlier sheets.
func (c *Campaign) unheardOrders(v *view.View) map[string]string {
	r, unheard := c.recollectionOf(idOf(v)), map[string]string{}
	now := v.Pending().OrdersTurn
	for turn := max(1, now-turnsOfUnheardOrders); turn < now; turn++ {
		units := unitsUnawareOf(v, turn)
		if units == nil || r.sheets[turn] == nil {
			continue
		}
		then := r.viewAfter(r.lastChance[turn])
		for _, id := range units {
			if words := planning.SentTo(then, id); words != "" {
				unheard[id] = words
			}
		}
	}
	return unheard
}

// unitsUnawareOf lists the ids of the units that are out of touch, and had no orders of some turn when last heard of.
func unitsUnawareOf(v *view.View, turn int) (ids []string) {
	for _, unit := range viewing.OwnUnits(v) {
		_, isStale := viewing.LastHeardOf(v, unit)
		if written := viewing.Get(v, unit, "written"); isStale && (written.IsNull() || int(written.Float()) < turn) {
			ids = append(ids, unit.Text())
		}
	}
	return ids
}

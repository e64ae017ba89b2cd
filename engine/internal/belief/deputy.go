package belief

import (
	"warden/engine/internal/shortcuts"
	"warden/internal/dice"
)

// Desk is where a deputy writes a commander's orders for one turn. It offers him only what the commander knows.
type Desk struct {
	*Belief
	// Written is the sheet so far, which Give and GiveAtRandom add to.
	Written Sheet
	// Printed is the lines that the deputy's script has printed, for the referee. The script's host adds them.
	Printed []string

	seed  string // of the campaign's dice
	picks int    // how many times Pick has been called
}

// ClearDesk returns the commander's desk, with a blank sheet on it. seed is that of the campaign's dice.
// The last sheet written there must be done with: as a shortcut, the new one takes over its memory.
func (v *Belief) ClearDesk(seed string) *Desk {
	if v.desk == nil || shortcuts.Off {
		v.desk = &Desk{}
	}
	noOrders := v.desk.Written.Orders[:0]
	*v.desk = Desk{Belief: v, Written: Sheet{Deputy: true, Orders: noOrders}, seed: seed}
	return v.desk
}

// Pick returns a number from 0 to n-1 that depends only on the seed, the commander, the turn, and how many have been
// picked at this desk before. n must be at least 1.
func (d *Desk) Pick(n int) int {
	key := dice.Key{Turn: d.OrdersTurn, Label: "warden_deputy", Subject: d.Commander.ID, Count: d.picks}
	d.picks++
	return dice.Pick(n, d.seed, key)
}

// Give writes an order, in place of any that cannot stand with it. If [Belief.Check] refuses the order, Give returns
// that error and writes nothing.
func (d *Desk) Give(o Order) error {
	if err := d.Check(&o); err != nil {
		return err
	}
	d.Written.Put(o)
	return nil
}

// GiveAtRandom has each unit pick evenly among its legal orders and none.
func (d *Desk) GiveAtRandom() {
	for _, unit := range d.Units() {
		legal := d.allOptions(unit.Ref())
		count := len(legal.found)
		if count == 0 {
			continue
		}
		pick := d.Pick(count + 1) // the last stands for no order
		if pick < count {
			d.Written.Put(legal.order(pick))
		}
	}
}

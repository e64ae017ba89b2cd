package belief

import (
	"slices"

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

// NewDesk returns a desk with a blank sheet. seed is that of the campaign's dice.
func NewDesk(v *Belief, seed string) *Desk {
	return &Desk{Belief: v, Written: Sheet{Deputy: true}, seed: seed}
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
	units := d.Units()
	d.Written.Orders = slices.Grow(d.Written.Orders, len(units))
	for _, unit := range units {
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

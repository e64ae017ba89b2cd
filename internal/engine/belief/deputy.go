package belief

import (
	"slices"
	"strings"

	"warden/internal/dice"
	"warden/internal/engine/value"
)

// Desk is where a deputy writes a commander's orders.
type Desk struct {
	*Belief
	Written Sheet
	Printed []string // by his script, for the referee
	seed    string
	picks   int
}

// NewDesk returns a desk with a blank sheet.
func NewDesk(v *Belief, seed string) *Desk {
	return &Desk{Belief: v, Written: Sheet{Deputy: true}, seed: seed}
}

// Pick returns a number from 0 to n-1 that depends only on the seed, the
// commander, the turn, and how many he has picked.
func (d *Desk) Pick(n int) int {
	d.picks++
	return dice.Pick(n, d.seed, dice.Key{Turn: d.OrdersTurn, Label: "warden_deputy", Subject: d.Commander.ID, Count: d.picks - 1})
}

// Give writes an order, unless the rules refuse it.
func (d *Desk) Give(o Order) error {
	err := d.Check(&o)
	if err == nil {
		d.Written.Put(o)
	}
	return err
}

// GiveAtRandom has each unit pick evenly among its legal orders and none.
func (d *Desk) GiveAtRandom() {
	units := d.Units()
	d.Written.Orders = slices.Grow(d.Written.Orders, len(units))
	for _, unit := range units {
		if legal := d.allOptions(unit.Ref()); len(legal.found) > 0 {
			if pick := d.Pick(len(legal.found) + 1); pick < len(legal.found) {
				d.Written.Put(legal.order(pick))
			}
		}
	}
}

// Text writes orders as a player would.
func (v *Belief) Text(orders []Order) string {
	var text strings.Builder
	for _, o := range orders {
		text.WriteString(v.Line(o.Unit.Ref()) + Words(v.Rules, v.World, o) + "\n")
	}
	return text.String()
}

// Line begins a unit's line on an order sheet.
func (v *Belief) Line(unit *value.Ref) string {
	name := PlainName(v.World, unit)
	if marks := v.Rules.Report.Annotation.Text(v.World, unit.Value()); marks != "" {
		name += " (" + marks + ")"
	}
	return name + ": "
}

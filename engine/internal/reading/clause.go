package reading

import (
	"cmp"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// nowhere is the index of no token.
const nowhere = -1

// clause is the state of reading what one unit is told.
type clause struct {
	*reader
	unit  *value.Ref
	ts    tokens // the sentence after its address, up to any "note:"
	aside string // what follows "note:", none of which is acted on

	rule    *rules.Order // the order that is given; nil until its verb is found, and for "no orders"
	args    value.Value  // a record of the arguments that have been given so far
	used    []bool       // for each token, whether it has been acted on; the rest become the note
	caution string       // the one warning about words that have not been acted on, or ""

	earlier []value.Field // the arguments of the steps before it, if it is part of a plan

	supposes  bool // whether it ends in the middle of a condition
	bareAt    int  // where the first argument needs no keyword, as in "advance Minden"; or nowhere
	retracted bool // whether something like "no, wait" has come
	verbless  bool // whether the order is only implied so far

	implying *rules.Idiom // the idiom whose Implies is the order, or nil
}

func newClause(r *reader, unit *value.Ref, ts tokens) *clause {
	c := &clause{reader: r, unit: unit, ts: ts, args: value.OfRecord(nil), bareAt: nowhere}
	for i := range ts {
		if ts.beginsNote(i) {
			c.ts = ts[:i]
			c.aside = strings.TrimRight(ts[i+2:].written(), ".)")
			break
		}
	}
	c.used = make([]bool, len(c.ts))
	return c
}

// read returns the order that the clause gives, which has yet to be checked against the rules.
func (c *clause) read() (belief.Order, error) {
	afterVerb, err := c.readVerb()
	if err != nil {
		return belief.Order{}, err
	}
	isForbidden := c.rule != nil && c.rule.Forbidden != nil // it will be refused, whatever follows
	if !isForbidden {
		err = c.readRest(afterVerb)
	}
	if c.rule != nil {
		err = cmp.Or(c.checkPitfalls(), err)
	}
	if err != nil {
		return belief.Order{}, err
	}
	order := belief.Order{Unit: c.unit.Value(), Name: world.NoOrders, Args: c.args, Note: c.note()}
	if c.rule != nil {
		order.Name = c.rule.Name
	}
	return order, nil
}

// readRest reads from i to the end of the clause, taking each word as part of an argument if it can.
func (c *clause) readRest(i int) error {
	for i < len(c.ts) {
		next, err := c.readArgument(i)
		if next == i && err == nil {
			next, err = c.readOther(i)
		}
		if err != nil {
			return err
		}
		i = next
	}
	return nil
}

// use marks some tokens as acted on, which keeps them out of the note.
func (c *clause) use(from, to int) {
	for i := from; i < to; i++ {
		c.used[i] = true
	}
}

// unitName returns the name of the unit, for a message.
func (c *clause) unitName() string { return c.World.Name(c.unit) }

package belief

import (
	"slices"
	"sort"

	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// Sheet is a commander's orders for a turn, and what became of each line.
type Sheet struct {
	Texts    []string  `json:"texts"`  // as written: the first sheet, then each addition
	Orders   []Order   `json:"orders"` // in the scenario's order of units; with those told to do nothing
	Letters  []Letter  `json:"letters,omitempty"`
	Problems []Problem `json:"problems"`
	Skipped  []Skipped `json:"skipped"`
	Deputy   bool      `json:"deputy"`
	// Unclear is true of a text that has words in it, and yet names no unit. It does not count as orders.
	Unclear bool `json:"unclear,omitempty"`
}

// Problem is an error or a warning about a line.
type Problem struct {
	Line     int    `json:"line"`
	Severity string `json:"severity"` // "error" or "warning"
	Message  string `json:"message"`
	Text     string `json:"text"`
	Unit     string `json:"unit,omitempty"`
	Rule     string `json:"rule,omitempty"` // the address of the requirement that refused it
}

// IsError tells an error from a warning.
func (p Problem) IsError() bool { return p.Severity == "error" }

// Skipped is a line that gives no order.
type Skipped struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
	Text   string `json:"text"`
}

// Errors counts the problems that are errors.
func (s *Sheet) Errors() int {
	return len(slices.DeleteFunc(slices.Clone(s.Problems), func(p Problem) bool { return !p.IsError() }))
}

// For lists the sheet's orders to a unit.
func (s *Sheet) For(unit *value.Ref) []Order {
	from := sort.Search(len(s.Orders), func(i int) bool { return s.Orders[i].Unit.Ref().Index >= unit.Index })
	to := from
	for to < len(s.Orders) && s.Orders[to].Unit.Ref() == unit {
		to++
	}
	return s.Orders[from:to]
}

// Rival returns the order that one would take the place of, or nil.
func (s *Sheet) Rival(o Order) *Order {
	if i, found := slices.BinarySearchFunc(s.Orders, o, Order.compare); found {
		return &s.Orders[i]
	}
	return nil
}

// Put gives a unit an order, in place of any that cannot stand with it.
func (s *Sheet) Put(o Order) {
	if last := len(s.Orders) - 1; last < 0 || s.Orders[last].Unit.Ref().Index < o.Unit.Ref().Index {
		s.Orders = append(s.Orders, o)
		return
	}
	i, found := slices.BinarySearchFunc(s.Orders, o, Order.compare)
	if !found {
		s.Orders = slices.Insert(s.Orders, i, Order{})
	}
	s.Orders[i] = o
}

// Dropped lists the orders of an earlier sheet that this one does not give.
func (s *Sheet) Dropped(earlier *Sheet) []Order {
	if earlier == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(earlier.Orders), func(old Order) bool {
		now := s.Rival(old)
		return old.Name == world.NoOrders || now != nil && now.SameAs(old)
	})
}

// Letter is a message from one commander to another of his side.
type Letter struct {
	From string `json:"from"`
	To   string `json:"to"`
	Text string `json:"text"`
}

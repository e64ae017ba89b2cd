package belief

import (
	"slices"
	"sort"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Sheet is a commander's orders for a turn, and what became of each line. The zero value is a blank sheet.
type Sheet struct {
	// Texts is what was written: the first sheet, and then each addition.
	Texts []string `json:"texts"`
	// Orders is in the scenario's order of units, with each unit's main order last. It includes the orders to do
	// nothing. Add to it with [Sheet.Put], which keeps it sorted.
	Orders  []Order  `json:"orders"`
	Letters []Letter `json:"letters,omitempty"`
	// Dealings is the diplomatic orders. Add to it with [Sheet.Deal].
	Dealings []Dealing `json:"dealings,omitempty"`
	// Problems has the errors of earlier texts that have not been mended, and then the last text's problems by line.
	Problems []Problem `json:"problems"`
	// Skipped has the lines of the last text only.
	Skipped []Skipped `json:"skipped"`
	// Deputy is true of a sheet that the commander's deputy wrote.
	Deputy bool `json:"deputy"`
	// Unclear is true of a text that has words in it, and yet names no unit. It does not count as orders.
	Unclear bool `json:"unclear,omitempty"`
	// Confirmed is the readings that were in doubt, and that the writer has accepted.
	Confirmed []string `json:"confirmed,omitempty"`
	// Kept is what the first of the texts gave, if those would now be read otherwise; or else nil. They are not read
	// again: what they gave is only checked again. It has no Kept of its own, and is never changed.
	Kept *Sheet `json:"kept,omitempty"`
}

// Problem is an error or a warning about a line.
type Problem struct {
	Line     int    `json:"line"`     // from 1, in the last text; 0 if it is in an earlier one
	Severity string `json:"severity"` // "error" or "warning"
	Message  string `json:"message"`
	Text     string `json:"text"`           // the line as it was written, shortened if it is long
	Unit     string `json:"unit,omitempty"` // the id of the unit that it is about, if any
	Rule     string `json:"rule,omitempty"` // the address of the rule that refused the order, if one did
	// Reading is what Warden makes of a line that is in doubt, in its own wording. Until that is confirmed the problem
	// is an error, and afterwards a warning. It is "" for any other problem.
	Reading string `json:"reading,omitempty"`
}

// NotePrefix begins a Reading that only sets some words aside.
const NotePrefix = "Note: "

// IsError reports whether the problem is an error, and not only a warning.
func (p Problem) IsError() bool { return p.Severity == "error" }

// Skipped is a line that gives no order.
type Skipped struct {
	Line   int    `json:"line"`   // from 1
	Reason string `json:"reason"` // in words for the player, such as "quoted text"
	Text   string `json:"text"`   // the line as it was written, shortened if it is long
}

// Letter is a message from one commander to another.
type Letter struct {
	From string `json:"from"` // a commander's id
	To   string `json:"to"`   // a commander's id
	Text string `json:"text"`
}

// HasOrders reports whether the sheet has an order to a unit, or a diplomatic one.
func (s *Sheet) HasOrders() bool { return len(s.Orders) > 0 || len(s.Dealings) > 0 }

// AllOrders lists the orders to units, and then the diplomatic ones. The list is the caller's own.
func (s *Sheet) AllOrders(w *world.World) []Order {
	all := slices.Clone(s.Orders)
	for _, d := range s.Dealings {
		all = append(all, d.AsOrder(w))
	}
	return all
}

// Errors counts the problems that are errors.
func (s *Sheet) Errors() int {
	count := 0
	for _, p := range s.Problems {
		if p.IsError() {
			count++
		}
	}
	return count
}

// For lists the sheet's orders to a unit, with its main order last. The result is part of s.Orders, and is valid until
// the next call of Put.
func (s *Sheet) For(unit *value.Ref) []Order {
	from := sort.Search(len(s.Orders), func(i int) bool { return s.Orders[i].Unit.Ref().Index >= unit.Index })
	to := from
	for to < len(s.Orders) && s.Orders[to].Unit.Ref() == unit {
		to++
	}
	return s.Orders[from:to]
}

// Rival returns the order that o would take the place of, or nil. The result points into s.Orders, and is valid until
// the next call of Put.
func (s *Sheet) Rival(o Order) *Order {
	if i, found := slices.BinarySearchFunc(s.Orders, o, Order.compare); found {
		return &s.Orders[i]
	}
	return nil
}

// Put gives a unit an order, in place of any that cannot stand with it: a unit has one main order, and one of each
// name besides. Put does not check the order.
func (s *Sheet) Put(o Order) {
	last := len(s.Orders) - 1
	if last < 0 || s.Orders[last].Unit.Ref().Index < o.Unit.Ref().Index { // the usual case needs no search
		s.Orders = append(s.Orders, o)
		return
	}
	i, found := slices.BinarySearchFunc(s.Orders, o, Order.compare)
	if found {
		s.Orders[i] = o
	} else {
		s.Orders = slices.Insert(s.Orders, i, o)
	}
}

// Dropped lists the orders of an earlier sheet that this one does not give, other than those to do nothing. It gives
// nil if earlier is nil. The caller may change the list.
func (s *Sheet) Dropped(earlier *Sheet) []Order {
	if earlier == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(earlier.Orders), func(old Order) bool {
		return old.Name == world.NoOrders || s.gives(old)
	})
}

// gives reports whether the sheet has an order, whatever its note.
func (s *Sheet) gives(o Order) bool {
	rival := s.Rival(o)
	return rival != nil && rival.SameAs(o)
}

package expr

import (
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// Limits on one expression.
const (
	mostWork    = 20_000_000        // in one evaluation, with all the formulas and searches that it sets off
	mostDepth   = 100               // of nesting, and of formulas that call formulas
	mostSlots   = world.FrameLength // variables in use at once
	longestText = 1 << 20           // in bytes
)

// Visiting an item of a list is one unit of work. These are the prices of making things.
const (
	workPerItem  = 4
	bytesPerWork = 8 // of text
)

// Spend counts work against the limit on one evaluation, and raises a fault if that is passed.
func Spend(w *world.World, work int) {
	w.Scratch.Work += work
	if w.Scratch.Work > mostWork {
		tooMuchWork()
	}
}

// tooMuchWork is kept apart so that Go inlines Spend.
//
//go:noinline
func tooMuchWork() {
	fault.Raise("This takes more than %d steps to work out. Use fewer loops within loops.", mostWork)
}

// Weigh spends the work of making a value, all the way down, and returns it.
// Lists share their items, so a little work could otherwise make one that is too large to print.
func Weigh(w *world.World, v value.Value) value.Value {
	switch v.Kind() {
	case value.List:
		for _, item := range v.Items() {
			Weigh(w, item)
		}
	case value.Record:
		for _, field := range v.Fields() {
			Weigh(w, field.Value)
		}
	case value.Text:
		Spend(w, len(v.Text())/bytesPerWork)
	}
	Spend(w, workPerItem)
	return v
}

// visited spends the work of going through some items, and returns them.
func visited(w *world.World, items []value.Value) []value.Value {
	Spend(w, len(items))
	return items
}

// isSmall reports whether values of a type have nothing within them, and so need no weighing.
func isSmall(t world.Type) bool {
	return t.Kind.IsThing() || t.Kind == value.Flag || t.Kind == value.Numeric
}

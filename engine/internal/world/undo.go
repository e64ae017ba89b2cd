package world

import (
	"slices"

	"warden/engine/internal/value"
)

// change is one entry of the undo log: a slot's old value, or else a function that undoes something.
type change struct {
	ref  *value.Ref
	slot int
	old  value.Value
	undo func()
}

// Begin starts to log changes to slots, until Commit or Rollback. The clock and the options are not logged.
func (w *World) Begin() { w.logging = true }

// OnRollback adds something outside the world to what Rollback undoes. It does nothing unless Begin is in force.
func (w *World) OnRollback(undo func()) {
	if w.logging {
		w.log = append(w.log, change{undo: undo})
	}
}

// Commit keeps the changes since Begin.
func (w *World) Commit() {
	w.logging = false
	w.log = w.log[:0]
}

// Rollback takes back the changes since Begin, the latest first.
func (w *World) Rollback() {
	w.logging = false
	for _, c := range slices.Backward(w.log) {
		if c.undo != nil {
			c.undo()
		} else {
			w.SetSlot(c.ref, c.slot, c.old)
		}
	}
	w.Commit()
}

package expr

import "warden/engine/internal/world"

// Watch tests one condition again and again, in the wait for it to come true.
// It must not be kept while a world is reset, since versions then start again.
type Watch struct {
	Condition *Expr // is given nothing; if it is nil, it never comes true

	falseIn      *world.World       // where it was last found false, or nil
	dependencies world.Dependencies // of that result
}

// IsMet reports whether the condition holds now.
func (c *Watch) IsMet(w *world.World) bool {
	// A shortcut: it is still false if nothing that it read has changed.
	if c.Condition == nil || c.falseIn == w && w.StillHolds(c.dependencies) {
		return false
	}
	earlier := w.BeginReads()
	holds := c.Condition.Holds(w)
	reads := w.EndReads(earlier)
	if !holds && c.Condition.IsPlain() { // or else each test might add to the working
		c.falseIn, c.dependencies = w, world.Dependencies{Reads: reads, Version: w.Version()}
	}
	return holds
}

package world

import "warden/engine/internal/value"

// Figure names one derived attribute of one thing.
type Figure struct {
	Of        *value.Ref
	Attribute *Attribute
}

// End marks the campaign as over. winner is a side's id, or empty. The world is given its Figures, which may be nil.
func (w *World) End(winner string, figures map[Figure]value.Value) {
	w.Over = true
	w.winner = w.Lookup(value.Side, winner)
	w.Figures = figures
	w.changed(readSettings)
}

// Winners lists the side that has won and its allies, in the scenario's order.
func (w *World) Winners() value.Value {
	return w.filter(value.Side, func(side *value.Ref) bool { return w.winner != nil && w.AreAllied(w.winner, side) })
}

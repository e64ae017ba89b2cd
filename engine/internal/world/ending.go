package world

import "warden/engine/internal/value"

// Figure names one derived attribute of one thing.
type Figure struct {
	Of        *value.Ref
	Attribute *Attribute
}

// End marks the campaign as over, and gives the world its Figures, which may be nil.
func (w *World) End(figures map[Figure]value.Value) {
	w.Over = true
	w.Figures = figures
	w.changed(readSettings)
}

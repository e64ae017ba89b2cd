package design

import (
	"slices"

	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/drawing"
	"warden/internal/fault"
	"warden/internal/paper"
)

// withoutForces gives the scenario's sources less its units and commanders, which may be unfinished.
func (doc *document) withoutForces() []*source.File {
	changed := texts{}
	for _, block := range doc.blocks {
		isOfUnits := block.blockType == "sheet" && slices.Equal(block.labels, []string{"units"})
		if isOfUnits || block.blockType == unit || block.blockType == commander {
			changed.block(block).Remove()
		}
	}
	sources := slices.Clone(doc.sources)
	for i, file := range sources {
		if text := changed[file.Name]; text != nil {
			sources[i] = &source.File{Name: file.Name, Text: text.String()}
		}
	}
	return sources
}

// Preview draws the referee's map of the first day, and returns the view that it is of. If the forces cannot be set
// up yet, it leaves them out.
func (e *Editor) Preview() (m *drawing.Map, seen *view.View, err error) {
	defer fault.Catch(&err)
	now := e.sound()
	setUp := func(sources []*source.File) {
		_, game := now.rules.unstarted(sources)
		seen = game.Truth()
	}
	if fault.Try(func() { setUp(now.doc.sources) }) != nil {
		setUp(now.doc.withoutForces())
	}
	return fault.Must(drawing.Draw(drawing.Scene{View: seen, Title: seen.Setup().Scenario})), seen, nil
}

// Print gives a PDF of the map as every player knows it, with no forces, on some sheets across.
func (e *Editor) Print(across int) (pdf []byte, err error) {
	defer fault.Catch(&err)
	now := e.sound()
	scenario, _ := now.rules.unstarted(now.doc.withoutForces())
	printed := scenario.Map()
	title := printed.Setup().Scenario
	return paper.Poster(fault.Must(drawing.Draw(drawing.Scene{View: printed, Title: title})), title, across)
}

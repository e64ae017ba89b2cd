package web

import (
	"html/template"

	"warden/engine/view"
	"warden/internal/drawing"
	"warden/internal/english"
	"warden/internal/report"
	"warden/internal/viewing"
)

// chart is what the part "chart" is filled in with: a map that pans and zooms, and tells of whatever is tapped.
type chart struct {
	*drawing.Chart
	// Names has that of each place whose name is not just its id, and Notes what the ruleset says of each.
	Names map[string]string `json:"names"`
	Notes map[string]string `json:"notes"`
}

// chartOf gives nil for a nil map. seen is the view that the map was drawn from, or nil if that is not at hand, and
// then a tap on a counter or a place tells little.
func chartOf(m *drawing.Map, seen *view.View) *chart {
	if m == nil {
		return nil
	}
	c := &chart{Chart: m.Chart(), Names: map[string]string{}, Notes: map[string]string{}}
	if seen == nil {
		return c
	}
	for _, place := range seen.All(view.Place) {
		if name := viewing.PlaceInWords(seen, place); name != place.Text() {
			c.Names[place.Text()] = name
		}
		if note := viewing.Wording(seen, "report.place", place); note != "" {
			c.Notes[place.Text()] = english.Capital(note)
		}
	}
	for i, mark := range c.Marks {
		var units []view.Value
		for _, id := range mark.Units {
			units = append(units, seen.Lookup(view.Unit, id))
		}
		for _, force := range report.Forces(seen, units) {
			force.Depth = 0
			c.Marks[i].Details = append(c.Marks[i].Details, force.Line())
		}
	}
	return c
}

// Markup is the map's elements.
func (c *chart) Markup() template.HTML {
	return template.HTML(c.Drawing) //nolint:gosec // the drawing escapes its own text
}

// KeyMarkup is its key.
func (c *chart) KeyMarkup() template.HTML {
	return template.HTML(c.Key) //nolint:gosec // the drawing escapes its own text
}

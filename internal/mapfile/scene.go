package mapfile

import (
	"fmt"
	"math"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/drawing"
)

// usualColours keeps the sea from coming out pink. Of several that fit, the last wins.
var usualColours = []struct{ words, colour string }{
	{"water sea lake ocean", "#9cc7e8"},
	{"marsh swamp bog", "#b5d6c8"},
	{"hill", "#dcc48e"},
	{"mountain", "#b9a58c"},
	{"wood forest tree jungle", "#9fcf8f"},
	{"town city village", "#eab0a0"},
}

// Scene shows an imported map with each cell's letter and the roads. loaded is what the engine has made of its HCL.
func (m *Imported) Scene(loaded *engine.Scenario, title string) drawing.Scene {
	v := loaded.Map()
	return drawing.Scene{
		View:     v,
		Title:    title,
		Subtitle: "As Warden has read it",
		Tints:    m.tints(v),
		Roads:    m.roads(v),
	}
}

// tints gives one for each entry of the legend.
func (m *Imported) tints(v *view.View) (tints []drawing.Tint) {
	byLetter := map[string][]view.Value{}
	for _, place := range v.All(view.Place) {
		letter := m.Letters[place.Text()]
		byLetter[letter] = append(byLetter[letter], place)
	}
	for i, entry := range m.Legend {
		letter, terrain := entry[0], entry[1]
		tints = append(tints, drawing.Tint{
			Places: byLetter[letter],
			Colour: colourOf(terrain, i),
			Mark:   letter,
			Words:  terrain,
		})
	}
	return tints
}

// colourOf gives a terrain its usual colour, or else one by its position in the legend: white for the
// commonest, and for each of the others a pale hue that is far round the wheel from the one before.
func colourOf(terrain string, position int) string {
	shade := func(phase float64) int { return int(190 + 60*math.Cos(2.4*float64(position)+phase)) }
	colour := "#ffffff"
	if position > 0 {
		colour = fmt.Sprintf("#%02x%02x%02x", shade(0), shade(-2.1), shade(2.1))
	}
	for _, usual := range usualColours {
		if mentions(terrain, usual.words) {
			colour = usual.colour
		}
	}
	return colour
}

// roads gives the ids of the links along the paths.
func (m *Imported) roads(v *view.View) map[string]bool {
	roads := map[string]bool{}
	for _, ids := range m.Paths {
		for i := 1; i < len(ids); i++ {
			link := v.Lookup(view.Link, ids[i-1]+"-"+ids[i])
			if link.IsNull() { // its id has the two ends the other way round
				link = v.Lookup(view.Link, ids[i]+"-"+ids[i-1])
			}
			roads[link.Text()] = true
		}
	}
	return roads
}

package mapfile

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"warden/internal/drawing"
	"warden/internal/engine/scenario"
	"warden/internal/engine/value"
	"warden/internal/naming"
)

// usualColours keeps the sea from coming out pink. Of several that fit, the last wins.
var usualColours = [][2]string{
	{"water sea lake ocean", "#9cc7e8"}, {"marsh swamp bog", "#b5d6c8"}, {"hill", "#dcc48e"}, {"mountain", "#b9a58c"},
	{"wood forest tree jungle", "#9fcf8f"}, {"town city village", "#eab0a0"},
}

// Scene shows an imported map, as loaded, with each cell's letter and the roads.
func (m *Imported) Scene(loaded *scenario.Scenario, title string) drawing.Scene {
	w := loaded.Start
	s := drawing.Scene{Rules: loaded.Rules, World: w, Title: title, Subtitle: "As Warden has read it"}
	byLetter := map[string][]*value.Ref{}
	for _, place := range w.All(value.Place).Items() {
		byLetter[m.Letters[place.Text()]] = append(byLetter[m.Letters[place.Text()]], place.Ref())
	}
	for i, entry := range m.Legend {
		shade := func(phase float64) int { return int(190 + 60*math.Cos(2.4*float64(i)+phase)) }
		tint := drawing.Tint{Places: byLetter[entry[0]], Mark: entry[0], Words: entry[1], Colour: fmt.Sprintf("#%02x%02x%02x", shade(0), shade(-2.1), shade(2.1))}
		if i == 0 {
			tint.Colour = "#ffffff"
		}
		for _, usual := range usualColours {
			if slices.ContainsFunc(strings.Fields(usual[0]), func(word string) bool { return strings.Contains("_"+naming.IDFor(entry[1]), "_"+word) }) {
				tint.Colour = usual[1]
			}
		}
		s.Tints = append(s.Tints, tint)
	}
	s.Roads = map[*value.Ref]bool{}
	for _, ids := range m.Paths {
		for i := 1; i < len(ids); i++ {
			s.Roads[w.Link(w.Lookup(value.Place, ids[i-1]), w.Lookup(value.Place, ids[i]))] = true
		}
	}
	return s
}

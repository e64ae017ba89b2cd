package rulesets_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/viewing"
)

func TestATextMapFitsAMailAndNamesItsTowns(t *testing.T) {
	t.Parallel()
	const cropped = "This is the part with the forces"
	p := newPlayerOf(t, "napoleonic", bundled("napoleonic").Scenario, 1)
	p.run(engine.Run{})
	sketchOf := func(v *view.View) string {
		_, sketch, _ := strings.Cut(must(report.Text(v, nil)), "THE MAP")
		for line := range strings.SplitSeq(sketch, "\n") {
			if utf8.RuneCountInString(line) > 78 {
				t.Errorf("this line is too wide: %q", line)
			}
		}
		return strings.Join(strings.Fields(sketch), " ")
	}
	first := sketchOf(referee.Views(p.game)[0])
	for _, place := range p.all(view.Place) {
		name := p.game.Truth().Show(place)
		if name != place.Text() && !strings.Contains(first, name+" "+place.Text()) {
			t.Errorf("the first report's map does not name %s", name)
		}
	}
	p.run(engine.Run{Auto: true})
	for _, v := range referee.Views(p.game) {
		places := map[string]bool{}
		for _, unit := range viewing.OwnUnits(v) {
			places[viewing.Get(v, unit, "at").Text()] = true
		}
		delete(places, "")
		drawn, _, _ := strings.Cut(sketchOf(v), "* marks")
		if strings.Count(drawn, "*") < len(places) || !strings.Contains(drawn, cropped) {
			t.Errorf("the map should be cropped, and mark %d places: %s", len(places), drawn)
		}
	}
}

package rulesets_test

import (
	"fmt"
	"slices"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/referee"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

// Deputies play the bundled scenarios. Whenever a sighting leaves a map because its place was found empty, the truth is
// looked at: the enemy should not have stood there all turn.
func TestSightingsGoFromPlacesThatAreEmpty(t *testing.T) {
	t.Parallel()
	for _, ruleset := range []string{"frederick", "hanover", "napoleonic"} {
		var gone, wrong int
		for seed := range testsize.Of(2, 10) {
			p := newPlayerOf(t, ruleset, bundled(ruleset).Scenario, seed)
			known := map[string]bool{}
			for !p.isOver() && p.turn() < 10 {
				before := p.standingPlaces()
				p.run(engine.Run{Auto: true})
				hasStayed := map[string]bool{}
				for unit, place := range p.standingPlaces() {
					hasStayed[place] = hasStayed[place] || before[unit] == place
				}
				for _, sighting := range newlyFoundEmpty(p.game, known) {
					gone++
					if hasStayed[sighting.Get("side").Text()+" at "+sighting.Get("at").Text()] {
						wrong++
					}
				}
			}
		}
		if gone == 0 || wrong > 0 {
			t.Errorf("%s: %d sightings went, and the enemy was there for %d of them", ruleset, gone, wrong)
		}
	}
}

// newlyFoundEmpty lists the sightings that have been marked since the last call, but for those that a later one has
// replaced anyway. known is what it remembers.
func newlyFoundEmpty(g *engine.Game, known map[string]bool) (found []view.Value) {
	for _, v := range referee.Views(g) {
		sightings := viewing.Sightings(v)
		for i, news := range sightings {
			s := news.Sighting
			isReplaced := slices.ContainsFunc(sightings, func(other view.News) bool {
				isThere := other.Sighting.Get("at").Text() == s.Get("at").Text()
				return isThere && viewing.CompareMoments(other.Dated, news.Dated) > 0
			})
			key := fmt.Sprint(v.Commander(), i)
			if s.Get("found_empty").Bool() && !known[key] && !isReplaced {
				known[key] = true
				found = append(found, s)
			}
		}
	}
	return found
}

// standingPlaces has, for each unit that could be sighted as troops, its side and its place: "SIDE at PLACE".
func (p *player) standingPlaces() map[string]string {
	byUnit := map[string]string{}
	for _, unit := range p.all(view.Unit) {
		if kind := p.get(unit, "kind").Text(); kind != "courier" && kind != "magazine" {
			byUnit[unit.Text()] = p.get(unit, "side").Text() + " at " + p.get(unit, "at").Text()
		}
	}
	return byUnit
}

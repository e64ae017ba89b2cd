package engine

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file passes on the referee's own words: his news and briefings to commanders, and his notes back to himself.

// everyone is whom the referee tells, to tell every commander.
const everyone = "all"

// audience returns whom the referee means by a name. A commander comes first, since he is the fewest.
func (e *editor) audience(name string) value.Value {
	w := e.world
	if id, isPath := strings.CutPrefix(name, "sides."); isPath {
		return fault.Must(w.Find(value.Side, id)).Value()
	}
	side, noSide := w.Find(value.Side, name)
	switch {
	case w.Called(value.Commander, name) != nil:
		commander := e.mustBelief(name).Commander
		if noSide == nil && w.CommandersOf(side).Len() > 1 {
			e.warn("%s is a commander as well as a side, and only he is told. To tell the side, write sides.%s.",
				name, side.ID)
		}
		return commander.Value()
	case noSide == nil:
		return side.Value()
	case strings.EqualFold(name, everyone):
		return w.All(value.Commander)
	}
	known := slices.Concat(w.All(value.Commander).Texts(), w.All(value.Side).Texts(), []string{everyone})
	panic(fault.New("No commander or side is called %q. %s", english.Shorten(name, 70), english.Suggest(name, known)))
}

// briefings gives what a commander has been briefed, as one of his side and by himself. Either may be empty.
func (g *Game) briefings(commander *value.Ref) [2]string {
	w := g.world
	side := w.Slot(commander, world.Side).Ref()
	return [2]string{w.Slot(side, world.SideBriefing).Text(), w.Slot(commander, world.CommanderBriefing).Text()}
}

// tellNewBriefings sends each briefing that is not as it was. A newcomer finds his in his first report.
func (e *editor) tellNewBriefings() {
	for b := range e.serving {
		before, wasPlaying := e.briefed[b.Commander]
		for i, briefing := range e.briefings(b.Commander) {
			if wasPlaying && briefing != before[i] && briefing != "" {
				e.tell(b.Commander.Value(), "You have a new briefing:\n"+briefing)
			}
		}
	}
}

// recallNote brings any note on a place to the referee's notice, as a unit other than a messenger enters it.
// He is warned once in a run for each side, so that a column does not bury the note.
func (g *Game) recallNote(unit, place *value.Ref) {
	w := g.world
	if !g.keepsWorking() || place == nil {
		return
	}
	note := w.Slot(place, world.PlaceNote).Text()
	if note == "" || g.isMessenger(unit) {
		return
	}
	warning := fmt.Sprintf("Troops of %s enter %s (%s). Your note: %s",
		w.Show(w.Slot(unit, world.Side)), w.Name(place), w.Calendar.Words(w.Turn), note)
	g.onCommit(func() {
		if !slices.Contains(g.outcome.Warnings, warning) {
			g.warn("%s", warning)
		}
	})
}

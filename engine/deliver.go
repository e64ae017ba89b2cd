package engine

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file sends commanders what rules and scripts tell, sight and show them. post.go carries it to their beliefs,
// and update.go adds what they are always told. These three are the only ways from the truth to a belief.

// reader is a commander, and how word gets to him.
type reader struct {
	*belief.Belief
	via *value.Ref // the unit in whose bag it must wait, or nil
}

func (r reader) hearsAtOnce() bool { return r.via == nil }

// readers returns the commanders meant by a unit, a commander, a side or a list of them, each once.
// It is small enough to be inlined, so that a short result stays on its caller's stack.
func (g *Game) readers(to value.Value) []reader { return g.addReaders(make([]reader, 0, 4), to) }

// addReaders does the work of readers, in the memory of an empty list.
func (g *Game) addReaders(found []reader, to value.Value) []reader {
	// A shortcut: one unit has one commander, and without a post he always hears at once.
	if to.Kind() == value.Unit && g.rules.Post == nil && !shortcuts.Off {
		if commander := g.world.Slot(to.Ref(), world.Commander).Ref(); commander != nil {
			return append(found, reader{Belief: g.beliefs[commander.Index]})
		}
	}
	for _, item := range to.Several() {
		commanders, via := g.commandersMeantBy(item)
		for _, commander := range commanders.Several() {
			if g.world.HasRetired(commander.Ref()) {
				continue
			}
			r := reader{Belief: g.beliefs[commander.Ref().Index], via: via}
			i := slices.IndexFunc(found, func(other reader) bool { return other.Belief == r.Belief })
			if i < 0 {
				found = append(found, r)
			} else if r.hearsAtOnce() { // of several ways to one commander, the direct one is taken
				found[i] = r
			}
		}
	}
	return found
}

// commandersMeantBy returns a commander, a list of them, or null. via is
// set for a unit that is out of touch with its commander, and is that unit.
func (g *Game) commandersMeantBy(to value.Value) (commanders value.Value, via *value.Ref) {
	switch to.Kind() {
	case value.Nothing, value.Commander:
		return to, nil
	case value.Unit:
		commander := g.world.Slot(to.Ref(), world.Commander)
		if commander.IsNull() || g.inTouch(commander.Ref(), to.Ref()) {
			return commander, nil
		}
		return commander, to.Ref()
	case value.Side:
		return g.world.CommandersOf(to.Ref()), nil
	case value.Text:
		return g.mustBelief(to.Text()).Commander.Value(), nil
	}
	panic(fault.New("Only a unit, a commander or a side can be told something, and this is %s.", to.Describe()))
}

// keepsNews is false in a simulation, unless news is carried, when it can be captured or set a messenger off.
func (g *Game) keepsNews() bool { return !g.options.Quiet || g.rules.Post != nil }

// tell sends news to the commanders of some units, commanders or sides.
func (g *Game) tell(to value.Value, text string) {
	for _, r := range g.readers(to) {
		g.tellReader(r, to.Several(), text)
	}
}

// tellReader sends news to one commander, unless the text is blank. about is what the working files it under.
func (g *Game) tellReader(r reader, about []value.Value, text string) {
	text = strings.TrimSpace(text)
	if text == "" || !g.keepsNews() {
		return
	}
	g.postItem(r, value.Field{Name: "text", Value: value.OfText(text)})
	if g.keepsWorking() {
		g.noteOfKind(newsEntry, g.origin, about, "To %s: %s", r.Commander.ID, text)
	}
}

// sight sends a sighting of an enemy side in a place. seen is the record of what is seen.
func (g *Game) sight(to, place, enemy, seen value.Value) {
	for _, r := range g.readers(to) {
		g.postSighting(r, place, enemy, seen)
	}
	if g.keepsWorking() {
		w := g.world
		details := strings.TrimSuffix(w.Show(seen), "{}")
		g.noteOfKind(sightingEntry, g.origin, []value.Value{to, place}, "%s sights %s at %s %s",
			w.Show(to), w.Show(enemy), w.Show(place), details)
	}
}

// show sends a copy of some attributes of a thing other than a unit, as they are now.
func (g *Game) show(to value.Value, thing *value.Ref, attributes []*world.Attribute) {
	if thing.Class == value.Unit {
		fault.Raise("A unit cannot be shown. Its own commander is told of it anyway, and the enemy needs a sighting.")
	}
	for _, r := range g.readers(to) {
		g.postCopy(r, thing, attributes)
	}
}

// reportUnit sends a copy of a unit's state, by way of a unit that may be the same, or straight
// to a commander. If the unit is no longer his the copy is empty, so that he learns only that.
func (g *Game) reportUnit(unit *value.Ref, by value.Value) {
	for _, r := range g.readers(by) {
		var attributes []*world.Attribute
		if g.serves(unit, r.Commander) {
			attributes = slices.DeleteFunc(slices.Clone(g.unitAttributes()), isForRefereeOnly)
		}
		g.postCopy(r, unit, attributes)
	}
}

func isForRefereeOnly(a *world.Attribute) bool { return a.KnownTo == world.Referee }

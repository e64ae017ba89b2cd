package engine

import (
	"cmp"
	"encoding/json"
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// snapshotFormat is the version of the layout below.
const snapshotFormat = 1

// snapshot is a whole game. Its JSON is a stored format.
type snapshot struct {
	Format   int           `json:"format"`
	Progress progress      `json:"progress"`
	Counts   []count       `json:"counts"`
	Truth    world.Saved   `json:"truth"`
	Beliefs  []savedBelief `json:"views"`
}

type count struct {
	counter
	Count int `json:"count"`
}

type savedBelief struct {
	World world.Saved  `json:"world"`
	Inbox belief.Inbox `json:"papers"`
}

// Save returns the whole state of the game, with its seed and every secret, for [Restore]. It
// does not hold the rules or the scenario, which the caller keeps. Equal games give equal bytes.
func (g *Game) Save() ([]byte, error) {
	saved, err := g.encode()
	if err == nil {
		g.checkpoint = string(saved)
		g.sinceCheckpoint = nil
	}
	return saved, err
}

// Restore reads back what [Game.Save] gave, in this release or an earlier one, under the same rules and scenario. The
// seed and the length are those that were saved, so of the options only Quiet, Count and Reload are read.
//
// It refuses what is cut short or belongs to another scenario, but cannot find every change that is made to the bytes
// by hand, and such a game may panic. Use an [Edit] to change a game, and keep a checksum to detect damage.
func Restore(s *Scenario, newHost func() Host, saved []byte, options Options) (g *Game, err error) {
	defer fault.Catch(&err)
	restored := unstarted(s.start, newHost, options)
	fault.Check(restored.checkHost())
	restored.load(fault.Must(readSnapshot(saved)))
	restored.checkpoint = string(saved)
	return restored, nil
}

// Clone returns a copy of the game. Nothing that is done to either changes the other, and they can be played in two
// goroutines. With an empty seed the copy meets the same dice as the original; with another, its own from here on.
func (g *Game) Clone(seed string) (clone *Game, err error) {
	defer fault.Catch(&err)
	copied := unstarted(g.start, g.scripts.newHost, g.options)
	copied.load(fault.Must(readSnapshot(fault.Must(g.encode()))))
	if seed != "" {
		copied.setSeed(seed)
	}
	fault.Must(copied.Save())
	return copied, nil
}

// encode is Save, without making a checkpoint, so it may be used in the middle of an input.
func (g *Game) encode() ([]byte, error) {
	s := snapshot{Format: snapshotFormat, Progress: g.state, Truth: g.world.Save(g.start.Start)}
	s.Truth.Lineup = g.world.Lineup(g.start.Start)
	isUsedUp := func(e enteredRoll) bool { return len(e.Totals) == 0 }
	s.Progress.Entered = orNil(slices.DeleteFunc(slices.Clone(g.state.Entered), isUsedUp))
	s.Progress.Agenda = orNil(g.state.Agenda)
	s.Progress.Questions = orNil(g.state.Questions)
	for c, n := range g.counts {
		s.Counts = append(s.Counts, count{c, n})
	}
	slices.SortFunc(s.Counts, func(a, b count) int {
		return cmp.Or(
			cmp.Compare(a.Label, b.Label), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Encounter, b.Encounter))
	})
	for _, b := range g.beliefs {
		inbox := b.Inbox
		inbox.News = orNil(inbox.News)
		inbox.Sightings = orNil(inbox.Sightings)
		s.Beliefs = append(s.Beliefs, savedBelief{World: b.World.Save(g.start.Printed), Inbox: inbox})
	}
	return json.Marshal(s)
}

// orNil gives nil for an empty list. Empty and absent lists are one state, so they must be saved alike.
func orNil[T any](items []T) []T {
	if len(items) == 0 {
		return nil
	}
	return items
}

// asSaved returns a text as it would come back from JSON, with U+FFFD for each byte that is not UTF-8.
// A game must hold nothing else, or it would play differently once restored.
func asSaved(text string) string { return string([]rune(text)) }

func readSnapshot(saved []byte) (s snapshot, err error) {
	if err := json.Unmarshal(saved, &s); err != nil {
		return s, fault.New("The stored game cannot be read: %s.", err)
	}
	return s, nil
}

// reload replaces the state of the game with a copy that has been through its saved form.
func (g *Game) reload() { g.load(fault.Must(readSnapshot(fault.Must(g.encode())))) }

// load replaces the state of the game, and raises a fault if the snapshot does not fit its rules.
func (g *Game) load(s snapshot) {
	hasPhase := s.Progress.Phase >= 0 && s.Progress.Phase < len(g.rules.Phases)
	commanders := len(g.start.Start.CommandersEver()) + len(s.Truth.Joined)
	hasBeliefs := len(s.Beliefs) == commanders && commanders > len(s.Truth.Retired)
	isSound := s.Progress.Job >= openingJob && !slices.Contains(s.Progress.Questions, nil)
	if s.Format != snapshotFormat || !hasPhase || !hasBeliefs || !isSound {
		fault.Raise("The stored game does not fit these rules and this scenario.")
	}
	g.state = s.Progress
	g.options.Seed = g.state.Seed
	explain := g.world.Explain
	g.setWorld(s.Truth.Restore(g.start.Start, nil))
	g.world.Explain = explain
	g.world.Calendar.Turns = cmp.Or(g.state.Turns, g.world.Calendar.Turns)
	for _, setting := range g.state.Edited {
		g.setOption(setting)
	}
	clear(g.counts)
	for _, c := range s.Counts {
		g.counts[c.counter] = c.Count
	}
	g.seatCommanders()
	for i, b := range g.beliefs {
		b.World = s.Beliefs[i].World.Restore(g.start.Printed, g.world)
		b.World.Options = g.world.Options
		b.World.Calendar = g.world.Calendar
		b.Inbox = s.Beliefs[i].Inbox
	}
	for _, v := range g.valuesOutsideWorlds() {
		*v = v.Bind(g.world.MustLookup)
	}
	g.revealStanding()
}

// valuesOutsideWorlds points to each value that may name a thing, and that no world has bound as it was restored.
func (g *Game) valuesOutsideWorlds() (all []*value.Value) {
	for _, b := range g.beliefs {
		all = append(all, b.Values()...)
	}
	for _, t := range g.state.Agenda {
		for i := range t.Args {
			all = append(all, &t.Args[i])
		}
	}
	for i := range g.state.Outgoing {
		all = append(all, &g.state.Outgoing[i])
	}
	for _, q := range g.state.Questions {
		all = append(all, &q.Subject, &q.Facts, &q.Answer)
	}
	return all
}

package engine

import (
	"cmp"
	"encoding/json"
	"slices"

	"warden/internal/engine/belief"
	"warden/internal/engine/scenario"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// snapshotFormat is the version of the layout below.
const snapshotFormat = 1

// snapshot is a whole game. Equal games give equal bytes.
type snapshot struct {
	Format   int         `json:"format"`
	Progress progress    `json:"progress"`
	Counts   []count     `json:"counts"`
	Truth    world.Saved `json:"truth"`
	Views    []savedView `json:"views"`
}

type count struct {
	counter
	Count int `json:"count"`
}

type savedView struct {
	World world.Saved  `json:"world"`
	Inbox belief.Inbox `json:"papers"`
}

// Save returns the whole state of the game.
func (g *Game) Save() ([]byte, error) {
	s := snapshot{Format: snapshotFormat, Progress: g.progress, Truth: g.World.Save(g.Scenario.Start)}
	// Empty and absent lists are one state, so they are saved alike.
	s.Progress.Agenda, s.Progress.Questions = orNil(g.Agenda), orNil(g.Questions)
	s.Progress.Entered = orNil(slices.DeleteFunc(slices.Clone(g.Entered), func(e EnteredRoll) bool { return len(e.Totals) == 0 }))
	for c, n := range g.counts {
		s.Counts = append(s.Counts, count{c, n})
	}
	slices.SortFunc(s.Counts, func(a, b count) int {
		return cmp.Or(cmp.Compare(a.Label, b.Label), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Encounter, b.Encounter))
	})
	for _, v := range g.Views {
		papers := v.Inbox
		papers.News = orNil(papers.News)
		s.Views = append(s.Views, savedView{v.World.Save(g.Scenario.Printed), papers})
	}
	return json.Marshal(s)
}

func orNil[T any](items []T) []T {
	if len(items) == 0 {
		return nil
	}
	return items
}

// Restore reads back what Save gave.
func Restore(scenario *scenario.Scenario, scripts Scripts, data []byte) (*Game, error) {
	g := Unstarted(scenario, scripts, "")
	return g, g.Load(data)
}

// Load replaces the state of the game with one that Save gave.
func (g *Game) Load(data []byte) (err error) {
	defer fault.Catch(&err)
	var s snapshot
	if err := json.Unmarshal(data, &s); err != nil {
		return fault.New("The stored game cannot be read: %s.", err)
	}
	return g.load(s)
}

func (g *Game) load(s snapshot) error {
	if s.Format != snapshotFormat || len(s.Views) != len(g.Views) || s.Progress.Phase < 0 || s.Progress.Phase >= len(g.Rules.Phases) {
		return fault.New("The stored game does not fit these rules and this scenario.")
	}
	explain := g.World.Explain
	g.progress, g.World = s.Progress, s.Truth.Restore(g.Scenario.Start, nil)
	g.World.Explain = explain
	g.World.Calendar.Turns = cmp.Or(g.Turns, g.World.Calendar.Turns)
	for _, setting := range g.Edited {
		g.setOption(setting)
	}
	clear(g.counts)
	for _, c := range s.Counts {
		g.counts[c.counter] = c.Count
	}
	var unbound []*value.Value
	for i, v := range g.Views {
		v.World, v.Inbox = s.Views[i].World.Restore(g.Scenario.Printed, g.World), s.Views[i].Inbox
		v.World.Options, v.World.Calendar = g.World.Options, g.World.Calendar
		unbound = append(unbound, v.Values()...)
	}
	for _, t := range g.Agenda {
		for i := range t.Args {
			unbound = append(unbound, &t.Args[i])
		}
	}
	for i := range g.Outgoing {
		unbound = append(unbound, &g.Outgoing[i])
	}
	for _, q := range g.Questions {
		unbound = append(unbound, &q.Subject, &q.Facts, &q.Answer)
	}
	for _, v := range unbound {
		*v = v.Bind(g.World.MustLookup)
	}
	return nil
}

package campaign

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/setup"
)

// Alternative is how one past turn would have gone under other rules.
type Alternative struct {
	Turn        int                  `json:"turn"`
	Title       string               `json:"title"`
	Notes       []string             `json:"notes"` // on orders and questions
	Differences []referee.Difference `json:"differences"`
}

// WhatIf plays each past turn twice from its own start, with and without a change, and compares
// the two. So nothing counts as a difference but what the change itself brings about.
func (c *Campaign) WhatIf(change Amendment) (turns []Alternative, err error) {
	defer fault.Catch(&err)
	amend := func(l *setup.Loaded, drop []string) *setup.Loaded {
		amended, err := l.Amended(change.Request, drop)
		fault.Check(err)
		loaded, err := amended.Load()
		fault.Check(err)
		return loaded
	}
	changed := map[*setup.Loaded]*setup.Loaded{c.latest(): amend(c.latest(), change.DropHouses)}
	line := c.line(c.head())
	for first, s := range line {
		if first > 0 && s.turn == line[first-1].turn {
			continue
		}
		then := c.setupOf(s.setup)
		if first+1 < len(line) && line[first+1].kind == adoptStep {
			then = c.setupOf(line[first+1].setup)
		}
		if changed[then] == nil {
			absent := func(name string) bool { return !slices.Contains(then.Houses(), setup.HouseName(name)) }
			changed[then] = amend(then, slices.DeleteFunc(slices.Clone(change.DropHouses), absent))
		}
		was, would := c.playAgain(line, first, then), c.playAgain(line, first, changed[then])
		begun := s.turn > 0 && (was.finished || was.sealed != nil || was.Awaiting > s.turn)
		if t := compareTurns(s.turn, was, would); begun || len(t.Notes)+len(t.Differences) > 0 {
			turns = append(turns, t)
		}
	}
	return append([]Alternative{}, turns...), nil
}

// rerun is one past turn being played again.
type rerun struct {
	*engine.Game
	// What the referee put in during the turn. Edits and dice are those before its orders were sealed, and after.
	sealed  map[string]*belief.Sheet // nil until they are
	answers map[string]engine.Answer // by question id
	edits   [2][]*engine.Edit
	rolls   [2][]string

	stage    int // 1 once the orders are sealed
	notes    []string
	asked    map[string]bool // by key
	finished bool            // whether the turn has been played to its end
}

// startOf returns the game as it was when a step's turn began.
func (c *Campaign) startOf(s *step, rules *setup.Loaded) *engine.Game {
	if s.parent == 0 {
		return engine.Unstarted(rules.Scenario, rules.Scripts, s.input.Seed)
	}
	g, run := c.gameAt(c.step(s.parent)), *s.input.Run
	run.ToTurnEnd = true
	fault.Check(g.Apply(engine.Input{Run: &run}))
	g, err := g.Adopt(rules.Scenario, rules.Scripts)
	fault.Check(err)
	return g
}

func (c *Campaign) playAgain(line []*step, first int, rules *setup.Loaded) *rerun {
	turn := line[first].turn
	r := &rerun{Game: c.startOf(line[first], rules), answers: map[string]engine.Answer{}, asked: map[string]bool{}}
	for _, s := range line[first+1:] {
		if c.step(s.parent).turn != turn {
			break
		}
		if awaited := c.step(s.parent).awaiting; s.kind == runStep && awaited > 0 && s.awaiting != awaited {
			r.sealed, r.stage = map[string]*belief.Sheet{}, 1
			maps.Copy(r.sealed, c.logOf(s).Sealed)
		}
		switch in := s.input; {
		case in.Run != nil:
			r.rolls[r.stage] = append(r.rolls[r.stage], in.Run.Rolls...)
		case in.Edit != nil:
			r.edits[r.stage] = append(r.edits[r.stage], in.Edit)
		case in.Answer != nil:
			r.answers[strings.Fields(in.Question)[0]] = *in.Answer
		}
	}
	r.stage, r.finished = 0, c.head().turn > turn || c.game.Over
	if err := fault.Try(func() { r.play(turn) }); err != nil {
		r.notes = append(r.notes, "The turn could not be played out: "+err.Error())
	}
	return r
}

func (r *rerun) play(turn int) {
	for {
		labels := r.RollLabels()
		rolls := slices.DeleteFunc(r.rolls[r.stage], func(roll string) bool { return labels[strings.Split(roll, "/")[0]] == nil })
		r.rolls[r.stage] = nil
		fault.Check(r.Apply(engine.Input{Run: &engine.Run{Force: true, ToTurnEnd: true, Rolls: rolls}}))
		for _, edit := range r.edits[r.stage] {
			fault.Check(r.Apply(engine.Input{Edit: edit}))
		}
		r.edits[r.stage] = nil
		switch {
		case r.Over || r.World.Turn > turn || r.Awaiting > 0 && r.sealed == nil:
			return
		case r.Awaiting > 0:
			r.giveOrders()
		case !r.answer():
			return
		}
	}
}

func (r *rerun) giveOrders() {
	r.stage = 1
	for _, v := range r.Views {
		id := v.Commander.ID
		if r.sealed[id] == nil {
			continue
		}
		for i, text := range r.sealed[id].Texts {
			fault.Check(r.Apply(engine.Input{Orders: &engine.Orders{Commander: id, Text: text, Add: i > 0}}))
		}
		for _, problem := range v.Sheet.Problems {
			if problem.IsError() {
				r.notes = append(r.notes, fmt.Sprintf("This order of %s would have been refused: %q. %s", id, problem.Text, problem.Message))
			}
		}
	}
}

// answer gives each question the answer that it had, if that still fits. It reports false at one that is waiting still.
func (r *rerun) answer() bool {
	for _, q := range r.Waiting() {
		given, had := r.answers[q.ID]
		given.Key, r.asked[q.Key] = q.ID, true
		if had && r.Apply(engine.Input{Answer: &given}) == nil {
			continue
		}
		if had {
			r.notes = append(r.notes, fmt.Sprintf("The answer to %s would not have fitted, so the ruleset has settled it.", q.Key))
		} else if !r.finished {
			return false
		}
		fault.Check(r.Apply(engine.Input{Answer: &engine.Answer{Key: q.ID, Auto: true}}))
	}
	return true
}

func compareTurns(turn int, was, would *rerun) Alternative {
	t := Alternative{Turn: turn, Title: report.Turn(was.World, turn), Notes: []string{}}
	if turn == 0 {
		t.Title = "the opening"
	}
	for _, note := range would.notes {
		if !slices.Contains(was.notes, note) {
			t.Notes = append(t.Notes, note)
		}
	}
	for _, e := range would.Log.Entries {
		if e.Basis == "house rule" && e.Sent && !slices.ContainsFunc(was.Log.Entries, func(old engine.Entry) bool { return old.Text == e.Text }) {
			t.Notes = append(t.Notes, e.Cite+" would have sent this. "+e.Text)
		}
	}
	var questions []string
	for _, pair := range []struct {
		ours, theirs *rerun
		format       string
	}{{was, would, "%s would not have arisen."}, {would, was, "%s would have arisen, and the ruleset has settled it."}} {
		for key := range pair.ours.asked {
			if !pair.theirs.asked[key] {
				questions = append(questions, fmt.Sprintf(pair.format, key))
			}
		}
	}
	t.Notes, t.Differences = append(t.Notes, slices.Sorted(slices.Values(questions))...), referee.Compare(was.Game, would.Game)
	return t
}

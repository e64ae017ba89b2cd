package campaign

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/setup"
)

// rerun is one past turn being played again.
type rerun struct {
	turn  int
	setup *setup.Loaded
	game  *engine.Game

	// What was put in when the turn was really played.
	sealed      map[string]*sealedSheet  // by commander; nil if its orders have yet to be sealed
	unsealed    *engine.Game             // the game just before that
	answers     map[string]engine.Answer // by the id of the question
	beforeSeal  interventions
	afterSeal   interventions
	wasFinished bool

	// What has come of playing it again.
	working []engine.Entry
	notes   []string
	asked   map[string]bool // by the key of the question
}

// interventions is the real dice and the edits of one part of a turn.
type interventions struct {
	rolls []string
	edits []*engine.Edit
}

// playAgain plays a turn under some setup, given the standing entries from the one that reached it.
func (c *Campaign) playAgain(entries []*journalEntry, loaded *setup.Loaded) *rerun {
	turn := entries[0].turn
	r := &rerun{
		turn:        turn,
		setup:       loaded,
		answers:     map[string]engine.Answer{},
		wasFinished: c.head().turn > turn || c.game.Pending().Over,
		asked:       map[string]bool{},
	}
	c.rewind(r, entries[0])
	c.recall(r, entries[1:])
	if err := fault.Try(r.play); err != nil {
		r.note("The turn could not be played out: %s", err)
	}
	return r
}

// rewind gives a rerun the game as it was when its turn began, in the course of an entry.
func (c *Campaign) rewind(r *rerun, e *journalEntry) {
	if e.parent == 0 {
		r.game = fault.Must(r.setup.NewGame(engine.Options{Seed: e.input.Seed, Unstarted: true}))
		return
	}
	run := *e.input.Run
	run.ToTurnEnd = true
	g := c.gameAfter(c.entry(e.parent))
	fault.Must(g.Apply(engine.Input{Run: &run}))
	amended, outcome := underRules(g, r.setup)
	r.game = amended
	r.working = outcome.Entries
}

// recall gives a rerun all that was put in by those of some entries that were made in its turn.
func (c *Campaign) recall(r *rerun, entries []*journalEntry) {
	part := &r.beforeSeal
	for _, e := range entries {
		if c.entry(e.parent).turn != r.turn {
			return
		}
		if e.kind == runEntry && c.sealsOrders(e) {
			r.sealed = map[string]*sealedSheet{}
			maps.Copy(r.sealed, c.logOf(e).Sealed)
			r.unsealed = c.gameAfter(c.entry(e.parent))
			part = &r.afterSeal
		}
		switch in := e.input; {
		case in.Run != nil:
			part.rolls = append(part.rolls, in.Run.Rolls...)
		case in.Edit != nil:
			part.edits = append(part.edits, c.editAgain(e))
		case in.Answer != nil:
			r.answers[e.questionID()] = *in.Answer
		}
	}
}

// hasBegun reports whether enough of the turn has been played for it to count. The opening never does.
func (r *rerun) hasBegun() bool {
	return r.turn > 0 && (r.wasFinished || r.sealed != nil || awaitedTurn(r.game) > r.turn)
}

func (r *rerun) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

func (r *rerun) apply(in engine.Input) error {
	outcome, err := r.game.Apply(in)
	r.working = append(r.working, outcome.Entries...)
	return err
}

// play goes on to the end of the turn, or as far as the real one has got.
func (r *rerun) play() {
	part := &r.beforeSeal
	for {
		run := engine.Run{Force: true, ToTurnEnd: true, Rolls: r.stillRolled(part.rolls)}
		fault.Check(r.apply(engine.Input{Run: &run}))
		for _, edit := range part.edits {
			fault.Check(r.apply(engine.Input{Edit: edit}))
		}
		*part = interventions{}

		pending := r.game.Pending()
		switch {
		case pending.Over || turnOf(r.game) > r.turn:
			return
		case pending.OrdersOpen && r.sealed == nil:
			return
		case pending.OrdersOpen:
			r.giveOrders()
			part = &r.afterSeal
		default:
			allAnswered := r.answer(pending.Questions)
			if !allAnswered {
				return
			}
		}
	}
}

// stillRolled returns those of some real dice whose labels the rules of the rerun have.
func (r *rerun) stillRolled(rolls []string) (kept []string) {
	if len(rolls) == 0 {
		return nil
	}
	labels := slices.Collect(maps.Keys(r.setup.Scripts.NewHost().Rolls()))
	for _, roll := range r.setup.Rules.Declared("roll") {
		labels = append(labels, roll.Name)
	}
	for _, roll := range rolls {
		if label, _, _ := strings.Cut(roll, "/"); slices.Contains(labels, label) {
			kept = append(kept, roll)
		}
	}
	return kept
}

func (r *rerun) giveOrders() {
	for _, v := range referee.Views(r.game) {
		id := idOf(v)
		if r.sealed[id] == nil || len(r.sealed[id].Texts) == 0 {
			continue
		}
		r.handIn(id, r.sealed[id].Texts)
		for _, remark := range v.Sheet().Remarks {
			if remark.Severity == "error" {
				r.note("This order of %s would have been refused: %q. %s", id, remark.Text, remark.Message)
			}
		}
	}
}

// handIn gives a commander the sheet that was sealed, as it was read. A deputy may have written it in that very run,
// and then only its texts are kept, which are in Warden's own wording.
func (r *rerun) handIn(commander string, texts []string) {
	stored := fault.Must(r.unsealed.View(commander)).Sheet()
	if stored != nil && slices.Equal(stored.Texts, texts) {
		fault.Check(r.game.CopySheet(r.unsealed, commander))
		return
	}
	for i, text := range texts {
		fault.Check(r.apply(engine.Input{Orders: &engine.Orders{Commander: commander, Text: text, Add: i > 0}}))
	}
}

// answer gives each question the answer that it had, if that still fits, and otherwise has the
// ruleset settle it. It stops, and reports false, at one that the real turn is still waiting for.
func (r *rerun) answer(questions []view.Question) bool {
	for _, q := range questions {
		r.asked[q.Key] = true
		given, wasAnswered := r.answers[q.ID]
		if !wasAnswered && !r.wasFinished {
			return false
		}
		if wasAnswered {
			given.Key = q.ID
			if err := r.apply(engine.Input{Answer: &given}); err == nil {
				continue
			}
			r.note("The answer to %s would not have fitted, so the ruleset has settled it.", q.Key)
		}
		fault.Check(r.apply(engine.Input{Answer: &engine.Answer{Key: q.ID, Auto: true}}))
	}
	return true
}

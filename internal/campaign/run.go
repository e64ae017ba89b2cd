package campaign

import (
	"fmt"
	"slices"
	"strings"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

// RunRequest says how to play on.
type RunRequest struct {
	engine.Run
	Turns int  // how many times
	Reuse bool // take up the orders and answers that an undo set aside
}

// RunResult is what came of it.
type RunResult struct {
	Receipts   []*report.Receipt
	Happenings []string // of the last stretch played
	Stretches  int      // how many times the game moved on
}

// Run plays on, until the game next arrives at its orders or must wait.
func (c *Campaign) Run(request RunRequest) (result *RunResult, err error) {
	defer fault.Catch(&err)
	result = &RunResult{}
	run, trayTaken := request.Run, false
	if c.game.Over && run.Rolls != nil {
		fault.Raise("The campaign is over, so there is nothing to roll for.")
	}
	for result.Stretches < request.Turns && !c.game.Over {
		if c.game.Awaiting > 0 && !trayTaken {
			trayTaken = true
			c.readTray(run, result)
		}
		if request.Reuse {
			c.reuse(result)
		}
		before := c.position()
		happenings := c.play(run, request.Reuse, result)
		if run.Rolls = nil; c.position() == before {
			break
		}
		result.Happenings = happenings
		if result.Stretches++; c.game.Awaiting == 0 {
			break
		}
	}
	if waiting := c.Tray(); !trayTaken && len(waiting) > 0 {
		c.Warnings = append(c.Warnings, fmt.Sprintf("No orders were awaited, so the in-tray has not been read. It still holds %s.", english.Series(waiting, "and")))
	}
	for _, e := range c.game.Entered {
		if request.Rolls != nil && len(e.Totals) > 0 {
			c.Warnings = append(c.Warnings, fmt.Sprintf("The dice %s have not been used yet, and are kept for this turn. If their roll has been made already, undo that run and enter them with it.", e))
		}
	}
	return result, nil
}

// position changes whenever the game has moved on.
func (c *Campaign) position() string {
	g := c.game
	text := fmt.Sprint(g.World.Turn, g.Phase, g.Job, len(g.Agenda), g.Awaiting, g.Over)
	for _, q := range slices.Concat(g.Waiting(), g.Answered()) {
		text += q.ID
	}
	return text
}

func (c *Campaign) readTray(run engine.Run, result *RunResult) {
	receipts, strays := c.takeTray()
	result.Receipts = append(result.Receipts, receipts...)
	goesOn := run.Force || run.Auto || run.Deputies != nil
	if strays != nil && goesOn && slices.ContainsFunc(c.game.Views, func(v *belief.Belief) bool { return v.Sheet == nil }) {
		fault.Raise("%s\nIt may be the orders that are missing. Name it after its commander, or take it out of the in-tray.", strings.Join(strays, "\n"))
	}
	c.Warnings = append(c.Warnings, strays...)
	for _, name := range run.Deputies {
		if v, err := c.game.View(name); err == nil && v.Sheet != nil && !v.Sheet.Unclear && !v.Sheet.Deputy {
			c.Warnings = append(c.Warnings, v.Commander.ID+" has sent orders, so no deputy writes any for him.")
		}
	}
}

// play runs one stretch, in several steps where new rules come in or old answers are taken up on the way.
func (c *Campaign) play(run engine.Run, reuse bool, result *RunResult) (happenings []string) {
	for {
		next := run
		next.ToTurnEnd = c.head().pending != 0
		c.apply(runStep, input{Input: engine.Input{Run: &next}})
		happenings, run.Rolls = append(happenings, referee.Account(c.game, c.game.Log)...), nil
		switch {
		case next.ToTurnEnd && c.game.BetweenTurns():
			c.adopt(adoptStep, c.head().pending)
		case !reuse || c.game.Awaiting > 0 || !c.reuse(result):
			return happenings
		}
	}
}

// Answer stores the answer to a question, and returns that question.
func (c *Campaign) Answer(answer engine.Answer) (q belief.Question, err error) {
	defer fault.Catch(&err)
	if q, err = c.game.Question(answer.Key); err == nil {
		answer.Key = q.Key
		c.apply(answerStep, input{Input: engine.Input{Answer: &answer}, Question: Identify(q)})
	}
	return q, err
}

// Identify tells one asking of a question from any other, and from the same with other facts.
func Identify(q belief.Question) string {
	return fmt.Sprintf("%s %x", q.ID, digest(mustJSON(q.Facts))[:8])
}

// Edit makes the referee's changes.
func (c *Campaign) Edit(edit engine.Edit) (err error) {
	defer fault.Catch(&err)
	c.apply(editStep, input{Input: engine.Input{Edit: &edit}})
	return nil
}

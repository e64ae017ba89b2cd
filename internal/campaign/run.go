package campaign

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/drawing"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

// RunRequest says how to play on.
type RunRequest struct {
	engine.Run
	// Turns is the most stretches to play. A stretch ends where the game arrives at its orders, or must wait.
	Turns int
	// Reuse takes up the orders and answers that an undo set aside.
	Reuse bool
}

// RunResult is what came of a run.
type RunResult struct {
	// Receipts is those of the sheets that were taken from the in-tray, or taken up again.
	Receipts []*report.Receipt
	// Stretches counts the times that the game moved on. It is 0 if something that is awaited has held it up.
	Stretches int
	// Happenings is those of the last stretch.
	Happenings []string
	// Progress is where the run has left the campaign.
	Progress
}

// Run takes the orders in the in-tray, and plays on.
func (c *Campaign) Run(request RunRequest) (result *RunResult, err error) {
	defer fault.Catch(&err)
	return c.run(request), nil
}

// PreviewRequest says which run to preview.
type PreviewRequest struct {
	RunRequest
	WithMap, WithStatus bool
}

// Preview is what would come of a run.
type Preview struct {
	*RunResult
	// Map is the true one, as the run would leave it. It is nil if it was not asked for, or cannot be drawn.
	Map *drawing.Map
	// Status is the true one too. It is nil if it was not asked for.
	Status *report.Status
}

// Preview gives the result and the warnings that [Campaign.Run] would, and changes nothing.
func (c *Campaign) Preview(request PreviewRequest) (preview *Preview, err error) {
	defer fault.Catch(&err)
	c.tryOut(func(trial *Campaign) {
		preview = &Preview{RunResult: trial.run(request.RunRequest)}
		if request.WithMap {
			preview.Map = referee.Map(trial.game)
		}
		if request.WithStatus {
			preview.Status = trueStatus(trial.game, AsData).Data
		}
	})
	return preview, nil
}

func (c *Campaign) run(request RunRequest) *RunResult {
	entersDice := request.Rolls != nil
	if entersDice && c.game.Pending().Over {
		fault.Raise("The campaign is over, so there is nothing to roll for.")
	}
	if request.Auto {
		c.warnOfOverruling()
	}
	result := &RunResult{}
	trayRead := false
	for result.Stretches < request.Turns && !c.game.Pending().Over {
		if !trayRead && awaitedTurn(c.game) > 0 {
			result.Receipts = append(result.Receipts, c.readTray(request.Run)...)
			trayRead = true
		}
		moved := c.playStretch(request, result)
		request.Rolls = nil
		if !moved || awaitedTurn(c.game) == 0 {
			break
		}
	}
	waiting := c.trayNames()
	if !trayRead && len(waiting) > 0 {
		c.warn("No orders were awaited, so the in-tray has not been read. It still holds %s.",
			english.Series(waiting, "and"))
	}
	if entersDice {
		for _, unused := range c.game.Pending().Dice {
			c.warn("The dice %s have not been used yet, and are kept for this turn. "+
				"If their roll has been made already, undo that run and enter them with it.", unused)
		}
	}
	result.Progress = c.Progress()
	return result
}

// readTray takes the orders in the in-tray. It raises a fault if the run would go on without orders that may be there.
func (c *Campaign) readTray(run engine.Run) []*report.Receipt {
	receipts, strays := c.takeTray()
	goesOn := run.Force || run.Auto || run.Deputies != nil
	hasNoSheet := func(v *view.View) bool { return v.Sheet() == nil }
	if strays != nil && goesOn && slices.ContainsFunc(referee.Views(c.game), hasNoSheet) {
		fault.Raise("%s\nIt may be the orders that are missing. Name it after its commander, "+
			"or take it out of the in-tray.", strings.Join(strays, "\n"))
	}
	c.Warnings = append(c.Warnings, strays...)
	for _, name := range run.Deputies {
		if v, err := c.game.View(name); err == nil && hasOwnSheet(v) {
			c.warn("%s has sent orders, so no deputy writes any for him.", idOf(v))
		}
	}
	return receipts
}

func hasOwnSheet(v *view.View) bool {
	sheet := v.Sheet()
	return sheet != nil && !sheet.Unclear && !sheet.Deputy
}

// playStretch plays one stretch, adds it to the result, and reports whether the game has moved.
func (c *Campaign) playStretch(request RunRequest, result *RunResult) bool {
	if request.Reuse {
		c.reuse(result)
	}
	before := c.position()
	var happenings []string
	for goesOn := true; goesOn; {
		run := request.Run
		run.ToTurnEnd = c.head().nextSetup != ""
		outcome := c.apply(runEntry, input{Input: engine.Input{Run: &run}})
		happenings = append(happenings, referee.Account(c.game, outcome.Entries)...)
		request.Rolls = nil

		// The engine also stops where new rules come in, and at questions whose answers may have been set aside.
		switch {
		case run.ToTurnEnd && awaitsNothing(c.game.Pending()):
			c.adopt(adoptEntry, c.head().nextSetup)
		case request.Reuse && awaitedTurn(c.game) == 0:
			goesOn = c.reuse(result)
		default:
			goesOn = false
		}
	}
	if c.position() == before {
		return false
	}
	result.Happenings = happenings
	result.Stretches++
	return true
}

// awaitsNothing reports whether a run has stopped only because a turn has ended.
func awaitsNothing(p view.Pending) bool {
	return !p.Over && !p.OrdersOpen && len(p.Questions)+len(p.Answered) == 0
}

// position changes whenever the game has moved on.
func (c *Campaign) position() string {
	p := c.game.Pending()
	text := fmt.Sprintln(turnOf(c.game), p.Phase, p.OrdersTurn, p.OrdersOpen, p.Over)
	for _, q := range slices.Concat(p.Questions, p.Answered) {
		text += q.ID
	}
	return text
}

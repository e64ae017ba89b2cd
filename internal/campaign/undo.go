package campaign

import (
	"fmt"
	"slices"
	"strings"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/english"
	"warden/internal/fault"
)

// Undone says what an undo took back.
type Undone struct {
	Commands []string
	Dice     []string // as they were entered
	Reports  []Report // of commanders
	SetAside []string
}

// Undo goes back to before the last run, answer, edit or amendment; or, if turn
// is not 0, to where the orders for that turn were awaited.
func (c *Campaign) Undo(turn int) (undone *Undone, err error) {
	defer fault.Catch(&err)
	line := c.line(c.head())
	var target *step
	if turn != 0 {
		target = c.atOrders(turn)
	} else {
		target = c.beforeLastCommand(line)
	}
	later := line[slices.Index(line, target)+1:]
	if len(later) == 0 {
		fault.Raise("The orders for turn %d are the ones awaited now, so there is nothing to take back.", turn)
	}
	undone = &Undone{Dice: enteredDice(later)}
	back := step{parent: target.id, kind: undoStep, setup: target.setup, pending: target.pending}
	var kept []input
	for i, s := range later {
		switch {
		case s.kind == ordersStep && s.awaiting == target.awaiting:
			kept = append(kept, s.input)
		case s.kind == ordersStep || s.kind == answerStep && (i > 0 || turn != 0):
			back.input.SetAside = append(back.input.SetAside, s.id)
			undone.SetAside = append(undone.SetAside, describe(s))
		case s.kind != undoStep && s.kind != adoptStep:
			undone.Commands = append(undone.Commands, describe(s))
		}
		for _, r := range c.reports {
			if r.step == s.id && r.Reader != engine.Referee && r.IsText() {
				undone.Reports = append(undone.Reports, r)
			}
		}
	}
	undone.Commands, undone.SetAside = slices.Compact(undone.Commands), slices.Compact(undone.SetAside)
	c.game = c.gameAt(target)
	c.addStep(back)
	for _, in := range kept {
		c.apply(ordersStep, in)
	}
	if waiting := c.Tray(); len(waiting) > 0 {
		c.Warnings = append(c.Warnings, fmt.Sprintf("The in-tray holds %s. Take out any that were written for a later turn.", english.Series(waiting, "and")))
	}
	return undone, nil
}

func (c *Campaign) beforeLastCommand(line []*step) *step {
	for _, last := range slices.Backward(line) {
		if slices.Contains([]string{runStep, answerStep, editStep, amendStep}, last.kind) {
			first := slices.IndexFunc(line, func(s *step) bool { return s.command == last.command && s.kind == last.kind })
			return line[first-1]
		}
	}
	panic(fault.New("There is nothing to undo: no turn has been run, and nothing answered or edited."))
}

func describe(s *step) string {
	switch in := s.input; {
	case in.Orders != nil:
		return fmt.Sprintf("the orders of %s for turn %d", in.Orders.Commander, s.awaiting)
	case in.Answer != nil:
		return fmt.Sprintf("the answer to %s in turn %d", in.Answer.Key, s.turn)
	case in.Edit != nil:
		return fmt.Sprintf("the edit %q", in.Edit.Why)
	case in.Run != nil && s.awaiting > 0:
		return fmt.Sprintf("the run up to the orders for turn %d", s.awaiting)
	case in.Run != nil:
		return "a run that stopped at a question, or at the end"
	}
	return "the change of rules"
}

func enteredDice(steps []*step) []string {
	var dice []string
	for _, s := range steps {
		if s.input.Run != nil {
			for _, roll := range s.input.Run.Rolls {
				dice = append(dice, roll+", in "+describe(s))
			}
		}
	}
	return dice
}

// setAside returns the steps that wanted accepts, from the latest undo that set any such aside.
func (c *Campaign) setAside(wanted func(*step) bool) []*step {
	for _, undo := range slices.Backward(c.steps) {
		var found []*step
		for _, id := range undo.input.SetAside {
			if id > 0 && id < undo.id && wanted(c.step(id)) {
				found = append(found, c.step(id))
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

func (c *Campaign) ordersAside(v *belief.Belief) []*step {
	return c.setAside(func(s *step) bool {
		return v.Sheet == nil && s.input.Orders != nil && s.awaiting == c.game.Awaiting && s.input.Orders.Commander == v.Commander.ID
	})
}

// answerAside returns the last answer set aside for a question, even if its facts have changed since, or nil.
func (c *Campaign) answerAside(q belief.Question) *step {
	if found := c.setAside(func(s *step) bool { return strings.HasPrefix(s.input.Question, q.ID+" ") }); found != nil {
		return found[len(found)-1]
	}
	return nil
}

// CanReuse reports whether anything that is awaited now was set aside by an undo.
func (c *Campaign) CanReuse() bool {
	return slices.ContainsFunc(c.game.Views, func(v *belief.Belief) bool { return c.ordersAside(v) != nil }) ||
		slices.ContainsFunc(c.game.Waiting(), func(q belief.Question) bool {
			s := c.answerAside(q)
			return s != nil && s.input.Question == Identify(q)
		})
}

// reuse takes up what was set aside for all that is awaited now, and reports whether there was any.
func (c *Campaign) reuse(result *RunResult) (reused bool) {
	for _, v := range c.game.Views {
		for _, s := range c.ordersAside(v) {
			result.Receipts, reused = append(result.Receipts, c.storeOrders(describe(s), *s.input.Orders)), true
		}
	}
	for _, q := range c.game.Waiting() {
		switch s := c.answerAside(q); {
		case s == nil:
		case s.input.Question == Identify(q):
			reused = c.apply(answerStep, s.input)
		default:
			if warning := fmt.Sprintf("The facts of %s are not what they were, so its old answer is not used.", q.Key); !slices.Contains(c.Warnings, warning) {
				c.Warnings = append(c.Warnings, warning)
			}
		}
	}
	return reused
}

package campaign

import (
	"fmt"
	"slices"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/referee"
)

// Undone says what an undo takes back.
type Undone struct {
	// Commands describes the runs, answers, edits and amendments.
	Commands []string
	// Dice is the real dice that were entered with them.
	Dice []string
	// Reports is the commanders' texts that are withdrawn.
	Reports []Report
	// SetAside describes the later orders and answers, which a run can take up again.
	SetAside []string
	// Details tells more of the last run, answer or edit. Only the preview of an undo of just that has it.
	Details []string
	// Progress is where the undo leaves the campaign.
	Progress
}

// Undo goes back to before the last run, answer, edit or amendment; or, if turn
// is not 0, to where the orders for that turn were awaited.
func (c *Campaign) Undo(turn int) (undone *Undone, err error) {
	defer fault.Catch(&err)
	return c.undo(turn), nil
}

// PreviewUndo tells what [Campaign.Undo] would take back, and changes nothing.
func (c *Campaign) PreviewUndo(turn int) (undone *Undone, err error) {
	defer fault.Catch(&err)
	c.tryOut(func(trial *Campaign) { undone = trial.undo(turn) })
	if turn == 0 {
		_, later := c.undoTarget(turn)
		undone.Details = c.detailsOf(later[0])
	}
	return undone, nil
}

// detailsOf says what an answer was, and what came of any entry.
func (c *Campaign) detailsOf(e *journalEntry) (details []string) {
	if e.kind == answerEntry && !c.isTableGame() {
		for _, said := range c.answerIn(e).Said {
			details = append(details, InWords([]Said{said}))
		}
	}
	return append(details, referee.Account(c.game, c.workingOf(e))...)
}

func (c *Campaign) undo(turn int) *Undone {
	target, later := c.undoTarget(turn)
	return c.undoTo(target, later, turn == 0)
}

// undoTo goes back to an entry from those that stand after it. firstIsMistake tells whether the first of them is the
// very thing that the referee takes back, which is then not set aside.
func (c *Campaign) undoTo(target *journalEntry, later []*journalEntry, firstIsMistake bool) *Undone {
	undone := &Undone{Dice: enteredDice(later), Reports: c.commandersTexts(later)}
	then := c.gameAfter(target).Truth()
	var kept []input
	var setAside []int
	for i, e := range later {
		isTheMistake := firstIsMistake && i == 0
		switch {
		case e.kind == answerEntry && c.isTableGame():
			undone.Commands = append(undone.Commands, fmt.Sprintf("the entry %q", c.pastEntry(e).Words))
		case e.kind == ordersEntry && then.Lookup(view.Commander, e.input.Orders.Commander).IsNull():
			undone.Commands = append(undone.Commands, e.describe()) // he had yet to join
		case e.kind == ordersEntry && e.awaiting == target.awaiting:
			kept = append(kept, e.again())
		case e.kind == ordersEntry, e.kind == answerEntry && !isTheMistake:
			setAside = append(setAside, e.id)
			if words := e.describe(); !slices.Contains(undone.SetAside, words) { // only the last of those counts
				undone.SetAside = append(undone.SetAside, words)
			}
		case e.kind != undoEntry && e.kind != adoptEntry:
			undone.Commands = append(undone.Commands, e.describe())
		}
	}
	undone.Commands = slices.Compact(undone.Commands)

	c.goBack(target, setAside, kept)
	c.Warnings = append(c.Warnings, c.matchLinks()...)
	c.warnOfTray()
	undone.Progress = c.Progress()
	return undone
}

// goBack makes an entry that follows an earlier one, with the ids of those set aside. Then it stores some sheets again.
func (c *Campaign) goBack(target *journalEntry, setAside []int, sheets []input) {
	c.departed = c.CommandersNames()
	c.game = c.gameAfter(target)
	back := journalEntry{parent: target.id, kind: undoEntry, setup: target.setup, nextSetup: target.nextSetup}
	back.input.SetAside = setAside
	c.addEntry(back, engine.Outcome{})
	for _, orders := range sheets {
		c.apply(ordersEntry, orders)
	}
}

// UndoOrders takes back the last sheet that was stored for a commander, so that any which it replaced stands again.
func (c *Campaign) UndoOrders(commander string) (undone *Undone, err error) {
	defer fault.Catch(&err)
	id := idOf(c.view(commander))
	var later []input // the sheets of others
	for _, e := range slices.Backward(c.standing()) {
		if e.kind == ordersEntry && e.input.Orders.Commander == id {
			slices.Reverse(later)
			c.goBack(c.entry(e.parent), nil, later)
			c.putBackDisplaced(e.input)
			return &Undone{Commands: []string{e.describe()}, Progress: c.Progress()}, nil
		}
		if e.kind == ordersEntry {
			later = append(later, e.again())
		} else if e.kind != undoEntry {
			break
		}
	}
	return nil, fault.New("No sheet has been stored for %s since the last run, edit or amendment. "+
		"To take back an earlier one, first undo what has come after it.", id)
}

// warnOfTray is for a campaign that has gone back.
func (c *Campaign) warnOfTray() {
	if waiting := c.trayNames(); len(waiting) > 0 {
		c.warn("The in-tray holds %s. Take out any that were written for a later turn.", english.Series(waiting, "and"))
	}
}

// undoTarget returns the entry that an undo goes back to, and those that stand after it, of which there are some.
func (c *Campaign) undoTarget(turn int) (target *journalEntry, later []*journalEntry) {
	standing := c.standing()
	if turn == 0 {
		target = beforeLastCommand(standing)
	} else {
		target = c.entryAt(turn)
	}
	later = standing[slices.Index(standing, target)+1:]
	if len(later) == 0 {
		fault.Raise("The orders for turn %d are the ones awaited now, so there is nothing to take back.", turn)
	}
	return target, later
}

func beforeLastCommand(standing []*journalEntry) *journalEntry {
	for _, last := range slices.Backward(standing) {
		switch last.kind {
		case runEntry, answerEntry, editEntry, amendEntry:
			isLikeIt := func(e *journalEntry) bool { return e.command == last.command && e.kind == last.kind }
			return standing[slices.IndexFunc(standing, isLikeIt)-1]
		}
	}
	panic(fault.New("There is nothing to undo: no turn has been run, and nothing answered or edited. " +
		"To take back a commander's sheet: warden undo --orders COMMANDER"))
}

// commandersTexts lists the reports and order sheets in plain text that some entries issued to commanders.
func (c *Campaign) commandersTexts(entries []*journalEntry) (texts []Report) {
	for _, e := range entries {
		for _, r := range c.reports {
			if r.entry == e.id && r.Reader != engine.Referee && r.IsText() {
				texts = append(texts, r)
			}
		}
	}
	return texts
}

// describe names what was done in an entry, as part of a sentence.
func (e *journalEntry) describe() string {
	switch in := e.input; {
	case e.onlyConfirms():
		return fmt.Sprintf("the confirming of the orders of %s for turn %d", in.Orders.Commander, e.awaiting)
	case in.Orders != nil:
		return fmt.Sprintf("the orders of %s for turn %d", in.Orders.Commander, e.awaiting)
	case in.Answer != nil:
		return fmt.Sprintf("the answer to %s in turn %d", in.Answer.Key, e.turn)
	case in.Edit != nil:
		return fmt.Sprintf("the edit %q", in.Edit.Why)
	case in.Run != nil && e.awaiting > 0:
		return fmt.Sprintf("the run up to the orders for turn %d", e.awaiting)
	case in.Run != nil:
		return "a run that stopped at a question, or at the end"
	case e.kind == undoEntry:
		return "an undo"
	}
	return "the change of rules"
}

func enteredDice(entries []*journalEntry) (entered []string) {
	for _, e := range entries {
		if e.input.Run == nil {
			continue
		}
		for _, roll := range e.input.Run.Rolls {
			entered = append(entered, roll+", in "+e.describe())
		}
	}
	return entered
}

package web

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/fault"
)

type undoPage struct {
	campaign.Timeline
	// Answer is the one that is to be corrected, or nil.
	Answer *campaign.GivenAnswer
	// Cannot says why there is nothing to take back. If it is empty, the rest says what would be.
	Cannot                                     string
	Commands, Details, Dice, Reports, SetAside []string
	LeadsTo                                    string // the moment, in words
}

// undoPage says what an undo would take back, and asks.
func (v *visit) undoPage() {
	c := v.read()
	page := undoPage{Timeline: v.timeline()}
	undone, err := v.previewUndo(&page)
	words := v.rewording()
	if err != nil {
		page.Cannot = words.Message(err.Error())
		v.render("undo", c.Stamp(), page)
		return
	}
	inWords := func(phrases []string) (all []string) {
		for _, phrase := range phrases {
			all = append(all, english.Capital(words.Account(phrase)))
		}
		return all
	}
	page.Commands, page.Details = inWords(undone.Commands), inWords(undone.Details)
	page.Dice, page.SetAside = inWords(undone.Dice), inWords(undone.SetAside)
	page.Reports = reportsInWords(c, undone.Reports)
	page.LeadsTo = undone.When
	v.render("undo", c.Stamp(), page)
}

// previewUndo tries the undo that the address names. If that is to correct an answer, it gives the page the answer.
func (v *visit) previewUndo(page *undoPage) (*campaign.Undone, error) {
	step, isForAnswer := v.answerStep()
	if !isForAnswer {
		return v.read().PreviewUndo(page.Turn)
	}
	undone, answer, err := v.read().PreviewUndoToAnswer(step)
	if errors.Is(err, campaign.ErrStale) {
		return nil, fault.New("That answer has been taken back already. If it is stored, it is on the page Now.")
	}
	page.Answer = &answer
	return undone, err
}

// answerStep reads which answer is to be corrected, if any is.
func (v *visit) answerStep() (step int, isGiven bool) {
	step, _ = strconv.Atoi(v.r.FormValue("answer")) // no answer has the step 0
	return step, v.r.FormValue("answer") != ""
}

// reportsInWords gives a line for each commander who has any of some reports, with their turns.
func reportsInWords(c *campaign.Campaign, reports []campaign.Report) (lines []string) {
	for _, commander := range c.Commanders() {
		var turns []string
		for _, r := range reports {
			if r.Reader == commander.ID {
				turns = append(turns, strconv.Itoa(r.Turn))
			}
		}
		turns = slices.Compact(turns)
		if len(turns) == 1 {
			lines = append(lines, fmt.Sprintf("To %s, for turn %s", commander.Name, turns[0]))
		} else if turns != nil {
			last := turns[len(turns)-1]
			lines = append(lines, fmt.Sprintf("To %s, for turns %s to %s", commander.Name, turns[0], last))
		}
	}
	return lines
}

func (v *visit) undo() {
	turn, _ := strconv.Atoi(v.posted("turn"))
	step, isForAnswer := v.answerStep()
	commander, stamp := v.posted("orders"), (*campaign.Campaign).Stamp
	if commander != "" { // his last sheet may be one that he has sent since the page was made
		stamp = (*campaign.Campaign).ExactStamp
	}
	v.goHome(v.changeIfFresh(stamp, func(c *campaign.Campaign) (err error) {
		words := c.Rewording(v.reader) // it has the names of whatever the undo takes away
		var undone *campaign.Undone
		switch {
		case commander != "":
			undone, err = c.UndoOrders(commander)
		case isForAnswer:
			undone, err = c.UndoToAnswer(step)
		default:
			undone, err = c.Undo(turn)
		}
		if err != nil {
			return err
		}
		v.notify("That has been taken back" + summaryOf(words.Accounts(undone.Commands)) + ".")
		if isForAnswer {
			v.notify("The answer is below. Change it, and then run on.")
		}
		return nil
	}))
}

// summaryOf gives what has been taken back, to follow other words.
func summaryOf(commands []string) string {
	const mostNamed = 3
	switch {
	case commands == nil:
		return ""
	case len(commands) > mostNamed:
		return ": " + commands[0] + ", and all that came after it"
	}
	return ": " + english.Series(commands, "and")
}

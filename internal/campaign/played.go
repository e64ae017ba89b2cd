package campaign

import (
	"slices"

	"warden/internal/fault"
	"warden/internal/report"
)

// PastAnswers is the answers of one turn that runs have used.
type PastAnswers struct {
	Turn    int
	Turns   []report.Choice // all that have any, the latest first
	Answers []GivenAnswer
}

// PastAnswers gives those of a turn or, if it has none, those of the latest that has.
func (c *Campaign) PastAnswers(turn int) (past *PastAnswers, err error) {
	defer fault.Catch(&err)
	used := c.usedAnswers()
	past = &PastAnswers{}
	for _, e := range slices.Backward(used) {
		if past.Turns == nil || e.turn == turn {
			past.Turn = e.turn
		}
		past.Turns = append(past.Turns, c.turnChoice(e.turn))
	}
	past.Turns = slices.Compact(past.Turns)
	for _, e := range used {
		if e.turn == past.Turn {
			past.Answers = append(past.Answers, c.answerIn(e))
		}
	}
	return past, nil
}

// usedAnswers lists the entry of the last answer to each question that no longer waits for a run.
func (c *Campaign) usedAnswers() (used []*journalEntry) {
	passed := map[string]bool{} // by the id of a question
	for _, q := range slices.Concat(c.game.Pending().Questions, c.game.Pending().Answered) {
		passed[q.ID] = true
	}
	for _, e := range slices.Backward(c.standing()) {
		if e.kind == answerEntry && !passed[e.questionID()] {
			passed[e.questionID()] = true
			used = append(used, e)
		}
	}
	slices.Reverse(used)
	return used
}

// answerIn words the answer of any entry for the referee, as things stood when it was given.
func (c *Campaign) answerIn(e *journalEntry) GivenAnswer {
	g := c.gameAfter(c.entry(e.parent))
	given := givenAnswer(g, g.Truth(), fault.Must(g.Question(e.input.Answer.Key)), e, PartAnswer{})
	given.Pack = c.packOf(given.Question, e.id)
	return given
}

// UndoToAnswer goes back to before the first run after an answer was given, so that it is stored and can be changed.
// step is that of one of the [PastAnswers]; for any other the error is [ErrStale].
func (c *Campaign) UndoToAnswer(step int) (undone *Undone, err error) {
	defer fault.Catch(&err)
	standing := c.standing()
	at := slices.IndexFunc(standing, func(e *journalEntry) bool { return e.id == step })
	if at < 0 || !slices.Contains(c.usedAnswers(), standing[at]) {
		return nil, ErrStale
	}
	// Other answers that were given with it are kept. What comes after them may have done away with its question.
	for at+1 < len(standing) && standing[at+1].kind == answerEntry {
		at++
	}
	return c.undoTo(standing[at], standing[at+1:], false), nil
}

// PreviewUndoToAnswer tells what [Campaign.UndoToAnswer] would take back, and which answer that is. It changes nothing.
func (c *Campaign) PreviewUndoToAnswer(step int) (undone *Undone, answer GivenAnswer, err error) {
	defer fault.Catch(&err)
	c.tryOut(func(trial *Campaign) { undone, err = trial.UndoToAnswer(step) })
	if err != nil {
		return nil, GivenAnswer{}, err
	}
	return undone, c.answerIn(c.entry(step)), nil
}

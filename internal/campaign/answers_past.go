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

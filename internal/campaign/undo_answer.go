package campaign

import (
	"slices"

	"warden/internal/fault"
)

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

package campaign

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
)

// AnswerRequest is an answer, and where it comes from.
type AnswerRequest struct {
	engine.Answer
	// Form is nil for an answer that is typed, where a field that is not wanted is a mistake. A form still sends the
	// fields that a later choice has made needless, so those are left out.
	Form *FromForm
}

// Answered is what came of an answer.
type Answered struct {
	Question view.Question
	// Answer is as it was stored.
	Answer engine.Answer
	// Said is its fields in words. It is nil if it is left to the rules, or has been Played.
	Said []Said
	// Replaces tells whether the question had been answered before.
	Replaces bool
	// Played tells whether it has taken effect at once, as in a table game. Happenings is then what came of it.
	Played     bool
	Happenings []string
}

// UnnamedField refuses a word of an answer that does not say which field it is. Only a table game takes those.
type UnnamedField struct{ Word string }

// Error names the word.
func (e UnnamedField) Error() string { return fmt.Sprintf("%q names no field", e.Word) }

// Answer stores the answer to a question, in place of any that it has.
func (c *Campaign) Answer(request AnswerRequest) (answered *Answered, err error) {
	defer fault.Catch(&err)
	answer := request.Answer
	if len(answer.Words) > 0 && !c.isTableGame() {
		return nil, UnnamedField{Word: answer.Words[0]}
	}
	q, err := c.questionMeant(answer.Key, request.Form)
	if err != nil {
		return nil, err
	}
	if request.Form != nil {
		answer.Auto = answer.Auto && request.Form.Reader == engine.Referee // a commander must decide for himself
		answer.Fields = c.wantedFields(q, answer)
		if request.Form.Reader != engine.Referee {
			checkUnitsAreKnown(c.game, c.view(request.Form.Reader), q, answer.Fields)
		}
	} else {
		c.warnOfBareLosses(q, answer)
	}
	return c.answer(q, answer), nil
}

// wantedFields returns those of an answer's fields that go with the others.
func (c *Campaign) wantedFields(q view.Question, answer engine.Answer) map[string]string {
	wanted := map[string]string{}
	for _, field := range fault.Must(c.game.AnswerFields(q.ID, answer.Fields)) {
		if text, isGiven := answer.Fields[field.Name]; isGiven && !answer.Auto {
			wanted[field.Name] = text
		}
	}
	return wanted
}

// checkUnitsAreKnown raises a fault if a commander's own form names a unit that he neither knows nor is offered.
// Otherwise he could learn the enemy's by which names are taken.
func checkUnitsAreKnown(g *engine.Game, v *view.View, q view.Question, texts map[string]string) {
	for _, field := range fault.Must(g.AnswerFields(q.ID, texts)) {
		if strings.TrimPrefix(field.Type, "list of ") != "unit" || field.Choices != nil {
			continue
		}
		for name := range strings.SplitSeq(texts[field.Name], ",") {
			if name != "" && name != "none" {
				fault.Must(v.Find(view.Unit, strings.TrimSpace(name)))
			}
		}
	}
}

func (c *Campaign) answer(q view.Question, answer engine.Answer) *Answered {
	answer.Key = q.Key
	isThis := func(other view.Question) bool { return other.ID == q.ID }
	answered := &Answered{
		Question: q,
		Answer:   answer,
		Replaces: slices.ContainsFunc(c.game.Pending().Answered, isThis),
		Played:   c.isTableGame(),
	}
	outcome := c.apply(answerEntry, input{Input: engine.Input{Answer: &answer}, Question: q.Stamp})
	if answered.Played {
		answered.Happenings = referee.Account(c.game, outcome.Entries)
	} else if !answer.Auto {
		answered.Said = saidOf(c.game, c.namesFor(q), q, answer.Fields)
	}
	return answered
}

// namesFor gives the view of whoever is to answer a question.
func (c *Campaign) namesFor(q view.Question) *view.View {
	if q.For == engine.Referee {
		return c.game.Truth()
	}
	return c.view(q.For)
}

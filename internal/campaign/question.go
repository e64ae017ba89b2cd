package campaign

import (
	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/pack"
	"warden/internal/report"
	"warden/internal/rewording"
)

// QuestionForm is a question that waits, laid out to be filled in.
type QuestionForm struct {
	view.Question
	Form *report.Form
	// AskedOf names the commander who is to answer. It is empty if the referee is.
	AskedOf string

	// The rest is for the referee alone, and is zero in a commander's form.

	// MaySettle tells whether the reader may leave it to the ruleset.
	MaySettle bool
	// Pack is the page of its pack, or nil if it has none.
	Pack *Report
	// Battle is nil unless it is of a battle block, and has no answer yet.
	Battle *WaitingBattle
	// Table is nil unless it can be settled by a table game.
	Table *TableState
}

// PartAnswer is what has been filled in so far on a question's form. Which other fields are wanted may depend on it.
type PartAnswer struct {
	Stamp  string            // of the question
	Fields map[string]string // by name, as they are typed
}

// formOf lays out a question with the names that a view has for things.
func (c *Campaign) formOf(v *view.View, q view.Question, begun PartAnswer) QuestionForm {
	return formIn(c.game, v, q, begun)
}

// formIn is formOf for a question of any game.
func formIn(g *engine.Game, v *view.View, q view.Question, begun PartAnswer) QuestionForm {
	var given map[string]string
	if begun.Stamp == q.Stamp {
		given = begun.Fields
	}
	form := QuestionForm{Question: q, Form: report.NewForm(v, fault.Must(g.AnswerFields(q.ID, given)))}
	if sheets := pack.SheetsOf(v, q); len(sheets) > 0 {
		pack.Arrange(v, sheets[0], form.Form)
	}
	words := rewording.Rewording{View: v}
	form.Sheet = words.WithoutIDs(q.Sheet)
	if q.For != engine.Referee {
		form.AskedOf = v.Show(v.Lookup(view.Commander, q.For))
	}
	return form
}

func (c *Campaign) refereesForm(q view.Question, begun PartAnswer) QuestionForm {
	form := c.formOf(c.game.Truth(), q, begun)
	c.addRefereesParts(&form)
	form.Battle = c.waitingBattle(q)
	return form
}

func (c *Campaign) addRefereesParts(form *QuestionForm) {
	form.MaySettle = form.CanSettle
	form.Table = c.tableState(form.Question)
	form.Pack = c.packOf(form.Question, c.head().id)
}

// FromForm picks out a question by the form that was made for it, in place of its key. The question must still be the
// reader's to answer, or to answer again, with the facts that it had then. Otherwise the error is [ErrStale].
type FromForm struct {
	Reader string // a commander's id, or the referee, who may answer any question
	Stamp  string // of the question
	// Replaces is true of a form that was made to change an answer. Any other is stale once there is one, so that
	// nobody overrules an answer that he has not seen.
	Replaces bool
}

// questionMeant finds a question by its form or, if that is nil, by its key. A key also finds one that is answered.
func (c *Campaign) questionMeant(key string, form *FromForm) (view.Question, error) {
	if form == nil {
		return c.game.Question(key)
	}
	pending := c.game.Pending()
	open := pending.Questions
	if form.Replaces {
		open = append(open, pending.Answered...)
	}
	for _, q := range open {
		if q.Stamp == form.Stamp && (form.Reader == engine.Referee || form.Reader == q.For) {
			return q, nil
		}
	}
	return view.Question{}, ErrStale
}

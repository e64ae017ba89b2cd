package campaign

import (
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

// QuestionForm is a question that waits, laid out to be filled in.
type QuestionForm struct {
	view.Question
	Form *report.Form

	// The rest is for the referee alone, and is zero in a commander's form.

	// MaySettle tells whether the reader may leave it to the ruleset.
	MaySettle bool
	// Pack is the page of its pack, or nil if it has none.
	Pack *Report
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
	var given map[string]string
	if begun.Stamp == q.Stamp {
		given = begun.Fields
	}
	return QuestionForm{Question: q, Form: report.NewForm(v, fault.Must(c.game.AnswerFields(q.ID, given)))}
}

func (c *Campaign) refereesForm(q view.Question, begun PartAnswer) QuestionForm {
	form := c.formOf(c.game.Truth(), q, begun)
	form.MaySettle = q.CanSettle
	form.Table = c.tableState(q)
	isForOneSide := func(r Report) bool { return strings.Contains(r.Path, "-for-") }
	shared := slices.DeleteFunc(c.Files(engine.Referee), isForOneSide)
	if pack, found := lastPage(shared, referee.PackName(q)); found && q.Briefings != nil {
		form.Pack = &pack
	}
	return form
}

// FromForm picks out a question by the form that was made for it, in place of its key. The question must still wait
// for the reader, with the facts that it had then. Otherwise the error is [ErrStale].
type FromForm struct {
	Reader string // a commander's id, or the referee, who may answer any question
	Stamp  string // of the question
}

// questionMeant finds a question by its form or, if that is nil, by its key. A key also finds one that is answered.
func (c *Campaign) questionMeant(key string, form *FromForm) (view.Question, error) {
	if form == nil {
		return c.game.Question(key)
	}
	v := c.game.Truth()
	if form.Reader != engine.Referee {
		v = c.view(form.Reader)
	}
	for _, q := range v.Pending().Questions {
		if q.Stamp == form.Stamp {
			return q, nil
		}
	}
	return view.Question{}, ErrStale
}

package web

import (
	"path/filepath"

	"warden/engine"
	"warden/internal/campaign"
)

// asked is a question with its form.
type asked struct {
	campaign.QuestionForm
	Record recordLink // zero unless it has a table game
}

// IsSettledInOneClick is true of a battle whose odds are shown, unless to settle it would overrule a table record.
func (a asked) IsSettledInOneClick() bool {
	return a.Battle != nil && a.Battle.Odds != nil && (a.Table == nil || a.Table.Dir == "")
}

func (v *visit) askedOf(forms []campaign.QuestionForm) (all []asked) {
	for _, form := range forms {
		a := asked{QuestionForm: form}
		if form.Table != nil && form.Table.Dir != "" {
			a.Record = v.linkToRecord(filepath.Base(form.Table.Dir), secretOfRecord(form.Table.Dir))
		}
		all = append(all, a)
	}
	return all
}

// partAnswer returns what has just been sent on a question's form, so that the next page can keep it.
func (v *visit) partAnswer() campaign.PartAnswer {
	return campaign.PartAnswer{Stamp: v.posted("stamp"), Fields: v.filledIn()}
}

// questionForm picks out the question whose form was sent.
func (v *visit) questionForm() *campaign.FromForm {
	return &campaign.FromForm{Reader: v.reader, Stamp: v.posted("stamp"), Replaces: v.r.PostForm.Has("replaces")}
}

func (v *visit) answer() {
	if v.posted("do") == "refresh" {
		v.home()
		return
	}
	if v.isReferee() && v.r.PostForm.Has("asked") {
		v.enter()
		return
	}
	if v.isReferee() && v.posted("do") == "redraw" {
		v.redraw()
		return
	}
	runsOn := v.isReferee() && v.posted("do") == "auto-and-run"
	request := campaign.AnswerRequest{
		Answer: engine.Answer{Auto: runsOn || v.posted("do") == "auto", Fields: v.filledIn()},
		Form:   v.questionForm(),
	}
	done := v.change(func(c *campaign.Campaign) error {
		answered, err := c.Answer(request)
		switch {
		case err != nil || answered.Played:
			return err
		case runsOn && c.AwaitsOnlyDice():
			v.notify(answered.Question.Heading + "\nThe dice have settled it, and the reports are published.")
			_, err = c.Run(campaign.RunRequest{Turns: 1})
		default:
			v.notify(describeAnswer(answered))
		}
		return err
	})
	if v.wasStale() {
		v.problem = "That question is no longer asked as it was: it has been answered, played or changed meanwhile. " +
			"So your answer has not been stored."
	}
	v.goHome(done)
}

// redraw gives a battle another plan of the table.
func (v *visit) redraw() {
	done := v.change(func(c *campaign.Campaign) error {
		q, err := c.Redraw("", v.questionForm())
		if err == nil {
			v.notify(q.Heading + "\nIt has another plan.")
		}
		return err
	})
	if v.wasStale() {
		v.problem = "That battle no longer waits as it did, so its plan has not been changed."
	}
	v.goHome(done)
}

func describeAnswer(answered *campaign.Answered) string {
	if answered.Answer.Auto {
		return answered.Question.Heading + "\nThe answer is stored: the rules will settle it."
	}
	return answered.Question.Heading + "\nThe answer is stored. " + campaign.InWords(answered.Said) + "."
}

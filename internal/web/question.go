package web

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
)

// asked is a question with its form.
type asked struct {
	campaign.QuestionForm
	TableLink string // that of its table game, or empty
}

func (v *visit) askedOf(forms []campaign.QuestionForm) (all []asked) {
	for _, form := range forms {
		a := asked{QuestionForm: form}
		if form.Table != nil && form.Table.Dir != "" {
			secrets := must(campaign.Secrets(form.Table.Dir, ""))
			a.TableLink = v.link(engine.Referee, secrets[engine.Referee])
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
	return &campaign.FromForm{Reader: v.reader, Stamp: v.posted("stamp")}
}

func (v *visit) answer() {
	if v.posted("do") == "refresh" {
		v.home()
		return
	}
	request := campaign.AnswerRequest{
		Answer: engine.Answer{Auto: v.posted("do") == "auto", Fields: v.filledIn()},
		Form:   v.questionForm(),
	}
	done := v.change(func(c *campaign.Campaign) error {
		answered, err := c.Answer(request)
		if err == nil && !answered.Played {
			v.notify(describeAnswer(answered))
		}
		return err
	})
	if v.wasStale() {
		v.problem = "That question is no longer asked as it was, so your answer has not been stored."
	}
	v.goHome(done)
}

func describeAnswer(answered *campaign.Answered) string {
	fields := answered.Answer.Fields
	var given []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		given = append(given, name+" = "+cmp.Or(fields[name], "none"))
	}
	if answered.Answer.Auto {
		given = []string{"the rules will settle it"}
	}
	return answered.Question.Heading + "\nThe answer is stored: " + strings.Join(given, ", ") + "."
}

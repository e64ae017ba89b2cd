package web

import (
	"net/http"
	"slices"
	"strings"

	"warden/internal/campaign"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/world"
	"warden/internal/referee"
	"warden/internal/report"
)

const fieldPrefix = "f." // of the inputs that a ruleset declares

// asked is a question with its form.
type asked struct {
	belief.Question
	Stamp     string
	Form      *report.Form
	CanSettle bool
	Pack      string // the path of its pack, less the extension
	Table     *table
}

// filledIn returns the declared inputs of the form that was sent. A list with nothing ticked is there, and empty.
func (v *visit) filledIn() map[string]string {
	fields := map[string]string{}
	for key, values := range v.r.PostForm {
		text := strings.Join(slices.DeleteFunc(slices.Clone(values), func(s string) bool { return strings.TrimSpace(s) == "" }), ",")
		if name, isField := strings.CutPrefix(key, fieldPrefix); isField && (text != "" || v.r.PostForm.Has("list."+name)) {
			fields[name] = text
		}
	}
	return fields
}

// forms makes the forms of some questions, with the names that a world has for things. What has just been sent for one is kept.
func (v *visit) forms(questions []belief.Question, w *world.World) (all []asked) {
	g := v.campaign.Game()
	for _, q := range questions {
		var given map[string]string
		if v.r.PostFormValue("stamp") == campaign.Identify(q) {
			given = v.filledIn()
		}
		a := asked{Question: q, Stamp: campaign.Identify(q), Form: report.NewForm(w, must(g.AnswerFields(q.ID, given)))}
		if rule := g.Rules.Questions[q.Name]; v.reader == engine.Referee && rule != nil {
			a.CanSettle, a.Table = rule.Script != "" || rule.Auto != nil, v.tableFor(q)
			if pack := latest(slices.DeleteFunc(v.files(), isSecretSheet), referee.PackName(q)); pack != nil && q.Briefings != nil {
				a.Pack = strings.TrimSuffix(pack.Path, ".html")
			}
		}
		all = append(all, a)
	}
	return all
}

func isSecretSheet(r campaign.Report) bool { return strings.Contains(r.Path, "-for-") }

// questionStamp returns what finds, among those that mine lists, the question that a form was made for.
func (v *visit) questionStamp(found *belief.Question, mine func() []belief.Question) func() string {
	return func() string {
		sent := v.r.PostFormValue("stamp")
		for _, *found = range mine() {
			if campaign.Identify(*found) == sent {
				return sent
			}
		}
		return "not " + sent
	}
}

// answer stores the answer to one of the questions that mine lists, and then shows home.
func (v *visit) answer(mine func() []belief.Question, home func()) {
	var q belief.Question
	action := v.r.PostFormValue("do")
	if action == "refresh" {
		v.open(false)
		home()
		return
	}
	done := v.change(v.questionStamp(&q, mine), func(c *campaign.Campaign) error {
		answer := engine.Answer{Key: q.ID, Auto: action == "auto" && v.reader == engine.Referee, Fields: map[string]string{}}
		given := v.filledIn()
		for _, field := range must(c.Game().AnswerFields(q.ID, given)) {
			if text, isGiven := given[field.Name]; isGiven && !answer.Auto {
				answer.Fields[field.Name] = text
			}
		}
		_, err := c.Answer(answer)
		if err == nil && c.Game().Rules.TakesOrders() {
			v.notify(describe(q, answer))
		}
		return err
	})
	if !done {
		if v.status == http.StatusConflict {
			v.problem = "That question is no longer asked as it was, so your answer has not been stored."
		}
		home()
		return
	}
	v.goTo("")
}

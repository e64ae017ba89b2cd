package web

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"warden/internal/campaign"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/setup"
)

// table is the state of a question's table record.
type table struct {
	Rulesets []string // under which one can be opened
	Link     string   // empty until it is
	Over     bool
}

// tableFor returns nil for a question that can have no record.
func (v *visit) tableFor(q belief.Question) *table {
	t := &table{Rulesets: v.campaign.Tables(q)}
	if t.Rulesets == nil {
		return nil
	}
	if record := must(v.campaign.Record(q)); record != nil {
		record.Close()
		t.Link, t.Over = v.link(engine.Referee, must(v.secrets(record.Dir))[engine.Referee]), record.Game().Over
	}
	return t
}

// useTable opens or closes a record.
func (v *visit) useTable() {
	var q belief.Question
	if !v.change(v.questionStamp(&q, func() []belief.Question { return v.campaign.Game().Waiting() }), func(c *campaign.Campaign) error {
		name := v.r.PostFormValue("open")
		if name == "" {
			answer, err := c.CloseRecord(q.ID)
			if err == nil {
				v.notify(describe(q, answer) + "\nIt takes effect when you run the turn on. If it is wrong, undo it.")
			}
			return err
		}
		if !slices.Contains(c.Tables(q), name) {
			return fault.New("These rules do not say how %s is played under %s.", q.Key, name)
		}
		record, err := c.OpenRecord(q.ID, setup.Request{Ruleset: name})
		if err != nil {
			return err
		}
		defer record.Close()
		return record.Commit()
	}) {
		v.refereeHome()
		return
	}
	v.goTo("")
}

func describe(q belief.Question, answer engine.Answer) string {
	var given []string
	for _, name := range slices.Sorted(maps.Keys(answer.Fields)) {
		given = append(given, name+" = "+cmp.Or(answer.Fields[name], "none"))
	}
	if answer.Auto {
		given = []string{"the rules will settle it"}
	}
	return q.Heading + "\nThe answer is stored: " + strings.Join(given, ", ") + "."
}

// prints lists the latest of each of the ruleset's handouts.
func (v *visit) prints() (all []file) {
	for _, h := range v.campaign.Game().Rules.Handouts {
		if found := latest(v.files(), h.Name); found != nil {
			all = append(all, file{report.Spaced(h.Name), strings.TrimSuffix(found.Path, ".html")})
		}
	}
	return all
}

func (v *visit) happenings() []string {
	return referee.Account(v.campaign.Game(), must(v.campaign.LastLog()))
}

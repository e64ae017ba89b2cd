package web

import (
	"strings"

	"warden/engine/view"
	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/naming"
	"warden/internal/referee"
	"warden/internal/report"
)

type whyPage struct {
	campaign.Timeline
	Subjects []group
	Subject  string // such as "unit/b1"; empty until one is chosen
	Moments  []moment
}

// moment is the working of one phase, or of one time within it.
type moment struct {
	When  string
	Rules []ruleAtWork
}

// ruleAtWork is what one rule has done.
type ruleAtWork struct {
	Name, Authority string
	Description     string // only where the rule first comes
	Lines           []string
	address         string
}

func (v *visit) why() {
	c := v.read()
	page := whyPage{Timeline: v.timeline()}
	sections := c.Things(view.Unit)
	if lost, _ := c.UnitsLost(); lost != nil { // a damaged past need not keep him from the rest
		sections = append(sections, campaign.Section{Name: "Out of play", Class: view.Unit, Things: lost})
	}
	for _, section := range append(sections, c.Things(view.Side, view.Commander, view.Place)...) {
		subjects := group{Name: english.Capital(section.Name)}
		for _, thing := range section.Things {
			path := section.Class.String() + "/" + thing.ID
			subjects.Choices = append(subjects.Choices, report.Choice{ID: path, Name: thing.Name})
		}
		page.Subjects = append(page.Subjects, subjects)
	}
	if subject := v.r.FormValue("subject"); subject != "" {
		why, err := c.Why(subject, page.Turn)
		if err != nil {
			v.problem = err.Error()
		} else {
			page.Subject = why.Subject
			page.Moments = v.momentsOf(why.Entries)
		}
	}
	v.render("why", "", page)
}

// momentsOf sets out some working under its moments and its rules.
func (v *visit) momentsOf(reasons []referee.Reason) (moments []moment) {
	words := v.rewording()
	described := map[string]bool{} // by address
	for _, reason := range reasons {
		phase := strings.TrimSpace(strings.ReplaceAll(reason.Phase, "_", " ") + " " + reason.Time)
		when := english.Capital(report.Turn(words.View, reason.Turn)) + ": " + phase
		if moments == nil || moments[len(moments)-1].When != when {
			moments = append(moments, moment{When: when})
		}
		now := &moments[len(moments)-1]
		if now.Rules == nil || now.Rules[len(now.Rules)-1].address != reason.Address {
			now.Rules = append(now.Rules, ruleBehind(reason, !described[reason.Address]))
			described[reason.Address] = true
		}
		rule := &now.Rules[len(now.Rules)-1]
		rule.Lines = append(rule.Lines, words.Account(reason.Text))
	}
	return moments
}

func ruleBehind(reason referee.Reason, withDescription bool) ruleAtWork {
	name := reason.Address[strings.LastIndex(reason.Address, ".")+1:]
	rule := ruleAtWork{
		Name:      english.Spaced(strings.TrimPrefix(name, naming.RulesetsOwn)),
		Authority: strings.TrimSuffix(reason.Basis+": "+reason.Cite, ": "),
		address:   reason.Address,
	}
	if withDescription {
		rule.Description = reason.Description
	}
	return rule
}

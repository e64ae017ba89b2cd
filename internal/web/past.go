package web

import (
	"cmp"
	"html/template"
	"strconv"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/paper"
	"warden/internal/report"
)

// timeline returns the campaign's moments, with the one chosen that the address names.
func (v *visit) timeline() campaign.Timeline {
	turn, _ := strconv.Atoi(v.r.FormValue("turn")) // anything else means now
	return must(v.read().Timeline(turn))
}

type viewPage struct {
	campaign.Timeline
	As         string // empty for the truth
	Commanders []report.Choice
	Body       template.HTML // less its map
	Chart      *chart
}

// viewPage shows the truth, or what any commander knew, at any turn.
func (v *visit) viewPage() {
	c := v.read()
	page := viewPage{Timeline: v.timeline(), As: v.r.FormValue("as"), Commanders: c.Commanders()}
	request := campaign.StatusRequest{Turn: page.Turn, As: cmp.Or(page.As, engine.Referee), Form: campaign.AsPage}
	status := must(c.Status(request))
	page.Body = paper.WithoutFigures(paper.Body(status.Page))
	if page.As == "" {
		page.Body = v.rewordedReport(page.Body)
	}
	page.Chart = chartOf(status.Map, status.Seen)
	v.render("view", "", page)
}

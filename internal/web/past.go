package web

import (
	"cmp"
	"html/template"
	"regexp"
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

// fixedMap matches what [paper.Figure] writes.
var fixedMap = regexp.MustCompile(`(?s)<figure class="map".*?</figure>`)

// viewPage shows the truth, or what any commander knew, at any turn.
func (v *visit) viewPage() {
	c := v.read()
	page := viewPage{Timeline: v.timeline(), As: v.r.FormValue("as"), Commanders: c.Commanders()}
	request := campaign.StatusRequest{Turn: page.Turn, As: cmp.Or(page.As, engine.Referee), Form: campaign.AsPage}
	status := must(c.Status(request))
	page.Body = paper.Body(fixedMap.ReplaceAllString(status.Page, ""))
	page.Chart = chartOf(status.Map, status.Seen)
	v.render("view", "", page)
}

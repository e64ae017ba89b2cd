package web

import (
	"cmp"
	"html/template"
	"strconv"
	"strings"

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
	Body       template.HTML
}

// viewPage shows the truth, or what any commander knew, at any turn.
func (v *visit) viewPage() {
	c := v.read()
	page := viewPage{Timeline: v.timeline(), As: v.r.FormValue("as"), Commanders: c.Commanders()}
	request := campaign.StatusRequest{Turn: page.Turn, As: cmp.Or(page.As, engine.Referee), Form: campaign.AsPage}
	page.Body = paper.Body(must(c.Status(request)).Page)
	v.render("view", "", page)
}

type whyPage struct {
	campaign.Timeline
	Subject, Text string
}

func (v *visit) why() {
	page := whyPage{Timeline: v.timeline(), Subject: v.r.FormValue("subject")}
	if page.Subject != "" {
		why, err := v.read().Why(page.Subject, page.Turn)
		if err != nil {
			v.problem = err.Error()
		} else {
			page.Text = strings.Replace(why.Flowing, "For an earlier turn, add --turn N.", "", 1)
		}
	}
	v.render("why", "", page)
}

type undoPage struct {
	campaign.Timeline
	Undone *campaign.Undone // nil if Cannot says why there is nothing to take back
	Cannot string
}

// undoPage says what an undo would take back, and asks.
func (v *visit) undoPage() {
	c := v.read()
	page := undoPage{Timeline: v.timeline()}
	undone, err := c.PreviewUndo(page.Turn)
	if err != nil {
		page.Cannot = err.Error()
		v.render("undo", c.Stamp(), page)
		return
	}
	page.Undone = undone
	v.renderIn(refereeFrame(undone.Progress), "undo", c.Stamp(), page)
}

func (v *visit) undo() {
	turn, _ := strconv.Atoi(v.posted("turn"))
	commander, stamp := v.posted("orders"), (*campaign.Campaign).Stamp
	if commander != "" { // his last sheet may be one that he has sent since the page was made
		stamp = (*campaign.Campaign).ExactStamp
	}
	done := v.changeIfFresh(stamp, func(c *campaign.Campaign) (err error) {
		if commander != "" {
			_, err = c.UndoOrders(commander)
		} else {
			_, err = c.Undo(turn)
		}
		return err
	})
	if done {
		v.notify("That has been taken back.")
	}
	v.goHome(done)
}

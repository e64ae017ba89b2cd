package web

import (
	"cmp"
	"html/template"
	"net/http"
	"slices"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/drawing"
	"warden/internal/intake"
	"warden/internal/paper"
)

type commanderPage struct {
	*campaign.Correspondence
	Questions []asked
	Report    template.HTML // the body of his last report, or empty
}

func (v *visit) commanderHome() {
	request := campaign.CorrespondenceRequest{Commander: v.reader, Begun: v.partAnswer(), WithReport: !v.isPart()}
	his := must(v.read().Correspondence(request))
	page := commanderPage{Correspondence: his, Questions: v.askedOf(his.Forms)}
	if his.Page != "" {
		page.Report = paper.Body(his.Page)
	}
	v.render("commander", "", page)
}

func (v *visit) ordersStamp(c *campaign.Campaign) string { return must(c.OrdersStamp(v.reader)) }

func (v *visit) showOrders() {
	v.ordersPage(campaign.DraftRequest{Commander: v.reader, Fresh: true})
}

// ownOrders is what messages call the sheet on a commander's page.
const ownOrders = "Your orders"

// takeOrders stores the sheet on a commander's page, or just shows what would become of it.
func (v *visit) takeOrders() {
	text, err := intake.Typed(ownOrders, v.posted("text"))
	if err != nil {
		panic(&refusal{http.StatusUnprocessableEntity, err.Error()})
	}
	draft := campaign.DraftRequest{Commander: v.reader, Text: text, Building: v.building()}
	accepts := v.accepted()
	if v.posted("do") != "send" && accepts.Keys == nil {
		if v.posted("stamp") != v.ordersStamp(v.read()) {
			v.problem = "The campaign has moved on since this page was made. " +
				"Copy what you have written, and read your report again."
		}
		v.ordersPage(draft)
		return
	}
	request := campaign.OrdersRequest{
		Orders:    engine.Orders{Commander: v.reader, Text: text},
		FileName:  ownOrders,
		ByHimself: true,
		Accepts:   accepts,
	}
	done := v.changeIfFresh(v.ordersStamp, func(c *campaign.Campaign) error { return c.SendDraft(request) })
	if done {
		v.goTo("orders")
	} else {
		v.ordersPage(draft)
	}
}

// accepted gives the readings whose button has been pressed.
func (v *visit) accepted() campaign.Acceptance {
	return campaign.Acceptance{Keys: slices.Collect(strings.FieldsSeq(v.posted("accept")))}
}

// building reads the part of the form that puts one order together.
func (v *visit) building() campaign.Building {
	b := campaign.Building{
		Unit:         v.posted("unit"),
		Order:        v.posted("order"),
		Arguments:    v.filledIn(),
		ArgumentsFor: v.posted("was"),
	}
	switch v.posted("do") {
	case "point":
		b.Place = v.posted("place")
		b.Into = strings.TrimPrefix(v.posted("into"), fieldPrefix)
		b.Write = true
	case "write":
		b.Write = true
	}
	return b
}

type ordersPage struct {
	*campaign.Draft
	Figure template.HTML
}

func (v *visit) ordersPage(request campaign.DraftRequest) {
	c := v.read()
	request.WithMap = !v.isPart()
	draft := must(c.Draft(request))
	v.problem = cmp.Or(v.problem, draft.Problem)
	stamp := v.ordersStamp(c)
	if v.isPart() { // the rest of his page is as it was, so it is no fresher for this
		stamp = v.posted("stamp")
	}
	v.render("orders", stamp, ordersPage{Draft: draft, Figure: figure(draft.Map, drawing.Framing{Spots: true})})
}

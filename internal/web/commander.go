package web

import (
	"fmt"
	"html/template"
	"path"
	"strings"

	"warden/internal/campaign"
	"warden/internal/drawing"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/reading"
	"warden/internal/intake"
	"warden/internal/paper"
	"warden/internal/report"
)

func commanderRoutes() []route {
	return []route{
		{"GET /{$}", func(v *visit) { v.open(false); v.commanderHome() }},
		{"GET /orders", (*visit).showOrders},
		{"POST /orders", (*visit).takeOrders},
		{"POST /answer", func(v *visit) { v.answer(func() []belief.Question { return v.view().Questions }, v.commanderHome) }},
		{"GET /reports", (*visit).reports},
		{"GET /reports/{path...}", (*visit).file},
		{"GET /rules", (*visit).rules},
		{"GET /history", (*visit).history},
	}
}

// commanderHome shows the report as it was issued: between reports, a view may hold what has yet to reach him.
func (v *visit) commanderHome() {
	own := v.view()
	page := struct {
		Owes, Stored string
		Questions    []asked
		Report       template.HTML
		Earlier      []file
	}{Questions: v.forms(own.Questions, own.World)}
	if turn := report.Turn(own.World, own.OrdersTurn); own.OwesOrders() {
		page.Owes = turn
	} else if own.OrdersOpen {
		page.Stored = turn
	}
	if last := latest(v.files(), "report"); last != nil && !v.isPart() {
		page.Report, page.Earlier = paper.Body(must(v.campaign.Read(*last))), sinceLastOrders(v.files(), last)
	}
	v.render("commander", "", page)
}

// sinceLastOrders lists the pages between the last and the one that called for the turn before's orders. Each has news of its own.
func sinceLastOrders(files []campaign.Report, last *campaign.Report) (earlier []file) {
	for _, r := range files {
		name, isPage := strings.CutSuffix(path.Base(r.Path), ".html")
		if isPage && r.Path != last.Path && (r.Turn == last.Turn || r.Turn == last.Turn-1 && name != "report") {
			earlier = append(earlier, file{fmt.Sprintf("%s of turn %d", name, r.Turn), r.Path})
		}
	}
	return earlier
}

// ordersStamp changes when his orders are sealed or he is sent a report, and at no other time.
func (v *visit) ordersStamp() string {
	own, name := v.view(), ""
	if last := latest(v.files(), "report"); last != nil {
		name = last.Path
	}
	return fmt.Sprint(own.OrdersOpen, " ", own.OrdersTurn, " ", name)
}

type ordersPage struct {
	Open         bool
	Turn, Text   string
	Receipt      string
	Errors       int
	Stored, Same bool // whether he has a sheet stored, and whether it is the text shown
	Map          template.HTML
	Builder      *builder
	Letter       string
}

func (v *visit) showOrders() {
	v.open(false)
	own := v.view()
	text := blankSheet(own)
	if own.Sheet != nil {
		text = wholeText(own)
	}
	v.ordersPage(text, v.newBuilder())
}

func (v *visit) ordersPage(text string, b *builder) {
	own := v.view()
	page := ordersPage{Open: own.OrdersOpen, Text: text, Builder: b}
	if own.OrdersOpen {
		page.Turn, page.Stored = report.Turn(own.World, own.OrdersTurn), own.Sheet != nil
		page.Same = page.Stored && strings.TrimSpace(text) == strings.TrimSpace(wholeText(own))
		trial := *own
		trial.Sheet = reading.Read(own, text)
		receipt := report.NewReceipt(&trial, own.Sheet)
		page.Receipt, page.Errors = receipt.Flowing, receipt.Errors
		if post := own.Rules.Post; post != nil && post.Letters != nil {
			page.Letter = post.Letters[0]
		}
		if !v.isPart() {
			if m := report.Map(own); m != nil {
				page.Map = paper.Figure(m, drawing.Framing{Spots: true})
			}
		}
	}
	stamp := v.ordersStamp()
	if v.isPart() { // the rest of his page is as it was, so it is no fresher for this
		stamp = v.r.PostFormValue("stamp")
	}
	v.render("orders", stamp, page)
}

func (v *visit) takeOrders() {
	text, err := intake.Orders("Your orders", []byte(v.r.PostFormValue("text")))
	if err != nil {
		panic(refusal{422, err.Error()})
	}
	if v.r.PostFormValue("do") == "send" {
		if v.change(v.ordersStamp, func(c *campaign.Campaign) error {
			_, err := c.Orders("Your orders", engine.Orders{Commander: v.reader, Text: text})
			return err
		}) {
			v.goTo("orders")
		} else {
			v.ordersPage(text, v.newBuilder())
		}
		return
	}
	v.open(false)
	b := v.newBuilder()
	if action := v.r.PostFormValue("do"); b != nil && (action == "write" || action == "point") {
		if text, err = b.write(text); err != nil {
			v.problem = err.Error()
		}
	}
	if v.r.PostFormValue("stamp") != v.ordersStamp() {
		v.problem = "The campaign has moved on since this page was made. Copy what you have written, and read your report again."
	}
	v.ordersPage(text, b)
}

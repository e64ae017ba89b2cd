package web

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"warden/internal/campaign"
	"warden/internal/drawing"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/reading"
	"warden/internal/engine/value"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/paper"
	"warden/internal/referee"
	"warden/internal/report"
)

func refereeRoutes() []route {
	return []route{
		{"GET /{$}", (*visit).showHome},
		{"POST /start", (*visit).start},
		{"POST /run", (*visit).run},
		{"POST /orders", (*visit).takeHisOrders},
		{"POST /answer", func(v *visit) {
			v.answer(func() []belief.Question { return v.campaign.Game().Waiting() }, v.refereeHome)
		}},
		{"POST /table", (*visit).useTable},
		{"GET /view", (*visit).look},
		{"GET /why", (*visit).why},
		{"GET /edit", func(v *visit) { v.open(false); v.editPage() }},
		{"POST /edit", (*visit).edit},
		{"GET /undo", (*visit).undoPage},
		{"POST /undo", (*visit).undo},
		{"GET /links", func(v *visit) { v.open(false); v.linksPage() }},
		{"POST /links", (*visit).revoke},
		{"GET /reports", (*visit).reports},
		{"GET /reports/{path...}", (*visit).file},
		{"GET /rules", (*visit).rules},
		{"GET /history", (*visit).history},
	}
}

func (v *visit) refereeTabs() []tab {
	g := v.campaign.Game()
	tabs := []tab{{Name: "Now"}, {Name: "Views", Path: "view"}, {Name: "Reports", Path: "reports"}, {Name: "Links", Path: "links"},
		{Name: "Why", Path: "why"}, {Name: "Edit", Path: "edit"}, {Name: "Undo", Path: "undo"}, {Name: "Rules", Path: "rules"}}
	if !g.Rules.TakesOrders() {
		return slices.DeleteFunc(tabs, func(t tab) bool { return t.Path == "view" || t.Path == "links" })
	}
	if g.Over {
		tabs = append(tabs, tab{Name: "History", Path: "history"})
	}
	return tabs
}

func (v *visit) stamp() string { return v.campaign.Stamp(false) }

func (v *visit) showHome() {
	if v.folder == "" || !campaign.Exists(v.folder) {
		v.startPage()
		return
	}
	v.open(false)
	v.refereeHome()
}

// sender is a commander, and the state of his orders.
type sender struct {
	ID, Name, State, Receipt string
	Owes, Missing            bool
}

type homePage struct {
	When, Result, Turn string
	Senders            []sender
	Questions          []asked
	Answered           []belief.Question
	Owed, CanReuse     bool
	AtTable            bool
	Prints             []file
	Rolls              []string
	Happenings         []string
	Map                template.HTML
	Sides              []referee.Side
	Summaries          []string
}

func (v *visit) refereeHome() {
	c := v.campaign
	g := c.Game()
	page := homePage{When: report.When(g.World), Questions: v.forms(g.Waiting(), g.World), Answered: g.Answered(), CanReuse: c.CanReuse(),
		Sides: referee.Sides(g), Happenings: v.happenings(), AtTable: !g.Rules.TakesOrders()}
	if g.Over {
		page.Result = report.Result(g.Rules, g.World, g.Winner)
	}
	if g.Awaiting > 0 {
		page.Turn, page.Senders = report.Turn(g.World, g.Awaiting), senders(c)
		page.Owed = slices.ContainsFunc(page.Senders, func(s sender) bool { return s.Owes })
	}
	for _, label := range slices.Sorted(maps.Keys(g.Rules.Rolls)) {
		page.Rolls = append(page.Rolls, label+"/"+strings.ToUpper(g.Rules.Rolls[label].By.String()))
	}
	page.Prints = v.prints()
	if !v.isPart() {
		page.Map = trueMap(g)
	}
	v.render("referee", v.stamp(), page)
}

func trueMap(g *engine.Game) template.HTML {
	if m := referee.Map(g); m != nil {
		return paper.Figure(m, drawing.Framing{})
	}
	return ""
}

func senders(c *campaign.Campaign) (all []sender) {
	inTray := map[*belief.Belief]string{}
	for _, name := range c.Tray() {
		if own, err := c.Writer(name); err == nil {
			inTray[own] = name
		}
	}
	for _, own := range c.Game().Views {
		s := sender{ID: own.Commander.ID, Name: own.World.Name(own.Commander), State: "In", Owes: own.OwesOrders(), Missing: own.Sheet == nil}
		switch {
		case inTray[own] != "" && c.HoldsExample(own, inTray[own]):
			s.State, s.Owes, s.Missing = "Not sent. The example orders in the in-tray will be used, unless he sends his own", false, false
		case inTray[own] != "":
			s.State, s.Owes, s.Missing = "The file "+inTray[own]+" is in the in-tray, and will be used", false, false
		case own.Sheet == nil:
			s.State = "Not sent"
		case own.Sheet.Unclear:
			s.State = "The sheet names no unit"
		case s.Owes:
			s.State = fmt.Sprintf("In, but %d refused", own.Sheet.Errors())
		}
		if own.Sheet != nil {
			s.Receipt = report.NewReceipt(own, nil).Flowing
		}
		all = append(all, s)
	}
	return all
}

// takeHisOrders stores what a commander has sent to the referee: pasted, or as a file.
func (v *visit) takeHisOrders() {
	name, data := "The pasted orders", []byte(v.r.PostFormValue("text"))
	if upload, header, err := v.r.FormFile("file"); err == nil {
		name, data = header.Filename, must(io.ReadAll(upload))
	}
	if !v.change(v.stamp, func(c *campaign.Campaign) error {
		text, err := intake.Orders(name, data)
		if err != nil || strings.TrimSpace(text) == "" {
			return cmp.Or(err, fault.New("Paste the orders, or choose their file."))
		}
		if err := checkWriter(c.Game(), v.r.PostFormValue("commander"), text); err != nil {
			return err
		}
		receipt, err := c.Orders(name, engine.Orders{Commander: v.r.PostFormValue("commander"), Text: text, Add: v.r.PostForm.Has("add")})
		if err == nil {
			v.notify(receipt.Flowing)
		}
		return err
	}) {
		v.refereeHome()
		return
	}
	v.goTo("")
}

// checkWriter refuses a sheet that gives orders only when it is read as another commander's, since he for
// whom it is stored can see it. That tells of the other's units, so it is for the referee's forms alone.
func checkWriter(g *engine.Game, commander, text string) error {
	own, err := g.View(commander)
	if err != nil || len(reading.Read(own, text).Orders) > 0 {
		return err
	}
	for _, other := range g.Views {
		if len(reading.Read(other, text).Orders) > 0 {
			return fault.New("These orders are to the units of %s, and were given as those of %s. Nothing has been stored. Choose the right commander.",
				g.World.Name(other.Commander), g.World.Name(own.Commander))
		}
	}
	return nil
}

type previewPage struct {
	When, Result         string
	Sent                 map[string][]string
	Happenings, Warnings []string
	Awaited              []string
	Moved                bool
	Map                  template.HTML
}

// run previews a run, or makes it. One that has been previewed is refused if so much as an order has changed since.
func (v *visit) run() {
	form, action := v.r.PostForm, v.r.PostFormValue("do")
	request := campaign.RunRequest{Turns: 1, Reuse: form.Has("reuse"),
		Run: engine.Run{Force: form.Has("force"), Auto: form.Has("auto"), Deputies: form["deputy"], Rolls: slices.Collect(strings.FieldsSeq(form.Get("rolls")))}}
	if action == "preview" {
		v.preview(request)
		return
	}
	if !v.change(func() string { return v.campaign.Stamp(action == "publish") }, func(c *campaign.Campaign) error {
		result, err := c.Run(request)
		if err == nil && result.Stretches == 0 {
			v.notify("Nothing has moved, because orders or answers are still awaited.")
		} else if err == nil && c.Game().Rules.TakesOrders() {
			v.notify("Published. The commanders can read any new reports by their links.")
		}
		return err
	}) {
		if v.status == http.StatusConflict && action == "publish" {
			v.problem = "The campaign has moved on since that preview: perhaps someone has changed his orders. Nothing has been published. Preview it again."
		}
		v.refereeHome()
		return
	}
	v.goTo("")
}

func (v *visit) preview(request campaign.RunRequest) {
	c := v.open(false)
	stamp := c.Stamp(true)
	result, err := c.Run(request)
	if err != nil {
		v.status, v.problem = 422, err.Error()
		v.open(false)
		v.refereeHome()
		return
	}
	g := c.Game()
	page := previewPage{When: report.When(g.World), Sent: maps.Clone(v.r.PostForm), Happenings: result.Happenings, Warnings: c.Warnings,
		Moved: result.Stretches > 0, Map: trueMap(g)}
	maps.DeleteFunc(page.Sent, func(name string, _ []string) bool { return name == "token" || name == "stamp" || name == "do" })
	for _, own := range g.Views {
		if own.OwesOrders() {
			page.Awaited = append(page.Awaited, "The orders of "+own.World.Name(own.Commander)+" for "+report.Turn(g.World, g.Awaiting))
		}
	}
	for _, q := range g.Waiting() {
		page.Awaited = append(page.Awaited, q.Heading)
	}
	if g.Over {
		page.Result = report.Result(g.Rules, g.World, g.Winner)
	}
	v.render("preview", stamp, page)
}

// moment is the choice of a turn, where 0 is now.
type moment struct {
	Turn  int
	Turns []int
}

// gameAt opens the campaign, and returns the game at the turn that the address names.
func (v *visit) gameAt() (*engine.Game, moment) {
	c := v.open(false)
	var m moment
	for turn := c.Game().Views[0].OrdersTurn; turn > 0; turn-- {
		m.Turns = append(m.Turns, turn)
	}
	if m.Turn, _ = strconv.Atoi(v.r.FormValue("turn")); m.Turn != 0 {
		return must(c.GameAt(m.Turn)), m
	}
	return c.Game(), m
}

func commanders(g *engine.Game) (all []report.Choice) {
	for _, commander := range g.World.All(value.Commander).Items() {
		all = append(all, report.Choice{ID: commander.Text(), Name: g.World.Show(commander)})
	}
	return all
}

// look shows the truth, or what any commander knew, at any turn.
func (v *visit) look() {
	g, at := v.gameAt()
	page := struct {
		moment
		As         string
		Commanders []report.Choice
		Body       template.HTML
	}{moment: at, As: v.r.FormValue("as"), Commanders: commanders(g)}
	if page.As == "" {
		page.Body = paper.Body(must(referee.Files(g, nil))[1].Text)
	} else {
		page.Body = paper.Body(must(report.PositionPage(must(g.View(page.As)))))
	}
	v.render("view", "", page)
}

func (v *visit) why() {
	g, at := v.gameAt()
	page := struct {
		moment
		Subject, Text string
	}{moment: at, Subject: v.r.FormValue("subject")}
	if page.Subject != "" {
		entries, sealedIn, err := v.campaign.Working(at.Turn)
		fault.Check(err)
		if why, err := referee.Explain(g, page.Subject, entries, sealedIn); err != nil {
			v.problem = err.Error()
		} else {
			page.Text = strings.Replace(why.Flowing, "For an earlier turn, add --turn N.", "", 1)
		}
	}
	v.render("why", "", page)
}

// undoPage says what an undo would take back, and asks.
func (v *visit) undoPage() {
	_, at := v.gameAt()
	page := struct {
		moment
		Undone *campaign.Undone
		Cannot string
	}{moment: at}
	stamp := v.stamp()
	var err error
	if page.Undone, err = v.campaign.Undo(at.Turn); err != nil {
		page.Cannot = err.Error()
	}
	v.render("undo", stamp, page)
}

func (v *visit) undo() {
	turn, _ := strconv.Atoi(v.r.PostFormValue("turn"))
	if !v.change(v.stamp, func(c *campaign.Campaign) error {
		_, err := c.Undo(turn)
		return err
	}) {
		v.refereeHome()
		return
	}
	v.notify("That has been taken back.")
	v.goTo("")
}

func (v *visit) linksPage() {
	secrets := must(campaign.Links(v.folder))
	type link struct{ ID, Name, URL string }
	var links []link
	for _, reader := range append(commanders(v.campaign.Game()), report.Choice{ID: engine.Referee, Name: "The referee (never send this)"}) {
		links = append(links, link{reader.ID, reader.Name, v.link(reader.ID, secrets[reader.ID])})
	}
	v.render("links", "links", struct {
		Links []link
		Local bool
	}{links, strings.Contains(v.URL, "//127.") || strings.Contains(v.URL, "//localhost") || strings.Contains(v.URL, "//[::1]")})
}

func (v *visit) revoke() {
	reader := v.r.PostFormValue("reader")
	if !v.change(func() string { return "links" }, func(c *campaign.Campaign) error { return c.Revoke(reader) }) {
		v.linksPage()
		return
	}
	v.secret = must(campaign.Links(v.folder))[engine.Referee] // he may have revoked his own
	v.base = "/r/" + v.secret + "/"
	v.notify("The old link no longer works. The new one is below.")
	v.goTo("links")
}

package campaign

import (
	"slices"
	"strconv"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/drawing"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

// StatusRequest says whose status is wanted, of when, and in what form.
type StatusRequest struct {
	// Turn asks for the moment when the orders for that turn were awaited. 0 is now.
	Turn int
	// As is a commander, or [engine.Referee] for the truth. An empty name is an error, and never shows the truth.
	As   string
	Form StatusForm
}

// StatusForm says which fields of a [Status] are wanted.
type StatusForm int

// The forms of a status.
const (
	AsData StatusForm = iota // just Data
	AsText                   // Data and Text
	AsPage                   // Page, Map and Seen
)

// Status is the position, as it truly is or as one commander knows it.
type Status struct {
	Data *report.Status
	Text string
	Page string // a whole document in HTML
	// Map is the one in Page, or nil, and Seen is the view that both were made from.
	Map  *drawing.Map
	Seen *view.View
}

// Status tells the position now or at an earlier turn.
func (c *Campaign) Status(request StatusRequest) (s *Status, err error) {
	defer fault.Catch(&err)
	g := c.gameAt(request.Turn)
	if request.As == engine.Referee {
		return trueStatus(g, request.Form), nil
	}
	return commandersStatus(fault.Must(g.View(request.As)), request.Form), nil
}

func trueStatus(g *engine.Game, form StatusForm) *Status {
	if form == AsPage {
		files := fault.Must(referee.Files(g, engine.Outcome{}, nil))
		at := slices.IndexFunc(files, func(file source.File) bool { return file.Name == reportName+".html" })
		return &Status{Page: files[at].Text, Map: referee.Map(g), Seen: g.Truth()}
	}
	s := &Status{Data: fault.Must(report.NewStatus(g.Truth()))}
	if form == AsText {
		var p report.Page
		p.Write(0, "%s", referee.Heading(g))
		referee.Forces(&p, g)
		referee.Waiting(&p, g.Pending().Questions)
		s.Text = p.String()
	}
	return s
}

func commandersStatus(v *view.View, form StatusForm) *Status {
	if form == AsPage {
		return &Status{Page: fault.Must(report.PositionPage(v)), Map: report.Map(v), Seen: v}
	}
	s := &Status{Data: fault.Must(report.NewStatus(v))}
	if form == AsText {
		s.Text = fault.Must(report.Position(v))
	}
	return s
}

// Timeline is the moments that can be looked at or gone back to, and the one of them that is chosen.
type Timeline struct {
	Turn  int   // whose orders were awaited at the chosen moment, or 0 for now
	Turns []int // all whose orders have been called for, the latest first
}

// Timeline lists the moments of the campaign. It is an error if the chosen turn is not among them, unless it is 0.
func (c *Campaign) Timeline(chosen int) (t Timeline, err error) {
	defer fault.Catch(&err)
	c.checkTurnHasCome(chosen)
	t.Turn = chosen
	for turn := c.game.Pending().OrdersTurn; turn > 0; turn-- {
		t.Turns = append(t.Turns, turn)
	}
	return t, nil
}

// turnChoice gives a turn by its number, and in words.
func (c *Campaign) turnChoice(turn int) report.Choice {
	if turn == 0 {
		return report.Choice{ID: "0", Name: "The opening"}
	}
	return report.Choice{ID: strconv.Itoa(turn), Name: report.Turn(c.game.Truth(), turn)}
}

package web

import (
	"cmp"
	"net/url"
	"slices"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/fault"
	"warden/internal/report"
)

// playersPage lists the commanders, and may have the form of one change among them.
type playersPage struct {
	Seats  []campaign.Seat
	IsOver bool
	// Task is the change that is being made. It is zero if there is none, and then Form is nil.
	Task report.Choice
	Form *report.Form
	Of   string // the commander whom the form was opened for, or empty
	// Newcomer is he who has just been given a seat, or nil.
	Newcomer     *campaign.Seat
	NewcomerLink link
	Local        bool // whether that works on this computer only
}

// playersTask gives zero if the request names no change of players.
func (v *visit) playersTask() report.Choice {
	tasks := campaign.PlayersTasks()
	if i := slices.IndexFunc(tasks, func(task report.Choice) bool { return task.ID == v.r.FormValue("task") }); i >= 0 {
		return tasks[i]
	}
	return report.Choice{}
}

func (v *visit) playersPage() {
	c := v.read()
	page := playersPage{Seats: must(c.Seats()), IsOver: c.Progress().Stage == campaign.Over, Task: v.playersTask()}
	if page.Task.ID != "" {
		page.Of = v.r.FormValue("of")
		entered := v.changedFields()
		entered["commander"] = cmp.Or(entered["commander"], page.Of)
		editable := must(c.Editable(page.Task.ID))
		editable.Fields = withEntered(editable.Fields, entered)
		page.Form = editable.Form()
	}
	for _, seat := range page.Seats {
		if seat.ID == v.r.FormValue("new") {
			page.Newcomer = &seat
			secret := must(campaign.Secrets(v.folder, ""))[seat.ID]
			page.NewcomerLink = v.linkFor(seat.ID, seat.Name, v.link(seat.ID, secret))
			page.Local = v.isLocal()
		}
	}
	v.render("players", c.Stamp(), page)
}

func (v *visit) changePlayers() {
	task := v.playersTask()
	var before []report.Choice
	var newcomer string
	done := v.makeEdit(task.Name, func(c *campaign.Campaign) (engine.Edit, []string, error) {
		if task.ID == "" {
			return engine.Edit{}, nil, fault.New("Choose what to change.")
		}
		before = c.Commanders()
		edit, takeovers, err := must(c.Editable(task.ID)).Edit(v.filledIn())
		newcomer = cmp.Or(takeovers...)
		return edit, takeovers, err
	})
	if !done {
		v.playersPage()
		return
	}
	for _, commander := range v.read().Commanders() {
		if !slices.Contains(before, commander) {
			newcomer = commander.ID
		}
	}
	v.goTo("players?" + url.Values{"new": {newcomer}}.Encode())
}

package web

import (
	"bytes"
	"html/template"
	"io"
	"path"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/drawing"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/report"
)

func (v *visit) homeOrStart() {
	if campaign.Exists(v.folder) {
		v.refereeHome()
	} else {
		v.startPage()
	}
}

// homePage is the overview, with words for those parts of it that need them.
type homePage struct {
	*campaign.Overview
	Senders   []sender
	Questions []asked
	Rolls     []string
	Figure    template.HTML
	// ExactStamp is for the forms that must not act on any sheets but those shown.
	ExactStamp string
}

// sender is a commander, and the state of his orders in words.
type sender struct {
	ID, Name, State string
	Receipt         *report.Receipt // nil if he has no sheet stored
	Owes            bool            // whether his orders hold up the turn
	Missing         bool            // whether he has sent none at all
}

func (v *visit) refereeHome() {
	c := v.read()
	overview := must(c.Overview(campaign.OverviewRequest{Begun: v.partAnswer(), WithMap: !v.isPart()}))
	page := homePage{
		Overview:   overview,
		Questions:  v.askedOf(overview.Forms),
		Figure:     figure(overview.Map, drawing.Framing{}),
		ExactStamp: c.ExactStamp(),
	}
	for _, s := range overview.Senders {
		page.Senders = append(page.Senders, sender{
			ID:      s.ID,
			Name:    s.Name,
			State:   stateOf(s),
			Receipt: overview.Receipts[s.ID],
			Owes:    s.State.HoldsUp(),
			Missing: s.State == campaign.OrdersMissing,
		})
	}
	for _, roll := range overview.Rolls {
		page.Rolls = append(page.Rolls, roll.Name+"/"+strings.ToUpper(roll.Type))
	}
	v.notifyWarnings(c)
	v.render("referee", c.Stamp(), page)
}

func stateOf(s campaign.Sender) string {
	switch s.State {
	case campaign.ExampleInTray:
		return "Not sent. The example orders in the in-tray will be used, unless he sends his own"
	case campaign.OrdersInTray:
		if s.HasSheet {
			return "The file " + path.Base(s.File) + " is in the in-tray, and will be used in place of these"
		}
		return "The file " + path.Base(s.File) + " is in the in-tray, and will be used"
	case campaign.OrdersMissing:
		return "Not sent"
	case campaign.OrdersNotOwed:
		return "None are needed"
	case campaign.OrdersUnclear:
		return "The sheet names no unit"
	case campaign.OrdersRefused:
		return "In, but " + s.Errors()
	}
	return "In"
}

// takeHisOrders stores what a commander has sent to the referee: pasted, or as a file.
// Or else it confirms readings on the sheet that he has stored.
func (v *visit) takeHisOrders() {
	done := v.changeIfFresh((*campaign.Campaign).Stamp, func(c *campaign.Campaign) error {
		if accepts := v.accepted(); accepts.Keys != nil {
			return v.showReceipt(c.Confirm(campaign.Confirmation{Commander: v.posted("commander"), Accepts: accepts}))
		}
		name, text, err := v.sentOrders()
		if err != nil {
			return err
		}
		return v.showReceipt(c.HandIn(campaign.OrdersRequest{
			Orders:   engine.Orders{Commander: v.posted("commander"), Text: text, Add: v.r.PostForm.Has("add")},
			FileName: name,
		}))
	})
	v.goHome(done)
}

// showReceipt leaves a receipt for the referee's next page, or else returns the error that came in its place.
func (v *visit) showReceipt(receipt *report.Receipt, err error) error {
	if err != nil {
		return err
	}
	v.notify(receipt.Flowing)
	if receipt.Doubts != nil {
		v.notify("Some of these orders are in doubt. Their readings are below.")
	}
	return nil
}

// sentOrders reads the file that the form has or, if it has none, its text.
func (v *visit) sentOrders() (name, text string, err error) {
	name = "The pasted orders"
	data := []byte(v.posted("text"))
	upload, header, noFile := v.r.FormFile("file")
	if noFile == nil {
		name = header.Filename
		data = must(io.ReadAll(upload))
	}
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		err = fault.New("Paste the orders, or choose their file.")
	case noFile == nil:
		text, err = intake.Orders(name, data)
	default:
		text, err = intake.Typed(name, string(data))
	}
	return name, text, err
}

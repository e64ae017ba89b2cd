package web

import (
	"bytes"
	"io"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/report"
)

// This file takes the orders that come through the referee.

// mailForm is what was sent on a form for a commander's orders, and has been refused.
type mailForm struct {
	Commander, Text string
	Add             bool
	FileName        string // a page cannot choose the file again for him
	IsRefused       bool
}

func (v *visit) mailForm() mailForm {
	if !v.r.PostForm.Has("text") {
		return mailForm{}
	}
	form := mailForm{
		Commander: v.posted("commander"),
		Text:      v.posted("text"),
		Add:       v.r.PostForm.Has("add"),
		IsRefused: true,
	}
	if _, header, noFile := v.r.FormFile("file"); noFile == nil {
		form.FileName = header.Filename
	}
	return form
}

// takeHisOrders stores what a commander has sent to the referee: pasted, or as a file.
// Or else it confirms readings on the sheet that he has stored.
func (v *visit) takeHisOrders() {
	commander := v.posted("commander")
	done := v.changeIfFresh((*campaign.Campaign).Stamp, func(c *campaign.Campaign) error {
		if accepts := v.accepted(); accepts.Keys != nil {
			return v.showReceipt(c.Confirm(campaign.Confirmation{Commander: commander, Accepts: accepts}))
		}
		if mended := v.posted("mends"); mended != "" && mended != c.SeatStamp(commander) {
			return fault.New("He has sent other orders since that page was made, so yours have not been stored.")
		}
		name, text, err := v.sentOrders()
		if err != nil {
			return err
		}
		return v.showReceipt(c.HandIn(campaign.OrdersRequest{
			Orders:   engine.Orders{Commander: commander, Text: text, Add: v.r.PostForm.Has("add")},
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

// sentOrders reads the file that the form has, or its text. It refuses both at once, since either may be a mistake.
func (v *visit) sentOrders() (name, text string, err error) {
	name = "The pasted orders"
	pasted := v.posted("text")
	hasPaste := strings.TrimSpace(pasted) != ""
	upload, header, noFile := v.r.FormFile("file")
	switch {
	case noFile != nil && !hasPaste:
		return "", "", fault.New("Paste the orders, or choose their file.")
	case noFile != nil:
		text, err = intake.Typed(name, pasted)
		return name, text, err
	case hasPaste:
		return "", "", fault.New("You have both pasted orders and chosen a file, so neither has been stored. " +
			"Store one of them. Then store the other, with “Add to his stored orders” ticked.")
	}
	data := must(io.ReadAll(upload))
	if len(bytes.TrimSpace(data)) == 0 {
		return "", "", fault.New("The file %q is empty. Paste the orders, or choose their file.", header.Filename)
	}
	text, err = intake.Orders(header.Filename, data)
	return header.Filename, text, err
}

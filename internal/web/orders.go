package web

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/planning"
)

// This file takes a commander's orders: from his page's script, which is answered in JSON, or on a plain form.

// ownOrders is what messages call the sheet on a commander's page.
const ownOrders = "Your orders"

// Limits on one request by the script. Changes pile up only while it has no connection, and then one to an order.
const (
	mostChanges = 200
	mostReaches = 8
)

func (v *visit) ordersStamp(c *campaign.Campaign) string { return must(c.OrdersStamp(v.reader)) }

// draftReply is what the script is told of a draft.
type draftReply struct {
	*campaign.Draft
	// Stale tells whether he has had a report, or his orders have been sealed, since his page was made.
	Stale bool `json:"stale"`
	// Refusal says why orders that he has sent are not stored, or is empty.
	Refusal string `json:"refusal"`
	// ReceiptHTML is the part "receipt".
	ReceiptHTML string `json:"receiptHTML"`
}

func (v *visit) replyWith(d *campaign.Draft) draftReply {
	var receipt strings.Builder
	if d.Receipt != nil {
		fault.Check(pageTemplates()["commander"].ExecuteTemplate(&receipt, "receipt", d))
	}
	return draftReply{Draft: d, ReceiptHTML: receipt.String()}
}

// answerDraft tells the script what would become of a draft. If he has pressed Send, it stores that first.
func (v *visit) answerDraft() {
	request := campaign.DraftRequest{Commander: v.reader, Text: v.postedSheet(), ReachOf: v.r.PostForm["reach"]}
	err := json.Unmarshal([]byte(v.posted("changes")), &request.Changes)
	if err != nil || len(request.Changes) > mostChanges || len(request.ReachOf) > mostReaches {
		panic(&refusal{http.StatusUnprocessableEntity, "That is more changes than Warden takes at once. Undo some."})
	}
	if v.isSending() {
		v.sendDraft(request)
	}
	reply := v.replyWith(must(v.read().Draft(request)))
	reply.Stale = v.posted("stamp") != v.ordersStamp(v.read())
	reply.Refusal = v.problem
	v.w.Header().Set("Content-Type", "application/json")
	fault.Check(json.NewEncoder(v.w).Encode(reply))
}

// takeOrders stores the sheet on a plain form, or just shows what would become of it.
func (v *visit) takeOrders() {
	request := campaign.DraftRequest{
		Commander: v.reader,
		Fresh:     !v.r.PostForm.Has("text"), // as on the form for a letter
		Text:      v.postedSheet(),
		Changes:   v.postedChanges(),
	}
	switch {
	case v.isSending() && v.sendDraft(request):
		v.goTo("orders")
		return
	case !v.isSending() && v.posted("stamp") != v.ordersStamp(v.read()):
		v.problem = "The campaign has moved on since that page was made. Read your report before you send anything."
	}
	v.mapPage(request)
}

func (v *visit) isSending() bool { return v.posted("do") == "send" || v.accepted().Keys != nil }

// sendDraft stores a sheet, and reports whether it has.
func (v *visit) sendDraft(draft campaign.DraftRequest) (done bool) {
	request := campaign.OrdersRequest{
		Orders:    engine.Orders{Commander: v.reader, Text: draft.Text},
		FileName:  ownOrders,
		ByHimself: true,
		Accepts:   v.accepted(),
	}
	return v.changeIfFresh(v.ordersStamp, func(c *campaign.Campaign) error {
		return c.SendDraft(request, draft.Changes...)
	})
}

func (v *visit) postedSheet() string {
	if strings.TrimSpace(v.posted("text")) == "" {
		return ""
	}
	text, err := intake.Typed(ownOrders, v.posted("text"))
	if err != nil {
		panic(&refusal{http.StatusUnprocessableEntity, err.Error()})
	}
	return text
}

// accepted gives the readings whose button has been pressed.
func (v *visit) accepted() campaign.Acceptance {
	return campaign.Acceptance{Keys: slices.Collect(strings.FieldsSeq(v.posted("accept")))}
}

// postedChanges reads what a plain form asks to have written on the sheet: a letter, an order, or an order to a place.
func (v *visit) postedChanges() []planning.Change {
	change := planning.Change{Unit: v.posted("unit"), Order: v.posted("order"), Set: v.filledIn()}
	switch v.posted("do") {
	case "letter":
		change = planning.Letter(v.posted("to"), strings.ReplaceAll(v.posted("letter"), "\r", ""))
	case "point":
		into := strings.TrimPrefix(v.posted("into"), fieldPrefix)
		change = planning.PointAt(must(v.read().View(v.reader)), change, into, v.posted("place"))
	case "write":
	default:
		return nil
	}
	return []planning.Change{change}
}

package web

import (
	"strconv"

	"warden/internal/campaign"
	"warden/internal/limits"
)

type inboxPage struct {
	*campaign.Inbox
	LettersOnly bool
	IsFirstPage bool
	// To is the id of the reader who is chosen on the form, or empty.
	To            string
	IsReplying    bool
	LongestLetter int
}

// CanAnswer reports whether he can now write to the commander who has an id.
func (p inboxPage) CanAnswer(id string) bool {
	for _, correspondent := range p.Correspondents {
		if correspondent.ID == id {
			return p.OrdersTurn != ""
		}
	}
	return false
}

func (v *visit) inbox() {
	c := v.read()
	from, _ := strconv.Atoi(v.r.FormValue("from")) // anything else means the latest
	request := campaign.InboxRequest{Commander: v.reader, From: from, LettersOnly: v.r.FormValue("only") == "letters"}
	page := inboxPage{Inbox: must(c.Inbox(request)), LettersOnly: request.LettersOnly}
	page.LongestLetter = limits.LongestLetter
	page.IsFirstPage = from <= 0 || from >= page.Latest.Number
	page.To = v.r.FormValue("to")
	page.IsReplying = page.CanAnswer(page.To)
	if len(page.Correspondents) == 1 {
		page.To = page.Correspondents[0].ID
	}
	v.render("inbox", v.ordersStamp(c), page)
}

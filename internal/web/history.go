package web

import (
	"errors"
	"mime"
	"net/http"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/fault"
)

// historyText raises a refusal until the campaign is over.
func (v *visit) historyText() string {
	page, err := v.read().History()
	if errors.Is(err, campaign.ErrNoSuchFile) {
		panic(&refusal{http.StatusNotFound, "The history is written when the campaign ends."})
	}
	fault.Check(err)
	return page
}

// sharedPath is that of the address which opens the campaign's history, and nothing else.
func (v *visit) sharedPath() string {
	return historyPrefix + campaign.HistorySecret(must(campaign.Secrets(v.folder, ""))[engine.Referee]) + "/"
}

// history sends the page, or the file. A browser is led to the shared address, so that it never shows the history
// under one that is unsafe to pass on.
func (v *visit) history() {
	page := v.historyText()
	switch {
	case v.r.URL.Query().Has("download"):
		v.offerAsFile(folderName(v.folder) + "-history.html")
	case strings.Contains(v.r.Header.Get("Accept"), "text/html") && !v.holdsSharedLink():
		http.Redirect(v.w, v.r, v.sharedPath(), http.StatusSeeOther)
		return
	}
	v.document("history.html", page)
}

func (v *visit) sharedHistory() { v.document("history.html", v.historyText()) }

type endingPage struct {
	Shared *link // nil but for the referee
	Local  bool
}

func (v *visit) endingPage() {
	v.historyText()
	page := endingPage{Local: v.isLocal()}
	if v.isReferee() {
		page.Shared = new(v.linkFor("history", "the history", v.URL+v.sharedPath()))
	}
	v.render("ending", "", page)
}

// offerAsFile has a browser save the answer under a name.
func (v *visit) offerAsFile(name string) {
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

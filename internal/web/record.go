package web

import (
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file has the pages of a table record, which are used on a phone beside the table.

// recordPage is where entries are made.
type recordPage struct {
	*campaign.TableDesk
	// Typed is the form that has just been sent, in which a box that was left blank still has its place.
	Typed url.Values
	// WasStale tells whether that form came too late, so that they must see what was entered instead.
	WasStale bool
	// Unconfirmed is what the players are being asked, or nil. Again then has the inputs to send if they agree.
	Unconfirmed *campaign.Unconfirmed
	Again       url.Values
	// Campaign is the path of the link of the campaign's referee, if the reader has come by that; or else empty.
	Campaign string
	// The rest is left out while an entry is being made.
	Armies       armiesPage
	Disagreement *campaign.Disagreement // nil unless it disagrees with its campaign
	Standing     *campaign.TableGame    // nil unless it is over, and is reached by the campaign's link
}

func (v *visit) showRecord(page recordPage) {
	c := v.read()
	page.TableDesk = must(c.TableDesk(campaign.BegunEntry{Key: v.r.FormValue("asked"), Fields: v.begunFields()}))
	page.Typed, page.WasStale = v.r.PostForm, v.wasStale()
	if v.record != "" {
		page.Campaign = linkPath(v.reader, v.secret)
	}
	if !page.IsBegun {
		page.Armies = v.armies()
		for _, disagreement := range c.Disagreements() {
			page.Disagreement = &disagreement
		}
		if page.Stage == campaign.Over && v.record != "" {
			page.Standing = v.standingOfRecord()
		}
	}
	v.notifyWarnings(c)
	v.render("record", c.Stamp(), page)
}

// begunFields returns the start of an entry: what a form has sent, or else what the address holds.
func (v *visit) begunFields() map[string]string {
	if v.r.Method == http.MethodPost {
		return v.filledIn()
	}
	fields := map[string]string{}
	for key, values := range v.r.URL.Query() {
		if name, isField := strings.CutPrefix(key, fieldPrefix); isField {
			fields[name] = values[0]
		}
	}
	return fields
}

// entryQuery is the end of the address at which an entry goes on from some fields.
func entryQuery(key string, given map[string]string) string {
	if len(given) == 0 {
		return ""
	}
	query := url.Values{"asked": {key}}
	for name, text := range given {
		query.Set(fieldPrefix+name, text)
	}
	return "?" + query.Encode()
}

// enter takes an answer from a record's own page, which asks before it makes a grave one.
func (v *visit) enter() {
	request := campaign.EntryRequest{
		Stamp:       v.posted("stamp"),
		Fields:      v.filledIn(),
		Auto:        v.r.PostForm.Has("auto"),
		IsConfirmed: v.posted("do") == "confirm",
	}
	var unconfirmed *campaign.Unconfirmed
	done := v.change(func(c *campaign.Campaign) error {
		err := c.Enter(request)
		unconfirmed, _ = errors.AsType[*campaign.Unconfirmed](err)
		return err
	})
	switch {
	case unconfirmed != nil:
		v.status, v.problem = http.StatusOK, ""
		again := maps.Clone(v.r.PostForm)
		again.Del("do")
		v.showRecord(recordPage{Unconfirmed: unconfirmed, Again: again})
		return
	case v.wasStale():
		v.problem = "Someone has changed the record since this page was made, so your entry has not been made. " +
			"Look at the last entry, and make yours again if it is still wanted."
	}
	v.goHome(done)
}

func (v *visit) entriesPage() {
	skip, _ := strconv.Atoi(v.r.FormValue("skip")) // anything else means the latest
	c := v.readRecord()
	v.render("entries", c.Stamp(), must(c.Entries(skip)))
}

// takeBack undoes an entry, and all that have come after it.
func (v *visit) takeBack() {
	id, _ := strconv.Atoi(v.posted("from")) // no entry has the id 0
	v.goHome(v.changeIfFresh((*campaign.Campaign).Stamp, func(c *campaign.Campaign) error {
		past, err := c.TakeBack(id)
		if past.Later > 0 {
			past.Words += " So is all that came after it: " + english.Counted(past.Later, "more step") + "."
		}
		v.notify("This is taken back: " + past.Words)
		return err
	}))
}

// latestStamp tells a page that is left open whether another phone has changed the record.
func (v *visit) latestStamp() {
	stamp := v.readRecord().Stamp()
	v.w.Header().Set("Content-Type", contentTypes[".txt"])
	_, _ = io.WriteString(v.w, stamp)
}

type armiesPage struct {
	When     string
	Armies   []campaign.Army
	Handouts []string
}

func (v *visit) armies() armiesPage {
	c := v.readRecord()
	return armiesPage{When: c.Progress().When, Armies: must(c.Armies()), Handouts: c.HandoutNames()}
}

func (v *visit) armiesPage() { v.render("armies", v.readRecord().Stamp(), v.armies()) }

// handout sends a page for printing, as things stand.
func (v *visit) handout() {
	body, err := v.readRecord().CurrentHandout(v.r.PathValue("file"))
	if errors.Is(err, campaign.ErrNoSuchFile) {
		panic(notFound)
	}
	fault.Check(err)
	v.document(v.r.PathValue("file"), body)
}

// readRecord is [visit.read] for a page that only a table record has.
func (v *visit) readRecord() *campaign.Campaign {
	if !v.read().Progress().TableGame {
		panic(notFound)
	}
	return v.read()
}

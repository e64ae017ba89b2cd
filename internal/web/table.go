package web

import (
	"cmp"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/setup"
)

// This file has what the referee of a campaign does with its table records: open, close, share and put right.

// useTable opens a question's table game, if the form names the rules for one, or else closes it.
func (v *visit) useTable() {
	if v.posted("open") == "" {
		v.goHome(v.change(v.closeTable))
		return
	}
	request := campaign.TableRequest{Rules: setup.Request{Ruleset: v.posted("open")}, OnlyOffered: true}
	v.goHome(v.openTable(request))
}

// openTable opens the table game of the question whose form was sent, and reports whether it has.
func (v *visit) openTable(request campaign.TableRequest) (done bool) {
	request.Form = v.questionForm()
	return v.change(func(c *campaign.Campaign) error {
		opened, err := c.OpenTableGame(request)
		if err != nil {
			return err
		}
		defer opened.TableGame.Close()
		v.notify("The record is open. Keep it yourself, or give its link to the players at the table.")
		return opened.TableGame.Commit()
	})
}

// closeTable closes the record that the form names or, if it names none, that of its question.
func (v *visit) closeTable(c *campaign.Campaign) (err error) {
	var answered *campaign.Answered
	if name := v.posted("record"); name != "" {
		answered, err = c.CloseNamedTableGame(name)
	} else {
		answered, err = c.CloseTableGame("", v.questionForm())
	}
	if err != nil {
		return err
	}
	v.notify(describeAnswer(answered) + "\nIt takes effect when you run the turn on.")
	return nil
}

// tableRulesPage is where a record's rules are chosen before it is opened.
type tableRulesPage struct {
	*campaign.TableOffer
	Chosen string // the house rules, with commas between
}

func (v *visit) chooseTableRules() {
	stamp := v.r.FormValue("stamp")
	uploaded, notKept := v.chosenHouses()
	choice := v.choice()
	choice.Uploads = v.folder // where those are kept, and none of another campaign's
	choice.Houses = append(choice.Houses, uploaded...)
	offer, err := v.read().TableOffer(&campaign.FromForm{Reader: v.reader, Stamp: stamp}, choice)
	switch {
	case notKept != nil || err != nil:
		v.refuse(cmp.Or(notKept, err))
	case v.posted("do") == "open" && v.openTable(campaign.TableRequest{Rules: offer.Request}):
		v.goTo("")
		return
	}
	if offer == nil {
		v.home()
		return
	}
	v.render("table-rules", stamp, tableRulesPage{offer, strings.Join(offer.Request.Houses, ",")})
}

// recordLink is the ways to a record.
type recordLink struct {
	// Path is where the campaign's referee finds it, below his own link. It is empty for any other reader.
	Path string
	// Own is its own link, and Stamp is for the form that revokes that.
	Own   link
	Stamp string
	Local bool // whether it works on this computer only
}

// linkToRecord describes a record's link. The name is empty unless the reader is the referee of its campaign.
func (v *visit) linkToRecord(name, secret string) recordLink {
	own := v.linkFor(name, "the record", v.link(engine.Referee, secret))
	return recordLink{Path: recordPath(name), Own: own, Stamp: formToken(secret), Local: v.isLocal()}
}

// secretOfRecord gives out a link, if the record in a folder has none.
func secretOfRecord(dir string) string { return must(campaign.Secrets(dir, ""))[engine.Referee] }

type sharePage struct {
	Link recordLink
	// IsReferees tells whether the record belongs to no campaign, so that its link is the referee's own.
	IsReferees bool
}

func (v *visit) sharePage() {
	v.readRecord()
	page := sharePage{IsReferees: campaign.OwnerOf(v.folder) == ""}
	page.Link = v.linkToRecord(v.record, secretOfRecord(v.folder))
	v.render("share", "", page)
}

// listedRecord is a table game, and the ways to it.
type listedRecord struct {
	campaign.TableGame
	Link recordLink
}

func (v *visit) recordsPage() {
	var records []listedRecord
	for _, tableGame := range v.read().TableGames() {
		records = append(records, listedRecord{tableGame, v.linkToRecord(tableGame.Name, tableGame.Secret)})
	}
	v.notifyWarnings(v.read())
	v.render("records", "", records)
}

// standingOfRecord asks the campaign about the record that is being visited beneath its link.
func (v *visit) standingOfRecord() *campaign.TableGame {
	owner := must(v.rulesCache.Open(campaign.OwnerOf(v.folder), campaign.ToRead))
	defer owner.Close()
	standing := must(owner.TableGame(v.record))
	return &standing
}

// revokeRecordLink ends the players' link to the record that is being visited beneath the campaign's link.
func (v *visit) revokeRecordLink() {
	secret := secretOfRecord(v.folder)
	stamp := func(*campaign.Campaign) string { return formToken(secret) }
	done := v.changeIfFresh(stamp, func(c *campaign.Campaign) error {
		_, err := c.Revoke(engine.Referee)
		return err
	})
	if !done {
		v.sharePage()
		return
	}
	v.notify("The old link no longer works. The new one is below.")
	v.goTo("share")
}

// putRecordBack returns the record that is being visited to how it was when it was closed.
func (v *visit) putRecordBack() {
	v.goHome(v.changeIfFresh((*campaign.Campaign).Stamp, func(c *campaign.Campaign) error {
		v.notify("The record is as it was when it was closed, and agrees with the campaign again.")
		return c.PutBack()
	}))
}

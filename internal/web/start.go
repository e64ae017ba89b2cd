package web

import (
	"cmp"
	"net/http"
	"strings"

	"warden/internal/campaign"
)

type startPage struct {
	*campaign.Offer
	Chosen string // the house rules, with commas between
	Seed   string
}

// offer returns what can be started, with whatever the form has chosen.
func (v *visit) offer() (*campaign.Offer, error) {
	return campaign.NewOffer(campaign.Choice{
		Ruleset:    v.posted("ruleset"),
		Scenario:   v.posted("scenario"),
		Houses:     v.r.PostForm["house"],
		Options:    v.filledIn(),
		OptionsFor: v.posted("was"),
	})
}

func (v *visit) startPage() {
	offer, err := v.offer()
	if err != nil {
		v.problem = cmp.Or(v.problem, err.Error())
	}
	page := startPage{Offer: offer, Chosen: strings.Join(offer.Request.Houses, ","), Seed: v.posted("seed")}
	v.renderIn(frame{Title: "Warden"}, "start", "", page)
}

func (v *visit) start() {
	defer v.writers.join("")() // so that two different forms cannot both start one
	if dir := v.dir(); campaign.Exists(dir) || v.folder != dir {
		panic(&refusal{http.StatusConflict, "The campaign has been started already."})
	}
	offer, err := v.offer()
	if err != nil || v.posted("do") != "start" {
		v.startPage()
		return
	}
	v.campaign, err = campaign.Start(campaign.StartRequest{
		Request:    offer.Request,
		Seed:       v.posted("seed"),
		Dir:        v.folder,
		NumberDir:  true,
		NoExamples: !v.r.PostForm.Has("examples"),
	})
	if err == nil {
		err = v.campaign.Commit()
	}
	if err != nil {
		v.refuse(err)
		v.startPage()
		return
	}
	dir := v.campaign.Dir
	v.setDir(dir)
	v.done = &deed{}
	v.notifyWarnings(v.campaign)
	v.notify("A new campaign is in the folder " + dir + ". Send each commander his own link, from the page Links.")
	v.goTo("")
}

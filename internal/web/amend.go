package web

import (
	"slices"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/fault"
	"warden/internal/report"
)

// amendPage is the form of a change of rules, with whatever has been entered on it.
type amendPage struct {
	*campaign.Amendable
	Form           *report.Form // of the options
	Uploaded       []uploadedHouse
	Added, Dropped string // house rules, with commas between
	Renew          bool
}

func (v *visit) amendPage() {
	c := v.read()
	amendable := must(c.Amendable())
	v.render("amend", c.Stamp(), amendPage{
		Amendable: amendable,
		Form:      report.NewForm(amendable.Truth, withEntered(amendable.Options, v.changedFields())),
		Uploaded:  v.uploadedHouses(),
		Added:     strings.Join(v.r.PostForm["house"], ","),
		Dropped:   strings.Join(v.r.PostForm["drop"], ","),
		Renew:     v.r.PostForm.Has("renew"),
	})
}

// amend tries a change of rules on the past turns, or makes one that has been tried.
func (v *visit) amend() {
	switch v.posted("do") {
	case "back":
		v.amendPage()
	case "amend":
		if v.changeIfFresh((*campaign.Campaign).Stamp, v.makeAmendment) {
			v.goTo("amend")
		} else {
			v.amendPage()
		}
	default:
		if err := v.whatIf(); err != nil {
			v.refuse(err)
			v.amendPage()
		}
	}
}

// amendment reads the form. It can name no file but those on offer, and those that have been uploaded.
func (v *visit) amendment(c *campaign.Campaign) (change campaign.Amendment, err error) {
	amendable, form := must(c.Amendable()), v.r.PostForm
	change = campaign.Amendment{DropHouses: form["drop"], Now: form.Has("now")}
	change.Houses, err = v.chosenHouses()
	if err != nil {
		return change, err
	}
	for _, house := range amendable.Nearby {
		if slices.Contains(form["house"], house.ID) {
			change.Houses = append(change.Houses, house.ID)
		}
	}
	if form.Has("renew") && amendable.IsBundled {
		change.Ruleset = amendable.Ruleset
	}
	changed := v.changedFields()
	for _, option := range amendable.Options {
		if text, isChanged := changed[option.Name]; isChanged && !campaign.IsSameEntry(text, option.Default) {
			change.Settings = append(change.Settings, engine.Setting{Name: option.Name, Value: text})
		}
	}
	if change.Ruleset == "" && len(change.Houses)+len(change.DropHouses)+len(change.Settings) == 0 {
		return change, fault.New("Change an option, or choose a house rule to add or to drop.")
	}
	return change, nil
}

func (v *visit) makeAmendment(c *campaign.Campaign) error {
	change, err := v.amendment(c)
	if err != nil {
		return err
	}
	amended, err := c.Amend(change)
	if err != nil {
		return err
	}
	if amended.InForce {
		v.notify("The new rules are in force. Tell the players.")
	} else {
		v.notify("The new rules come into force when " + amended.From + " begins. Tell the players.")
	}
	return nil
}

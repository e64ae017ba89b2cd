package web

import (
	"warden/internal/campaign"
	"warden/internal/setup"
)

// useTable opens a question's table game, if the form names the rules for one, or else closes it.
func (v *visit) useTable() {
	if v.posted("open") != "" {
		v.goHome(v.change(v.openTable))
	} else {
		v.goHome(v.change(v.closeTable))
	}
}

func (v *visit) openTable(c *campaign.Campaign) error {
	opened, err := c.OpenTableGame(campaign.TableRequest{
		Form:        v.questionForm(),
		Rules:       setup.Request{Ruleset: v.posted("open")},
		OnlyOffered: true,
	})
	if err != nil {
		return err
	}
	defer opened.TableGame.Close()
	return opened.TableGame.Commit()
}

func (v *visit) closeTable(c *campaign.Campaign) error {
	answered, err := c.CloseTableGame("", v.questionForm())
	if err != nil {
		return err
	}
	v.notify(describeAnswer(answered) + "\nIt takes effect when you run the turn on. If it is wrong, undo it.")
	return nil
}

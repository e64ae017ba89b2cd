package campaign

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/store"
)

// ErrStale refuses a form that was made for a campaign which has since moved on.
var ErrStale = errors.New("the campaign has moved on")

// Stamp changes with everything that is done to the campaign, except the handing in of orders.
// A form of the referee's that was made under another stamp is stale.
func (c *Campaign) Stamp() string {
	e := c.head()
	for e.kind == ordersEntry {
		e = c.entry(e.id - 1)
	}
	return strconv.Itoa(e.id)
}

// ExactStamp is [Campaign.Stamp] for a run that has been previewed, or a sheet that is to be taken back.
// It changes with orders too, whether they are stored or are saved in the in-tray.
func (c *Campaign) ExactStamp() string {
	return fmt.Sprintf("%d %s", c.head().id, c.trayStamp(c.trayNames()))
}

// trayStamp changes whenever one of some files of the in-tray is saved.
func (c *Campaign) trayStamp(names []string) string {
	var tray []byte
	for _, name := range names {
		if info, err := os.Stat(c.Path(inTrayPath(name))); err == nil {
			tray = fmt.Appendln(tray, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	return fmt.Sprintf("%.16s", store.KeyOf(tray))
}

// LinksStamp changes whenever a link is given out or revoked.
func (c *Campaign) LinksStamp() string {
	links := c.allLinks()
	return fmt.Sprint(len(links), " ", len(secretsOf(links)))
}

// SeatStamp changes with all that a commander has handed in or is asked, and with nothing that is hidden from him.
// It is empty for anyone who is no commander.
func (c *Campaign) SeatStamp(commander string) string {
	v, err := c.game.View(commander)
	if err != nil {
		return ""
	}
	seat := []any{fault.Must(c.OrdersStamp(commander)), c.trayStamp(c.trayNamesOf(v))}
	if sheet := v.Sheet(); sheet != nil {
		seat = append(seat, sheet.Texts, report.NewReceipt(v, sheet, nil))
	}
	for _, q := range v.Pending().Questions {
		seat = append(seat, q.Stamp)
	}
	for _, answer := range c.storedAnswersOf(v, PartAnswer{}) {
		seat = append(seat, answer.Digest())
	}
	return string(store.KeyOf(mustJSON(seat)))
}

// OrdersStamp is [Campaign.Stamp] for a commander's sheet. It changes when his orders are
// sealed or he is sent a report, and at no other time, so that it tells him nothing.
func (c *Campaign) OrdersStamp(commander string) (stamp string, err error) {
	defer fault.Catch(&err)
	v := c.view(commander)
	pending := v.Pending()
	last, _ := lastPage(c.Files(idOf(v)), reportName)
	return fmt.Sprint(pending.OrdersOpen, " ", pending.OrdersTurn, " ", last.Path), nil
}

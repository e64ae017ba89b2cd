package campaign

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"warden/internal/fault"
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
	var tray []byte
	for _, name := range c.trayNames() {
		if info, err := os.Stat(c.Path(inTrayPath(name))); err == nil {
			tray = fmt.Appendln(tray, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	return fmt.Sprintf("%d %.16s", c.head().id, store.KeyOf(tray))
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

package campaign

import (
	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

// OrdersRequest is a sheet that is handed in.
type OrdersRequest struct {
	engine.Orders
	// FileName is what messages call the text.
	FileName string
	// RefuseAnothers refuses a sheet that gives orders only when it is read as another commander's. It is for a
	// form on which the referee may pick the wrong name, and so show one player the other's sheet. The refusal
	// tells of that other's units, so it must not be asked for where a commander may see the result.
	RefuseAnothers bool
}

// HandIn stores a commander's orders, and gives a receipt that holds nothing secret from him.
// The in-tray is left with nothing that would replace them unnoticed.
func (c *Campaign) HandIn(request OrdersRequest) (receipt *report.Receipt, err error) {
	defer fault.Catch(&err)
	return c.handIn(request), nil
}

// CheckOrders gives the receipt and the warnings that [Campaign.HandIn] would, and changes nothing.
func (c *Campaign) CheckOrders(request OrdersRequest) (receipt *report.Receipt, err error) {
	defer fault.Catch(&err)
	c.tryOut(func(trial *Campaign) { receipt = trial.handIn(request) })
	return receipt, nil
}

func (c *Campaign) handIn(request OrdersRequest) *report.Receipt {
	v := c.view(request.Commander)
	if request.RefuseAnothers {
		c.checkWriter(v, request.Text)
	}
	receipt := c.storeOrders(request.FileName, request.Orders)
	for _, file := range c.trayFiles() {
		if file.writer != v {
			continue
		}
		if file.holds(request.Text) || c.isExample(file) {
			c.fileAway(file)
			continue
		}
		c.warn("%s is in the in-tray, and the next run will take it in place of these orders. "+
			"Remove it if it is out of date.", c.Path(inTrayPath(file.name)))
	}
	return receipt
}

func (c *Campaign) checkWriter(own *view.View, text string) {
	givesOrders := func(v *view.View) bool { return len(fault.Must(v.Read(text)).Orders) > 0 }
	if givesOrders(own) {
		return
	}
	truth := c.game.Truth()
	for _, other := range referee.Views(c.game) {
		if givesOrders(other) {
			fault.Raise("These orders are to the units of %s, and were given as those of %s. Nothing has been stored. "+
				"Choose the right commander.", truth.Show(other.Commander()), truth.Show(own.Commander()))
		}
	}
}

// storeOrders gives the game a sheet. A fault that has no place of its own is put in the file of that name.
func (c *Campaign) storeOrders(fileName string, orders engine.Orders) *report.Receipt {
	v := c.view(orders.Commander)
	defer fault.Locate(&source.Where{File: &source.File{Name: fileName}})
	earlier := v.Sheet()
	orders.Commander = idOf(v)
	c.apply(ordersEntry, input{Input: engine.Input{Orders: &orders}})
	return report.NewReceipt(v, v.Sheet(), earlier)
}

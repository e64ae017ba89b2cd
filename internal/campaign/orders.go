package campaign

import (
	"maps"
	"path"
	"slices"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/report"
	"warden/internal/viewing"
)

// OrdersRequest is a sheet that is handed in.
type OrdersRequest struct {
	engine.Orders
	// FileName is what messages call the text.
	FileName string
	// ByHimself is true where the commander has sent the sheet, and sees the result. Otherwise it has come through the
	// referee, who may have mixed up two sheets, and it may be refused with an [AnothersSheet].
	ByHimself bool
	// Accepts is the readings that are confirmed as the sheet is stored.
	Accepts Acceptance
}

// HandIn stores a commander's orders, and gives a receipt that holds nothing secret from him.
// They are later than any file of his in the in-tray, so they take its place, or are added to it.
func (c *Campaign) HandIn(request OrdersRequest) (receipt *report.Receipt, err error) {
	defer fault.Catch(&err)
	return c.handIn(request)
}

// CheckOrders gives the receipt and the warnings that [Campaign.HandIn] would, and changes nothing.
func (c *Campaign) CheckOrders(request OrdersRequest) (receipt *report.Receipt, err error) {
	defer fault.Catch(&err)
	c.tryOut(func(trial *Campaign) { receipt, err = trial.handIn(request) })
	return receipt, err
}

func (c *Campaign) handIn(request OrdersRequest) (*report.Receipt, error) {
	v := c.view(request.Commander)
	if !request.ByHimself {
		if err := c.checkWriter(v, request.FileName, request.Text); err != nil {
			return nil, err
		}
		c.warnOfName(v, request.FileName)
	}
	if request.Add {
		c.takeFileToAddTo(v, request.Text)
	}
	if request.Accepts.All || request.Accepts.Keys != nil {
		offered := viewing.Offered(c.sheetAfter(request.Orders))
		request.Confirm = slices.Concat(request.Confirm, request.Accepts.among(offered))
	}
	receipt := c.storeOrders(request.FileName, request.Orders)
	c.head().input.ByHimself = request.ByHimself
	c.head().input.Displaced = c.supersedeFiles(v, request.Text)
	return receipt, nil
}

// takeFileToAddTo stores the orders that a commander has in the in-tray, unless they are the example or the addition.
func (c *Campaign) takeFileToAddTo(v *view.View, addition string) {
	file, hasOne := c.onlyFileOf(v, c.trayFiles())
	if hasOne && !c.isExample(file) && !file.holds(addition) {
		c.takeFile(file)
	}
}

// supersedeFiles files away what a commander has in the in-tray, once a later text of his has been stored.
// A file that cannot be read stays, and holds up the next run until the referee has seen to it.
// It returns those that have gone unread, as an [input] lists them.
func (c *Campaign) supersedeFiles(v *view.View, text string) (displaced map[string]string) {
	displaced = map[string]string{}
	for _, name := range c.trayNamesOf(v) {
		onDisk := c.Path(inTrayPath(name))
		file, isReadable := c.tryTrayFile(name, v)
		switch {
		case isReadable && (file.holds(text) || c.isExample(file)):
			c.fileAway(file)
		case !isReadable:
			c.warn("%s is in the in-tray, and cannot be read. Remove it if it is out of date.", onDisk)
		case v.Sheet().Unclear:
			c.warn("These name no unit, so the next run will take %s in their place.", onDisk)
		default:
			filed := c.fileAway(file)
			displaced[name] = path.Base(filed)
			c.warn("%s was in the in-tray, and later orders of %s have taken its place. "+
				"It has been moved, unread, to %s.", onDisk, idOf(v), c.Path(filed))
		}
	}
	return displaced
}

// putBackDisplaced returns to the in-tray the files whose place was taken by a sheet that is being taken back.
// If their writer has a later file there, that one stands.
func (c *Campaign) putBackDisplaced(takenBack input) {
	if len(c.trayNamesOf(c.view(takenBack.Orders.Commander))) > 0 {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(takenBack.Displaced)) {
		filed := c.Path(filedFolder + "/" + path.Base(takenBack.Displaced[name]))
		data, err := intake.ReadFile(filed, intake.LargestOrders)
		if err != nil {
			c.warn("That sheet had taken the place of %s, which cannot be put back in the in-tray. %s", name, err)
			continue
		}
		c.writeLater(inTrayPath(name), data)
		c.warn("That sheet had taken the place of %s, which is now back in the in-tray.", name)
	}
}

// lastSheetOf returns the entry that stored a commander's last sheet for the turn whose orders are awaited, or nil.
func (c *Campaign) lastSheetOf(v *view.View) *journalEntry {
	for _, e := range slices.Backward(c.standing()) {
		isHis := e.kind == ordersEntry && e.input.Orders.Commander == idOf(v)
		if isHis && e.awaiting == c.head().awaiting && !e.onlyConfirms() {
			return e
		}
	}
	return nil
}

// storeOrders gives the game a sheet. A fault that has no place of its own is put in the file of that name.
func (c *Campaign) storeOrders(fileName string, orders engine.Orders) *report.Receipt {
	orders.Commander = idOf(c.view(orders.Commander))
	return c.storeSheet(fileName, input{Input: engine.Input{Orders: &orders}})
}

// storeSheet is storeOrders for an input as the journal has it.
func (c *Campaign) storeSheet(fileName string, in input) *report.Receipt {
	v := c.view(in.Orders.Commander)
	defer fault.Locate(&source.Where{File: &source.File{Name: fileName}})
	earlier := v.Sheet()
	c.apply(ordersEntry, in)
	return report.NewReceipt(v, v.Sheet(), earlier)
}

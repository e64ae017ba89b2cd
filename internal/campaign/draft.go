package campaign

import (
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/planning"
	"warden/internal/report"
	"warden/internal/viewing"
)

// DraftRequest is the state of a sheet that a commander is writing.
type DraftRequest struct {
	Commander string
	// Fresh starts from his stored sheet or, if he has none, from an empty one. Text is then not read.
	Fresh bool
	// Text is the sheet as he has written it so far.
	Text string
	// Changes are to be written onto the text, in order.
	Changes []planning.Change
	// ReachOf has the ids of the units whose reach is wanted.
	ReachOf []string
}

// Draft is a sheet that he is writing, and what would become of it. It comes from the commander's view and the rules,
// so all of it may be shown to him. Its JSON is for his page's script.
type Draft struct {
	// Turn is that of the orders. It is 0 if he cannot give any now, and then all that follows Text is zero.
	Turn int `json:"turn"`
	// Text is the sheet, with those of the changes that could be made.
	Text string `json:"text"`
	// Problems has, for each change, why it could not be made, or "" if it has been.
	Problems []string `json:"problems"`
	// Stored is the text of the sheet that he has sent, or nil if he has sent none. Same tells whether that is Text.
	Stored *string `json:"stored"`
	Same   bool    `json:"-"`
	// Refused and InDoubt count lines. Unclear is true of a text that has words, and yet does not count as orders.
	Refused int  `json:"refused"`
	InDoubt int  `json:"inDoubt"`
	Unclear bool `json:"unclear"`

	Receipt *report.Receipt            `json:"-"`
	Intents map[string]planning.Intent `json:"intents"` // by the id of a unit
	Others  []string                   `json:"others"`  // its diplomacy and letters, in words
	Reach   map[string]*planning.Reach `json:"reach"`   // by the id of a unit
}

// Draft reads a sheet that a commander is writing, and stores nothing.
func (c *Campaign) Draft(request DraftRequest) (d *Draft, err error) {
	defer fault.Catch(&err)
	v := c.view(request.Commander)
	pending, stored := v.Pending(), v.Sheet()
	d = &Draft{Text: request.Text}
	if !pending.OrdersOpen {
		return d, nil
	}
	d.Turn = pending.OrdersTurn
	storedText := planning.Text(v, stored)
	if stored != nil {
		d.Stored = &storedText
	}
	if request.Fresh {
		d.Text = storedText
	}
	d.Text, d.Problems = planning.WriteAll(v, d.Text, request.Changes)
	d.Same = isStored(v, d.Text)

	sheet := c.readDraft(v, d.Text)
	d.Refused, d.InDoubt = viewing.LinesWithErrors(sheet)
	d.Unclear = sheet.Unclear
	d.Receipt = report.NewReceipt(v, sheet, stored)
	d.Intents = planning.Intents(v, sheet)
	d.Others = planning.Others(v, sheet)
	d.Reach = map[string]*planning.Reach{}
	for _, id := range request.ReachOf {
		d.Reach[id] = planning.ReachOf(v, sheet, id)
	}
	return d, nil
}

// isStored reports whether a text is a commander's stored sheet, as his page shows that.
func isStored(v *view.View, text string) bool {
	stored := v.Sheet()
	return stored != nil && strings.TrimSpace(text) == strings.TrimSpace(planning.Text(v, stored))
}

// readDraft returns the stored sheet if a text is that, and otherwise what [Campaign.SendDraft] would store.
func (c *Campaign) readDraft(v *view.View, text string) *view.Sheet {
	if isStored(v, text) {
		return v.Sheet()
	}
	if confirmed := stillConfirmed(v.Sheet(), text); confirmed != nil {
		if sheet := c.sheetAfter(engine.Orders{Commander: idOf(v), Text: text, Confirm: confirmed}); sheet != nil {
			return sheet
		}
	}
	return fault.Must(v.Read(text))
}

// SendDraft is [Campaign.HandIn] for the sheet on a commander's own page, with some changes written onto it. If any
// cannot be, nothing is stored. The readings that he has confirmed stay so where their lines are unchanged. If he
// accepts some on the very sheet that is stored, it is not handed in again.
func (c *Campaign) SendDraft(request OrdersRequest, changes ...planning.Change) (err error) {
	defer fault.Catch(&err)
	v := c.view(request.Commander)
	for _, change := range changes {
		request.Text, err = planning.Write(v, request.Text, change)
		if err != nil {
			return fault.New("One order is not finished. Finish it, or drop it.")
		}
	}
	if request.Accepts.Keys != nil && isStored(v, request.Text) {
		c.confirm(Confirmation{Commander: request.Commander, Accepts: request.Accepts})
		return nil
	}
	request.Confirm = stillConfirmed(v.Sheet(), request.Text)
	_, err = c.handIn(request)
	return err
}

// Palette gives what a commander can choose from to write his orders, or nil if he cannot give any now.
func (c *Campaign) Palette(commander string) (p *planning.Palette, err error) {
	defer fault.Catch(&err)
	v := c.view(commander)
	if !v.Pending().OrdersOpen {
		return nil, nil
	}
	help := map[string]string{}
	for _, origin := range c.inForce().Rules.Origins() {
		if name, isOrder := strings.CutPrefix(origin.Address, "order."); isOrder {
			help[name] = origin.Text
		}
	}
	p = planning.NewPalette(v, help)
	unheard := c.unheardOrders(v)
	for i, unit := range p.Units {
		p.Units[i].Unheard = unheard[unit.ID]
	}
	return p, nil
}

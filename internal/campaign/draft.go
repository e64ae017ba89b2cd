package campaign

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/drawing"
	"warden/internal/fault"
	"warden/internal/report"
)

// DraftRequest is the state of a sheet that a commander is writing.
type DraftRequest struct {
	Commander string
	// Fresh starts from his stored sheet or, if he has none, from one with a line for each unit. Text is then not read.
	Fresh bool
	// Text is the sheet as he has written it so far.
	Text string
	// Building is the order that he is putting together, which may be written onto the text.
	Building Building
	WithMap  bool
}

// Draft is a sheet that has not been handed in, and what would become of it.
// It comes from the commander's view and the rules, so all of it may be shown to him.
type Draft struct {
	// Text is the sheet, with the order that he has built if that was to be written onto it.
	Text string
	// Problem says why the order that he is building could not be written onto the text, or is empty.
	Problem string
	// Open tells whether he can give orders now. If not, all that follows is zero.
	Open bool
	// Turn is that of the orders, in words.
	Turn    string
	Receipt *report.Receipt
	// Stored tells whether he has a sheet stored, and Same whether that is the text.
	Stored, Same bool
	// Builder is nil if he has nothing to give orders to.
	Builder *Builder
	// Patterns shows how to type what the builder cannot write: plans, diplomacy and letters.
	Patterns []string
	// Map is his own. It is nil if it was not asked for, or cannot be drawn.
	Map *drawing.Map
}

// Draft reads a sheet that a commander is writing, and stores nothing.
func (c *Campaign) Draft(request DraftRequest) (d *Draft, err error) {
	defer fault.Catch(&err)
	v := c.view(request.Commander)
	pending, stored := v.Pending(), v.Sheet()
	d = &Draft{Text: request.Text, Open: pending.OrdersOpen}
	if request.Fresh {
		d.Text = startingText(v, stored)
	}
	if !d.Open {
		return d, nil
	}
	if b := newBuilder(v, request.Building); b != nil {
		d.Builder = b.describe(c.inForce().Rules)
		if request.Building.Write {
			d.write(b)
		}
	}
	d.Turn = report.Turn(v, pending.OrdersTurn)
	d.Stored = stored != nil
	d.Same = isStored(v, d.Text)
	d.Receipt = report.NewReceipt(v, c.readDraft(v, d.Text), stored)
	d.Patterns = report.GeneralPatterns(v)
	if request.WithMap {
		d.Map = report.Map(v)
	}
	return d, nil
}

// isStored reports whether a text is a commander's stored sheet, as his page shows that.
func isStored(v *view.View, text string) bool {
	stored := v.Sheet()
	return stored != nil && strings.TrimSpace(text) == strings.TrimSpace(startingText(v, stored))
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

// SendDraft is [Campaign.HandIn] for the sheet on a commander's own page. The readings that he has confirmed stay so
// where their lines are unchanged. If he accepts some on the very sheet that is stored, it is not handed in again.
func (c *Campaign) SendDraft(request OrdersRequest) (err error) {
	defer fault.Catch(&err)
	v := c.view(request.Commander)
	if request.Accepts.Keys != nil && isStored(v, request.Text) {
		c.confirm(Confirmation{Commander: request.Commander, Accepts: request.Accepts})
		return nil
	}
	request.Confirm = stillConfirmed(v.Sheet(), request.Text)
	_, err = c.handIn(request)
	return err
}

func (d *Draft) write(b *builder) {
	order, err := b.order()
	if order.Name == "" { // one that is whole is written even if it is refused, and the receipt says why
		d.Problem = err.Error()
		return
	}
	d.Text = b.writeOnto(d.Text, order)
}

// startingText gives a stored sheet as one text, or for nil a line for each unit that takes orders.
func startingText(v *view.View, stored *view.Sheet) string {
	if stored == nil {
		var idle []view.Order
		for _, unit := range unitsToOrder(v) {
			idle = append(idle, view.Order{Unit: unit, Name: noOrders})
		}
		return fault.Must(v.Write(idle...))
	}
	if len(stored.Texts) == 1 {
		return stored.Texts[0]
	}
	// An addition overrules what came before it, so the texts cannot just be joined.
	var text strings.Builder
	for _, o := range stored.Orders {
		text.WriteString(lineOf(v, o))
		if o.Note != "" {
			text.WriteString(", note: " + o.Note)
		}
		text.WriteString("\n")
	}
	for _, letter := range stored.Letters {
		fmt.Fprintf(&text, "\n%s\n", report.Letter(v, letter.Get("to"), letter.Get("text").Text()))
	}
	return text.String()
}

func lineOf(v *view.View, o view.Order) string { return strings.TrimSpace(fault.Must(v.Write(o))) }

func unitsToOrder(v *view.View) []view.Value {
	return slices.DeleteFunc(v.All(view.Unit), func(unit view.Value) bool { return len(v.OrdersFor(unit)) == 0 })
}

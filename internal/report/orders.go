package report

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"warden/internal/engine/belief"
	"warden/internal/engine/reading"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// OrderSheet writes the sheet for the orders that are awaited. Sent back as it is, it gives no orders.
func OrderSheet(v *belief.Belief) (text string, err error) {
	defer fault.Catch(&err)
	var p Page
	comment := func(indent int, format string, args ...any) {
		var inner Page
		inner.Write(indent, format, args...)
		for line := range strings.Lines(inner.String()) {
			p.Exact(0, "# "+strings.TrimSuffix(line, "\n"))
		}
	}
	p.Exact(0, reading.Stamp(v))
	comment(0, "%s: orders for %s", v.World.Name(v.Commander), Turn(v.World, v.OrdersTurn))
	comment(0, "Write an order after each colon. Lines that begin with # are not read.")
	for _, rule := range v.Rules.Orders {
		takes := func(unit value.Value) bool { return slices.Contains(v.OrdersFor(unit.Ref()), rule) }
		if len(rule.Arguments) > 1 && slices.ContainsFunc(v.Units(), takes) {
			comment(2, "%s", belief.Pattern(rule))
		}
	}
	if post := v.Rules.Post; post != nil && post.Letters != nil && len(v.World.CommandersOf(v.Side()).Items()) > 1 {
		comment(2, "%s to COMMANDER: TEXT", post.Letters[0])
	}
	for _, unit := range v.Units() {
		if len(v.OrdersFor(unit.Ref())) > 0 {
			p.Gap()
			p.Exact(0, v.Line(unit.Ref())+v.Rules.NoOrders[0])
			comment(2, "At %s. It may: %s.", Place(v.World, v.World.Slot(unit.Ref(), world.At).Ref()), strings.Join(offers(v, unit.Ref()), "; "))
			if route := v.World.Slot(unit.Ref(), world.Route).Items(); len(route) > 0 && isStanding(v, unit.Ref()) {
				comment(2, "With no new order it goes on to %s.", Place(v.World, route[len(route)-1].Ref()))
			}
		}
	}
	return p.String(), nil
}

func isStanding(v *belief.Belief, unit *value.Ref) bool {
	order := v.Rules.Order(v.World.Slot(unit, world.Order).Text())
	return order != nil && order.Standing
}

// offers lists what a unit may be told: every legal order if they are few, else how each is written.
func offers(v *belief.Belief, unit *value.Ref) []string {
	const mostListed = 8
	var all []string
	for _, rule := range v.OrdersFor(unit) {
		wanted := 1
		if len(rule.Arguments) == 1 {
			wanted += mostListed
		}
		ours := v.LegalOf(rule, unit, wanted)
		switch {
		case len(ours) == 0:
		case len(rule.Arguments) == 1 && !rule.Arguments[0].Optional && rule.Arguments[0].Type.Kind != value.List && len(ours) <= mostListed:
			all = append(all, listed(v, rule, ours))
		case len(rule.Arguments) > 1:
			all = append(all, rule.Says[0]) // the top of the sheet says how
		default:
			all = append(all, belief.Pattern(rule))
		}
	}
	return append(all, v.Rules.NoOrders[0])
}

func listed(v *belief.Belief, rule *rules.Order, orders []belief.Order) string {
	w, argument := v.World, rule.Arguments[0]
	var choices []string
	for _, o := range orders {
		choice := o.Args.Get(argument.Name)
		text := w.Show(choice)
		if choice.Kind() == value.Place {
			if link := w.Link(w.Slot(o.Unit.Ref(), world.At).Ref(), choice.Ref()); link != nil {
				text += aside(v.Rules.Report.Link.Text(w, link.Value()))
			}
		}
		choices = append(choices, text)
	}
	return strings.Join(slices.Concat(rule.Says[:1], argument.Says[:min(1, len(argument.Says))], []string{english.Series(choices, "or")}), " ")
}

// Receipt accounts for a commander's orders, in words that can be sent back to him.
type Receipt struct {
	Orders   []ReceiptOrder   `json:"orders"`
	Problems []belief.Problem `json:"problems"`
	Skipped  []belief.Skipped `json:"skipped"`
	// Dropped is the orders of an earlier sheet that no longer stand.
	Dropped []ReceiptOrder `json:"dropped"`
	Errors  int            `json:"-"`
	Text    string         `json:"-"`
	Flowing string         `json:"-"` // the text, unwrapped
}

// ReceiptOrder is an order as JSON shows it.
type ReceiptOrder struct {
	Unit  string `json:"unit"`
	Order string `json:"order"`
	Args  any    `json:"args"`
	Note  string `json:"note"`
}

// NewReceipt describes a commander's stored sheet. earlier is the one that it replaced, or nil.
func NewReceipt(v *belief.Belief, earlier *belief.Sheet) *Receipt {
	sheet, w := v.Sheet, v.World
	r := &Receipt{Orders: plain(sheet.Orders), Dropped: plain(sheet.Dropped(earlier)), Errors: sheet.Errors(),
		Problems: append([]belief.Problem{}, sheet.Problems...), Skipped: append([]belief.Skipped{}, sheet.Skipped...)}
	var p Page
	p.Write(0, "Orders of %s for %s", w.Name(v.Commander), Turn(w, v.OrdersTurn))
	var idle []string
	for _, unit := range v.Units() {
		given := slices.DeleteFunc(slices.Clone(sheet.For(unit.Ref())), func(o belief.Order) bool { return o.Name == world.NoOrders && o.Note == "" })
		for _, o := range given {
			p.Write(2, "%s: %s", w.Show(unit), Order(v.Rules, w, o))
		}
		if len(given) == 0 && len(v.OrdersFor(unit.Ref())) > 0 {
			idle = append(idle, w.Show(unit))
		}
	}
	for _, letter := range sheet.Letters {
		r.Orders = append(r.Orders, writeLetter(&p, w, letter))
	}
	if idle != nil {
		p.Write(2, "No orders: %s", strings.Join(idle, ", "))
	}
	problems(&p, "Refused:", sheet, true)
	problems(&p, "Please check:", sheet, false)
	p.Section("Dropped from the earlier sheet:")
	for _, o := range sheet.Dropped(earlier) {
		p.Write(2, "%s: %s", w.Show(o.Unit), Order(v.Rules, w, o))
	}
	if earlier != nil {
		for _, letter := range earlier.Letters {
			if !slices.Contains(sheet.Letters, letter) {
				r.Dropped = append(r.Dropped, writeLetter(&p, w, letter))
			}
		}
	}
	p.Section("Not read as orders:")
	blank := sync.OnceValue(func() string { text, _ := OrderSheet(v); return text }) // its own comments need no mention
	for i := 0; i < len(sheet.Skipped); i++ {
		skipped, last := sheet.Skipped[i], i
		for last+1 < len(sheet.Skipped) && sheet.Skipped[last+1].Reason == skipped.Reason && skipped.Reason == "quoted text" {
			last++
		}
		if last > i+3 {
			p.Write(2, "Lines %d to %d (%s), from: %s", skipped.Line, sheet.Skipped[last].Line, skipped.Reason, skipped.Text)
			i = last
		} else if skipped.Reason != "heading" && (skipped.Reason != "comment" || !strings.Contains(blank(), skipped.Text)) {
			p.Write(2, "Line %d (%s): %s", skipped.Line, skipped.Reason, skipped.Text)
		}
	}
	r.Text, r.Flowing = p.String(), p.Flowing()
	return r
}

func writeLetter(p *Page, w *world.World, letter belief.Letter) ReceiptOrder {
	p.Write(2, "Letter to %s: %s", w.Name(w.Lookup(value.Commander, letter.To)), letter.Text)
	return ReceiptOrder{Order: "letter", Args: map[string]string{"to": letter.To, "text": letter.Text}}
}

func problems(p *Page, heading string, sheet *belief.Sheet, errors bool) {
	p.Section(heading)
	for i, problem := range sheet.Problems {
		repeated := i > 0 && sheet.Problems[i-1].Text == problem.Text && sheet.Problems[i-1].Line == problem.Line && sheet.Problems[i-1].Message == problem.Message
		if problem.IsError() != errors || repeated { // as for each unit of a shared order
			continue
		}
		where := fmt.Sprintf("Line %d", problem.Line)
		if problem.Line == 0 {
			where = "From the earlier sheet"
		}
		p.Write(2, "%s: %s", where, problem.Text)
		p.Write(4, "%s", problem.Message)
	}
}

func plain(orders []belief.Order) []ReceiptOrder {
	list := []ReceiptOrder{}
	for _, o := range orders {
		if o.Name != world.NoOrders {
			list = append(list, ReceiptOrder{o.Unit.Text(), o.Name, o.Args.Plain(), o.Note})
		}
	}
	return list
}

package rulesets_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/report"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

// remarks are for notes and letters. They look like orders, and some are long enough to be wrapped.
var remarks = []string{
	"quietly",
	"if it rains, hold; then advance to the bridge",
	`he said "no orders" (twice), so ask him again tomorrow at 0800 and do not wait for the rest of the army`,
	"All divisions: scout. That is what I told them last month, and not one of them has done as he was told, so far",
}

func TestAReceiptReadsBackAsTheSameOrders(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, s subject) {
		seen := map[string]bool{}
		for seed := range testsize.Of(3, 20) {
			p := s.plainPlayer(t, s.randomScenario(seed), seed)
			p.run(engine.Run{})
			nameTwoUnitsAlike(p)
			for round := 0; round < 4 && !p.isOver(); round++ {
				for _, commander := range p.game.Pending().Owing {
					checkReceipts(p, commander, seen)
				}
				p.run(engine.Run{Auto: true, Force: true})
			}
		}
		var missed []string
		for _, name := range slices.Sorted(maps.Keys(seen)) {
			if !seen[name] {
				missed = append(missed, name)
			}
		}
		if len(missed) > len(seen)/4 { // some are legal only in rare positions
			t.Errorf("these orders never came up: %v", missed)
		}
	})
}

// nameTwoUnitsAlike makes namesakes of the first two units of a commander's.
func nameTwoUnitsAlike(p *player) {
	v := must(p.game.View(p.all(view.Commander)[0].Text()))
	edit := &engine.Edit{Why: "namesakes"}
	units := v.All(view.Unit)
	for _, unit := range units[:min(2, len(units))] {
		edit.Set = append(edit.Set, engine.Setting{Name: "units." + unit.Text() + ".name", Value: "Old Guard"})
	}
	p.apply(engine.Input{Edit: edit})
}

// checkReceipts hands in some random sheets, and then each one's receipt.
// seen gains each order that his units take, and is true of those that have been given.
func checkReceipts(p *player, commander string, seen map[string]bool) {
	v := must(p.game.View(commander))
	for _, unit := range v.All(view.Unit) {
		for _, form := range v.OrdersFor(unit) {
			if !seen[form.Name] {
				seen[form.Name] = false
			}
		}
	}
	for try := range 3 {
		text := randomSheet(chance(p.seed, p.ordersTurn(), commander, try), v)
		earlier := v.Sheet()
		p.handIn(commander, text)
		receipt := report.NewReceipt(v, v.Sheet(), earlier)
		for _, order := range receipt.Orders {
			seen[order.Order] = true
		}
		for _, pasted := range []string{receipt.Text, receipt.Flowing} {
			again := report.NewReceipt(v, must(v.Read(pasted)), nil)
			isSame := slices.Equal(must(json.Marshal(again.Orders)), must(json.Marshal(receipt.Orders)))
			if !isSame || again.Errors > 0 {
				p.fail("the receipt:\n%s\nreads back as:\n%s", pasted, again.Text)
			}
		}
	}
}

// randomSheet has orders for most units, some of them plans and some with notes, and perhaps diplomacy and letters.
// The rules may refuse some of it.
func randomSheet(r *rand.Rand, v *view.View) string {
	var lines []string
	for _, unit := range v.All(view.Unit) {
		if len(v.OrdersFor(unit)) == 0 || r.IntN(4) == 0 {
			continue
		}
		line := v.Spelling(unit) + ": " + v.Words(randomOrder(r, v, unit))
		next := randomOrder(r, v, unit)
		if !v.Global("most_steps").IsNull() && next.Name != "none" && r.IntN(4) == 0 {
			line += ", then " + v.Words(next)
		}
		if r.IntN(3) == 0 {
			line += ", note: " + pick(r, remarks...)
		}
		lines = append(lines, line)
	}
	side := pick(r, v.All(view.Side)...)
	if forms := v.OrdersFor(side); forms != nil {
		lines = append(lines, pick(r, forms...).Verb+" "+side.Text()+pick(r, "", ", note: "+pick(r, remarks...)))
	}
	for _, reader := range v.Global("correspondents").Items() {
		if r.IntN(3) == 0 {
			lines = append(lines, "\nletter to "+reader.Text()+": "+pick(r, remarks...))
		}
	}
	return strings.Join(lines, "\n")
}

// randomOrder picks a legal order of any of a unit's sorts, and gives it some of the arguments that it may leave out.
func randomOrder(r *rand.Rand, v *view.View, unit view.Value) view.Order {
	form := pick(r, v.OrdersFor(unit)...)
	order, typed := noOrders(unit), map[string]string{}
	if legal := must(v.Legal(unit, form.Name, 20)); len(legal) > 0 {
		order = pick(r, legal...)
	}
	for _, argument := range form.Arguments {
		typed[argument.Name] = viewing.Typed(v, argument.Type, order.Args.Get(argument.Name))
		if order.Name != form.Name && !argument.Optional { // the rules offer no values, so some are tried
			typed[argument.Name] = randomArgument(r, v, argument)
		}
	}
	if _, composed, err := v.Compose(unit, form.Name, typed); err == nil {
		order = composed
	}
	for _, argument := range form.Arguments {
		if !argument.Optional || r.IntN(3) > 0 {
			continue
		}
		before := typed[argument.Name]
		typed[argument.Name] = randomArgument(r, v, argument)
		if _, fuller, err := v.Compose(unit, form.Name, typed); err == nil {
			order = fuller
		} else {
			typed[argument.Name] = before
		}
	}
	return order
}

func randomArgument(r *rand.Rand, v *view.View, argument view.Field) string {
	itemType, isList := strings.CutPrefix(argument.Type, "list of ")
	item := func() string {
		switch {
		case argument.Choices != nil:
			return pick(r, argument.Choices...)
		case itemType == "flag":
			return "true"
		case itemType == "place":
			return pick(r, v.All(view.Place)...).Text()
		case itemType == "unit":
			return pick(r, v.All(view.Unit)...).Text()
		}
		return fmt.Sprint(1 + r.IntN(12))
	}
	if isList && r.IntN(2) == 0 {
		return item() + "," + item()
	}
	return item()
}

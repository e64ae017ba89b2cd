package engine

import (
	"fmt"
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file carries out the orders by which sides change how they stand to each other.
//
// An offer or a declaration stands until something ends it. It is kept in the attribute diplomacy of both its sides,
// and so is known to their commanders and to nobody else. No word of diplomacy has to travel.

// sealDealings puts a commander's diplomatic orders where carryOutDiplomacy finds them. Sheets are sealed in the
// scenario's order of commanders, so where two of a side disagree the first of them prevails.
func (g *Game) sealDealings(writer *belief.Belief, dealings []belief.Dealing) {
	for _, d := range dealings {
		if !slices.ContainsFunc(g.state.Dealings, d.Contradicts) {
			g.state.Dealings = append(g.state.Dealings, d)
			continue
		}
		g.origin = g.rules.Diplomacy.Origin
		words := belief.Words(g.rules, g.world, d.AsOrder(g.world))
		g.tell(writer.Commander.Value(), `Your order "`+words+`" is overruled by a senior commander of your side.`)
	}
}

// carryOutDiplomacy carries out the sealed diplomatic orders, makes the treaties that
// both sides now offer, and then begins the wars whose notice has run out.
func (g *Game) carryOutDiplomacy() {
	sealed := g.state.Dealings
	if sealed != nil {
		g.onCommit(func() { g.state.Dealings = nil })
	}
	if !g.rules.Diplomacy.IsAllowed() {
		return
	}
	for _, order := range rules.DiplomaticOrders {
		for _, d := range sealed {
			if d.Name == order {
				g.talks(g.world.MustLookup(value.Side, d.From), g.world.MustLookup(value.Side, d.To)).carryOut(order)
			}
		}
	}
	for _, side := range g.world.All(value.Side).Items() {
		for _, item := range g.world.Slot(side.Ref(), g.rules.Diplomacy.Slot).Items() {
			g.talks(item.Get("from").Ref(), item.Get("to").Ref()).settle()
		}
	}
	g.origin = nil
}

// talks is a game, seen as the dealings of one side with another.
type talks struct {
	*Game
	from, to *value.Ref
}

// talks also makes the diplomacy block the rule that is acting.
func (g *Game) talks(from, to *value.Ref) talks {
	g.origin = g.rules.Diplomacy.Origin
	return talks{Game: g, from: from, to: to}
}

// carryOut does what one order says, which never in itself changes how the sides stand.
func (t talks) carryOut(order string) {
	w, diplomacy := t.world, t.rules.Diplomacy
	if reason := diplomacy.Needless(w, order, t.from, t.to); reason != "" {
		t.note(t.both(), "The order of %s to %s %s changes nothing, since %s",
			w.Name(t.from), diplomacy.Verb(order), w.Name(t.to), reason)
		return
	}
	switch order {
	case rules.WithdrawOffer:
		t.strike(func(item value.Value) bool { return isOffer(item) && item.Get("from").Ref() == t.from })
		t.tellBoth(fmt.Sprintf("What was offered by %s to %s is withdrawn.", w.Name(t.from), w.Name(t.to)))
	case rules.DeclareWar:
		t.declareWar()
	default:
		t.record(order, w.Turn)
	}
}

// declareWar withdraws the offers of both sides, and gives notice unless that has been given or they are at war.
func (t talks) declareWar() {
	w, diplomacy := t.world, t.rules.Diplomacy
	if !w.AreEnemies(t.from, t.to) && !diplomacy.Stands(w, t.from, rules.DeclareWar, t.from, t.to) {
		t.record(rules.DeclareWar, w.Turn+diplomacy.Notice)
	}
	if t.strike(isOffer) {
		t.tellBoth(fmt.Sprintf("All offers between %s are withdrawn, since war is declared by %s.",
			t.names(), w.Name(t.from)))
	}
}

// settle makes a treaty that both sides offer, an alliance before a peace. Failing that, it begins a war that is due.
func (t talks) settle() {
	w, diplomacy := t.world, t.rules.Diplomacy
	bothOffer := func(order string) bool {
		return diplomacy.Stands(w, t.from, order, t.from, t.to) && diplomacy.Stands(w, t.from, order, t.to, t.from)
	}
	isDue := func(item value.Value) bool { return !isOffer(item) && item.Get("turn").Number().Int() <= w.Turn }
	switch {
	case bothOffer(rules.Ally):
		t.conclude(world.Ally)
	case bothOffer(rules.MakePeace):
		t.conclude(world.Neutral, rules.Ally)
	case slices.ContainsFunc(diplomacy.Between(w, t.from, t.to), isDue):
		t.conclude(world.Enemy, rules.Ally, rules.MakePeace) // any such offer has been made since the declaration
	}
}

// conclude brings a relation into force, and ends all that stands between the sides but for some kinds of offer.
func (t talks) conclude(relation world.Relation, kept ...string) {
	t.strike(func(item value.Value) bool { return !slices.Contains(kept, item.Get("order").Text()) })
	if t.world.Relation(t.from, t.to) == relation {
		t.tellBoth("The war between " + t.names() + " is called off.")
		return
	}
	t.world.SetRelation(t.from, t.to, relation)
	t.announce()
}

// announce tells everyone how the two sides now stand, and fires the event.
func (t talks) announce() {
	standing := map[world.Relation]string{world.Ally: "allies", world.Neutral: "neutral", world.Enemy: "at war"}
	t.tell(t.world.All(value.Side), t.names()+" are now "+standing[t.world.Relation(t.from, t.to)]+".")
	t.fire(rules.RelationsChanged, t.both()...)
}

// record makes an offer or a declaration stand, and tells both sides.
func (t talks) record(order string, turn int) {
	w, slot := t.world, t.rules.Diplomacy.Slot
	item := value.OfRecord([]value.Field{
		{Name: "from", Value: t.from.Value()},
		{Name: "order", Value: value.OfText(order)},
		{Name: "to", Value: t.to.Value()},
		{Name: "turn", Value: value.OfInt(turn)},
	})
	for _, side := range t.both() {
		w.SetSlot(side.Ref(), slot, value.OfList(append(slices.Clone(w.Slot(side.Ref(), slot).Items()), item)))
	}
	t.tellBoth(belief.StandingWords(w, item))
}

// strike ends those of the offers and declarations between the sides that pass a test. It reports whether any did.
func (t talks) strike(isEnded func(item value.Value) bool) bool {
	w, diplomacy := t.world, t.rules.Diplomacy
	goesOn := func(item value.Value) bool { return !isEnded(item) }
	ended := slices.DeleteFunc(diplomacy.Between(w, t.from, t.to), goesOn)
	for _, side := range t.both() {
		items := slices.Clone(w.Slot(side.Ref(), diplomacy.Slot).Items())
		left := slices.DeleteFunc(items, func(item value.Value) bool { return value.Contains(ended, item) })
		w.SetSlot(side.Ref(), diplomacy.Slot, value.OfList(left))
	}
	return len(ended) > 0
}

func isOffer(item value.Value) bool { return item.Get("order").Text() != rules.DeclareWar }

func (t talks) tellBoth(text string) { t.tell(value.OfList(t.both()), text) }

// both lists the two sides in the scenario's order, so that a public change does not show who began it.
func (t talks) both() []value.Value { return inRankOrder([]value.Value{t.from.Value(), t.to.Value()}) }

func (t talks) names() string {
	both := t.both()
	return t.world.Show(both[0]) + " and " + t.world.Show(both[1])
}

// pairRelation is how two sides stood at some moment.
type pairRelation struct {
	talks
	was world.Relation
}

// relationsNow notes how each pair of sides stands, for announceChangesSince.
func (g *Game) relationsNow() (all []pairRelation) {
	sides := g.world.All(value.Side).Items()
	for i, side := range sides {
		for _, other := range sides[i+1:] {
			pair := talks{Game: g, from: side.Ref(), to: other.Ref()}
			all = append(all, pairRelation{talks: pair, was: g.world.Relation(pair.from, pair.to)})
		}
	}
	return all
}

// announceChangesSince follows an edit. Where that has changed how two sides stand, it ends the offers and declarations
// between them, which were made when things were otherwise. It raises a fault if the rules forbid any such change.
func (g *Game) announceChangesSince(before []pairRelation) {
	for _, pair := range before {
		if g.world.Relation(pair.from, pair.to) == pair.was {
			continue
		}
		diplomacy := g.rules.Diplomacy
		if diplomacy != nil && !diplomacy.IsAllowed() {
			fault.Raise("%s", diplomacy.Forbidden)
		}
		if diplomacy != nil && pair.strike(func(value.Value) bool { return true }) {
			pair.tellBoth("All offers and declarations between " + pair.names() + " have lapsed.")
		}
		pair.announce()
	}
}

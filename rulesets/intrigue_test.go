package rulesets_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/viewing"
)

// This file has a random campaign's players treat and write, and its referee change who is friends and who plays.
//
// The ids of those who are on the islands, commanders and units, begin with x. Twin campaigns differ there, and in
// what passes in secret between the sides ally and rival. No choice that is made here depends on either.

// The first three sides of a random war, which has up to three more.
const (
	homeSide  = "s0"
	allySide  = "s1"
	rivalSide = "s2"
)

// intrigue is what has been plotted in one campaign.
type intrigue struct {
	twin     int                 // which of two campaigns this is, for what must be secret
	lastTurn int                 // the latest whose orders the referee has meddled before
	served   map[string][]string // the sides that each commander has been of
	done     map[string]int      // how often each sort of thing has happened
}

func newIntrigue() *intrigue { return &intrigue{served: map[string][]string{}, done: map[string]int{}} }

// meddle makes the referee's edits, once for each turn's orders. Any may be refused, and must then change nothing.
func (in *intrigue) meddle(p *player) {
	if p.ordersTurn() <= in.lastTurn {
		return
	}
	in.lastTurn = p.ordersTurn()
	in.noteSides(p)
	r := chance(p.seed, in.lastTurn, "referee")
	for range 2 {
		sort := pick(r, "relation", "join", "join", "retire", "change sides", "hand over", "order")
		before := string(p.saved())
		if err := p.try(engine.Input{Edit: in.edit(p, r, sort)}); err == nil {
			in.done[sort]++
		} else if string(p.saved()) != before {
			p.fail("a refused edit changed the game: %v", err)
		}
		in.noteSides(p)
	}
}

func (in *intrigue) noteSides(p *player) {
	for _, commander := range p.all(view.Commander) {
		in.served[commander.Text()] = append(in.served[commander.Text()], p.get(commander, "side").Text())
	}
}

// edit makes up an edit of some sort, about a commander of the mainland.
func (in *intrigue) edit(p *player, r *rand.Rand, sort string) *engine.Edit {
	mainlanders := slices.DeleteFunc(p.all(view.Commander), isOnTheIsland)
	commander, other := pick(r, mainlanders...), pick(r, mainlanders...).Text()
	side, otherSide := pick(r, p.all(view.Side)...).Text(), pick(r, p.all(view.Side)...).Text()
	units := slices.DeleteFunc(p.get(commander, "units").Items(), func(unit view.Value) bool {
		return p.get(unit, "kind").Text() == "courier"
	})
	edit := &engine.Edit{Why: sort}
	set := func(path, text string) { edit.Set = append(edit.Set, engine.Setting{Name: path, Value: text}) }
	handOver := func(units []view.Value, to string) {
		for _, unit := range units {
			set("units."+unit.Text()+".commander", to)
		}
	}
	some := shuffled(r, units)[:min(len(units), 1+r.IntN(2))]
	switch sort {
	case "relation":
		set("sides."+side+pick(r, ".allies", ".neutrals"), pick(r, otherSide, otherSide, "none"))
	case "join":
		newcomer := fmt.Sprint("new", len(in.served))
		set("commanders."+newcomer+".side", p.get(commander, "side").Text())
		set("commanders."+newcomer+".name", fmt.Sprint("Newcomer ", len(in.served)))
		handOver(some, newcomer)
	case "retire":
		edit.Retire = []string{commander.Text()}
		handOver(units, other)
	case "change sides":
		set("commanders."+commander.Text()+".side", side)
	case "hand over":
		handOver(some, other)
	case "order":
		for _, unit := range some {
			if legal := must(must(p.game.View(commander.Text())).Legal(unit, "", 0)); len(legal) > 0 {
				edit.Orders = append(edit.Orders, strings.TrimSpace(must(p.game.Truth().Write(pick(r, legal...)))))
			}
		}
	}
	return edit
}

// postscript gives what a commander adds to his sheet: perhaps a plan, a word to another side, and a letter.
func (in *intrigue) postscript(p *player, v *view.View) string {
	commander := v.Commander()
	own := p.get(commander, "side").Text()
	if isOnTheIsland(commander) {
		return in.secretPostscript(p, commander, own)
	}
	r := chance(p.seed, p.ordersTurn(), commander, "postscript")
	text := plansWithStances(r, v)
	for _, side := range p.all(view.Side) {
		pair := []string{own, side.Text()}
		slices.Sort(pair)
		// Both sides draw the same lot, so that offers are often mutual.
		words := pick(chance(p.seed, p.ordersTurn(), pair), "ally with", "make peace with", "declare war on", "", "")
		isSecretPair := pair[0] == allySide && pair[1] == rivalSide
		if words != "" && pair[0] != pair[1] && !isSecretPair && r.IntN(4) > 0 {
			text += words + " " + side.Text() + "\n"
		}
	}
	reader := pick(r, slices.DeleteFunc(p.all(view.Commander), isOnTheIsland)...)
	if !reader.Equal(commander) && r.IntN(2) == 0 {
		text += "letter to " + reader.Text() + ": All is well.\n"
	}
	return text
}

// plansWithStances gives a plan of several steps to about a third of the units that can avoid battle.
func plansWithStances(r *rand.Rand, v *view.View) (text string) {
	mainland := region{r: r, firstColumn: 1, columns: 6}
	stance := func() string {
		return pick(r, "", ", avoid battle", ", fall back to "+mainland.anyHex()+" if outnumbered")
	}
	for _, unit := range v.All(view.Unit) {
		if hasArgument(formOf(v, view.Order{Unit: unit, Name: "hold"}), "avoid_battle") && r.IntN(3) == 0 {
			text += fmt.Sprintf("%s: march to %s%s, then march to %s, then hold%s\n",
				unit.Text(), mainland.anyHex(), stance(), mainland.anyHex(), stance())
		}
	}
	return text
}

// secretPostscript has the ally's islander court the rival, who never answers, and write to his islander.
func (in *intrigue) secretPostscript(p *player, commander view.Value, own string) string {
	if own != allySide {
		return ""
	}
	r := chance(p.seed, p.ordersTurn(), commander, in.twin)
	offer := pick(r, "ally with", "make peace with", "withdraw offer to")
	return fmt.Sprintf("%s %s\nletter to x%[2]s: The word is %d.\n", offer, rivalSide, r.IntN(1000))
}

// outsiders lists the commanders, past and present, who have had no part in the secrets of the twins.
func (in *intrigue) outsiders() (ids []string) {
	for id, sides := range in.served {
		if !strings.HasPrefix(id, "x") && !slices.Contains(sides, allySide) && !slices.Contains(sides, rivalSide) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// relationsOfSides gives, for the ids of a side and of another, the list of the first that holds the second.
// It fails the test if two lists do.
func relationsOfSides(p *player) map[[2]string]string {
	relations := map[[2]string]string{}
	for _, side := range p.all(view.Side) {
		for _, relation := range []string{"allies", "neutrals", "enemies"} {
			for _, other := range p.get(side, relation).Items() {
				pair := [2]string{side.Text(), other.Text()}
				if relations[pair] != "" || other.Equal(side) {
					p.fail("%s is wrongly among the %s of %s", other, relation, side)
				}
				relations[pair] = relation
			}
		}
	}
	return relations
}

// checkSides fails the test unless relations, commands and any victory are as they must always be.
func checkSides(p *player) {
	relations, sides := relationsOfSides(p), len(p.all(view.Side))
	for pair, relation := range relations {
		if relations[[2]string{pair[1], pair[0]}] != relation || len(relations) != sides*(sides-1) {
			p.fail("the relations are not whole and mutual: %v", relations)
		}
	}
	for _, unit := range p.all(view.Unit) {
		if !slices.ContainsFunc(p.get(p.get(unit, "side"), "commanders").Items(), p.get(unit, "commander").Equal) {
			p.fail("%s has no commander of its own side", unit)
		}
	}
	var want []string
	if winner := p.game.Pending().Winner; winner != "" {
		want = append(viewing.IDs(p.get(p.side(winner), "allies").Items()), winner)
		slices.Sort(want)
	}
	if got := viewing.IDs(p.game.Truth().Global("winners").Items()); !slices.Equal(got, want) {
		p.fail("the winners are %v, and not %v", got, want)
	}
}

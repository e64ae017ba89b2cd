package engine

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file brings beliefs up to date when the game stops, with what a commander knows without any rule telling him.

// issueReports updates the beliefs, and closes a report for each commander who is due one.
//
// Whether he is depends only on what he is asked, so the timing of his reports gives nothing away. Where news
// travels, the others are not even updated: who happens to be with them at this stop would give its time away.
func (g *Game) issueReports() {
	for _, b := range g.beliefs {
		if g.due[b] || g.rules.Post == nil {
			g.updateBelief(b)
		}
		b.Questions = nil
		for _, q := range g.waiting() {
			if q.For == b.Commander.ID {
				b.Questions = append(b.Questions, q)
			}
		}
		b.Battles = g.battleSheetsOf(b.Commander.ID)
		if g.due[b] {
			b.World.SetClock(g.world.Turn, g.world.Time)
			b.Phase = g.phaseName()
			if b.NewTurn && !g.options.Quiet {
				b.NoteWhoHasGone()
			}
			b.CloseReport()
		}
	}
	g.revealStanding() // last, since a bag that is opened above may hold older news of the map
}

// updateBelief tells a commander the state of his units and his side, and whatever is known to everyone.
func (g *Game) updateBelief(b *belief.Belief) {
	w := g.world
	g.forgetLostUnits(b)
	g.copyOwnUnits(b)
	b.ForgetFriendsNowHis()
	for _, own := range []*value.Ref{b.Commander, b.Side(), w.Campaign()} {
		b.World.Copy(w, own, w.Schema.Class(own.Class).Private)
	}
	g.copyWhatIsPublic(b)
	b.World.Options = w.Options
	b.World.Calendar = w.Calendar
	b.Excused = !g.rules.WaitsFor.Holds(b.World, b.Commander.Value())
}

// forgetLostUnits takes out of a belief the units that are no longer its commander's, if he would have heard.
func (g *Game) forgetLostUnits(b *belief.Belief) {
	for _, item := range b.Units() {
		if unit := item.Ref(); !g.serves(unit, b.Commander) && g.inTouch(b.Commander, unit) {
			b.World.Forget(unit)
		}
	}
}

// copyOwnUnits gives a commander the bags and the state of the units in touch with him, or for his first report of all.
func (g *Game) copyOwnUnits(b *belief.Belief) {
	w := g.world
	for _, own := range w.UnitsOf(b.Commander).Items() {
		unit := own.Ref()
		if b.Reports > 0 && !g.inTouch(b.Commander, unit) {
			continue
		}
		if g.rules.Post != nil {
			for _, item := range g.emptyBag(unit) {
				g.receive(item, g.now())
			}
		}
		b.World.Copy(w, unit, w.Schema.Class(value.Unit).Private)
		g.setAsOf(b, unit, g.now())
	}
}

// revealStanding does nothing until the campaign is over. It then gives every commander the true state of the map, less
// what only the referee knows, and the final figures. A saved game does not hold those, so loading one calls this too.
func (g *Game) revealStanding() {
	if !g.state.Over {
		return
	}
	w := g.world
	w.End(g.state.Winner, nil)
	figures := g.finalFigures()
	for _, b := range g.beliefs {
		for _, class := range []value.Kind{value.Place, value.Link} {
			for _, thing := range w.All(class).Items() {
				b.World.Copy(w, thing.Ref(), w.Schema.Class(class).Private)
			}
		}
		b.World.End(g.state.Winner, figures)
	}
}

// finalFigures works out the numbers, flags and texts that a ruleset derives for the sides, the commanders and the
// campaign. A belief could not, since they may rest on the enemy's units or on the referee's secrets.
func (g *Game) finalFigures() map[world.Figure]value.Value {
	w := g.world
	explain := w.Explain
	w.Explain = nil
	defer func() { w.Explain = explain }()
	figures := map[world.Figure]value.Value{}
	things := slices.Concat(w.All(value.Side).Items(), w.All(value.Commander).Items(), w.Campaign().Value().Several())
	for _, thing := range things {
		for _, a := range w.Schema.Class(thing.Kind()).Attributes {
			if a.Derive == nil || a.Fixed || isForRefereeOnly(a) {
				continue
			}
			// A formula that fails has no figure, and must not keep the campaign from ending.
			_ = fault.Try(func() {
				switch v := w.Get(thing.Ref(), a); v.Kind() {
				case value.Numeric, value.Flag, value.Text:
					figures[world.Figure{Of: thing.Ref(), Attribute: a}] = v
				}
			})
		}
	}
	return figures
}

// versions is how the truth and a belief stood when what is public was last copied from one to the other.
type versions struct {
	world  *world.World // of the truth. Loading a game replaces it, and the versions then mean nothing.
	truth  int
	belief int
}

// publicClasses is those whose attributes can be known to everyone.
var publicClasses = []value.Kind{value.Place, value.Link, value.Side, value.Commander}

// copyWhatIsPublic gives a commander the attributes that are known to everyone.
func (g *Game) copyWhatIsPublic(b *belief.Belief) {
	w := g.world
	last := g.updated[b]
	for _, kind := range publicClasses {
		class := w.Schema.Class(kind)
		// A shortcut: the last copy left the two alike, so they still are if neither has changed since.
		stillAlike := last.world == w &&
			!w.ChangedSince(class.PublicParts, last.truth) &&
			!b.World.ChangedSince(class.PublicParts, last.belief)
		if stillAlike && !shortcuts.Off {
			continue
		}
		for _, thing := range w.All(kind).Items() {
			b.World.Copy(w, thing.Ref(), class.Public)
		}
	}
	g.updated[b] = versions{world: w, truth: w.Version(), belief: b.World.Version()}
}

// Package belief is what one commander knows: a world of his own, his inbox, and the orders that he may give by them.
//
// A [Belief] starts as the printed map and grows only by what is delivered to it. Nothing here can reach the truth
// from a commander's belief, so whatever is built from that alone (a report, a receipt, a spelling suggestion, a
// deputy's plan) cannot leak.
package belief

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/scenario"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Belief is one commander's knowledge. The referee has one too, with no Commander, whose World is the truth.
type Belief struct {
	Rules     *rules.Ruleset
	Title     string // of the scenario
	Backdrop  scenario.Backdrop
	Commander *value.Ref
	World     *world.World
	Inbox
	// GameProgress is set in the referee's belief alone, and tells how the game really stands.
	GameProgress func() Progress
	// OddsOf is set likewise, and tells how dice would settle a battle, by the id of its question.
	OddsOf func(question string) value.Value
	// TableBattles is kept likewise, while the game's caller counts battles: the turn of each. It is not saved.
	TableBattles []value.Value

	window  *Window
	options options
	desk    *Desk
}

// New returns the belief of a commander who has been told nothing. With a nil commander it is what anyone may know.
func New(start *scenario.Scenario, commander *value.Ref) *Belief {
	return &Belief{
		Rules:     start.Rules,
		Title:     start.Name,
		Backdrop:  start.Backdrop,
		Commander: commander,
		World:     start.Printed.WithoutUnits(),
	}
}

// Reset makes b what New would give, in the memory that it has.
func (b *Belief) Reset(start *scenario.Scenario) {
	b.World.Reset(start.Printed)
	b.Inbox = Inbox{News: b.News[:0], Sightings: b.Sightings[:0]}
}

// Side returns the commander's side.
func (b *Belief) Side() *value.Ref { return b.World.Slot(b.Commander, world.Side).Ref() }

// Units lists the commander's own units, as he last knew them. The caller must not change the list.
func (b *Belief) Units() []value.Value { return b.World.UnitsOf(b.Commander).Items() }

// Correspondents lists the commanders whom this one can write to. The list is the caller's own.
func (b *Belief) Correspondents() []value.Value {
	if b.Commander == nil || len(b.Rules.Letters.Says) == 0 {
		return nil
	}
	all := b.World.CommandersOf(b.Side())
	if b.Rules.Letters.ToAnyone {
		all = b.World.All(value.Commander)
	}
	return slices.DeleteFunc(slices.Clone(all.Items()), func(c value.Value) bool { return c.Ref() == b.Commander })
}

// Progress is how far a game has got, and what it waits for.
type Progress struct {
	Phase      string
	OrdersTurn int  // the latest turn for which orders have been called
	OrdersOpen bool // whether they can still be given
	// Owing is the ids of the commanders whose orders hold up the turn.
	Owing             []string
	Waiting, Answered []Question
	// Battles is the sheets of the battles among those.
	Battles []value.Value
	// Dice is the real dice that have been entered and not used, as they are typed.
	Dice   []string
	Over   bool
	Winner string
}

// Progress tells how the game stands, as far as the holder of the belief has been told.
func (b *Belief) Progress() Progress {
	if b.GameProgress != nil {
		return b.GameProgress()
	}
	p := Progress{
		Phase:      b.Phase,
		OrdersTurn: b.OrdersTurn,
		OrdersOpen: b.OrdersOpen,
		Waiting:    b.Questions,
		Battles:    b.Battles,
		Over:       b.Over,
		Winner:     b.Winner,
	}
	if b.OwesOrders() {
		p.Owing = []string{b.Commander.ID}
	}
	return p
}

package sim

import (
	"context"
	"math"
	"slices"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/setup"
	"warden/internal/viewing"
)

// player plays one variant, one game at a time.
type player struct {
	variant *setup.Loaded
	turns   int        // 0 for the scenario's own
	run     engine.Run // the only input that a game is given
	outcome outcome    // of the latest game, in the memory of the one before

	// These are made for the first game, and again after one that has failed.
	game         *engine.Game
	sides        []view.Value
	lossesBefore []int64 // of each side, as the scenario begins
}

func newPlayer(variant *setup.Loaded, request Request) *player {
	return &player{variant: variant, turns: request.Turns, run: engine.Run{Auto: true, Random: request.Random}}
}

// play plays a game to its end, and leaves how it went in p.outcome.
// Any panic is an error, so that one game cannot cost the results of all the others.
func (p *player) play(ctx context.Context, seed string) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fault.New("%v", r)
			p.game = nil
		}
	}()
	p.start(seed)
	var pending view.Pending
	for !pending.Over && ctx.Err() == nil {
		fault.Must(p.game.Apply(engine.Input{Run: &p.run}))
		pending = p.game.Pending()
	}
	p.measure(pending.Winner)
	return nil
}

// start readies a game in which nothing has happened.
func (p *player) start(seed string) {
	p.outcome.reset()
	if p.game != nil {
		p.game.Restart(seed)
		return
	}
	p.game = fault.Must(p.variant.NewGame(engine.Options{
		Seed:      seed,
		Turns:     p.turns,
		Unstarted: true,
		Quiet:     true,
		Count:     p.outcome.count,
	}))
	p.sides = p.game.Truth().All(view.Side)
	p.lossesBefore = nil
	for _, side := range p.sides {
		p.lossesBefore = append(p.lossesBefore, p.lossesOf(side))
	}
}

// lossesOf gives a side's losses to the nearest whole number, or 0 if the ruleset counts none.
func (p *player) lossesOf(side view.Value) int64 {
	total, isCounted := viewing.Evaluate(p.game.Truth(), "losses.total", side)
	if !isCounted {
		return 0
	}
	return int64(math.Floor(total.Float() + 0.5))
}

// measure takes the measures of a game that has ended.
func (p *player) measure(winner string) {
	o := &p.outcome
	turns := p.game.Truth().Now().Turn
	contact := o.contact
	if contact == 0 { // armies that never meet count as meeting in the turn after the last
		contact = turns + 1
	}
	if o.measures == nil {
		o.measures = make([]int64, measureCount(len(p.sides)))
	}
	o.measures[turnsPlayed] = int64(turns)
	o.measures[battlesFought] = int64(len(o.battles))
	o.measures[battleTurns] = o.turnsWithBattles()
	forTable := p.game.Truth().Global("table_battles").Items() // the turn of each
	o.measures[tableBattles] = int64(len(forTable))
	o.measures[tableTurns] = int64(len(slices.CompactFunc(forTable, view.Value.Equal)))
	o.measures[contactTurn] = int64(contact)
	o.measures[drawn] = oneIf(winner == "")
	winners := viewing.IDs(p.game.Truth().Global("winners").Items())
	for i, side := range p.sides {
		o.measures[winsOf(i)] = oneIf(side.Text() == winner)
		o.measures[sharedWinsOf(i)] = oneIf(side.Text() != winner && slices.Contains(winners, side.Text()))
		o.measures[lossesOf(i)] = p.lossesOf(side) - p.lossesBefore[i]
	}
}

func oneIf(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

// Stepwise returns the next run of a game that stops at the referee's questions before it settles them.
func Stepwise(g *engine.Game, random bool) engine.Run {
	return engine.Run{
		Auto:     len(g.Pending().Questions) > 0,
		Deputies: viewing.IDs(g.Truth().All(view.Commander)),
		Random:   random,
	}
}

// rehearse plays a game as a referee would: it has each question put into words, and each report written.
func (p *player) rehearse(ctx context.Context, seed string) error {
	g, err := p.variant.NewGame(engine.Options{Seed: seed, Turns: p.turns, Unstarted: true})
	if err != nil {
		return err
	}
	for !g.Pending().Over && ctx.Err() == nil {
		run := Stepwise(g, p.run.Random)
		if _, err := g.Apply(engine.Input{Run: &run}); err != nil {
			return err
		}
		if run.Auto && len(g.Pending().Questions) > 0 {
			return nil // it stalls, as the game itself will say
		}
		if err := writeReports(g); err != nil {
			return err
		}
	}
	return nil
}

// writeReports writes, and throws away, the report of each commander who is asked for orders.
func writeReports(g *engine.Game) error {
	for _, v := range referee.Views(g) {
		if !v.Pending().OrdersOpen {
			continue
		}
		if _, err := report.Files(v, nil); err != nil {
			return err
		}
	}
	return nil
}

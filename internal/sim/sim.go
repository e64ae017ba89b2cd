// Package sim plays whole campaigns in memory, and sums up how they went.
//
// Game N has the seed SEED/N, whoever plays it, and the sums are of whole numbers, so
// the result does not depend on how the games are shared out. Nothing is kept of a game once it is counted.
package sim

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"warden/internal/engine"
	"warden/internal/engine/value"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/scripting"
	"warden/internal/setup"
)

// Request says what to play.
type Request struct {
	// Variants is the baseline, and then any other rules to play on the same seeds. They share a scenario.
	Variants    []*setup.Loaded
	Change      string // how the last variant differs, in words
	Games, Jobs int
	Turns       int // 0 for the scenario's own
	Seed        string
	Random      bool
	// Rehearse has the first game played beforehand with all its wording, which the others skip, so that a fault there is met.
	Rehearse bool
	// Played, if set, is called after each game, from any goroutine.
	Played func()
}

// Failure is a game that could not be finished. It is left out of the sums, in every variant.
type Failure struct {
	Game    int    `json:"game"`
	Variant int    `json:"variant"`
	Seed    string `json:"seed"`
	Error   string `json:"error"`
	Saved   string `json:"saved,omitempty"` // the folder of its campaign

	InRehearsal bool `json:"-"`
}

// Result is the sums of some games.
type Result struct {
	Request
	Tallies []*Tally // by variant
	// Changes is, in a comparison, each measure of the variant less that of the baseline, game by game.
	Changes  []Sum
	Failed   int
	Failures []Failure // the first few
}

const mostFailuresKept = 3

// Run plays until all the games are done or the context ends.
func Run(ctx context.Context, request Request) *Result {
	var next atomic.Int64
	var working sync.WaitGroup
	shares := make([]*Result, max(1, min(request.Jobs, request.Games)))
	for i := range shares {
		shares[i] = newResult(request)
		working.Go(func() {
			var players []*player
			for _, variant := range request.Variants {
				players = append(players, newPlayer(variant, request))
			}
			for game := int(next.Add(1)); game <= request.Games && ctx.Err() == nil; game = int(next.Add(1)) {
				if shares[i].play(ctx, players, game); request.Played != nil {
					request.Played()
				}
			}
		})
	}
	working.Wait()
	for _, share := range shares[1:] {
		shares[0].merge(share)
	}
	return shares[0]
}

func newResult(request Request) *Result {
	r := &Result{Request: request}
	for _, variant := range request.Variants {
		r.Tallies = append(r.Tallies, newTally(variant.Scenario))
	}
	r.Changes = make([]Sum, len(r.Tallies[0].Measures))
	return r
}

func (r *Result) play(ctx context.Context, players []*player, game int) {
	seed := r.Seed + "/" + strconv.Itoa(game)
	for variant, p := range players {
		var err error
		if r.Rehearse && game == 1 {
			err = p.rehearse(ctx, seed)
		}
		inRehearsal := err != nil
		if err == nil {
			err = p.play(ctx, seed)
		}
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			r.fail(1, Failure{Game: game, Variant: variant, Seed: seed, Error: err.Error(), InRehearsal: inRehearsal})
			return
		}
	}
	for variant, p := range players {
		r.Tallies[variant].add(&p.outcome)
	}
	for i, measure := range players[len(players)-1].measures {
		r.Changes[i].add(measure - players[0].measures[i])
	}
}

func (r *Result) fail(count int, failures ...Failure) {
	r.Failed, r.Failures = r.Failed+count, append(r.Failures, failures...)
	slices.SortFunc(r.Failures, func(a, b Failure) int { return a.Game - b.Game })
	r.Failures = r.Failures[:min(len(r.Failures), mostFailuresKept)]
}

func (r *Result) merge(other *Result) {
	for i, tally := range other.Tallies {
		r.Tallies[i].merge(tally)
	}
	for i, change := range other.Changes {
		r.Changes[i].merge(change)
	}
	r.fail(other.Failed, other.Failures...)
}

// player plays one variant, one game at a time.
type player struct {
	variant *setup.Loaded
	game    *engine.Game // played again and again; nil after a failure
	turns   int
	run     engine.Run
	outcome
}

func newPlayer(variant *setup.Loaded, request Request) *player {
	return &player{variant: variant, turns: request.Turns, run: engine.Run{Auto: true, Random: request.Random}}
}

func (p *player) start(seed string) *engine.Game {
	if p.game != nil {
		p.game.Restart(seed)
		return p.game
	}
	scripts, _ := scripting.Load(p.variant.Rules) // it has loaded before, but a sandbox serves one goroutine
	g := engine.Unstarted(p.variant.Scenario, scripts, seed)
	g.Quiet, g.Count = true, func(kind string, subject value.Value) { p.count(g, kind, subject) }
	return g
}

func (p *player) play(ctx context.Context, seed string) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fault.New("%v", r)
		}
	}()
	g := p.start(seed)
	if p.game = nil; p.turns > 0 {
		g.World.Calendar.Turns = p.turns
	}
	p.outcome = outcome{battles: p.battles[:0], measures: p.measures[:0]}
	before := lossesOf(g)
	for !g.Over && ctx.Err() == nil {
		g.Log = engine.Log{}
		fault.Check(g.Apply(engine.Input{Run: &p.run}))
	}
	p.finish(g, before)
	p.game = g
	return nil
}

// Stepwise returns the next run of a game that stops at the referee's questions before it settles them.
func Stepwise(g *engine.Game, random bool) engine.Run {
	run := engine.Run{Random: random, Auto: len(g.Waiting()) > 0}
	for _, v := range g.Views {
		run.Deputies = append(run.Deputies, v.Commander.ID)
	}
	return run
}

// rehearse plays a game as a referee would: it has each question put into words, and each report written.
func (p *player) rehearse(ctx context.Context, seed string) (err error) {
	defer fault.Catch(&err)
	scripts, _ := scripting.Load(p.variant.Rules)
	g := engine.Unstarted(p.variant.Scenario, scripts, seed)
	if p.turns > 0 {
		g.World.Calendar.Turns = p.turns
	}
	for !g.Over && ctx.Err() == nil {
		run := Stepwise(g, p.run.Random)
		g.Log = engine.Log{}
		if fault.Check(g.Apply(engine.Input{Run: &run})); run.Auto && len(g.Waiting()) > 0 {
			return nil // it stalls, as the game itself will say
		}
		for _, v := range g.Views {
			if v.OrdersOpen {
				_, err := report.Files(v, nil)
				fault.Check(err)
			}
		}
	}
	return nil
}

// Package sim plays whole campaigns in memory, and sums up how they went.
//
// Game N has the seed SEED/N, whoever plays it, and the sums are of whole numbers, so the result
// does not depend on how the games are shared out. Nothing is kept of a game once it is counted.
package sim

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"warden/engine/view"
	"warden/internal/setup"
)

// Request says what to play.
type Request struct {
	// Variants is the baseline, and then any other rules to play on the same seeds. They share a scenario.
	Variants []*setup.Loaded
	Change   string // how the last variant differs, in words
	Games    int    // of each variant
	Jobs     int    // how many are played at once
	Turns    int    // 0 for the scenario's own
	Seed     string
	Random   bool // whether orders are picked by chance, and not by the ruleset's deputy
	// Rehearse has the first game played beforehand with all its wording,
	// which the others skip, so that a fault there is met.
	Rehearse bool
	// Played, if set, is called after each game, from any goroutine.
	Played func()
}

// Failure is a game that could not be finished. It is left out of the sums, in every variant.
type Failure struct {
	Game    int    `json:"game"`    // from 1
	Variant int    `json:"variant"` // from 0, which is the baseline
	Seed    string `json:"seed"`
	Error   string `json:"error"`
	Saved   string `json:"saved,omitempty"` // the folder of its campaign, which is for the caller to make

	// InRehearsal tells whether it failed when played with [Stepwise].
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

// Run plays until all the games are done or the context ends. The request must have a variant.
func Run(ctx context.Context, request Request) *Result {
	var begun atomic.Int64
	var jobs sync.WaitGroup
	shares := make([]*Result, max(1, min(request.Jobs, request.Games)))
	for i := range shares {
		shares[i] = newResult(request)
		jobs.Go(func() { shares[i].playShare(ctx, &begun) })
	}
	jobs.Wait()
	for _, share := range shares[1:] {
		shares[0].merge(share)
	}
	return shares[0]
}

func newResult(request Request) *Result {
	r := &Result{Request: request}
	for _, variant := range request.Variants {
		printed := variant.Scenario.Map()
		r.Tallies = append(r.Tallies, newTally(len(printed.All(view.Side)), len(printed.All(view.Place))))
	}
	r.Changes = make([]Sum, len(r.Tallies[0].Measures))
	return r
}

// playShare plays games until there are none left. begun counts those that any job has taken.
func (r *Result) playShare(ctx context.Context, begun *atomic.Int64) {
	var players []*player
	for _, variant := range r.Variants {
		players = append(players, newPlayer(variant, r.Request))
	}
	for ctx.Err() == nil {
		game := int(begun.Add(1))
		if game > r.Games {
			return
		}
		r.play(ctx, players, game)
		if r.Played != nil {
			r.Played()
		}
	}
}

// play plays one game in each variant, and counts it if all of them finish.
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
			r.Failed++
			r.keep(Failure{Game: game, Variant: variant, Seed: seed, Error: err.Error(), InRehearsal: inRehearsal})
			return
		}
	}
	for variant, p := range players {
		r.Tallies[variant].add(&p.outcome)
	}
	baseline, changed := players[0], players[len(players)-1]
	for i, measure := range changed.outcome.measures {
		r.Changes[i].add(measure - baseline.outcome.measures[i])
	}
}

// keep adds some failures, and forgets all but those of the earliest games.
func (r *Result) keep(failures ...Failure) {
	r.Failures = append(r.Failures, failures...)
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
	r.Failed += other.Failed
	r.keep(other.Failures...)
}

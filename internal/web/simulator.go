package web

import (
	"context"
	"fmt"
	"html/template"
	"net/url"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"warden/internal/authoring"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/paper"
)

// Limits on a simulation.
const (
	usualGames        = 100
	mostGames         = 2000
	longestSimulation = 15 * time.Minute
)

// simulationJobs leaves a core for the pages, if there are two or more.
func simulationJobs() int { return max(1, runtime.GOMAXPROCS(0)-1) }

// simulator plays one simulation at a time, for the whole server. The zero value is idle.
type simulator struct {
	lock    sync.Mutex
	latest  *simulation
	byOwner map[string]*simulation // the last of each link, by its secret
}

// simulation is one that is being played, or has been.
type simulation struct {
	games  int
	form   url.Values // that of the new campaign which it is of, or nil
	played atomic.Int64
	stop   func()
	ended  chan struct{} // closed once there is a result
	result simulationResult
}

type simulationResult struct {
	Fairness string
	Findings template.HTML // empty if no game was finished
	Problems []string
}

func (s *simulation) hasEnded() bool {
	select {
	case <-s.ended:
		return true
	default:
		return false
	}
}

// runOf gives nil if a link has begun none.
func (s *simulator) runOf(secret string) *simulation {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.byOwner[secret]
}

// begin sets a simulation of some games going for a link, unless one is being played.
func (s *simulator) begin(secret string, ready *authoring.Simulation, games int, form url.Values) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.latest != nil && !s.latest.hasEnded() {
		return fault.New("A simulation is being played already, and Warden plays one at a time. " +
			"Try again when it has ended, or has been stopped.")
	}
	ctx, stop := context.WithTimeout(context.Background(), longestSimulation)
	s.latest = &simulation{games: games, form: form, stop: stop, ended: make(chan struct{})}
	if s.byOwner == nil {
		s.byOwner = map[string]*simulation{}
	}
	s.byOwner[secret] = s.latest
	go s.latest.play(ctx, ready)
	return nil
}

func (s *simulation) play(ctx context.Context, ready *authoring.Simulation) {
	tell := func(format string, args ...any) {
		s.result.Problems = append(s.result.Problems, fmt.Sprintf(format, args...))
	}
	defer close(s.ended)
	defer s.stop()
	defer func() {
		if failure := recover(); failure != nil { // no request is waiting to catch it
			tell("The simulation has failed: %v", failure)
		}
	}()
	summary := ready.Play(ctx, func() { s.played.Add(1) })
	if ready.NoDeputy != "" {
		tell("These rules have no deputy to write orders, so orders were picked at random.")
	}
	if summary.Failed > 0 {
		tell("%s could not be finished, and the figures leave that out. Game %d stopped at this:\n%s",
			english.Counted(summary.Failed, "game"), summary.Failures[0].Game, summary.Failures[0].Error)
	}
	if summary.Games > 0 {
		s.result.Fairness = summary.Fairness()
		s.result.Findings = paper.Body(must(summary.Page()))
	} else if summary.Failed == 0 {
		tell("It was stopped before any game had been played to its end.")
	}
}

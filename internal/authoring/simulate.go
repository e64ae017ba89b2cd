package authoring

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/fault"
	"warden/internal/layering"
	"warden/internal/setup"
	"warden/internal/sim"
)

// SimRequest says what to simulate.
type SimRequest struct {
	// Request is the simulation, less its Variants and Rehearse. Its Seed and Jobs may be zero, to have them chosen.
	sim.Request
	// Baseline is what it is played with.
	Baseline setup.Request
	// VsHouses and VsSettings, if there are any, are added to the baseline for a variant to compare with it.
	VsHouses   []string
	VsSettings []engine.Setting
}

// Simulation is one that is ready to be played.
type Simulation struct {
	// NoDeputy names the ruleset if it has no deputy, so that orders are picked at random although that was not asked.
	NoDeputy string

	request  sim.Request
	variants []setup.Request // what each of the request's was loaded from
}

// NewSimulation loads all that a simulation is played with.
func NewSimulation(request SimRequest) (s *Simulation, err error) {
	defer fault.Catch(&err)
	s = &Simulation{request: request.Request, variants: []setup.Request{request.Baseline}}
	if len(request.VsHouses)+len(request.VsSettings) > 0 {
		changed := request.Baseline
		changed.Houses = slices.Concat(changed.Houses, request.VsHouses)
		changed.Settings = slices.Concat(changed.Settings, request.VsSettings)
		s.variants = append(s.variants, changed)
	}
	for _, variant := range s.variants {
		s.load(variant)
	}
	s.fillIn()
	return s, nil
}

// SimulationOf is [NewSimulation] for a campaign's own scenario and rules. It cannot be saved.
func SimulationOf(c *campaign.Campaign, request sim.Request) (s *Simulation, err error) {
	defer fault.Catch(&err)
	s = &Simulation{request: request}
	s.add(fault.Must(c.Setup()))
	s.fillIn()
	return s, nil
}

// fillIn chooses the seed and the jobs, where the request has left them open.
func (s *Simulation) fillIn() {
	s.request.Seed = cmp.Or(s.request.Seed, strings.ToLower(rand.Text()[:8]))
	if cores := runtime.GOMAXPROCS(0); s.request.Jobs == 0 || s.request.Jobs > 4*cores {
		s.request.Jobs = cores
	}
}

func (s *Simulation) load(variant setup.Request) {
	loaded, _, err := setup.Gather(variant)
	fault.Check(err)
	s.add(loaded)
	if len(variant.Houses) > 0 || !slices.Contains(setup.BundledNames(), variant.Ruleset) {
		s.request.Rehearse = true // the wording of the bundled rules has been tested already
	}
}

func (s *Simulation) add(loaded *setup.Loaded) {
	s.request.Variants = append(s.request.Variants, loaded)
	about := loaded.Scenario.Map().Setup()
	if !s.request.Random && about.TakesOrders && !setup.HasDeputy(loaded.Scripts) {
		s.NoDeputy = layering.Name(about.Layers)
		s.request.Random = true
	}
}

// Play plays until all the games are done or the context ends.
// played, unless it is nil, is called after each game, from any goroutine.
func (s *Simulation) Play(ctx context.Context, played func()) *sim.Summary {
	request := s.request
	request.Played = played
	return sim.Run(ctx, request).Summary()
}

// Saved is what has been left on disk of a simulation. Nothing in it is an error, so that the figures are not lost.
type Saved struct {
	// Page is the path of the page of plots. It is empty if that could not be written.
	Page     string
	Warnings []string
}

// Save makes a campaign of each failure in a summary, and notes its folder there.
// It writes the page of plots to a path or, if that is empty, to RULESET-sim.html.
func (s *Simulation) Save(summary *sim.Summary, path string) (saved Saved) {
	stem := summary.Ruleset + "-sim"
	for i, failure := range summary.Failures {
		dir, err := campaign.SaveFailure(stem, s.variants[failure.Variant], s.request, failure)
		summary.Failures[i].Saved = dir
		if err != nil {
			saved.Warnings = append(saved.Warnings, fmt.Sprintf("game %d could not be saved. %s", failure.Game, err))
		}
	}
	page, err := savePage(summary, path, stem+".html")
	if err != nil {
		saved.Warnings = append(saved.Warnings, err.Error())
		return saved
	}
	saved.Page = page
	return saved
}

// savePage overwrites a file that has not been named only if it is an earlier simulation's page.
func savePage(summary *sim.Summary, named, usual string) (path string, err error) {
	if named == "" {
		old, err := os.ReadFile(usual)
		if err == nil && !strings.Contains(string(old), "<title>A simulation of ") {
			return "", fault.New("%s is not a simulation's page, so it is left alone. "+
				"Name another file with --out.", usual)
		}
	}
	page, err := summary.Page()
	if err != nil {
		return "", err
	}
	path = cmp.Or(named, usual)
	return path, campaign.WriteFile(path, []byte(page))
}

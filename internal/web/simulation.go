package web

import (
	"io"
	"maps"
	"net/url"
	"strconv"

	"warden/internal/authoring"
	"warden/internal/fault"
	"warden/internal/setup"
	"warden/internal/sim"
	"warden/internal/upload"
)

type simulationPage struct {
	IsPlaying        bool
	Played           int64
	Games, MostGames int
	Minutes          int
	Result           *simulationResult // nil unless one has ended
	IsOfCampaign     bool              // whether the link has a campaign, which can be simulated
	IsOfEditor       bool
	StartForm        url.Values // the choices that were simulated, for the page that starts a campaign
	Once             string
}

// simulationPage shows how far the link's simulation has got, or what it has found.
// A script is told just the number of games that have been played, or nothing once it has ended.
func (v *visit) simulationPage() {
	page := simulationPage{
		Games:        usualGames,
		MostGames:    mostGames,
		Minutes:      int(longestSimulation.Minutes()),
		IsOfCampaign: v.folder != "",
		IsOfEditor:   v.editor != nil,
		Once:         newOnce(),
	}
	if run := v.simulator.runOf(v.secret); run != nil {
		page.IsPlaying, page.Played, page.Games = !run.hasEnded(), run.played.Load(), run.games
		page.StartForm = run.form
		if !page.IsPlaying {
			page.Result = &simulationResult{Fairness: run.result.Fairness, Findings: run.result.Findings}
			for _, problem := range run.result.Problems {
				page.Result.Problems = append(page.Result.Problems, upload.AsSent(problem))
			}
		}
	}
	switch {
	case v.isPart():
		v.w.Header().Set("Content-Type", contentTypes[".txt"])
		if page.IsPlaying {
			_, _ = io.WriteString(v.w, strconv.FormatInt(page.Played, 10))
		}
	case page.IsOfCampaign:
		v.render("simulation", "", page)
	case page.IsOfEditor:
		v.renderIn(v.editorFrame(), "simulation", "", page)
	default:
		v.renderIn(v.clubFrame(), "simulation", "", page)
	}
}

// useSimulator stops the link's simulation, or begins one of its campaign.
func (v *visit) useSimulator() {
	if v.posted("do") == "stop" {
		if run := v.simulator.runOf(v.secret); run != nil {
			run.stop()
			<-run.ended // which is within a turn
		}
		v.goTo("simulation")
		return
	}
	err := v.simulate(nil, func(request sim.Request) (*authoring.Simulation, error) {
		return authoring.SimulationOf(v.read(), request)
	})
	if err != nil {
		v.refuse(err)
		v.simulationPage()
	}
}

// simulateOffer begins a simulation of what has been chosen for a new campaign.
func (v *visit) simulateOffer(chosen setup.Request) error {
	form := maps.Clone(v.r.PostForm)
	for _, name := range []string{"token", "stamp", "do", onceField} {
		form.Del(name)
	}
	return v.simulate(form, func(request sim.Request) (*authoring.Simulation, error) {
		return authoring.NewSimulation(authoring.SimRequest{Request: request, Baseline: chosen})
	})
}

func (v *visit) simulate(startForm url.Values, load func(sim.Request) (*authoring.Simulation, error)) error {
	games, err := strconv.Atoi(v.posted("games"))
	if err != nil || games < 1 || games > mostGames {
		return fault.New("Give a number of games from 1 to %d.", mostGames)
	}
	ready, err := load(sim.Request{Games: games, Jobs: simulationJobs()})
	if err != nil {
		return err
	}
	if err := v.simulator.begin(v.secret, ready, games, startForm); err != nil {
		return err
	}
	v.done = &deed{wasIdle: true} // so the same form may begin another, once this has ended
	v.goTo("simulation")
	return nil
}

package main

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"warden/internal/authoring"
	"warden/internal/english"
	"warden/internal/limits"
	"warden/internal/sim"
)

func simCommand() command {
	return command{
		name:    "sim",
		summary: "Play many whole campaigns, to see whether a scenario is fair or what a house rule does.",
		details: `
Deputies write all orders, and dice settle every battle. Nothing is stored, except a page of plots,
and the campaign of any game that fails. With --vs-house or --vs-set, each game is played again with
that change, on the same dice. Ctrl+C stops it, and prints what it has.`,
		examples: []string{
			"warden sim --ruleset frederick --games 20",
			"warden sim --ruleset hanover --games 4 --vs-set casualty_divisor=10",
		},
		flags:      simFlags,
		standalone: true,
	}
}

func simFlags(f *pflag.FlagSet) action {
	var chosen setupFlags
	var request authoring.SimRequest
	chosen.declare(f)
	f.IntVar(&request.Games, "games", 200, "how many campaigns to play")
	f.IntVar(&request.Turns, "turns", 0, "end each after `N` turns (default: the scenario's)")
	f.IntVar(&request.Jobs, "jobs", 0, "how many to play at once (default: one for each core)")
	policy := f.String("policy", "deputy", "who writes the orders: deputy, or random")
	f.StringArrayVar(&request.VsHouses, "vs-house", nil, "compare with the house rule at a `path`; repeat for more")
	vsSets := f.StringArray("vs-set", nil, "compare with an option, as `NAME=VALUE`; repeat for more")
	out := f.String("out", "", "the `file` for the page (default: RULESET-sim.html)")
	return func(s *session, _ []string) (err error) {
		badJobs := f.Changed("jobs") && request.Jobs < 1
		badTurns := f.Changed("turns") && (request.Turns < 1 || request.Turns > limits.MostTurns)
		switch {
		case chosen.Ruleset == "":
			return needsRuleset()
		case *policy != "deputy" && *policy != "random":
			return usage("--policy is deputy or random.")
		case request.Games < 1 || badJobs || badTurns:
			return usage("--games, --jobs and --turns must be 1 or more, and --turns no more than %d.",
				limits.MostTurns)
		}
		if err := chosen.readSettings(); err != nil {
			return err
		}
		request.VsSettings, err = pairs(*vsSets, "NAME=VALUE")
		if err != nil {
			return err
		}
		request.Baseline = chosen.Request
		request.Seed = chosen.seed
		request.Random = *policy == "random"
		if changes := slices.Concat(request.VsHouses, *vsSets); len(changes) > 0 {
			request.Change = english.Series(changes, "and")
		}
		return s.simulate(request, *out)
	}
}

func (s *session) simulate(request authoring.SimRequest, out string) error {
	simulation := must(authoring.NewSimulation(request))
	if simulation.NoDeputy != "" {
		s.warn(simulation.NoDeputy + " has no deputy, so orders are picked at random.")
	}
	summary := s.playWatched(simulation, request.Games)
	saved := simulation.Save(summary, out)
	s.warn(saved.Warnings...)
	if saved.Page != "" {
		s.say("The plots and the map are in %s.", saved.Page)
	}
	return s.printVerdict(summary.Text(), summary, summary.Failed == 0)
}

// playWatched plays until the end or Ctrl+C, and draws a bar meanwhile if someone is watching.
func (s *session) playWatched(simulation *authoring.Simulation, games int) *sim.Summary {
	interrupted, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	if file, isFile := s.messages.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return simulation.Play(interrupted, nil)
	}
	bar := progressbar.NewOptions(games,
		progressbar.OptionSetWriter(s.messages),
		progressbar.OptionSetTheme(progressbar.ThemeASCII),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
	defer func() { _ = bar.Clear() }()
	return simulation.Play(interrupted, func() { _ = bar.Add(1) })
}

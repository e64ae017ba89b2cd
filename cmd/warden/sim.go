package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"warden/internal/campaign"
	"warden/internal/engine"
	"warden/internal/engine/rules"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/setup"
	"warden/internal/sim"
)

// simFlags is what a simulation is asked for.
type simFlags struct {
	setupFlags
	request          sim.Request
	policy, out      string
	vsHouses, vsSets []string
}

func simCommand() command {
	return command{
		name: "sim", summary: "Play many whole campaigns, to see whether a scenario is fair or what a house rule does.", standalone: true,
		details: `
Deputies write all orders, and dice settle every battle. Nothing is stored, except a page of plots,
and the campaign of any game that fails. With --vs-house or --vs-set, each game is played again with
that change, on the same dice. Ctrl+C stops it, and prints what it has.`,
		examples: []string{"warden sim --ruleset frederick --games 20", "warden sim --ruleset hanover --games 4 --vs-set casualty_divisor=10"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			var o simFlags
			o.declare(f)
			f.IntVar(&o.request.Games, "games", 200, "how many campaigns to play")
			f.IntVar(&o.request.Turns, "turns", 0, "end each after `N` turns (default: the scenario's)")
			f.IntVar(&o.request.Jobs, "jobs", 0, "how many to play at once (default: one for each core)")
			f.StringVar(&o.policy, "policy", "deputy", "who writes the orders: deputy, or random")
			f.StringArrayVar(&o.vsHouses, "vs-house", nil, "compare with the house rule at a `path`; repeat for more")
			f.StringArrayVar(&o.vsSets, "vs-set", nil, "compare with an option, as `NAME=VALUE`; repeat for more")
			f.StringVar(&o.out, "out", "", "the `file` for the page (default: RULESET-sim.html)")
			return func(s *session, _ []string) error {
				switch r := o.request; {
				case o.Ruleset == "":
					return usage("Say which rules to play, with --ruleset %s.", english.Series(setup.BundledNames(), "or"))
				case o.policy != "deputy" && o.policy != "random":
					return usage("--policy is deputy or random.")
				case r.Games < 1 || f.Changed("jobs") && r.Jobs < 1 || f.Changed("turns") && (r.Turns < 1 || r.Turns > rules.MostTurns):
					return usage("--games, --jobs and --turns must be 1 or more, and --turns no more than %d.", rules.MostTurns)
				}
				if err := o.read(); err != nil {
					return err
				}
				settings, err := pairs(o.vsSets, "NAME=VALUE")
				if err != nil {
					return err
				}
				variants := []setup.Request{o.Request}
				if changed := o.Request; len(settings)+len(o.vsHouses) > 0 {
					changed.Houses, changed.Settings = slices.Concat(o.Houses, o.vsHouses), slices.Concat(o.Settings, settings)
					variants, o.request.Change = append(variants, changed), english.Series(slices.Concat(o.vsHouses, o.vsSets), "and")
				}
				return s.simulate(&o, variants)
			}
		},
	}
}

func (s *session) simulate(o *simFlags, variants []setup.Request) (err error) {
	defer fault.Catch(&err)
	request := o.request
	for _, variant := range variants {
		loaded, _, err := setup.Gather(variant)
		fault.Check(err)
		request.Variants = append(request.Variants, loaded)
		request.Rehearse = request.Rehearse || len(variant.Houses) > 0 || !slices.Contains(setup.BundledNames(), variant.Ruleset)
		if o.policy == "deputy" && loaded.Rules.TakesOrders() && !loaded.Scripts.HasDeputy() {
			s.say("Warning: %s has no deputy, so orders are picked at random.", loaded.Rules.Name)
			o.policy = "random"
		}
	}
	if request.Random, request.Seed = o.policy == "random", o.seed; o.seed == "" {
		request.Seed = strings.ToLower(rand.Text()[:8])
	}
	if cores := runtime.GOMAXPROCS(0); request.Jobs == 0 || request.Jobs > 4*cores {
		request.Jobs = cores
	}
	done := s.showProgress(&request)
	interrupted, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	summary := sim.Run(interrupted, request).Summary()
	release()
	done()
	stem := summary.Ruleset + "-sim"
	for i := range summary.Failures {
		failure := &summary.Failures[i]
		if failure.Saved, err = saveFailure(stem, variants[failure.Variant], request, *failure); err != nil {
			s.say("Warning: game %d could not be saved. %s", failure.Game, err)
		}
	}
	s.writeSimPage(summary, o.out, stem+".html")
	if err = s.print(summary.Text(), summary); err == nil && summary.Failed > 0 {
		return errReported
	}
	return err
}

// showProgress draws a bar where someone is watching, and returns what takes it away.
func (s *session) showProgress(request *sim.Request) (done func()) {
	if file, isFile := s.messages.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return func() {}
	}
	bar := progressbar.NewOptions(request.Games, progressbar.OptionSetWriter(s.messages), progressbar.OptionSetTheme(progressbar.ThemeASCII),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	request.Played = func() { _ = bar.Add(1) }
	return func() { _ = bar.Clear() }
}

// writeSimPage only warns if it cannot, so that the figures are not lost.
func (s *session) writeSimPage(summary *sim.Summary, named, usual string) {
	if old, err := os.ReadFile(usual); named == "" && err == nil && !strings.Contains(string(old), "<title>A simulation of ") {
		s.say("Warning: %s is not a simulation's page, so it is left alone. Name another file with --out.", usual)
		return
	}
	if named == "" {
		named = usual
	}
	page, err := summary.Page()
	if err == nil {
		err = writeFile(named, []byte(page))
	}
	if err != nil {
		s.say("Warning: %s", err)
	} else {
		s.say("The plots and the map are in %s.", named)
	}
}

// saveFailure plays a game again as a campaign, up to the last step that worked.
func saveFailure(stem string, variant setup.Request, request sim.Request, failure sim.Failure) (string, error) {
	dir := fmt.Sprintf("%s-game-%d", stem, failure.Game)
	for n := 2; campaign.Exists(dir); n++ {
		dir = fmt.Sprintf("%s-game-%d-%d", stem, failure.Game, n)
	}
	c, err := campaign.New(dir, variant, failure.Seed)
	if err != nil {
		return "", err
	}
	defer c.Close()
	if c.DropExamples(); request.Turns > 0 {
		_ = c.Edit(engine.Edit{Set: []rules.Setting{{Name: "turns", Value: fmt.Sprint(request.Turns)}}, Why: "as in the simulation"})
	}
	func() {
		defer func() { _ = recover() }() // this is where it fails
		for moved := true; moved && !c.Game().Over; {
			run := engine.Run{Auto: true, Random: request.Random}
			if failure.InRehearsal {
				run = sim.Stepwise(c.Game(), request.Random)
			}
			result, err := c.Run(campaign.RunRequest{Run: run, Turns: 1})
			moved = err == nil && result.Stretches > 0
		}
	}()
	return dir, c.Commit()
}

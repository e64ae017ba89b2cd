package main

import (
	"cmp"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/setup"
)

// setupFlags is the flags that say what a campaign is played with.
type setupFlags struct {
	setup.Request
	sets []string
	seed string
}

func (o *setupFlags) declareRules(f *pflag.FlagSet) {
	f.StringVar(&o.Ruleset, "ruleset", "", "a ruleset's `name`, or the path of one")
	f.StringArrayVar(&o.Houses, "house", nil, "the `path` of a house rule; repeat for more")
	f.StringArrayVar(&o.sets, "set", nil, "an option, as `NAME=VALUE`; repeat for more")
}

func (o *setupFlags) declare(f *pflag.FlagSet) {
	o.declareRules(f)
	f.StringVar(&o.Scenario, "scenario", "", "a scenario's `name`, or its file or folder (default: the ruleset's own)")
	f.StringVar(&o.seed, "seed", "", "the secret `text` that all dice come from (default: random)")
}

func (o *setupFlags) read() (err error) {
	o.Settings, err = pairs(o.sets, "NAME=VALUE")
	return err
}

// rulesetName is empty if no ruleset was given.
func (o *setupFlags) rulesetName() (string, error) {
	if o.Ruleset == "" {
		return "", nil
	}
	source, err := setup.FindRuleset(o.Ruleset)
	if err != nil {
		return "", err
	}
	return source.Name, nil
}

// start makes a campaign in memory.
func (s *session) start(o *setupFlags) error {
	name, err := o.rulesetName()
	if err == nil {
		s.campaign, err = campaign.New(cmp.Or(s.dir, name+"-campaign"), o.Request, o.seed)
	}
	return err
}

func newCommand() command {
	return command{
		name: "new", summary: "Start a campaign, and stop at its first orders.",
		details: `
The campaign goes in a new folder, RULESET-campaign unless -C names another. It keeps its own
copy of the rules and the scenario. A campaign is never overwritten.`,
		examples: []string{
			"warden new --ruleset frederick",
			"warden new --ruleset frederick --set supply_range=6 --seed \"club night\" -C autumn",
		},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			var o setupFlags
			o.declare(f)
			return func(s *session, _ []string) error {
				if o.Ruleset == "" {
					return usage("Say which rules to play, with --ruleset %s.", english.Series(setup.BundledNames(), "or"))
				}
				if err := o.read(); err != nil {
					return err
				}
				if err := s.start(&o); err != nil {
					return err
				}
				var p report.Page
				p.Write(0, "%s\nA new campaign is in %s.", referee.Heading(s.campaign.Game()), s.campaign.Dir)
				if examples := s.campaign.Examples(); len(examples) > 0 {
					p.Write(0, "The in-tray, %s, holds example orders for %s. Put the players' own in their place.",
						s.inCampaign("orders"), english.Series(examples, "and"))
				}
				return s.finish(&p, true)
			}
		},
	}
}

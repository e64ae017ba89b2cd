package main

import (
	"strings"

	"github.com/spf13/pflag"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/setup"
)

// setupFlags is the flags that say what a campaign is played with.
type setupFlags struct {
	setup.Request          // whose Settings are filled in by readSettings
	sets          []string // each --set, as it was typed
	seed          string
}

// declareRules declares those that choose the rules.
func (chosen *setupFlags) declareRules(f *pflag.FlagSet) {
	f.StringVar(&chosen.Ruleset, "ruleset", "", "a ruleset's `name`, or the path of one")
	f.StringArrayVar(&chosen.Houses, "house", nil, "the `path` of a house rule; repeat for more")
	f.StringArrayVar(&chosen.sets, "set", nil, "an option, as `NAME=VALUE`; repeat for more")
}

// declare declares them all.
func (chosen *setupFlags) declare(f *pflag.FlagSet) {
	chosen.declareRules(f)
	f.StringVar(&chosen.Scenario, "scenario", "",
		"a scenario's `name`, or its file or folder (default: the ruleset's own)")
	f.StringVar(&chosen.seed, "seed", "", "the secret `text` that all dice come from (default: random)")
}

// readSettings fills in Settings from the flags, once those are read. Its error is a usageError.
func (chosen *setupFlags) readSettings() (err error) {
	chosen.Settings, err = pairs(chosen.sets, "NAME=VALUE")
	return err
}

func (chosen *setupFlags) startRequest(dir string) campaign.StartRequest {
	return campaign.StartRequest{Request: chosen.Request, Seed: chosen.seed, Dir: dir}
}

func needsRuleset() error {
	return usage("Say which rules to play, with --ruleset %s.", english.Series(setup.BundledNames(), "or"))
}

// pairs splits each of some words at its first =. form shows how one is written.
func pairs(words []string, form string) ([]engine.Setting, error) {
	var all []engine.Setting
	for _, word := range words {
		name, text, found := strings.Cut(word, "=")
		if !found || strings.TrimSpace(name) == "" {
			return nil, notAPair(word, form)
		}
		all = append(all, engine.Setting{Name: strings.TrimSpace(name), Value: text})
	}
	return all, nil
}

func notAPair(word, form string) error {
	return usage("%q should be written as %s, with no spaces around the =.", word, form)
}

// turnFlag declares --turn, and returns what reads it: 0 if it was not given. That raises a fault for a turn below 1.
func turnFlag(f *pflag.FlagSet, description string) func() int {
	turn := f.Int("turn", 0, description)
	return func() int {
		if f.Changed("turn") && *turn < 1 {
			fault.Raise("There is no turn %d. The first is 1.", *turn)
		}
		return *turn
	}
}

// accessFor gives the access for a command that changes the campaign, unless it only tries something out.
func accessFor(isTrial bool) campaign.Access {
	if isTrial {
		return campaign.ToRead
	}
	return campaign.ToChange
}

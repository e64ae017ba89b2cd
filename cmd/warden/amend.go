package main

import (
	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/report"
)

func amendCommand() command {
	return command{
		name:    "amend",
		summary: "Change the rules of a running campaign, from the next turn.",
		details: `
A campaign plays by its own copy of the rules, so editing a file changes nothing until it is named
here. A house rule with the name of one in force replaces it. If a faulty rule has stopped a turn,
mend it and add --now.

With --what-if nothing is stored. Each past turn is played again from its own start under the change,
with the orders, answers and dice that it had, and Warden prints what would have come out otherwise.
A refused order counts as none, and a question that is new is settled as by --auto.`,
		examples: []string{
			"warden amend --set supply_range=6",
			"warden amend --set supply_range=2 --what-if",
			"warden amend --ruleset frederick",
		},
		flags: amendFlags,
	}
}

func amendFlags(f *pflag.FlagSet) action {
	var chosen setupFlags
	var change campaign.Amendment
	chosen.declareRules(f)
	f.StringArrayVar(&change.DropHouses, "drop-house", nil, "the `name` of a house rule to drop; repeat for more")
	f.BoolVar(&change.Now, "now", false, "change them at once, even in the middle of a turn")
	whatIf := f.Bool("what-if", false, "show what the change would have done in past turns, and store nothing")
	return func(s *session, _ []string) error {
		if chosen.Ruleset == "" && len(chosen.Houses)+len(chosen.sets)+len(change.DropHouses) == 0 {
			return usage("Say what to change, with --set, --house, --drop-house or --ruleset.")
		}
		if err := chosen.readSettings(); err != nil {
			return err
		}
		change.Request = chosen.Request
		if *whatIf {
			comparison := must(s.open(campaign.ToRead).WhatIf(change))
			return s.print(comparisonText(comparison), comparison)
		}
		return s.amend(change)
	}
}

func (s *session) amend(change campaign.Amendment) error {
	amended, err := s.open(campaign.ToChange).Amend(change)
	if err != nil {
		return err
	}
	var p report.Page
	if amended.InForce {
		p.Write(0, "The new rules are in force. Tell the players.")
	} else {
		p.Write(0, "The new rules come into force when %s begins. Tell the players.", amended.From)
	}
	return s.commit(&p)
}

func comparisonText(comparison *campaign.Comparison) string {
	const mostShown = 40 // of one turn
	var p report.Page
	for _, t := range comparison.Turns {
		p.Section(english.Capital(t.Title) + ":")
		writeEach(&p, 2, t.Notes)
		for _, d := range t.Differences[:min(len(t.Differences), mostShown)] {
			p.Write(2, "%s", d.Text)
		}
		if more := len(t.Differences) - mostShown; more > 0 {
			p.Write(2, "There are %d more. For all of them, add --json.", more)
		}
	}
	opening := ""
	if comparison.ChangesOpening {
		opening = "the opening, and "
	}
	p.Section("")
	p.Gap()
	p.Write(0, "This would have changed %s%d of the %s so far, each played from where it really began. "+
		"Nothing has been stored.", opening, comparison.Changed, english.Counted(comparison.Played, "turn"))
	return p.String()
}

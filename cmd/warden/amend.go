package main

import (
	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/report"
)

func amendCommand() command {
	return command{
		name: "amend", summary: "Change the rules of a running campaign, from the next turn.",
		details: `
A campaign plays by its own copy of the rules, so editing a file changes nothing until it is named
here. A house rule with the name of one in force replaces it. If a faulty rule has stopped a turn,
mend it and add --now.

With --what-if nothing is stored. Each past turn is played again from its own start under the change,
with the orders, answers and dice that it had, and Warden prints what would have come out otherwise.
A refused order counts as none, and a question that is new is settled as by --auto.`,
		examples: []string{"warden amend --set supply_range=6", "warden amend --set supply_range=2 --what-if", "warden amend --ruleset frederick"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			var o setupFlags
			var change campaign.Amendment
			o.declareRules(f)
			f.StringArrayVar(&change.DropHouses, "drop-house", nil, "the `name` of a house rule to drop; repeat for more")
			f.BoolVar(&change.Now, "now", false, "change them at once, even in the middle of a turn")
			whatIf := f.Bool("what-if", false, "show what the change would have done in past turns, and store nothing")
			return func(s *session, _ []string) error {
				if o.Ruleset == "" && len(o.Houses)+len(o.sets)+len(change.DropHouses) == 0 {
					return usage("Say what to change, with --set, --house, --drop-house or --ruleset.")
				}
				if err := o.read(); err != nil {
					return err
				}
				if change.Request = o.Request; *whatIf {
					return s.whatIf(change)
				}
				return s.amend(change)
			}
		},
	}
}

func (s *session) amend(change campaign.Amendment) error {
	c, err := s.open(true)
	if err != nil {
		return err
	}
	inForce, err := c.Amend(change)
	if err != nil {
		return err
	}
	var p report.Page
	if w := c.Game().World; inForce {
		p.Write(0, "The new rules are in force. Tell the players.")
	} else {
		p.Write(0, "The new rules come into force when %s begins. Tell the players.", report.Turn(w, w.Turn+1))
	}
	return s.finish(&p, true)
}

func (s *session) whatIf(change campaign.Amendment) error {
	const mostShown = 40 // of one turn
	c, err := s.open(false)
	if err != nil {
		return err
	}
	turns, err := c.WhatIf(change)
	if err != nil {
		return err
	}
	var p report.Page
	changed, played, opening := 0, 0, ""
	for _, t := range turns {
		p.Section(english.Capital(t.Title) + ":")
		for _, note := range t.Notes {
			p.Write(2, "%s", note)
		}
		for _, d := range t.Differences[:min(len(t.Differences), mostShown)] {
			p.Write(2, "%s", d.Text)
		}
		if more := len(t.Differences) - mostShown; more > 0 {
			p.Write(2, "There are %d more. For all of them, add --json.", more)
		}
		if t.Turn == 0 { // which is listed only if it differs
			opening = "the opening, and "
		} else if played++; len(t.Notes)+len(t.Differences) > 0 {
			changed++
		}
	}
	p.Section("")
	p.Gap()
	p.Write(0, "This would have changed %s%d of the %s so far, each played from where it really began. Nothing has been stored.", opening, changed, english.Counted(played, "turn"))
	return s.print(p.String(), map[string]any{"changed": changed, "turns": turns})
}

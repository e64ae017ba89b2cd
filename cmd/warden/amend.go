package main

import (
	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/report"
)

func amendCommand() command {
	return command{
		name: "amend", summary: "Change the rules of a running campaign, from the next turn.",
		details: `
A campaign plays by its own copy of the rules, so editing a file changes nothing until it is named
here. A house rule with the name of one in force replaces it. If a faulty rule has stopped a turn,
mend it and add --now.`,
		examples: []string{"warden amend --set supply_range=6", "warden amend --ruleset frederick"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			var o setupFlags
			var change campaign.Amendment
			o.declareRules(f)
			f.StringArrayVar(&change.DropHouses, "drop-house", nil, "the `name` of a house rule to drop; repeat for more")
			f.BoolVar(&change.Now, "now", false, "change them at once, even in the middle of a turn")
			return func(s *session, _ []string) error {
				if o.Ruleset == "" && len(o.Houses)+len(o.sets)+len(change.DropHouses) == 0 {
					return usage("Say what to change, with --set, --house, --drop-house or --ruleset.")
				}
				if err := o.read(); err != nil {
					return err
				}
				change.Request = o.Request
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

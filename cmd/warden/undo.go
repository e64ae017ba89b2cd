package main

import (
	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/referee"
	"warden/internal/report"
)

func undoCommand() command {
	return command{
		name: "undo", summary: "Take back the last run, answer, edit or amendment.",
		details: `
The orders of the turn gone back to stay stored. Later orders and answers were written from reports
that are now withdrawn, so they are set aside until "warden run --reuse". Nothing is deleted, and
the same orders will meet the same dice.`,
		examples: []string{"warden undo", "warden undo --turn 1"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			flag := turnFlag(f, "go back to where the orders for turn `N` were awaited")
			return func(s *session, _ []string) error {
				turn, err := flag()
				if err != nil {
					return err
				}
				c, err := s.open(true)
				if err != nil {
					return err
				}
				undone, err := c.Undo(turn)
				if err != nil {
					return err
				}
				return s.finish(s.describeUndo(undone), true)
			}
		},
	}
}

func (s *session) describeUndo(undone *campaign.Undone) *report.Page {
	p := &report.Page{}
	list := func(heading string, items []string) {
		p.Section(heading)
		for _, item := range items {
			p.Exact(2, item)
		}
	}
	var reports []string
	for _, r := range undone.Reports {
		reports = append(reports, r.Reader+": "+s.inCampaign(r.Path))
	}
	p.Write(0, "%s", referee.Heading(s.campaign.Game()))
	list("Taken back:", undone.Commands)
	list("Dice withdrawn. Enter them again with --roll if they should stand:", undone.Dice)
	list("Out of date. Tell any commander who has been sent one:", reports)
	list("Set aside, until a run with --reuse:", undone.SetAside)
	return p
}

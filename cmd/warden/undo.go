package main

import (
	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/report"
)

func undoCommand() command {
	return command{
		name:    "undo",
		summary: "Take back the last run, answer, edit or amendment.",
		details: `
The orders of the turn gone back to stay stored. Later orders and answers were written from reports
that are now withdrawn, so they are set aside until "warden run --reuse". Nothing is deleted, and
the same orders will meet the same dice.

With --orders it takes back just the last sheet stored for one commander, and any that it replaced
stands again.`,
		examples: []string{"warden undo", "warden undo --turn 1"},
		flags:    undoFlags,
	}
}

func undoFlags(f *pflag.FlagSet) action {
	turn := turnFlag(f, "go back to where the orders for turn `N` were awaited")
	commander := f.String("orders", "", "take back the last sheet stored for this `commander`")
	return func(s *session, _ []string) error {
		if !f.Changed("orders") {
			at := turn()
			return s.describeUndone(must(s.open(campaign.ToChange).Undo(at)))
		}
		if f.Changed("turn") || *commander == "" {
			return usage("Give --orders a commander, and no --turn.")
		}
		return s.describeUndone(must(s.open(campaign.ToChange).UndoOrders(*commander)))
	}
}

func (s *session) describeUndone(undone *campaign.Undone) error {
	c := s.campaign
	var reports []string
	for _, r := range undone.Reports {
		reports = append(reports, r.Reader+": "+c.Path(r.Path))
	}
	var p report.Page
	list := func(heading string, items []string) {
		p.Section(heading)
		for _, item := range items {
			p.Exact(2, item)
		}
	}
	p.Write(0, "%s", undone.Heading)
	list("Taken back:", undone.Commands)
	list("Dice withdrawn. Enter them again with --roll if they should stand:", undone.Dice)
	list("Out of date. Tell any commander who has been sent one:", reports)
	list("Set aside, until a run with --reuse:", undone.SetAside)
	return s.commit(&p)
}

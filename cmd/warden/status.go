package main

import (
	"github.com/spf13/pflag"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/report"
)

func statusCommand() command {
	return command{
		name:     "status",
		summary:  "Show where things stand, and what to do next.",
		details:  "Without --as this is the whole truth, for the referee alone.",
		examples: []string{"warden status", "warden status --as west", "warden status --turn 1 --json"},
		flags:    statusFlags,
	}
}

func statusFlags(f *pflag.FlagSet) action {
	as := f.String("as", "", "show only what this `commander` knows")
	turn := turnFlag(f, "show the moment when the orders for turn `N` were awaited")
	return func(s *session, _ []string) error {
		request := campaign.StatusRequest{Turn: turn(), As: engine.Referee, Form: campaign.AsText}
		if f.Changed("as") { // even to an empty name, which must not show the truth
			request.As = *as
		}
		return s.status(request)
	}
}

func (s *session) status(request campaign.StatusRequest) error {
	c := s.open(campaign.ToRead)
	status := must(c.Status(request))
	if request.As != engine.Referee || request.Turn != 0 {
		return s.print(status.Text, status.Data)
	}
	s.warnOfDisagreements()
	var next report.Page
	s.whatNext(&next, must(c.Situation()))
	return s.print(status.Text+"\n"+next.String(), status.Data)
}

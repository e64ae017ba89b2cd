package main

import (
	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/report"
)

func verifyCommand() command {
	return command{
		name:    "verify",
		summary: "Replay the whole campaign, and compare it with the record.",
		details: `
Each step is played again from the position before it. It comes out "same"; or "differs"; or
"older_engine" if it differs because Warden has been corrected since. The record always stands.
The exit status is 1 only if a step differs.`,
		examples: []string{"warden verify"},
		flags:    func(*pflag.FlagSet) action { return verify },
	}
}

func verify(s *session, _ []string) error {
	v := s.open(campaign.ToRead).Verify()
	var p report.Page
	for _, r := range v.Replays {
		if r.Result != campaign.Same {
			p.Write(0, "Step %d (%s, turn %d): %s. %s", r.Entry, r.Kind, r.Turn, r.Result, r.Detail)
		}
	}
	p.Write(0, "%s: %d of %d steps replay as recorded.", v.Result, v.Same, len(v.Replays))
	return s.printVerdict(p.String(), v, v.Result != campaign.Differs)
}

package main

import (
	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/report"
)

func verifyCommand() command {
	return command{
		name: "verify", summary: "Replay the whole campaign, and compare it with the record.",
		details: `
Each step is played again from the position before it. It comes out "same"; or "differs"; or
"older_engine" if it differs because Warden has been corrected since. The record always stands.
The exit status is 1 only if a step differs.`,
		examples: []string{"warden verify"},
		flags: func(*pflag.FlagSet) func(*session, []string) error {
			return func(s *session, _ []string) error { return s.verify() }
		},
	}
}

func (s *session) verify() error {
	c, err := s.open(false)
	if err != nil {
		return err
	}
	var p report.Page
	replays, result, counts := c.Verify(), campaign.Same, map[string]int{}
	for _, r := range replays {
		if counts[r.Result]++; r.Result != campaign.Same {
			p.Write(0, "Step %d (%s, turn %d): %s. %s", r.Step, r.Kind, r.Turn, r.Result, r.Detail)
		}
	}
	for _, worse := range []string{campaign.OlderEngine, campaign.Differs} {
		if counts[worse] > 0 {
			result = worse
		}
	}
	p.Write(0, "%s: %d of %d steps replay as recorded.", result, counts[campaign.Same], len(replays))
	if err := s.print(p.String(), map[string]any{"result": result, "steps": replays}); err != nil || result != campaign.Differs {
		return err
	}
	return errReported
}

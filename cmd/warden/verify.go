package main

import (
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/report"
)

func verifyCommand() command {
	return command{
		name:    "verify",
		summary: "Check the whole record for damage, and replay it.",
		details: `
All that is stored is read, and held to its checksums. Then each step is played again from the
position before it. It comes out "same"; or "differs"; or "older_engine" if it differs because Warden
has been corrected since. The record always stands.

The exit status is 1 only if a step differs, or the record is "damaged". To mend that: warden repair`,
		examples: []string{"warden verify"},
		flags:    func(*pflag.FlagSet) action { return verify },
	}
}

func verify(s *session, _ []string) error {
	v := must(campaign.Verify(s.dir))
	s.warn(v.Warnings...)
	var p report.Page
	for _, r := range v.Replays {
		if r.Result == campaign.Differs || r.Result == campaign.OlderEngine {
			p.Write(0, "Step %d (%s, turn %d): %s. %s", r.Entry, r.Kind, r.Turn, r.Result, r.Detail)
		}
	}
	p.Section("Lost to earlier damage. Play goes on without:")
	writeSome(&p, v.Lost)
	p.Section("The record is damaged:")
	writeSome(&p, v.Damage)
	p.Section("")
	if v.Unguarded {
		p.Write(0, "An older Warden stored this, with fewer checksums. It gains the rest when it is next changed.")
	}
	if len(v.Replays) > 0 {
		p.Write(0, "%s: %d of %d steps replay as recorded.", v.Result, v.Same, len(v.Replays))
	}
	if v.Result == campaign.Damaged {
		p.Exact(0, strings.Replace(v.Cure, ": warden ", ":\n  "+s.program+" ", 1))
	}
	return s.printVerdict(p.String(), v, v.Result != campaign.Differs && v.Result != campaign.Damaged)
}

// writeSome adds the first lines of a list that may be very long, and counts the rest.
func writeSome(p *report.Page, lines []string) {
	const mostShown = 20
	writeEach(p, 2, lines[:min(len(lines), mostShown)])
	if len(lines) > mostShown {
		p.Write(2, "and %s", english.Counted(len(lines)-mostShown, "other"))
	}
}

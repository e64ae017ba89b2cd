package main

import (
	"github.com/spf13/pflag"

	"warden/engine"
	"warden/engine/fault"
	"warden/internal/report"
)

func reportCommand() command {
	return command{
		name: "report", summary: "Write reports again, from the record.",
		details:  "The files come out just as they were first issued. With --as they are also printed.",
		examples: []string{"warden report", "warden report --as west --turn 1"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			as := f.String("as", "", "only those of this `commander`, or of the referee")
			format := f.String("format", "text", "the `format`: text")
			flag := turnFlag(f, "those from when the orders for turn `N` were called (default: the latest)")
			return func(s *session, _ []string) error {
				if *format != "text" {
					return usage("Warden cannot write reports as %q. Use --format text.", *format)
				}
				if f.Changed("as") && *as == "" {
					return fault.New("--as needs a commander.")
				}
				turn, err := flag()
				if err != nil {
					return err
				}
				return s.report(*as, turn)
			}
		},
	}
}

func (s *session) report(reader string, turn int) error {
	c, err := s.open(true)
	if err != nil {
		return err
	}
	if reader != "" && reader != engine.Referee {
		v, err := c.Game().View(reader)
		if err != nil {
			return err
		}
		reader = v.Commander.ID
	}
	reports, err := c.Reissue(reader, turn)
	if err == nil {
		err = c.Commit()
	}
	if err != nil {
		return err
	}
	var p report.Page
	for _, r := range reports {
		if reader == "" {
			p.Exact(0, s.inCampaign(r.Path))
			continue
		}
		s.say("Written: %s", s.inCampaign(r.Path))
		p.Exact(0, r.Text)
	}
	return s.print(p.String(), map[string]any{"reports": reports})
}

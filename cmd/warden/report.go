package main

import (
	"path"
	"slices"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/engine"
	"warden/internal/fault"
	"warden/internal/report"
)

func reportCommand() command {
	return command{
		name: "report", summary: "Write reports again, from the record.",
		details: `
The files come out just as they were first issued. With --format pdf, each page gets a PDF beside it.
With --as, the text is also printed.`,
		examples: []string{"warden report", "warden report --as west --turn 1", "warden report --format pdf"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			as := f.String("as", "", "only those of this `commander`, or of the referee")
			format := f.String("format", "text", "the `format`: text, html or pdf")
			flag := turnFlag(f, "those from when the orders for turn `N` were called (default: the latest)")
			return func(s *session, _ []string) error {
				extension := map[string]string{"text": ".txt", "html": ".html", "pdf": ".pdf"}[*format]
				if extension == "" {
					return usage("Warden cannot write reports as %q. Use --format text, html or pdf.", *format)
				}
				if f.Changed("as") && *as == "" {
					return fault.New("--as needs a commander.")
				}
				turn, err := flag()
				if err != nil {
					return err
				}
				return s.report(*as, turn, extension)
			}
		},
	}
}

func (s *session) report(reader string, turn int, extension string) error {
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
	reports, err := c.Reissue(reader, turn, extension == ".pdf")
	if err == nil {
		err = c.Commit()
	}
	if err != nil {
		return err
	}
	var p report.Page
	reports = slices.DeleteFunc(reports, func(r campaign.Report) bool { return path.Ext(r.Path) != extension })
	for _, r := range reports {
		if reader == "" || !r.IsText() {
			p.Exact(0, s.inCampaign(r.Path))
			continue
		}
		s.say("Written: %s", s.inCampaign(r.Path))
		p.Exact(0, r.Text)
	}
	return s.print(p.String(), map[string]any{"reports": reports})
}

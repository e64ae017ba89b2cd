package main

import (
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/setup"
)

func runCommand() command {
	return command{
		name: "run", summary: "Play on to the next orders, or to a question.",
		details: `
It takes each file orders/COMMANDER.txt from the campaign's in-tray, and moves it to orders/filed.
While orders are missing or refused it lists them, and does not move.

If there is no campaign yet it starts one, as "warden new" would. If there is, the flags that
set one up must match it.`,
		examples: []string{
			"warden run --ruleset frederick",
			"warden run --deputy east --force",
			"warden run --force --preview --roll red_road/w1=9",
			"warden run --auto --turns 3",
		},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			var o setupFlags
			var request campaign.RunRequest
			f.BoolVar(&request.Force, "force", false, "go on although orders are missing or refused")
			f.StringArrayVar(&request.Deputies, "deputy", nil, "have a deputy act for a `commander` who has sent no orders; repeat for more")
			f.BoolVar(&request.Auto, "auto", false, "have deputies write all missing orders, and the ruleset settle every question")
			f.IntVar(&request.Turns, "turns", 1, "play up to `N` turns")
			f.StringArrayVar(&request.Rolls, "roll", nil, "real dice, as `LABEL/SUBJECT=TOTAL`; commas between totals, @PLACE after the subject to tie them to one place")
			f.BoolVar(&request.Reuse, "reuse", false, "take up the orders and answers that an undo set aside")
			preview := f.Bool("preview", false, "show what would happen, and store nothing")
			o.declare(f)
			return func(s *session, _ []string) error {
				if request.Turns < 1 {
					return usage("--turns must be 1 or more.")
				}
				if err := o.read(); err != nil {
					return err
				}
				return s.run(&o, request, *preview)
			}
		},
	}
}

// openOrStart reports whether it had to start a campaign.
func (s *session) openOrStart(o *setupFlags, lock bool) (bool, error) {
	name, err := o.rulesetName()
	dir := s.dir
	if err == nil && dir == "" {
		dir, err = campaign.Find(name)
	}
	switch {
	case err != nil:
		return false, err
	case dir != "" && campaign.Exists(dir):
		if s.campaign, err = campaign.Open(dir, lock); err != nil {
			return false, err
		}
		return false, s.campaign.Check(o.Request, o.seed)
	case name == "":
		return false, fault.New("There is no campaign here. Name its folder with -C, or start one with --ruleset %s.", english.Series(setup.BundledNames(), "or"))
	}
	return true, s.start(o)
}

func (s *session) run(o *setupFlags, request campaign.RunRequest, preview bool) error {
	isNew, err := s.openOrStart(o, !preview)
	if err != nil {
		return err
	}
	c := s.campaign
	var p report.Page
	if isNew && !preview {
		p.Write(0, "A new campaign is in %s.", c.Dir)
		if len(c.Examples()) > 0 {
			p.Write(0, "Its first orders are the scenario's examples.")
		}
	}
	result, err := c.Run(request)
	if err != nil {
		return err
	}
	for _, receipt := range result.Receipts {
		p.Gap()
		p.Exact(0, strings.TrimSpace(receipt.Text))
	}
	p.Gap()
	p.Write(0, "%s", referee.Heading(c.Game()))
	const mostShown = 40
	if result.Stretches > 1 {
		p.Write(0, "What happened last:")
	}
	for i, line := range result.Happenings {
		if i == mostShown && !preview {
			p.Write(2, "There is more in the referee's report.")
			break
		}
		p.Write(2, "%s", line)
	}
	if preview {
		describePreview(&p, c)
	}
	return s.finish(&p, !preview)
}

func describePreview(p *report.Page, c *campaign.Campaign) {
	g := c.Game()
	p.Section("It would then wait for:")
	for _, v := range g.Views {
		if v.OwesOrders() {
			p.Write(2, "the orders of %s for %s", v.Commander.ID, report.Turn(g.World, g.Awaiting))
		}
	}
	for _, q := range g.Waiting() {
		p.Write(2, "%s: %s", q.Key, q.Heading)
	}
	p.Section("")
	p.Gap()
	if g.Over {
		p.Write(0, "%s", report.Result(g.Rules, g.World, g.Winner))
	}
	p.Write(0, "This was a preview, and nothing has been stored. To make it so, type the same without --preview.")
}

package main

import (
	"github.com/spf13/pflag"

	"warden/internal/engine"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

func statusCommand() command {
	return command{
		name: "status", summary: "Show where things stand, and what to do next.",
		details:  "Without --as this is the whole truth, for the referee alone.",
		examples: []string{"warden status", "warden status --as west", "warden status --turn 1 --json"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			as := f.String("as", "", "show only what this `commander` knows")
			turn := turnFlag(f, "show the moment when the orders for turn `N` were awaited")
			return func(s *session, _ []string) error {
				g, past, err := s.gameAt(turn)
				switch {
				case err != nil:
					return err
				case f.Changed("as") && *as != engine.Referee: // an empty name must not show the truth
					return s.viewStatus(g, *as)
				}
				return s.trueStatus(g, past == 0)
			}
		},
	}
}

// gameAt opens the campaign to read it, and returns the game at the turn given, which is 0 for now.
func (s *session) gameAt(flag func() (int, error)) (g *engine.Game, turn int, err error) {
	if turn, err = flag(); err != nil {
		return nil, 0, err
	}
	c, err := s.open(false)
	if err != nil {
		return nil, 0, err
	}
	if turn == 0 {
		return c.Game(), 0, nil
	}
	g, err = c.GameAt(turn)
	return g, turn, err
}

func (s *session) viewStatus(g *engine.Game, commander string) error {
	v, err := g.View(commander)
	if err != nil {
		return err
	}
	status, err := report.ViewStatus(v)
	if err != nil {
		return err
	}
	text, err := report.Position(v)
	if err != nil {
		return err
	}
	return s.print(text, status)
}

func (s *session) trueStatus(g *engine.Game, now bool) (err error) {
	defer fault.Catch(&err)
	status, err := referee.Status(g)
	if err != nil {
		return err
	}
	var p report.Page
	p.Write(0, "%s", referee.Heading(g))
	referee.Forces(&p, g)
	for _, q := range g.Waiting() {
		p.Section("WAITING: " + q.Key)
		referee.Question(&p, q)
	}
	if now {
		s.whatNext(&p)
	}
	return s.print(p.String(), status)
}

package sim

import (
	"fmt"
	"slices"

	"warden/internal/english"
	"warden/internal/report"
)

// Text writes the summary for a terminal.
func (s *Summary) Text() string {
	var p report.Page
	list := func(heading string, lines []string) {
		p.Section(heading)
		for _, line := range lines {
			p.Write(2, "%s", line)
		}
	}
	p.Write(0, "%s", s.heading())
	if s.Games > 0 {
		list("As the rules stand:", s.findings(&s.Figures))
	}
	if s.Variant != nil && s.Games > 0 {
		list("With the change:", s.findings(s.Variant))
		list("What the change does, on the same dice:", s.changes())
	}
	p.Section("Left out, " + english.Counted(s.Failed, "game") + " that could not be finished:")
	for _, failure := range s.Failures {
		p.Write(2, "Game %d: %s", failure.Game, failure.Error)
		if failure.Saved != "" {
			p.Exact(4, "To look into it: warden status -C "+failure.Saved)
		}
	}
	if more := s.Failed - len(s.Failures); more > 0 {
		p.Write(2, "And %d more.", more)
	}
	return p.String()
}

func (s *Summary) heading() string {
	by := "deputies"
	if s.result.Random {
		by = "random orders"
	}
	text := fmt.Sprintf("%s of %s (%s), by %s, from the seed %s.",
		english.Counted(s.Games, "game"), s.Scenario, s.Ruleset, by, s.Seed)
	if s.result.Change != "" {
		text += " The change is " + s.result.Change + "."
	}
	if s.Interrupted {
		text += fmt.Sprintf(" It was stopped short of %d.", s.result.Games)
	}
	return text
}

// findings gives the figures in sentences. Games on the table have only their winners.
func (s *Summary) findings(f *Figures) []string {
	if !s.baseline.printed.Setup().TakesOrders {
		return s.winners(f)
	}
	return slices.Concat(s.winners(f), meetings(f), s.losses(f))
}

func (s *Summary) winners(f *Figures) (lines []string) {
	draws := f.Wins["none"]
	if draws < f.Games {
		for _, side := range s.baseline.sides {
			share := f.WinShares[side.Text()].inPercent()
			line := fmt.Sprintf("%s won %d: %.0f%% of those decided (likely %.0f%% to %.0f%%).",
				s.baseline.printed.Show(side), f.Wins[side.Text()], share.Value, share.Low, share.High)
			if shared := f.SharedWins[side.Text()]; shared > 0 {
				line += fmt.Sprintf(" It shared in %d more, as the winner's ally.", shared)
			}
			lines = append(lines, line)
		}
	}
	if draws > 0 {
		lines = append(lines, english.Counted(draws, "game")+" had no winner.")
	}
	return lines
}

func (e Estimate) inPercent() Estimate {
	return Estimate{Value: 100 * e.Value, Low: 100 * e.Low, High: 100 * e.High}
}

func meetings(f *Figures) (lines []string) {
	if f.FirstContact != nil {
		lines = append(lines, fmt.Sprintf("The armies first met in turn %.1f, on average.", *f.FirstContact))
	}
	if f.NoContact > 0 {
		lines = append(lines, fmt.Sprintf("In %s they never met.", english.Counted(f.NoContact, "game")))
	}
	games := float64(max(f.Games, 1))
	return append(lines,
		fmt.Sprintf("There were %.2f battles a turn. A game had %.1f, in %.1f of its turns.",
			f.BattlesATurn, float64(f.Battles)/games, f.BattleTurns),
		fmt.Sprintf("Of those, %.1f were for the table, in %.1f turns: that many club evenings at the least.",
			float64(f.TableBattles)/games, f.TableTurns))
}

func (s *Summary) losses(f *Figures) (lines []string) {
	if s.baseline.lossesIn == "" {
		return nil
	}
	for _, side := range s.baseline.sides {
		lines = append(lines, fmt.Sprintf("%s lost %.1f %s in a game.",
			s.baseline.printed.Show(side), f.Losses[side.Text()], s.baseline.lossesIn))
	}
	return lines
}

// changes gives the differences in sentences, and nil if nothing was compared.
func (s *Summary) changes() (lines []string) {
	if s.Differences == nil {
		return nil
	}
	for _, d := range s.Differences {
		lines = append(lines, d.sentence())
	}
	anyDiffered := slices.ContainsFunc(s.result.Changes, func(change Sum) bool { return change.Squares > 0 })
	if !anyDiffered && !s.result.Random {
		lines = append(lines,
			"Nothing differed. If the change is a new order, deputies never give it: try --policy random.")
	}
	return lines
}

// sentence tells what changed, and whether that could be chance.
func (d Difference) sentence() string {
	fromTo := fmt.Sprintf("%s: from %s to %s.", d.words, d.figure(d.Before), d.figure(d.After))
	switch {
	case d.tooFewGames: // and so, in the other cases, there is a margin
		return fromTo + " That is too few games to tell."
	case d.Real:
		return fromTo + " The difference is real (give or take " + d.figure(*d.Margin) + ")."
	case *d.Margin == 0 && d.Change == 0:
		return fmt.Sprintf("%s: %s, the same in every game.", d.words, d.figure(d.Before))
	}
	return fromTo + " That could be chance (give or take " + d.figure(*d.Margin) + ")."
}

// figure writes a value of the measure.
func (d Difference) figure(x float64) string {
	if d.isShare {
		return fmt.Sprintf("%.0f%%", 100*x)
	}
	return fmt.Sprintf("%.2f", x)
}

package sim

import (
	"fmt"
	"slices"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// Fairness says in a sentence or two whether the scenario is even. Allies count as one camp, which wins when any of
// them does. It is uneven if the whole likely range of a camp's share lies above its due.
func (s *Summary) Fairness() string {
	const fewestDecided, widestRange = 20, 0.3
	decided := s.Games - s.Wins["none"]
	if decided < fewestDecided {
		return fmt.Sprintf("Only %d of %s had a winner, which is too few to tell whether it is fair.",
			decided, english.Counted(s.Games, "game"))
	}
	camps := s.baseline.camps()
	var best Estimate
	var leaders []string
	for _, camp := range camps {
		var wins int64
		var names []string
		for _, side := range camp {
			wins += s.Wins[side.Text()]
			names = append(names, s.baseline.printed.Show(side))
		}
		if share := wilson(wins, decided); share.Value > best.Value {
			best, leaders = share, names
		}
	}
	due := 1 / float64(len(camps))
	figures := fmt.Sprintf("%s won %.0f%% of the games decided, where an even share is %.0f%%.",
		english.Series(leaders, "and"), 100*best.Value, 100*due)
	switch {
	case best.Low > due:
		return "It is uneven, as Warden plays it. " + figures
	case best.High-best.Low > widestRange:
		return "It may be fair, but more games are needed to tell. " + figures
	}
	return "It looks fair, as Warden plays it. " + figures + " That could be chance."
}

// camps puts each side with the first that it begins as an ally of.
func (b baseline) camps() (camps [][]view.Value) {
	for _, side := range b.sides {
		isAllied := func(camp []view.Value) bool { return viewing.RelationOf(b.printed, camp[0], side) == viewing.Ally }
		if i := slices.IndexFunc(camps, isAllied); i >= 0 {
			camps[i] = append(camps[i], side)
		} else {
			camps = append(camps, []view.Value{side})
		}
	}
	return camps
}

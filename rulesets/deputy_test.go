package rulesets_test

import (
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

// playDeputyAgainstChance plays a ruleset's own scenario, with its deputy on one side and random orders on the other.
// From one seed to the next they change sides.
func playDeputyAgainstChance(t *testing.T, ruleset string, seed int) (p *player, deputy, random view.Value) {
	t.Helper()
	p = newPlayerOf(t, ruleset, bundled(ruleset).Scenario, seed)
	p.game = p.start(engine.Options{Quiet: true})
	sides := p.all(view.Side)
	deputy = sides[seed%2]
	random = sides[1-seed%2]
	randomCommanders := viewing.IDs(p.get(random, "commanders").Items())
	for !p.isOver() {
		if p.ordersTurn() > 0 {
			// This only stores their sheets, since the other side still owes its own.
			p.run(engine.Run{Deputies: randomCommanders, Random: true})
		}
		p.run(engine.Run{Auto: true})
	}
	return p, deputy, random
}

func deputyWins(t *testing.T, ruleset string, games int) (won int) {
	t.Helper()
	for seed := range games {
		p, deputy, _ := playDeputyAgainstChance(t, ruleset, seed)
		if p.game.Pending().Winner == deputy.Text() {
			won++
		}
	}
	return won
}

// The deputy won all of 200 games when this was measured, so three defeats in 20 would not be bad luck.
func TestFrederickDeputyBeatsRandomOrders(t *testing.T) {
	t.Parallel()
	if won := deputyWins(t, "frederick", 20); won < 18 {
		t.Errorf("the deputy won %d of 20", won)
	}
}

// The deputy led by 86 town points or more in each of 60 games, so even one defeat would not be bad luck.
func TestHanoverDeputyBeatsRandomOrders(t *testing.T) {
	t.Parallel()
	if won := deputyWins(t, "hanover", 6); won < 6 {
		t.Errorf("the deputy won %d of 6", won)
	}
}

// This deputy does lose now and then, and its games are too slow to count many wins, so the test goes by its lead.
//
// Over 60 games the lead in score had a mean of 25 and a standard deviation of 10. With random orders on both sides
// the mean must be 0, and over 20 games the deviation was 6. So the mean of six games is 25 ± 4.1 for the deputy, and
// 0 ± 2.4 for one that is no better than chance. A lead of 9 is nearly four such deviations from either.
func TestNapoleonicDeputyBeatsRandomOrders(t *testing.T) {
	t.Parallel()
	const leastMeanLead = 9
	games := testsize.Of(6, 12)
	var leads []int
	for seed := range games {
		p, deputy, random := playDeputyAgainstChance(t, "napoleonic", seed)
		leads = append(leads, p.number(deputy, "score")-p.number(random, "score"))
	}
	if sum(leads) < leastMeanLead*games {
		t.Errorf("the deputy's leads were %v, and their mean should be %d or more", leads, leastMeanLead)
	}
}

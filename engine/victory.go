package engine

import (
	"cmp"
	"slices"

	"warden/engine/internal/value"
)

// This file ends a campaign.

// endCampaignEarly ends the campaign in the middle of a turn, and leaves the rest of that turn undone.
func (g *Game) endCampaignEarly() {
	g.state.Agenda = nil
	g.dropQuestions(nil)
	g.endCampaign()
}

// endCampaign names the winner, tells everyone the result, and makes the last reports due.
func (g *Game) endCampaign() {
	g.origin = g.rules.Victory.Origin
	g.world.End("", nil) // the scores may ask whether it is over
	g.decideWinner()
	g.world.End(g.state.Winner, nil)
	g.transact(g.tellResult) // it asks no question, so it always commits
	g.state.Over = true
	g.lapseRolls()
	for _, b := range g.beliefs {
		b.Over = true
		b.Winner = g.state.Winner
		g.due[b] = g.rules.TakesOrders()
	}
}

// decideWinner scores the sides. There is no winner if the ruleset has no score, if any side's is null, or if the best
// is shared with a side that is no ally of the first to have it.
func (g *Game) decideWinner() {
	w, score := g.world, g.rules.Victory.By
	if score == nil {
		return
	}
	sides := w.All(value.Side).Items()
	scores := make([]value.Value, len(sides))
	for i, side := range sides {
		scores[i] = score.Eval(w, side)
		g.note([]value.Value{side}, "%s scores %s", w.Show(side), scores[i])
	}
	best := slices.MaxFunc(scores, value.Compare)
	if best.IsNull() { // which sorts after any score
		return
	}
	var first *value.Ref
	for i, side := range sides {
		if !value.Equal(scores[i], best) {
			continue
		}
		first = cmp.Or(first, side.Ref())
		if !w.AreAllied(first, side.Ref()) {
			return
		}
	}
	g.state.Winner = first.ID
}

// tellResult tells everyone what the ruleset has to say of each side.
func (g *Game) tellResult() {
	if !g.keepsNews() {
		return
	}
	sides := g.world.All(value.Side)
	for _, side := range sides.Items() {
		g.tell(sides, g.rules.Victory.Text.Text(g.world, side))
	}
}

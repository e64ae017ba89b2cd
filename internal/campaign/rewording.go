package campaign

import (
	"warden/engine"
	"warden/internal/outline"
	"warden/internal/rewording"
)

// Rewording puts messages into words for the page of the referee, or of a commander by his id.
// It is good until the campaign is next changed.
func (c *Campaign) Rewording(reader string) *rewording.Rewording {
	r := &rewording.Rewording{Dir: c.Dir, View: c.game.Truth()}
	if reader != engine.Referee {
		r.View, _ = c.game.View(reader) // one who has just left is told no names
	}
	for _, block := range outline.All(c.inForce().Rules.Outline(), "question") {
		r.Labels = append(r.Labels, outline.Name(block))
	}
	for _, roll := range c.rolls() {
		r.Labels = append(r.Labels, roll.Name)
	}
	return r
}

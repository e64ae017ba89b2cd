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
	if reader == engine.Referee {
		r.Departed = c.departed
	} else {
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

// CommandersNames gives them by id.
func (c *Campaign) CommandersNames() map[string]string {
	names := map[string]string{}
	for _, commander := range c.Commanders() {
		names[commander.ID] = commander.Name
	}
	return names
}

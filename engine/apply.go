package engine

import (
	"warden/engine/internal/belief"
	"warden/internal/fault"
)

// Apply carries out an input. After an error the game is as it was before, and can be played on.
func (g *Game) Apply(in Input) (Outcome, error) {
	in, err := in.clone()
	if err != nil {
		return Outcome{}, err
	}
	err = g.perform(in)
	changed := g.changed
	outcome := g.takeOutcome()
	if err == nil {
		g.sinceCheckpoint = append(g.sinceCheckpoint, in)
		return outcome, nil
	}
	if changed {
		if lost := g.rollBack(); lost != nil {
			return Outcome{}, fault.New("%s\nThe game could not be put back as it was: %s", err, lost)
		}
	}
	return Outcome{}, err
}

// perform carries out an input. After an error the game may be half changed, but only if g.changed is set.
func (g *Game) perform(in Input) (err error) {
	defer fault.Catch(&err)
	clear(g.due)
	if !g.options.Quiet {
		g.world.Explain = g.addEntry
	}
	switch {
	case in.Orders != nil:
		g.takeOrders(*in.Orders)
	case in.Run != nil:
		g.play(*in.Run)
	case in.Answer != nil:
		g.takeAnswer(*in.Answer)
	case in.Edit != nil:
		g.edit(*in.Edit)
	}
	if g.options.Reload {
		g.reload()
	}
	return nil
}

// takeOutcome ends an input, and returns what came of it.
func (g *Game) takeOutcome() Outcome {
	outcome := g.outcome
	g.running = running{}
	g.world.Explain = nil
	g.acts = g.acts[:0]
	g.scheduled = g.scheduled[:0]
	g.outbox = g.outbox[:0]
	return outcome
}

// rollBack makes the game what it was before an input that has failed half way.
//
// To copy the game before each input would slow a simulation several times over. But play is repeatable, so it is
// enough to go back to the last checkpoint and apply the inputs since. That is then the checkpoint, so no input is
// played more than twice. It fails only if a host does not give the same results as it did before.
func (g *Game) rollBack() (err error) {
	defer fault.Catch(&err)
	if g.checkpoint == "" {
		g.setWorld(g.start.Start.Clone())
		g.seatCommanders()
		for _, b := range g.beliefs {
			b.World = g.start.Printed.WithoutUnits()
			b.Inbox = belief.Inbox{}
		}
		g.open()
	} else {
		g.load(fault.Must(readSnapshot([]byte(g.checkpoint))))
	}
	count := g.options.Count
	g.options.Count = nil // these have been counted once
	defer func() { g.options.Count = count }()
	for _, in := range g.sinceCheckpoint {
		err := g.perform(in)
		g.takeOutcome()
		fault.Check(err)
	}
	_, err = g.Save()
	return err
}

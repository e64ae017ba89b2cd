package engine

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file plays a run: it goes through the phases of each turn and the jobs of each phase, until the game must stop.

// mostTasks is the limit on the tasks and jobs of one run.
const mostTasks = 2_000_000

// play seals the orders if they are awaited, plays on as far as it can, and issues the reports that are then due.
func (g *Game) play(run Run) {
	g.changed = true
	g.run = run
	g.run.Deputies = g.commanderIDs(run.Deputies)
	g.enterRolls(run.Rolls)
	if g.state.Awaiting > 0 {
		g.callDeputies()
		if !run.Force && slices.ContainsFunc(g.beliefs, (*belief.Belief).OwesOrders) {
			return
		}
		g.sealOrders()
	}
	g.advanceUntilStopped()
	g.issueReports()
}

// commanderIDs returns the ids of the commanders that a person means by some names.
func (g *Game) commanderIDs(names []string) (ids []string) {
	for _, name := range names {
		ids = append(ids, g.mustBelief(name).Commander.ID)
	}
	return ids
}

// advanceUntilStopped plays until the campaign is over, orders are awaited, or advance says to stop.
func (g *Game) advanceUntilStopped() {
	earlyEnd := expr.Watch{Condition: g.rules.Victory.Early}
	for tasks := 0; !g.state.Over && g.state.Awaiting == 0; tasks++ {
		if earlyEnd.IsMet(g.world) {
			g.endCampaignEarly()
		} else if goesOn := g.advance(); !goesOn {
			return
		}
		if tasks > mostTasks {
			fault.Raise("The %s phase has run %d tasks and shows no sign of ending. A rule must be setting itself off.",
				g.phaseName(), mostTasks)
		}
		if g.options.Reload {
			g.reload()
		}
	}
}

// advance does the next thing: a task if one is ready, or else the next job of the phase, or else the end of the phase.
// It reports false if the game must stop, at a question or at the end of a turn where the run has asked for that.
func (g *Game) advance() (goesOn bool) {
	if g.rules.Plans.IsAllowed() && g.advancePlans() {
		return true
	}
	if g.hasTaskReady() {
		return g.doNextTask()
	}
	phase := g.rules.Phases[g.state.Phase]
	if phase.Kind == rules.MovementPhase && g.state.Job == firstRuleJob {
		// All the moves have been made. Left at the last, the clock would tell of moves that a commander has not seen.
		g.world.SetClock(g.world.Turn, laterOf(g.world.Time, g.movementEnds()))
	}
	hooks := g.scripts.inPhase[phase.Name]
	jobs := firstRuleJob + len(phase.Rules) + len(hooks)
	if g.postEndsPhase(phase) {
		jobs++
	}
	if g.state.Job >= jobs {
		return g.endPhase()
	}
	committed := g.transact(func() { g.doJob(phase, hooks) })
	if !committed {
		g.storeQuestions()
		return false
	}
	g.state.Job++
	return true
}

// hasTaskReady reports whether the first task on the agenda can be done. The clock
// stands still until movement begins, so a task for a later time must wait for that.
func (g *Game) hasTaskReady() bool {
	if len(g.state.Agenda) == 0 {
		return false
	}
	return g.state.Agenda[0].Time == g.world.Time || !g.movementToCome()
}

// movementToCome reports whether a movement phase has yet to begin this turn.
func (g *Game) movementToCome() bool {
	notBegun := g.rules.Phases[g.state.Phase:]
	if g.state.Job > openingJob {
		notBegun = notBegun[1:]
	}
	return slices.ContainsFunc(notBegun, func(p *rules.Phase) bool { return p.Kind == rules.MovementPhase })
}

// The jobs of a phase are numbered: that of its kind, then one for each of its rules, then one for each of its hooks.
// The post may have one more.
const (
	openingJob   = 0
	firstRuleJob = 1
)

// doJob does the next job of a phase. hooks is the procedures that scripts have hooked to that phase.
func (g *Game) doJob(phase *rules.Phase, hooks []int) {
	firstHookJob := firstRuleJob + len(phase.Rules)
	switch job := g.state.Job; {
	case job == openingJob:
		g.beginPhase(phase)
	case job < firstHookJob:
		g.applyToEach(phase.Rules[job-firstRuleJob])
	case job < firstHookJob+len(hooks):
		g.callProcedure(hooks[job-firstHookJob], nil)
	default:
		g.runPostAfter(phase)
	}
}

// beginPhase does what the engine itself does in a phase of some kind.
func (g *Game) beginPhase(phase *rules.Phase) {
	g.lookForFriends()
	switch phase.Kind {
	case rules.OrdersPhase:
		g.callForOrders(phase)
	case rules.CarryOutPhase:
		g.bringOrdersIntoForce()
	case rules.MovementPhase:
		g.beginMovement()
	}
}

// endPhase goes on to the next phase, the next turn or the end of the campaign. Its result is as for advance.
func (g *Game) endPhase() (goesOn bool) {
	g.dropQuestions(nil)
	if g.isMoving() && !g.movementToCome() {
		g.serveDelays()
	}
	g.state.Job = openingJob
	switch {
	case g.state.Phase+1 < len(g.rules.Phases):
		g.state.Phase++
	case g.world.Turn >= g.world.Calendar.Turns:
		g.endCampaign()
	default:
		g.beginTurn()
		return !g.run.ToTurnEnd
	}
	return true
}

// beginTurn moves the clock to the next dawn, and forgets what held only for the turn that has ended.
func (g *Game) beginTurn() {
	w := g.world
	g.state.Phase = 0
	w.SetClock(w.Turn+1, w.Calendar.Dawn)
	clear(g.counts)
	for _, unit := range w.All(value.Unit).Items() {
		w.ClearSlots(unit.Ref(), world.SlotsOfOneTurn)
	}
}

// betweenTurns reports whether a turn is about to begin, and nothing of it has been done.
func (g *Game) betweenTurns() bool {
	atFirstJob := g.state.Phase == 0 && g.state.Job == openingJob
	return atFirstJob && len(g.state.Agenda) == 0 && !g.state.Over
}

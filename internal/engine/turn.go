package engine

import (
	"slices"

	"warden/internal/engine/expr"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// Run is the input that plays on, until the game next arrives at its orders or meets a question.
type Run struct {
	// Force goes on although orders are missing or in error.
	Force bool `json:"force,omitempty"`
	// Auto has deputies write all missing orders, and the ruleset settle every question.
	Auto bool `json:"auto,omitempty"`
	// Deputies does the same for some commanders only.
	Deputies []string `json:"deputies,omitempty"`
	// Random has deputies pick among the legal orders by chance.
	Random bool `json:"random,omitempty"`
	// Rolls are real dice, each as "LABEL/SUBJECT[@PLACE]=VALUE[,VALUE...]".
	Rolls []string `json:"rolls,omitempty"`
	// ToTurnEnd also stops between one turn and the next, where the rules can be changed.
	ToTurnEnd bool `json:"to_turn_end,omitempty"`
}

const mostTasks = 2_000_000 // in one run

func (g *Game) play(run Run) {
	g.run = run
	g.run.Deputies = nil
	for _, name := range run.Deputies {
		g.run.Deputies = append(g.run.Deputies, g.mustView(name).Commander.ID)
	}
	g.enterRolls(run.Rolls)
	if g.Awaiting > 0 && !g.seal() {
		return
	}
	for tasks := 0; !g.Over && g.Awaiting == 0 && g.advance(); tasks++ {
		if tasks > mostTasks {
			fault.Raise("The %s phase has run %d tasks and shows no sign of ending. A rule must be setting itself off.", g.PhaseName(), mostTasks)
		}
		if g.AfterTask != nil {
			g.AfterTask()
		}
	}
	g.dispatch()
}

// BetweenTurns reports whether a turn is about to begin, and nothing of it has been done.
func (g *Game) BetweenTurns() bool {
	return g.Phase == 0 && g.Job == 0 && len(g.Agenda) == 0 && !g.Over
}

// advance does the next task or job, and reports false if the game must stop.
func (g *Game) advance() bool {
	if early := g.Rules.Victory.Early; early != nil && early.Holds(g.World) {
		g.Agenda = nil
		g.dropQuestions(nil)
		g.finish()
		return true
	}
	if len(g.Agenda) > 0 && (g.Agenda[0].Time == g.World.Time || !g.movementToCome()) {
		return g.doTask()
	}
	phase := g.Rules.Phases[g.Phase]
	if phase.Kind == rules.MovementPhase && g.Job == 1 {
		// Left at the last step made, the clock would tell of moves that a commander has not seen.
		g.World.SetClock(g.World.Turn, slices.MaxFunc([]value.Number{g.World.Time, g.movementEnds()}, value.Number.Cmp))
	}
	hooks := g.scripts.PhaseHooks(phase.Name)
	var job func()
	switch rule := g.Job - 1; {
	case g.Job == 0:
		job = func() { g.beginPhase(phase) }
	case rule < len(phase.Rules):
		job = func() { g.applyToEach(phase.Rules[rule]) }
	case rule-len(phase.Rules) < len(hooks):
		job = func() { g.CallScript(hooks[rule-len(phase.Rules)], nil) }
	default:
		return g.endPhase()
	}
	if !g.attempt(job, true) {
		g.pause()
		return false
	}
	g.Job++
	return true
}

// movementToCome reports whether a movement phase has yet to begin this turn. Until it does, the clock stands still.
func (g *Game) movementToCome() bool {
	return slices.ContainsFunc(g.Rules.Phases[g.Phase+min(g.Job, 1):], func(p *rules.Phase) bool { return p.Kind == rules.MovementPhase })
}

func (g *Game) beginPhase(phase *rules.Phase) {
	switch phase.Kind {
	case rules.OrdersPhase:
		g.callForOrders(phase)
	case rules.CarryOutPhase:
		g.bringOrdersIntoForce()
	case rules.MovementPhase:
		g.beginMovement()
	}
}

func (g *Game) endPhase() bool {
	g.dropQuestions(nil)
	g.Job = 0
	switch {
	case g.Phase+1 < len(g.Rules.Phases):
		g.Phase++
	case g.World.Turn >= g.World.Calendar.Turns:
		g.finish()
	default:
		g.beginTurn()
		return !g.run.ToTurnEnd
	}
	return true
}

func (g *Game) beginTurn() {
	w := g.World
	g.Phase = 0
	w.SetClock(w.Turn+1, w.Calendar.Dawn)
	clear(g.counts)
	units := w.All(value.Unit).Items()
	for _, slot := range []int{world.Path, world.CameFrom, world.EnteredAt, world.Spent, world.Halted, world.TurnedBack, world.FreeAt} {
		zero := w.Schema.Class(value.Unit).Stored()[slot].Type.Zero()
		for _, unit := range units {
			w.SetSlot(unit.Ref(), slot, zero)
		}
	}
}

func (g *Game) finish() {
	w, victory := g.World, g.Rules.Victory
	sides := w.All(value.Side).Items()
	g.origin = victory.Origin
	if victory.By != nil {
		scores := make([]value.Value, len(sides))
		for i, side := range sides {
			scores[i] = victory.By.Eval(w, side)
			g.Explain([]value.Value{side}, "%s scores %s", w.Show(side), scores[i])
		}
		best := slices.MaxFunc(scores, value.Compare)
		if leaders := slices.DeleteFunc(slices.Clone(scores), func(v value.Value) bool { return !value.Equal(v, best) }); len(leaders) == 1 {
			g.Winner = expr.SortBy(sides, scores)[len(sides)-1].Text()
		}
	}
	g.attempt(func() {
		for _, side := range sides {
			if g.keepsNews() {
				g.Tell(w.All(value.Side), victory.Text.Text(w, side))
			}
		}
	}, true)
	g.Over = true
	g.lapseRolls()
	for _, v := range g.Views {
		v.Over, v.Winner, g.due[v] = true, g.Winner, g.Rules.TakesOrders()
	}
}

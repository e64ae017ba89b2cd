// Package engine plays a campaign under any ruleset. It does no I/O and knows no game.
//
// A [Game] holds the true world and each commander's view. It changes only
// through [Game.Apply], whose inputs are plain data, so a journal of them
// replays a campaign exactly.
//
// A turn is a list of phases, and a phase a list of jobs: that of its kind, then
// its rules, then its scripts' hooks. A job does its work at once or puts tasks
// on the agenda, which is emptied before the next job begins. Each job and task
// is a transaction. If it asks a question that has no answer, its changes are
// taken back and the game stops; once answered, it runs again from its start.
// No call stack is ever saved, so a game can be stored between any two tasks.
package engine

import (
	"warden/engine/source"
	"warden/internal/dice"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Revision rises whenever the same inputs could give another result than before.
const Revision = 1

// Scripts is a ruleset's Lua. Its methods raise faults.
type Scripts interface {
	// Hooks names the procedures to call on an event, or during a phase.
	Hooks(event string) []string
	PhaseHooks(phase string) []string
	Origin(procedure string) *source.Origin
	// Takes tells how many of the values that a procedure is called with it can read.
	Takes(procedure string) int
	Call(g *Game, procedure string, args []value.Value) value.Value
	// Deputy writes orders at the desk, and reports false if the ruleset has no deputy.
	Deputy(desk *belief.Desk) bool
	// Rolls lists the rolls that scripts make and the HCL does not declare.
	Rolls() map[string]*rules.Roll
}

// Game is a campaign in play.
type Game struct {
	Scenario *scenario.Scenario
	Rules    *rules.Ruleset
	World    *world.World     // the truth
	Views    []*belief.Belief // in the order of the commanders
	// Log is what has happened since it was last emptied. It is not saved.
	Log Log
	// Quiet keeps no working, and no news that nothing in play could depend on. It is for a simulation:
	// a question that the rules cannot settle is then an error.
	Quiet bool
	// Count, if set, is told of each rule or question with counts_as, once it has taken effect.
	Count func(kind string, subject value.Value)
	// AfterTask, if set, is called whenever the game is fit to be saved in the middle of a run.
	AfterTask func()

	scripts Scripts
	progress
	counts  map[counter]int // rolls made and questions asked this turn
	updated map[*belief.Belief]versions
	running
	queues
}

// progress is the part of a game's state that is not in a world.
type progress struct {
	Seed      string          `json:"seed"`
	Phase     int             `json:"phase"` // index in the turn's phases
	Job       int             `json:"job"`   // the next of that phase
	Agenda    []task          `json:"agenda"`
	Awaiting  int             `json:"awaiting"` // the turn whose orders are awaited, or 0
	Over      bool            `json:"over"`
	Winner    string          `json:"winner"`
	Questions []*question     `json:"questions"`
	Entered   []EnteredRoll   `json:"entered"`
	Letters   []belief.Letter `json:"letters,omitempty"` // sealed, and not yet due
	// Outgoing is the sealed orders that may have to travel, each as what order_sent is given.
	Outgoing []value.Value   `json:"outgoing,omitempty"`
	Edited   []rules.Setting `json:"edited_options"`
	Turns    int             `json:"edited_turns,omitempty"`
}

// running is what lasts no longer than one input.
type running struct {
	run       Run
	origin    *source.Origin // of the rule or script that is acting
	encounter []*value.Ref   // the places that rolls are tied to
	step      *step          // the one that before_step may stop
	depth     int            // of rules that set off rules
	logged    int            // bytes
	asked     []*question    // by the tasks of this attempt
}

// queues is what a task has yet to do. They are empty between tasks, and keep their room.
type queues struct {
	acts       []act      // decided, and not yet done
	scheduled  []task     // for the agenda, if the task commits
	outbox     []outgoing // likewise, for outside the world
	steps      []step
	agendaRoom []task
	due        map[*belief.Belief]bool
}

// New starts a campaign, and plays it up to its first orders or question.
func New(scenario *scenario.Scenario, scripts Scripts, seed string) (*Game, error) {
	g := Unstarted(scenario, scripts, seed)
	for _, warning := range append(scenario.Rules.Misnamed(scenario.Start), scenario.Warnings...) {
		g.warn("%s: %s", warning.Where, warning.Message)
	}
	return g, g.Apply(Input{Run: &Run{}})
}

// Unstarted returns a campaign in which nothing has happened. A run starts it.
func Unstarted(scenario *scenario.Scenario, scripts Scripts, seed string) *Game {
	g := &Game{Scenario: scenario, Rules: scenario.Rules, World: scenario.Start.Clone(), scripts: scripts, counts: map[counter]int{},
		updated: map[*belief.Belief]versions{}, queues: queues{due: map[*belief.Belief]bool{}}}
	for _, commander := range g.World.All(value.Commander).Items() {
		g.Views = append(g.Views, belief.New(scenario, commander.Ref()))
	}
	g.open(seed)
	return g
}

// Restart makes g what Unstarted would give, in the memory that it has. Nothing that was read from it may be used again.
func (g *Game) Restart(seed string) {
	g.World.Reset(g.Scenario.Start)
	g.World.CopyUnits(g.Scenario.Start)
	for _, v := range g.Views {
		v.Reset(g.Scenario)
	}
	clear(g.counts)
	clear(g.updated)
	g.Log = Log{}
	g.open(seed)
}

func (g *Game) open(seed string) {
	if g.progress = (progress{Seed: seed, Phase: max(g.Rules.OpensAt, 0)}); g.Rules.OpensAt < 0 {
		g.World.Turn = 1
	}
	fingerprint := dice.Fingerprint(seed)
	for _, v := range g.Views {
		v.Fingerprint = fingerprint
	}
}

// Input is one thing done to a game. Exactly one field is set.
type Input struct {
	Orders *Orders `json:"orders,omitempty"`
	Run    *Run    `json:"run,omitempty"`
	Answer *Answer `json:"answer,omitempty"`
	Edit   *Edit   `json:"edit,omitempty"`
}

// Apply carries out an input. After an error the game must be thrown away.
func (g *Game) Apply(in Input) (err error) {
	defer fault.Catch(&err)
	defer func() {
		g.running, g.World.Explain = running{}, nil
		g.acts, g.scheduled, g.outbox = g.acts[:0], g.scheduled[:0], g.outbox[:0]
	}()
	clear(g.due)
	g.listen()
	switch {
	case in.Orders != nil:
		g.takeOrders(*in.Orders)
	case in.Run != nil:
		g.play(*in.Run)
	case in.Answer != nil:
		g.answer(*in.Answer)
	case in.Edit != nil:
		g.edit(*in.Edit)
	}
	return nil
}

// PhaseName names the phase that the game stands in.
func (g *Game) PhaseName() string {
	if g.Over {
		return "over"
	}
	return g.Rules.Phases[g.Phase].Name
}

// View returns the view of the commander that a person means by an id or a
// name. A side will do where it has only one.
func (g *Game) View(commander string) (*belief.Belief, error) {
	ref, err := g.World.Find(value.Commander, commander)
	if side, noSide := g.World.Find(value.Side, commander); err != nil && noSide == nil {
		all := g.World.CommandersOf(side)
		if len(all.Items()) > 1 {
			return nil, fault.New("%s is a side with several commanders. Name one: %s.", commander, english.Series(all.Texts(), "or"))
		}
		ref, err = all.Items()[0].Ref(), nil
	}
	if err != nil {
		return nil, err
	}
	return g.Views[ref.Index], nil
}

func (g *Game) mustView(commander string) *belief.Belief {
	v, err := g.View(commander)
	fault.Check(err)
	return v
}

func (g *Game) now() belief.Moment { return belief.Moment{Turn: g.World.Turn, Time: g.World.Time} }

package engine

import (
	"cmp"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/scenario"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/dice"
	"warden/internal/fault"
	"warden/internal/limits"
)

// Revision rises whenever the same inputs could give another result than before.
const Revision = 4

// Referee is whom a question is for when it is for no commander. No commander can have it as his id.
const Referee = "referee"

// Options says how a game is played.
type Options struct {
	// Seed is the secret text that all dice come from. Whoever knows it can foretell them, so do
	// not leave it empty: crypto/rand.Text makes a good one. Bytes that are not UTF-8 all count alike.
	Seed string
	// Turns, if it is not 0, is the length of the campaign in place of the scenario's.
	Turns int
	// Unstarted has [New] play nothing. The first run then plays the opening, and gives its outcome.
	Unstarted bool
	// Quiet is for simulations. The game keeps no working, and no news that nothing in play could
	// depend on. A question that the run does not let the rules settle is then an error.
	Quiet bool
	// Count, if set, is told of each rule or question with counts_as, once it has taken effect:
	// "battle" or "contact", the turn, and its subject. It must not use the game.
	Count func(kind string, turn int, subject view.Value)
	// Reload has the game save and load itself after every task and every input. That is slow and changes
	// no result, and it is for tests which show that a ruleset keeps nothing outside the saved game.
	Reload bool
}

// Game is a campaign in play: the truth, and what each commander believes.
// It changes only through [Game.Apply], and is for one goroutine at a time.
type Game struct {
	start   *scenario.Scenario
	rules   *rules.Ruleset
	options Options
	scripts scripts

	// All that is saved. The truth's World is always the same as world.
	world   *world.World
	beliefs []*belief.Belief // by the rank of their commanders, with those who have retired
	state   progress
	counts  map[counter]int // the rolls made and the questions asked this turn

	truth   *belief.Belief
	seats   map[string]*belief.Belief   // by id: all that the game has had, so that a view outlasts a roll back
	updated map[*belief.Belief]versions // how things stood when each belief was last brought up to date

	// The game is what the inputs in sinceCheckpoint make of the one saved in
	// checkpoint, or of an unstarted one if that is empty. See rollBack.
	checkpoint      string
	sinceCheckpoint []Input

	running
	queues
}

// progress is the part of a game's state that is not in a world. Its JSON is a stored format.
type progress struct {
	Seed      string           `json:"seed"`
	Phase     int              `json:"phase"`    // index in the turn's phases
	Job       int              `json:"job"`      // the next of that phase
	Agenda    []task           `json:"agenda"`   // the first is done next
	Awaiting  int              `json:"awaiting"` // the turn whose orders are awaited, or 0
	Over      bool             `json:"over"`
	Winner    string           `json:"winner"`    // a side's id, or empty
	Questions []*question      `json:"questions"` // asked by tasks that have not committed, whether answered or not
	Entered   []enteredRoll    `json:"entered"`
	Letters   []belief.Letter  `json:"letters,omitempty"`  // sealed, and not yet due
	Dealings  []belief.Dealing `json:"dealings,omitempty"` // likewise
	// Withheld is the letters on stored sheets that will not be sent, since their readers have left the writers' sides.
	Withheld []belief.Letter `json:"withheld,omitempty"`
	// Outgoing is the sealed orders that may have to travel, each as what order_sent is given.
	Outgoing []value.Value `json:"outgoing,omitempty"`
	// Edited is the options that the referee has changed, and Turns the length that he has given the campaign, or 0.
	Edited []Setting `json:"edited_options"`
	Turns  int       `json:"edited_turns,omitempty"`
}

// running is what lasts no longer than one input.
type running struct {
	rehearsing bool // whether the task that is running will be taken back whatever comes of it
	outcome    Outcome
	changed    bool           // whether the input has begun to change the game, so that a fault must roll it back
	run        Run            // with its deputies by their ids
	origin     *source.Origin // of the rule or script that is acting
	encounter  []*value.Ref   // the places that rolls are tied to
	step       *step          // the one that before_step may stop
	depth      int            // of rules that set off rules
	logged     int            // bytes of working
	asked      []*question    // by the transactions in hand
	fights     []*fight       // the battles that have had their answers in this transaction
	trial      *trial         // nil unless the odds of a battle are being worked out
}

// queues is what a task has yet to do. They are empty between tasks, and keep their memory.
type queues struct {
	acts       []act         // decided, and not yet done
	scheduled  []task        // for the agenda, if the task commits
	outbox     []outboxEntry // likewise, for outside the world
	steps      []step        // the memory for the steps that the task looks at
	agendaRoom []task        // the largest memory that the agenda has had, which it goes back to when it is empty
	// due is the commanders who get a report when this input ends.
	due map[*belief.Belief]bool
}

// New starts a campaign, and plays it up to its first orders or question. newHost makes what runs the ruleset's
// scripts: it is a scripting.Program's NewHost, or nil for a ruleset that has none.
func New(s *Scenario, newHost func() Host, options Options) (*Game, error) {
	if len(s.start.Start.All(value.Side).Items()) == 0 {
		return nil, fault.New("This is only a map. A game needs a scenario with sides.")
	}
	if options.Turns < 0 || options.Turns > limits.MostTurns {
		return nil, fault.New("A campaign can have from 1 to %d turns.", limits.MostTurns)
	}
	g := unstarted(s.start, newHost, options)
	if err := g.checkHost(); err != nil {
		return nil, err
	}
	if options.Unstarted {
		return g, nil
	}
	if _, err := g.Apply(Input{Run: &Run{}}); err != nil {
		return nil, err
	}
	return g, nil
}

// unstarted returns a game in which nothing has happened.
func unstarted(start *scenario.Scenario, newHost func() Host, options Options) *Game {
	g := &Game{
		start:   start,
		rules:   start.Rules,
		options: options,
		counts:  map[counter]int{},
		truth:   belief.New(start, nil),
		seats:   map[string]*belief.Belief{},
		updated: map[*belief.Belief]versions{},
		queues:  queues{due: map[*belief.Belief]bool{}},
	}
	g.scripts = newScripts(g, newHost)
	g.truth.GameProgress = g.progress
	g.truth.OddsOf = g.oddsOf
	g.setWorld(start.Start.Clone())
	g.seatCommanders()
	g.open()
	return g
}

func (g *Game) setWorld(w *world.World) {
	g.world = w
	g.truth.World = w
}

// open readies a game whose worlds are as the scenario has them.
func (g *Game) open() {
	clear(g.counts)
	clear(g.updated)
	g.state = progress{Phase: max(g.rules.OpensAt, 0), Turns: g.options.Turns}
	g.world.Calendar.Turns = cmp.Or(g.options.Turns, g.world.Calendar.Turns)
	if g.rules.OpensAt < 0 {
		g.world.Turn = 1
	}
	g.setSeed(g.options.Seed)
}

func (g *Game) setSeed(seed string) {
	seed = asSaved(seed)
	g.options.Seed = seed
	g.state.Seed = seed
	fingerprint := dice.Fingerprint(seed)
	for _, b := range g.beliefs {
		b.Fingerprint = fingerprint
	}
}

// Restart makes g an unstarted game with another seed, in the memory that it has, which is quicker than [New] for a
// simulation of many games. Its views stay good, but no list or record that was read from it may be used again.
func (g *Game) Restart(seed string) {
	g.world.Reset(g.start.Start)
	g.world.CopyUnits(g.start.Start)
	g.seatCommanders()
	for _, b := range g.beliefs {
		b.Reset(g.start)
	}
	g.options.Seed = seed
	g.truth.TableBattles = nil
	g.open()
	g.checkpoint = ""
	g.sinceCheckpoint = g.sinceCheckpoint[:0]
}

// Pending tells what the game waits for: orders, answers, or nothing because it is over.
func (g *Game) Pending() view.Pending { return g.Truth().Pending() }

// progress works out how the game stands. Nothing else says what is awaited.
func (g *Game) progress() belief.Progress {
	p := belief.Progress{
		Phase:      g.phaseName(),
		OrdersTurn: g.firstServing().OrdersTurn, // orders are called from everyone at once
		OrdersOpen: g.state.Awaiting > 0,
		Waiting:    g.waiting(),
		Answered:   g.answered(),
		Over:       g.state.Over,
		Winner:     g.state.Winner,
	}
	for _, b := range g.beliefs {
		if b.OwesOrders() {
			p.Owing = append(p.Owing, b.Commander.ID)
		}
	}
	for _, q := range g.state.Questions {
		if q.Sheets != nil {
			p.Battles = append(append(p.Battles, q.Sheets.Referee), q.Sheets.Sides...)
		}
	}
	for _, entered := range g.state.Entered {
		if len(entered.Totals) > 0 {
			p.Dice = append(p.Dice, entered.String())
		}
	}
	return p
}

// Truth returns the view of everything as it really is, which is for the referee alone.
func (g *Game) Truth() *view.View { return viewOf(g.truth) }

// View returns the view of the commander that a person means by an id or a name. A side will do where it has only one.
// A commander always has the same View, so they can be compared.
func (g *Game) View(commander string) (v *view.View, err error) {
	defer fault.Catch(&err)
	return viewOf(g.mustBelief(commander)), nil
}

func viewOf(b *belief.Belief) *view.View { return (*view.View)(b.Window()) }

// phaseName names the phase that the game stands in.
func (g *Game) phaseName() string {
	if g.state.Over {
		return "over"
	}
	return g.rules.Phases[g.state.Phase].Name
}

func (g *Game) now() belief.Moment { return belief.Moment{Turn: g.world.Turn, Time: g.world.Time} }

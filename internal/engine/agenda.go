package engine

import (
	"slices"
	"sort"

	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// task is something to be done at an exact time. Tasks of one time and stage
// keep the order in which they were put on the agenda.
type task struct {
	Time  value.Number  `json:"time"`
	Stage int           `json:"stage"`
	Do    string        `json:"do"` // one of the jobs below, or a rule's address
	Args  []value.Value `json:"args"`
	// OneAtATime keeps it from asking its question together with the tasks beside it.
	OneAtATime bool `json:"alone,omitempty"`
}

// The stages of an instant.
const (
	arrivalStage = iota
	contactStage
	ruleStage
	departureStage
)

// The tasks that are not rules.
const (
	doOrder     = "order"
	doDeparture = "depart"
	doArrival   = "arrive"
	doContact   = "contact"
)

func (t *task) compare(other *task) int {
	if t.Time != other.Time {
		return t.Time.Cmp(other.Time)
	}
	return t.Stage - other.Stage
}

// schedule adds a task when the one that is running commits. Departures and
// arrivals of one instant become one task, so that they are decided together.
func (g *Game) schedule(t task) { g.scheduled = append(g.scheduled, t) }

func (g *Game) addToAgenda(t *task) {
	at := len(g.Agenda)
	if at > 0 && g.Agenda[at-1].compare(t) > 0 {
		at = sort.Search(at, func(i int) bool { return g.Agenda[i].compare(t) > 0 })
	}
	switch {
	case at > 0 && (t.Do == doDeparture || t.Do == doArrival) && g.Agenda[at-1].compare(t) == 0:
		joined := &g.Agenda[at-1].Args
		if cap(*joined) == 1 {
			*joined = append(g.World.Scratch.Make(8)[:0], *joined...)
		}
		*joined = append(*joined, t.Args...)
	case len(g.Agenda) == 0:
		g.Agenda = append(g.agendaRoom[:0], *t)
	case at == len(g.Agenda):
		g.Agenda = append(g.Agenda, *t)
	default:
		g.Agenda = slices.Insert(g.Agenda, at, *t)
	}
	if cap(g.Agenda) > cap(g.agendaRoom) {
		g.agendaRoom = g.Agenda
	}
}

// doTask does the first task on the agenda, and reports false if that has to wait for an answer.
func (g *Game) doTask() bool {
	first, waiting := g.Agenda[0], g.Agenda
	g.World.SetClock(g.World.Turn, first.Time)
	g.Agenda = g.Agenda[1:]
	if g.attempt(func() { g.do(first) }, true) {
		return true
	}
	g.Agenda = waiting
	g.gatherQuestions(1)
	return false
}

// gatherQuestions tries the tasks that are due with the first, from an index on,
// takes each back, and pauses at the questions that they ask.
func (g *Game) gatherQuestions(from int) {
	first := g.Agenda[0]
	for i, t := range g.Agenda[from:] {
		if from+i > 0 && (first.OneAtATime || t.compare(&first) != 0) {
			break
		}
		g.attempt(func() { g.do(t) }, false)
	}
	g.pause()
}

func (g *Game) do(t task) {
	switch t.Do {
	case doDeparture:
		g.depart(t.Args)
	case doArrival:
		g.arrive(t.Args)
	case doOrder:
		g.beginOrder(t.Args)
	case rules.OrderSent, rules.LetterSent:
		g.fire(t.Do, t.Args...)
	case doContact:
		g.fireContact(t.Args[0].Ref())
	default:
		rule := g.Rules.Rules[t.Do]
		if rule == nil {
			fault.Raise("The turn is part-way through %s, which these rules do not have.", t.Do)
		}
		if subject := t.Args[0]; subject.Kind() != value.Unit || g.World.Slot(subject.Ref(), world.Exists).Bool() {
			g.encounter = g.whereabouts(subject)
			if applied, _ := g.apply(rule, t.Args); applied && rule.Repeats {
				g.schedule(t)
			}
		}
	}
}

// whereabouts returns the encounter that a task about a subject belongs to.
func (g *Game) whereabouts(subject value.Value) []*value.Ref {
	if subject.Kind() == value.Unit {
		subject = g.World.Slot(subject.Ref(), world.At)
	}
	if subject.Kind() != value.Place {
		return nil
	}
	return g.World.ListOfOne(subject.Ref())
}

// unanswered is the panic that abandons a task to wait for an answer.
type unanswered struct{}

func untilAsked(work func()) (finished bool) {
	defer func() {
		if r := recover(); r != nil && r != (unanswered{}) {
			panic(r)
		}
	}()
	work()
	return true
}

// attempt runs work as a transaction, and reports whether it came to its end.
// Its changes are kept only if it did, and keep is true.
func (g *Game) attempt(work func(), keep bool) bool {
	entries, asked := len(g.Log.Entries), len(g.asked)
	finished := true
	if g.Quiet { // nothing is ever taken back: a question with no answer ends the game
		work()
	} else {
		g.World.Begin()
		finished = untilAsked(work)
	}
	scheduled, outbox := g.scheduled, g.outbox
	g.origin, g.encounter, g.step, g.depth = nil, nil, nil, 0
	g.acts, g.scheduled, g.outbox, g.steps = g.acts[:0], scheduled[:0], outbox[:0], g.steps[:0]
	if !finished || !keep {
		g.World.Rollback()
		g.Log.Entries = g.Log.Entries[:entries]
		return finished
	}
	g.World.Commit()
	for i := range scheduled {
		g.addToAgenda(&scheduled[i])
	}
	for i := range outbox {
		g.dispatchOne(&outbox[i])
	}
	if settled := g.asked[asked:]; len(settled) > 0 {
		g.Questions = slices.DeleteFunc(g.Questions, func(q *question) bool { return slices.Contains(settled, q) })
		g.asked = g.asked[:asked]
	}
	return true
}

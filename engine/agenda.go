package engine

import (
	"cmp"
	"slices"
	"sort"

	"warden/engine/fault"
	"warden/engine/rules"
	"warden/engine/value"
	"warden/engine/world"
)

// task is something to be done at an exact time. Tasks of one time and stage
// keep the order in which they were put on the agenda.
type task struct {
	Time  value.Number  `json:"time"`
	Stage int           `json:"stage"`
	Do    string        `json:"do"` // one of the jobs below, or a rule's address
	Args  []value.Value `json:"args"`
	// Alone keeps it from asking its question together with the tasks beside it.
	Alone bool `json:"alone,omitempty"`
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

func (t task) compare(other task) int { return cmp.Or(t.Time.Cmp(other.Time), t.Stage-other.Stage) }

// schedule adds a task when the one that is running commits. Departures and
// arrivals of one instant become one task, so that they are decided together.
func (g *Game) schedule(t task) {
	g.outbox = append(g.outbox, func() {
		at := sort.Search(len(g.Agenda), func(i int) bool { return g.Agenda[i].compare(t) > 0 })
		if at > 0 && (t.Do == doDeparture || t.Do == doArrival) && g.Agenda[at-1].compare(t) == 0 {
			g.Agenda[at-1].Args = append(g.Agenda[at-1].Args, t.Args...)
			return
		}
		g.Agenda = slices.Insert(g.Agenda, at, t)
	})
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
		if from+i > 0 && (first.Alone || t.compare(first) != 0) {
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
	return []*value.Ref{subject.Ref()}
}

// unanswered is the panic that abandons a task to wait for an answer.
type unanswered struct{}

// attempt runs work as a transaction, and reports whether it came to its end.
// Its changes are kept only if it did, and keep is true.
func (g *Game) attempt(work func(), keep bool) bool {
	entries, asked := len(g.Log.Entries), len(g.asked)
	g.World.Begin()
	finished := func() (finished bool) {
		defer func() {
			if r := recover(); r != nil && r != (unanswered{}) {
				panic(r)
			}
		}()
		work()
		return true
	}()
	outbox := g.outbox
	g.origin, g.encounter, g.step, g.depth, g.outbox = nil, nil, nil, 0, outbox[:0]
	if !finished || !keep {
		g.World.Rollback()
		g.Log.Entries = g.Log.Entries[:entries]
		return finished
	}
	g.World.Commit()
	for _, send := range outbox {
		send()
	}
	if settled := g.asked[asked:]; len(settled) > 0 {
		g.Questions = slices.DeleteFunc(g.Questions, func(q *question) bool { return slices.Contains(settled, q) })
		g.asked = g.asked[:asked]
	}
	return true
}

package engine

import (
	"slices"
	"sort"

	"warden/engine/internal/rules"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file keeps the agenda, which is the tasks that are still to be done this turn, and does them in order.

// task is something to be done at an exact time. Tasks of one time and stage keep
// the order in which they were put on the agenda. Its JSON is a stored format.
type task struct {
	Time  value.Number  `json:"time"`
	Stage int           `json:"stage"`
	Do    string        `json:"do"`   // one of the constants below, order_sent, letter_sent, or a rule's address
	Args  []value.Value `json:"args"` // what that is given
	// OneAtATime keeps it from asking its question together with the tasks beside it.
	OneAtATime bool `json:"alone,omitempty"`
}

// The stages of an instant, in their order.
const (
	arrivalStage = iota
	contactStage
	ruleStage
	departureStage
)

// The engine's own tasks, with what each is given.
const (
	doOrder     = "order"   // a unit and, unless it is for the unit's main order, the record of an order given besides
	doDeparture = "depart"  // the units that may start a step
	doArrival   = "arrive"  // the units whose steps end
	doContact   = "contact" // a place that has been entered
)

// compare orders tasks by time and then by stage. Those for which it gives 0 are due together.
func (t *task) compare(other *task) int {
	if t.Time != other.Time {
		return t.Time.Cmp(other.Time)
	}
	return t.Stage - other.Stage
}

// schedule has a task put on the agenda if the transaction that is running commits.
func (g *Game) schedule(t task) { g.scheduled = append(g.scheduled, t) }

// addToAgenda puts a task after all that are due no later. The departures of one
// instant become one task, as do its arrivals, so that they are decided together.
func (g *Game) addToAgenda(t *task) {
	agenda := g.state.Agenda
	at := g.agendaIndexFor(t)
	isMove := t.Do == doDeparture || t.Do == doArrival
	if isMove && at > 0 && agenda[at-1].compare(t) == 0 {
		g.joinTask(&agenda[at-1], t)
		return
	}
	// A shortcut: an empty agenda goes back to the start of its memory, where there are only tasks that are done.
	if len(agenda) == 0 && !shortcuts.Off {
		agenda = g.agendaRoom[:0]
	}
	if at == len(agenda) {
		agenda = append(agenda, *t)
	} else {
		agenda = slices.Insert(agenda, at, *t)
	}
	g.state.Agenda = agenda
	if cap(agenda) > cap(g.agendaRoom) {
		g.agendaRoom = agenda
	}
}

// agendaIndexFor returns the index of the first task that is due after t, or the length of the agenda.
func (g *Game) agendaIndexFor(t *task) int {
	agenda := g.state.Agenda
	// A shortcut: the agenda is in order, so if its last task is not due after t then none is.
	goesLast := len(agenda) == 0 || agenda[len(agenda)-1].compare(t) <= 0
	if goesLast && !shortcuts.Off {
		return len(agenda)
	}
	return sort.Search(len(agenda), func(i int) bool { return agenda[i].compare(t) > 0 })
}

// joinTask adds the units of a departure or an arrival to those of another.
func (g *Game) joinTask(into, t *task) {
	if cap(into.Args) == 1 { // make room for several at once, and not on the heap
		into.Args = append(g.world.Scratch.Make(8)[:0], into.Args...)
	}
	into.Args = append(into.Args, t.Args...)
}

// doNextTask does the first task on the agenda. If that has to wait for an answer, it stays there.
func (g *Game) doNextTask() (committed bool) {
	agenda := g.state.Agenda
	next := agenda[0]
	g.world.SetClock(g.world.Turn, next.Time)
	g.state.Agenda = agenda[1:]
	committed = g.transact(func() { g.doTask(next) })
	if !committed {
		g.state.Agenda = agenda
		g.gatherQuestions()
	}
	return committed
}

// gatherQuestions follows the taking back of the first task on the agenda. It rehearses those
// that are due with it, so that all their questions can be answered at once, and stores the questions.
func (g *Game) gatherQuestions() {
	first := g.state.Agenda[0]
	for _, t := range g.state.Agenda[1:] {
		if first.OneAtATime || t.compare(&first) != 0 {
			break
		}
		if !g.lacksAnswers(t) {
			g.rehearse(func() { g.doTask(t) })
		}
	}
	g.storeQuestions()
}

// lacksAnswers reports whether a task builds on the answers to questions whose tasks have just been taken back.
func (g *Game) lacksAnswers(t task) bool {
	rule := g.rules.Rules[t.Do]
	isAboutSubject := func(q *question) bool { return value.Equal(q.Subject, t.Args[0]) }
	return rule != nil && rule.NeedsAnswers && slices.ContainsFunc(g.asked, isAboutSubject)
}

// refreshQuestions has the waiting tasks ask their questions again, in case the facts have changed.
func (g *Game) refreshQuestions() {
	if len(g.state.Questions) == 0 || len(g.state.Agenda) == 0 {
		return
	}
	g.rehearse(func() { g.doTask(g.state.Agenda[0]) })
	g.gatherQuestions()
}

func (g *Game) doTask(t task) {
	switch t.Do {
	case doDeparture:
		g.depart(t.Args)
	case doArrival:
		g.arrive(t.Args)
	case doOrder:
		g.beginOrder(t.Args)
	case rules.OrderSent:
		g.fire(t.Do, t.Args...)
	case rules.LetterSent:
		g.fire(t.Do, t.Args...)
		if g.rules.Post == nil { // otherwise the word goes with the letter
			g.tellWhereWritten(t.Args[0], t.Args[1])
		}
	case doContact:
		g.fireContact(t.Args[0].Ref())
	default:
		g.doRuleTask(t)
	}
}

// doRuleTask applies the rule that a task names, unless its subject is a unit that has left play.
// A rule that repeats is scheduled again for as long as it applies.
func (g *Game) doRuleTask(t task) {
	rule := g.rules.Rules[t.Do]
	if rule == nil {
		fault.Raise("The turn is part-way through %s, which these rules do not have.", t.Do)
	}
	subject := t.Args[0]
	if g.isRemovedUnit(subject) {
		return
	}
	g.encounter = g.encounterOf(subject)
	applied, _ := g.applyRule(rule, t.Args)
	if applied && rule.Repeats {
		g.schedule(t)
	}
}

// encounterOf returns the encounter that a subject belongs to: the place that it is,
// or where it stands. It is nil for any other subject. The caller must not change it.
func (g *Game) encounterOf(subject value.Value) []*value.Ref {
	place := subject
	if subject.Kind() == value.Unit {
		place = g.world.Slot(subject.Ref(), world.At)
	}
	if place.Kind() != value.Place {
		return nil
	}
	return g.world.ListOfOne(place.Ref())
}

package engine

import (
	"slices"

	"warden/engine/internal/shortcuts"
)

// This file runs each job, task and edit as a transaction, whose effects are all kept or all taken back.
//
// A change to the truth is made at once, and the world logs how to undo it. What cannot be undone in that way waits in
// a field of the game until the transaction commits:
//
//   - scheduled is the tasks that it has made. schedule adds to it, and a commit moves them to the agenda.
//   - outbox is all else that is to happen outside the truth, such as news reaching a belief. A commit does it.
//   - asked is the questions that it has asked. A commit forgets them, since their answers have been used. Those of a
//     transaction that is taken back stay in asked, with those of the tasks rehearsed next, until storeQuestions.
//
// Three more fields say what the transaction is in the middle of. All are empty again when it ends.
//
//   - origin is the rule or script that is acting, which the working names beside each line. enterRule sets it and
//     leaveRule puts it back. The mover, an edit and the end of the campaign set it for what they do themselves.
//   - encounter is the places where things are happening: that of a rule's subject, or the two ends of a step. It is
//     set as each subject or step is taken up. It is part of the key of every roll, so that the dice in one place do
//     not depend on how many were thrown in another, and each line of the working is filed under its places.
//   - acts is the effects of rules that have been decided and not yet carried out. decide adds to it and carryOut takes
//     them off. It is a stack, since an act may apply another rule.

// transact runs work, and keeps its effects. If work asks a question that
// has no answer, it is taken back instead, and the question is left in g.asked.
func (g *Game) transact(work func()) (committed bool) {
	entriesBefore := len(g.outcome.Entries)
	askedBefore := len(g.asked)
	finished := g.runLogged(work)
	if !finished {
		g.takeBack(entriesBefore)
		return false
	}
	g.commit(askedBefore)
	return true
}

// rehearse runs work and always takes it back. All that is left of it is the questions that it has added to g.asked.
func (g *Game) rehearse(work func()) {
	entriesBefore := len(g.outcome.Entries)
	g.rehearsing = true
	g.runLogged(work)
	g.rehearsing = false
	g.takeBack(entriesBefore)
}

// logsChanges reports whether transactions log how to undo what they do. Not to log is a shortcut for a quiet game.
// There a question with no answer is an error, after which rollBack puts the whole game back without any log.
func (g *Game) logsChanges() bool { return !g.options.Quiet || g.rehearsing || shortcuts.Off }

// runLogged begins a transaction and runs work. It reports false if a question with no answer cut that short.
func (g *Game) runLogged(work func()) (finished bool) {
	if !g.logsChanges() {
		work()
		g.endFights()
		return true
	}
	g.world.Begin()
	return catchUnanswered(func() {
		work()
		g.endFights()
	})
}

// unanswered is the panic that abandons a transaction to wait for an answer.
type unanswered struct{}

func catchUnanswered(work func()) (finished bool) {
	defer func() {
		r := recover()
		if r != nil && r != (unanswered{}) {
			panic(r)
		}
	}()
	work()
	return true
}

// commit ends a transaction and keeps its effects. askedBefore is the length that g.asked had when it began.
func (g *Game) commit(askedBefore int) {
	g.world.Commit()
	for i := range g.scheduled {
		g.addToAgenda(&g.scheduled[i])
	}
	for i := range g.outbox {
		g.release(&g.outbox[i])
	}
	if used := g.asked[askedBefore:]; len(used) > 0 {
		isUsed := func(q *question) bool { return slices.Contains(used, q) }
		g.state.Questions = slices.DeleteFunc(g.state.Questions, isUsed)
		g.asked = g.asked[:askedBefore]
	}
	g.clearTransaction()
}

// takeBack ends a transaction and undoes it. entriesBefore is the length that the working had when it began.
func (g *Game) takeBack(entriesBefore int) {
	g.world.Rollback()
	g.outcome.Entries = g.outcome.Entries[:entriesBefore]
	g.clearTransaction()
}

// clearTransaction empties what belongs to one transaction. The lists keep their memory.
func (g *Game) clearTransaction() {
	g.origin = nil
	g.encounter = nil
	g.step = nil
	g.fights = nil
	g.depth = 0
	g.acts = g.acts[:0]
	g.scheduled = g.scheduled[:0]
	g.outbox = g.outbox[:0]
	g.steps = g.steps[:0]
}

// onCommit has something done if the transaction that is running commits.
func (g *Game) onCommit(do func()) { g.outbox = append(g.outbox, outboxEntry{do: do}) }

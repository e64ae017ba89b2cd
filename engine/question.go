package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file asks questions. One that has no answer stops the game, and is stored until its task runs again.
// answer.go takes the answer in the meantime, and fields.go checks it.

// question is one that has been asked by a task that has not yet committed. Its JSON is a stored format.
type question struct {
	belief.Question
	Answer value.Value `json:"answer"`         // null until there is one
	Auto   bool        `json:"auto,omitempty"` // whether the answer is that the ruleset is to settle it
	// Sheets is nil unless it is of a battle block.
	Sheets *battleSheets `json:"sheets,omitempty"`
}

func (q *question) isWaiting() bool { return q.Answer.IsNull() && !q.Auto }

// waiting lists the questions that have no answer yet.
func (g *Game) waiting() (found []belief.Question) {
	for _, q := range g.state.Questions {
		if q.isWaiting() {
			found = append(found, q.Question)
		}
	}
	return found
}

// answered lists the questions whose answers the next run will use.
func (g *Game) answered() (found []belief.Question) {
	for _, q := range g.state.Questions {
		if !q.isWaiting() {
			found = append(found, q.Question)
		}
	}
	return found
}

// ask returns the answer to a question about a subject. If there is none yet it does not return: the task is taken
// back, to run again once there is. extraFacts, which may be null, is added to the facts that the ruleset declares.
func (g *Game) ask(name string, subject, extraFacts value.Value) value.Value {
	rule := g.rules.Questions[name]
	if rule == nil {
		known := slices.Collect(maps.Keys(g.rules.Questions))
		fault.Raise("There is no question called %q. %s", name, english.Suggest(name, known))
	}
	if rule.About == value.Campaign {
		subject = g.world.Campaign().Value()
	}
	q := g.recall(g.newQuestion(rule, subject, extraFacts))
	g.asked = append(g.asked, q)

	answer, how := g.answerTo(rule, q)
	if g.keepsWorking() {
		shown := strings.Trim(g.world.Show(answer), "{}")
		g.noteFrom(rule.Origin, []value.Value{subject}, "%s is %s: %s", q.Key, howAnswered[how], shown)
	}
	g.countForCaller(rule.CountsAs, subject)
	if how != byWalkover {
		g.countTableBattle(rule)
	}
	if rule.Battle != nil {
		g.beginFight(rule.Battle, q, answer, how)
	}
	g.fire(rules.Answered(name), subject, answer)
	return answer
}

// How a question comes by its answer. The record of a battle holds these, so they are a stored format.
const (
	byPerson   = "answer"
	byRuleset  = "dice"
	byWalkover = "walkover"
)

// howAnswered has the working's words for each.
var howAnswered = map[string]string{
	byPerson:   "answered",
	byRuleset:  "settled by the ruleset",
	byWalkover: "a walkover, and is settled by the ruleset",
}

// answerTo returns a question's answer, and how it came by it. If it must wait for one, it does not return.
func (g *Game) answerTo(rule *rules.Question, q *question) (answer value.Value, how string) {
	switch {
	case !q.Answer.IsNull():
		return q.Answer, byPerson
	case g.isWalkover(rule, q.Subject):
		if q.isWaiting() { // it was no walkover when it was put into words, and storeQuestions is now to drop it
			q.Fields = nil
		}
		return g.settle(rule, q), byWalkover
	}
	leftToRules := q.Auto || g.hasDeputy(q.For)
	if !leftToRules || !rule.CanSettle() {
		g.waitForAnswer(rule, q)
	}
	return g.settle(rule, q), byRuleset
}

// newQuestion makes a question that has no wording yet. It has the same id each time that its task runs.
func (g *Game) newQuestion(rule *rules.Question, subject, extraFacts value.Value) *question {
	key := rule.Name
	if rule.About != value.Campaign {
		key += "/" + subject.Text()
		if subject.Kind() != rule.About {
			fault.Raise("The question %s is about a %s, and was asked about %s.",
				rule.Name, rule.About, subject.Describe())
		}
	}
	facts := value.OfRecord(nil)
	if rule.Facts != nil && g.needsFacts(rule) {
		facts = rule.Facts.Eval(g.world, subject)
	}
	for _, field := range extraFacts.Fields() {
		facts = facts.With(field.Name, field.Value)
	}
	earlier := g.countOccurrence(counter{Label: "?" + key})
	return &question{Question: belief.Question{
		ID:      strconv.Itoa(g.world.Turn) + "/" + key + "/" + strconv.Itoa(earlier+1),
		Key:     key,
		Name:    rule.Name,
		Subject: subject,
		For:     g.whoAnswers(rule, subject, facts),
		Turn:    g.world.Turn,
		Facts:   facts,
	}}
}

// needsFacts reports whether the facts of a question must be worked out. To leave them out is a shortcut for a
// quiet game. That words no question, so they can be read only by the expressions or the script that settle it.
func (g *Game) needsFacts(rule *rules.Question) bool {
	if !g.options.Quiet || shortcuts.Off || rule.SettlesByFacts {
		return true
	}
	return g.scripts.takes(rule.Script) > 1 // it is given the subject, and then the facts
}

// whoAnswers returns the id of the commander whom a question is for, or Referee.
func (g *Game) whoAnswers(rule *rules.Question, subject, facts value.Value) string {
	if rule.Asks == nil {
		return Referee
	}
	readers := g.readers(rule.Asks.Eval(g.world, subject, facts))
	if len(readers) == 0 {
		return Referee
	}
	return readers[0].Commander.ID
}

// recall returns the stored question that fresh repeats, with any answer that it has. It returns fresh itself if there
// is none, or if the facts or the person asked have changed. The stored one is then stale, and is forgotten.
func (g *Game) recall(fresh *question) *question {
	sameID := func(q *question) bool { return q.ID == fresh.ID }
	if slices.ContainsFunc(g.asked, sameID) {
		panic(unanswered{}) // a task ahead of this one is asking the same, and must come first
	}
	i := slices.IndexFunc(g.state.Questions, sameID)
	if i < 0 {
		return fresh
	}
	stored := g.state.Questions[i]
	if value.Equal(stored.Facts, fresh.Facts) && stored.For == fresh.For {
		return stored
	}
	if !stored.isWaiting() {
		g.warn("The facts of %s have changed since it was answered, so that answer is not used.", stored.Key)
	}
	g.state.Questions = slices.Delete(g.state.Questions, i, i+1)
	return fresh
}

// waitForAnswer abandons the transaction, and does not return. A question that is new is first put into words.
func (g *Game) waitForAnswer(rule *rules.Question, q *question) {
	if g.options.Quiet && rule.CanSettle() {
		fault.Raise("A quiet game cannot wait for an answer to %s. Set Auto in its runs.", q.Key)
	}
	if g.options.Quiet {
		fault.Raise("It stalls in turn %d at %s, which the rules have no way to settle. "+
			"Give that question an auto block.", g.world.Turn, q.Key)
	}
	if !slices.Contains(g.state.Questions, q) {
		g.putIntoWords(rule, q)
		g.makeReportsDue(rule, q)
	}
	g.drawUpSheets(rule, q) // each time, since the table or the scale may have changed while the facts have not
	panic(unanswered{})
}

// putIntoWords fills in all that a person reads of a question. Only one for the referee has briefings for the sides.
func (g *Game) putIntoWords(rule *rules.Question, q *question) {
	w := g.world
	q.Heading = rule.Heading.Text(w, q.Subject, q.Facts)
	q.Details = strings.TrimSpace(rule.Details.Text(w, q.Subject, q.Facts))
	q.Fields = g.describeFields(rule, q)
	for _, side := range w.All(value.Side).Items() {
		briefing := strings.TrimSpace(rule.Briefing.Text(w, q.Subject, q.Facts, side))
		if briefing == "" || q.For != Referee {
			continue
		}
		if q.Briefings == nil {
			q.Briefings = map[string]string{}
		}
		q.Briefings[side.Text()] = briefing
	}
}

// makeReportsDue has a report issued to the commander who is asked, and to those concerned who would hear at once.
func (g *Game) makeReportsDue(rule *rules.Question, q *question) {
	if q.For != Referee {
		g.due[g.mustBelief(q.For)] = true
	}
	if rule.Concerns == nil {
		return
	}
	for _, r := range g.readers(rule.Concerns.Eval(g.world, q.Subject, q.Facts)) {
		if r.hearsAtOnce() {
			g.due[r.Belief] = true
		}
	}
}

// settle returns the ruleset's own answer, from its script or else its auto block. It is checked as a person's is.
func (g *Game) settle(rule *rules.Question, q *question) value.Value {
	offered := recordOf(g.world, rule.Auto, q.Subject, q.Facts)
	if rule.Script != "" {
		offered = g.callScript(rule.Script, []value.Value{q.Subject, q.Facts})
	}
	defer fault.Locate(&rule.Origin.Where)
	names := make([]string, 0, 8) // of the blanks
	values := make([]value.Value, 0, 8)
	for _, field := range offered.Fields() {
		if field.Value.Kind() != value.Record {
			names = append(names, field.Name)
			values = append(values, field.Value)
			continue
		}
		for _, inner := range field.Value.Fields() {
			names = append(names, field.Name+"."+inner.Name)
			values = append(values, inner.Value)
		}
	}
	return g.buildAnswer(rule, q, names, func(b blank, _ []string) (value.Value, error) {
		return g.world.Coerce(b.Type, values[slices.Index(names, b.name)])
	})
}

// storeQuestions makes the questions of the transactions that have just been taken back the ones that the game keeps.
func (g *Game) storeQuestions() {
	g.dropQuestions(g.asked)
	// One that a deputy settled was never put into words, since nobody has to answer it.
	isUnworded := func(q *question) bool { return q.Fields == nil }
	g.state.Questions = slices.DeleteFunc(g.asked, isUnworded)
	g.asked = nil
}

// dropQuestions forgets all the stored questions. It warns of each answer that is lost, unless it is in stillAsked.
func (g *Game) dropQuestions(stillAsked []*question) {
	for _, q := range g.state.Questions {
		if !q.isWaiting() && !slices.Contains(stillAsked, q) {
			g.warn("%s no longer arises, so its answer is not used.", q.Key)
		}
	}
	g.state.Questions = nil
}

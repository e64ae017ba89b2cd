package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/expr"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// Referee is whom a question is for when it is for no commander.
const Referee = "referee"

// question is one that has been asked by a task that has not yet committed.
type question struct {
	belief.Question
	Answer value.Value `json:"answer"` // null until there is one
	Auto   bool        `json:"auto,omitempty"`
}

func (q *question) open() bool { return q.Answer.IsNull() && !q.Auto }

// Waiting lists the questions that have no answer yet.
func (g *Game) Waiting() []belief.Question { return g.questions(true) }

// Answered lists those whose answers the next run will use.
func (g *Game) Answered() []belief.Question { return g.questions(false) }

func (g *Game) questions(open bool) []belief.Question {
	var found []belief.Question
	for _, q := range g.Questions {
		if q.open() == open {
			found = append(found, q.Question)
		}
	}
	return found
}

// Ask returns the answer to a question about a subject. If there is none yet it
// does not return: the task is taken back, to run again once there is. extra is
// added to the facts that the ruleset declares.
func (g *Game) Ask(name string, subject, extra value.Value) value.Value {
	w, rule := g.World, g.Rules.Questions[name]
	if rule == nil {
		fault.Raise("There is no question called %q. %s", name, english.Suggest(name, slices.Collect(maps.Keys(g.Rules.Questions))))
	}
	key := name
	if rule.About == value.Campaign {
		subject = w.Campaign().Value()
	} else if key += "/" + subject.Text(); subject.Kind() != rule.About {
		fault.Raise("The question %s is about a %s, and was asked about %s.", name, rule.About, subject.Describe())
	}
	facts := value.OfRecord(nil)
	if rule.Facts != nil && (!g.Quiet || rule.SettlesByFacts || rule.Script != "" && g.scripts.Takes(rule.Script) > 1) {
		facts = rule.Facts.Eval(w, subject)
	}
	for _, field := range extra.Fields() {
		facts = facts.With(field.Name, field.Value)
	}
	q := g.recall(&question{Question: belief.Question{
		ID:  strconv.Itoa(w.Turn) + "/" + key + "/" + strconv.Itoa(g.count(counter{Label: "?" + key})+1),
		Key: key, Name: name, Subject: subject, For: g.askedOf(rule, subject, facts), Turn: w.Turn, Facts: facts,
	}})
	answer, how := q.Answer, "answered"
	if answer.IsNull() {
		if settles := rule.Script != "" || rule.Auto != nil; !settles || !q.Auto && !g.deputises(q.For) {
			if g.Quiet {
				fault.Raise("It stalls in turn %d at %s, which the rules have no way to settle. Give that question an auto block.", w.Turn, key)
			}
			g.pose(rule, q)
			panic(unanswered{})
		}
		answer, how = g.settle(rule, q), "settled by the ruleset"
	}
	if w.Explain != nil {
		g.explain(rule.Origin, []value.Value{subject}, "%s is %s: %s", key, how, strings.Trim(w.Show(answer), "{}"))
	}
	g.tally(rule.CountsAs, subject)
	g.fire(rules.Answered(name), subject, answer)
	return answer
}

func (g *Game) askedOf(rule *rules.Question, subject, facts value.Value) string {
	if rule.Asks != nil {
		if readers := g.readers(rule.Asks.Eval(g.World, subject, facts)); len(readers) > 0 {
			return readers[0].Commander.ID
		}
	}
	return Referee
}

// recall returns the stored question that fresh repeats, with its answer. If the
// facts have changed since, the answer is stale, and fresh is asked instead.
func (g *Game) recall(fresh *question) *question {
	sameID := func(q *question) bool { return q.ID == fresh.ID }
	if slices.ContainsFunc(g.asked, sameID) {
		panic(unanswered{}) // a task ahead of this one is asking the same, and must come first
	}
	if i := slices.IndexFunc(g.Questions, sameID); i >= 0 {
		if stored := g.Questions[i]; value.Equal(stored.Facts, fresh.Facts) && stored.For == fresh.For {
			fresh = stored
		} else {
			if !stored.open() {
				g.warn("The facts of %s have changed since it was answered, so that answer is not used.", stored.Key)
			}
			g.Questions = slices.Delete(g.Questions, i, i+1)
		}
	}
	g.asked = append(g.asked, fresh)
	return fresh
}

// pose puts a new question into words, and has reports sent to those whom it concerns.
func (g *Game) pose(rule *rules.Question, q *question) {
	if slices.Contains(g.Questions, q) {
		return
	}
	w := g.World
	q.Heading, q.Sheet = rule.Heading.Text(w, q.Subject, q.Facts), strings.TrimSpace(rule.Sheet.Text(w, q.Subject, q.Facts))
	q.Fields = g.describeFields(rule, q)
	for _, side := range w.All(value.Side).Items() {
		if text := strings.TrimSpace(rule.Briefing.Text(w, q.Subject, q.Facts, side)); text != "" && q.For == Referee {
			if q.Briefings == nil {
				q.Briefings = map[string]string{}
			}
			q.Briefings[side.Text()] = text
		}
	}
	if q.For != Referee {
		g.due[g.mustView(q.For)] = true
	}
	if rule.Concerns != nil {
		for _, r := range g.readers(rule.Concerns.Eval(w, q.Subject, q.Facts)) {
			g.due[r.Belief] = g.due[r.Belief] || r.via == nil
		}
	}
}

func (g *Game) settle(rule *rules.Question, q *question) value.Value {
	given := value.OfRecord(nil)
	for _, field := range rule.Auto {
		given = given.With(field.Name, field.Expr.Eval(g.World, q.Subject, q.Facts))
	}
	if rule.Script != "" {
		given = g.CallScript(rule.Script, []value.Value{q.Subject, q.Facts})
	}
	defer fault.Locate(&rule.Origin.Where)
	named, offered := make([]string, 0, 8), make([]value.Value, 0, 8)
	for _, field := range given.Fields() {
		if field.Value.Kind() != value.Record {
			named, offered = append(named, field.Name), append(offered, field.Value)
			continue
		}
		for _, inner := range field.Value.Fields() {
			named, offered = append(named, field.Name+"."+inner.Name), append(offered, inner.Value)
		}
	}
	return g.checkAnswer(rule, q, named, func(b blank) (value.Value, error) {
		return g.World.Coerce(b.Type, offered[slices.Index(named, b.name)])
	})
}

// pause keeps the questions of the tasks that could not finish.
func (g *Game) pause() {
	g.dropQuestions(g.asked)
	// One that a deputy settled, in a task that was only tried, was never put to anyone.
	g.Questions = slices.DeleteFunc(g.asked, func(q *question) bool { return q.Fields == nil })
	g.asked = nil
}

// dropQuestions forgets the stored questions that are no longer asked.
func (g *Game) dropQuestions(still []*question) {
	for _, q := range g.Questions {
		if !q.open() && !slices.Contains(still, q) {
			g.warn("%s no longer arises, so its answer is not used.", q.Key)
		}
	}
	g.Questions = nil
}

// blank is one thing to be filled in: a field, or one key of a field that is given for each of several.
type blank struct {
	*rules.Field
	name, key string
}

func (g *Game) blanks(rule *rules.Question, q *question) []blank {
	all := make([]blank, 0, len(rule.Fields))
	for _, f := range rule.Fields {
		if f.Each == nil {
			all = append(all, blank{f, f.Name, ""})
			continue
		}
		for _, key := range f.Each.Eval(g.World, q.Subject, q.Facts).Texts() {
			all = append(all, blank{f, f.Name + "." + key, key})
		}
	}
	return all
}

// given returns what the expressions of a blank take.
func (b blank) given(q *question, answer value.Value) []value.Value {
	return []value.Value{q.Subject, q.Facts, answer, value.OfText(b.key)}
}

func (g *Game) describeFields(rule *rules.Question, q *question) []belief.Field {
	fields := []belief.Field{}
	for _, b := range g.blanks(rule, q) {
		fields = append(fields, g.describeField(b, q, value.OfRecord(nil)))
	}
	return fields
}

func (g *Game) describeField(b blank, q *question, answer value.Value) belief.Field {
	field := belief.Field{Name: b.name, Type: b.Type.String(), Description: b.Origin.Text, Optional: b.Default != nil || b.When != nil}
	// What depends on the rest of the answer cannot be told yet.
	_ = fault.Try(func() { field.Choices = g.choices(b, q, answer) })
	if b.Type.Kind == value.Flag {
		field.Choices = []string{"false", "true"}
	}
	if b.Default != nil {
		_ = fault.Try(func() { field.Default = b.Type.Typed(b.Initial(g.World, b.given(q, answer)...)) })
	}
	return field
}

// choices is nil for a blank that can be anything of its type.
func (g *Game) choices(b blank, q *question, answer value.Value) []string {
	choices := slices.Concat(b.Type.Choices, b.Type.ItemType().Choices)
	if b.Among != nil {
		among := expr.Weigh(g.World, b.Among.Eval(g.World, b.given(q, answer)...))
		if !among.IsNull() {
			choices = []string{}
		}
		for _, item := range among.Items() {
			choices = append(choices, item.String())
		}
	} else if b.Type.Kind == value.Side {
		choices = g.World.All(value.Side).Texts()
	}
	if b.OrNone {
		choices = append(choices, "none")
	}
	return choices
}

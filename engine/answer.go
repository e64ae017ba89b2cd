package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file takes a person's answer to a stored question.

// Question returns the waiting or answered question that a person means by its key or its id.
func (g *Game) Question(key string) (view.Question, error) {
	q, err := g.findQuestion(key)
	if err != nil {
		return view.Question{}, err
	}
	pending := g.Pending()
	all := slices.Concat(pending.Questions, pending.Answered)
	i := slices.IndexFunc(all, func(other view.Question) bool { return other.ID == q.ID })
	return all[i], nil
}

// AnswerFields describes the fields of a question that go with a part of an answer, since which are wanted,
// and what they can be, may depend on the others. Each has what was given for it as its Default.
func (g *Game) AnswerFields(key string, given map[string]string) (fields []view.Field, err error) {
	defer fault.Catch(&err)
	for _, f := range g.fieldsToGoWith(fault.Must(g.findQuestion(key)), given) {
		fields = append(fields, view.Field{
			Name:        f.Name,
			Type:        f.Type,
			Description: f.Description,
			Choices:     f.Choices,
			Optional:    f.Optional,
			Default:     f.Default,
		})
	}
	return fields, nil
}

// findQuestion returns the stored question that a person means. It looks at the
// newest first, since a task may have asked under one key before, and had its answer.
func (g *Game) findQuestion(key string) (*question, error) {
	var keys []string
	for _, q := range slices.Backward(g.state.Questions) {
		if key == q.ID || strings.EqualFold(key, q.Key) {
			return q, nil
		}
		keys = append(keys, q.Key)
	}
	if q, err := g.questionByName(key); q != nil || err != nil {
		return q, err
	}
	if commander, isOrders := strings.CutPrefix(key, "orders/"); isOrders && g.state.Awaiting > 0 {
		return nil, fault.New("Orders are not given as an answer. Use: warden orders FILE --as %s", commander)
	}
	if keys == nil {
		return nil, fault.New("No question is waiting for an answer. To see where things stand: warden status")
	}
	return nil, fault.New("%s is not waiting for an answer. %s", key, english.Offer(key, keys))
}

// takeAnswer checks an answer and stores it with its question. A table game plays on once it has all its answers.
func (g *Game) takeAnswer(in Answer) {
	q := fault.Must(g.findQuestion(in.Key))
	rule := g.rules.Questions[q.Name]
	if rule == nil {
		fault.Raise("These rules no longer ask %s. To go on: warden run", q.Key)
	}
	if in.Auto && !rule.CanSettle() {
		fault.Raise("The ruleset has no way to settle %s. Answer it yourself.", q.Key)
	}
	answer := value.Null()
	if !in.Auto {
		answer = g.parseAnswer(rule, q, g.textsByField(rule, q, in))
	}
	g.changed = true
	q.Answer = answer
	q.Auto = in.Auto
	if !g.rules.TakesOrders() && len(g.waiting()) == 0 {
		g.play(Run{})
		return
	}
	g.issueReports()
}

// parseAnswer builds an answer from what a person has typed for each field, and raises a fault if it is refused.
func (g *Game) parseAnswer(rule *rules.Question, q *question, texts map[string]string) value.Value {
	return g.buildAnswer(rule, q, slices.Sorted(maps.Keys(texts)), g.typedReader(q, texts))
}

// textsByField returns the fields of an answer, with one found for each of its words.
func (g *Game) textsByField(rule *rules.Question, q *question, in Answer) map[string]string {
	texts := g.byBlankName(rule, q, in.Fields)
	isFilled := func(f belief.Field) bool {
		_, filled := texts[f.Name]
		return filled
	}
	for _, word := range in.Words {
		unfilled := slices.DeleteFunc(g.fieldsToGoWith(q, texts), isFilled)
		name, text, found := g.fieldForWord(word, unfilled)
		if !found {
			g.parseAnswer(rule, q, texts) // an earlier word may be the one at fault
			refuseWord(word, unfilled)
		}
		texts[name] = text
	}
	return texts
}

// fieldForWord finds the field that a word fills, and the text that it gives that field. The word
// is a flag's own name, or else is for the next field that is needed, or else is a choice of just one.
func (g *Game) fieldForWord(word string, unfilled []belief.Field) (name, text string, found bool) {
	var fits []belief.Field
	for _, f := range unfilled {
		if g.isWordOf(f, word) {
			fits = append(fits, f)
		}
	}
	needed := slices.IndexFunc(unfilled, func(f belief.Field) bool { return !f.Optional })
	switch {
	case len(fits) == 1 && fits[0].Type == "flag":
		return word, "true", true
	case needed >= 0:
		return unfilled[needed].Name, word, true
	case len(fits) == 1:
		return fits[0].Name, word, true
	}
	return "", "", false
}

// isWordOf reports whether a word is the name of a flag, or a choice of any other field.
func (g *Game) isWordOf(f belief.Field, word string) bool {
	if f.Type == "flag" {
		return f.Name == word
	}
	class, _ := value.Class(strings.TrimPrefix(f.Type, "list of "))
	return slices.Contains(f.Choices, word) || g.world.CalledAmong(g.thingsWithIDs(class, f.Choices), word) != nil
}

// refuseWord raises the fault for a word that no field can be found for.
func refuseWord(word string, unfilled []belief.Field) {
	var guesses []string
	for _, f := range unfilled {
		guesses = append(guesses, f.Name+"="+word)
	}
	fault.Raise("It is not clear what %q is for. %s", word, cmp.Or(english.Suggest("", guesses), "Leave it out."))
}

package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// Answer is the input that answers a question. The next run uses it; where the ruleset takes no orders, that comes at once.
type Answer struct {
	Key    string            `json:"key"` // or the question's id
	Fields map[string]string `json:"fields,omitempty"`
	// Words gives fields without their names: a flag or a choice by itself, and others in their order.
	Words []string `json:"words,omitempty"`
	Auto  bool     `json:"auto,omitempty"` // the ruleset is to settle it
}

// Question returns the waiting or answered question that a person means by a key or an id.
func (g *Game) Question(key string) (belief.Question, error) {
	q, err := g.findQuestion(key)
	if err != nil {
		return belief.Question{}, err
	}
	return q.Question, nil
}

func (g *Game) findQuestion(key string) (*question, error) {
	var keys []string
	for _, q := range slices.Backward(g.Questions) { // a task may have asked under one key before, and had its answer
		name, subject, _ := strings.Cut(key, "/")
		named, _ := g.World.Find(q.Subject.Kind(), subject)
		if q.ID == key || strings.EqualFold(q.Key, key) || name == q.Name && named == q.Subject.Ref() {
			return q, nil
		}
		keys = append(keys, q.Key)
	}
	switch {
	case strings.HasPrefix(key, "orders/") && g.Awaiting > 0:
		return nil, fault.New("Orders are not given as an answer. Use: warden orders FILE --as %s", strings.TrimPrefix(key, "orders/"))
	case keys == nil:
		return nil, fault.New("No question is waiting for an answer. To see where things stand: warden status")
	}
	return nil, fault.New("%s is not waiting for an answer. %s", key, english.Suggest(key, keys))
}

func (g *Game) answer(in Answer) {
	q, err := g.findQuestion(in.Key)
	fault.Check(err)
	rule := g.Rules.Questions[q.Name]
	switch {
	case rule == nil:
		fault.Raise("These rules no longer ask %s. To go on: warden run", q.Key)
	case in.Auto && rule.Script == "" && rule.Auto == nil:
		fault.Raise("The ruleset has no way to settle %s. Answer it yourself.", q.Key)
	case in.Auto:
		q.Answer, q.Auto = value.Null(), true
	default:
		q.Answer, q.Auto = g.checkFields(q, g.withWords(q, in)), false
	}
	if !g.Rules.TakesOrders() && len(g.Waiting()) == 0 {
		g.play(Run{})
		return
	}
	g.dispatch()
}

func (g *Game) checkFields(q *question, fields map[string]string) value.Value {
	read := func(b blank) (value.Value, error) { return g.World.Parse(b.Type, fields[b.name]) }
	return g.checkAnswer(g.Rules.Questions[q.Name], q, slices.Sorted(maps.Keys(fields)), read)
}

// withWords returns the fields of an answer, with a name found for each of its words.
func (g *Game) withWords(q *question, in Answer) map[string]string {
	fields := map[string]string{}
	maps.Copy(fields, in.Fields)
	for _, word := range in.Words {
		wanted, err := g.AnswerFields(q.ID, fields)
		fault.Check(err)
		wanted = slices.DeleteFunc(wanted, func(f belief.Field) bool { _, isGiven := fields[f.Name]; return isGiven })
		needed := slices.IndexFunc(wanted, func(f belief.Field) bool { return !f.Optional })
		fits := slices.DeleteFunc(slices.Clone(wanted), func(f belief.Field) bool {
			return f.Type == "flag" && f.Name != word || f.Type != "flag" && !slices.Contains(f.Choices, word)
		})
		switch {
		case len(fits) == 1 && fits[0].Type == "flag":
			fields[word] = "true"
		case needed >= 0:
			fields[wanted[needed].Name] = word
		case len(fits) == 1:
			fields[fits[0].Name] = word
		default:
			g.checkFields(q, fields) // an earlier word may be the one at fault
			var names []string
			for _, f := range wanted {
				names = append(names, f.Name+"="+word)
			}
			fault.Raise("It is not clear what %q is for. %s", word, cmp.Or(english.Suggest("", names), "Leave it out."))
		}
	}
	return fields
}

// cited ends a refusal with where its rule comes from.
func cited(message string, origin *source.Origin) string {
	if origin.Cite == "" {
		return message
	}
	return message + " [" + origin.Basis + ": " + origin.Cite + "]"
}

// AnswerFields describes the fields of a question that go with a part of an answer. Each has what was given for it as its default.
func (g *Game) AnswerFields(key string, given map[string]string) (fields []belief.Field, err error) {
	defer fault.Catch(&err)
	q, err := g.findQuestion(key)
	if err != nil || g.Rules.Questions[q.Name] == nil {
		return nil, err
	}
	answer := value.OfRecord(nil)
	for _, b := range g.blanks(g.Rules.Questions[q.Name], q) {
		v := value.Null()
		_ = fault.Try(func() { // what depends on a field that is still blank cannot be told yet
			if !b.When.Holds(g.World, b.given(q, answer)...) {
				return
			}
			field := g.describeField(b, q, answer)
			text, isGiven := given[b.name]
			if field.Optional = b.Default != nil; isGiven {
				field.Default = text
			}
			fields = append(fields, field)
			v = g.fillIn(b, q, answer, isGiven, func(b blank) (value.Value, error) { return g.World.Parse(b.Type, text) })
		})
		if b.Each != nil {
			v = answer.Get(b.Name).With(b.key, v)
		}
		answer = answer.With(b.Name, v)
	}
	return fields, nil
}

// checkAnswer builds an answer from the fields named, and raises a fault if the rules refuse it.
func (g *Game) checkAnswer(rule *rules.Question, q *question, named []string, read func(blank) (value.Value, error)) value.Value {
	answer, blanks := value.OfRecord(nil), g.blanks(rule, q)
	known := make([]string, 0, 8)
	for _, b := range blanks {
		known = append(known, b.name)
	}
	for _, name := range named {
		if !slices.Contains(known, name) {
			fault.Raise("%s has no field %q. %s", q.Key, name, english.Suggest(name, known))
		}
	}
	for _, b := range blanks {
		v := g.fillIn(b, q, answer, slices.Contains(named, b.name), read)
		if b.Each != nil {
			v = answer.Get(b.Name).With(b.key, v)
		}
		answer = answer.With(b.Name, v)
	}
	if unmet, message, _ := rules.Unmet(rule.Requirements, g.World, q.Subject, q.Facts, answer); unmet != nil {
		fault.Raise("%s", cited(message, unmet.Origin))
	}
	return answer
}

func (g *Game) fillIn(b blank, q *question, answer value.Value, isGiven bool, read func(blank) (value.Value, error)) value.Value {
	w, given := g.World, b.given(q, answer)
	var choices []string
	wanted := b.When.Holds(w, given...)
	if wanted {
		choices = g.choices(b, q, answer)
	}
	switch {
	case !isGiven && !wanted:
		return value.Null()
	case !isGiven && b.Default == nil:
		fault.Raise("%s also needs %s=... %s %s", q.Key, b.name, b.Origin.Text, english.Suggest("", choices))
	case !isGiven:
		return b.Initial(w, given...)
	}
	v, err := read(b)
	outside := func(item value.Value) bool { return choices != nil && !slices.Contains(choices, item.String()) }
	switch {
	case err != nil && b.OrNone:
		err = fault.New("%s Or it can be none.", err)
	case err != nil:
	case !wanted && !v.IsNull():
		fault.Raise("%s does not go with the rest of this answer. Leave it out.", b.name)
	case !wanted:
	case v.IsNull() && !b.OrNone || slices.ContainsFunc(v.Several(), outside):
		err = fault.New("It cannot be %s. %s", v, cited(strings.TrimSpace(b.Origin.Text+" "+english.Suggest("", choices)), b.Origin))
	default:
		if err = b.CheckRange(w, v, given...); err != nil {
			err = fault.New("%s %s", err, cited(b.Origin.Text, b.Origin))
		}
	}
	if err != nil {
		fault.Raise("In %s, %s cannot be that. %s", q.Key, b.name, err)
	}
	return v
}

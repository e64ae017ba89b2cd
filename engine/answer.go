package engine

import (
	"maps"
	"slices"
	"strings"

	"warden/engine/fault"
	"warden/engine/rules"
	"warden/engine/value"
	"warden/engine/view"
)

// Answer is the input that answers a question. The next run uses it.
type Answer struct {
	Key    string            `json:"key"` // or the question's id
	Fields map[string]string `json:"fields,omitempty"`
	Auto   bool              `json:"auto,omitempty"` // the ruleset is to settle it
}

// Question returns the waiting or answered question that a person means by a key or an id.
func (g *Game) Question(key string) (view.Question, error) {
	q, err := g.findQuestion(key)
	if err != nil {
		return view.Question{}, err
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
	return nil, fault.New("%s is not waiting for an answer. %s", key, fault.Suggest(key, keys))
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
		read := func(b blank) (value.Value, error) { return g.World.Parse(b.Type, in.Fields[b.name]) }
		q.Answer, q.Auto = g.checkAnswer(rule, q, slices.Collect(maps.Keys(in.Fields)), read), false
	}
	g.dispatch()
}

// checkAnswer builds an answer from the fields named, and raises a fault if the rules refuse it.
func (g *Game) checkAnswer(rule *rules.Question, q *question, named []string, read func(blank) (value.Value, error)) value.Value {
	answer, blanks := value.OfRecord(nil), g.blanks(rule, q)
	var known []string
	for _, b := range blanks {
		known = append(known, b.name)
	}
	for _, name := range slices.Sorted(slices.Values(named)) {
		if !slices.Contains(known, name) {
			fault.Raise("%s has no field %q. %s", q.Key, name, fault.Suggest(name, known))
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
		fault.Raise("%s", message)
	}
	return answer
}

func (g *Game) fillIn(b blank, q *question, answer value.Value, isGiven bool, read func(blank) (value.Value, error)) value.Value {
	w, given := g.World, b.given(q, answer)
	wanted, choices := b.When.Holds(w, given...), g.choices(b, q, answer)
	switch {
	case !isGiven && !wanted:
		return value.Null()
	case !isGiven && b.Default == nil:
		fault.Raise("%s also needs %s=... %s %s", q.Key, b.name, b.Origin.Text, fault.Suggest("", choices))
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
		err = fault.New("It cannot be %s. %s", v, fault.Suggest("", choices))
	default:
		err = b.CheckRange(w, v, given...)
	}
	if err != nil {
		fault.Raise("The %s of %s is refused. %s", b.name, q.Key, err)
	}
	return v
}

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
	for _, q := range g.Questions {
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
		read := func(f *rules.Field, name string) (value.Value, error) { return g.World.Parse(f.Type, in.Fields[name]) }
		q.Answer, q.Auto = g.checkAnswer(rule, q, slices.Collect(maps.Keys(in.Fields)), read), false
	}
	g.dispatch()
}

// checkAnswer builds an answer from the fields named, and raises a fault if the rules refuse it.
func (g *Game) checkAnswer(rule *rules.Question, q *question, named []string,
	read func(f *rules.Field, name string) (value.Value, error)) value.Value {
	w, answer := g.World, value.OfRecord(nil)
	var known []string
	for _, f := range rule.Fields {
		known = append(known, f.Name)
	}
	for _, name := range slices.Sorted(slices.Values(named)) {
		if !slices.Contains(known, name) {
			fault.Raise("%s has no field %q. %s", q.Key, name, fault.Suggest(name, known))
		}
	}
	for _, f := range rule.Fields {
		given, wanted := slices.Contains(named, f.Name), f.When.Holds(w, q.Subject, q.Facts, answer)
		var v value.Value
		var err error
		switch {
		case given:
			if v, err = read(f, f.Name); err == nil && !wanted && !v.IsNull() {
				fault.Raise("%s does not go with the rest of this answer. Leave it out.", f.Name)
			}
		case wanted && f.Default == nil:
			fault.Raise("%s also needs %s=... %s %s", q.Key, f.Name, f.Origin.Text, fault.Suggest("", g.choices(rule, q, f)))
		case wanted:
			v = f.Initial(w, q.Subject, q.Facts, answer)
		}
		if err == nil && given && wanted {
			err = g.checkField(rule, q, f, v, answer)
		}
		if err != nil {
			fault.Raise("The %s of %s is refused. %s", f.Name, q.Key, err)
		}
		answer = answer.With(f.Name, v)
	}
	if unmet, message := rules.Unmet(rule.Requirements, w, q.Subject, q.Facts, answer); unmet != nil {
		fault.Raise("%s", message)
	}
	return answer
}

func (g *Game) choices(rule *rules.Question, q *question, f *rules.Field) []string {
	return g.describeFields(rule, q)[slices.Index(rule.Fields, f)].Choices
}

func (g *Game) checkField(rule *rules.Question, q *question, f *rules.Field, v, answer value.Value) error {
	allowed := !v.IsNull() || f.OrNone
	if f.Among != nil {
		among := g.among(f, q, answer).Texts()
		for _, item := range v.Several() {
			allowed = allowed && slices.Contains(among, item.String())
		}
	}
	if !allowed {
		return fault.New("It cannot be %s. %s", v, fault.Suggest("", g.choices(rule, q, f)))
	}
	return f.CheckRange(g.World, v, q.Subject, q.Facts, answer)
}

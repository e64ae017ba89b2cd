package engine

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file describes the fields of an answer, and builds an answer from them. They are filled in one by one, in the
// ruleset's order. Whether a field is wanted, and what it can be, may depend on soFar, the record of those before it.

// blank is one thing to be filled in: a field, or one key of a field that is given for each of several.
type blank struct {
	*rules.Field
	name string // as a person writes it: "winner", or with a key "losses.b1"
	key  string // empty for a field that is given once
}

// blankReader gives what has been offered for a blank, as a value of its type. choices is what it can be, or nil.
type blankReader func(b blank, choices []string) (value.Value, error)

// blanks lists all that a question has, whether or not they are wanted.
func (g *Game) blanks(rule *rules.Question, q *question) []blank {
	all := make([]blank, 0, len(rule.Fields))
	for _, f := range rule.Fields {
		if f.Each == nil {
			all = append(all, blank{Field: f, name: f.Name})
			continue
		}
		for _, key := range f.Each.Eval(g.world, q.Subject, q.Facts).Texts() {
			all = append(all, blank{Field: f, name: f.Name + "." + key, key: key})
		}
	}
	return all
}

// vars returns what the expressions of a blank take.
func (b blank) vars(q *question, soFar value.Value) []value.Value {
	return []value.Value{q.Subject, q.Facts, soFar, value.OfText(b.key)}
}

// addTo returns an answer with the blank filled in.
func (b blank) addTo(soFar, v value.Value) value.Value {
	if b.Each != nil {
		v = soFar.Get(b.Name).With(b.key, v)
	}
	return soFar.With(b.Name, v)
}

// describeFields describes every blank that some answer to a question may want, as it stands before any is filled in.
// The result is never nil.
func (g *Game) describeFields(rule *rules.Question, q *question) []belief.Field {
	fields := []belief.Field{}
	nothingYet := value.OfRecord(nil)
	for _, b := range g.blanks(rule, q) {
		if b.DependsOnAnswer() || b.When.Holds(g.world, b.vars(q, nothingYet)...) {
			fields = append(fields, g.describeBlank(b, q, nothingYet))
		}
	}
	return fields
}

// describeBlank leaves out the choices or the default if they fail, as they may while the answer is incomplete.
func (g *Game) describeBlank(b blank, q *question, soFar value.Value) belief.Field {
	field := belief.Field{
		Name:        b.name,
		Type:        b.Type.String(),
		Description: b.Origin.Text,
		Optional:    b.Default != nil || b.When != nil,
	}
	_ = fault.Try(func() { field.Choices = g.choices(b, q, soFar) })
	if b.Type.Kind == value.Flag {
		field.Choices = []string{"false", "true"}
	}
	if b.Default != nil {
		_ = fault.Try(func() { field.Default = b.Type.Typed(b.Initial(g.world, b.vars(q, soFar)...)) })
	}
	return field
}

// choices lists what a blank can be. It is nil for one that can be anything of its type.
func (g *Game) choices(b blank, q *question, soFar value.Value) []string {
	choices := slices.Concat(b.Type.Choices, b.Type.ItemType().Choices)
	if b.Among != nil {
		among := expr.Weigh(g.world, b.Among.Eval(g.world, b.vars(q, soFar)...))
		if !among.IsNull() {
			choices = []string{}
		}
		for _, item := range among.Items() {
			choices = append(choices, item.String())
		}
	} else if b.Type.Kind == value.Side {
		choices = g.world.All(value.Side).Texts()
	}
	if b.OrNone && choices != nil {
		choices = append(choices, "none")
	}
	return choices
}

// fieldsToGoWith describes the blanks that are wanted, given the texts that a person has typed for some of them.
func (g *Game) fieldsToGoWith(q *question, texts map[string]string) (fields []belief.Field) {
	rule := g.rules.Questions[q.Name]
	if rule == nil {
		return nil
	}
	texts = g.byBlankName(rule, q, texts)
	parse := g.typedReader(q, texts)
	soFar := value.OfRecord(nil)
	for _, b := range g.blanks(rule, q) {
		v := value.Null()
		// A fault only leaves the blank null: it may not be filled in yet, or may depend on one that is not.
		_ = fault.Try(func() {
			if !b.When.Holds(g.world, b.vars(q, soFar)...) {
				return
			}
			field := g.describeBlank(b, q, soFar)
			field.Optional = b.Default != nil
			text, isGiven := texts[b.name]
			if isGiven {
				field.Default = text
			}
			fields = append(fields, field)
			if isGiven {
				v = g.readBlank(b, q, soFar, parse)
			} else {
				v = g.defaultOf(b, q, soFar)
			}
		})
		soFar = b.addTo(soFar, v)
	}
	return fields
}

// buildAnswer reads the blanks that are named in given, and fills in the rest. It raises a fault if the rules refuse.
func (g *Game) buildAnswer(rule *rules.Question, q *question, given []string, read blankReader) value.Value {
	blanks := g.blanks(rule, q)
	checkBlanksExist(q, blanks, given)
	answer := value.OfRecord(nil)
	for _, b := range blanks {
		if slices.Contains(given, b.name) {
			answer = b.addTo(answer, g.readBlank(b, q, answer, read))
		} else {
			answer = b.addTo(answer, g.defaultOf(b, q, answer))
		}
	}
	if unmet, message, _ := rules.Unmet(rule.Requirements, g.world, q.Subject, q.Facts, answer); unmet != nil {
		fault.Raise("%s", cited(message, unmet.Origin))
	}
	return answer
}

// checkBlanksExist raises a fault for the first of some names that no blank has.
func checkBlanksExist(q *question, blanks []blank, names []string) {
	known := make([]string, 0, 8)
	for _, b := range blanks {
		known = append(known, b.name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			fault.Raise("%s has no field %q. %s", q.Key, name, english.Offer(name, known))
		}
	}
}

// defaultOf gives the value of a blank that has been left out, or null if it is not wanted.
// It raises a fault for one that is wanted and has no default.
func (g *Game) defaultOf(b blank, q *question, soFar value.Value) value.Value {
	vars := b.vars(q, soFar)
	if !b.When.Holds(g.world, vars...) {
		return value.Null()
	}
	choices := g.choices(b, q, soFar)
	if b.Default == nil {
		fault.Raise("%s also needs %s=... %s %s", q.Key, b.name, b.Origin.Text, english.Offer("", choices))
	}
	return b.Initial(g.world, vars...)
}

// readBlank gives the value that has been offered for a blank, and raises a fault if it cannot be that.
func (g *Game) readBlank(b blank, q *question, soFar value.Value, read blankReader) value.Value {
	vars := b.vars(q, soFar)
	wanted := b.When.Holds(g.world, vars...)
	var choices []string
	if wanted {
		choices = g.choices(b, q, soFar)
	}
	v, err := read(b, choices)
	switch {
	case err != nil:
		if b.OrNone {
			err = fault.New("%s Or it can be none.", err)
		}
	case wanted:
		err = g.checkAllowed(b, v, choices, vars)
	case !v.IsNull():
		fault.Raise("%s does not go with the rest of this answer. Leave it out.", b.name)
	}
	if err != nil {
		fault.Raise("In %s, %s cannot be that. %s", q.Key, b.name, err)
	}
	return v
}

// checkAllowed returns an error if a value is not among the choices of a blank, or is outside its range.
func (g *Game) checkAllowed(b blank, v value.Value, choices []string, vars []value.Value) error {
	isMissing := v.IsNull() && !b.OrNone
	isNoChoice := func(item value.Value) bool { return choices != nil && !slices.Contains(choices, item.String()) }
	if isMissing || slices.ContainsFunc(v.Several(), isNoChoice) {
		cure := strings.TrimSpace(b.Origin.Text + " " + english.Offer("", choices))
		return fault.New("It cannot be %s. %s", v, cited(cure, b.Origin))
	}
	if err := b.CheckRange(g.world, v, vars...); err != nil {
		return fault.New("%s %s", err, cited(b.Origin.Text, b.Origin))
	}
	return nil
}

// cited ends a refusal with where its rule comes from.
func cited(message string, origin *source.Origin) string {
	if origin.Cite == "" {
		return message
	}
	return message + " [" + origin.Basis + ": " + origin.Cite + "]"
}

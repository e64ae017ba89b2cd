package engine

import (
	"maps"
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file finds what a person means by the names in an answer: in the question's key, in the key of a field, and in
// a value. A name is looked for among what the question offers, so it need be unique only there, and a refusal tells
// a commander nothing that he has not been told.

// questionByName returns the newest stored question whose key is meant by one with a name for its subject, or nil.
func (g *Game) questionByName(key string) (*question, error) {
	name, subjectName, _ := strings.Cut(key, "/")
	var subjects []value.Value
	newest := map[*value.Ref]*question{}
	for _, q := range g.state.Questions {
		if !strings.EqualFold(q.Name, name) {
			continue
		}
		if newest[q.Subject.Ref()] == nil {
			subjects = append(subjects, q.Subject)
		}
		newest[q.Subject.Ref()] = q
	}
	found := g.world.CalledAmong(subjects, subjectName)
	if found == nil {
		return nil, nil
	}
	subject, err := world.Only(found, subjectName)
	return newest[subject], err
}

// byBlankName returns a copy of what has been typed, with "FIELD.ID" for each "FIELD.NAME".
func (g *Game) byBlankName(rule *rules.Question, q *question, typed map[string]string) map[string]string {
	blanks := g.blanks(rule, q)
	texts := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		meant := g.blankMeant(blanks, name)
		if _, isGiven := texts[meant]; isGiven {
			fault.Raise("%s is given twice, under two names. Keep only one.", meant)
		}
		texts[meant] = typed[name]
	}
	return texts
}

// blankMeant returns the name of the blank that a person means, or what he typed if none fits.
func (g *Game) blankMeant(blanks []blank, typed string) string {
	if slices.ContainsFunc(blanks, func(b blank) bool { return b.name == typed }) {
		return typed
	}
	field, name, _ := strings.Cut(typed, ".")
	var keys []string
	for _, b := range blanks {
		if b.Name == field && b.Each != nil {
			keys = append(keys, b.key)
		}
	}
	// Keys are texts, and do not say what they are the ids of.
	for _, class := range []value.Kind{value.Unit, value.Side, value.Commander, value.Place} {
		if found := g.world.CalledAmong(g.thingsWithIDs(class, keys), name); found != nil {
			return field + "." + fault.Must(world.Only(found, name)).ID
		}
	}
	return typed
}

// thingsWithIDs returns the things of a class, if it is one, that have some ids.
func (g *Game) thingsWithIDs(class value.Kind, ids []string) (things []value.Value) {
	if !class.IsThing() {
		return nil
	}
	for _, id := range ids {
		if thing := g.world.Lookup(class, id); thing != nil {
			things = append(things, thing.Value())
		}
	}
	return things
}

// typedReader reads the blanks of a question from the texts that a person has typed, by the names of the blanks.
func (g *Game) typedReader(q *question, texts map[string]string) blankReader {
	return func(b blank, choices []string) (value.Value, error) {
		if lost, isInBases, err := lossInBases(q, b, texts[b.name]); isInBases {
			return lost, err
		}
		find := func(class value.Kind, name string) (*value.Ref, error) {
			if choices == nil {
				return g.findFor(q.For, class, name)
			}
			if found := g.world.CalledAmong(g.thingsWithIDs(class, choices), name); found != nil {
				return world.Only(found, name)
			}
			if class == value.Link || class == value.Side { // they are no secret, and checkAllowed sees to the choices
				return g.world.Find(class, name)
			}
			cure := strings.TrimSpace(b.Origin.Text + " " + english.Offer(name, choices))
			return nil, fault.New("It cannot be %s. %s", english.Shorten(name, 70), cited(cure, b.Origin))
		}
		return g.world.ParseWith(find, b.Type, texts[b.name])
	}
}

// findFor finds any thing for the answer of a commander, by his id, or of the referee. What a commander knows comes
// first, and alone goes into an error. The truth comes next, since the referee may be typing for him.
func (g *Game) findFor(answerer string, class value.Kind, name string) (*value.Ref, error) {
	if answerer == Referee {
		return g.world.Find(class, name)
	}
	known, unknown := g.mustBelief(answerer).World.Find(class, name)
	if unknown == nil {
		return known, nil
	}
	if thing, err := g.world.Find(class, name); err == nil {
		return thing, nil
	}
	return nil, unknown
}

package campaign

import (
	"maps"

	"warden/engine/view"
)

// Prompt is a question of a table game, and the ways to answer it.
type Prompt struct {
	view.Question
	// Ways has one for each choice of the question's first field or, if that offers none, just one.
	Ways []Way
}

// Way is one way to answer a question.
type Way struct {
	// Chosen is the choice that begins it, by the name of its field. It may be nil.
	Chosen map[string]string
	// Fields is all that go with that choice, with its own among them.
	Fields []view.Field
}

func (c *Campaign) promptFor(q view.Question) Prompt {
	p := Prompt{Question: q}
	if len(q.Fields) == 0 || q.Fields[0].Type != "text" || q.Fields[0].Choices == nil {
		fields, _ := c.game.AnswerFields(q.ID, nil) // a fault is reported when the answer is given
		p.Ways = []Way{{Fields: fields}}
		return p
	}
	for _, choice := range q.Fields[0].Choices {
		chosen := map[string]string{q.Fields[0].Name: choice}
		p.Ways = append(p.Ways, Way{Chosen: chosen, Fields: c.fieldsAfter(q, chosen)})
	}
	return p
}

// fieldsAfter gives the fields that go with the start of an answer. Some show only once
// those before them are filled in, so it takes the first choice of each that is needed.
func (c *Campaign) fieldsAfter(q view.Question, start map[string]string) []view.Field {
	fields, _ := c.game.AnswerFields(q.ID, start) // a fault is reported when the answer is given
	sample := maps.Clone(start)
	for _, field := range fields {
		if sample[field.Name] == "" && !field.Optional && len(field.Choices) > 0 {
			sample[field.Name] = field.Choices[0]
		}
	}
	fields, _ = c.game.AnswerFields(q.ID, sample)
	return fields
}

package campaign

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
)

// Sample shows how a question is answered.
type Sample struct {
	view.Question
	// Given is the fields that the sample has, in order. The Default of each is its value, which the rules accept along
	// with the others. It is empty for one that is to be filled in.
	Given []view.Field
	// Battle is nil unless it is of a battle block.
	Battle *WaitingBattle
}

// Samples gives one for each question that waits in a campaign that is no table game.
func (c *Campaign) Samples() (samples []Sample, err error) {
	defer fault.Catch(&err)
	trial := fault.Must(c.game.Clone(""))
	for _, q := range c.game.Pending().Questions {
		given, values := c.sampleFields(q)
		isWhole := !slices.ContainsFunc(given, func(field view.Field) bool { return field.Default == "" })
		_, refusal := trial.Apply(engine.Input{Answer: &engine.Answer{Key: q.ID, Fields: values}})
		if isWhole && refusal != nil {
			for i := range given {
				given[i].Default = ""
			}
		}
		samples = append(samples, Sample{Question: q, Given: given, Battle: c.waitingBattle(q)})
	}
	return samples, nil
}

// sampleFields picks the fields that are needed or have one choice to make, and values by name for those that it can.
// It takes one at a time, since each value may change which of the later fields are wanted.
func (c *Campaign) sampleFields(q view.Question) (given []view.Field, values map[string]string) {
	values = map[string]string{}
	isNext := func(field view.Field) bool {
		isTaken := slices.ContainsFunc(given, func(taken view.Field) bool { return taken.Name == field.Name })
		return !isTaken && (!field.Optional || hasOneChoice(field))
	}
	for {
		fields, _ := c.game.AnswerFields(q.ID, values) // a fault is reported when the answer is given
		i := slices.IndexFunc(fields, isNext)
		if i < 0 {
			return given, values
		}
		field := fields[i]
		if hasOneChoice(field) {
			field.Default = cmp.Or(field.Default, field.Choices[0])
			values[field.Name] = field.Default
		}
		given = append(given, field)
	}
}

// hasOneChoice reports whether a field is answered by picking one of its choices.
func hasOneChoice(field view.Field) bool {
	return len(field.Choices) > 0 && !strings.HasPrefix(field.Type, "list")
}

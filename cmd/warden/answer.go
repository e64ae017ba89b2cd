package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/referee"
	"warden/internal/report"
)

func answerCommand() command {
	return command{
		name: "answer", operands: "KEY FIELD=VALUE...", summary: "Answer a question, such as the result of a battle.",
		details: `
"warden status" lists the questions that wait, with their keys and fields. An answer can be given
again to correct it, until the next run uses it.

In a record of the table, each answer takes effect at once, and most FIELD= may be left out.`,
		examples: []string{
			"warden answer battle/rossau winner=west victory=marginal",
			"warden answer battle/rossau winner=none",
			"warden answer battle/rossau --auto",
		},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			auto := f.Bool("auto", false, "let the ruleset settle it")
			return func(s *session, operands []string) error {
				if len(operands) == 0 || *auto && len(operands) > 1 {
					return usage("Give the question's key, and then either its fields or --auto.")
				}
				isNamed := func(word string) bool { return strings.Contains(word, "=") }
				fields, err := pairs(slices.DeleteFunc(slices.Clone(operands[1:]), func(word string) bool { return !isNamed(word) }), "FIELD=VALUE")
				if err != nil {
					return err
				}
				answer := engine.Answer{Key: operands[0], Auto: *auto, Fields: map[string]string{}, Words: slices.DeleteFunc(operands[1:], isNamed)}
				for _, field := range fields {
					if _, twice := answer.Fields[field.Name]; twice {
						return usage("%s is given twice.", field.Name)
					}
					answer.Fields[field.Name] = field.Value
				}
				return s.answer(answer)
			}
		},
	}
}

func (s *session) answer(answer engine.Answer) error {
	c, err := s.open(true)
	if err != nil {
		return err
	}
	if _, err := pairs(answer.Words, "FIELD=VALUE"); err != nil && c.Game().Rules.TakesOrders() {
		return err
	}
	answered := c.Game().Answered()
	q, err := c.Answer(answer)
	if err != nil {
		return err
	}
	if g := c.Game(); !g.Rules.TakesOrders() {
		var p report.Page
		for _, line := range referee.Account(g, g.Log) {
			p.Write(0, "%s", line)
		}
		return s.finish(&p, true)
	}
	return s.finish(s.describeAnswer(q, answer, answered), true)
}

// describeAnswer also warns if the question is among those that had been answered before.
func (s *session) describeAnswer(q belief.Question, answer engine.Answer, answered []belief.Question) *report.Page {
	var p report.Page
	c := s.campaign
	given := []string{"to be settled by the ruleset"}
	if !answer.Auto {
		given = nil
		for _, name := range slices.Sorted(maps.Keys(answer.Fields)) {
			given = append(given, name+"="+answer.Fields[name])
		}
	}
	p.Write(0, "%s\nThe answer to %s is stored: %s.", q.Heading, q.Key, cmp.Or(strings.Join(given, " "), "every field has its default"))
	if slices.ContainsFunc(answered, func(other belief.Question) bool { return other.ID == q.ID }) {
		c.Warnings = append(c.Warnings, q.Key+" had been answered already, and this replaces that answer. To go back to it: "+s.line("undo"))
	}
	return &p
}

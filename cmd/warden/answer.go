package main

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/report"
)

func answerCommand() command {
	return command{
		name:     "answer",
		operands: "KEY FIELD=VALUE...",
		summary:  "Answer a question, such as the result of a battle.",
		details: `
"warden status" lists the questions that wait, with their keys and fields. An answer can be given
again to correct it, until the next run uses it. A name will do for any id, with the whole word in
quotes: "lost.1st Brigade=12".

In a record of the table, each answer takes effect at once, and most FIELD= may be left out.`,
		examples: []string{
			"warden answer battle/rossau winner=west victory=marginal",
			"warden answer battle/rossau winner=none",
			"warden answer battle/rossau --auto",
		},
		flags: answerFlags,
	}
}

const fieldForm = "FIELD=VALUE"

func answerFlags(f *pflag.FlagSet) action {
	auto := f.Bool("auto", false, "let the ruleset settle it")
	return func(s *session, operands []string) error {
		if len(operands) == 0 || *auto && len(operands) > 1 {
			return usage("Give the question's key, and then either its fields or --auto.")
		}
		answer, err := readAnswer(operands[0], operands[1:])
		if err != nil {
			return err
		}
		answer.Auto = *auto
		return s.answer(answer)
	}
}

func readAnswer(key string, words []string) (engine.Answer, error) {
	answer := engine.Answer{Key: key, Fields: map[string]string{}}
	var named []string
	for _, word := range words {
		if strings.Contains(word, "=") {
			named = append(named, word)
		} else {
			answer.Words = append(answer.Words, word)
		}
	}
	fields, err := pairs(named, fieldForm)
	if err != nil {
		return answer, err
	}
	for _, field := range fields {
		if _, twice := answer.Fields[field.Name]; twice {
			return answer, usage("%s is given twice.", field.Name)
		}
		answer.Fields[field.Name] = field.Value
	}
	return answer, nil
}

func (s *session) answer(answer engine.Answer) error {
	answered, err := s.open(campaign.ToChange).Answer(campaign.AnswerRequest{Answer: answer})
	if unnamed, ok := errors.AsType[campaign.UnnamedField](err); ok {
		if strings.HasPrefix(strings.ToLower(unnamed.Word), "base") {
			return usage("A loss in bases needs quotes round the whole of it, as in \"lost.UNIT=3 bases\".")
		}
		return notAPair(unnamed.Word, fieldForm)
	}
	if err != nil {
		return err
	}
	var p report.Page
	if answered.Played {
		writeEach(&p, 0, answered.Happenings)
	} else {
		s.describeAnswer(&p, answered)
	}
	return s.commit(&p)
}

// describeAnswer says what has been stored, and adds a warning if that replaces another answer.
func (s *session) describeAnswer(p *report.Page, answered *campaign.Answered) {
	q := answered.Question
	p.Write(0, "%s\nThe answer to %s is stored: %s.", q.Heading, q.Key, answerText(answered.Answer))
	if answered.Replaces {
		warning := q.Key + " had been answered already, and this replaces that answer. To go back to it: "
		s.campaign.Warnings = append(s.campaign.Warnings, warning+s.commandLine("undo"))
	}
}

func answerText(answer engine.Answer) string {
	if answer.Auto {
		return "to be settled by the ruleset"
	}
	var given []string
	for _, name := range slices.Sorted(maps.Keys(answer.Fields)) {
		given = append(given, name+"="+answer.Fields[name])
	}
	return cmp.Or(strings.Join(given, " "), "every field has its default")
}

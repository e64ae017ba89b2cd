package main

import (
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
)

func whyCommand() command {
	return command{
		name:     "why",
		operands: "SUBJECT",
		summary:  "Show the rules, dice and modifiers behind what happened.",
		details: `
SUBJECT is a unit, a place, a side or a question. Each rule is given with its file and line, and
whether it is the source's, a ruling or a house rule. This is for the referee alone.`,
		examples: []string{"warden why w1", "warden why Rossau", "warden why w1 --turn 1"},
		flags:    whyFlags,
	}
}

func whyFlags(f *pflag.FlagSet) action {
	readTurn := turnFlag(f, "explain what led up to the orders for turn `N`")
	return func(s *session, operands []string) error {
		if len(operands) == 0 {
			return usage("Name a unit, a place or a question.")
		}
		turn := readTurn()
		why := must(s.open(campaign.ToRead).Why(strings.Join(operands, " "), turn))
		return s.print(why.Text, why)
	}
}

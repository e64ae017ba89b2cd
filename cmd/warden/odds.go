package main

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/odds"
	"warden/internal/report"
	"warden/internal/setup"
)

func oddsCommand() command {
	return command{
		name:     "odds",
		operands: "EXPRESSION",
		summary:  "Work out exact odds for dice, a comparison or a chart.",
		details: `
EXPRESSION adds and subtracts dice and whole numbers, and may compare two such sums. 3d6kh2 keeps
the highest two of three dice, and kl the lowest. Put it in quotes.

It may also be the name of a chart or a roll: of the campaign's rules, or of --ruleset.`,
		examples: []string{
			`warden odds "2d6 >= 8"`,
			`warden odds "3d6kh2 > 2d6"`,
			`warden odds "2d6 + 3*d4"`,
			"warden odds muster --ruleset frederick",
		},
		flags: oddsFlags,
	}
}

func oddsFlags(f *pflag.FlagSet) action {
	var chosen setupFlags
	chosen.declareRules(f)
	return func(s *session, operands []string) error {
		text := strings.Join(operands, " ")
		if text == "" {
			return usage(`Give some dice, such as "2d6 >= 8", or the name of a chart.`)
		}
		if err := chosen.readSettings(); err != nil {
			return err
		}
		if odds.IsName(text) {
			return s.rollOdds(chosen.Request, text)
		}
		if odds.HasD66(text) {
			s.warn(`d66 is one die of 66 sides here. For tens and units, write "10*d6 + d6".`)
		}
		found := must(odds.Of(text))
		if found.IsComparison {
			return s.printComparison(text, found)
		}
		return s.printDistribution(text, found)
	}
}

func (s *session) rollOdds(request setup.Request, label string) error {
	meant := must(campaign.RulesMeant(s.dir, request))
	found := must(odds.OfRoll(meant.Rules, meant.Options, label))
	s.warn(meant.Warnings...)
	return s.printDistribution(label+", on "+found.Dice+" with no modifier", found)
}

func (s *session) printComparison(title string, found *odds.Odds) error {
	var p report.Page
	chance := found.Results[0].Chance
	p.Write(0, "%s: %s, or %s", title, chance.RatString(), percent(chance))
	bars(&p, found.Results)
	return s.print(p.String(), map[string]any{"probability": chance.RatString()})
}

func (s *session) printDistribution(title string, found *odds.Odds) error {
	byName := map[string]string{}
	for _, result := range found.Results {
		byName[result.Name] = result.Chance.RatString()
	}
	printed := map[string]any{"mean": nil, "distribution": byName}
	if found.Mean != nil {
		printed["mean"] = found.Mean.RatString()
		title += ": the mean is " + meanText(found.Mean)
	}
	var p report.Page
	p.Write(0, "%s", title)
	bars(&p, found.Results)
	return s.print(p.String(), printed)
}

func meanText(mean *big.Rat) string {
	if mean.IsInt() {
		return mean.RatString()
	}
	roughly, _ := strconv.ParseFloat(mean.FloatString(2), 64)
	return fmt.Sprintf("%s, or %g", mean.RatString(), roughly)
}

func percent(chance *big.Rat) string {
	share, _ := chance.Float64()
	return fmt.Sprintf("%.1f%%", 100*share)
}

// bars draws a line for each of some results, of which there must be at least one.
func bars(p *report.Page, results []odds.Result) {
	const longestBar = 36
	const longestFraction = 24 // longer ones are left to --json
	likeliest := slices.MaxFunc(results, func(a, b odds.Result) int { return a.Chance.Cmp(b.Chance) })
	var nameWidth, fractionWidth int
	for _, result := range results {
		nameWidth = max(nameWidth, utf8.RuneCountInString(result.Name))
		fractionWidth = max(fractionWidth, len(result.Chance.RatString()))
	}
	for _, result := range results {
		share, _ := new(big.Rat).Quo(result.Chance, likeliest.Chance).Float64()
		bar := strings.Repeat("#", int(share*longestBar+0.5))
		line := fmt.Sprintf("%*s  %6s  %-*s", nameWidth, result.Name, percent(result.Chance), longestBar, bar)
		if fractionWidth <= longestFraction {
			line += "  " + result.Chance.RatString()
		}
		p.Exact(2, line)
	}
}

package main

import (
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"

	"warden/internal/dice"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/setup"
)

func oddsCommand() command {
	return command{
		name: "odds", operands: "EXPRESSION", summary: "Work out exact odds for dice, a comparison or a chart.",
		details: `
EXPRESSION adds and subtracts dice and whole numbers, and may compare two such sums. 3d6kh2 keeps
the highest two of three dice, and kl the lowest. Put it in quotes.

It may also be the name of a chart or a roll: of the campaign's rules, or of --ruleset.`,
		examples: []string{`warden odds "2d6 >= 8"`, `warden odds "3d6kh2 > 2d6"`, `warden odds "2d6 + 3*d4"`, "warden odds muster --ruleset frederick"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			var o setupFlags
			o.declareRules(f)
			return func(s *session, operands []string) (err error) {
				text := strings.Join(operands, " ")
				if text == "" {
					return usage(`Give some dice, such as "2d6 >= 8", or the name of a chart.`)
				}
				if err := o.read(); err != nil {
					return err
				}
				defer fault.Catch(&err)
				q, err := dice.Ask(text)
				if err != nil && chartName.MatchString(text) {
					return s.chartOdds(o.Request, text)
				}
				if strings.Contains(strings.ToLower(text), "d66") {
					s.say(`Warning: d66 is one die of 66 sides here. For tens and units, write "10*d6 + d6".`)
				}
				if fault.Check(err); q.Holds != nil {
					return s.print(comparisonOdds(text, q))
				}
				return s.print(distribution(text, q.Odds, value.OfInt))
			}
		},
	}
}

var chartName = regexp.MustCompile(`^(?:[^dD\d]|[dD][\pL_])[\pL\pN_]*$`)

func (s *session) chartOdds(request setup.Request, name string) error {
	loaded, _ := s.rulesMeant(request)
	r, result := loaded.Rules, value.OfInt
	switch {
	case r.Rolls[name] == nil && r.Charts[name] != nil:
		return fault.New("No dice are rolled on the chart %s, so it has no odds.", name)
	case r.Rolls[name] == nil:
		return fault.New("%s has no chart or roll called %q. %s", r.Name, name, english.Suggest(name, slices.Sorted(maps.Keys(r.Rolls))))
	case r.Charts[name] != nil:
		result = func(total int) value.Value { return r.Charts[name].Look(value.OfInt(total)) }
	}
	throw := r.Rolls[name].Dice[0]
	return s.print(distribution(name+", on "+throw.String()+" with no modifier", must(throw.Odds()), result))
}

func percent(chance *big.Rat) string {
	share, _ := chance.Float64()
	return fmt.Sprintf("%.1f%%", 100*share)
}

func bars(p *report.Page, names []string, chances []*big.Rat) {
	const longestBar = 36
	likeliest, nameWidth, fractionWidth := slices.MaxFunc(chances, (*big.Rat).Cmp), 0, 0
	for i, name := range names {
		nameWidth, fractionWidth = max(nameWidth, utf8.RuneCountInString(name)), max(fractionWidth, len(chances[i].RatString()))
	}
	for i, name := range names {
		length, _ := new(big.Rat).Quo(chances[i], likeliest).Float64()
		fraction := chances[i].RatString()
		if fractionWidth > 24 { // --json has it
			fraction = ""
		}
		p.Exact(2, fmt.Sprintf("%*s  %6s  %-*s  %s", nameWidth, name, percent(chances[i]), longestBar, strings.Repeat("#", int(length*longestBar+0.5)), fraction))
	}
}

func comparisonOdds(text string, q dice.Question) (string, any) {
	var p report.Page
	chance := q.Odds.Chance(q.Holds)
	p.Write(0, "%s: %s, or %s", text, chance.RatString(), percent(chance))
	bars(&p, []string{"yes", "no"}, []*big.Rat{chance, new(big.Rat).Sub(big.NewRat(1, 1), chance)})
	return p.String(), map[string]any{"probability": chance.RatString()}
}

// distribution gives the chance of each result. Its mean is null unless they are all numbers.
func distribution(title string, odds dice.Odds, result func(total int) value.Value) (string, any) {
	var names []string
	var chances []*big.Rat
	at, mean := map[string]int{}, new(big.Rat)
	for _, total := range odds.Totals() {
		v := result(total)
		if _, seen := at[v.String()]; !seen {
			at[v.String()], names, chances = len(names), append(names, v.String()), append(chances, new(big.Rat))
		}
		chances[at[v.String()]].Add(chances[at[v.String()]], odds.Of(total))
		if v.Kind() != value.Numeric {
			mean = nil
		} else if mean != nil {
			exact, _ := v.Number().MarshalText()
			worth, _ := new(big.Rat).SetString(string(exact))
			mean.Add(mean, worth.Mul(worth, odds.Of(total)))
		}
	}
	byName := map[string]string{}
	for i, name := range names {
		byName[name] = chances[i].RatString()
	}
	var p report.Page
	printed := map[string]any{"mean": nil, "distribution": byName}
	if mean != nil {
		roughly, _ := strconv.ParseFloat(mean.FloatString(2), 64)
		title, printed["mean"] = title+": the mean is "+mean.RatString(), mean.RatString()
		if !mean.IsInt() {
			title += fmt.Sprintf(", or %g", roughly)
		}
	}
	p.Write(0, "%s", title)
	bars(&p, names, chances)
	return p.String(), printed
}

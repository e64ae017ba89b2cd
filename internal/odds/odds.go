// Package odds works out the exact chances of dice, of comparisons between them, and of a ruleset's rolls and charts.
package odds

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/dice"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
	"warden/internal/outline"
	"warden/internal/viewing"
)

// Odds is all that can come of some dice.
type Odds struct {
	// Results is in order of the lowest total that gives each. Those of a comparison are "yes" and then "no".
	Results []Result
	// IsComparison tells whether two sums are compared.
	IsComparison bool
	// Mean is nil unless all the results are numbers.
	Mean *big.Rat
	// Dice is those of a roll or a chart. It is empty for an expression.
	Dice string
}

// Result is one thing that can come of some dice.
type Result struct {
	Name   string
	Chance *big.Rat
}

// name leaves out what begins as dice do, such as d6.
var name = regexp.MustCompile(`^(?:[^dD\d]|[dD][\pL_])[\pL\pN_]*$`)

// IsName reports whether a text is to be taken as the name of a roll or a chart, and not as an expression.
func IsName(text string) bool {
	_, err := dice.ParseExpression(text)
	return err != nil && name.MatchString(text)
}

// HasD66 reports whether an expression has a d66, which many games use for tens and units, and is one die here.
func HasD66(expression string) bool { return strings.Contains(strings.ToLower(expression), "d66") }

// Of works out a sum of dice and whole numbers, or a comparison of two.
func Of(expression string) (*Odds, error) {
	parsed, err := dice.ParseExpression(expression)
	if err != nil {
		return nil, err
	}
	if parsed.Holds == nil {
		return gather(parsed.Odds, itself), nil
	}
	yes := parsed.Odds.Chance(parsed.Holds)
	no := new(big.Rat).Sub(big.NewRat(1, 1), yes)
	return &Odds{IsComparison: true, Results: []Result{{"yes", yes}, {"no", no}}}, nil
}

// OfRoll works out a roll or a chart, on the first of its dice and with no modifier. v is any view of the rules.
func OfRoll(rules *engine.Rules, v *view.View, label string) (o *Odds, err error) {
	defer fault.Catch(&err)
	rolls := rules.Declared("roll")
	var labels []string
	for _, roll := range rolls {
		labels = append(labels, roll.Name)
	}
	at := slices.Index(labels, label)
	isChart := outline.Find(rules.Outline(), "chart", label) != nil
	result := itself
	switch {
	case at < 0 && isChart:
		fault.Raise("No dice are rolled on the chart %s, so it has no odds.", label)
	case at < 0:
		fault.Raise("%s has no chart or roll called %q. %s",
			layering.Name(v.Setup().Layers), label, english.Suggest(label, labels))
	case isChart:
		result = func(total int) view.Value { return viewing.Calc(v, "chart", view.Of(label), view.Of(total)) }
	}
	throw := fault.Must(dice.Parse(rolls[at].Choices[0]))
	o = gather(fault.Must(throw.Odds()), result)
	o.Dice = throw.String()
	return o, nil
}

func itself(total int) view.Value { return view.Of(total) }

// gather adds up the chances of the totals that have the same result.
func gather(totals dice.Odds, resultOf func(total int) view.Value) *Odds {
	o := &Odds{Mean: new(big.Rat)}
	chances := map[string]*big.Rat{}
	for _, total := range totals.Totals() {
		result, chance := resultOf(total), totals.Of(total)
		shown := result.String()
		if chances[shown] == nil {
			chances[shown] = new(big.Rat)
			o.Results = append(o.Results, Result{Name: shown, Chance: chances[shown]})
		}
		chances[shown].Add(chances[shown], chance)
		if result.Kind() != view.Number {
			o.Mean = nil
		} else if o.Mean != nil {
			o.Mean.Add(o.Mean, new(big.Rat).Mul(result.Rat(), chance))
		}
	}
	return o
}

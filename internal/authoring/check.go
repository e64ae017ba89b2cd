package authoring

import (
	"slices"

	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/ruletest"
	"warden/internal/setup"
)

// CheckRequest says what to check. It must have a ruleset, or something named.
type CheckRequest struct {
	// Ruleset is what the others are for. If it is empty, one of those Named must be a ruleset.
	Ruleset string
	Houses  []string
	// Named is the names or paths of a ruleset, house rules, scenarios and files of cases, in any order.
	Named []string
}

// subjects is what a check is of, by sort.
type subjects struct {
	ruleset                  string
	houses, scenarios, cases []string
}

// Check finds every mistake in some files, and gives each list in order of position.
// The error is for a request that cannot be carried out, and never for what is found.
func Check(request CheckRequest) (found setup.Findings, err error) {
	defer fault.Catch(&err)
	s := subjects{ruleset: request.Ruleset, houses: slices.Clone(request.Houses)}
	for _, name := range request.Named {
		s.add(name)
	}
	if s.ruleset == "" {
		fault.Raise("%s has no ruleset { ... } block. If it is a house rule or a scenario, say which rules it is for, "+
			"with --ruleset %s.", request.Named[0], english.Series(setup.BundledNames(), "or"))
	}
	found = setup.Check(fault.Must(setup.FindRuleset(s.ruleset)), s.houses, s.scenarios)
	withCases := slices.Concat(s.cases, s.houses)
	if len(withCases)+len(s.scenarios) == 0 {
		withCases = []string{""} // which stands for the ruleset's own
	}
	for _, over := range withCases {
		if len(found.Errors) == 0 {
			found.Errors = fault.Of(ruletest.Check(s.ruleset, over))
		}
	}
	found.Errors = fault.Of(found.Errors.Err())
	found.Warnings = fault.Of(found.Warnings.Err())
	return found, nil
}

// add finds out what sort of thing has a name or a path.
func (s *subjects) add(name string) {
	at, err := setup.FindRuleset(name)
	if err != nil && s.ruleset != "" { // it may be the name of one of that ruleset's scenarios
		s.scenarios = append(s.scenarios, name)
		return
	}
	fault.Check(err)
	switch {
	case at.Sort() == setup.IsRuleset && (s.ruleset == "" || s.ruleset == name):
		s.ruleset = name
	case at.Sort() == setup.IsScenario:
		s.scenarios = append(s.scenarios, name)
	case !at.HasRules() && len(fault.Must(at.Tests())) > 0:
		s.cases = append(s.cases, name)
	default:
		s.houses = append(s.houses, name)
	}
}

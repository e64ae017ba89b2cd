package authoring

import (
	"strings"

	"warden/internal/ruletest"
)

// Tested is what came of running some cases.
type Tested struct {
	// Cases is those of its own.
	Cases []CaseResult `json:"cases"`
	// Changed is the cases of the rules beneath that pass there, and fail here. They do not count as Failed.
	Changed []CaseResult `json:"changed"`
	Failed  int          `json:"failed"`
	// Passed also counts, for a fork, the cases that it inherits and leaves unchanged.
	Passed int `json:"passed"`
	// Inherited is how many cases of the rules beneath were run.
	Inherited int `json:"-"`
	// LacksCases tells whether it has none of its own, and is no fork, which needs none.
	LacksCases bool `json:"-"`
}

// Succeeded reports whether any case was run, and none has failed.
func (t *Tested) Succeeded() bool { return t.Failed == 0 && len(t.Cases)+t.Inherited > 0 }

// CaseResult is what came of one case.
type CaseResult struct {
	Name    string `json:"name"`
	Where   string `json:"where"`
	Passed  bool   `json:"passed"`
	Failure string `json:"failure,omitempty"`
}

// Test runs a ruleset's own cases or, if over is not empty, those of the house rule or the
// file at that path. It runs only those whose names hold a text, in capitals or not.
func Test(ruleset, over, only string) (*Tested, error) {
	suite, err := ruletest.Load(ruleset, over)
	if err != nil {
		return nil, err
	}
	isWanted := func(c *ruletest.Case) bool { return strings.Contains(strings.ToLower(c.Name), strings.ToLower(only)) }
	changes, inherited := suite.Changes(isWanted)
	t := &Tested{Cases: []CaseResult{}, Changed: []CaseResult{}, Inherited: inherited}
	for _, change := range changes {
		t.Changed = append(t.Changed, resultOf(change.Case, change.How))
	}
	for _, c := range suite.Cases {
		if !isWanted(c) {
			continue
		}
		result := resultOf(c, c.Run(ruletest.Plain))
		t.Cases = append(t.Cases, result)
		if result.Passed {
			t.Passed++
		} else {
			t.Failed++
		}
	}
	if layers := suite.Rules.Layers(); layers[len(layers)-1].Fork {
		t.Passed += inherited - len(changes)
	} else {
		t.LacksCases = len(t.Cases) == 0
	}
	return t, nil
}

func resultOf(c *ruletest.Case, failure error) CaseResult {
	result := CaseResult{Name: c.Name, Where: c.Where.String(), Passed: failure == nil}
	if failure != nil {
		result.Failure = failure.Error()
	}
	return result
}

package ruletest

import (
	"sync"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/setup"
	"warden/scripting"
)

// ruleset is rules that cases are played under, with what is worked out from them once for all those cases.
// Goroutines can share it.
type ruleset struct {
	rules   *engine.Rules
	scripts *scripting.Program
	// declared gives what the rules declare, and declaredBeneath what they did before each fork and house rule.
	declared        func() *declarations
	declaredBeneath func() []*declarations

	mutex   sync.Mutex          // guards onTable
	onTable map[string]*ruleset // those that table games have been played under, by name
}

func loadRuleset(layers []*source.Layer) (*ruleset, error) {
	rules, scripts, err := setup.LoadRules(layers)
	if err != nil {
		return nil, err
	}
	return &ruleset{
		rules:           rules,
		scripts:         scripts,
		declared:        sync.OnceValue(func() *declarations { return declarationsOf(rules) }),
		declaredBeneath: sync.OnceValue(func() []*declarations { return declarationsBeneath(layers) }),
		onTable:         map[string]*ruleset{},
	}, nil
}

// declarationsBeneath gives those of the first layer, then of the first two, and so on up to all but the last.
// It leaves out any that do not load without the layers above them.
func declarationsBeneath(layers []*source.Layer) (all []*declarations) {
	for n := 1; n < len(layers); n++ {
		if rules, err := engine.LoadRules(layers[:n]...); err == nil {
			all = append(all, declarationsOf(rules))
		}
	}
	return all
}

// tableRuleset returns the ruleset of some name, for a table game. It raises a fault if that cannot be loaded.
func (r *ruleset) tableRuleset(name string) *ruleset {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.onTable[name] == nil {
		layers := fault.Must(setup.Layers(fault.Must(setup.FindRuleset(name)), nil))
		r.onTable[name] = fault.Must(loadRuleset(layers))
	}
	return r.onTable[name]
}

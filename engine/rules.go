package engine

import (
	"cmp"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/source"
	"warden/internal/fault"
)

// Rules is a ruleset with its house rules, checked and compiled. It never
// changes, so any number of games and goroutines can share it.
type Rules struct {
	ruleset *rules.Ruleset
	err     error // what was wrong with it
}

// LoadRules reads the HCL of a ruleset, and then of any forks and house rules over it. The layers must not be changed
// afterwards. It finds all the mistakes that it can. With an error it still returns Rules, which cannot be played,
// but with which scripting.Compile can go on to find the mistakes in the Lua.
func LoadRules(layers ...*source.Layer) (*Rules, error) {
	if len(layers) == 0 {
		r := &Rules{ruleset: &rules.Ruleset{}, err: fault.New("There are no rules to load.")}
		return r, r.err
	}
	ruleset, err := rules.Load(slices.Clone(layers))
	return &Rules{ruleset: ruleset, err: err}, err
}

// Layers returns what the rules were loaded from. The caller must not change the layers.
func (r *Rules) Layers() []*source.Layer { return slices.Clone(r.ruleset.Layers) }

// Outline returns the blocks of all the layers as the house rules have left them, within one nameless Node.
// It is nil if a file is not HCL.
func (r *Rules) Outline() *Node { return nodeOfBlock(r.ruleset.Root) }

// Origins tells where each rule comes from, in order of address. Two kinds of line have an address here too:
// "script.NAME" where the HCL names a procedure, and "remove.hook.NAME" where a house rule takes a hook away.
func (r *Rules) Origins() []source.Origin {
	var all []source.Origin
	for _, origin := range r.ruleset.Origins {
		all = append(all, *origin)
	}
	for name, where := range r.ruleset.Procedures {
		all = append(all, source.Origin{Address: "script." + name, Where: where})
	}
	for _, removal := range r.ruleset.Removals("hook") {
		all = append(all, source.Origin{Address: "remove." + removal.Address(), Where: removal.Where})
	}
	slices.SortStableFunc(all, func(a, b source.Origin) int { return cmp.Compare(a.Address, b.Address) })
	return all
}

// Doubts lists what is allowed but probably not meant: rules, questions and phases that nothing
// sets off. inScripts tells whether a script holds a name as a text, and so may set it off; nil is for no scripts.
func (r *Rules) Doubts(inScripts func(name string) bool) []*source.Fault {
	if r.err != nil {
		return nil
	}
	if inScripts == nil {
		inScripts = func(string) bool { return false }
	}
	return r.ruleset.Doubts(inScripts)
}

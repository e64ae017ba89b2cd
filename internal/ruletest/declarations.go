package ruletest

import (
	"regexp"
	"slices"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/layering"
	"warden/internal/outline"
)

// declarations is what some rules say could be in a status. It never changes.
type declarations struct {
	rules *engine.Rules
	root  *engine.Node // their outline

	sighted []string // the fields that the sight blocks give
	splits  bool     // whether a rule may split a unit
	// What scripts can do is told from their text, and errs towards true.
	scriptsSight bool // whether a script may give a sighting any field
	scriptsAsk   bool // whether a script may give a question any fact
	scriptsAdd   bool // whether a script may add a unit
}

var (
	sightInLua = regexp.MustCompile(`\bsight\b`)
	askInLua   = regexp.MustCompile(`\bask\b`)
	addInLua   = regexp.MustCompile(`\badd_unit\b`)
)

func declarationsOf(rules *engine.Rules) *declarations {
	d := &declarations{rules: rules, root: rules.Outline()}
	d.scriptsSight = d.anyFileMatches(".lua", sightInLua)
	d.scriptsAsk = d.anyFileMatches(".lua", askInLua)
	d.scriptsAdd = d.anyFileMatches(".lua", addInLua)
	d.noteEffects(d.root)
	return d
}

// noteEffects notes what is sighted and split within a block, at any depth.
func (d *declarations) noteEffects(block *engine.Node) {
	d.splits = d.splits || block.Name == "split"
	for _, key := range block.Keys {
		if block.Name == "sight" && key.Name != "places" && key.Name != "when" {
			d.sighted = append(d.sighted, key.Name)
		}
	}
	for _, inner := range block.Blocks {
		d.noteEffects(inner)
	}
}

// anyFileMatches reports whether a pattern is in any of the rules' files whose names end in a suffix.
func (d *declarations) anyFileMatches(suffix string, pattern *regexp.Regexp) bool {
	matches := func(file *source.File) bool { return pattern.MatchString(file.Text) }
	for _, layer := range d.rules.Layers() {
		if slices.ContainsFunc(layering.Files(layer, suffix), matches) {
			return true
		}
	}
	return false
}

// spellOut reports whether the rules have a name in quotes or before an =, and so may make an id or a field of it.
func (d *declarations) spellOut(name string) bool {
	quoted := regexp.QuoteMeta(name)
	pattern := regexp.MustCompile(`["']` + quoted + `["']|\b` + quoted + `\s*=[^=]`)
	return d.anyFileMatches(".hcl", pattern) || d.anyFileMatches(".lua", pattern)
}

// arguments lists the names of the arguments of all orders.
func (d *declarations) arguments() (names []string) {
	for _, order := range outline.All(d.root, "order") {
		names = append(names, blockNames(order, "argument")...)
	}
	return names
}

// blockNames names the blocks of a type within a block.
func blockNames(block *engine.Node, blockType string) (names []string) {
	for _, inner := range outline.All(block, blockType) {
		names = append(names, outline.Name(inner))
	}
	return names
}

// keyNames names the keys of a block, or the entries of a key. It gives nil for nil.
func keyNames(node *engine.Node) (names []string) {
	if node == nil {
		return nil
	}
	for _, key := range node.Keys {
		names = append(names, key.Name)
	}
	return names
}

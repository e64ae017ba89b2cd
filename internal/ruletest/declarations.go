package ruletest

import (
	"regexp"
	"slices"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/layering"
	"warden/internal/outline"
	"warden/internal/viewing"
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
	kindsChange  bool // whether a rule or a script may set the kind of a unit
}

var (
	sightInLua   = regexp.MustCompile(`\bsight\b`)
	askInLua     = regexp.MustCompile(`\bask\b`)
	addInLua     = regexp.MustCompile(`\badd_unit\b`)
	setKindInLua = regexp.MustCompile(`\.kind\s*(,[^=\n()]*)?=[^=]|["']kind["']`)
)

func declarationsOf(rules *engine.Rules) *declarations {
	d := &declarations{rules: rules, root: rules.Outline()}
	d.scriptsSight = d.anyFileMatches(".lua", sightInLua)
	d.scriptsAsk = d.anyFileMatches(".lua", askInLua)
	d.scriptsAdd = d.anyFileMatches(".lua", addInLua)
	d.kindsChange = d.anyFileMatches(".lua", setKindInLua)
	d.noteEffects(d.root)
	return d
}

// noteEffects notes what is sighted, set and split within a block, at any depth.
func (d *declarations) noteEffects(block *engine.Node) {
	d.splits = d.splits || block.Name == "split"
	for _, key := range block.Keys {
		switch {
		case block.Name == "sight" && key.Name != "places" && key.Name != "when":
			d.sighted = append(d.sighted, key.Name)
		case block.Name == "set" && key.Name == "kind":
			d.kindsChange = true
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

// kindsWith lists the kinds of unit that have an attribute, and gives nil if all do.
func (d *declarations) kindsWith(attribute string) (kinds []string) {
	var reader outline.Reader
	for _, block := range outline.All(d.root, "attribute") {
		if outline.Name(block) != attribute {
			continue
		}
		owner := block.Labels[0] // a class, or a kind of unit
		switch class, isClass := viewing.ClassNamed(owner); {
		case !isClass:
			kinds = append(reader.Texts(block, "for"), owner)
		case class == view.Unit:
			kinds = reader.Texts(block, "for")
		}
	}
	for _, kind := range outline.All(d.root, "kind") { // one can only be like an earlier one
		if slices.Contains(kinds, reader.Text(kind, "like")) {
			kinds = append(kinds, outline.Name(kind))
		}
	}
	return kinds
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

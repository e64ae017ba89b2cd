package rules

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/syntax"
	"warden/engine/source"
)

// isReworded reports whether a layer after that of a battle block has changed the text of its question: the sheet, the
// briefing, or a formula that they use and the block does not. A pack made from the block alone would drop that change.
func (d *decoder) isReworded(battle *syntax.Block) bool {
	ownLayer := battle.Layer
	if battle.Was != nil {
		ownLayer = battle.Was.Layer
	}
	followed := map[*syntax.Block]bool{}
	d.addFormulasWithin(battle, followed)

	worded := map[*syntax.Block]bool{}
	question := d.Root.Find("question", battle.Name())
	for _, key := range []*syntax.Key{question.Key("sheet"), question.Key("briefing")} {
		if key == nil {
			continue
		}
		if d.comesAfter(key.Layer, ownLayer) {
			return true
		}
		d.addFormulasUsedBy(key, worded)
	}
	for formula := range worded {
		if !followed[formula] && d.comesAfter(formula.Layer, ownLayer) {
			return true
		}
	}
	return false
}

func (d *decoder) comesAfter(layer, other *source.Layer) bool {
	return slices.Index(d.Layers, layer) > slices.Index(d.Layers, other)
}

// addFormulasWithin adds to a set the formulas that a block uses, and those that they do.
func (d *decoder) addFormulasWithin(b *syntax.Block, used map[*syntax.Block]bool) {
	for _, key := range b.Keys {
		d.addFormulasUsedBy(key, used)
	}
	for _, inner := range b.Blocks {
		d.addFormulasWithin(inner, used)
	}
}

func (d *decoder) addFormulasUsedBy(key *syntax.Key, used map[*syntax.Block]bool) {
	visit(key, func(node hclsyntax.Node) {
		call, isCall := node.(*hclsyntax.FunctionCallExpr)
		if !isCall {
			return
		}
		if formula := d.Root.Find("formula", call.Name); formula != nil && !used[formula] {
			used[formula] = true
			d.addFormulasWithin(formula, used)
		}
	})
}

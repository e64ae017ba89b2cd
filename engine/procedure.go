package engine

import (
	"maps"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// callScript runs the procedure of some name: a script's if there is one, and otherwise that of a procedure block.
func (g *Game) callScript(name string, args []value.Value) value.Value {
	if index, inScripts := g.scripts.byName[name]; inScripts {
		return g.callProcedure(index, args)
	}
	block := g.rules.Procedure(name)
	if block == nil {
		known := slices.Collect(maps.Keys(g.scripts.byName))
		fault.Raise("There is no procedure %q. %s", name, english.Suggest(name, known))
	}
	g.applyRule(block, g.fitArguments(block, g.asManyAsGiven(block, args)))
	return value.Null()
}

// asManyAsGiven treats the values for a procedure block as Lua does: it drops any spare, and makes up with nulls.
func (g *Game) asManyAsGiven(block *rules.Rule, args []value.Value) []value.Value {
	if block.Given[0].Type.Kind == value.Campaign {
		return g.world.Scratch.Keep(g.world.Campaign().Value())
	}
	given := g.world.Scratch.Make(len(block.Given))
	clear(given[copy(given, args):])
	return given
}

// hasProcedure reports whether callScript would find one.
func (g *Game) hasProcedure(name string) bool {
	_, inScripts := g.scripts.byName[name]
	return inScripts || g.rules.Procedure(name) != nil
}

package scripting

import (
	"math"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
)

// registry is what the scripts' top levels have declared.
type registry struct {
	inForce []*procedure          // procedures and hooks, in the order declared
	byName  map[string]*procedure // those that are no hooks
}

// procedure is a function that the game can call, by its name or as a hook.
type procedure struct {
	engine.Procedure
	name     string         // several hooks may share one
	fn       *lua.LFunction // nil for a procedure block of the HCL, which the engine runs itself
	layer    *source.Layer
	replaces bool // whether it has taken the place of another
}

func (p *procedure) isHook() bool { return p.Event != "" || p.Phase != "" }

// declarations lists the members of the global warden.
func declarations() []member {
	return []member{
		{
			of: "warden", name: "on", params: params("event text, function, name text"), optional: 1,
			description: "Calls `function(game, ...)` on an event, after the event's rules. " +
				"The hook's name is its file's, unless one is given.",
			declare: func(h *host, L *lua.LState) { h.declareHook(L, "event").Event = L.CheckString(1) },
		},
		{
			of: "warden", name: "during", params: params("phase text, function, name text"), optional: 1,
			description: "Calls `function(game)` in a phase, after its rules.",
			declare:     func(h *host, L *lua.LState) { h.declareHook(L, "phase").Phase = L.CheckString(1) },
		},
		{
			of: "warden", name: "procedure", params: params("name text, function"),
			description: "Names a function for `script = \"name\"` in HCL.",
			declare:     func(h *host, L *lua.LState) { h.declareProcedure(L.CheckString(1), 2) },
		},
		{
			of: "warden", name: "replace", params: params("name text, function"),
			description: "In a house rule: takes the place of a procedure, of a hook, or of the `\"deputy\"`.",
			declare:     (*host).replace,
		},
		{
			of: "warden", name: "deputy", params: params("function"),
			description: "Calls `function(view)` to write a commander's orders.",
			declare:     func(h *host, _ *lua.LState) { h.declareProcedure(deputyProcedure, 1) },
		},
	}
}

// declareHook adds a hook on an "event" or a "phase". The caller says which it is on.
func (h *host) declareHook(L *lua.LState, sort string) *procedure {
	target, known := L.CheckString(1), h.program.declaredNames(sort)
	if known != nil && !slices.Contains(known, target) {
		fault.Raise("%s", unknownName(sort, target, known))
	}
	file := path.Base(h.box.where().File.Name)
	hook := h.newProcedure("hook", L.OptString(3, strings.TrimSuffix(file, path.Ext(file))), 2)
	h.inForce = append(h.inForce, hook)
	return hook
}

// declareBlocks makes known the procedure blocks of the HCL, so that a script may replace one and not declare it again.
func (h *host) declareBlocks() {
	for _, origin := range h.program.inHCL {
		block := &procedure{name: strings.TrimPrefix(origin.Address, "procedure.")}
		block.Origin = origin
		h.byName[block.name] = block
	}
}

// declareProcedure adds the function that is at a position among the arguments.
func (h *host) declareProcedure(name string, position int) {
	if old := h.byName[name]; old != nil {
		fault.Raise("There is already a procedure %q, at %s. To take its place, use warden.replace(%q, ...).",
			name, old.Origin.Where, name)
	}
	p := h.newProcedure("procedure", name, position)
	h.inForce = append(h.inForce, p)
	h.byName[name] = p
}

// replace puts a function in the place of a procedure or a hook, which keeps its turn among the others.
func (h *host) replace(L *lua.LState) {
	name := L.CheckString(1)
	old := h.toReplace(name)
	sort, _, _ := strings.Cut(old.Origin.Address, ".")
	p := h.newProcedure(sort, name, 2)
	if old.replaces && layering.Clash(old.layer, p.layer) {
		fault.Raise("%q is already replaced by a house rule, at %s. Keep only one of the two.", name, old.Origin.Where)
	}
	p.Event = old.Event
	p.Phase = old.Phase
	p.replaces = true
	if old.fn == nil {
		h.inForce = append(h.inForce, old)
	}
	*old = *p
}

// toReplace returns the procedure of some name or, if there is none, the one hook.
func (h *host) toReplace(name string) *procedure {
	if named := h.byName[name]; named != nil {
		return named
	}
	var hooks []*procedure
	var names []string
	for _, p := range h.inForce {
		names = append(names, p.name)
		if p.name == name {
			hooks = append(hooks, p)
		}
	}
	if len(hooks) == 0 {
		fault.Raise("There is no procedure or hook %q to replace. %s", name, english.Suggest(name, names))
	}
	if len(hooks) > 1 {
		fault.Raise(`Several hooks are called %q. Take them out with remove "hook" %q {} in HCL, and add your own.`,
			name, name)
	}
	return hooks[0]
}

// newProcedure makes a "procedure" or a "hook" of the function that is at a position among the arguments.
func (h *host) newProcedure(sort, name string, position int) *procedure {
	if h.box.frozen {
		fault.Raise("This can be done only at the top level of a script, not inside a function that the game calls.")
	}
	where := h.box.where()
	p := &procedure{name: name, fn: h.box.L.CheckFunction(position), layer: h.program.layers[where.File]}
	p.Origin = source.Origin{Address: sort + "." + name, Where: where, Basis: "script"}
	if p.layer.House {
		p.Origin.Basis = "house rule"
		p.Origin.Cite = p.layer.Name
	}
	p.Takes = math.MaxInt
	if !p.fn.IsG && p.fn.Proto.IsVarArg == 0 {
		p.Takes = max(0, int(p.fn.Proto.NumParameters)-1) // the first is the game
	}
	return p
}

// removeHooks carries out each remove "hook" in the HCL, which spares the hooks of its own layer.
func (h *host) removeHooks(problems *fault.List) {
	for _, removal := range h.program.removals {
		name, layer := strings.TrimPrefix(removal.Address, "remove.hook."), h.program.layers[removal.Where.File]
		var hooks []string
		var kept []*procedure
		for _, p := range h.inForce {
			if p.isHook() {
				hooks = append(hooks, p.name)
			}
			if !p.isHook() || p.name != name || p.layer == layer {
				kept = append(kept, p)
			}
		}
		if len(kept) == len(h.inForce) {
			cure := english.Suggest(name, hooks)
			problems.Add(removal.Where, "No earlier script has a hook called %q. %s", name, cure)
		}
		h.inForce = kept
	}
}

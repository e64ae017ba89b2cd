package scripting

import (
	"path"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/engine/source"
	"warden/internal/engine/rules"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
)

func declarations() []Member {
	return []Member{
		{Of: "warden", Name: "on", Params: params("event text, function, name text"), Optional: 1, declare: (*Host).declareHook,
			Description: "Calls `function(game, ...)` on an event, after the event's rules. The hook's name is its file's, unless one is given."},
		{Of: "warden", Name: "during", Params: params("phase text, function, name text"), Optional: 1, declare: (*Host).declarePhaseHook,
			Description: "Calls `function(game)` in a phase, after its rules."},
		{Of: "warden", Name: "procedure", Params: params("name text, function"),
			declare:     func(h *Host, L *lua.LState) { h.declareProcedure(L.CheckString(1), 2) },
			Description: "Names a function for `script = \"name\"` in HCL."},
		{Of: "warden", Name: "replace", Params: params("name text, function"), declare: (*Host).replace,
			Description: "In a house rule: takes the place of a procedure, of a hook, or of the `\"deputy\"`."},
		{Of: "warden", Name: "deputy", Params: params("function"),
			declare:     func(h *Host, _ *lua.LState) { h.declareProcedure(deputyProcedure, 1) },
			Description: "Calls `function(view)` to write a commander's orders."},
	}
}

func eventNames() []string {
	var names []string
	for _, event := range rules.Events() {
		names = append(names, event.Name)
	}
	return names
}

func (h *Host) declareHook(L *lua.LState) {
	p := h.addHook(L, h.hooks, "event", eventNames())
	p.Event = L.CheckString(1)
}

func (h *Host) declarePhaseHook(L *lua.LState) {
	p := h.addHook(L, h.phaseHooks, "phase", append(h.rules.Names("phase"), h.rules.Lost...))
	p.Phase = L.CheckString(1)
}

func (h *Host) addHook(L *lua.LState, hooks map[string][]string, what string, known []string) *Procedure {
	target := L.CheckString(1)
	if !slices.Contains(known, target) && h.sound() {
		fault.Raise("%s", unknown(what, target, known))
	}
	file := path.Base(h.box.where().File.Name)
	id := "hook " + strconv.Itoa(len(h.procedures))
	p := h.register(id, "hook", L.OptString(3, strings.TrimSuffix(file, path.Ext(file))), 2)
	hooks[target] = append(hooks[target], id)
	return p
}

func (h *Host) declareProcedure(name string, position int) {
	if old := h.procedures[name]; old != nil {
		fault.Raise("There is already a procedure %q, at %s. To take its place, use warden.replace(%q, ...).", name, old.Origin.Where, name)
	}
	h.register(name, "procedure", name, position)
}

// called lists the ids of the procedure or the hooks with a name.
func (h *Host) called(name string) (ids, others []string) {
	for _, id := range h.declared {
		if others = append(others, h.procedures[id].Name); h.procedures[id].Name == name {
			ids = append(ids, id)
		}
	}
	return ids, others
}

func (h *Host) replace(L *lua.LState) {
	name := L.CheckString(1)
	ids, others := h.called(name)
	switch {
	case h.procedures[name] != nil:
		ids = []string{name}
	case len(ids) == 0:
		fault.Raise("There is no procedure or hook %q to replace. %s", name, english.Suggest(name, others))
	case len(ids) > 1:
		fault.Raise(`Several hooks are called %q. Take them out with remove "hook" %q {} in HCL, and add your own.`, name, name)
	}
	old := h.procedures[ids[0]]
	kind, _, _ := strings.Cut(old.Origin.Address, ".")
	p := h.register(ids[0], kind, name, 2)
	if p.Event, p.Phase, p.Replaces = old.Event, old.Phase, true; old.Replaces && layering.Clash(old.layer, p.layer) {
		fault.Raise("%q is already replaced by a house rule, at %s. Keep only one of the two.", name, old.Origin.Where)
	}
}

// register records the function at a position among the arguments.
func (h *Host) register(id, kind, name string, position int) *Procedure {
	where := h.box.where()
	if h.box.frozen {
		fault.Raise("This can be done only at the top level of a script, not inside a function that the game calls.")
	}
	p := &Procedure{Name: name, fn: h.box.L.CheckFunction(position), layer: h.layers[where.File],
		Origin: &source.Origin{Address: kind + "." + name, Where: where, Basis: "script"}}
	if p.layer.House {
		p.Origin.Basis, p.Origin.Cite = "house rule", p.layer.Name
	}
	if h.procedures[id] == nil {
		h.declared = append(h.declared, id)
	}
	h.procedures[id] = p
	return p
}

// removeHooks carries out each remove "hook" in the HCL.
func (h *Host) removeHooks(problems *fault.List) {
	for _, removal := range h.rules.Removed("hook") {
		var hooks []string
		found := false
		for _, lists := range []map[string][]string{h.hooks, h.phaseHooks} {
			for target, ids := range lists {
				lists[target] = slices.DeleteFunc(ids, func(id string) bool {
					p := h.procedures[id]
					hooks, p.removed = append(hooks, p.Name), p.Name == removal.Name() && p.layer != removal.Layer
					found = found || p.removed
					return p.removed
				})
			}
		}
		if !found {
			problems.Add(removal.Where, "No earlier script has a hook called %q. %s", removal.Name(), english.Suggest(removal.Name(), hooks))
		}
	}
}

package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
)

// member is one entry of the Lua API: a field or a method. The reference page and the stubs are written from these.
type member struct {
	of          string // "warden", "game", "view", or "both" for the last two
	name        string
	description string
	fieldType   string  // of a field, as a ruleset writes types
	params      []param // nil for a field
	optional    int     // how many of the last params may be left out
	repeats     bool    // whether the last may be given many times

	// call reads a field, or calls a method with arguments that fit its params. It must not keep args.
	call func(h *host, args []view.Value) view.Value
	// declare is in place of call for the members of warden, which take functions.
	declare func(h *host, L *lua.LState)
}

// param is a parameter of a method.
type param struct {
	name string
	kind view.Kind // Null if it takes anything
}

// params reads "name kind, name kind". One with no kind takes anything.
func params(list string) (all []param) {
	for text := range strings.SplitSeq(list, ", ") {
		name, kindName, _ := strings.Cut(text, " ")
		all = append(all, param{name: name, kind: kindNamed(kindName)})
	}
	return all
}

// kindNamed gives Null for a word that is no kind.
func kindNamed(name string) view.Kind {
	for kind := view.Flag; kind <= view.Campaign; kind++ {
		if kind.String() == name {
			return kind
		}
	}
	return view.Null
}

// membersOf lists what "warden", "game" or "view" has.
func membersOf(object string) (found []member) {
	for _, m := range api() {
		if m.of == object || m.of == "both" && object != "warden" {
			found = append(found, m)
		}
	}
	return found
}

// signature shows how a method is called: "roll(label, subject, [dice])".
func (m *member) signature() string {
	var names []string
	for i, p := range m.params {
		if i >= len(m.params)-m.optional {
			p.name = "[" + p.name + "]"
		}
		names = append(names, p.name)
	}
	if m.repeats {
		names = append(names, "...")
	}
	return m.name + "(" + strings.Join(names, ", ") + ")"
}

// fit makes each argument of a method fit its parameter, in place, or raises a fault.
func (m *member) fit(known *view.View, args []view.Value) {
	needed := len(m.params) - m.optional
	if len(args) < needed || len(args) > len(m.params) && !m.repeats {
		fault.Raise("%s was given %s. Write it as %s.", m.name, english.Counted(len(args), "value"), m.signature())
	}
	for i, arg := range args {
		wanted := m.params[min(i, len(m.params)-1)]
		if wanted.kind == view.Null || wanted.kind == arg.Kind() {
			continue
		}
		if !arg.IsNull() {
			args[i] = fault.Must(known.Fit(wanted.kind.String(), arg))
		}
		if args[i].IsNull() && i < needed {
			fault.Raise("%s was given nothing (nil) as its %s.", m.name, wanted.name)
		}
	}
}

// install puts the API into a new sandbox.
func (h *host) install() {
	box := h.box
	box.setField = h.setAttribute
	h.thingMethods = box.table(map[string]lua.LGFunction{"__index": h.readAttribute})
	box.globals["print"] = box.L.NewFunction(h.print)
	declarers := map[string]lua.LValue{}
	for _, m := range membersOf("warden") {
		declarers[m.name] = box.L.NewFunction(func(L *lua.LState) int {
			m.declare(h, L)
			return 0
		})
	}
	box.globals["warden"] = box.library("warden", declarers)
	h.gameArg = h.object("game")
	h.viewArg = h.object("view")
}

// object makes "game" or "view". It finds its methods in a table, which
// no script can reach, and works out its fields when they are read.
func (h *host) object(name string) lua.LValue {
	var known []string
	methods, fields := h.box.L.NewTable(), map[string]*member{}
	for _, m := range membersOf(name) {
		known = append(known, m.name)
		if m.params == nil {
			fields[m.name] = &m
		} else {
			methods.RawSetString(m.name, h.box.L.NewFunction(h.method(&m)))
		}
	}
	methods.Metatable = h.box.table(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		wanted := L.CheckString(2)
		field := fields[wanted]
		if field == nil {
			fault.Raise("%s has no %q. %s", name, wanted, english.Suggest(wanted, known))
		}
		L.Push(h.toLua(field.call(h, nil)))
		return 1
	}})
	meta := h.box.L.CreateTable(0, 1)
	meta.RawSetString("__index", methods)
	return &lua.LUserData{Metatable: meta}
}

// method gives the Lua function of a method, which converts and checks its arguments.
func (h *host) method(m *member) lua.LGFunction {
	return func(L *lua.LState) int {
		if self := L.Get(1); self != h.gameArg && self != h.viewArg {
			fault.Raise("Write a colon before %s, as in game:%s(...).", m.name, m.name)
		}
		first := len(h.args)
		for i := 2; i <= L.GetTop(); i++ {
			h.args = append(h.args, h.toValue(L.Get(i), 0))
		}
		args := h.args[first:]
		m.fit(h.call.view, args)
		L.Push(h.toLua(m.call(h, args)))
		h.args = h.args[:first]
		return 1
	}
}

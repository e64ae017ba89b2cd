package scripting

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/engine/belief"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Member is one entry of the Lua API. The reference page is written from these.
type Member struct {
	// Of is "warden", "game", "view", or "both" for the last two.
	Of, Name    string
	Params      []expr.Var // nil for a field
	Type        world.Type // of a field
	Optional    int
	Repeats     bool
	Description string
	call        func(h *Host, w *world.World, args []value.Value) value.Value
	declare     func(h *Host, L *lua.LState) // in place of call, for those that take functions
}

// params reads "name type, name type".
func params(list string) []expr.Var {
	vars := []expr.Var{}
	for param := range strings.SplitSeq(list, ", ") {
		name, typeName, _ := strings.Cut(param, " ")
		kind := value.Any
		for k := value.Flag; k < value.Any; k++ {
			if k.String() == typeName {
				kind = k
			}
		}
		vars = append(vars, expr.Var{Name: name, Type: world.Of(kind)})
	}
	return vars
}

// API lists all that a script can use of Warden.
func API() []Member {
	return slices.Concat(declarations(), readers(), actions(), carriers(), deputies())
}

func readers() []Member {
	members := []Member{
		{Of: "both", Name: "option", Type: world.Of(value.Record), Description: "The options, by name.", call: func(h *Host, w *world.World, _ []value.Value) value.Value {
			fields := make([]value.Field, len(w.Options))
			for i, option := range h.rules.Options {
				fields[i] = value.Field{Name: option.Name, Value: w.Options[i]}
			}
			return value.OfRecord(fields)
		}},
		{Of: "both", Name: "calc", Params: params("name text, value"), Optional: 1, Repeats: true,
			Description: "Works out a formula, a quantity or any function that expressions have.",
			call:        (*Host).calc},
		{Of: "both", Name: "find", Params: params("class text, id text"),
			Description: "The unit, place, link, side or commander with an id, or nil.",
			call: func(_ *Host, w *world.World, args []value.Value) value.Value {
				class, ok := value.Class(args[0].Text())
				if !ok {
					fault.Raise("%q cannot be looked for. Use unit, place, link, side or commander.", args[0].Text())
				}
				return w.Lookup(class, args[1].Text()).Value()
			}},
	}
	for _, global := range expr.Globals() {
		members = append(members, Member{Of: "both", Name: global.Name, Type: global.Type, Description: global.Description,
			call: func(_ *Host, w *world.World, _ []value.Value) value.Value { return global.Read(w) }})
	}
	return members
}

func (h *Host) calc(w *world.World, args []value.Value) value.Value {
	result := h.rules.Compiler.Function(args[0].Text()).Apply(w, args[1:])
	h.box.spend(w.Scratch.Steps / 16)
	return result
}

func action(name, parameters, description string, do func(h *Host, args []value.Value)) Member {
	return Member{Of: "game", Name: name, Params: params(parameters), Description: description,
		call: func(h *Host, _ *world.World, args []value.Value) value.Value {
			do(h, args)
			return value.Null()
		}}
}

func optional(args []value.Value, i int) value.Value {
	if i < len(args) {
		return args[i]
	}
	return value.Null()
}

func actions() []Member {
	return []Member{
		{Of: "game", Name: "apply", Params: params("rule text, value"), Optional: 1, Repeats: true,
			Description: "Applies a rule. Gives the name of its outcome, else whether it applied.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				applied, outcome := h.truth().ApplyRule(args[0].Text(), args[1:])
				if outcome != "" {
					return value.OfText(outcome)
				}
				return value.OfBool(applied)
			}},
		{Of: "game", Name: "believes", Params: params("commander commander, name text, value"), Optional: 1, Repeats: true,
			Description: "As `calc`, but from what a commander knows.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				return h.calc(h.truth().Views[args[0].Ref().Index].World, args[1:])
			}},
		{Of: "game", Name: "call", Params: params("procedure text, value"), Optional: 1, Repeats: true,
			Description: "Calls a procedure of any script, and gives what it returns.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				if name := args[0].Text(); h.procedures[name] == nil || h.procedures[name].Name != name {
					fault.Raise("There is no procedure %q. %s", name, h.suggestProcedure(name))
				}
				return h.truth().CallScript(args[0].Text(), args[1:])
			}},
		{Of: "game", Name: "roll", Params: params("label text, subject, dice text"), Optional: 1,
			Description: "Rolls, or takes the referee's dice, and gives the total. The dice may be left out if the HCL declares the label.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				return value.OfInt(h.truth().Roll(args[0].Text(), args[1], optional(args, 2).Text()))
			}},
		{Of: "game", Name: "ask", Params: params("question text, subject, facts record"), Optional: 2,
			Description: "Gives the answer to a question. Until there is one the turn waits, and the task then starts again.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				return h.truth().Ask(args[0].Text(), optional(args, 1), optional(args, 2))
			}},
		{Of: "game", Name: "add_unit", Params: params("id text, attributes record"),
			Description: "Brings a unit into play and gives it. It needs `kind`, `side` and `at`. An id that is taken gets a number added.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				return h.truth().AddUnit(args[0].Text(), args[1]).Value()
			}},
		{Of: "game", Name: "next_step", Params: params("unit unit"),
			Description: "Where and when a unit's next step will end, as `to` and `time`; nil if it will make none.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				to, ends := h.truth().NextStep(args[0].Ref())
				if to == nil {
					return value.Null()
				}
				return value.OfRecord(nil).With("to", to.Value()).With("time", ends.Value())
			}},
		action("march", "unit unit, route list", "Gives a unit a new route: the places to enter, in order.", func(h *Host, args []value.Value) {
			h.truth().March(args[0].Ref(), expr.Fit(h.world, world.ListOf(world.Of(value.Place)), args[1]))
		}),
		action("delay", "unit unit, time number", "Abandons any step under way, and starts no other before a time of this turn.",
			func(h *Host, args []value.Value) { h.truth().Delay(args[0].Ref(), args[1].Number()) }),
		action("hasten", "unit unit", "Makes its next step at once.", func(h *Host, args []value.Value) { h.truth().Hasten(args[0].Ref()) }),
		{Of: "game", Name: "schedule", Params: params("time number, rule text, value"), Optional: 1, Repeats: true,
			Description: "Has a rule applied as a task of its own, at a time of this turn. Tasks of one time ask their questions together.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				h.truth().Schedule(args[0].Number(), args[1].Text(), args[2:])
				return value.Null()
			}},
		action("remove", "unit unit", "Takes a unit out of play.", func(h *Host, args []value.Value) { h.truth().Remove(args[0].Ref()) }),
		action("halt", "unit unit", "Ends a unit's move for this turn.", func(h *Host, args []value.Value) { h.truth().Halt(args[0].Ref()) }),
		action("tell", "to, text text", "Sends news to the commanders of a unit, a side or a commander, or a list of them.",
			func(h *Host, args []value.Value) { h.truth().Tell(args[0], args[1].Text()) }),
		action("sight", "to, place place, enemy side, fields record", "Sends a sighting.",
			func(h *Host, args []value.Value) { h.truth().Sight(args[0], args[1], args[2], args[3]) }),
		action("note", "about, text text", "Adds a line to what `warden why` says of a thing. No commander sees it.",
			func(h *Host, args []value.Value) { h.truth().Explain(args[:1], "%s", args[1].Text()) }),
	}
}

func carriers() []Member {
	return []Member{
		action("report", "unit unit, by", "Sends a dated copy of a unit to its commander: `by` way of a unit's bag, or straight to a commander.",
			func(h *Host, args []value.Value) { h.truth().Report(args[0].Ref(), args[1]) }),
		action("hand_over", "from unit, to", "Moves what is in one unit's bag to another's. With nil it is lost.", func(h *Host, args []value.Value) {
			h.truth().HandOver(args[0].Ref(), expr.Fit(h.world, world.Of(value.Unit), args[1]).Ref())
		}),
		action("deliver", "unit unit", "Gives what is in its bag to the commanders whom it is for.",
			func(h *Host, args []value.Value) { h.truth().Deliver(args[0].Ref()) }),
		{Of: "game", Name: "give", Params: params("unit unit, orders record"),
			Description: "Puts a unit under orders that have travelled. Gives false if it has had later ones.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				return value.OfBool(h.truth().Give(args[0].Ref(), args[1]))
			}},
		action("discard", "unit unit", "Removes a unit such as a messenger, and keeps nothing of it.",
			func(h *Host, args []value.Value) { h.truth().Discard(args[0].Ref()) }),
		action("restore", "unit unit", "Brings a removed unit back into play.", func(h *Host, args []value.Value) { h.truth().Restore(args[0].Ref()) }),
	}
}

func deputies() []Member {
	field := func(name string, kind value.Kind, description string, read func(desk *belief.Desk) value.Value) Member {
		return Member{Of: "view", Name: name, Type: world.Of(kind), Description: description,
			call: func(h *Host, _ *world.World, _ []value.Value) value.Value { return read(h.desk) }}
	}
	return []Member{
		field("commander", value.Commander, "Whose view it is.", func(desk *belief.Desk) value.Value { return desk.Commander.Value() }),
		field("side", value.Side, "His side.", func(desk *belief.Desk) value.Value { return desk.Side().Value() }),
		field("orders_turn", value.Numeric, "The turn that the orders are for.", func(desk *belief.Desk) value.Value { return value.OfInt(desk.OrdersTurn) }),
		field("sightings", value.List, "What he has learned of the enemy, oldest first.", func(desk *belief.Desk) value.Value {
			all := make([]value.Value, len(desk.Sightings))
			for i, sighting := range desk.Sightings {
				all[i] = sighting.Record(desk.World)
			}
			return value.OfList(all)
		}),
		{Of: "view", Name: "order", Params: params("unit unit, order text, arguments record"), Optional: 1,
			Description: "Gives a unit an order, in place of any that it has. Gives false if the rules refuse it.", call: (*Host).order},
		{Of: "view", Name: "pick", Params: params("n number"), Description: "A whole number from 1 to n, by chance.",
			call: func(h *Host, _ *world.World, args []value.Value) value.Value {
				n := args[0].Number().Int()
				if n < 1 || n > longestList {
					fault.Raise("There is nothing to pick from 1 to %d.", n)
				}
				return value.OfInt(h.desk.Pick(n) + 1)
			}},
	}
}

func (h *Host) order(w *world.World, args []value.Value) value.Value {
	name := expr.Fit(w, w.Schema.Class(value.Unit).Stored()[world.Order].Type, args[1]).Text()
	return value.OfBool(h.desk.Give(belief.Order{Unit: args[0], Name: name, Args: optional(args, 2)}) == nil)
}

// install puts the API into a new sandbox.
func (h *Host) install() {
	box := h.box
	box.setField = h.setField
	h.thingMethods = box.table(map[string]lua.LGFunction{"__index": h.readThing})
	box.globals["print"] = box.L.NewFunction(h.print)
	declare := map[string]lua.LValue{}
	fields := map[string]map[string]Member{"game": {}, "view": {}}
	methods := map[string]*lua.LTable{"game": box.L.NewTable(), "view": box.L.NewTable()}
	for _, m := range API() {
		if m.declare != nil {
			declare[m.Name] = box.L.NewFunction(func(L *lua.LState) int { m.declare(h, L); return 0 })
			continue
		}
		for of := range fields {
			switch {
			case m.Of != of && m.Of != "both":
			case m.Params != nil:
				methods[of].RawSetString(m.Name, box.L.NewFunction(h.method(m)))
			default:
				fields[of][m.Name] = m
			}
		}
	}
	box.globals["warden"] = box.library("warden", declare)
	h.gameArg, h.viewArg = h.object("game", methods["game"], fields["game"]), h.object("view", methods["view"], fields["view"])
}

// object finds its methods in a table, which no script can reach, and works out its fields when they are read.
func (h *Host) object(name string, methods *lua.LTable, fields map[string]Member) lua.LValue {
	known := slices.Collect(maps.Keys(fields))
	methods.ForEach(func(key, _ lua.LValue) { known = append(known, key.String()) })
	methods.Metatable = h.box.table(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		wanted := L.CheckString(2)
		read := fields[wanted].call
		if read == nil {
			fault.Raise("%s has no %q. %s", name, wanted, english.Suggest(wanted, known))
		}
		L.Push(h.toLua(read(h, h.world, nil)))
		return 1
	}})
	meta := h.box.L.CreateTable(0, 1)
	meta.RawSetString("__index", methods)
	return &lua.LUserData{Metatable: meta}
}

// method checks the arguments of a call, and converts them.
func (h *Host) method(m Member) lua.LGFunction {
	f := &expr.Function{Name: m.Name, Params: m.Params, Optional: m.Optional, Repeats: m.Repeats,
		Call: func(w *world.World, args []value.Value) value.Value {
			for i := range len(m.Params) - m.Optional {
				if param := &m.Params[i]; args[i].IsNull() && param.Type.Kind != value.Any {
					fault.Raise("%s was given nothing (nil) as its %s.", m.Name, param.Name)
				}
			}
			return m.call(h, w, args)
		}}
	return func(L *lua.LState) int {
		if self := L.Get(1); self != h.gameArg && self != h.viewArg {
			fault.Raise("Write a colon before %s, as in game:%s(...).", m.Name, m.Name)
		}
		args := h.world.Scratch.Make(L.GetTop() - 1)
		for i := range args {
			args[i] = h.toValue(L.Get(i+2), 0)
		}
		L.Push(h.toLua(f.Apply(h.world, args)))
		return 1
	}
}

// print writes for the referee alone.
func (h *Host) print(L *lua.LState) int {
	var parts []string
	var about []value.Value
	for i := 1; i <= L.GetTop(); i++ {
		parts, about = append(parts, english.Shorten(h.show(L.Get(i), 2), 1000)), append(about, refOf(L.Get(i)).Value())
	}
	h.box.spend(100)
	switch line := h.box.where().String() + " prints: " + strings.Join(parts, " "); {
	case h.game != nil:
		h.game.Print(about, line)
	case h.desk != nil:
		h.desk.Printed = append(h.desk.Printed, line)
	default:
		h.Printed = append(h.Printed, line)
	}
	return 0
}

// show gives a value as text, with the first items of a table, to some depth.
func (h *Host) show(v lua.LValue, depth int) string {
	const mostShown = 20
	t, isTable := v.(*lua.LTable)
	if !isTable || depth == 0 {
		return english.Shorten(toText(v), 1000)
	}
	var parts []string
	for key, item := t.Next(lua.LNil); key != lua.LNil; key, item = t.Next(key) {
		if h.box.spend(10); len(parts) == mostShown {
			parts = append(parts, "...")
			break
		}
		parts = append(parts, strings.TrimPrefix(h.show(key, 0)+" = ", strconv.Itoa(len(parts)+1)+" = ")+h.show(item, depth-1))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

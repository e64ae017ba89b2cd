package scripting

import (
	"math"
	"slices"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
)

// api lists all that a script can use of Warden, in the order of the reference page.
func api() []member {
	return slices.Concat(declarations(), readers(), rulings(), moves(), messages(), carriers(), deputies())
}

// action makes a method of game that gives nothing back.
func action(name, parameters, description string, do func(tx *engine.Tx, args []view.Value)) member {
	return member{
		of: "game", name: name, params: params(parameters), description: description,
		call: func(h *host, args []view.Value) view.Value {
			do(h.tx(), args)
			return view.Value{}
		},
	}
}

// unitAction makes an action that takes just a unit.
func unitAction(name, description string, do func(tx *engine.Tx, unit view.Value)) member {
	return action(name, "unit unit", description, func(tx *engine.Tx, args []view.Value) { do(tx, args[0]) })
}

// global makes a field that reads a view's global of the same name.
func global(of, name, fieldType, description string) member {
	return member{
		of: of, name: name, fieldType: fieldType, description: description,
		call: func(h *host, _ []view.Value) view.Value { return h.call.view.Global(name) },
	}
}

// optional gives null for an argument that has been left out.
func optional(args []view.Value, i int) view.Value {
	if i < len(args) {
		return args[i]
	}
	return view.Value{}
}

// readers lists what both the game and a deputy's view have.
func readers() []member {
	members := []member{
		global("both", "option", "record", "The options, by name."),
		{
			of: "both", name: "calc", params: params("name text, value"), optional: 1, repeats: true,
			description: "Works out a formula, a quantity or any function that expressions have.",
			call:        func(h *host, args []view.Value) view.Value { return h.calc(h.call.view, args) },
		},
		{
			of: "both", name: "find", params: params("class text, id text"),
			description: "The unit, place, link, side or commander with an id, or nil.",
			call:        (*host).find,
		},
	}
	for _, field := range new(engine.Rules).Declared("global") {
		members = append(members, global("both", field.Name, field.Type, field.Description))
	}
	return members
}

// calc works out the function that the first of args names, from what a view knows, and charges the script for it.
func (h *host) calc(known *view.View, args []view.Value) view.Value {
	const itemsAnInstruction = 16 // about as many as an expression visits in the time of one Lua instruction
	result, work, err := known.Calc(args[0].Text(), args[1:]...)
	fault.Check(err)
	h.box.spend(work / itemsAnInstruction)
	return result
}

func (h *host) find(args []view.Value) view.Value {
	class := kindNamed(args[0].Text())
	if class < view.Unit {
		fault.Raise("%q cannot be looked for. Use unit, place, link, side or commander.", args[0].Text())
	}
	return h.call.view.Lookup(class, args[1].Text())
}

// rulings lists the methods by which a script calls on the rules, the dice and the players.
func rulings() []member {
	return []member{
		{
			of: "game", name: "apply", params: params("rule text, value"), optional: 1, repeats: true,
			description: "Applies a rule. Gives the name of its outcome, else whether it applied.",
			call: func(h *host, args []view.Value) view.Value {
				applied, outcome := h.tx().Apply(args[0].Text(), args[1:]...)
				if outcome != "" {
					return view.Of(outcome)
				}
				return view.Of(applied)
			},
		},
		{
			of: "game", name: "believes", params: params("commander commander, name text, value"),
			optional: 1, repeats: true,
			description: "As `calc`, but from what a commander knows.",
			call:        func(h *host, args []view.Value) view.Value { return h.calc(h.tx().View(args[0]), args[1:]) },
		},
		{
			of: "game", name: "call", params: params("procedure text, value"), optional: 1, repeats: true,
			description: "Calls a procedure of any script, and gives what it returns.",
			call: func(h *host, args []view.Value) view.Value {
				return h.tx().Call(args[0].Text(), args[1:]...)
			},
		},
		{
			of: "game", name: "roll", params: params("label text, subject, dice text"), optional: 1,
			description: "Rolls, or takes the referee's dice, and gives the total. " +
				"The dice may be left out if the HCL declares the label.",
			call: func(h *host, args []view.Value) view.Value {
				return view.Of(h.tx().Roll(args[0].Text(), args[1], optional(args, 2).Text()))
			},
		},
		{
			of: "game", name: "ask", params: params("question text, subject, facts record"), optional: 2,
			description: "Gives the answer to a question. " +
				"Until there is one the turn waits, and the task then starts again.",
			call: func(h *host, args []view.Value) view.Value {
				return h.tx().Ask(args[0].Text(), optional(args, 1), optional(args, 2))
			},
		},
	}
}

// moves lists the methods that bring units on, move them and take them off.
func moves() []member {
	return []member{
		{
			of: "game", name: "add_unit", params: params("id text, attributes record"),
			description: "Brings a unit into play and gives it. It needs `kind`, `side` and `at`. " +
				"An id that is taken gets a number added.",
			call: func(h *host, args []view.Value) view.Value { return h.tx().AddUnit(args[0].Text(), args[1]) },
		},
		{
			of: "game", name: "next_step", params: params("unit unit"),
			description: "Where and when a unit's next step will end, as `to` and `time`; nil if it will make none.",
			call: func(h *host, args []view.Value) view.Value {
				to, ends := h.tx().NextStep(args[0])
				if to.IsNull() {
					return view.Value{}
				}
				return view.Of(map[string]view.Value{"to": to, "time": view.Of(ends)})
			},
		},
		action("march", "unit unit, route list", "Gives a unit a new route: the places to enter, in order.",
			func(tx *engine.Tx, args []view.Value) { tx.March(args[0], args[1]) }),
		action("delay", "unit unit, time number",
			"Abandons any step under way, and starts no other before a time of this turn.",
			func(tx *engine.Tx, args []view.Value) { tx.Delay(args[0], args[1].Float()) }),
		unitAction("hasten", "Makes its next step at once.", (*engine.Tx).Hasten),
		{
			of: "game", name: "schedule", params: params("time number, rule text, value"), optional: 1, repeats: true,
			description: "Has a rule applied as a task of its own, at a time of this turn. " +
				"Tasks of one time ask their questions together.",
			call: func(h *host, args []view.Value) view.Value {
				h.tx().Schedule(args[0].Float(), args[1].Text(), args[2:]...)
				return view.Value{}
			},
		},
		unitAction("remove", "Takes a unit out of play.", (*engine.Tx).Remove),
		unitAction("halt", "Ends a unit's move for this turn.", (*engine.Tx).Halt),
	}
}

// messages lists the methods that tell someone something.
func messages() []member {
	return []member{
		action("tell", "to, text text",
			"Sends news to the commanders of a unit, a side or a commander, or a list of them.",
			func(tx *engine.Tx, args []view.Value) { tx.Tell(args[0], args[1].Text()) }),
		action("sight", "to, place place, enemy side, fields record", "Sends a sighting.",
			func(tx *engine.Tx, args []view.Value) { tx.Sight(args[0], args[1], args[2], args[3]) }),
		action("note", "about, text text", "Adds a line to what `warden why` says of a thing. No commander sees it.",
			func(tx *engine.Tx, args []view.Value) { tx.Note(args[0], args[1].Text()) }),
	}
}

// carriers lists the methods for rules in which news and orders travel.
func carriers() []member {
	return []member{
		action("report", "unit unit, by",
			"Sends a dated copy of a unit to its commander: `by` way of a unit's bag, or straight to a commander.",
			func(tx *engine.Tx, args []view.Value) { tx.Report(args[0], args[1]) }),
		action("hand_over", "from unit, to", "Moves what is in one unit's bag to another's. With nil it is lost.",
			func(tx *engine.Tx, args []view.Value) { tx.HandOver(args[0], args[1]) }),
		unitAction("deliver", "Gives what is in its bag to the commanders whom it is for.", (*engine.Tx).Deliver),
		{
			of: "game", name: "give", params: params("unit unit, orders record"),
			description: "Puts a unit under orders that have travelled. Gives false if it has had later ones.",
			call:        func(h *host, args []view.Value) view.Value { return view.Of(h.tx().Give(args[0], args[1])) },
		},
		unitAction("discard", "Removes a unit such as a messenger, and keeps nothing of it.", (*engine.Tx).Discard),
		unitAction("restore", "Brings a removed unit back into play.", (*engine.Tx).Restore),
	}
}

// deputies lists what only a deputy's view has.
func deputies() []member {
	return []member{
		{
			of: "view", name: "commander", fieldType: "commander", description: "Whose view it is.",
			call: func(h *host, _ []view.Value) view.Value { return h.call.view.Commander() },
		},
		{
			of: "view", name: "side", fieldType: "side", description: "His side.",
			call: func(h *host, _ []view.Value) view.Value {
				return fault.Must(h.call.view.Get(h.call.view.Commander(), "side"))
			},
		},
		global("view", "orders_turn", "number", "The turn that the orders are for."),
		global("view", "sightings", "list", "What he has learned of the enemy, oldest first."),
		{
			of: "view", name: "order", params: params("unit unit, order text, arguments record"), optional: 1,
			description: "Gives a unit an order, in place of any that it has. Gives false if the rules refuse it.",
			call: func(h *host, args []view.Value) view.Value {
				refusal := h.call.desk.Give(view.Order{Unit: args[0], Name: args[1].Text(), Args: optional(args, 2)})
				return view.Of(refusal == nil)
			},
		},
		{
			of: "view", name: "diplomacy", params: params("order text, side side"),
			description: "Gives the order `ally`, `make_peace`, `withdraw_offer` or `declare_war` " +
				"about another side. Gives false if the rules refuse it.",
			call: func(h *host, args []view.Value) view.Value {
				about := view.Of(map[string]view.Value{"side": args[1]})
				return view.Of(h.call.desk.Give(view.Order{Name: args[0].Text(), Args: about}) == nil)
			},
		},
		{
			of: "view", name: "pick", params: params("n number"), description: "A whole number from 1 to n, by chance.",
			call: func(h *host, args []view.Value) view.Value {
				n := int(math.Floor(args[0].Float()))
				if n > longestList {
					fault.Raise("There is nothing to pick from 1 to %d.", n)
				}
				return view.Of(h.call.desk.Pick(n) + 1)
			},
		},
	}
}

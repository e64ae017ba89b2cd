// Package scripting runs a ruleset's Lua in a sandbox, and gives it the game.
//
// A script's top level runs once, to register procedures, hooks and a deputy.
// All that it has set up is then frozen, so a call depends only on the game that
// it is handed. Scripts have no files, programs, clock or random numbers, and
// each call has a budget of steps and memory.
//
// This is the only package that imports gopher-lua.
package scripting

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"warden/engine"
	"warden/engine/dice"
	"warden/engine/fault"
	"warden/engine/rules"
	"warden/engine/value"
	"warden/engine/view"
	"warden/engine/world"
)

// Host is a ruleset's scripts, ready to call. It serves any number of games, one call at a time.
type Host struct {
	rules  *rules.Ruleset
	chunks []*chunk
	layers map[*fault.File]*rules.Layer
	rolls  map[string]*rules.Roll
	registry

	box   *sandbox // nil once a call has been abandoned
	state          // of the call in progress
	// What scripts hold of the game, made once for each sandbox.
	things           map[*value.Ref]*lua.LUserData
	thingMethods     *lua.LTable
	gameArg, viewArg lua.LValue
}

// registry is what the scripts' top levels have declared.
type registry struct {
	procedures map[string]*procedure
	hooks      map[string][]string // by event
	phaseHooks map[string][]string
}

type procedure struct {
	fn     *lua.LFunction
	origin *world.Origin
	layer  *rules.Layer
	event  string // if it is a hook on one
}

// state is what a call works on: a game, or a deputy's desk.
type state struct {
	world *world.World
	game  *engine.Game
	desk  *view.Desk
}

const deputyProcedure = "deputy"

// Load compiles a ruleset's scripts and runs their top levels.
func Load(r *rules.Ruleset) (*Host, error) {
	h := &Host{rules: r, layers: map[*fault.File]*rules.Layer{}, rolls: map[string]*rules.Roll{}}
	var problems rules.Reader
	for _, layer := range r.Layers {
		for _, file := range layer.WithSuffix(".lua") {
			if c, err := compile(file); !problems.Note(fault.Where{File: file}, err) {
				h.chunks, h.layers[file] = append(h.chunks, c), layer
				h.declareRolls(c, &problems)
			}
		}
	}
	if len(problems.Faults) > 0 || problems.Note(fault.Where{}, fault.Try(h.start)) {
		return nil, problems.Faults.Err()
	}
	for name, where := range r.Procedures {
		if h.procedures[name] == nil {
			problems.Faults.Add(where, "No script has warden.procedure(%q, ...). %s", name, h.suggestProcedure(name))
		}
	}
	return h, problems.Faults.Err()
}

func (h *Host) suggestProcedure(name string) string {
	var names []string
	for _, known := range slices.Sorted(maps.Keys(h.procedures)) {
		if h.procedures[known].origin.Address == "procedure."+known {
			names = append(names, known)
		}
	}
	return fault.Suggest(name, names)
}

func (h *Host) declareRolls(c *chunk, problems *rules.Reader) {
	for _, found := range c.rolls {
		if h.rolls[found.label] == nil {
			h.rolls[found.label] = &rules.Roll{Label: found.label, By: value.Any}
		}
		if found.dice == "" {
			continue
		}
		if throw, err := dice.Parse(found.dice); !problems.Note(fault.Where{File: c.file, Line: found.line}, err) {
			h.rolls[found.label].Dice = append(h.rolls[found.label].Dice, throw)
		}
	}
}

// start makes a fresh sandbox, and runs every top level in it.
func (h *Host) start() {
	h.box, h.things = newSandbox(), map[*value.Ref]*lua.LUserData{}
	h.registry = registry{map[string]*procedure{}, map[string][]string{}, map[string][]string{}}
	h.install()
	for _, c := range h.chunks {
		h.box.run(c)
	}
	for _, p := range h.procedures {
		h.box.freeze(p.fn)
	}
	h.box.frozen = true
}

// register records the function at a position among the arguments.
func (h *Host) register(name, address string, position int) *procedure {
	where := h.box.where()
	if h.box.frozen {
		fault.Raise("This can be done only at the top level of a script, not inside a function that the game calls.")
	}
	p := &procedure{fn: h.box.L.CheckFunction(position), layer: h.layers[where.File],
		origin: &world.Origin{Address: address, Where: where, Basis: "script"}}
	if p.layer.House {
		p.origin.Basis, p.origin.Cite = "house rule", p.layer.Name
	}
	h.procedures[name] = p
	return p
}

// Hooks names the procedures to call on an event.
func (h *Host) Hooks(event string) []string { return h.hooks[event] }

// PhaseHooks names the procedures to call during a phase.
func (h *Host) PhaseHooks(phase string) []string { return h.phaseHooks[phase] }

// Origin says where a procedure is declared.
func (h *Host) Origin(procedure string) *world.Origin { return h.procedures[procedure].origin }

// Rolls lists the labels that the scripts roll with dice of their own.
func (h *Host) Rolls() map[string]*rules.Roll { return h.rolls }

// Call runs a procedure on the true game.
func (h *Host) Call(g *engine.Game, name string, args []value.Value) (result value.Value) {
	h.within(state{world: g.World, game: g}, func() {
		p := h.procedures[name]
		defer fault.Locate(&p.origin.Where)
		result = h.toValue(h.box.call(p.fn, append([]lua.LValue{h.gameArg}, h.arguments(p, args)...)...), 0)
	})
	return result
}

// arguments gives a hook on a step one table, and anything else its values one by one.
func (h *Host) arguments(p *procedure, args []value.Value) []lua.LValue {
	values := make([]lua.LValue, len(args))
	for i, arg := range args {
		values[i] = h.toLua(arg)
	}
	if !slices.Contains([]string{rules.BeforeStep, rules.TurnedBack, rules.Moved, rules.AfterStep}, p.event) {
		return values
	}
	step := h.box.L.CreateTable(0, len(values)+1)
	for i, name := range []string{"unit", "from", "to", "link"}[:len(values)] {
		step.RawSetString(name, values[i])
	}
	step.RawSetString("fail", h.box.L.NewFunction(func(L *lua.LState) int {
		h.truth().StopStep(L.OptString(2, "its step failed"))
		return 0
	}))
	return []lua.LValue{step}
}

// Deputy has the ruleset's deputy write orders. He is given the view and nothing else.
func (h *Host) Deputy(desk *view.Desk) bool {
	if h.procedures[deputyProcedure] == nil {
		return false
	}
	h.within(state{world: desk.World, desk: desk}, func() { h.box.call(h.procedures[deputyProcedure].fn, h.viewArg) })
	return true
}

// within runs work on a state. If a fault or a question cuts it short, the
// sandbox is dropped, and the next call makes another.
func (h *Host) within(s state, work func()) {
	if h.box == nil {
		h.start()
	}
	outer, finished := h.state, false
	if outer.world == nil {
		size := len(s.world.All(value.Unit).Items())*10 + len(s.world.All(value.Place).Items())
		h.box.resetBudget(mostSteps + mostSteps/1000*size)
	}
	h.state = s
	defer func() {
		if h.state = outer; !finished && outer.world == nil {
			h.box = nil
		}
	}()
	work()
	finished = true
}

func (h *Host) truth() *engine.Game {
	if h.game == nil {
		fault.Raise("A deputy can only read his view and give orders.")
	}
	return h.game
}

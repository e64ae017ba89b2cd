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
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"warden/engine/source"
	"warden/internal/dice"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
)

// Host is a ruleset's scripts, ready to call. It serves any number of games, one call at a time.
type Host struct {
	// Printed is what the scripts printed as they loaded.
	Printed []string

	rules  *rules.Ruleset
	chunks []*chunk
	layers map[*source.File]*source.Layer
	rolls  map[string]*rules.Roll
	registry

	loading *chunk
	box     *sandbox // nil once a call has been abandoned
	state            // of the call in progress
	// What scripts hold of the game, made once for each sandbox.
	things           map[*value.Ref]*lua.LUserData
	thingMethods     *lua.LTable
	gameArg, viewArg lua.LValue
}

// registry is what the scripts' top levels have declared.
type registry struct {
	procedures map[string]*Procedure // by id, which for all but a hook is the name
	declared   []string              // their ids, as declared
	hooks      map[string][]string   // by event
	phaseHooks map[string][]string
}

// Procedure is a function that the game can call.
type Procedure struct {
	Name         string
	Origin       *source.Origin
	Event, Phase string // that it is a hook on, if any
	Replaces     bool

	fn      *lua.LFunction
	layer   *source.Layer
	removed bool
}

// Procedures lists those in force, in the order declared.
func (h *Host) Procedures() []*Procedure {
	var all []*Procedure
	for _, id := range h.declared {
		if !h.procedures[id].removed {
			all = append(all, h.procedures[id])
		}
	}
	return all
}

// state is what a call works on: a game, or a deputy's desk.
type state struct {
	world *world.World
	game  *engine.Game
	desk  *belief.Desk
}

const deputyProcedure = "deputy"

// Load compiles a ruleset's scripts and runs their top levels. The ruleset may have failed to load.
func Load(r *rules.Ruleset) (*Host, error) {
	h := &Host{rules: r, layers: map[*source.File]*source.Layer{}, rolls: map[string]*rules.Roll{}}
	var problems syntax.Reader
	whole := true
	for _, layer := range r.Layers {
		for _, file := range layering.Files(layer, ".lua") {
			c, err := compile(file)
			if whole = whole && err == nil; !problems.Note(source.Where{File: file}, err) {
				h.chunks, h.layers[file] = append(h.chunks, c), layer
				h.declareRolls(c, &problems)
			}
		}
	}
	all := h.chunks
	for problems.Note(source.Where{}, fault.Try(func() { h.start(&problems.Faults) })) { // again without the file at fault, to hear of the others
		whole = false
		h.chunks = slices.DeleteFunc(slices.Clone(h.chunks), func(c *chunk) bool { return c == h.loading })
	}
	for _, c := range all {
		h.checkNames(c, whole, &problems.Faults)
	}
	for name, where := range r.Procedures {
		if h.procedures[name] == nil && whole {
			problems.Faults.Add(where, "No script has warden.procedure(%q, ...). %s", name, h.suggestProcedure(name))
		}
	}
	return h, problems.Faults.Err()
}

// sound reports whether the HCL has been read, so that a name which is not among them is wrong.
func (h *Host) sound() bool {
	return h.rules.Root != nil && len(h.rules.Compiler.Functions) > 0
}

func (h *Host) procedureNames() []string {
	return slices.DeleteFunc(slices.Clone(h.declared), func(id string) bool { return h.procedures[id].Name != id })
}

func (h *Host) suggestProcedure(name string) string { return english.Suggest(name, h.procedureNames()) }

func (h *Host) declareRolls(c *chunk, problems *syntax.Reader) {
	for _, found := range c.rolls {
		if h.rolls[found.label] == nil {
			h.rolls[found.label] = &rules.Roll{Label: found.label, By: value.Any}
		}
		if found.dice == "" {
			continue
		}
		if throw, err := dice.Parse(found.dice); !problems.Note(source.Where{File: c.file, Line: found.line}, err) {
			h.rolls[found.label].Dice = append(h.rolls[found.label].Dice, throw)
		}
	}
}

// start makes a fresh sandbox, and runs every top level in it.
func (h *Host) start(problems *fault.List) {
	h.box, h.things, h.Printed = newSandbox(), map[*value.Ref]*lua.LUserData{}, nil
	h.registry = registry{map[string]*Procedure{}, nil, map[string][]string{}, map[string][]string{}}
	h.install()
	for _, h.loading = range h.chunks {
		h.box.run(h.loading)
	}
	h.removeHooks(problems)
	for _, p := range h.procedures {
		h.box.freeze(p.fn)
	}
	h.box.frozen = true
}

// Hooks names the procedures to call on an event.
func (h *Host) Hooks(event string) []string { return h.hooks[event] }

// PhaseHooks names the procedures to call during a phase.
func (h *Host) PhaseHooks(phase string) []string { return h.phaseHooks[phase] }

// Origin says where a procedure is declared.
func (h *Host) Origin(procedure string) *source.Origin { return h.procedures[procedure].Origin }

// Rolls lists the labels that the scripts roll with dice of their own.
func (h *Host) Rolls() map[string]*rules.Roll { return h.rolls }

// Takes tells how many values a procedure can read, after the game.
func (h *Host) Takes(name string) int {
	if fn := h.procedures[name].fn; !fn.IsG && fn.Proto.IsVarArg == 0 {
		return max(0, int(fn.Proto.NumParameters)-1)
	}
	return math.MaxInt
}

// Call runs a procedure on the true game.
func (h *Host) Call(g *engine.Game, name string, args []value.Value) (result value.Value) {
	h.within(state{world: g.World, game: g}, func() {
		p := h.procedures[name]
		defer fault.Locate(&p.Origin.Where)
		if !GivesStep(p.Event) {
			args = args[:min(len(args), h.Takes(name))]
		}
		result = h.toValue(h.box.call(p.fn, h.arguments(append(make([]lua.LValue, 0, 8), h.gameArg), p, args)...), 0)
	})
	return result
}

// GivesStep reports whether a hook on an event is given one table, the step, in place of the event's values.
func GivesStep(event string) bool {
	return slices.Contains([]string{rules.BeforeStep, rules.TurnedBack, rules.Moved, rules.AfterStep}, event)
}

// arguments adds, for a hook on a step, one table; and for anything else its values one by one.
func (h *Host) arguments(values []lua.LValue, p *Procedure, args []value.Value) []lua.LValue {
	if !GivesStep(p.Event) {
		for _, arg := range args {
			values = append(values, h.toLua(arg))
		}
		return values
	}
	step := h.box.L.CreateTable(0, len(args)+1)
	for i, name := range []string{"unit", "from", "to", "link"}[:len(args)] {
		step.RawSetString(name, h.toLua(args[i]))
	}
	step.RawSetString("fail", h.box.L.NewFunction(func(L *lua.LState) int {
		h.truth().StopStep(L.OptString(2, "its step failed"))
		return 0
	}))
	return append(values, step)
}

// HasDeputy reports whether any script writes orders.
func (h *Host) HasDeputy() bool { return h.procedures[deputyProcedure] != nil }

// Deputy has the ruleset's deputy write orders. He is given the view and nothing else.
func (h *Host) Deputy(desk *belief.Desk) bool {
	if !h.HasDeputy() {
		return false
	}
	h.within(state{world: desk.World, desk: desk}, func() { h.box.call(h.procedures[deputyProcedure].fn, h.viewArg) })
	return true
}

// within runs work on a state. If a fault or a question cuts it short, the
// sandbox is dropped, and the next call makes another.
func (h *Host) within(s state, work func()) {
	if h.box == nil {
		h.start(&fault.List{})
	}
	outer, finished := h.state, false
	if outer.world == nil {
		size := len(s.world.All(value.Unit).Items())*10 + len(s.world.All(value.Place).Items())
		if h.box.resetBudget(mostSteps + mostSteps/1000*size); len(h.things) > 4*size+1000 {
			clear(h.things) // they are of games that are over
		}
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

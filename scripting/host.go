package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
)

// host is an [engine.Host].
type host struct {
	program *Program

	// box is nil before the first call, and after one has been abandoned. All that follows is made afresh with it.
	box *sandbox
	registry
	loading          *chunk   // the file whose top level is running, or ran last
	printed          []string // by the top levels
	gameArg, viewArg lua.LValue
	thingMethods     *lua.LTable
	// things has the Lua form of each thing that a script has been given, by class and then rank.
	things [view.Campaign + 1][]*lua.LUserData

	call call         // the one in progress
	args []view.Value // those of the calls to Warden that are in progress, end to end
}

// call is what a script is working on. It is zero between calls.
type call struct {
	view *view.View   // the truth, or the deputy's knowledge
	tx   *engine.Tx   // nil for a deputy
	desk *engine.Desk // nil for any other
}

const deputyProcedure = "deputy"

// start makes a fresh sandbox, and runs every top level in it.
func (h *host) start(problems *fault.List) {
	*h = host{program: h.program, box: newSandbox(), registry: registry{byName: map[string]*procedure{}}}
	h.install()
	h.declareBlocks()
	for _, c := range h.program.chunks {
		h.loading = c
		h.box.run(c)
	}
	h.removeHooks(problems)
	for _, p := range h.inForce {
		h.box.freeze(p.fn)
	}
	h.box.frozen = true
}

func (h *host) Procedures() []engine.Procedure { return slices.Clone(h.program.procedures) }

func (h *host) Rolls() map[string][]string {
	rolls := make(map[string][]string, len(h.program.rolls))
	for label, notations := range h.program.rolls {
		rolls[label] = slices.Clone(notations)
	}
	return rolls
}

func (h *host) Call(tx *engine.Tx, index int, args []view.Value) (result view.Value) {
	h.within(call{view: tx.View(view.Value{}), tx: tx}, func() {
		p := h.inForce[index]
		defer fault.Locate(&p.Origin.Where)
		given := append(make([]lua.LValue, 0, 8), h.gameArg)
		if givesStep(p.Event) {
			given = append(given, h.stepTable(args))
		} else {
			for _, arg := range args[:min(len(args), p.Takes)] {
				given = append(given, h.toLua(arg))
			}
		}
		result = h.toValue(h.box.call(p.fn, given...), 0)
	})
	return result
}

// givesStep reports whether a hook on an event is given one table, the step, in place of the event's values.
func givesStep(event string) bool {
	return event == "before_step" || event == "turned_back" || event == "moved" || event == "after_step"
}

// stepFields names the values of an event about a step, in their order. The event moved has no link.
var stepFields = []string{"unit", "from", "to", "link"}

func (h *host) stepTable(args []view.Value) *lua.LTable {
	step := h.box.L.CreateTable(0, len(args)+1)
	for i, arg := range args {
		step.RawSetString(stepFields[i], h.toLua(arg))
	}
	step.RawSetString("fail", h.box.L.NewFunction(func(L *lua.LState) int {
		h.tx().StopStep(L.OptString(2, "its step failed"))
		return 0
	}))
	return step
}

// Deputy gives the ruleset's deputy the view, and nothing else.
func (h *host) Deputy(desk *engine.Desk) (hasDeputy bool) {
	h.within(call{view: desk.View(), desk: desk}, func() {
		if deputy := h.byName[deputyProcedure]; deputy != nil && deputy.fn != nil {
			hasDeputy = true
			h.box.call(deputy.fn, h.viewArg)
		}
	})
	return hasDeputy
}

// within makes a call, which may be inside another. If a fault or a
// question cuts it short, the sandbox is dropped, and the next call makes another.
func (h *host) within(c call, work func()) {
	if h.box == nil {
		h.start(&fault.List{})
	}
	outer := h.call
	isOutermost := outer.view == nil
	if isOutermost {
		size := 10*c.view.Global("units").Len() + c.view.Global("places").Len()
		h.box.resetBudget(mostWork + mostWork/1000*size)
	}
	finished := false
	h.call = c
	defer func() {
		h.call = outer
		if isOutermost && !finished {
			h.box = nil
		}
	}()
	work()
	finished = true
}

// tx returns the game for a script to change, and raises a fault in a deputy.
func (h *host) tx() *engine.Tx {
	if h.call.tx == nil {
		fault.Raise("A deputy can only read his view and give orders.")
	}
	return h.call.tx
}

package engine

import (
	"maps"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
)

// Host runs a ruleset's scripts for one game. The package scripting has the one for Lua.
//
// A call must depend on nothing but what it is handed, since it may be made again: once a question has its answer,
// and to put the game back after an error. To stop the input with an error, it panics with a *[source.Fault].
// It must let every panic of a [Tx] or a [Desk] pass.
type Host interface {
	// Procedures lists what the game can call, with the hooks in the order in which they run. It is asked once.
	Procedures() []Procedure
	// Call runs the procedure at an index of that list, and gives its result. It must not keep args.
	Call(tx *Tx, procedure int, args []view.Value) view.Value
	// Deputy writes a commander's orders, and reports false if the ruleset has no deputy.
	Deputy(desk *Desk) bool
	// Rolls gives the labels that the scripts roll and the HCL need not
	// declare, each with those of its dice that are known, such as "2d6".
	Rolls() map[string][]string
}

// Procedure is a function of a script.
type Procedure struct {
	// Origin has the address "procedure.NAME" for one that rules and scripts call by its name, or "hook.NAME".
	Origin source.Origin
	// Event is the event that a hook is called on, or Phase the phase that it is called in.
	Event, Phase string
	// Takes is how many of the values that it is called with it can read. A simulation does not work out the others.
	Takes int
}

// scripts is a game's host, and its procedures by their uses. Each int is an index in procedures.
type scripts struct {
	newHost    func() Host // nil if there are no scripts, and then so is host
	host       Host
	procedures []Procedure
	byName     map[string]int
	onEvent    map[string][]int
	inPhase    map[string][]int

	tx   Tx
	args []view.Value // those of the calls in progress, end to end
}

func newScripts(g *Game, newHost func() Host) scripts {
	s := scripts{
		newHost: newHost,
		byName:  map[string]int{},
		onEvent: map[string][]int{},
		inPhase: map[string][]int{},
		tx:      Tx{g: g},
	}
	if newHost == nil {
		return s
	}
	s.host = newHost()
	s.procedures = s.host.Procedures()
	for i, p := range s.procedures {
		switch {
		case p.Event != "":
			s.onEvent[p.Event] = append(s.onEvent[p.Event], i)
		case p.Phase != "":
			s.inPhase[p.Phase] = append(s.inPhase[p.Phase], i)
		default:
			s.byName[strings.TrimPrefix(p.Origin.Address, rules.ProcedurePrefix)] = i
		}
	}
	return s
}

// checkHost refuses a host that cannot be the one for the rules. With it a game would play on, and leave rules out.
func (g *Game) checkHost() error {
	const cure = "Give the NewHost of the program that scripting.Compile makes of these rules."
	isScript := func(f *source.File) bool { return strings.HasSuffix(f.Name, ".lua") }
	for _, layer := range g.rules.Layers {
		if g.scripts.host == nil && slices.ContainsFunc(layer.Files, isScript) {
			return fault.New("%s has scripts, and there is nothing to run them. %s", layer.Name, cure)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g.rules.Procedures)) {
		if !g.hasProcedure(name) {
			return fault.New("The rules name the procedure %s, and the host does not have it. %s", name, cure)
		}
	}
	return nil
}

// takes returns how many values a script's procedure can read. It is 0 if no script has one of that name.
func (s *scripts) takes(name string) int {
	if index, known := s.byName[name]; known {
		return s.procedures[index].Takes
	}
	return 0
}

func (s *scripts) rolls() map[string][]string {
	if s.host == nil {
		return nil
	}
	return s.host.Rolls()
}

// deputise has the ruleset's deputy write at a desk, and reports false if there is none.
func (s *scripts) deputise(at *belief.Desk) bool {
	if s.host == nil {
		return false
	}
	desk := &Desk{at: at}
	defer func() { desk.at = nil }()
	return s.host.Deputy(desk)
}

func (g *Game) callProcedure(index int, args []value.Value) value.Value {
	s := &g.scripts
	outer := g.enterRule(&s.procedures[index].Origin)
	first := len(s.args)
	for _, arg := range args {
		s.args = append(s.args, view.Value(arg))
	}
	s.tx.calls++
	defer func() {
		s.tx.calls--
		s.args = s.args[:first]
		g.leaveRule(outer)
	}()
	return value.Value(s.host.Call(&s.tx, index, slices.Clip(s.args[first:])))
}

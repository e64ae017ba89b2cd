package scripting

import (
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// A script's names are looked up as it runs, perhaps months into a campaign. Those
// that are written out are checked when it loads, too.

// mention is a name that a script writes out.
type mention struct {
	what, name string
	line       int
}

// pathOf gives "game" or "step.unit" for such an expression, and "" for any other.
func pathOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.AttrGetExpr:
		if owner, isIdent := e.Object.(*ast.IdentExpr); isIdent {
			key, _ := literal(e.Key)
			return owner.Value + "." + key
		}
	}
	return ""
}

func (r *rewriter) noteField(e *ast.AttrGetExpr) {
	if name, ok := literal(e.Key); ok {
		r.mentions = append(r.mentions, mention{pathOf(e.Object) + ".", name, e.Line()})
	}
}

func (r *rewriter) noteCall(call *ast.FuncCallExpr) {
	called := pathOf(call.Func)
	if owner := pathOf(call.Receiver); owner == "game" || owner == "view" {
		called, r.mentions = call.Method, append(r.mentions, mention{owner + ".", call.Method, call.Line()})
	} else if !strings.HasPrefix(called, "warden.") {
		return
	}
	note := func(what string, position int) (name string) {
		if position < len(call.Args) {
			if name, _ = literal(call.Args[position]); name != "" {
				r.mentions = append(r.mentions, mention{what, name, call.Line()})
			}
		}
		return name
	}
	switch called {
	case "warden.on", "warden.during", "apply", "call", "ask":
		note(map[string]string{"warden.on": "event", "warden.during": "phase", "apply": "rule", "call": "procedure", "ask": "question"}[called], 0)
	case "schedule":
		note("rule", 1)
	case "order":
		note("order", 1)
	case "believes":
		note("function, formula or quantity", 1)
	case "calc":
		if note("function, formula or quantity", 0) == "chart" {
			note("chart", 1)
		}
	case "roll":
		if len(call.Args) < 3 {
			note("roll", 0)
		}
	}
}

func unknown(what, name string, known []string) string {
	if owner, isField := strings.CutSuffix(what, "."); isField {
		return strings.TrimSpace(owner + " has no \"" + name + "\". " + english.Suggest(name, known))
	}
	return strings.TrimSpace("There is no " + what + " called \"" + name + "\". " + english.Suggest(name, known))
}

// known lists the names of one sort, and reports whether that sort is checked.
func (h *Host) known(what string, allLoaded bool) ([]string, bool) {
	switch what {
	case "event":
		return eventNames(), true
	case "procedure":
		return h.procedureNames(), allLoaded
	case "game.", "view.":
		var names []string
		for _, m := range API() {
			if m.Of+"." == what || m.Of == "both" {
				names = append(names, m.Name)
			}
		}
		return names, true
	case "game.option.", "view.option.":
		return h.rules.Names("option"), h.sound()
	case "function, formula or quantity":
		return slices.Collect(maps.Keys(h.rules.Compiler.Functions)), h.sound()
	case "roll":
		return slices.Collect(maps.Keys(h.rules.Rolls)), h.sound()
	case "order":
		return append(h.rules.Names(what), "none"), h.sound()
	case "rule", "phase", "question", "chart":
		return h.rules.Names(what), h.sound()
	}
	return nil, false
}

func (h *Host) checkNames(c *chunk, allLoaded bool, problems *fault.List) {
	lists := map[string][]string{}
	for _, m := range c.mentions {
		if _, seen := lists[m.what]; !seen {
			lists[m.what] = nil
			if names, checked := h.known(m.what, allLoaded); checked {
				lists[m.what] = append(append([]string{}, names...), h.rules.Lost...)
			}
		}
		if known := lists[m.what]; known != nil && !slices.Contains(known, m.name) {
			problems.Add(source.Where{File: c.file, Line: m.line}, "%s", unknown(m.what, m.name, known))
		}
	}
}

// Doubts lists what is probably a slip: an attribute that a variable called unit, place or
// the like does not have. It is no error, since such a variable may hold anything.
func (h *Host) Doubts() (doubts fault.List) {
	classes := map[string]value.Kind{"unit.": value.Unit, "place.": value.Place, "link.": value.Link, "side.": value.Side, "commander.": value.Commander,
		"step.unit.": value.Unit, "step.from.": value.Place, "step.to.": value.Place, "step.link.": value.Link, "game.campaign.": value.Campaign}
	for _, c := range h.chunks {
		for _, m := range c.mentions {
			if class, isThing := classes[m.what]; isThing {
				if _, err := h.rules.Schema.Find(class, m.name); err != nil {
					doubts.Add(source.Where{File: c.file, Line: m.line}, "%s", err)
				}
			}
		}
	}
	return append(doubts, h.rules.Doubts(func(name string) bool {
		return slices.ContainsFunc(h.chunks, func(c *chunk) bool { return c.texts[name] })
	})...)
}

package scripting

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file checks the names that scripts write out. A name is looked up as its script
// runs, perhaps months into a campaign, so each that can be is also checked when it loads.

// mention is a name that a script writes out.
type mention struct {
	// sort says what it should name, such as "rule". For a field it is the path of its owner and a dot, as "game.".
	sort string
	name string
	line int
}

// callableSort is the sort of all that calc and believes can call. Like every sort, it is used in messages.
const callableSort = "function, formula or quantity"

// literalRoll is a call of :roll whose label is written out. Its dice are empty unless they are too.
type literalRoll struct {
	label, dice string
	line        int
}

// literalText returns the text that an expression writes out, and reports whether it is one.
func literalText(e ast.Expr) (string, bool) {
	if text, ok := e.(*ast.StringExpr); ok {
		return text.Value, true
	}
	return "", false
}

// literalArgument returns the text that a call writes out at an index of its arguments, or "".
func literalArgument(call *ast.FuncCallExpr, index int) string {
	if index >= len(call.Args) {
		return ""
	}
	text, _ := literalText(call.Args[index])
	return text
}

// pathOf gives "game" or "step.unit" for such an expression, and "" for any other.
func pathOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.AttrGetExpr:
		if owner, isIdent := e.Object.(*ast.IdentExpr); isIdent {
			key, _ := literalText(e.Key)
			return owner.Value + "." + key
		}
	}
	return ""
}

func (c *chunk) noteMention(at ast.PositionHolder, sort, name string) {
	c.mentions = append(c.mentions, mention{sort: sort, name: name, line: at.Line()})
}

// noteField notes the name of a field, if that is written out.
func (c *chunk) noteField(e *ast.AttrGetExpr) {
	if name, ok := literalText(e.Key); ok {
		c.noteMention(e, pathOf(e.Object)+".", name)
	}
}

// noteArgument notes the argument at an index of a call, if that is written out.
func (c *chunk) noteArgument(call *ast.FuncCallExpr, index int, sort string) {
	if name := literalArgument(call, index); name != "" {
		c.noteMention(call, sort, name)
	}
}

// noteCall notes the names in a call of a method of game or view, or of a function of warden.
func (c *chunk) noteCall(call *ast.FuncCallExpr) {
	if owner := pathOf(call.Receiver); owner == "game" || owner == "view" {
		c.noteMention(call, owner+".", call.Method)
		c.noteMethodArguments(call)
		return
	}
	switch pathOf(call.Func) {
	case "warden.on":
		c.noteArgument(call, 0, "event")
	case "warden.during":
		c.noteArgument(call, 0, "phase")
	}
}

func (c *chunk) noteMethodArguments(call *ast.FuncCallExpr) {
	switch call.Method {
	case "apply":
		c.noteArgument(call, 0, "rule")
	case "call":
		c.noteArgument(call, 0, "procedure")
	case "ask":
		c.noteArgument(call, 0, "question")
	case "schedule":
		c.noteArgument(call, 1, "rule")
	case "order":
		c.noteArgument(call, 1, "order")
	case "believes":
		c.noteArgument(call, 1, callableSort)
	case "calc":
		c.noteArgument(call, 0, callableSort)
		if literalArgument(call, 0) == "chart" {
			c.noteArgument(call, 1, "chart")
		}
	case "roll":
		if !givesDice(call) { // then the HCL must declare the label
			c.noteArgument(call, 0, "roll")
		}
	}
}

// givesDice reports whether a call of :roll has dice, after its label and its subject.
func givesDice(call *ast.FuncCallExpr) bool { return len(call.Args) >= 3 }

// noteRoll notes a call of :roll that gives its own dice, so that the referee can enter real ones for its label.
func (c *chunk) noteRoll(call *ast.FuncCallExpr) {
	if call.Method != "roll" || !givesDice(call) {
		return
	}
	if label, ok := literalText(call.Args[0]); ok {
		c.rolls = append(c.rolls, literalRoll{label: label, dice: literalArgument(call, 2), line: call.Line()})
	}
}

// unknownName words the fault for a name of some sort that is not among those known.
func unknownName(sort, name string, known []string) string {
	problem := "There is no " + sort + ` called "` + name + `".`
	if owner, isField := strings.CutSuffix(sort, "."); isField {
		problem = owner + ` has no "` + name + `".`
	}
	return strings.TrimSpace(problem + " " + english.Suggest(name, known))
}

// declaredNames lists the names that the HCL has of one sort. It is nil if the HCL could not be read.
func (p *Program) declaredNames(sort string) []string {
	declared := p.rules.Declared(sort)
	if declared == nil {
		return nil
	}
	names := make([]string, len(declared))
	for i, field := range declared {
		names[i] = field.Name
	}
	return names
}

// knownNames lists what a mention of one sort may name. It is nil for a sort that is not checked.
func (p *Program) knownNames(sort string, allLoaded bool) []string {
	switch sort {
	case "procedure":
		if allLoaded {
			return p.procedureNames()
		}
	case "game.", "view.":
		var names []string
		for _, m := range membersOf(strings.TrimSuffix(sort, ".")) {
			names = append(names, m.name)
		}
		return names
	case "game.option.", "view.option.":
		return p.declaredNames("option")
	case callableSort:
		return p.declaredNames("function")
	case "order":
		if names := p.declaredNames(sort); names != nil {
			return append(names, "none")
		}
	case "event", "roll", "rule", "phase", "question", "chart":
		return p.declaredNames(sort)
	}
	return nil
}

// checkNames reports each name that some scripts write out and that stands for
// nothing. Procedures are checked only if all the scripts have loaded.
func (p *Program) checkNames(chunks []*chunk, allLoaded bool, problems *fault.List) {
	knownBySort := map[string][]string{}
	for _, c := range chunks {
		for _, m := range c.mentions {
			known, seen := knownBySort[m.sort]
			if !seen {
				known = p.knownNames(m.sort, allLoaded)
				knownBySort[m.sort] = known
			}
			if known != nil && !slices.Contains(known, m.name) {
				problems.Add(source.Where{File: c.file, Line: m.line}, "%s", unknownName(m.sort, m.name, known))
			}
		}
	}
}

// usualClasses gives the class of thing that a script most likely holds under a name.
var usualClasses = map[string]string{
	"unit.":          "unit",
	"place.":         "place",
	"link.":          "link",
	"side.":          "side",
	"commander.":     "commander",
	"step.unit.":     "unit",
	"step.from.":     "place",
	"step.to.":       "place",
	"step.link.":     "link",
	"game.campaign.": "campaign",
}

// Doubts lists what is allowed but probably a slip: all that [engine.Rules.Doubts] does, and each attribute that
// a variable called unit, place or the like does not have. That is no error, since such a variable may hold anything.
func (p *Program) Doubts() []*source.Fault {
	var doubts fault.List
	for _, c := range p.chunks {
		for _, m := range c.mentions {
			class, isThing := usualClasses[m.sort]
			if !isThing {
				continue
			}
			if cure, lacks := p.lacksAttribute(class, m.name); lacks {
				where := source.Where{File: c.file, Line: m.line}
				doubts.Add(where, "A %s has no attribute %q. %s", class, m.name, cure)
			}
		}
	}
	inScripts := func(name string) bool {
		return slices.ContainsFunc(p.chunks, func(c *chunk) bool { return c.texts[name] })
	}
	return append(doubts, p.rules.Doubts(inScripts)...)
}

// lacksAttribute reports whether a class has no attribute of some name, and then suggests one.
func (p *Program) lacksAttribute(class, name string) (cure string, lacks bool) {
	var all, shown []string
	for _, attribute := range p.rules.Declared(class) {
		all = append(all, attribute.Name)
		if attribute.Access != "internal" {
			shown = append(shown, attribute.Name)
		}
	}
	switch {
	case all == nil || slices.Contains(all, name):
		return "", false
	case english.Nearest(name, all) != "":
		return english.Suggest(name, all), true
	}
	return english.Suggest(name, shown), true
}

package scripting

import (
	"flag"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/promised"
	"warden/internal/refpage"
)

var update = flag.Bool("update", false, "add new names to the list of promised ones, and rewrite the reference page")

func TestNoPromisedNameIsGone(t *testing.T) {
	t.Parallel()
	names := promised.Names{}
	for _, m := range api() {
		names.Add("Lua "+m.of, m.name)
	}
	names.Check(t, *update)
}

// The reference page is written from the same members that scripts are given.
func TestReferencePage(t *testing.T) {
	t.Parallel()
	p := &refpage.Page{}
	describeHooks(p)
	describeMembers(p, "At the top level of a script", "warden", "warden")
	describeMembers(p, "Reading a game, or a deputy's view", "both", "game")
	describeMembers(p, "Changing the game", "game", "game")
	describeMembers(p, "For a deputy", "view", "view")
	p.Check(t, "../docs/lua.md", "./scripting", *update)
}

func describeHooks(p *refpage.Page) {
	p.Section("Hooks", "In the order that they come in a turn; "+
		"see also [the order of things](hcl.md#the-order-of-things). A `step` has `unit`,\n"+
		"`from`, `to` and, except in `moved`, `link`. In `before_step`, `step:fail(reason)` stops it.")
	p.Columns("Event", "Its function", "When")
	var anyRules engine.Rules // events are the same in all
	for _, event := range anyRules.Declared("event") {
		given := []string{"game"}
		if givesStep(event.Name) {
			given = append(given, "step")
		} else {
			for _, field := range anyRules.Declared("event." + event.Name) {
				given = append(given, field.Name)
			}
		}
		p.Row(event.Name, "`function("+strings.Join(given, ", ")+")`", event.Description)
	}
}

// describeMembers lists the members that have one value of member.of, as a script writes them after an object's name.
func describeMembers(p *refpage.Page, heading, of, object string) {
	p.Section(heading, "")
	p.Columns("Name", "Meaning")
	for _, m := range api() {
		switch {
		case m.of != of:
			continue
		case m.params == nil:
			p.Row(object+"."+m.name, m.description)
		case object == "warden": // a library of functions, and so called with no colon
			p.Row(object+"."+m.signature(), m.description)
		default:
			p.Row(object+":"+m.signature(), m.description)
		}
	}
}

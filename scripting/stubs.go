package scripting

import (
	"cmp"
	"fmt"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/layering"
)

// Stubs describes the Lua API, and the ruleset's attributes and options, in the annotations of the Lua language server.
func (p *Program) Stubs() string {
	s := &stubs{rules: p.rules}
	s.say("---@meta\n-- The types of %s, for editors. To write them again: warden rules --format lua",
		layering.Name(p.rules.Layers()))
	for class := view.Unit; class <= view.Campaign; class++ {
		s.class(english.Capital(class.String()), p.rules.Declared(class.String()))
	}
	s.class("Options", p.rules.Declared("option"))
	s.say("\n---@class Step\n---@field unit Unit\n---@field from Place\n---@field to Place\n---@field link Link")
	s.say("---@field fail fun(self: Step, reason: string) # In before_step: stops the step.")
	for _, object := range []string{"game", "view", "warden"} {
		s.object(object)
	}
	return s.text.String()
}

// stubs is the state of writing them.
type stubs struct {
	rules *engine.Rules
	text  strings.Builder
}

func (s *stubs) say(format string, args ...any) { fmt.Fprintf(&s.text, format+"\n", args...) }

// plainLuaTypes gives the Lua type for each of a ruleset's that is no thing and no list of something.
var plainLuaTypes = map[string]string{
	"flag": "boolean", "number": "number", "whole number": "number", "time": "number", "text": "string",
	"date": "string", "record by date": "table",
	"list": "any[]", "record": "table", "any": "any", "nothing": "nil",
}

// luaType gives the annotation for a type as a ruleset writes it, with any choices that its texts are held to.
func luaType(typeName string, choices []string) string {
	if item, isList := strings.CutPrefix(typeName, "list of "); isList {
		return "(" + luaType(item, choices) + ")[]"
	}
	if typeName == "text" && choices != nil {
		return `"` + strings.Join(choices, `"|"`) + `"`
	}
	return cmp.Or(plainLuaTypes[typeName], english.Capital(typeName))
}

func (s *stubs) class(name string, fields []view.Field) {
	s.say("\n---@class %s", name)
	for _, field := range fields {
		s.say("---@field %s %s # %s", field.Name, luaType(field.Type, field.Choices), field.Description)
	}
}

func (s *stubs) object(name string) {
	var fields []view.Field
	var methods []member
	for _, m := range membersOf(name) {
		switch {
		case m.params != nil:
			methods = append(methods, m)
		case m.name == "option":
			fields = append(fields, view.Field{Name: m.name, Type: "Options", Description: m.description})
		default:
			fields = append(fields, view.Field{Name: m.name, Type: m.fieldType, Description: m.description})
		}
	}
	s.class(english.Capital(name), fields)
	if name == "warden" {
		s.say("warden = {}")
	} else {
		s.say("local %s = {}", name)
	}
	for _, m := range methods {
		s.method(name, m)
	}
}

func (s *stubs) method(object string, m member) {
	s.say("\n---%s", m.description)
	var names []string
	for i := range m.params {
		name, annotation := m.annotate(i)
		s.say("---@param %s %s", name, annotation)
		names = append(names, name)
	}
	if object != "warden" {
		s.say("---@return any\nfunction %s:%s(%s) end", object, m.name, strings.Join(names, ", "))
		return
	}
	if m.name == "on" {
		s.overloadEvents()
	}
	s.say("function warden.%s(%s) end", m.name, strings.Join(names, ", "))
}

// annotate gives the name and the Lua type of a method's parameter.
func (m *member) annotate(i int) (name, annotation string) {
	p := m.params[i]
	annotation = "any"
	if p.kind != view.Null {
		annotation = luaType(p.kind.String(), nil)
	}
	switch {
	case p.name == "function" && m.name == "deputy":
		return "fn", "fun(view: View)"
	case p.name == "function":
		return "fn", "fun(game: Game, ...): any"
	case m.repeats && i == len(m.params)-1:
		return "...", annotation
	case i >= len(m.params)-m.optional:
		return p.name, annotation + "?"
	}
	return p.name, annotation
}

// overloadEvents says what the hook on each event is given.
func (s *stubs) overloadEvents() {
	for _, event := range s.rules.Declared("event") {
		given := []string{"game: Game"}
		if givesStep(event.Name) {
			given = append(given, "step: Step")
		} else {
			for _, field := range s.rules.Declared("event." + event.Name) {
				given = append(given, field.Name+": "+luaType(field.Type, field.Choices))
			}
		}
		s.say("---@overload fun(event: %q, fn: fun(%s), name: string?)", event.Name, strings.Join(given, ", "))
	}
}

package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/scripting"
)

// EditorFiles returns what an editor with the Lua language server needs in a folder of scripts.
func EditorFiles(r *rules.Ruleset) []*source.File {
	return []*source.File{
		{Name: ".luarc.json", Text: "{\n  \"runtime.version\": \"Lua 5.1\",\n  \"workspace.library\": [\".types\"]\n}\n"},
		{Name: ".types/warden.lua", Text: Stubs(r)},
	}
}

func luaType(t world.Type) string {
	switch {
	case t.Choices != nil && t.Kind == value.Text:
		return `"` + strings.Join(t.Choices, `"|"`) + `"`
	case t.Kind == value.List && t.Item != nil:
		return "(" + luaType(*t.Item) + ")[]"
	case t.Kind.IsThing():
		return english.Capital(t.Kind.String())
	}
	return map[value.Kind]string{value.Flag: "boolean", value.Numeric: "number", value.Text: "string",
		value.List: "any[]", value.Record: "table", value.Any: "any", value.Nothing: "nil"}[t.Kind]
}

// Stubs describes the Lua API, and a ruleset's attributes and options, in the annotations of the Lua language server.
func Stubs(r *rules.Ruleset) string {
	var text strings.Builder
	say := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	say("---@meta\n-- The types of %s, for editors. To write them again: warden rules --format lua", r.Name)
	for _, class := range value.Classes() {
		say("\n---@class %s", english.Capital(class.String()))
		for _, a := range r.Schema.Class(class).Attributes {
			say("---@field %s %s # %s", a.Name, luaType(a.Type), a.Description)
		}
	}
	say("\n---@class Options")
	for _, option := range r.Options {
		say("---@field %s %s # %s", option.Name, luaType(option.Type), option.Origin.Text)
	}
	say("\n---@class Step\n---@field unit Unit\n---@field from Place\n---@field to Place\n---@field link Link")
	say("---@field fail fun(self: Step, reason: string) # In before_step: stops the step.")
	for _, object := range []string{"game", "view", "warden"} {
		members := slices.DeleteFunc(scripting.API(), func(m scripting.Member) bool { return m.Of != object && (m.Of != "both" || object == "warden") })
		say("\n---@class %s", english.Capital(object))
		for _, m := range members {
			if m.Params == nil {
				say("---@field %s %s # %s", m.Name, strings.Replace(luaType(m.Type), "table", map[bool]string{true: "Options", false: "table"}[m.Name == "option"], 1), m.Description)
			}
		}
		say("%s%s = {}", map[bool]string{false: "local "}[object == "warden"], object)
		for _, m := range members {
			if m.Params != nil {
				say("\n%s", function(object, m))
			}
		}
	}
	return text.String()
}

func function(object string, m scripting.Member) string {
	lines, names := []string{"---" + m.Description}, []string{}
	for i, param := range m.Params {
		name, kind := param.Name, luaType(param.Type)
		switch {
		case name == "function":
			name, kind = "fn", "fun(game: Game, ...): any"
			if m.Name == "deputy" {
				kind = "fun(view: View)"
			}
		case m.Repeats && i == len(m.Params)-1:
			name = "..."
		case i >= len(m.Params)-m.Optional:
			kind += "?"
		}
		lines, names = append(lines, "---@param "+name+" "+kind), append(names, name)
	}
	separator := ":"
	if object == "warden" {
		separator = "."
	} else {
		lines = append(lines, "---@return any")
	}
	for _, event := range rules.Events() {
		if object == "warden" && m.Name == "on" {
			given := []string{"game: Game"}
			for _, v := range event.Given {
				given = append(given, v.Name+": "+luaType(v.Type))
			}
			if scripting.GivesStep(event.Name) {
				given = []string{"game: Game", "step: Step"}
			}
			lines = append(lines, fmt.Sprintf("---@overload fun(event: %q, fn: fun(%s), name: string?)", event.Name, strings.Join(given, ", ")))
		}
	}
	return strings.Join(append(lines, "function "+object+separator+m.Name+"("+strings.Join(names, ", ")+") end"), "\n")
}

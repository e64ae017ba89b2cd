package scripting

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/engine/view"
	"warden/internal/english"
)

const longestPrinted = 1000 // letters of one value

// print is Lua's print. It writes for the referee alone.
func (h *host) print(L *lua.LState) int {
	var parts []string
	var about []view.Value
	for i := 1; i <= L.GetTop(); i++ {
		parts = append(parts, english.Shorten(h.show(L.Get(i), 2), longestPrinted))
		about = append(about, thingIn(L.Get(i)))
	}
	h.box.spend(100)
	line := h.box.where().String() + " prints: " + strings.Join(parts, " ")
	switch {
	case h.call.tx != nil:
		h.call.tx.Print(view.Of(about), line)
	case h.call.desk != nil:
		h.call.desk.Print(line)
	default:
		h.printed = append(h.printed, line)
	}
	return 0
}

// show gives a value as text, with the first items of a table, to some depth.
func (h *host) show(v lua.LValue, depth int) string {
	const mostShown = 20
	t, isTable := v.(*lua.LTable)
	if !isTable || depth == 0 {
		return english.Shorten(toText(v), longestPrinted)
	}
	var parts []string
	for key, item := t.Next(lua.LNil); key != lua.LNil; key, item = t.Next(key) {
		h.box.spend(10)
		if len(parts) == mostShown {
			parts = append(parts, "...")
			break
		}
		part := h.show(item, depth-1)
		if name := h.show(key, 0); name != strconv.Itoa(len(parts)+1) { // an item of a list goes without its number
			part = name + " = " + part
		}
		parts = append(parts, part)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

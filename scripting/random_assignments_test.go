package scripting

import (
	"math/rand/v2"
	"strings"
)

// This file writes scripts of assignments at random, for compare_test.go.

func pick(r *rand.Rand, words ...string) string { return words[r.IntN(len(words))] }

func randomOperand(r *rand.Rand, depth int) string {
	if depth == 0 || r.IntN(3) > 0 {
		return pick(r, "a", "b", "c", "up", "g", "t.x", "t.y", "t[1]", "t.none", "7", "false", "nil", "two()", "not a")
	}
	left := randomOperand(r, depth-1)
	operator := pick(r, " and ", " or ", " == ", " ~= ")
	return "(" + left + operator + randomOperand(r, depth-1) + ")"
}

// randomAssignment sets up to three of an argument, locals, an upvalue, a global and fields, all at once.
func randomAssignment(r *rand.Rand) string {
	targets := []string{"a", "b", "c", "up", "g", "t.x", "t.y", "t[1]"}
	r.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
	var values []string
	for range 1 + r.IntN(4) {
		values = append(values, randomOperand(r, 2))
	}
	return strings.Join(targets[:1+r.IntN(3)], ", ") + " = " + strings.Join(values, ", ") + ";\n"
}

// randomAssignments makes three assignments, and returns all that they could have changed.
func randomAssignments(r *rand.Rand) string {
	const before = `local up = 4; g = 5; local function two() return 8, 9 end
		return (function(a) local b, c, t = 2, 3, {6, x = 10, y = 11}
		`
	const after = `local all = {a, b, c, up, g, t.x, t.y, t[1]}
		for i = 1, 8 do all[i] = tostring(all[i]) end
		return table.concat(all, " ") end)(1)`
	return before + randomAssignment(r) + randomAssignment(r) + randomAssignment(r) + after
}

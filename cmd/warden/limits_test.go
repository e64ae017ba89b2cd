//go:build linux

package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"warden/internal/testsize"
)

// hostileHouseRules gives files that could hang or kill a process, or reach outside the game, by their names.
func hostileHouseRules() map[string]string {
	inPlay := func(body string) string { return `warden.during("moves", function(game) ` + body + ` end)` }
	forEver := func(body string) string { return inPlay("while true do " + body + " end") }
	rule := func(keys string) string { return "rule \"r\" {\nduring = \"moves\"\n" + keys + "\n}" }
	formula := func(expression string) string { return rule(`referee = "${` + expression + `}"`) }
	nested := func(opening, middle, closing string, depth int) string {
		return strings.Repeat(opening, depth) + middle + strings.Repeat(closing, depth)
	}
	return map[string]string{
		"files.lua":     `io.open("campaign.db")`,
		"rolls.hcl":     rule("each = \"division\"\nroll = \"muster\"\ntimes = 1000000000"),
		"load.lua":      `loadstring("return 1")`,
		"require.lua":   `require("os")`,
		"process.lua":   inPlay(`os.execute("true")`),
		"clock.lua":     inPlay(`return os.clock()`),
		"random.lua":    inPlay(`return math.random(6)`),
		"pcall.lua":     `while true do pcall(function() while true do end end) end`,
		"coroutine.lua": `coroutine.wrap(function() while true do end end)()`,
		"loop.lua":      inPlay(`while true do end`),
		"tail.lua":      inPlay(`local function f() return f() end f()`),
		"pattern.lua":   `(("a"):rep(9999)):find("a*a*a*a*a*a*b")`,
		"gsub.lua":      `(("a"):rep(9999)):gsub("", ("a"):rep(99999))`,
		"rep.lua":       `(("x"):rep(1e6)):rep(1e6)`,
		"join.lua":      inPlay(`local s = "x" while true do s = s .. s end`),
		"concat.lua":    `local t, s = {}, ("x"):rep(9e5) for i = 1, 9999 do t[i] = s end table.concat(t)`,
		"format.lua":    `("%999999999d"):format(1)`,
		"index.lua":     `local t = {} t[6e7] = 1`,
		"tables.lua":    `local t = {} while true do t = { t, t, t, t, t, t, t, t } end`,
		"nested.lua":    "return " + nested("(", "1", ")", 100_000) + " + " + nested("- ", "1", "", 9999),
		"blocks.lua":    nested("do ", "", "end ", 30_000),
		"global.lua":    inPlay(`count = 1`),
		"upvalue.lua":   `local seen = {} ` + inPlay(`seen[1] = true`),
		"news.lua":      forEver(`game:tell(game.sides, ("x"):rep(9e5))`),
		"units.lua":     forEver(`game:add_unit("u", { kind = "magazine", side = "west", at = "gratz" })`),
		"prints.lua":    forEver(`print(("x"):rep(999))`),
		"circle.lua":    `warden.on("moved", function(game, step) step.unit.at = step.from end)`,
		"brackets.hcl":  "x = " + strings.Repeat("[", 100_000),
		"number.hcl":    formula(`"1e99999999" + 0`),
		"huge.hcl":      formula(`1e99999999`),
		"zero.hcl":      formula(`1 / 0`),
		"loops.hcl":     formula(nested(`[for x in range(1, 999) : `, "x", "]", 5)),
		"range.hcl":     formula(`range(1, 9000000000)`),
		"dice.hcl":      "roll \"r\" {\ndice = \"999999999d999999999\"\nby = \"unit\"\n}",
	}
}

// Each runs with 1 GB of memory and a minute, and must be refused at its file and line, with no campaign made.
func TestHostileHouseRulesAreRefused(t *testing.T) {
	t.Parallel()
	const limited = `ulimit -d 1048576 && exec warden run --ruleset frederick --house "$0"`
	for name, text := range hostileHouseRules() {
		t.Run(name, func(t *testing.T) {
			if name == "units.lua" && !testsize.IsLong() {
				t.Skip("only the limit on time stops this one, so it is left to a long run")
			}
			t.Parallel()
			dir := t.TempDir()
			putFile(t, dir, name, text)
			limit, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			command := exec.CommandContext(limit, "sh", "-c", limited, name)
			command.Dir = dir
			output, err := command.CombinedOutput()
			if exitStatus(err) != 1 || !regexp.MustCompile(`^`+name+`:\d+: `).Match(output) {
				t.Errorf("%v\n%.400s", err, output)
			}
			if left := must(os.ReadDir(dir)); len(left) != 1 {
				t.Errorf("it left %v", left)
			}
		})
	}
}

func TestAHouseRuleCannotReadAFileByALink(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	putFile(t, dir, "private.txt", "my secret")
	if err := os.Mkdir(filepath.Join(dir, "theirs"), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("../private.txt", filepath.Join(dir, "theirs", "rule.hcl")); err != nil {
		t.Fatal(err)
	}
	output, err := commandIn(dir, "warden", "check", "theirs", "--ruleset", "frederick").CombinedOutput()
	if err == nil || strings.Contains(string(output), "secret") {
		t.Errorf("%v: %s", err, output)
	}
}

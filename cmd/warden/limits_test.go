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
)

// Each of these could hang or kill a process. Here it runs with 1 GB of memory and
// a minute, and must be refused at its file and line, with no campaign made.
func TestHostileHouseRulesAreRefused(t *testing.T) {
	t.Parallel()
	inPlay := func(body string) string { return `warden.during("moves", function(game) ` + body + ` end)` }
	formula := func(expression string) string {
		return `rule "r" {` + "\nduring = \"moves\"\nreferee = \"${" + expression + "}\"\n}"
	}
	for name, text := range map[string]string{
		"files.lua":     `io.open("campaign.db")`,
		"rolls.hcl":     "rule \"r\" {\nduring = \"moves\"\neach = \"division\"\nroll = \"muster\"\ntimes = 1000000000\n}",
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
		"nested.lua":    "return " + strings.Repeat("(", 100_000) + "1" + strings.Repeat(")", 100_000) + " + " + strings.Repeat("- ", 9999) + "1",
		"blocks.lua":    strings.Repeat("do ", 30_000) + strings.Repeat("end ", 30_000),
		"global.lua":    inPlay(`count = 1`),
		"upvalue.lua":   `local seen = {} ` + inPlay(`seen[1] = true`),
		"news.lua":      inPlay(`while true do game:tell(game.sides, ("x"):rep(9e5)) end`),
		"units.lua":     inPlay(`while true do game:add_unit("u", { kind = "magazine", side = "west", at = "gratz" }) end`),
		"prints.lua":    inPlay(`while true do print(("x"):rep(999)) end`),
		"circle.lua":    `warden.on("moved", function(game, step) step.unit.at = step.from end)`,
		"brackets.hcl":  "x = " + strings.Repeat("[", 100_000),
		"number.hcl":    formula(`"1e99999999" + 0`),
		"huge.hcl":      formula(`1e99999999`),
		"zero.hcl":      formula(`1 / 0`),
		"loops.hcl":     formula(strings.Repeat(`[for x in range(1, 999) : `, 5) + "x" + strings.Repeat("]", 5)),
		"range.hcl":     formula(`range(1, 9000000000)`),
		"dice.hcl":      "roll \"r\" {\ndice = \"999999999d999999999\"\nby = \"unit\"\n}",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
			limit, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			command := exec.CommandContext(limit, "sh", "-c", `ulimit -d 1048576 && exec warden run --ruleset frederick --house "$0"`, name)
			command.Dir = dir
			output, err := command.CombinedOutput()
			if exitStatus(err) != 1 || !regexp.MustCompile(`^`+name+`:\d+: `).Match(output) {
				t.Errorf("%v\n%.400s", err, output)
			}
			if left, _ := os.ReadDir(dir); len(left) != 1 {
				t.Errorf("it left %v", left)
			}
		})
	}
}

func TestAHouseRuleCannotReadAFileByALink(t *testing.T) {
	dir := t.TempDir()
	_ = os.Mkdir(filepath.Join(dir, "theirs"), 0o777)
	_ = os.WriteFile(filepath.Join(dir, "private.txt"), []byte("my secret"), 0o666)
	if err := os.Symlink("../private.txt", filepath.Join(dir, "theirs", "rule.hcl")); err != nil {
		t.Fatal(err)
	}
	if output, err := in(dir, "warden", "check", "theirs", "--ruleset", "frederick").CombinedOutput(); err == nil || strings.Contains(string(output), "secret") {
		t.Errorf("%v: %s", err, output)
	}
}

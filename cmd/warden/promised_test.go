package main

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/ruletest"
	"warden/internal/scripting"
	"warden/internal/setup"
)

// names is what scripts, rulesets and house rules can rely on, in groups.
type names map[string][]string

func (n names) add(group string, more ...string) { n[group] = append(n[group], more...) }

// TestNoPromisedNameIsGone compares today's names with testdata/promised.list. With -update, new ones
// are added to that file. Nothing is ever taken from it.
func TestNoPromisedNameIsGone(t *testing.T) {
	t.Parallel()
	const path = "testdata/promised.list"
	now, promised := names{}, names{}
	now.ofCommands(t)
	now.ofLanguages()
	now.ofRulesets()
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		group, all, _ := strings.Cut(line, ":")
		promised.add(group, strings.Fields(all)...)
		for _, name := range strings.Fields(all) {
			if !slices.Contains(now[group], name) {
				t.Errorf("%s: %s is gone, and users rely on it", group, name)
			}
		}
	}
	var text strings.Builder
	for _, group := range slices.Sorted(maps.Keys(now)) {
		all := slices.Compact(slices.Sorted(slices.Values(now[group])))
		if len(all) > len(promised[group]) && !*update {
			t.Errorf("%s has new names. If they are to be kept for ever, run this test with -update.", group)
		}
		for some := range slices.Chunk(all, 8) {
			text.WriteString(group + ": " + strings.Join(some, " ") + "\n")
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(path, []byte(text.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func (n names) ofCommands(t *testing.T) {
	dir := copyOf(t, "testdata/stored/format-1/frederick")
	for _, c := range commands() {
		for _, flag := range regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)`).FindAllStringSubmatch(succeed(t, dir, "warden", c.name, "--help"), -1) {
			n.add("flags of "+c.name, strings.Fields(flag[1]+" "+flag[2])...)
		}
	}
	for name, text := range map[string]string{"blue.txt": "> quoted\nb1 (M9) scout", "sketch.csv": "woods,plain\nhills,plain\n", "idle.hcl": `rule "idle" {}`} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range []string{"status", "status --as blue", "why b1", "verify", "report", "rulesets", "rules", "amend --set supply_range=1 --what-if",
		"orders blue.txt --as blue", "check idle.hcl --ruleset frederick", "test frederick", "fork frederick club", "map info sketch.csv",
		"odds 2d6", "odds 2d6>7", "sim --ruleset frederick --games 2 --seed a --vs-set supply_range=1", "version"} {
		if strings.HasPrefix(line, "orders") {
			succeed(t, dir, "warden", "undo", "--turn", "1")
		}
		n.addKeys("JSON of "+words(line)[0], "", decoded(t, succeed(t, dir, words("warden "+line+" --json")...)))
	}
}

// addKeys puts a * for each id, and leaves out what a ruleset declares.
func (n names) addKeys(group, path string, v any) {
	byID := regexp.MustCompile(`\b(waiting|fields|sides|commanders|places|links|units|options|win_shares)$`)
	declared := regexp.MustCompile(`(^|\.)(facts|args|distribution|wins|losses|battles_by_place|parts)$|^options$`)
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			n.addKeys(group, path, item)
		}
	case map[string]any:
		for key, inner := range v {
			if declared.MatchString(path) {
				return
			}
			if byID.MatchString(path) {
				key = "*"
			}
			n.add(group, strings.TrimPrefix(path+"."+key, "."))
			n.addKeys(group, strings.TrimPrefix(path+"."+key, "."), inner)
		}
	}
}

func (n names) addShapes(group string, shapes []*syntax.Shape) {
	for _, s := range shapes {
		n.add(group, s.Type)
		for _, key := range s.Keys {
			n.add(group+" "+s.Type, key.Name)
		}
		n.addShapes(group+" "+s.Type, s.Blocks)
	}
}

func (n names) addAttributes(group string, schema *world.Schema, from *world.Schema) {
	for _, class := range value.Classes() {
		for _, a := range schema.Class(class).Attributes {
			if from == nil || from.Class(class).Attribute(a.Name) == nil {
				n.add(group, class.String()+"."+a.Name)
			}
		}
	}
}

func (n names) ofLanguages() {
	n.addShapes("HCL ruleset", rules.RulesetShape().Blocks)
	n.addShapes("HCL scenario", scenario.Shape().Blocks)
	n.addShapes("HCL cases", ruletest.Shape().Blocks)
	n.addAttributes("attributes", world.NewSchema(nil, nil), nil)
	for _, f := range rules.Functions() {
		n.add("functions", f.Name)
	}
	for _, event := range rules.Events() {
		for _, given := range event.Given {
			n.add("events", event.Name+"."+given.Name)
		}
		n.add("events", event.Name)
	}
	for _, m := range scripting.API() {
		n.add("Lua "+m.Of, m.Name)
	}
}

// ofRulesets adds all that a house rule can name.
func (n names) ofRulesets() {
	for _, name := range setup.BundledNames() {
		loaded, _, err := setup.Gather(setup.Request{Ruleset: name})
		if err != nil {
			panic(err)
		}
		n.add(name+" scenario", must(setup.FindRuleset(name)).Scenarios()...)
		n.addAttributes(name+" attribute", loaded.Rules.Schema, world.NewSchema(nil, nil))
		for address := range loaded.Rules.Origins {
			if kind, rest, named := strings.Cut(address, "."); named && kind != "attribute" {
				n.add(name+" "+kind, rest)
			}
		}
		for _, p := range loaded.Scripts.Procedures() {
			n.add(name+" script", p.Name)
		}
	}
}

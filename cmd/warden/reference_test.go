package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/internal/engine/expr"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/ruletest"
	"warden/internal/scripting"
)

var update = flag.Bool("update", false, "rewrite the reference pages")

const generated = "<!-- The rest is written from the code, by: go test ./cmd/warden -run Reference -update -->\n"

// The reference pages are written from the same tables that the loaders check against.
func TestReferencePages(t *testing.T) {
	for name, write := range map[string]func(*page){
		"scenarios": func(p *page) { p.shapes("", scenario.Shape().Blocks) },
		"cases":     func(p *page) { p.shapes("", ruletest.Shape().Blocks, scenario.Shape().Blocks...) },
		"hcl":       (*page).language,
		"lua":       (*page).lua,
	} {
		path := "../../docs/" + name + ".md"
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		intro, _, _ := strings.Cut(string(text), generated)
		p := &page{described: map[string]bool{}}
		write(p)
		wanted := intro + generated + p.String()
		if *update {
			err = os.WriteFile(path, []byte(wanted), 0o666)
		} else if diff := cmp.Diff(string(text), wanted); diff != "" {
			t.Errorf("%s is out of date. Run this test with -update.\n%s", path, diff)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

type page struct {
	strings.Builder
	described map[string]bool
}

func (p *page) table(heading string, columns ...string) {
	fmt.Fprintf(p, "%s\n| %s |\n|%s\n", heading, strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
}

func (p *page) row(name string, cells ...string) {
	fmt.Fprintf(p, "| `%s` | %s |\n", name, strings.Join(cells, " | "))
}

// shapes describes each type of block once, except those that another page does.
func (p *page) shapes(within string, shapes []*syntax.Shape, elsewhere ...*syntax.Shape) {
	for _, s := range elsewhere {
		p.described[s.Type+s.Description] = true
	}
	for _, s := range shapes {
		if p.described[s.Type+s.Description] {
			continue
		}
		p.described[s.Type+s.Description] = true
		heading := s.Type
		for _, label := range s.Labels {
			heading += ` "` + strings.ToUpper(label) + `"`
		}
		if within == "" {
			fmt.Fprintf(p, "\n## `%s`\n\n%s\n", heading, s.Description)
		} else {
			fmt.Fprintf(p, "\n### `%s`, in `%s`\n\n%s\n", heading, within, s.Description)
		}
		p.keys(s)
		p.shapes(s.Type, s.Blocks)
	}
}

func (p *page) keys(s *syntax.Shape) {
	var blocks []string
	for _, inner := range s.Blocks {
		blocks = append(blocks, "`"+inner.Type+"`")
	}
	if blocks != nil {
		fmt.Fprintf(p, "It may hold the blocks %s.\n", strings.Join(blocks, ", "))
	}
	begun := false
	for i, key := range s.Keys {
		if cites := len(s.Keys) >= 3 && s.Keys[len(s.Keys)-1].Name == "ruling"; cites && i >= len(s.Keys)-3 {
			break // the page's introduction covers these
		}
		if !begun {
			p.table("", "Key", "Meaning")
		}
		begun = true
		p.row(key.Name, map[bool]string{true: "Needed. "}[key.Required]+key.Description)
	}
}

func (p *page) language() {
	p.table("\n## Names in every expression\n", "Name", "Meaning")
	for _, global := range expr.Globals() {
		p.row(global.Name, global.Description)
	}
	p.table("\n## Attributes in every ruleset\n\nEverything has `id`, `name` and `aliases`.\n", "Attribute", "Type", "Meaning")
	schema := world.NewSchema(nil, nil)
	for _, class := range value.Classes() {
		for _, a := range schema.Class(class).Attributes[3:] {
			p.row(class.String()+"."+a.Name, a.Type.String(), a.Description)
		}
	}
	p.table("\n## Functions\n", "Function", "Meaning")
	for _, f := range rules.Functions() {
		p.row(f.Signature(), f.Description)
	}
	p.table("\n## Events\n\nIn the order that they come in a turn.\n", "Event", "Given", "When")
	for _, event := range rules.Events() {
		p.row(event.Name, strings.Trim((&expr.Function{Params: event.Given}).Signature(), "()"), event.Description)
	}
	p.shapes("", rules.RulesetShape().Blocks)
}

func (p *page) lua() {
	p.table("\n## Hooks\n\nIn the order that they come in a turn; see also [the order of things](hcl.md#the-order-of-things). A `step` has `unit`,\n"+
		"`from`, `to` and, except in `moved`, `link`. In `before_step`, `step:fail(reason)` stops it.\n", "Event", "Its function", "When")
	for _, event := range rules.Events() {
		given := append([]expr.Var{{Name: "game"}}, event.Given...)
		if scripting.GivesStep(event.Name) {
			given = []expr.Var{{Name: "game"}, {Name: "step"}}
		}
		p.row(event.Name, "`"+(&expr.Function{Name: "function", Params: given}).Signature()+"`", event.Description)
	}
	for _, part := range [][3]string{{"warden", "warden.", "At the top level of a script"}, {"both", "game:", "Reading a game, or a deputy's view"},
		{"game", "game:", "Changing the game"}, {"view", "view:", "For a deputy"}} {
		p.table("\n## "+part[2]+"\n", "Name", "Meaning")
		for _, m := range scripting.API() {
			call := &expr.Function{Name: part[1] + m.Name, Params: m.Params, Optional: m.Optional, Repeats: m.Repeats}
			switch {
			case m.Of != part[0]:
			case m.Params == nil:
				p.row(strings.Replace(call.Name, ":", ".", 1), m.Description)
			default:
				p.row(call.Signature(), m.Description)
			}
		}
	}
}

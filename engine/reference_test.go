package engine_test

import (
	"slices"
	"strings"
	"testing"

	"warden/engine/internal/cases"
	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/scenario"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/refpage"
)

// The reference pages are written from the same shapes that the loaders check against.
func TestReferencePages(t *testing.T) {
	t.Parallel()
	for name, write := range map[string]func(*page){
		"hcl":       (*page).rulesets,
		"scenarios": (*page).scenarios,
		"cases":     (*page).cases,
	} {
		p := &page{described: map[string]bool{}}
		write(p)
		p.Check(t, "../docs/"+name+".md", "./engine", *update)
	}
}

// page is a reference page about one sort of HCL file.
type page struct {
	refpage.Page
	described map[string]bool // the shapes that need no more describing, by their identity
}

// identity is the same for a shape wherever it may stand, and differs between two that only have the same type.
func identity(s *syntax.Shape) string { return s.Type + s.Description }

func (p *page) rulesets() {
	p.globals()
	p.attributes()
	p.functions("Functions", "", rules.Functions())
	p.functions("Functions of formations", "These come with a [`formations`](#formations) block.",
		rules.FormationFunctions())
	p.events()
	p.Section("Effects", "A `rule`, an `order` and an `outcome` all take these keys.")
	p.keys(rules.EffectKeys())
	p.shapes("", rules.RulesetShape().Blocks)
}

func (p *page) scenarios() { p.shapes("", scenario.Shape().Blocks) }

// cases leaves the blocks that a case has in common with a scenario to the page about scenarios.
func (p *page) cases() {
	for _, s := range scenario.Shape().Blocks {
		p.described[identity(s)] = true
	}
	p.shapes("", cases.Shape().Blocks)
}

func (p *page) globals() {
	p.Section("Names in every expression", "")
	p.Columns("Name", "Meaning")
	for _, global := range expr.Globals() {
		p.Row(global.Name, global.Description)
	}
}

func (p *page) attributes() {
	p.Section("Attributes in every ruleset", "Everything has `id`, `name` and `aliases`.")
	p.Columns("Attribute", "Type", "Meaning")
	schema := world.NewSchema(nil, nil)
	for _, class := range value.Classes() {
		for _, a := range schema.Class(class).Attributes {
			if !slices.Contains([]string{"id", "name", "aliases"}, a.Name) {
				p.Row(class.String()+"."+a.Name, a.Type.String(), a.Description)
			}
		}
	}
}

func (p *page) functions(heading, note string, functions []*expr.Function) {
	p.Section(heading, note)
	p.Columns("Function", "Meaning")
	for _, f := range functions {
		p.Row(f.Signature(), f.Description)
	}
}

func (p *page) events() {
	p.Section("Events", "In the order that they come in a turn.")
	p.Columns("Event", "Given", "When")
	for _, event := range rules.Events() {
		var given []string
		for _, v := range event.Given {
			given = append(given, v.Name)
		}
		p.Row(event.Name, strings.Join(given, ", "), event.Description)
	}
}

// shapes describes each type of block once. within is the type of the block that holds them, or empty.
func (p *page) shapes(within string, shapes []*syntax.Shape) {
	for _, s := range shapes {
		if !p.described[identity(s)] {
			p.described[identity(s)] = true
			p.shape(within, s)
			p.shapes(s.Type, s.Blocks)
		}
	}
}

func (p *page) shape(within string, s *syntax.Shape) {
	heading := s.Type
	for _, label := range s.Labels {
		heading += ` "` + strings.ToUpper(label) + `"`
	}
	if within == "" {
		p.Section("`"+heading+"`", s.Description)
	} else {
		p.Line("\n### `%s`, in `%s`\n\n%s", heading, within, s.Description)
	}
	var blocks []string
	for _, inner := range s.Blocks {
		blocks = append(blocks, "`"+inner.Type+"`")
	}
	if blocks != nil {
		p.Line("It may hold the blocks %s.", strings.Join(blocks, ", "))
	}
	keys, hasEffects := withoutEffects(withoutCiting(s.Keys))
	if hasEffects {
		p.Line("It also takes the keys under [Effects](#effects).")
	}
	p.keys(keys)
}

func (p *page) keys(keys []syntax.Term) {
	if len(keys) > 0 {
		p.Columns("Key", "Meaning")
	}
	for _, key := range keys {
		if key.Required {
			p.Row(key.Name, "Needed. "+key.Description)
		} else {
			p.Row(key.Name, key.Description)
		}
	}
}

// withoutCiting leaves off description, source and ruling, which the page's introduction covers.
func withoutCiting(keys []syntax.Term) []syntax.Term {
	const citing = 3
	if len(keys) >= citing && keys[len(keys)-1].Name == "ruling" {
		return keys[:len(keys)-citing]
	}
	return keys
}

// withoutEffects leaves off the effects if the keys end with them, and reports whether they do.
func withoutEffects(keys []syntax.Term) (own []syntax.Term, hasEffects bool) {
	effects := rules.EffectKeys()
	first := len(keys) - len(effects)
	if first >= 0 && slices.Equal(keys[first:], effects) {
		return keys[:first], true
	}
	return keys, false
}

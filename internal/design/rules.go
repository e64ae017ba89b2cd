package design

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/hcltext"
	"warden/internal/outline"
	"warden/internal/setup"
	"warden/scripting"
)

// Choice is the rules that a scenario is drawn for.
type Choice struct {
	Ruleset string   `json:"ruleset"` // a name or a path
	Houses  []string `json:"houses"`  // paths
}

// rules is a [Choice] that has been loaded. Any number of goroutines may use it.
type rules struct {
	Choice
	ruleset *setup.Source
	engine  *engine.Rules
	scripts *scripting.Program
	fields  map[string][]view.Field // by sort

	// lenient is the same with no require blocks, so that a scenario can be drawn before it can be played.
	lenient func() *setup.Loaded
	// examples has the ruleset's own scenarios, the usual one first.
	examples func() []*Plan
	declared func() *Declarations
}

// loadRules raises a fault if the rules have a mistake.
func loadRules(choice Choice) *rules {
	r := &rules{Choice: choice, fields: map[string][]view.Field{}}
	r.ruleset = fault.Must(setup.FindRuleset(choice.Ruleset))
	var err error
	r.engine, r.scripts, err = setup.LoadRules(fault.Must(setup.Layers(r.ruleset, choice.Houses)))
	fault.Check(err)
	for _, sort := range []string{side, commander, place, link, unit} {
		r.fields[sort] = r.engine.Declared(sort)
	}
	r.fields[options] = r.engine.Declared("option")
	r.lenient = sync.OnceValue(r.loadLenient)
	r.examples = sync.OnceValue(r.readExamples)
	r.declared = sync.OnceValue(r.declarations)
	return r
}

// field gives the zero Field if things of the sort have no such attribute.
func (r *rules) field(sort, name string) view.Field {
	for _, field := range r.fields[sort] {
		if field.Name == name {
			return field
		}
	}
	return view.Field{}
}

// canHave is false of an attribute that is only for other kinds of unit.
func (r *rules) canHave(t *Thing, attribute string) bool {
	isIt := func(field view.Field) bool { return field.Name == attribute }
	return t.Sort != unit || slices.ContainsFunc(r.engine.Declared("unit."+t.text("kind")), isIt)
}

// sortNamedBy tells which sort of thing an attribute holds one or a list of, or gives "".
func (r *rules) sortNamedBy(sort, attribute string) string {
	named := strings.TrimPrefix(r.field(sort, attribute).Type, "list of ")
	if slices.Contains(namedSorts, named) {
		return named
	}
	return ""
}

func (r *rules) loadLenient() *setup.Loaded {
	removals := ""
	for _, block := range outline.All(r.engine.Outline(), "require") {
		removals += fmt.Sprintf("remove \"require\" %s {}\n", hcltext.Quoted(outline.Name(block)))
	}
	file := &source.File{Name: "unfinished.hcl", Text: removals}
	layer := &source.Layer{Name: "unfinished", House: true, Files: []*source.File{file}}
	loaded, scripts, err := setup.LoadRules(append(slices.Clone(r.engine.Layers()), layer))
	if err != nil { // a script may name one of them
		return &setup.Loaded{Rules: r.engine, Scripts: r.scripts}
	}
	return &setup.Loaded{Rules: loaded, Scripts: scripts}
}

// unstarted sets a scenario up under the lenient rules, and plays nothing. It raises a fault if that cannot be done.
func (r *rules) unstarted(sources []*source.File) (*engine.Scenario, *engine.Game) {
	lenient := r.lenient()
	scenario := fault.Must(lenient.Rules.LoadScenario(sources, nil))
	game := fault.Must(engine.New(scenario, lenient.Scripts.NewHost, engine.Options{Seed: "0", Unstarted: true}))
	return scenario, game
}

// scenarioNames lists the scenarios that come with the rules, the usual one first.
func (r *rules) scenarioNames() (names []string) {
	usual := setup.Describe(r.engine).Scenario
	chain, _ := r.ruleset.Chain() // which has loaded
	for _, ruleset := range slices.Backward(chain) {
		for _, name := range ruleset.Scenarios() {
			switch {
			case slices.Contains(names, name):
			case name == usual:
				names = slices.Insert(names, 0, name)
			default:
				names = append(names, name)
			}
		}
	}
	return names
}

// readExamples passes over a scenario that cannot be read.
func (r *rules) readExamples() (plans []*Plan) {
	for _, name := range r.scenarioNames() {
		_ = fault.Try(func() {
			sources := fault.Must(fault.Must(r.ruleset.FindScenario(name)).ScenarioFiles())
			plans = append(plans, readSources(sources, r).plan)
		})
	}
	return plans
}

// guessRules gives those of some rulesets under which the least of a scenario is unknown, and of equals the first.
func guessRules(sources []*source.File, rulesets []string) (best *rules) {
	fewest := 0
	for _, name := range rulesets {
		_ = fault.Try(func() {
			r := loadRules(Choice{Ruleset: name})
			if strangers := r.countStrangers(sources); best == nil || strangers < fewest {
				best, fewest = r, strangers
			}
		})
		if best != nil && fewest == 0 {
			break
		}
	}
	return best
}

// countStrangers counts the attributes and the choices in a scenario that the rules do not have.
func (r *rules) countStrangers(sources []*source.File) (count int) {
	if _, err := r.engine.LoadScenario(sources, nil); err == nil {
		return 0
	}
	count = 1
	_ = fault.Try(func() {
		for _, t := range readSources(sources, r).plan.all(options, side, commander, place, link, unit) {
			for name, value := range t.Attributes {
				field := r.field(t.Sort, name)
				isStrange := func(text string) bool {
					return field.Choices != nil && !slices.Contains(field.Choices, text)
				}
				if field.Name == "" || slices.ContainsFunc(textsIn(value), isStrange) {
					count++
				}
			}
		}
	})
	return count
}

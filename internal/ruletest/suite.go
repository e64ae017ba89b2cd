// Package ruletest runs the cases in *.test.hcl files: a position, then orders,
// dice and answers, and what should come of them.
package ruletest

import (
	"slices"

	"warden/engine/source"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/syntax"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/scripting"
	"warden/internal/setup"
)

// Shape is everything that a file of cases may say.
func Shape() *syntax.Shape {
	may := func(name, description string) syntax.Term { return syntax.Term{Name: name, Description: description} }
	setting := slices.Concat(scenario.Shape().Blocks, []*syntax.Shape{
		{Type: "put", Labels: []string{"id", "kind", "side", "at"}, Open: true, Description: "A unit, in short. Its other attributes go in the block."}})
	step := func(name string, labels []string, description string, keys ...syntax.Term) *syntax.Shape {
		return &syntax.Shape{Type: name, Labels: labels, Description: description, Keys: keys, Repeats: true}
	}
	refused := may("refused", "Words that the refusal must hold. Without this, a refusal fails the case.")
	steps := []*syntax.Shape{
		step("orders", []string{"commander"}, "Hands in orders, and checks the receipt.",
			syntax.Term{Name: "text", Description: "The sheet, or a list of its lines.", Required: true}, refused,
			may("warns", "Words that a warning must hold. Without this, a warning fails the case."),
			may("receipt", "Values that the JSON receipt must have, by path.")),
		step("run", nil, "Plays on, as `warden run --force` does.",
			may("orders", "Orders to hand in first, by commander: a sheet, or a list of lines. To expect a refusal or a warning, use an `orders` block."),
			may("answers", "Answers to give first, by key: `\"FIELD=VALUE ...\"`, or `\"auto\"`."),
			may("dice", "Totals by `\"LABEL/SUBJECT\"`: a number or a list. Each must have been rolled by the end of the case."),
			may("auto", "True to have deputies act, and the ruleset settle every question."),
			may("turns", "How many times to run."),
			may("warns", "Words that a warning must hold. Without this, a warning fails the case."),
			may("expect", "Values that the status must then have, by path."), refused),
		step("answer", []string{"key"}, "Answers a question.",
			syntax.Term{Name: "fields", Description: "`\"FIELD=VALUE ...\"`, or `\"auto\"`.", Required: true}, refused),
		step("table", []string{"key"}, "Settles a question with a record of the table, as `warden battle open` and `close` do.",
			syntax.Term{Name: "rules", Description: "The bundled ruleset that the record is kept under.", Required: true},
			may("opens", "Values that the record's status must have at its start, by path."),
			may("absent", "Paths that it must not have then."),
			may("entries", "Answers to give there in turn, each to the question that waits."),
			may("gives", "Fields that the answer must have, as they would be typed, with null for one that it must lack. With this the record must have ended, and its answer is stored.")),
		step("edit", nil, "Edits, as the referee.",
			syntax.Term{Name: "set", Description: "New values by path.", Required: true}, refused,
			may("warns", "Words that a warning must hold.")),
		step("expect", []string{"[commander]"}, "Checks the truth or, with a name, what that commander knows.",
			may("status", "Values that the status must have, by path. Of a record, only the fields given are checked, and one that is absent counts as null."),
			may("absent", "Paths that the status must not have."),
			may("report_has", "Words that the latest report must hold."),
			may("report_lacks", "Words that it must not.")),
	}
	return &syntax.Shape{Blocks: []*syntax.Shape{
		{Type: "position", Labels: []string{"name"}, Blocks: setting, Description: "Scenario blocks that the cases of any file can start from."},
		{Type: "case", Labels: []string{"name"}, Blocks: slices.Concat(setting, steps),
			Description: "Scenario blocks, and then steps, which are taken in order.",
			Keys: []syntax.Term{
				may("position", "The positions to start from."),
				may("covers", "The rulings, and the headings of the source, that it tests."),
				may("refused", "Words that the scenario's refusal must hold."),
			}},
	}}
}

// Suite is some cases, and the rules that they are run against.
type Suite struct {
	Rules   *rules.Ruleset
	Scripts *scripting.Host
	Cases   []*Case

	// The cases of the rules beneath a house rule or a fork, with it and without it.
	inherited, before *Suite
}

// Case is one test.
type Case struct {
	Name   string
	Where  source.Where
	Covers []string

	suite    *Suite
	block    *syntax.Block
	scenario *syntax.Block
	steps    []*syntax.Block
}

// Load reads a ruleset's own cases or, if over is not empty, those of the house rule or
// the cases at that path. They may use the positions of the rules that they are laid over.
func Load(ruleset, over string) (s *Suite, err error) {
	defer fault.Catch(&err)
	folder := must(setup.FindRuleset(ruleset))
	chain, layers := must(folder.Chain()), must(setup.Layers(folder, nil))
	sources, beneath := chain[len(chain)-1:], layers[:len(layers)-1]
	if over == "" {
		chain = chain[:len(chain)-1]
	} else if sources, beneath = must(setup.House(over)), layers; slices.ContainsFunc(sources, (*setup.Source).HasRules) {
		layers = must(setup.Layers(folder, []string{over}))
	}
	var lent, own []*source.File
	for _, folder := range chain {
		lent = append(lent, must(folder.Tests())...)
	}
	for _, folder := range sources {
		own = append(own, must(folder.Tests())...)
	}
	if s, err = New(layers, lent, own); err != nil || len(beneath) == len(layers) || len(lent) == 0 {
		return s, err
	}
	s.inherited, s.before = must(New(layers, nil, lent)), must(New(beneath, nil, lent))
	return s, nil
}

// Check reads the cases that Load would, and runs none.
func Check(ruleset, over string) error {
	_, err := Load(ruleset, over)
	return err
}

func must[T any](v T, err error) T {
	fault.Check(err)
	return v
}

// Change is a case of the rules beneath that comes out otherwise under a house rule or a fork.
type Change struct {
	*Case
	How error
}

// Changes runs those cases of the rules beneath that wanted accepts. It returns the ones that passed
// there and fail here, and how many it ran.
func (s *Suite) Changes(wanted func(*Case) bool) (changes []Change, ran int) {
	if s.inherited == nil {
		return nil, 0
	}
	for i, c := range s.inherited.Cases {
		if !wanted(c) {
			continue
		}
		ran++
		if err := c.Run(Plain); err != nil && s.before.Cases[i].Run(Plain) == nil {
			changes = append(changes, Change{c, err})
		}
	}
	return changes, ran
}

// New makes a suite of the cases in some files. They may use the positions in lenders too.
func New(layers []*source.Layer, lenders, files []*source.File) (s *Suite, err error) {
	s = &Suite{}
	if s.Rules, s.Scripts, err = setup.LoadRules(layers); err != nil {
		return nil, err
	}
	var r syntax.Reader
	lent, root := syntax.Parse(lenders, &r.Faults), syntax.Parse(files, &r.Faults)
	if len(r.Faults) == 0 {
		Shape().Check(root, &r.Faults)
	}
	if len(r.Faults) > 0 {
		return nil, r.Faults.Err()
	}
	positions := slices.Concat(root.All("position"), lent.All("position"))
	for _, b := range root.All("case") {
		c := &Case{Name: b.Name(), Where: b.Where, Covers: r.Texts(b, "covers"), suite: s, block: b, scenario: &syntax.Block{Where: b.Where}}
		for _, name := range r.Texts(b, "position") {
			c.add(findPosition(positions, name, b.Key("position"), &r.Faults))
		}
		c.add(b.Blocks)
		s.Cases = append(s.Cases, c)
	}
	return s, r.Faults.Err()
}

func findPosition(positions []*syntax.Block, name string, key *syntax.Key, faults *fault.List) []*syntax.Block {
	var names []string
	for _, position := range positions {
		if position.Name() == name {
			return position.Blocks
		}
		names = append(names, position.Name())
	}
	faults.Add(key.Where, "There is no position %q. %s", name, english.Suggest(name, names))
	return nil
}

// add sorts blocks into the scenario and the steps. A later scenario block replaces an earlier one.
func (c *Case) add(blocks []*syntax.Block) {
	for _, b := range blocks {
		switch b.Type {
		case "orders", "run", "answer", "table", "edit", "expect":
			c.steps = append(c.steps, b)
		case "put":
			unit := &syntax.Block{Type: "unit", Labels: b.Labels[:1], Where: b.Where, Keys: slices.Clone(b.Keys)}
			for i, name := range []string{"kind", "side", "at"} {
				unit.Keys = append(unit.Keys, syntax.TextKey(name, b.Labels[i+1], b.Where))
			}
			c.scenario.Blocks = append(c.scenario.Blocks, unit)
		case "scenario":
			c.scenario.Blocks = append(slices.DeleteFunc(c.scenario.Blocks, func(old *syntax.Block) bool { return old.Type == b.Type }), b)
		default:
			c.scenario.Blocks = append(c.scenario.Blocks, b)
		}
	}
}

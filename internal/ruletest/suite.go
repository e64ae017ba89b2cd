// Package ruletest runs the cases in *.test.hcl files: a position, then orders,
// dice and answers, and what should come of them.
package ruletest

import (
	"slices"
	"sync"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/setup"
	"warden/scripting"
)

// Suite is some cases, and the rules that they are run against. Its cases can be run side by side.
type Suite struct {
	Rules   *engine.Rules
	Scripts *scripting.Program
	Cases   []*Case

	ruleset *ruleset
	// The cases of the rules beneath a house rule or a fork, with it and without it. They are nil if there are none.
	inherited, before *Suite
}

// Case is one test.
type Case struct {
	Name   string
	Where  source.Where
	Covers []string // the rulings, and the headings of the source, that it tests

	ruleset *ruleset
	block   *engine.Node
	steps   []*engine.Node
	// scenario builds what the case starts from, once however often it is run.
	scenario func() (*engine.Scenario, error)
}

// Load reads a ruleset's own cases or, if over is not empty, those of the house rule or
// the cases at that path. They may use the positions of the rules that they are laid over.
func Load(rulesetName, over string) (s *Suite, err error) {
	defer fault.Catch(&err)
	folder := fault.Must(setup.FindRuleset(rulesetName))
	chain := fault.Must(folder.Chain())
	layers := fault.Must(setup.Layers(folder, nil))

	// What is tested is the last of the chain, unless something is laid over that.
	lenders, tested := chain[:len(chain)-1], chain[len(chain)-1:]
	beneath := layers[:len(layers)-1]
	if over != "" {
		lenders, tested = chain, fault.Must(setup.House(over))
		beneath = layers
		if slices.ContainsFunc(tested, (*setup.Source).HasRules) {
			layers = fault.Must(setup.Layers(folder, []string{over}))
		}
	}
	lent := caseFiles(lenders)
	s, err = New(layers, lent, caseFiles(tested))
	if err != nil {
		return nil, err
	}
	if len(layers) > len(beneath) && len(lent) > 0 {
		s.inherited = fault.Must(newSuite(s.ruleset, nil, lent))
		s.before = fault.Must(New(beneath, nil, lent))
	}
	return s, nil
}

// caseFiles reads the cases of some sources, and raises a fault if it cannot.
func caseFiles(sources []*setup.Source) (files []*source.File) {
	for _, s := range sources {
		files = append(files, fault.Must(s.Tests())...)
	}
	return files
}

// Check reads the cases that Load would, and runs none.
func Check(rulesetName, over string) error {
	_, err := Load(rulesetName, over)
	return err
}

// Change is a case of the rules beneath that comes out otherwise under a house rule or a fork.
type Change struct {
	*Case
	How error // why it fails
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
		err := c.Run(Plain)
		if err == nil {
			continue
		}
		if errBefore := s.before.Cases[i].Run(Plain); errBefore == nil {
			changes = append(changes, Change{Case: c, How: err})
		}
	}
	return changes, ran
}

// New makes a suite of the cases in some files, under the rules of some layers.
// The cases may use the positions in lenders too.
func New(layers []*source.Layer, lenders, files []*source.File) (*Suite, error) {
	r, err := loadRuleset(layers)
	if err != nil {
		return nil, err
	}
	return newSuite(r, lenders, files)
}

func newSuite(r *ruleset, lenders, files []*source.File) (*Suite, error) {
	lent, inLenders := engine.Parse(lenders)
	own, inOwn := engine.Parse(files)
	if err := slices.Concat(fault.Of(inLenders), fault.Of(inOwn)).Err(); err != nil {
		return nil, err
	}
	s := &Suite{Rules: r.rules, Scripts: r.scripts, ruleset: r}
	reader := caseReader{positions: slices.Concat(outline.All(own, "position"), outline.All(lent, "position"))}
	for _, block := range outline.All(own, "case") {
		s.Cases = append(s.Cases, reader.read(r, block))
	}
	return s, reader.Faults.Err()
}

// caseReader makes cases of their blocks, and gathers what is wrong with them.
type caseReader struct {
	outline.Reader
	positions []*engine.Node // of two with one name, the first counts
}

func (r *caseReader) read(under *ruleset, block *engine.Node) *Case {
	var blocks []*engine.Node
	for _, name := range r.Texts(block, "position") {
		blocks = append(blocks, r.position(name, outline.Key(block, "position").Where)...)
	}
	setting, steps := sortBlocks(append(blocks, block.Blocks...))
	return &Case{
		Name:    outline.Name(block),
		Where:   block.Where,
		Covers:  r.Texts(block, "covers"),
		ruleset: under,
		block:   block,
		steps:   steps,
		scenario: sync.OnceValues(func() (*engine.Scenario, error) {
			return under.rules.BuildScenario(block.Where, setting)
		}),
	}
}

// position returns the blocks of the position that a case names at where.
func (r *caseReader) position(name string, where source.Where) []*engine.Node {
	var names []string
	for _, position := range r.positions {
		if outline.Name(position) == name {
			return position.Blocks
		}
		names = append(names, outline.Name(position))
	}
	r.Faults.Add(where, "There is no position %q. %s", name, english.Suggest(name, names))
	return nil
}

// sortBlocks tells the blocks of a case's scenario from its steps. A later scenario block replaces an earlier one.
func sortBlocks(blocks []*engine.Node) (setting, steps []*engine.Node) {
	for _, block := range blocks {
		switch block.Name {
		case "orders", "run", "answer", "table", "edit", "expect":
			steps = append(steps, block)
		case "scenario":
			setting = slices.DeleteFunc(setting, func(earlier *engine.Node) bool { return earlier.Name == "scenario" })
			setting = append(setting, block)
		default:
			setting = append(setting, block)
		}
	}
	return setting, steps
}

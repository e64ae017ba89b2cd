package rules

import (
	"slices"
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/layering"
)

// Load checks and compiles a ruleset: its own layer, then any forks and house rules. The error lists every fault
// that was found. With an error it returns as much as could be read, which is good only for finding more faults.
func Load(layers []*source.Layer) (*Ruleset, error) {
	d := &decoder{Ruleset: newRuleset(layers)}
	shape := RulesetShape()
	d.Root = syntax.Merge(layers, shape, &d.Faults)
	if d.Root == nil {
		return d.Ruleset, d.Faults.Err()
	}
	readable := d.checkEssentials()
	if readable {
		shape.Check(d.Root, &d.Faults)
		d.decode()
	}
	return d.Ruleset, d.Faults.Err()
}

func newRuleset(layers []*source.Layer) *Ruleset {
	return &Ruleset{
		Name:   layering.Name(layers),
		Layers: layers,
		Compiler: &expr.Compiler{
			Functions:      map[string]*expr.Function{},
			KeptAttributes: map[expr.NameInFile]*world.Attribute{},
			KeptOptions:    map[expr.NameInFile]string{},
			KeptFunctions:  map[expr.NameInFile]*expr.Function{},
		},
		Attributes:   map[*world.Attribute]*Spec{},
		Rules:        map[string]*Rule{},
		RulesByEvent: map[string][]*Rule{},
		Questions:    map[string]*Question{},
		Rolls:        map[string]*Roll{},
		Charts:       map[string]*Chart{},
		Procedures:   map[string]source.Where{},
		Origins:      map[string]*source.Origin{},
	}
}

// checkEssentials reports whether the tree is a ruleset in a format that can be read, and adds a fault if not.
func (d *decoder) checkEssentials() bool {
	faultsBefore := len(d.Faults)
	d.CheckFormat(d.Root.One("ruleset"), Format)
	if len(d.Faults) > faultsBefore {
		return false
	}
	for _, needed := range []string{"ruleset", "turn"} {
		if d.Root.One(needed) == nil {
			d.Faults.Add(source.Where{File: &source.File{Name: d.Name}}, "The ruleset has no %s { ... } block. "+
				"Add one or, if this is a house rule, name its ruleset with --ruleset.", needed)
			return false
		}
	}
	return true
}

// decode fills in the ruleset from a tree whose shape has been checked. It goes on past every mistake, so that all
// are told at once.
func (d *decoder) decode() {
	d.dropBrokenBlocks()
	defer d.dropFaultsAboutLost(len(d.Faults))
	defer func() {
		// Going on past a mistake can meet a nil where something was left out.
		// The mistake is then all there is to tell.
		failure := recover()
		if failure != nil && len(d.Faults) == 0 {
			panic(failure)
		}
	}()
	d.declare()
	d.compile()
}

// dropBrokenBlocks takes the blocks that cannot be read out of the tree, and lists their names in Lost.
func (d *decoder) dropBrokenBlocks() {
	var sound []*syntax.Block
	for _, b := range d.Root.Blocks {
		switch {
		case !b.Broken:
			sound = append(sound, b)
		case len(b.Labels) == 0:
			d.Lost = append(d.Lost, "")
		default:
			d.Lost = append(d.Lost, b.Name())
		}
	}
	d.Root.Blocks = sound
}

// dropFaultsAboutLost drops the faults, from index first on, that mention a lost block, since they only follow from
// its loss. If a block with no name is lost, that is all of them.
func (d *decoder) dropFaultsAboutLost(first int) {
	mentionsLost := func(f *source.Fault) bool {
		return slices.ContainsFunc(d.Lost, func(name string) bool { return strings.Contains(f.Message, name) })
	}
	kept := slices.DeleteFunc(d.Faults[first:], mentionsLost)
	d.Faults = d.Faults[:first+len(kept)]
}

// declare makes known every name that an expression may use.
func (d *decoder) declare() {
	header := d.Root.One("ruleset")
	d.Title = d.Text(header, "title")
	// Play needs none of these. They are read only to find any mistake in them.
	d.Description(header)
	d.Text(header, "credit")
	d.Text(header, "scenario")
	d.declareOptions()
	d.declareSchema()
	d.declareCarrier()
	d.declareFormations()
	d.declareRolls()
	d.declareCharts()
	d.declareFunctions()
}

// compile reads all the rest, once every name is declared.
func (d *decoder) compile() {
	d.catchUp() // attributes, formulas, quantities and searches
	d.compileChecks()
	d.compileOrders()
	d.compilePlans()
	d.compileRules()
	d.catchUp() // apply blocks, which need every rule
	d.compileTurn()
	d.compilePost()
	d.compileCarrier()
	d.compileFriends()
	d.compileLetters()
	d.compileMap()
	d.compileLosses()
	d.compileVictory()
	d.compileMovement()
	d.compileQuestions()
	d.compileReport()
	d.compileDrawing()
	d.compileBattles()
	d.compileTables()
	d.compileHandouts()
	d.compileGuide()
	d.findInternal()
}

// catchUp does the compiling that has been put off until later.
func (d *decoder) catchUp() {
	for _, compile := range d.later {
		compile()
	}
	d.later = nil
}

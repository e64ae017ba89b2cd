// Package rules turns the HCL of a ruleset and its house rules into a checked [Ruleset].
//
// [Load] has package syntax merge the layers into one tree, and checks that against [RulesetShape], which the
// language*.go files define. It then declares every name, and only then compiles the expressions, so that blocks may
// come in any order. Each other file has the types for one part of a ruleset, and the code that reads that part.
//
// An expression is evaluated with a list of values, which it is said to be given. The comment on each field that
// holds one says what they are, in order. Such a field is nil where the ruleset leaves out a key that is optional.
// A nil condition holds, and a nil text is empty.
package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// Format is the newest version of the ruleset and scenario language.
const Format = 1

// Ruleset is a game system. Nothing in it changes after [Load], so any number of games can share one.
type Ruleset struct {
	// Name is what it is called in commands: the name of its own layer, or of the last fork over that.
	Name string
	// Title is its name for people.
	Title string
	// Layers is what it was loaded from: its own layer, then any forks and house rules.
	Layers []*source.Layer
	// Root holds the blocks of all the layers, merged. It is nil if a file is not HCL.
	Root *syntax.Block
	// Lost names the blocks that had to be left out for their mistakes, with "" for one that has no name.
	Lost []string

	// Compiler knows the ruleset's attributes, options and functions, and compiles expressions that use them.
	Compiler *expr.Compiler
	// Schema lists the attributes of each class of things, both the engine's and the ruleset's.
	Schema *world.Schema
	// Options are the values that a scenario or a [Setting] may change. A world holds theirs in this order.
	// Their expressions are given nothing.
	Options []*Spec
	// Kinds are the kinds of unit, in the order written.
	Kinds []*Kind
	// Attributes has the default and the limits of each attribute that an attribute block declares.
	// Their expressions are given the thing that has the attribute.
	Attributes map[*world.Attribute]*Spec
	// Checks are what a scenario must satisfy.
	Checks []*Check

	// Diagonals says whether the squares of a grid are linked at their corners; if it is nil, they are not.
	// It is given nothing, and reads only options.
	Diagonals *expr.Expr
	// Calendar has the length of a turn, its dawn and the usual number of turns. A scenario adds the start.
	Calendar world.Calendar
	// Phases is the sequence of a turn. A phase may be in it more than once.
	Phases []*Phase
	// OpensAt is the index in Phases at which turn 0 opens, or -1 if there is no turn 0.
	OpensAt int
	// WaitsFor says whether a turn waits for the orders of the commander that it is given. If nil, it waits for all.
	WaitsFor *expr.Expr
	// Victory says who wins.
	Victory Victory
	// Losses says what a simulation reports as losses.
	Losses Losses
	// Movement says how units follow their routes.
	Movement Movement
	// Post says when news and orders must travel. It is nil if they all arrive at once.
	Post *Post
	// Carrier says how the engine sends messengers. It is nil if the post names none.
	Carrier *Carrier
	// Friends says what word commanders get of friends and neutrals. It is nil if they get none.
	Friends *Friends
	// Letters says how commanders write to each other.
	Letters Letters
	// Diplomacy says how players change the relations of their sides. It is nil if the ruleset has no words for that.
	Diplomacy *Diplomacy
	// Plans says how a unit is given several orders in turn. It is nil if the ruleset says nothing of that.
	Plans *Plans
	// Formations says how units are arranged in a tree. It is nil if they are not.
	Formations *Formations

	// Rules has every rule by its address, such as rule.forage, and the rule of each order, such as order.advance.
	Rules map[string]*Rule
	// RulesByEvent has the rules that each event sets off, in the order that they apply. Its keys are the names of
	// [Events], and those that [Answered] makes.
	RulesByEvent map[string][]*Rule
	// Orders are the orders that players can give, as written, and then those that house rules have removed.
	Orders []*Order
	// NoOrders are the words for giving a unit no order.
	NoOrders []string
	// Synonyms has, by its name, each list of phrases of which any will do where an idiom names it.
	Synonyms map[string][]string
	// Questions has what rules and scripts can ask, by name.
	Questions map[string]*Question
	// Rolls has the rolls by label, with those of charts that have dice.
	Rolls map[string]*Roll
	// Charts has the charts by name.
	Charts map[string]*Chart
	// Searches has the ways of tracing paths. They are few, so it is quicker to look through them than to use a map.
	Searches []*Search
	// Report is the wording of reports.
	Report Report
	// Drawing says how the map is drawn.
	Drawing Drawing
	// BattleAttributes is where battles are recorded. It is zero if there is no battle block.
	BattleAttributes BattleAttributes
	// Tables say how table games settle questions, one for each ruleset that such a game can be played under.
	Tables []*Table
	// Handouts are the pages that the referee is given to print.
	Handouts []*Handout
	// Guide is what the ruleset tells its players of how to play.
	Guide []GuideTopic

	// Procedures has each Lua procedure that the HCL names, with a line that names it.
	Procedures map[string]source.Where
	// Origins says where every block that can cite a source comes from, by address.
	Origins map[string]*source.Origin

	internal []*syntax.Block // the helpers that are marked so
}

// mentionedAfterRemoval are the types of block whose names stay known once a house rule has removed them.
var mentionedAfterRemoval = []string{"rule", "phase", "order", "kind"}

// Names lists the names of the top-level blocks of a type. Those of removed rules, phases, orders and kinds are
// among them, so that what merely mentions one need not be rewritten. The list is never nil, and is the caller's own.
func (r *Ruleset) Names(blockType string) []string {
	blocks := r.Root.All(blockType)
	if slices.Contains(mentionedAfterRemoval, blockType) {
		blocks = append(blocks, r.Removals(blockType)...)
	}
	names := []string{}
	for _, b := range blocks {
		if len(b.Labels) > 0 {
			names = append(names, b.Name())
		}
	}
	return names
}

// Removals lists the blocks with which house rules remove top-level blocks of a type. Each has what it removed as
// its Was, unless that is a hook.
func (r *Ruleset) Removals(blockType string) []*syntax.Block {
	if r.Root == nil {
		return nil
	}
	removals := syntax.Block{Blocks: r.Root.Removed}
	return removals.All(blockType)
}

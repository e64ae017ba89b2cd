// Package rules turns HCL into a checked ruleset, and a scenario into the world
// that a campaign starts from.
//
// [Parse] reads files into a tree of blocks that keeps every position. House
// rules are merged into that tree, the result is checked against
// [RulesetShape], and only then is it decoded and its expressions compiled.
// A [Ruleset] never changes after [Load], so any number of games can share one.
package rules

import (
	"warden/engine/source"
	"warden/internal/dice"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// Format is the newest version of the ruleset and scenario language.
const Format = 1

// Ruleset is a game system.
type Ruleset struct {
	Name, Title, Description, Credit string
	Scenario                         string // the default one
	Layers                           []*source.Layer
	// Root is the blocks of all the layers, merged; nil if a file is not HCL.
	Root *Block
	// Lost names the blocks that had to be left out for their mistakes.
	Lost []string

	Compiler   *expr.Compiler
	Schema     *world.Schema
	Options    []*Spec
	Kinds      []*Kind
	Attributes map[*world.Attribute]*Spec // those that the ruleset declares
	Checks     []*Check

	Diagonals *expr.Expr // whether squares are linked at their corners
	Calendar  world.Calendar
	Phases    []*Phase // the sequence of a turn
	OpensAt   int      // index in Phases at which turn 0 opens, or -1
	Victory   Victory
	Losses    Losses
	Movement  Movement
	Post      *Post // nil if all news and orders arrive at once

	Rules     map[string]*Rule   // by address, with those of orders
	Events    map[string][]*Rule // by event
	Orders    []*Order
	NoOrders  []string // words for giving none
	Questions map[string]*Question
	Rolls     map[string]*Roll
	Charts    map[string]*Chart
	Searches  map[string]*Search
	Report    Report
	Drawing   Drawing
	Tables    []*Table
	Handouts  []*Handout

	// Procedures lists the Lua procedures that the HCL names, and where it does.
	Procedures map[string]source.Where
	// Origins says where every rule comes from, by address.
	Origins map[string]*source.Origin
}

// Kind is a kind of unit.
type Kind struct {
	Name string
	Says []string
}

// Subjects is what a rule or a check goes through.
type Subjects struct {
	Class  value.Kind // Nothing if it is done once
	Kinds  []string   // of unit; nil for all
	shared *[]string  // the same, at one address for all rules with these kinds
}

// Requirement is a condition, and what to say when it fails.
type Requirement struct {
	Origin             *source.Origin
	Condition, Message *expr.Expr
	OnlyWarns          *expr.Expr // nil if it never does
}

// Check is a requirement on a scenario.
type Check struct {
	Requirement
	Each Subjects
}

// The kinds of phase that have a job of their own.
const (
	OrdersPhase   = "orders"
	CarryOutPhase = "carry_out"
	MovementPhase = "movement"
)

// Phase is one part of a turn.
type Phase struct {
	Name, Kind  string
	ForNextTurn bool
	Rules       []*Rule
}

// Victory says who wins.
type Victory struct {
	Origin   *source.Origin
	By, Text *expr.Expr // of a side
	Early    *expr.Expr
}

// Losses says what a simulation reports as a side's losses.
type Losses struct {
	Of *expr.Expr // nil if nothing
	In string
}

// Battle is what a simulation counts, besides [Contact].
const Battle = "battle"

// Movement says how units follow routes. Any expression may be nil.
type Movement struct {
	Origin        *source.Origin
	Cost, Takes   *expr.Expr // of a step; Takes also has the cost
	Ends          *expr.Expr
	Allowance     *expr.Expr // of a unit
	Overnight     *expr.Expr // of a unit
	FirstStepFree *expr.Expr // of a step
	Contact       *expr.Expr // of a place
	HeadOn        *HeadOn
	Stacking      *Stacking
}

// Post says when news and orders must travel.
type Post struct {
	InTouch *expr.Expr // of a commander and a unit
	Letters []string   // the words that begin one
}

// HeadOn settles a meeting of enemies on a link.
type HeadOn struct {
	Origin                   *source.Origin
	Result, Strength, Reason *expr.Expr
	TakesPart                *expr.Expr // of a unit
	Roll                     *Roll
}

// Stacking limits one side's units in a place.
type Stacking struct {
	Origin                        *source.Origin
	Limit, Size, Priority, Reason *expr.Expr
}

// Rule is something that happens to its subject, the first thing that it is given.
type Rule struct {
	Origin     *source.Origin
	Given      []expr.Var
	Each       Subjects
	When       *expr.Expr
	OrderBy    *expr.Expr
	OneAtATime bool
	Repeats    bool
	CountsAs   string // Battle, Contact or nothing
	Removed    bool   // by a house rule, so that it never applies
	Roll       *Roll
	Times      *expr.Expr // that it is made; nil for once
	Lets       []*expr.Expr
	Effects
	Outcomes []*Outcome
	// Scripted tells whether it or any outcome calls a script or asks a question.
	Scripted bool
}

// Outcome is one of the ways that a rule can turn out.
type Outcome struct {
	Name   string
	Origin *source.Origin
	When   *expr.Expr
	Effects
}

// Effects is what a rule or an outcome does. Its expressions take what the rule
// is given, then its roll, then its lets.
type Effects struct {
	Sets                []Assignment
	News                []News
	Sights              []Sight
	Shows               []Show
	Applies             []Application
	Split               []NamedExpr // the attributes of the part; nil for no split
	Merge, Stop, Cancel *expr.Expr
	Done                *expr.Expr
	Working, Referee    *expr.Expr
	Remove              bool
	Ask, Script         string
}

// Application applies another rule, with a value for each thing that it is given.
type Application struct {
	Rule   *Rule
	Args   []*expr.Expr
	ToEach bool // whether the first is a list of subjects
}

// Assignment sets an attribute of a thing or a list of them, or of the subject if Of is nil.
type Assignment struct {
	Of, Value *expr.Expr
	Attribute *world.Attribute
	// Sole is true if nothing else that the rule does, to any subject, can change what this sets.
	Sole bool
}

// News is text for commanders, or for the subject's if To is nil. Text also takes the reader.
type News struct {
	To, Text *expr.Expr
}

// Sight makes sightings. When and Fields also take a place and an enemy side.
type Sight struct {
	Places, When *expr.Expr
	Fields       []NamedExpr
}

// Show copies attributes of a thing to commanders.
type Show struct {
	To, Of     *expr.Expr
	Attributes []*world.Attribute
}

// NamedExpr is a field of a record that is yet to be worked out.
type NamedExpr struct {
	Name string
	Expr *expr.Expr
}

// Question is something that a script can ask. Facts takes the subject; the
// other expressions take the subject and the facts, and those of fields and
// requirements then the answer.
type Question struct {
	Name                                  string
	Origin                                *source.Origin
	About                                 value.Kind
	Facts, Asks, Heading, Sheet, Concerns *expr.Expr
	Briefing                              *expr.Expr // also takes a side
	CountsAs                              string
	Fields                                []*Field
	Requirements                          []*Requirement
	Auto                                  []NamedExpr
	SettlesByFacts                        bool // whether anything but its wording and its script reads the facts
	Script                                string
}

// Field is one part of an answer.
type Field struct {
	Spec
	OrNone bool
	When   *expr.Expr
	// Each, if set, lists keys: the field is then given once for each, as NAME.KEY.
	Each *expr.Expr
}

// Roll is a label under which dice are rolled.
type Roll struct {
	Label  string
	Origin *source.Origin
	Dice   []dice.Dice
	By     value.Kind
}

// Report is the wording of reports. Any expression may be nil.
type Report struct {
	Annotation, Unit, Place, Link, Sighting, Summary *expr.Expr
	Symbol, Border, Key                              *expr.Expr
}

// Event is a moment that rules and scripts can act on.
type Event struct {
	Name, Description string
	Given             []expr.Var
}

// The events.
const (
	OrderSent   = "order_sent"
	LetterSent  = "letter_sent"
	OrderBegins = "order_begins"
	BeforeStep  = "before_step"
	TurnedBack  = "turned_back"
	Moved       = "moved"
	AfterStep   = "after_step"
	Contact     = "contact"
	Removed     = "removed"
	Edited      = "edited"
	PlaceEdited = "place_edited"
)

// Events lists the events, in the order that they happen to a unit in a turn.
func Events() []Event {
	return []Event{
		{OrderSent, "Orders have come due for a unit that is out of touch. A script must carry them to it, and `game:give` them.",
			[]expr.Var{variable("unit", value.Unit), variable("commander", value.Commander), variable("last_known", value.Place),
				variable("orders", value.Record), variable("text", value.Text)}},
		{LetterSent, "A commander's letter has come due. A rule must tell it to its reader, or have it carried.",
			[]expr.Var{variable("commander", value.Commander), variable("to", value.Commander), variable("text", value.Text)}},
		{OrderBegins, "A sealed order has come into force and had its effects.", things(value.Unit)},
		{BeforeStep, "A unit is about to start a step, which can still be stopped.", stepVars()},
		{TurnedBack, "A step has come to nothing. The unit's `turned_back` says why.", stepVars()},
		{Moved, "A unit has changed place, by a step or because a rule moved it.", stepVars()[:3]},
		{AfterStep, "All the steps that end at this instant have been made.", stepVars()},
		{Contact, "A step has ended in a place that holds units of more than one side, or is as the movement block's `contact` says.", things(value.Place)},
		{Removed, "A unit has been removed from play.", things(value.Unit)},
		{Edited, "The referee has edited the campaign. What he set is then set again.", nil},
		{PlaceEdited, "After that, for each place that he edited, or where a unit that he edited stands or stood. The `phase` is the one that waits.",
			[]expr.Var{variable("place", value.Place), variable("phase", value.Text)}},
	}
}

// things makes a variable of each class, named after it.
func things(classes ...value.Kind) []expr.Var {
	var vars []expr.Var
	for _, class := range classes {
		vars = append(vars, variable(class.String(), class))
	}
	return vars
}

func variable(name string, kind value.Kind) expr.Var {
	return expr.Var{Name: name, Type: world.Of(kind)}
}

func stepVars() []expr.Var {
	return []expr.Var{variable("unit", value.Unit), variable("from", value.Place), variable("to", value.Place), variable("link", value.Link)}
}

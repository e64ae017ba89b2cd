package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
)

// TableBattle is a battle block: what is known of a question that is fought out on the table. Its expressions are
// given the place and the question's facts, and then whatever their comments add.
type TableBattle struct {
	// Origin says where its block comes from.
	Origin *source.Origin
	// Camps is a list of two lists of sides.
	Camps *expr.Expr
	// CountedIn is what one of a force's strength is called.
	CountedIn string
	// Losses names the fields of the question that give a number of those for each force.
	Losses []string
	// Walkover says when the ruleset settles it unasked. It is given the place alone.
	Walkover *expr.Expr
	// Winner is the side that has won, and Margin a word for how. They are given the answer.
	Winner, Margin *expr.Expr
	// Forces yield those who fight, in order.
	Forces []*Force
	// Notes are the paragraphs of a sheet.
	Notes []BattleNote
	// Ground says what is on the table.
	Ground Ground
	// IsReworded is true if a later layer has changed the words of the question's sheet or briefing in a way that
	// nothing here follows. The pack must then have those words too.
	IsReworded bool
}

// Force yields some of those who fight. But for Each and When, its expressions are also given the unit, or null.
type Force struct {
	// ID is that of the one force that it yields if Each is nil.
	ID string
	// Each lists the units, and When says whether there are any.
	Each, When *expr.Expr
	// These are the keys of the same names.
	Name, Side, Troops, Arm, Strength, PerBase, Parts, State *expr.Expr
	Enters, From, Across, Works, Holds, TookPart             *expr.Expr
	// Known says whether a commander of its side is told all of it. It is given him too.
	Known *expr.Expr
	// SeenAs is what any other reader is told that it is. It is given his side too.
	SeenAs *expr.Expr
}

// BattleNote is a paragraph of a sheet. Its expressions are also given the reader's side and the commander, or nulls.
type BattleNote struct{ Heading, Text *expr.Expr }

// BattleAttributes is those that the engine keeps for a ruleset that has a battle block.
type BattleAttributes struct {
	// OfUnit lists a unit's battles, and OfCampaign all that there have been.
	OfUnit, OfCampaign *world.Attribute
	// Layout, of a place, tells one arrangement of its scenery from another.
	Layout *world.Attribute
}

// declareBattles comes before the ruleset's own attributes, which may take these names.
func (d *decoder) declareBattles() {
	if d.Root.One("battle") == nil {
		return
	}
	d.BattleAttributes = BattleAttributes{
		OfUnit: &world.Attribute{
			Name: "battles", Type: listOf(value.Record), Fixed: true, Yields: true,
			Description: "Those that it has fought, each with its turn, place, result, strength and what it lost.",
		},
		OfCampaign: &world.Attribute{
			Name: world.Reserved + "fought", Type: listOf(value.Record), KnownTo: world.Referee,
			Internal: true, Fixed: true,
		},
		Layout: &world.Attribute{
			Name: "table_layout", Type: world.Type{Kind: value.Numeric, Whole: true}, KnownTo: world.Referee,
			Yields: true, Description: "Another number gives another plan of the table for a battle here.",
		},
	}
	d.Schema.Class(value.Unit).Declare(d.BattleAttributes.OfUnit)
	d.Schema.Class(value.Campaign).Declare(d.BattleAttributes.OfCampaign)
	d.Schema.Class(value.Place).Declare(d.BattleAttributes.Layout)
}

// compileBattles reads the battle blocks. Every question must have been compiled.
//
// A house rule may be older than the block, and have taken away something that it needs. So a block which no later
// layer has touched, and which does not fit what they have left, is passed over. The question's own sheet then serves.
func (d *decoder) compileBattles() {
	for _, b := range d.Root.All("battle") {
		faultsBefore := len(d.Faults)
		q := d.battleQuestion(b)
		if q != nil {
			q.Battle = d.compileBattle(b, q)
		}
		mayBeOutdated := len(d.Layers) > 1 && b.Layer == d.Layers[0]
		if mayBeOutdated && len(d.Faults) > faultsBefore {
			d.Faults = d.Faults[:faultsBefore]
			if q != nil {
				q.Battle = nil
			}
		}
	}
}

// battleQuestion returns the question that a battle block names. If that will not do, it adds a fault and returns nil.
func (d *decoder) battleQuestion(b *syntax.Block) *Question {
	q := d.Questions[b.Name()]
	switch {
	case q == nil:
		d.Faults.Add(b.Where, "There is no question called %q. %s",
			b.Name(), english.Suggest(b.Name(), d.Names("question")))
	case q.About != value.Place:
		d.Faults.Add(b.Where, "A battle is fought in a place, so the question %s needs about = \"place\".", q.Name)
	default:
		return q
	}
	return nil
}

func (d *decoder) compileBattle(b *syntax.Block, q *Question) *TableBattle {
	given := q.subjectAndFacts()
	answered := with(given, variable("answer", value.Record))
	battle := &TableBattle{
		Origin:     d.origin(b, nil),
		Camps:      d.expr(b, "camps", given, listOf(value.Any)),
		CountedIn:  d.Text(b, "counted_in"),
		Losses:     d.Choices(b, "losses", q.fieldsForEach()),
		Walkover:   d.expr(b, "walkover", things(value.Place), flagType),
		Winner:     d.expr(b, "winner", answered, world.Of(value.Side)),
		Margin:     d.expr(b, "margin", answered, textType),
		IsReworded: d.isReworded(b),
	}
	if battle.Walkover != nil && !q.CanSettle() {
		d.Faults.Add(b.Key("walkover").Where,
			"A walkover is settled by the ruleset, so the question %s needs a script or an auto block.", q.Name)
	}
	for _, force := range b.All("force") {
		d.origin(force, battle.Origin)
		battle.Forces = append(battle.Forces, d.compileForce(force, given))
	}
	reading := with(given, variable("reader", value.Side), variable("commander", value.Commander))
	for _, note := range b.All("note") {
		d.origin(note, battle.Origin)
		battle.Notes = append(battle.Notes, BattleNote{
			Heading: d.expr(note, "heading", reading, textType),
			Text:    d.expr(note, "text", reading, textType),
		})
	}
	battle.Ground = d.compileGround(b, battle.Origin, given)
	q.SettlesByFacts = q.SettlesByFacts || slices.ContainsFunc(battle.recording(), readsFacts)
	return battle
}

func (d *decoder) compileForce(b *syntax.Block, given []expr.Var) *Force {
	if b.Key("each") == nil && b.Key("side") == nil {
		d.Faults.Add(b.Where, "This force needs each = a list of units or, if it is no unit, a side.")
	}
	ofUnit := with(given, variable("unit", value.Unit))
	return &Force{
		ID:       b.Name(),
		Each:     d.expr(b, "each", given, listOf(value.Unit)),
		When:     d.expr(b, "when", given, flagType),
		Name:     d.expr(b, "name", ofUnit, textType),
		Side:     d.expr(b, "side", ofUnit, world.Of(value.Side)),
		Troops:   d.expr(b, "troops", ofUnit, textType),
		Arm:      d.expr(b, "arm", ofUnit, textType),
		Strength: d.expr(b, "strength", ofUnit, numberType),
		PerBase:  d.expr(b, "per_base", ofUnit, numberType),
		Parts:    d.expr(b, "parts", ofUnit, listOf(value.Record)),
		State:    d.expr(b, "state", ofUnit, listOf(value.Text)),
		Enters:   d.expr(b, "enters", ofUnit, numberType),
		From:     d.expr(b, "from", ofUnit, world.Of(value.Place)),
		Across:   d.expr(b, "across", ofUnit, flagType),
		Works:    d.expr(b, "works", ofUnit, numberType),
		Holds:    d.expr(b, "holds", ofUnit, numberType),
		TookPart: d.expr(b, "took_part", ofUnit, flagType),
		Known:    d.expr(b, "known", with(ofUnit, variable("commander", value.Commander)), flagType),
		SeenAs:   d.expr(b, "seen_as", with(ofUnit, variable("reader", value.Side)), textType),
	}
}

// recording lists the expressions that go into the record of a battle, which even a quiet game keeps. Some may be nil.
func (b *TableBattle) recording() []*expr.Expr {
	all := []*expr.Expr{b.Camps, b.Winner, b.Margin}
	for _, f := range b.Forces {
		all = append(all, f.Each, f.When, f.Side, f.Strength, f.Holds, f.TookPart)
	}
	return all
}

// fieldsForEach names the fields that are given for each of several keys. The list is never nil.
func (q *Question) fieldsForEach() []string {
	names := []string{}
	for _, f := range q.Fields {
		if f.Each != nil {
			names = append(names, f.Name)
		}
	}
	return names
}

package rules

import (
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/internal/dice"
)

// Roll is a label under which dice are rolled.
type Roll struct {
	// Label is what rules, scripts and the referee call it.
	Label string
	// Origin says where its block comes from, which is a roll or a chart.
	Origin *source.Origin
	// Dice lists the dice that may be rolled. If there are several, a script chooses.
	Dice []dice.Dice
	// By is the class of the subject that it is rolled for, or [value.Any] if any word will do.
	By value.Kind
}

// canBeMadeFor reports whether a rule whose subject is of a class can make the roll. A unit can roll for its side.
func (r *Roll) canBeMadeFor(subject value.Kind) bool {
	forItsSide := r.By == value.Side && subject == value.Unit
	return r.By == value.Any || r.By == subject || forItsSide
}

func (d *decoder) declareRolls() {
	for _, b := range d.Root.All("roll") {
		d.declareRoll(b, d.origin(b, nil))
	}
}

// declareRoll adds to Rolls the roll of a roll block, or of a chart that has dice.
func (d *decoder) declareRoll(b *syntax.Block, origin *source.Origin) *Roll {
	d.checkName(b.Where, b.Name())
	roll := &Roll{
		Label:  b.Name(),
		Origin: origin,
		By:     d.class(b, "by", "unit", "side", "place", "commander", "any"),
	}
	if earlier := d.Rolls[roll.Label]; earlier != nil {
		d.Faults.Add(b.Where, "There is already a roll called %q, at %s. Choose another name.",
			roll.Label, earlier.Origin.Where)
	}
	notations := d.Texts(b, "dice")
	if len(notations) == 0 {
		notations = []string{""} // Parsing this gives the fault that shows how dice are written.
	}
	for _, notation := range notations {
		throw, err := dice.Parse(notation)
		if err != nil {
			d.Note(b.Key("dice").Where, err)
			continue
		}
		roll.Dice = append(roll.Dice, throw)
	}
	d.Rolls[roll.Label] = roll
	return roll
}

// roll returns the roll that a block's roll key names, or nil if the key is absent or wrong.
func (d *decoder) roll(b *syntax.Block) *Roll {
	label := d.Choice(b, "roll", sortedKeys(d.Rolls)...)
	return d.Rolls[label]
}

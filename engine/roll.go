package engine

import (
	"fmt"
	"maps"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/dice"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file rolls dice. A roll is worked out from the seed and a key that says which roll it is, so it comes out the
// same however often its task is run, and whatever else has been rolled. entered.go has the referee's real dice.

// counter names a roll or a question that can come up more than once in a turn. Its JSON is a stored format.
type counter struct {
	Label     string `json:"label"` // of a roll, or "?" and the key of a question
	Subject   string `json:"subject"`
	Encounter string `json:"encounter"` // the ids of its places, joined by "-"
}

// countOccurrence counts one more of a roll or a question, and returns how many came before it this turn.
func (g *Game) countOccurrence(c counter) int {
	earlier := g.counts[c]
	g.counts[c] = earlier + 1
	if g.logsChanges() {
		g.world.OnRollback(func() {
			if earlier == 0 {
				delete(g.counts, c)
			} else {
				g.counts[c] = earlier
			}
		})
	}
	return earlier
}

// roll throws the dice of a label for a subject, or takes the next total entered
// for them. notation, such as "2d6", may be empty where the ruleset declares the label.
func (g *Game) roll(label string, subject value.Value, notation string) int {
	throw, origin := g.diceOf(label, notation)
	if subject.IsNull() {
		fault.Raise("The roll %s needs a subject: the unit, side or place that it is for.", label)
	}
	key := g.nextRollKey(label, subject)
	total, faces := throw.Roll(g.state.Seed, key)
	entered, isEntered := g.takeEntered(key, throw)
	if isEntered {
		total = entered
	}
	if g.trial != nil {
		total = g.trial.totalFor(throw, total)
	}
	if !g.keepsWorking() {
		return total
	}
	kind, detail := rollEntry, ""
	if isEntered {
		kind = enteredRollEntry
		detail = " (entered)"
	} else if len(faces) > 1 {
		detail = " " + fmt.Sprint(faces)
	}
	g.noteOfKind(kind, origin, g.rollers(subject), "%s/%s rolls %d on %s%s", label, key.Subject, total, throw, detail)
	g.lastEntry().Key = fmt.Sprintf("%d, %s, %s, %s, %d", key.Turn, label, key.Subject, key.Encounter, key.Count)
	return total
}

// diceOf returns the dice to throw for a roll, and the origin that the working gives it.
func (g *Game) diceOf(label, notation string) (dice.Dice, *source.Origin) {
	declared := g.rules.Rolls[label]
	switch {
	case declared == nil && notation == "":
		cure := english.Suggest(label, slices.Collect(maps.Keys(g.rules.Rolls)))
		panic(fault.New("No roll is called %q. %s Or say which dice to throw.", label, cure))
	case declared == nil:
		return fault.Must(dice.Parse(notation)), g.origin
	case notation == "":
		return declared.Dice[0], declared.Origin
	}
	return fault.Must(dice.Parse(notation)), declared.Origin
}

// nextRollKey counts one more roll of a label for a subject in the present encounter, and returns its key.
func (g *Game) nextRollKey(label string, subject value.Value) dice.Key {
	c := counter{Label: label, Subject: subject.Text()}
	for i, place := range g.encounter {
		if i > 0 {
			c.Encounter += "-"
		}
		c.Encounter += place.ID
	}
	earlier := g.countOccurrence(c)
	return dice.Key{Turn: g.world.Turn, Label: label, Subject: c.Subject, Encounter: c.Encounter, Count: earlier}
}

// rollFor makes a rule's roll, and gives its total or, if it is repeated, the list of them.
func (g *Game) rollFor(rule *rules.Rule, given []value.Value) value.Value {
	const mostTimes = 1000
	w, roller := g.world, given[0]
	if rule.Roll.By == value.Side && roller.Kind() == value.Unit {
		roller = w.Slot(roller.Ref(), world.Side)
	}
	if rule.Times == nil {
		return value.OfInt(g.roll(rule.Roll.Label, roller, ""))
	}
	times := rule.Times.Number(w, given...)
	if !times.IsWhole() || times.Sign() < 0 || times.Int() > mostTimes {
		panic(fault.At(rule.Times.Where,
			"A roll can be made from 0 to %d times, and this comes to %s.", mostTimes, times))
	}
	totals := w.Scratch.Make(times.Int())
	for i := range totals {
		totals[i] = value.OfInt(g.roll(rule.Roll.Label, roller, ""))
	}
	return value.OfList(totals)
}

// rollers lists whom a roll concerns: its subject and, for a side, its units in the encounter.
func (g *Game) rollers(subject value.Value) []value.Value {
	all := []value.Value{subject}
	if subject.Kind() != value.Side {
		return all
	}
	for _, place := range g.encounter {
		for _, unit := range g.world.UnitsAt(place).Items() {
			if g.world.Slot(unit.Ref(), world.Side).Ref() == subject.Ref() {
				all = append(all, unit)
			}
		}
	}
	return all
}

package engine

import (
	"regexp"
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file describes a force in full for a battle sheet, and turns strengths into a club's bases and back.

// describeForce is for a reader who is told all of it.
func (s sheetWriter) describeForce(f *combatant, r sheetReader) value.Value {
	w := s.world
	perBase := s.numberOrZero(f.PerBase, f.given)
	parts := s.partsOf(f, perBase)
	bases := basesFor(f.strength, perBase)
	if len(parts) > 0 {
		bases = 0
		for _, part := range parts {
			bases += part.Get("bases").Whole()
		}
	}
	described := s.arrivalOf(f, s.nameOfForce(f))
	described["id"] = value.OfText(f.id)
	described["troops"] = value.OfText(f.Troops.Text(w, f.given...))
	described["arm"] = value.OfText(f.Arm.Text(w, f.given...))
	described["strength"] = f.strength.Value()
	described["bases"] = value.OfInt(bases)
	described["parts"] = value.OfList(parts)
	described["state"] = s.stateOf(f)
	described["works"] = s.numberOrZero(f.Works, f.given).Round().Value()
	if !f.unit.IsNull() {
		described["commander"] = idOf(w.Slot(f.unit.Ref(), world.Commander))
		described["above"] = s.aboveOnSheet(f.unit.Ref(), r)
	}
	return recordOfFields(described)
}

// partsOf leaves out any part that has no strength. perBase is for those that give none of their own.
func (s sheetWriter) partsOf(f *combatant, perBase value.Number) (parts []value.Value) {
	if f.Parts == nil {
		return nil
	}
	defer fault.Locate(&f.Parts.Where)
	for _, part := range f.Parts.Eval(s.world, f.given...).Items() {
		strength, scale := part.Get("strength").Number(), perBase
		if own := part.Get("per_base"); !own.IsNull() {
			scale = own.Number()
		}
		if strength.Sign() > 0 {
			parts = append(parts, recordOfFields(fields{
				"troops":   value.OfText(part.Get("troops").Text()),
				"arm":      value.OfText(part.Get("arm").Text()),
				"strength": strength.Value(),
				"bases":    value.OfInt(basesFor(strength, scale)),
			}))
		}
	}
	return parts
}

func (s sheetWriter) stateOf(f *combatant) value.Value {
	if f.State == nil {
		return value.OfList(nil)
	}
	remarks := f.State.Eval(s.world, f.given...).Texts()
	return value.OfTexts(slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" }))
}

// aboveOnSheet lists what a unit is listed under, the nearest first: the formations above it, and any other units above
// it that are in the battle. For a commander it stops short of the first that is not his.
func (s sheetWriter) aboveOnSheet(unit *value.Ref, r sheetReader) value.Value {
	formations := s.rules.Formations
	if formations == nil {
		return value.OfList(nil)
	}
	var above []value.Value
	parent := unit
	for range rules.MostLevels {
		parent = formations.ParentOf(s.world, parent)
		if parent == nil || !r.commander.IsNull() && !s.serves(parent, r.commander.Ref()) {
			break
		}
		isParent := func(f *combatant) bool { return f.unit.Ref() == parent }
		if formations.IsFormation(s.world, parent) || slices.ContainsFunc(s.forces, isParent) {
			name := value.OfText(s.world.Show(parent.Value()))
			above = append(above, recordOfFields(fields{"id": value.OfText(parent.ID), "name": name}))
		}
	}
	return value.OfList(above)
}

// basesFor gives the nearest whole number of bases, but at least one for any troops at all. With no scale it is 0.
func basesFor(strength, perBase value.Number) int {
	if perBase.Sign() <= 0 || strength.Sign() <= 0 {
		return 0
	}
	return max(1, strength.Div(perBase).Round().Int())
}

// numberAndWord matches a loss that says what it is counted in, and picks out the two.
var numberAndWord = regexp.MustCompile(`^\s*([\d.,]+)\s*(\pL[\pL ]*?)\.?\s*$`)

// lossInBases reads a loss that is typed with a word, as "3 bases" is, and reports whether the blank is one. Each base
// stands for an equal share of its force, so to lose them all is to lose all of it, however they were rounded.
func lossInBases(q *question, b blank, text string) (lost value.Value, isInBases bool, err error) {
	typed := numberAndWord.FindStringSubmatch(text)
	if typed == nil || q.Sheets == nil || !slices.Contains(q.Sheets.Referee.Get("losses").Texts(), b.Name) {
		return value.Null(), false, nil
	}
	countedIn := q.Sheets.Referee.Get("counted_in").Text()
	if word := strings.ToLower(typed[2]); word != "base" && word != "bases" {
		return value.Null(), true, fault.New("Give the number of %ss alone, or write it as \"%s bases\".",
			countedIn, typed[1])
	}
	forces := q.Sheets.Referee.Get("forces").Items()
	at := slices.IndexFunc(forces, func(f value.Value) bool { return f.Get("id").Text() == b.key })
	if at < 0 || forces[at].Get("bases").Whole() == 0 {
		return value.Null(), true, fault.New("Its sheet gives it no bases. Give the number of %ss alone.", countedIn)
	}
	name, all := forces[at].Get("name").Text(), forces[at].Get("bases").Number()
	bases, isNumber := value.ParseNumber(typed[1])
	if !isNumber {
		return value.Null(), true, fault.New("Write the number of bases as 2, or as 2.5 with a point.")
	}
	if bases.Cmp(all) > 0 {
		return value.Null(), true, fault.New("%s has %s, so give a number from 0 to %s.",
			name, english.Counted(all.Int(), "base"), all)
	}
	// A half goes down, so that two kinds of loss which share all the bases never come to more than the force.
	share := forces[at].Get("strength").Number().Mul(bases).Div(all)
	return share.Sub(value.Fraction(1, 2)).Ceil().Value(), true, nil
}

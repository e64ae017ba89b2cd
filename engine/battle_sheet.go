package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file makes the sheets of a battle that waits: one for the referee, one for each side, and one for each commander
// who has heard of it. A sheet holds only what its reader may know, so that whatever is made of it cannot leak. It is a
// record of plain values, in which things are given by their ids. view.View.Global lists its fields.

// battleSheets is all the sheets of one battle. Its JSON is a stored format.
type battleSheets struct {
	Referee    value.Value            `json:"referee"`
	Sides      []value.Value          `json:"sides"`
	Commanders map[string]value.Value `json:"commanders,omitempty"` // by id
}

// ofCommander gives null if he has none. s may be nil.
func (s *battleSheets) ofCommander(id string) value.Value {
	if s == nil {
		return value.Null()
	}
	return s.Commanders[id]
}

// sheetReader is whom a sheet is for. A side's has no commander, and the referee's has neither.
type sheetReader struct{ side, commander value.Value }

// sheetWriter makes the sheets of one battle.
type sheetWriter struct {
	*Game
	rule     *rules.TableBattle
	question *question
	camps    []value.Value
	forces   []*combatant
}

// drawUpSheets gives a question its sheets afresh. A commander whose sheet is new to him is due a report.
func (g *Game) drawUpSheets(rule *rules.Question, q *question) {
	earlier := q.Sheets
	q.Sheets = nil
	if rule.Battle == nil || q.For != Referee {
		return
	}
	g.aside(q, func() {
		s := sheetWriter{g, rule.Battle, q, g.campsOf(rule.Battle, q), g.forcesOf(rule.Battle, q)}
		q.Sheets = s.allSheets(s.readersOfBattle(rule))
	})
	for b := range g.serving {
		sheet := q.Sheets.ofCommander(b.Commander.ID)
		if !sheet.IsNull() && !value.Equal(sheet, earlier.ofCommander(b.Commander.ID)) {
			g.due[b] = true
		}
	}
}

// readersOfBattle lists the commanders whom the question concerns or, if it does not say, those of its units.
func (s sheetWriter) readersOfBattle(rule *rules.Question) []reader {
	if rule.Concerns != nil {
		return s.readers(rule.Concerns.Eval(s.world, s.question.Subject, s.question.Facts))
	}
	var units []value.Value
	for _, f := range s.forces {
		units = append(units, f.unit)
	}
	return s.readers(value.OfList(units))
}

func (s sheetWriter) allSheets(commanders []reader) *battleSheets {
	sheets := &battleSheets{Commanders: map[string]value.Value{}}
	for _, side := range slices.Concat(s.camps[0].Items(), s.camps[1].Items()) {
		if r := (sheetReader{side: side}); s.hasPart(r) {
			sheets.Sides = append(sheets.Sides, s.sheetFor(r).With("question", value.OfText(s.question.ID)))
		}
	}
	var unaware []string
	for _, c := range commanders {
		r := sheetReader{side: s.world.Slot(c.Commander, world.Side), commander: c.Commander.Value()}
		switch {
		case !s.hasPart(r):
		case c.hearsAtOnce():
			sheets.Commanders[c.Commander.ID] = s.sheetFor(r)
		default:
			unaware = append(unaware, c.Commander.ID)
		}
	}
	sheets.Referee = s.sheetFor(sheetReader{}).
		With("question", value.OfText(s.question.ID)).
		With("told", value.OfTexts(slices.Sorted(maps.Keys(sheets.Commanders)))).
		With("unaware", value.OfTexts(unaware))
	return sheets
}

// hasPart reports whether a reader has any force of his own in the battle.
func (s sheetWriter) hasPart(r sheetReader) bool {
	return slices.ContainsFunc(s.forces, func(f *combatant) bool { return s.knowsAllOf(r, f) })
}

// knowsAllOf is the one test of whether a reader is told all of a force.
func (s sheetWriter) knowsAllOf(r sheetReader, f *combatant) bool {
	switch {
	case r.side.IsNull():
		return true
	case r.side.Ref() != f.side.Ref():
		return false
	case r.commander.IsNull():
		return true
	case f.Known != nil:
		return f.Known.Holds(s.world, append(slices.Clip(f.given), r.commander)...)
	}
	return f.unit.IsNull() || s.world.Slot(f.unit.Ref(), world.Commander).Ref() == r.commander.Ref()
}

func (s sheetWriter) sheetFor(r sheetReader) value.Value {
	q := s.question
	wording := ""
	if s.rule.IsReworded && r.side.IsNull() {
		wording = q.Details
	} else if s.rule.IsReworded && r.commander.IsNull() {
		wording = q.Briefings[r.side.Text()]
	}
	return recordOfFields(fields{
		"key":        value.OfText(q.Key),
		"heading":    value.OfText(q.Heading),
		"side":       idOf(r.side),
		"commander":  idOf(r.commander),
		"counted_in": value.OfText(s.rule.CountedIn),
		"losses":     value.OfTexts(s.rule.Losses),
		"field":      s.fieldFor(r.side),
		"notes":      s.notesFor(r),
		"forces":     s.forcesFor(r),
		"wording":    value.OfText(wording),
	})
}

// idOf gives the id of a thing as a text, which is empty for null.
func idOf(thing value.Value) value.Value { return value.OfText(thing.Text()) }

func (s sheetWriter) notesFor(r sheetReader) value.Value {
	given := []value.Value{s.question.Subject, s.question.Facts, r.side, r.commander}
	var notes []value.Value
	for _, note := range s.rule.Notes {
		if text := strings.TrimSpace(note.Text.Text(s.world, given...)); text != "" {
			heading := note.Heading.Text(s.world, given...)
			notes = append(notes, recordOfFields(fields{"heading": value.OfText(heading), "text": value.OfText(text)}))
		}
	}
	return value.OfList(notes)
}

// forcesFor lists the forces that a reader knows all of, and then those that he is told something of. Those are sorted
// by what he is told, since the ruleset's order could give away which is which.
func (s sheetWriter) forcesFor(r sheetReader) value.Value {
	var known, seen []value.Value
	for _, f := range s.forces {
		if s.knowsAllOf(r, f) {
			known = append(known, s.describeForce(f, r))
			continue
		}
		if name := f.SeenAs.Text(s.world, append(slices.Clip(f.given), r.side)...); name != "" {
			seen = append(seen, recordOfFields(s.arrivalOf(f, name)))
		}
	}
	slices.SortFunc(seen, func(a, b value.Value) int { return cmp.Compare(a.String(), b.String()) })
	return value.OfList(slices.Concat(known, seen))
}

// arrivalOf is all that is told of a force to one who only sees it.
func (s sheetWriter) arrivalOf(f *combatant, name string) fields {
	from := value.Null()
	if f.From != nil {
		from = f.From.Eval(s.world, f.given...)
	}
	isInCamp := func(camp value.Value) bool { return value.Contains(camp.Items(), f.side) }
	return fields{
		"name":   value.OfText(name),
		"side":   idOf(f.side),
		"camp":   value.OfInt(max(0, slices.IndexFunc(s.camps, isInCamp))),
		"enters": s.numberOrZero(f.Enters, f.given).Round().Value(),
		"from":   idOf(from),
		"across": value.OfBool(f.Across != nil && f.Across.Holds(s.world, f.given...)),
	}
}

// battleSheetsOf lists a commander's sheets for the battles that have no answer yet.
func (g *Game) battleSheetsOf(commander string) (sheets []value.Value) {
	for _, q := range g.state.Questions {
		if sheet := q.Sheets.ofCommander(commander); q.isWaiting() && !sheet.IsNull() {
			sheets = append(sheets, sheet)
		}
	}
	return sheets
}

package view

import (
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// Evaluate works out one of the expressions by which a ruleset presents the game, and reports whether the ruleset has
// it. If not, the result is null. The address is that of a key in docs/hcl.md, and args are what that key is given:
//
//	report.KEY            such as report.unit of a unit; the result is always a text
//	drawing.KEY           such as drawing.ground of a place
//	formations.parent     of a unit: the one above it, or null
//	formations.leading    of a unit: the highest that it follows, or itself
//	movement.forecast     for a commander, of a unit and a list of its orders, each a record of "order" and "args":
//	                      a record of the place that it starts "from"; whether the orders go "by_messenger", and if so
//	                      the moment when they should be "heard"; and its "steps", each "from" a place "to" another,
//	                      with the moment when it "ends". A moment has a turn and a time, or is null if unknown
//	movement.reach        the same, but the last order lacks its first argument, a place. It has a step to each place
//	                      that could be named there, and reached in the turn in which the unit gets its orders
//	losses.total          of a side
//	handout               of nothing: a list with a record for each handout, of its name, whether it is dense, and
//	                      its pages; a page has a title and parts; a part has a heading, a text, columns and rows
//	guide                 of a commander: a list with a record for each topic, of its name, heading and paragraphs
//	battle.odds           for the truth, of the id of a question that waits: how the ruleset's dice would settle its
//	                      battle. A record of "results", each with the "camp" that wins (0, 1, or -1 for a draw), a
//	                      "margin" and a "chance"; each camp's mean "losses"; and whether that is "exact" or sampled
//	table.RULESET         of a question's subject and facts: a record of the turns, sides and units of its table game
//	table.RULESET.answer  of those and the table game's outcome: a record of the fields of the answer
//	question.NAME.offers  of its subject and facts: a list of records, each of a heading, a label and an answer
//	question.NAME.confirm of those and an answer: a text
//	question.NAME.field.FIELD
//	                      of the same: a record of the field's label, labels, folded, pad and boxes
func (v *View) Evaluate(address string, args ...Value) (result Value, declared bool, err error) {
	defer fault.Catch(&err)
	const mostGiven = 3 // no key is given more. Any that the caller has left out are null.
	r, w := v.belief().Rules, v.world()
	given := unwrapInto(make([]value.Value, mostGiven), args[:min(len(args), mostGiven)])
	block, key, _ := strings.Cut(address, ".")
	var e *expr.Expr
	switch block {
	case "report":
		e = reportExpr(&r.Report, key)
	case "drawing":
		e = drawingExpr(&r.Drawing, key)
	case "losses":
		e = r.Losses.Total
	case "formations":
		if r.Formations != nil && key == "leading" {
			return Value(r.Formations.LeadingUnit(w, v.ref(Value(given[0]))).Value()), true, nil
		}
		if r.Formations != nil && key == "parent" {
			return Value(r.Formations.ParentOf(w, v.ref(Value(given[0]))).Value()), true, nil
		}
	case "movement":
		result, declared = v.forecast(key, Value(given[0]), Value(given[1]))
		return result, declared, nil
	case "battle":
		if oddsOf := v.belief().OddsOf; oddsOf != nil && key == "odds" {
			odds := oddsOf(given[0].Text())
			return Value(odds), !odds.IsNull(), nil
		}
	case "handout":
		return v.handouts(), len(r.Handouts) > 0, nil
	case "question":
		result, declared = v.questionPart(key, given)
		return result, declared, nil
	case "guide":
		return v.guide(given[0]), len(r.Guide) > 0, nil
	case "table":
		result, declared = v.table(key, given)
		return result, declared, nil
	}
	switch {
	case e == nil:
		return Value{}, false, nil
	case block == "report" || address == "drawing.sighting":
		return Of(e.Text(w, given...)), true, nil
	case block == "losses":
		return Value(e.Number(w, given...).Value()), true, nil
	}
	return Value(e.Eval(w, given...)), true, nil
}

func reportExpr(r *rules.Report, key string) *expr.Expr {
	switch key {
	case "annotation":
		return r.Annotation
	case "unit":
		return r.Unit
	case "place":
		return r.Place
	case "link":
		return r.Link
	case "symbol":
		return r.Symbol
	case "border":
		return r.Border
	case "key":
		return r.Key
	case "sighting":
		return r.Sighting
	case "summary":
		return r.Summary
	}
	return nil
}

func drawingExpr(d *rules.Drawing, key string) *expr.Expr {
	switch key {
	case "ground":
		return d.Ground
	case "town":
		return d.Town
	case "holder":
		return d.Holder
	case "area":
		return d.Area
	case "way":
		return d.Way
	case "border":
		return d.Border
	case "symbol":
		return d.Symbol
	case "warning":
		return d.Warning
	case "route":
		return d.Route
	case "lifeline":
		return d.Lifeline
	case "sighting":
		return d.Sighting
	case "colour":
		return d.Colour
	case "key":
		return d.Key
	}
	return nil
}

// optional works out an expression that a ruleset may have left out, which gives null.
func (v *View) optional(e *expr.Expr, given ...value.Value) Value {
	if e == nil {
		return Value{}
	}
	return Value(e.Eval(v.world(), given...))
}

func (v *View) guide(commander value.Value) Value {
	var all []Value
	for _, topic := range v.belief().Rules.Guide {
		all = append(all, record(map[string]any{
			"name":       topic.Name,
			"heading":    topic.Heading.Text(v.world(), commander),
			"paragraphs": v.optional(topic.Paragraphs, commander),
		}))
	}
	return Of(all)
}

func (v *View) handouts() Value {
	var all []Value
	for _, h := range v.belief().Rules.Handouts {
		sides := []value.Value{value.Null()}
		if h.EachSide {
			sides = v.world().All(value.Side).Items()
		}
		var pages []Value
		for _, side := range sides {
			pages = append(pages, v.handoutPage(h, side))
		}
		all = append(all, record(map[string]any{"name": h.Name, "dense": h.Dense, "pages": pages}))
	}
	return Of(all)
}

func (v *View) handoutPage(h *rules.Handout, side value.Value) Value {
	w := v.world()
	title := h.Title.Text(w, side)
	var parts []Value
	for _, part := range h.Parts {
		parts = append(parts, record(map[string]any{
			"heading": part.Heading.Text(w, side),
			"text":    part.Text.Text(w, side),
			"columns": v.optional(part.Columns, side),
			"rows":    v.optional(part.Rows, side),
		}))
	}
	return record(map[string]any{"title": title, "parts": parts})
}

// table works out a table block: the start of its game for the key "RULESET", and its answer for "RULESET.answer".
func (v *View) table(key string, given []value.Value) (result Value, declared bool) {
	for _, t := range v.belief().Rules.Tables {
		switch key {
		case t.Ruleset:
			return record(map[string]any{
				"turns": v.optional(t.Turns, given...),
				"sides": v.optional(t.Sides, given...),
				"units": v.optional(t.Units, given...),
			}), true
		case t.Ruleset + ".answer":
			answer := map[string]Value{}
			for _, field := range t.Answer {
				answer[field.Name] = v.optional(field.Expr, given...)
			}
			return Of(answer), true
		}
	}
	return Value{}, false
}

package engine

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file says what is on the table for a battle sheet. Where each thing stands is for whoever draws the plan.

// The sizes of a table, in feet.
const (
	shortestTable = 2
	longestTable  = 24
	usualArea     = 6 * 4 // that of the table for which a terrain gives its numbers of pieces
)

// pieceCounts is numbers of pieces of scenery, by their ids.
type pieceCounts map[string]int

func (c pieceCounts) add(more map[string]int) {
	for id, number := range more {
		c[id] += number
	}
}

// scaled gives them in some proportion. Of any that is wanted there is still at least one.
func (c pieceCounts) scaled(by value.Number) pieceCounts {
	scaled := pieceCounts{}
	for id, number := range c {
		scaled[id] = max(min(number, 1), by.Mul(value.Whole(number)).Round().Int())
	}
	return scaled
}

func (c pieceCounts) record() value.Value {
	numbers := fields{}
	for id, number := range c {
		numbers[id] = value.OfInt(number)
	}
	return recordOfFields(numbers)
}

// fieldFor describes the ground to a side, or for null to the referee. Its lengths are in inches.
func (s sheetWriter) fieldFor(side value.Value) value.Value {
	w, ground, place, facts := s.world, &s.rule.Ground, s.question.Subject, s.question.Facts
	width, depth := s.feet(ground.Width), s.feet(ground.Depth)
	middle, scattered, drawn := pieceCounts{}, pieceCounts{}, fields{}
	for _, terrain := range ground.Terrains {
		if terrain.When.Holds(w, place, value.Null()) {
			middle.add(terrain.Middle)
			scattered.add(terrain.Pieces)
		}
		if terrain.DrawnAs != "" {
			drawn[terrain.DrawnAs] = pieceCounts(terrain.Beside).record()
		}
	}
	words := value.OfRecord(nil)
	if ground.Words != nil {
		for _, word := range ground.Words.Eval(w, place, facts).Fields() {
			words = words.With(word.Name, value.OfText(w.Show(word.Value)))
		}
	}
	inchesToFoot := value.Whole(12)
	return recordOfFields(fields{
		"place":            idOf(place),
		"layout":           w.Slot(place.Ref(), s.rules.BattleAttributes.Layout.Slot),
		"width":            width.Mul(inchesToFoot).Value(),
		"depth":            depth.Mul(inchesToFoot).Value(),
		"road_width":       ground.RoadWidth.Value(),
		"water_width":      ground.WaterWidth.Value(),
		"works_width":      ground.WorksSize.Width.Value(),
		"works_depth":      ground.WorksSize.Depth.Value(),
		"clear_of_corners": ground.ClearOfCorners.Value(),
		"pieces":           piecesOf(ground),
		"middle":           middle.record(),
		"scattered":        scattered.scaled(width.Mul(depth).Div(value.Whole(usualArea))).record(),
		"drawn":            recordOfFields(drawn),
		"edges":            s.edgesFor(side),
		"walled":           value.OfBool(ground.Walled != nil && ground.Walled.Holds(w, place, facts)),
		"words":            words,
	})
}

// feet works out the length of an edge of the table.
func (s sheetWriter) feet(length *expr.Expr) value.Number {
	feet := length.Number(s.world, s.question.Subject, s.question.Facts)
	if feet.Cmp(value.Whole(shortestTable)) < 0 || feet.Cmp(value.Whole(longestTable)) > 0 {
		panic(fault.At(length.Where, "A table is from %d to %d feet each way, and this comes to %s.",
			shortestTable, longestTable, feet))
	}
	return feet
}

func piecesOf(ground *rules.Ground) value.Value {
	var pieces []value.Value
	for _, piece := range ground.Pieces {
		pieces = append(pieces, recordOfFields(fields{
			"id":    value.OfText(piece.ID),
			"name":  value.OfText(piece.Name),
			"sign":  value.OfText(piece.Sign),
			"width": piece.Size.Width.Value(),
			"depth": piece.Size.Depth.Value(),
			"owned": piece.Owned,
		}))
	}
	return value.OfList(pieces)
}

// edgesFor describes what lies toward each neighbour of the place.
func (s sheetWriter) edgesFor(side value.Value) value.Value {
	w, ground, place, facts := s.world, &s.rule.Ground, s.question.Subject, s.question.Facts
	var edges []value.Value
	for _, neighbour := range w.Get(place.Ref(), w.Schema.Class(value.Place).Attribute("neighbours")).Items() {
		link := w.Link(place.Ref(), neighbour.Ref()).Value()
		beside := pieceCounts{}
		for _, terrain := range ground.Terrains {
			if len(terrain.Beside) > 0 && terrain.When.Holds(w, neighbour, link) {
				beside.add(terrain.Beside)
			}
		}
		edges = append(edges, recordOfFields(fields{
			"to":     idOf(neighbour),
			"name":   w.Slot(neighbour.Ref(), world.Name),
			"way":    value.OfText(ground.Way.Text(w, place, facts, link)),
			"border": value.OfText(ground.Border.Text(w, place, facts, link, side)),
			"beside": beside.record(),
		}))
	}
	return value.OfList(edges)
}

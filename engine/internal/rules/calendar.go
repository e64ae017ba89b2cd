package rules

import (
	"slices"
	"sort"
	"time"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// datedRow is one row of a calendar block.
type datedRow struct {
	date   time.Time
	result value.Value
}

// calendarSet has the rows of each calendar block, earliest first, by its name. Its methods are the functions by
// which expressions read them.
type calendarSet map[string][]datedRow

// calendarFunctions reads the calendar blocks, and makes the functions that are about dates.
func (d *decoder) calendarFunctions() []*expr.Function {
	calendars := calendarSet{}
	for _, b := range d.Root.All("calendar") {
		d.origin(b, nil)
		calendars[b.Name()] = d.datedRows(b)
	}
	name := expr.Var{Name: "calendar", Type: syntax.OneOf(sortedKeys(calendars))}
	return []*expr.Function{
		{
			Name:        "due",
			Description: "The row of a calendar whose date falls in this turn, or null.",
			Params:      []expr.Var{name},
			Returns:     expr.Returning(anyType),
			Call:        calendars.due,
		},
		{
			Name:        "current",
			Description: "The latest row of a calendar up to this turn; before them all, the first.",
			Params:      []expr.Var{name},
			Returns:     expr.Returning(anyType),
			Call:        calendars.current,
		},
		{
			Name: "turn_of",
			Description: "The turn in which a date falls, or 0 if before the first; " +
				"null if it is no date, or the scenario has no start.",
			Params:  []expr.Var{variable("date", value.Text)},
			Returns: expr.Returning(numberType),
			Call:    turnOf,
		},
	}
}

// datedRows reads the rows of a calendar block, and sorts them by date.
func (d *decoder) datedRows(b *syntax.Block) []datedRow {
	var rows []datedRow
	for _, entry := range d.Entries(b.Key("rows")) {
		date, err := world.ParseDate(entry.Name)
		if err != nil {
			d.Note(entry.Where, err)
			continue
		}
		rows = append(rows, datedRow{date: date, result: d.Value(entry, anyType)})
	}
	slices.SortStableFunc(rows, func(a, b datedRow) int { return a.date.Compare(b.date) })
	return rows
}

// due is due(calendar). If several rows fall in this turn, it gives the last.
func (calendars calendarSet) due(w *world.World, args []value.Value) value.Value {
	row := latestRow(w, calendars[args[0].Text()])
	if row == nil || row.date.Before(w.Calendar.Day(w.Turn)) {
		return value.Null()
	}
	return row.result
}

// current is current(calendar). It gives null for a calendar with no rows.
func (calendars calendarSet) current(w *world.World, args []value.Value) value.Value {
	rows := calendars[args[0].Text()]
	if row := latestRow(w, rows); row != nil {
		return row.result
	}
	if len(rows) == 0 {
		return value.Null()
	}
	return rows[0].result
}

// latestRow returns the last row that is dated before the next turn, or nil. Turn 0 counts as part of turn 1.
func latestRow(w *world.World, rows []datedRow) *datedRow {
	w.Scratch.Reads |= world.ReadTurn
	nextTurn := w.Calendar.Day(max(w.Turn, 1) + 1)
	for i := len(rows) - 1; i >= 0; i-- {
		if rows[i].date.Before(nextTurn) {
			return &rows[i]
		}
	}
	return nil
}

// turnOf is turn_of(date).
func turnOf(w *world.World, args []value.Value) value.Value {
	date, err := world.ParseDate(args[0].Text())
	if err != nil || w.Calendar.Start.IsZero() {
		return value.Null()
	}
	endsAfterDate := func(turn int) bool { return w.Calendar.Day(turn + 1).After(date) }
	return value.OfInt(sort.Search(MostTurns+1, endsAfterDate))
}

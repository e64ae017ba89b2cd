package rules

import (
	"slices"
	"sort"
	"time"

	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// dated is one row of a calendar.
type dated struct {
	date   time.Time
	result value.Value
}

func (d *decoder) calendarFunctions() []*expr.Function {
	calendars := map[string][]dated{}
	for _, b := range d.Root.All("calendar") {
		d.origin(b, nil)
		var rows []dated
		for _, entry := range d.Entries(b.Key("rows")) {
			if date, err := world.ParseDate(entry.Name); !d.Note(entry.Where, err) {
				rows = append(rows, dated{date, d.Value(entry, world.Of(value.Any))})
			}
		}
		slices.SortStableFunc(rows, func(a, b dated) int { return a.date.Compare(b.date) })
		calendars[b.Name()] = rows
	}
	// look returns the last row before the next turn that wanted accepts.
	look := func(name, description string, wanted func(w *world.World, row dated) bool, orFirst bool) *expr.Function {
		return &expr.Function{Name: name, Description: description, Returns: expr.Returning(world.Of(value.Any)),
			Params: []expr.Var{{Name: "calendar", Type: oneOf(sortedKeys(calendars))}},
			Call: func(w *world.World, args []value.Value) value.Value {
				rows := calendars[args[0].Text()]
				for _, row := range slices.Backward(rows) {
					if row.date.Before(w.Calendar.Day(max(w.Turn, 1)+1)) && wanted(w, row) {
						return row.result
					}
				}
				if orFirst && len(rows) > 0 {
					return rows[0].result
				}
				return value.Null()
			}}
	}
	return []*expr.Function{
		look("due", "The row of a calendar whose date falls in this turn, or null.",
			func(w *world.World, row dated) bool { return !row.date.Before(w.Calendar.Day(w.Turn)) }, false),
		look("current", "The latest row of a calendar up to this turn; before them all, the first.",
			func(*world.World, dated) bool { return true }, true),
		{Name: "turn_of", Description: "The turn in which a date falls, or 0 if before the first; null if it is no date, or the scenario has no start.",
			Params: []expr.Var{variable("date", value.Text)}, Returns: expr.Returning(world.Of(value.Numeric)), Call: turnOf},
	}
}

func turnOf(w *world.World, args []value.Value) value.Value {
	date, err := world.ParseDate(args[0].Text())
	if err != nil || w.Calendar.Start.IsZero() {
		return value.Null()
	}
	return value.OfInt(sort.Search(MostTurns+1, func(passed int) bool { return w.Calendar.Day(passed + 1).After(date) }))
}

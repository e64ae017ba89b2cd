package view

import (
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/tiling"
)

// readGlobal has the way to read each name that every expression has.
var readGlobal = func() map[string]func(*world.World) value.Value {
	byName := map[string]func(*world.World) value.Value{}
	for _, global := range expr.Globals() {
		byName[global.Name] = global.Read
	}
	return byName
}()

// Global reads something that belongs to the game as a whole. It gives null for a name that it does not know.
//
// The names are those that every expression has, such as "turn", "last_turn" and "campaign", and these:
//
//	option       a record of the options in force
//	orders_turn  for a commander, the latest turn for which orders have been called
//	sightings    for a commander, the list of all his sightings, oldest first
//	friends      for a commander, a list of his latest word of each friend and neutral. Each is a record like a
//	             sighting, with its time. Of a unit it has the unit's id, its name and commander, and what it is
//	diplomacy    a list of sentences, one for each offer and declaration that is known to stand
//	correspondents  for a commander, the list of those whom he can write to
//	most_steps   the most steps that a plan can have; null if the rules allow no plans
//	grid         null, or a record: hex, pointy and row_first, which are flags as in a scenario's grid
//	             block; and shifted, which is 1 if every second column or row is offset and 0 if every first
//	picture      null, or a record of the scan under the map: its width and height in pixels; a copy as
//	             jpeg, in base64; and marks, which gives the x and y in pixels of each place that aligns it
//	scenery      a list of records, each with a kind; a name; points, which are lists of x and y; and the places
//	             that it is named beside
//	battles      a list of the sheets of the battles that wait. A commander has his own. The truth has the referee's
//	             and each side's, also while an answer waits for a run. docs/go.md gives the fields of a sheet
//	fought       for the truth, a list of the battles that have been fought, as docs/go.md describes
//	table_battles  for the truth of a game that has Options.Count: the turn of each battle that a club would
//	             have had to fight, since the game was made or restarted
func (v *View) Global(name string) Value {
	if read := readGlobal[name]; read != nil {
		return Value(read(v.world()))
	}
	switch name {
	case "option":
		return v.options()
	case "orders_turn":
		return Of(v.belief().OrdersTurn)
	case "sightings":
		return v.sightings()
	case "friends":
		return v.friends()
	case "diplomacy":
		return Value(value.OfTexts(v.belief().Standing()))
	case "correspondents":
		return Value(value.OfList(v.belief().Correspondents()))
	case "most_steps":
		if plans := v.belief().Rules.Plans; plans.IsAllowed() {
			return Of(plans.MostSteps)
		}
	case "grid":
		return v.grid()
	case "picture":
		return v.picture()
	case "scenery":
		return v.scenery()
	case "battles":
		return Value(value.OfList(v.belief().Progress().Battles))
	case "fought":
		if fought := v.belief().Rules.BattleAttributes.OfCampaign; fought != nil {
			return Value(v.world().Slot(v.world().Campaign(), fought.Slot))
		}
	case "table_battles":
		return Value(value.OfList(v.belief().TableBattles))
	}
	return Value{}
}

func (v *View) options() Value {
	values := v.world().Options
	fields := make([]value.Field, len(values))
	for i, option := range v.belief().Rules.Options {
		fields[i] = value.Field{Name: option.Name, Value: values[i]}
	}
	return Value(value.OfRecord(fields))
}

func (v *View) sightings() Value {
	b := v.belief()
	all := make([]value.Value, len(b.Sightings))
	for i, sighting := range b.Sightings {
		all[i] = sighting.Record(b.World)
	}
	return Value(value.OfList(all))
}

func (v *View) friends() Value {
	b := v.belief()
	all := make([]value.Value, len(b.Friends))
	for i, friend := range b.Friends {
		all[i] = friend.Record(b.World)
	}
	return Value(value.OfList(all))
}

func (v *View) grid() Value {
	grid := v.world().Grid()
	if grid == nil {
		return Value{}
	}
	// A hex's number has its row first if its first half changes from one row to the next.
	top, below := grid.Name(tiling.Cell{}), grid.Name(tiling.Cell{Row: 1})
	rowFirst := grid.Hex && !strings.HasPrefix(below, top[:len(top)/2])
	return record(map[string]any{
		"hex":       grid.Hex,
		"pointy":    grid.Pointy,
		"shifted":   grid.Shifted,
		"row_first": rowFirst,
	})
}

func (v *View) picture() Value {
	picture := v.belief().Backdrop.Picture
	if picture == nil {
		return Value{}
	}
	var marks []Value
	for _, mark := range picture.Marks {
		marks = append(marks, record(map[string]any{"place": Value(mark.Place.Value()), "x": mark.X, "y": mark.Y}))
	}
	return record(map[string]any{
		"width":  picture.Width,
		"height": picture.Height,
		"jpeg":   picture.JPEG,
		"marks":  marks,
	})
}

func (v *View) scenery() Value {
	var all []Value
	for _, s := range v.belief().Backdrop.Scenery {
		var points []Value
		for _, xy := range s.Points {
			points = append(points, Of([]Value{Of(xy[0]), Of(xy[1])}))
		}
		beside := Value(value.OfList(s.Beside))
		all = append(all, record(map[string]any{"kind": s.Kind, "name": s.Name, "points": points, "beside": beside}))
	}
	return Of(all)
}

package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/viewing"
)

// This file has the edits that a referee makes often, each as a short form.

// editTask is one of those.
type editTask struct {
	report.Choice
	isOfPlayers bool
	fields      func(f taskFields) []view.Field
	// edit makes the edit of what has been typed, by field. Every field that is not optional is there.
	edit func(truth *view.View, typed map[string]string) engine.Edit
}

// takeoverTask is the id of the one task that does more than its edit.
const takeoverTask = "takeover"

var editTasks = []editTask{
	{
		Choice: report.Choice{ID: "order", Name: "Give a unit an order"},
		fields: func(f taskFields) []view.Field {
			return []view.Field{f.unit(), textField("order", "As its commander would write it. It needs no messenger.")}
		},
		edit: func(_ *view.View, typed map[string]string) engine.Edit {
			return engine.Edit{Orders: []string{typed["unit"] + ": " + typed["order"]}}
		},
	},
	{
		Choice: report.Choice{ID: "delay", Name: "Delay a unit"},
		fields: func(f taskFields) []view.Field {
			return []view.Field{f.unit(), textField("delay", "In "+f.measureOfDelay()+". 0 ends a delay.")}
		},
		edit: func(_ *view.View, typed map[string]string) engine.Edit {
			return engine.Edit{Set: settingsFor("units", typed["unit"], typed, "delay")}
		},
	},
	{
		Choice: report.Choice{ID: "note", Name: "Keep a note on a place"},
		fields: func(f taskFields) []view.Field {
			return []view.Field{
				f.place(),
				optional(textField("note", "You alone see it, and are reminded when a unit enters. "+
					"It replaces any note that the place has.")),
			}
		},
		edit: func(_ *view.View, typed map[string]string) engine.Edit {
			return engine.Edit{Set: settingsFor("places", typed["place"], typed, "note")}
		},
	},
	{
		Choice:      report.Choice{ID: "join", Name: "A player joins"},
		isOfPlayers: true,
		fields: func(f taskFields) []view.Field {
			return slices.Concat([]view.Field{
				textField("name", "That of his commander, as the others will know him."),
				f.oneOf("side", view.Side, ""),
				optional(f.units("Those of his side that he is given.")),
			}, f.ofNewCommander())
		},
		edit: func(truth *view.View, typed map[string]string) engine.Edit {
			id := cmp.Or(strings.TrimSpace(typed["id"]), freeID(truth, typed["name"], view.Commander, view.Side))
			if _, err := truth.Find(view.Commander, id); err == nil {
				fault.Raise("There is already a commander called %s. Choose another id.", id)
			}
			checkSameSide(truth, ticked(typed["units"]), fault.Must(truth.Find(view.Side, typed["side"])))
			isOwn := func(name string) bool { return name == "id" || name == "units" }
			attributes := slices.DeleteFunc(slices.Sorted(maps.Keys(typed)), isOwn)
			his := settingsFor("commanders", id, typed, attributes...)
			return engine.Edit{Set: append(his, handingOver(ticked(typed["units"]), id)...)}
		},
	},
	{
		Choice:      report.Choice{ID: takeoverTask, Name: "A new player takes over a seat"},
		isOfPlayers: true,
		fields: func(f taskFields) []view.Field {
			return []view.Field{f.oneOf("commander", view.Commander,
				"His link is revoked. The newcomer gets another, and a pack with all that the seat knows.")}
		},
		edit: func(*view.View, map[string]string) engine.Edit { return engine.Edit{} },
	},
	{
		Choice:      report.Choice{ID: "handover", Name: "Hand units to another player"},
		isOfPlayers: true,
		fields: func(f taskFields) []view.Field {
			return []view.Field{f.units(""), f.oneOf("to", view.Commander, "")}
		},
		edit: func(_ *view.View, typed map[string]string) engine.Edit {
			return engine.Edit{Set: handingOver(ticked(typed["units"]), typed["to"])}
		},
	},
	{
		Choice:      report.Choice{ID: "turncoat", Name: "A player changes sides"},
		isOfPlayers: true,
		fields: func(f taskFields) []view.Field {
			return []view.Field{
				f.oneOf("commander", view.Commander, "His units go with him. First hand over any that stay."),
				f.oneOf("side", view.Side, ""),
			}
		},
		edit: func(_ *view.View, typed map[string]string) engine.Edit {
			return engine.Edit{Set: settingsFor("commanders", typed["commander"], typed, "side")}
		},
	},
	{
		Choice:      report.Choice{ID: "retire", Name: "A player leaves"},
		isOfPlayers: true,
		fields: func(f taskFields) []view.Field {
			return []view.Field{
				f.oneOf("commander", view.Commander, "His link is revoked."),
				optional(f.oneOf("successor", view.Commander,
					"The colleague who is handed his units. Choose one if he has any.")),
			}
		},
		edit: func(truth *view.View, typed map[string]string) engine.Edit {
			edit := engine.Edit{Retire: []string{typed["commander"]}}
			if typed["successor"] != "" {
				leaver := fault.Must(truth.Find(view.Commander, typed["commander"]))
				successor := fault.Must(truth.Find(view.Commander, typed["successor"]))
				units := viewing.IDs(viewing.Get(truth, leaver, "units").Items())
				checkSameSide(truth, units, viewing.Get(truth, successor, "side"))
				edit.Set = handingOver(units, typed["successor"])
			}
			return edit
		},
	},
}

// EditTasks lists the subjects of an edit that are tasks.
func EditTasks() (all []report.Choice) {
	for _, task := range editTasks {
		all = append(all, task.Choice)
	}
	return all
}

// PlayersTasks lists those by which players come and go.
func PlayersTasks() (all []report.Choice) {
	for _, task := range editTasks {
		if task.isOfPlayers {
			all = append(all, task.Choice)
		}
	}
	return all
}

// taskCalled returns nil for a subject that is no task.
func taskCalled(subject string) *editTask {
	i := slices.IndexFunc(editTasks, func(task editTask) bool { return task.ID == subject })
	if i < 0 {
		return nil
	}
	return &editTasks[i]
}

// settingsFor gives a setting for each of some attributes of one thing, to what has been typed for it.
func settingsFor(section, id string, typed map[string]string, attributes ...string) (settings []engine.Setting) {
	for _, name := range attributes {
		settings = append(settings, engine.Setting{Name: section + "." + id + "." + name, Value: typed[name]})
	}
	return settings
}

func handingOver(units []string, commander string) (settings []engine.Setting) {
	for _, unit := range units {
		settings = append(settings, engine.Setting{Name: "units." + unit + ".commander", Value: commander})
	}
	return settings
}

// checkSameSide raises a fault unless some units serve a side. When a player comes or goes, one slip in a list would
// otherwise show an army to its enemy, in a report that he can read at once.
func checkSameSide(truth *view.View, units []string, side view.Value) {
	for _, id := range units {
		unit := fault.Must(truth.Find(view.Unit, id))
		if own := viewing.Get(truth, unit, "side"); own.Text() != side.Text() {
			fault.Raise("%s serves %s, not %s. If it is meant to change sides, hand it over as a step of its own.",
				truth.Show(unit), truth.Show(own), truth.Show(side))
		}
	}
}

func ticked(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
}

// taskFields makes the fields of tasks for one campaign.
type taskFields struct {
	truth *view.View
	rules *engine.Rules
	// offered is the ids of the units to choose from.
	offered []string
}

// taskFields offers the units by commander. It leaves out any of which he has never been told, such as messengers.
func (c *Campaign) taskFields() taskFields {
	f := taskFields{truth: c.game.Truth(), rules: c.inForce().Rules}
	for _, v := range referee.Views(c.game) {
		for _, id := range viewing.IDs(viewing.Get(f.truth, v.Commander(), "units").Items()) {
			if !v.Lookup(view.Unit, id).IsNull() {
				f.offered = append(f.offered, id)
			}
		}
	}
	return f
}

func textField(name, description string) view.Field {
	return view.Field{Name: name, Type: "text", Description: description}
}

func optional(field view.Field) view.Field {
	field.Optional = true
	return field
}

func (f taskFields) oneOf(name string, class view.Kind, description string) view.Field {
	choices := viewing.IDs(f.truth.All(class))
	return view.Field{Name: name, Type: class.String(), Description: description, Choices: choices}
}

func (f taskFields) place() view.Field {
	if offersAll(f.truth, view.Place) {
		return f.oneOf("place", view.Place, "")
	}
	return view.Field{Name: "place", Type: "place"}
}

func (f taskFields) unit() view.Field {
	return view.Field{Name: "unit", Type: "unit", Choices: f.offered}
}

func (f taskFields) units(description string) view.Field {
	return view.Field{Name: "units", Type: "list of unit", Description: description, Choices: f.offered}
}

// ofNewCommander gives his briefing, and each attribute that ties a commander to a unit.
func (f taskFields) ofNewCommander() (fields []view.Field) {
	for _, attribute := range f.rules.Declared("commander") {
		if attribute.Type == "unit" {
			attribute.Choices = f.offered
		}
		if attribute.Access == "" && (attribute.Name == "briefing" || attribute.Type == "unit") {
			fields = append(fields, optional(attribute))
		}
	}
	return fields
}

func (f taskFields) measureOfDelay() string {
	if f.truth.Date(f.truth.Now()).Get("clock").Text() != "" {
		return "hours"
	}
	return "turns"
}

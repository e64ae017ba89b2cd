package web

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/engine/source"
	"warden/internal/campaign"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/report"
)

type editPage struct {
	Groups     []group
	Thing      string // such as "units.b1"; or "options", "new" or "tell"
	Form       *report.Form
	IsUnit     bool
	Commanders []report.Choice
	Why        string
}

type group struct {
	Name    string
	Choices []report.Choice
}

func editGroups(g *engine.Game) []group {
	groups := []group{{"General", []report.Choice{{ID: "tell", Name: "Tell a commander something"}, {ID: "new", Name: "Add a unit"},
		{ID: "options", Name: "The options"}, {ID: "campaign", Name: "The campaign as a whole"}}}}
	for _, section := range []string{"units", "sides", "commanders", "places", "links"} {
		next := group{Name: report.Spaced(section)}
		for _, thing := range g.World.All(engine.Sections()[section]).Items() {
			name := g.World.Show(thing)
			if thing.Kind() == value.Unit {
				name += " (" + g.World.Show(g.World.Slot(thing.Ref(), world.Side)) + ")"
			}
			next.Choices = append(next.Choices, report.Choice{ID: section + "." + thing.Text(), Name: name})
		}
		groups = append(groups, next)
	}
	return groups
}

// editable lists what can be changed of a thing, with its present values.
func editable(g *engine.Game, thing string) (fields []belief.Field) {
	w := g.World
	add := func(s *rules.Spec, v value.Value) {
		field := declared(s, s.Type.Typed(v))
		if s.Type.Kind == value.Side || s.Type.Kind == value.Commander {
			field.Choices = append(w.All(s.Type.Kind).Texts(), "none")
		}
		if field.Optional = true; v.IsNull() && field.Choices != nil {
			field.Default = ""
		}
		fields = append(fields, field)
	}
	section, id, _ := strings.Cut(thing, ".")
	ref := w.Campaign()
	switch class := engine.Sections()[section]; {
	case thing == "options":
		for i, option := range g.Rules.Options {
			add(option, w.Options[i])
		}
		return append(fields, belief.Field{Name: "turns", Type: "whole number", Description: "How many turns are played.", Default: strconv.Itoa(w.Calendar.Turns)})
	case thing == "new":
		fields = []belief.Field{{Name: "id", Type: "text", Description: "Letters, digits and _."}}
		for _, name := range []string{"name", "kind", "side", "commander", "at"} {
			a := w.Schema.Class(value.Unit).Attribute(name)
			add(&rules.Spec{Name: name, Type: a.Type}, value.Null())
		}
		return fields
	case class != value.Nothing:
		ref = must(w.Find(class, id))
	case thing != "campaign":
		return nil
	}
	for _, a := range w.Schema.Class(ref.Class).Attributes {
		if _, err := g.Rules.Settable(w, ref, a.Name); err == nil && !a.Internal && a.Type.Kind != value.Record && a.Name != "x" && a.Name != "y" {
			add(&rules.Spec{Name: a.Name, Type: a.Type, Origin: &source.Origin{Text: a.Description}}, w.Get(ref, a))
		}
	}
	return fields
}

func (v *visit) editPage() {
	g := v.campaign.Game()
	page := editPage{Groups: editGroups(g), Thing: cmp.Or(v.r.FormValue("thing"), "tell"), Commanders: commanders(g), Why: v.r.PostFormValue("why")}
	fields := editable(g, page.Thing)
	for i, field := range fields {
		fields[i].Default = cmp.Or(v.filledIn()[field.Name], field.Default)
	}
	page.Form, page.IsUnit = report.NewForm(g.World, fields), strings.HasPrefix(page.Thing, "units.")
	v.render("edit", v.stamp(), page)
}

// changes returns the fields of the form that differ from how things stand.
func (v *visit) changes(g *engine.Game, thing string) (settings []rules.Setting) {
	given, prefix := v.filledIn(), thing+"."
	if thing == "new" {
		prefix = "units." + given["id"] + "."
		delete(given, "id")
		for _, name := range slices.Sorted(maps.Keys(given)) {
			settings = append(settings, rules.Setting{Name: prefix + name, Value: given[name]})
		}
		return settings
	}
	for _, field := range editable(g, thing) {
		text := given[field.Name]
		if slices.Equal(slices.Sorted(strings.SplitSeq(text, ",")), slices.Sorted(strings.SplitSeq(field.Default, ","))) {
			continue
		}
		if text == "" && !strings.HasPrefix(field.Type, "list") {
			text = "none"
		}
		settings = append(settings, rules.Setting{Name: strings.Replace(prefix+field.Name, "options.turns", "turns", 1), Value: text})
	}
	return settings
}

func (v *visit) edit() {
	if !v.change(v.stamp, func(c *campaign.Campaign) error {
		thing, edit := v.r.PostFormValue("thing"), engine.Edit{Why: strings.TrimSpace(v.r.PostFormValue("why"))}
		switch text := strings.TrimSpace(v.r.PostFormValue("text")); {
		case v.r.PostForm.Has("remove"):
			edit.Remove = []string{strings.TrimPrefix(thing, "units.")}
		case thing == "tell" && text != "":
			edit.Tell = []rules.Setting{{Name: v.r.PostFormValue("commander"), Value: strings.ReplaceAll(text, "\r", "")}}
		default:
			edit.Set = v.changes(c.Game(), thing)
		}
		if len(edit.Set)+len(edit.Tell)+len(edit.Remove) == 0 || edit.Why == "" {
			return fault.New("Change something, and give the reason.")
		}
		return c.Edit(edit)
	}) {
		v.editPage()
		return
	}
	v.notify("The edit is made.")
	v.goTo("")
}

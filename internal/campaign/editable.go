package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/rewording"
	"warden/internal/viewing"
)

// The subjects of an edit, besides [EditTasks] and things, which go by paths such as "units.b1".
const (
	EditOptions  = "options"  // with the length of the campaign
	EditCampaign = "campaign" // its own attributes
	EditNewUnit  = "new"
)

// sections is the first parts of the paths of things, in the order in which they are offered.
var sections = []struct {
	name  string
	class view.Kind
}{
	{"units", view.Unit},
	{"sides", view.Side},
	{"commanders", view.Commander},
	{"places", view.Place},
	{"links", view.Link},
}

// Section is the things of one class.
type Section struct {
	Name   string // such as "units"
	Class  view.Kind
	Things []report.Choice // in an [Editable], by their paths
}

// Editable is what can be changed of one subject.
type Editable struct {
	// Subject is [EditOptions], [EditCampaign], [EditNewUnit], a task or the path of a thing, as it was asked for.
	Subject string
	// Unit is the id of the subject if it is a unit, which can be taken out of play. Otherwise it is empty.
	Unit string
	// Fields has the present value of each as its Default. It is nil for a subject that has none.
	Fields []view.Field
	// Sections is all the things that could be the subject instead.
	Sections []Section
	// Truth has the names of the things that the fields offer.
	Truth *view.View
}

// Editable tells what can be changed of a subject. It is an error if that is the path of a thing that is not there.
func (c *Campaign) Editable(subject string) (e *Editable, err error) {
	defer fault.Catch(&err)
	truth, rules := c.game.Truth(), c.inForce().Rules
	e = &Editable{Subject: subject, Truth: truth}
	switch subject {
	case EditOptions:
		e.Fields = optionFields(truth, rules)
	case EditCampaign:
		e.Fields = attributeFields(truth, rules, truth.Global("campaign"))
	case EditNewUnit:
		e.Fields = newUnitFields(truth, rules)
	}
	if task := taskCalled(subject); task != nil {
		e.Fields = task.fields(c.taskFields())
	}
	name, id, _ := strings.Cut(subject, ".")
	for _, section := range sections {
		e.Sections = append(e.Sections, sectionOf(truth, section.name, section.class))
		if section.name != name {
			continue
		}
		e.Fields = attributeFields(truth, rules, fault.Must(truth.Find(section.class, id)))
		if section.class == view.Unit {
			e.Unit = id
		}
	}
	return e, nil
}

func sectionOf(truth *view.View, name string, class view.Kind) Section {
	section := Section{Name: name, Class: class}
	words := rewording.Rewording{View: truth}
	for _, thing := range truth.All(class) {
		choice := report.Choice{ID: name + "." + thing.Text(), Name: words.Name(thing)}
		if class == view.Unit {
			choice.Name = unitAndCommander(truth, thing)
		}
		section.Things = append(section.Things, choice)
	}
	return section
}

// unitAndCommander names a unit so that it can be told from those of others, which may have the same name.
func unitAndCommander(truth *view.View, unit view.Value) string {
	return truth.Show(unit) + " (" + truth.Show(viewing.Get(truth, unit, "commander")) + ")"
}

// HasValues reports whether the fields hold how things stand, as against being blanks to fill in.
func (e *Editable) HasValues() bool { return e.Subject != EditNewUnit && taskCalled(e.Subject) == nil }

// Form lays out the fields.
func (e *Editable) Form() *report.Form {
	form := report.NewForm(e.Truth, e.Fields)
	for _, blank := range form.Blanks {
		if strings.TrimPrefix(blank.Type, "list of ") != "unit" {
			continue
		}
		for i, choice := range blank.Choices {
			if unit := e.Truth.Lookup(view.Unit, choice.ID); !unit.IsNull() {
				blank.Choices[i].Name = unitAndCommander(e.Truth, unit)
			}
		}
	}
	return form
}

// editField makes an option or an attribute a field that holds a value, and may be emptied.
func editField(truth *view.View, declared view.Field, value view.Value) view.Field {
	field := filledField(truth, declared, value)
	field.Optional = true
	if class, isClass := viewing.ClassNamed(field.Type); isClass && offersAll(truth, class) {
		field.Choices = append(viewing.IDs(truth.All(class)), "none")
	}
	isList := strings.HasPrefix(field.Type, "list")
	if field.Choices != nil && !isList && field.Default != "" && !slices.Contains(field.Choices, field.Default) {
		field.Choices = append(slices.Clone(field.Choices), field.Default) // such as a unit that is out of play
	}
	return field
}

// offersAll reports whether the things of a class are few enough to choose among. Otherwise a name is typed.
func offersAll(truth *view.View, class view.Kind) bool {
	const mostOffered = 400
	return class != view.Campaign && len(truth.All(class)) <= mostOffered
}

func optionFields(truth *view.View, rules *engine.Rules) (fields []view.Field) {
	values := truth.Global("option")
	for _, option := range rules.Declared("option") {
		fields = append(fields, editField(truth, option, values.Get(option.Name)))
	}
	return append(fields, view.Field{
		Name:        "turns",
		Type:        "whole number",
		Description: "How many turns are played.",
		Default:     truth.Global("last_turn").String(),
	})
}

func newUnitFields(truth *view.View, rules *engine.Rules) []view.Field {
	var fields []view.Field
	attributes := rules.Declared("unit")
	for _, name := range []string{"name", "kind", "side", "commander", "at"} {
		attribute := attributes[slices.IndexFunc(attributes, func(a view.Field) bool { return a.Name == name })]
		attribute.Description = ""
		field := editField(truth, attribute, view.Value{})
		field.Optional = name != "kind" && name != "at" // either of the side and the commander will do
		fields = append(fields, field)
	}
	return fields
}

func attributeFields(truth *view.View, rules *engine.Rules, thing view.Value) (fields []view.Field) {
	values := maps.Collect(fault.Must(truth.Attributes(thing)).Fields())
	for _, attribute := range rules.Declared(thing.Kind().String()) {
		value, hasIt := values[attribute.Name]
		isPosition := attribute.Name == "x" || attribute.Name == "y"
		fitsAForm := attribute.Type != "record" && !isPosition
		if hasIt && attribute.Access == "" && fitsAForm {
			fields = append(fields, editField(truth, attribute, value))
		}
	}
	return fields
}

// Edit gives what [Campaign.Edit] takes, less the reason, for the texts that have been typed, by field.
func (e *Editable) Edit(typed map[string]string) (edit engine.Edit, takeovers []string, err error) {
	defer fault.Catch(&err)
	for _, field := range e.Fields {
		if !e.HasValues() && !field.Optional && typed[field.Name] == "" {
			fault.Raise("Fill in %q.", english.Spaced(field.Name))
		}
	}
	task := taskCalled(e.Subject)
	if task == nil {
		return engine.Edit{Set: e.Changes(typed)}, nil, nil
	}
	if task.ID == takeoverTask {
		takeovers = []string{typed["commander"]}
	}
	return task.edit(e.Truth, typed), takeovers, nil
}

// Changes gives a setting for each field whose text, among those typed by name, differs from how things stand.
// A field that is not among them is left as it is.
func (e *Editable) Changes(typed map[string]string) (settings []engine.Setting) {
	if e.Subject == EditNewUnit {
		unit := "units." + cmp.Or(typed["id"], freeID(e.Truth, cmp.Or(typed["name"], typed["kind"]), view.Unit))
		for _, name := range slices.Sorted(maps.Keys(typed)) {
			if name != "id" {
				settings = append(settings, engine.Setting{Name: unit + "." + name, Value: typed[name]})
			}
		}
		return settings
	}
	for _, field := range e.Fields {
		text, isTyped := typed[field.Name]
		setting := engine.Setting{Name: e.Subject + "." + field.Name, Value: text}
		if !isTyped || IsSameEntry(text, field.Default) {
			continue
		}
		if setting.Value == "" && !strings.HasPrefix(field.Type, "list") {
			setting.Value = "none"
		}
		if setting.Name == EditOptions+".turns" {
			setting.Name = "turns"
		}
		settings = append(settings, setting)
	}
	return settings
}

// IsSameEntry reports whether two texts of a field are the same, but for the order of a list.
func IsSameEntry(a, b string) bool { return slices.Equal(sortedItems(a), sortedItems(b)) }

func sortedItems(typed string) []string {
	return slices.Sorted(strings.SplitSeq(strings.TrimSpace(typed), ","))
}

package campaign

import (
	"maps"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/viewing"
)

// EntryForm is a question of a table game, at the step that an entry has reached. The steps are: some buttons that
// begin it; a choice for each field that is settled by a tap; and then all the other fields together.
type EntryForm struct {
	view.Question
	// Likely and Others are the buttons that begin an entry. Both are nil once it is begun.
	Likely []ButtonGroup
	Others []Button
	// Picked is the fields that have been settled by a tap.
	Picked []Picked
	// Picking is the field that is to be settled next, or nil.
	Picking *Picking
	// Fields and Folded are the last step. Folded is those that are seldom wanted.
	Fields, Folded []EntryField
	// IsLastStep tells whether the entry can be made from here.
	IsLastStep bool
}

// Button is a way to go on with an entry.
type Button struct {
	Label  string
	Detail string // may be empty
	// Given is the entry as it then stands, by field.
	Given map[string]string
	// IsWhole tells whether a tap is to make the entry, since there is nothing more to say.
	IsWhole bool
}

// ButtonGroup is some buttons beneath a heading, which may be empty.
type ButtonGroup struct {
	Heading string
	Buttons []Button
}

// Picked is a field that has been settled.
type Picked struct {
	Name, Text string // as they are sent
	Label      string // empty for the field that says what sort of entry it is
	Words      string
	// Before is the entry as it stood before. Going back to that forgets every later choice, which may depend on this.
	Before map[string]string
}

// Picking is a field that one tap will settle.
type Picking struct {
	Label, Description string
	Groups             []ButtonGroup
}

// formFor lays out the step that follows the start of an entry, which may be empty.
func (a asking) formFor(begun map[string]string) EntryForm {
	form := EntryForm{Question: a.Question}
	given := a.allowed(begun)
	fields := a.fields(given)
	if len(given) == 0 {
		form.Likely, form.Others = a.firstButtons(fields)
		if beginsWithButtons(fields) {
			return form
		}
	}
	picked := map[string]string{}
	var rest []EntryField
	for _, field := range fields {
		awaitsTyping := slices.ContainsFunc(rest, func(earlier EntryField) bool { return !earlier.Optional })
		switch {
		case !field.isPicked() || awaitsTyping:
			rest = append(rest, field)
		case field.isGiven:
			form.Picked = append(form.Picked, a.picked(field, maps.Clone(picked)))
			picked[field.Name] = field.Text
		default:
			form.Picking = a.picking(field, picked)
			return form
		}
	}
	form.IsLastStep = true
	form.Fields, form.Folded = fold(longLast(describedOnce(rest)))
	return form
}

func (a asking) picked(field EntryField, before map[string]string) Picked {
	p := Picked{Name: field.Name, Text: field.Text, Label: field.Label, Words: a.valueInWords(field), Before: before}
	if field.Name == whatField {
		p.Label = ""
	}
	return p
}

func (a asking) picking(field EntryField, picked map[string]string) *Picking {
	p := &Picking{Label: field.Label, Description: field.Description}
	for _, group := range field.Groups {
		buttons := ButtonGroup{Heading: group.Side}
		for _, choice := range group.Choices {
			button := Button{Label: choice.Name, Given: maps.Clone(picked)}
			button.Given[field.Name] = choice.ID
			if group.Side != "" {
				button.Detail = viewing.Wording(a.truth(), "report.unit", a.truth().Lookup(view.Unit, choice.ID))
			}
			buttons.Buttons = append(buttons.Buttons, button)
		}
		p.Groups = append(p.Groups, buttons)
	}
	return p
}

// describedOnce leaves the description of a field that is given for each of several keys on the last of them.
func describedOnce(fields []EntryField) []EntryField {
	for i := 1; i < len(fields); i++ {
		if fields[i-1].Description == fields[i].Description {
			fields[i-1].Description = ""
		}
	}
	return fields
}

// longLast puts the fields that have many choices after the others, which they would push out of sight.
func longLast(fields []EntryField) []EntryField {
	short := slices.DeleteFunc(slices.Clone(fields), EntryField.IsLong)
	return append(short, slices.DeleteFunc(fields, func(field EntryField) bool { return !field.IsLong() })...)
}

// fold divides some fields into those that are in sight and those that are not. Unless the ruleset says otherwise,
// all with a default are folded, but for numbers that start blank, as dice do. A field is not folded by itself.
func fold(fields []EntryField) (inSight, folded []EntryField) {
	isRare := func(field EntryField) bool {
		isBlankNumber := strings.HasSuffix(field.Type, "number") && field.Default == ""
		return field.Optional && !isBlankNumber
	}
	rare := map[string]bool{} // by name, less any key
	for _, field := range fields {
		if field.folded.IsNull() && isRare(field) {
			name, _, _ := strings.Cut(field.Name, ".")
			rare[name] = true
		}
	}
	for _, field := range fields {
		isFolded := isRare(field) && len(rare) > 1
		if !field.folded.IsNull() {
			isFolded = field.Optional && field.folded.Bool()
		}
		if isFolded {
			folded = append(folded, field)
		} else {
			inSight = append(inSight, field)
		}
	}
	return inSight, folded
}

// HasFoldedChanges reports whether a field that is folded holds anything but its default.
func (f EntryForm) HasFoldedChanges() bool {
	return slices.ContainsFunc(f.Folded, func(field EntryField) bool { return field.Text != field.Default })
}

// BegunEntry is an entry that has been begun.
type BegunEntry struct {
	Key    string            // of its question
	Fields map[string]string // by name, as they are typed
}

// TableDesk is all that the players of a table game want to hand.
type TableDesk struct {
	Progress
	// Forms has one for each of the Questions or, if an entry has been begun, for its own.
	Forms   []EntryForm
	IsBegun bool
	// Last is the latest entry that stands, or nil.
	Last *PastEntry
}

// TableDesk lays out what can be entered next. It keeps as much of a begun entry as can still be made.
func (c *Campaign) TableDesk(begun BegunEntry) (desk *TableDesk, err error) {
	defer fault.Catch(&err)
	desk = &TableDesk{Progress: c.Progress()}
	made := c.entriesMade()
	if len(made) > 0 {
		last := c.pastEntry(made[len(made)-1])
		desk.Last = &last
	}
	for _, q := range desk.Questions {
		a := c.askingIn(c.game, q)
		if q.Key == begun.Key && len(a.allowed(begun.Fields)) > 0 {
			desk.Forms, desk.IsBegun = []EntryForm{a.formFor(begun.Fields)}, true
			break
		}
		desk.Forms = append(desk.Forms, a.formFor(nil))
	}
	return desk, nil
}

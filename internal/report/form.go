package report

import (
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// Form is the fields of a question, laid out to be filled in on paper or on a page.
type Form struct {
	// Blanks is the fields that are given once.
	Blanks []*Blank
	// Columns and Rows hold the fields that are given for each of several things, whose names are "FIELD.KEY".
	// There is a column for each field, which is its first blank, and a row for each key.
	Columns []*Blank
	Rows    []*Row
}

// Blank is a field, with names for people in place of ids.
type Blank struct {
	view.Field
	Label   string
	Choices []Choice
	// InBases tells whether it is a loss that is asked for in the club's bases.
	InBases bool
}

// Choice is one answer to a field.
type Choice struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// ChoiceOf gives a thing as a choice, by the name that a view has for it.
func ChoiceOf(v *view.View, thing view.Value) Choice {
	return Choice{ID: thing.Text(), Name: v.Show(thing)}
}

// Row is the blanks for one thing.
type Row struct {
	Key, Name string
	Blanks    []*Blank // one for each column, which is nil if the thing does not have that field
	// In a battle's result, Heading names the formation that begins with this row, and Detail gives the thing's
	// strength. Either may be empty.
	Heading, Detail string
}

// NewForm lays out some fields, with the names that a view has for things.
func NewForm(v *view.View, fields []view.Field) *Form {
	f := &Form{}
	for _, field := range fields {
		name, key, isForEach := strings.Cut(field.Name, ".")
		b := &Blank{Field: field, Label: english.Spaced(name)}
		for _, id := range field.Choices {
			b.Choices = append(b.Choices, Choice{id, choiceName(v, field, id)})
		}
		if isForEach {
			f.addToRow(v, key, b)
		} else {
			f.Blanks = append(f.Blanks, b)
		}
	}
	slices.SortStableFunc(f.Rows, func(a, b *Row) int { return sideRank(v, a.Key) - sideRank(v, b.Key) })
	for _, row := range f.Rows {
		row.padTo(len(f.Columns))
	}
	return f
}

// addToRow puts a blank in the row of its key. The blanks of a field come together, so its column is the last or new.
func (f *Form) addToRow(v *view.View, key string, b *Blank) {
	if len(f.Columns) == 0 || f.Columns[len(f.Columns)-1].Label != b.Label {
		f.Columns = append(f.Columns, b)
	}
	at := slices.IndexFunc(f.Rows, func(r *Row) bool { return r.Key == key })
	if at < 0 {
		at = len(f.Rows)
		f.Rows = append(f.Rows, &Row{Name: rowName(v, key), Key: key})
	}
	row := f.Rows[at]
	row.padTo(len(f.Columns) - 1)
	row.Blanks = append(row.Blanks, b)
}

func (r *Row) padTo(columns int) {
	for len(r.Blanks) < columns {
		r.Blanks = append(r.Blanks, nil)
	}
}

var flagNames = map[string]string{"true": "Yes", "false": "No"}

func choiceName(v *view.View, field view.Field, id string) string {
	if class, isClass := viewing.ClassNamed(strings.TrimPrefix(field.Type, "list of ")); isClass {
		return NameOf(v, id, class)
	}
	if field.Type == "flag" {
		return flagNames[id]
	}
	return english.Spaced(id)
}

// NameOf gives the name of the thing that has an id, in the first of some classes to have one; or else the id as words.
func NameOf(v *view.View, id string, classes ...view.Kind) string {
	for _, class := range classes {
		if thing := v.Lookup(class, id); !thing.IsNull() {
			return v.Show(thing)
		}
	}
	return english.Spaced(id)
}

func rowName(v *view.View, key string) string {
	if unit := v.Lookup(view.Unit, key); !unit.IsNull() {
		return v.Show(unit) + english.Aside(v.Show(viewing.Get(v, unit, "side")))
	}
	return NameOf(v, key, view.Side, view.Place, view.Commander)
}

// sideRank keeps the rows of a side's units together, after any that are not for units.
func sideRank(v *view.View, key string) int {
	unit := v.Lookup(view.Unit, key)
	if unit.IsNull() {
		return -1
	}
	side := viewing.Get(v, unit, "side")
	if side.IsNull() {
		return -1
	}
	return side.Rank()
}

package report

import (
	"slices"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
)

// Form is the fields of a question, laid out to be filled in on paper or on a page.
type Form struct {
	Blanks []*Blank
	// Columns and Rows are a table of the fields that are given once for each of several things.
	Columns []*Blank
	Rows    []*Row
}

// Blank is a field, with names for people in place of ids.
type Blank struct {
	belief.Field
	Label   string
	Choices []Choice
}

// Choice is one answer to a field.
type Choice struct{ ID, Name string }

// Row has a blank for each column, or nil.
type Row struct {
	Name   string
	Blanks []*Blank
	key    string
}

// Spaced writes an id as words.
func Spaced(id string) string { return english.Capital(strings.ReplaceAll(id, "_", " ")) }

func called(w *world.World, id string, classes ...value.Kind) string {
	for _, class := range classes {
		if thing := w.Lookup(class, id); thing != nil {
			return w.Name(thing)
		}
	}
	return Spaced(id)
}

// NewForm lays out some fields, with the names that a world has for things.
func NewForm(w *world.World, fields []belief.Field) *Form {
	f := &Form{}
	for _, field := range fields {
		name, key, isEach := strings.Cut(field.Name, ".")
		b := &Blank{Field: field, Label: Spaced(name)}
		for _, id := range field.Choices {
			choice := Choice{id, called(w, id)}
			if class, isThing := value.Class(strings.TrimPrefix(field.Type, "list of ")); isThing {
				choice.Name = called(w, id, class)
			} else if field.Type == "flag" {
				choice.Name = map[string]string{"true": "Yes", "false": "No"}[id]
			}
			b.Choices = append(b.Choices, choice)
		}
		if !isEach {
			f.Blanks = append(f.Blanks, b)
			continue
		}
		if len(f.Columns) == 0 || f.Columns[len(f.Columns)-1].Label != b.Label {
			f.Columns = append(f.Columns, b)
		}
		at := slices.IndexFunc(f.Rows, func(r *Row) bool { return r.key == key })
		if at < 0 {
			at, f.Rows = len(f.Rows), append(f.Rows, &Row{Name: rowName(w, key), key: key})
		}
		row := f.Rows[at]
		row.Blanks = append(append(row.Blanks, make([]*Blank, len(f.Columns)-1-len(row.Blanks))...), b)
	}
	slices.SortStableFunc(f.Rows, func(a, b *Row) int { return rank(w, a.key) - rank(w, b.key) })
	for _, row := range f.Rows {
		row.Blanks = append(row.Blanks, make([]*Blank, len(f.Columns)-len(row.Blanks))...)
	}
	return f
}

// rank keeps a side's units together.
func rank(w *world.World, key string) int {
	if unit := w.Lookup(value.Unit, key); unit != nil && !w.Slot(unit, world.Side).IsNull() {
		return w.Slot(unit, world.Side).Ref().Index
	}
	return -1
}

func rowName(w *world.World, key string) string {
	if unit := w.Lookup(value.Unit, key); unit != nil {
		return w.Name(unit) + aside(w.Show(w.Slot(unit, world.Side)))
	}
	return called(w, key, value.Side, value.Place, value.Commander)
}

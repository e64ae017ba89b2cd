package pack

import (
	"slices"
	"strconv"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/report"
)

// mostBasesOffered is how long a list of losses may be. For a larger force they are typed.
const mostBasesOffered = 200

// Arrange puts the rows of a battle's result in the order of the referee's sheet, under the names of their formations.
// Where the club has a scale, each loss becomes a choice of so many bases.
func Arrange(truth *view.View, s *Sheet, form *report.Form) {
	rest := form.Rows
	form.Rows = nil
	for _, side := range s.sides() {
		root, lastHeading := s.treeOf(truth, side), ""
		root.walk(func(n *node, above []*node) {
			at := slices.IndexFunc(rest, func(r *report.Row) bool { return n.force != nil && r.Key == n.id })
			if at < 0 {
				return
			}
			row := rest[at]
			rest = slices.Delete(rest, at, at+1)
			if heading := joined(": ", root.name, strings.Join(namesOf(above), ", ")); heading != lastHeading {
				row.Heading, lastHeading = heading, heading
			}
			s.describeRow(row, n.force)
			form.Rows = append(form.Rows, row)
		})
	}
	if len(rest) > 0 && len(form.Rows) > 0 {
		rest[0].Heading = "Others"
	}
	form.Rows = append(form.Rows, rest...)
	for i, column := range form.Columns {
		heading := *column // which is also the blank of some row
		heading.InBases = s.HasBases() && s.IsLoss(column.Name)
		form.Columns[i] = &heading
	}
}

func (s *Sheet) describeRow(row *report.Row, f *Force) {
	row.Name = f.Name
	if f.Bases == 0 {
		row.Detail = f.Troops
		if f.Strength > 0 {
			row.Detail = s.strengthInWords(f.Strength)
		}
		return
	}
	row.Detail = english.Counted(f.Bases, "base")
	for _, blank := range row.Blanks {
		if blank != nil && s.IsLoss(blank.Name) {
			s.offerBases(blank, f.Bases)
		}
	}
}

// IsLoss reports whether a field, named as FIELD.KEY, gives what a force has lost.
func (s *Sheet) IsLoss(field string) bool {
	name, _, _ := strings.Cut(field, ".")
	return slices.Contains(s.Losses, name)
}

// BasesOf gives the number that the force with some id has, which is 0 if it has no scale or there is none such.
func (s *Sheet) BasesOf(id string) int {
	if at := slices.IndexFunc(s.Forces, func(f Force) bool { return f.ID == id }); at >= 0 {
		return s.Forces[at].Bases
	}
	return 0
}

// offerBases keeps, as one of the choices, anything else that the blank holds already.
func (s *Sheet) offerBases(blank *report.Blank, bases int) {
	blank.InBases = true
	if bases > mostBasesOffered {
		blank.Type = "text"
		return
	}
	blank.Choices = []report.Choice{{ID: "0", Name: "None"}}
	for n := 1; n <= bases; n++ {
		lost := english.Counted(n, "base")
		blank.Choices = append(blank.Choices, report.Choice{ID: lost, Name: lost})
	}
	isHeld := func(choice report.Choice) bool { return choice.ID == blank.Default }
	if blank.Default != "" && !slices.ContainsFunc(blank.Choices, isHeld) {
		held := report.Choice{ID: blank.Default, Name: blank.Default}
		if strength, err := strconv.ParseFloat(blank.Default, 64); err == nil {
			held.Name = s.strengthInWords(strength)
		}
		blank.Choices = append(blank.Choices, held)
	}
}

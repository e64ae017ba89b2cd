package pack

import (
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/report"
)

// Rows gives the forces of a sheet for a spreadsheet, with the headings first. There is a row for each force that the
// reader is told all of, or for each of its parts, so that any column of numbers can be summed.
func Rows(v *view.View, s *Sheet) [][]string {
	rows := [][]string{{
		"Side", "Formation", "Unit", "Troops", "Arm", english.Capital(s.plural()), "Bases", "Enters on turn", "From",
		"State",
	}}
	for _, side := range s.sides() {
		root := s.treeOf(v, side)
		root.walk(func(n *node, above []*node) {
			f := n.force
			if f == nil {
				return
			}
			for _, part := range f.troops() {
				rows = append(rows, []string{
					root.name, strings.Join(namesOf(above), ", "), f.Name, part.Troops, part.Arm,
					figure(part.Strength), figureOrBlank(float64(part.Bases)), figureOrBlank(float64(f.Enters)),
					report.NameOf(v, f.From, view.Place), stateOf(f),
				})
			}
		})
	}
	return rows
}

// TextColumns names those of the [Rows] whose cells are text, even if they look like numbers.
var TextColumns = []string{"Side", "Formation", "Unit", "Troops", "Arm", "From", "State"}

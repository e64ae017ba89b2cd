package reading_test

import (
	"strings"
	"testing"

	"warden/engine/internal/reading"
	"warden/engine/source"
)

func TestOrdersToUnitsOfOneName(t *testing.T) {
	const scenario = `side "french" {}
side "allied" {}
grid "hex" {
  rows   = ["....", "...."]
  legend = { "." = {} }
}
sheet "units" {
  file     = "units"
  kind     = "line_infantry"
  side     = "french"
  at       = "0101"
  size     = "brigade"
  castings = 10
}
scenario { start = "1 May 1813" }`
	const list = "Name\tParent\nVan\nEscort\tVan\nRear\nEscort\tRear"
	v := beliefs(t, "napoleonic", &source.File{Name: "s.hcl", Text: scenario},
		&source.File{Name: "units", Text: list, Included: "sheet.units:units:"})[0]
	for _, e := range []example{
		{"Escort (Rear) (10): march to 0201", "french_rear_escort"}, // as the order sheet has it
		{"Escort of Rear: march to 0201", "french_rear_escort"},
		{"Escort (Van), Escort (Rear): march to 0201", "french_van_escort french_rear_escort"},
		{"Van, Escort (Rear): march to 0201", "french_van french_rear_escort"},
		{"Escort: march to 0201", "That name fits more than one unit."},
		{"Rear Escort: march to 0201", "french_rear_escort"},
		{"Rear Van: march to 0201", "This runs the names of two units together."},
	} {
		sheet := reading.Read(v, e.text)
		var parts []string
		for _, order := range sheet.Orders {
			parts = append(parts, order.Unit.Text())
		}
		for _, problem := range sheet.Problems {
			parts = append(parts, problem.Message)
		}
		if got := strings.Join(parts, " "); !strings.HasPrefix(got, e.want) {
			t.Errorf("%q\n got: %s\nwant: %s", e.text, got, e.want)
		}
	}
}

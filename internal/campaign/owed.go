package campaign

import (
	"fmt"
	"strings"

	"warden/engine/view"
	"warden/internal/report"
	"warden/internal/viewing"
)

// Owed is a commander whose orders hold up a turn.
type Owed struct {
	report.Choice
	// Flaw says what is wrong with the sheet that he has stored, to follow "which". It is "" if he has none.
	Flaw string
}

func owedBy(v *view.View) Owed {
	owed := Owed{Choice: report.ChoiceOf(v, v.Commander())}
	switch sheet := v.Sheet(); {
	case sheet == nil:
	case sheet.Unclear:
		owed.Flaw = "name no unit"
	default:
		owed.Flaw = "are in, but have lines to settle: " + errorsInWords(viewing.LinesWithErrors(sheet))
	}
	return owed
}

// Describe names the orders that he owes, by his id or his name, and says what is wrong with any that he has sent.
func (o Owed) Describe(who, turn string) string {
	orders := "the orders of " + who + " for " + turn
	if o.Flaw == "" {
		return orders
	}
	return orders + ", which " + o.Flaw
}

// errorsInWords tells how many lines are refused, and how many in doubt.
func errorsInWords(refused, inDoubt int) string {
	var parts []string
	if refused > 0 {
		parts = append(parts, fmt.Sprint(refused, " refused"))
	}
	if inDoubt > 0 {
		parts = append(parts, fmt.Sprint(inDoubt, " in doubt"))
	}
	return strings.Join(parts, " and ")
}

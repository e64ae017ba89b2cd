package campaign

import (
	"strings"
	"testing"

	"warden/internal/fault"
)

func TestTheFormChangesAnOrderHoweverItWasTyped(t *testing.T) {
	t.Parallel()
	c := started(t, "")
	for _, typed := range []string{
		"1st Division: fortify\n2nd Division: fortify",
		"1st Division and 2nd Division fortify.",
		"Have the First fortify and the Second fortify.",
		"2nd Division and\n1st Division fortify.",
		"Everyone: fortify",
		"1st to Rosau. 2nd Division will fortify.",
		"1st and 2nd fortify.\nLetter to east: Good day.",
	} {
		text := typed
		for _, step := range []struct{ order, want string }{
			{"scout", "1st Division: Scout"},
			{noOrders, "No orders: 1st Division"},
			{"fortify", "1st Division: Fortify"},
		} {
			building := Building{Unit: "w1", Order: step.order, Write: true}
			draft := fault.Must(c.Draft(DraftRequest{Commander: "west", Text: text, Building: building}))
			text = draft.Text
			receipt, want := draft.Receipt.Text, step.want
			isRight := strings.Contains(receipt, "\n  "+want) && strings.Contains(receipt, "\n  2nd Division: Fortify")
			if !isRight || draft.Receipt.Errors > 0 || strings.Count(text, correction) > 1 {
				t.Errorf("for %q the sheet is:\n%s\nand the receipt:\n%s", want, text, receipt)
			}
		}
	}
}

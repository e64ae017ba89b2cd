package rulebook

import "testing"

func TestATextIsReadWithDotsForWhatIsWorkedOut(t *testing.T) {
	for written, want := range map[string]string{
		`"No road."`:                                       "No road.",
		`"${unit} has ${plural(n, "gun")}."`:               "... has ....",
		`join(" ", ["No road", "leads there."])`:           "No road leads there.",
		`join(" ", [ "${unit}, alone,", "halts.", ])`:      "..., alone, halts.",
		`join(" ", ["${join(", ", ["a", "b"])}", "fall"])`: "... fall",
		`join(" ", ["a", name])`:                           `join(" ", ["a", name])`,
		`join(", ", ["a", "b"])`:                           `join(", ", ["a", "b"])`,
	} {
		if got := readable(written); got != want {
			t.Errorf("%s reads as %q; want %q", written, got, want)
		}
	}
}

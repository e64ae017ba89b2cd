package reading

import (
	"slices"

	"warden/engine/internal/belief"
)

// ReadAgain returns what a stored sheet now gives, with any additions. It accepts the readings that were confirmed on
// that sheet, and those that are confirmed now. What the sheet has kept is checked again, and not read.
func ReadAgain(v *belief.Belief, stored *belief.Sheet, confirmed []string, additions ...string) *belief.Sheet {
	texts := slices.Concat(stored.Texts, additions)
	if stored.Kept == nil {
		return ReadAccepting(v, accepting(stored.Confirmed, confirmed), texts...)
	}
	sheet := v.Recheck(stored.Kept)
	accepts := accepting(stored.Confirmed[min(len(stored.Kept.Confirmed), len(stored.Confirmed)):], confirmed)
	for _, text := range texts[len(stored.Kept.Texts):] {
		addition := &reader{Belief: v, sheet: *ReadAccepting(v, accepts, text)}
		addition.addTo(sheet)
	}
	sheet.Texts = texts
	sheet.Kept = stored.Kept
	return sheet
}

// accepting returns what answers for a writer during one reading of his texts. What he confirmed earlier is accepted
// only as many times as it was then, so that it does not vouch for a line that he has added since.
func accepting(earlier, now []string) func(reading string) bool {
	timesLeft, isConfirmedNow := map[string]int{}, map[string]bool{}
	for _, reading := range earlier {
		timesLeft[reading]++
	}
	for _, reading := range now {
		isConfirmedNow[reading] = true
	}
	return func(reading string) bool {
		timesLeft[reading]--
		return timesLeft[reading] >= 0 || isConfirmedNow[reading]
	}
}

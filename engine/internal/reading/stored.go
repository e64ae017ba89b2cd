package reading

import (
	"slices"

	"warden/engine/internal/belief"
)

// ReadAgain returns what a stored sheet now gives, with any additions. It accepts the readings that were confirmed on
// that sheet, and those that are confirmed now. What the sheet has kept is checked again, and not read.
func ReadAgain(v *belief.Belief, stored *belief.Sheet, confirmed []string, additions ...string) *belief.Sheet {
	isAccepted := map[string]bool{}
	for _, reading := range slices.Concat(stored.Confirmed, confirmed) {
		isAccepted[reading] = true
	}
	accepts := func(reading string) bool { return isAccepted[reading] }
	texts := slices.Concat(stored.Texts, additions)
	if stored.Kept == nil {
		return ReadAccepting(v, accepts, texts...)
	}
	sheet := v.Recheck(stored.Kept)
	for _, text := range texts[len(stored.Kept.Texts):] {
		addition := &reader{Belief: v, sheet: *ReadAccepting(v, accepts, text)}
		addition.addTo(sheet)
	}
	sheet.Texts = texts
	sheet.Kept = stored.Kept
	return sheet
}

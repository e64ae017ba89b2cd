package reading

import (
	"warden/engine/internal/belief"
	"warden/engine/internal/value"
)

// This file puts to a writer the readings that are not certain, for him to confirm.

// offer puts a line in doubt, and reports whether its writer has confirmed the reading, so that it may be acted on.
// The reading is in Warden's own wording, and why tells him what is not certain. The unit that it is about may be nil.
func (r *reader) offer(line int, unit *value.Ref, reading, why string) (isConfirmed bool) {
	isConfirmed = r.accepts(reading)
	if isConfirmed {
		r.addWarning(line, unit, "%s", why)
		r.sheet.Confirmed = append(r.sheet.Confirmed, reading)
	} else {
		r.addError(line, unit, "%s", why)
	}
	r.sheet.Problems[len(r.sheet.Problems)-1].Reading = reading
	return isConfirmed
}

// offerAsNote puts in doubt some words that seem to give no order, but that are too like one to be passed over.
func (r *reader) offerAsNote(ts tokens, why string) {
	r.offer(ts[0].line, nil, belief.NotePrefix+excerpt(ts.written()), why)
}

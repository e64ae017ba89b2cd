package viewing

import (
	"cmp"

	"warden/engine/view"
)

// CompareMoments gives a negative number if a is the earlier, a positive one if b is, and 0 if they are the same.
func CompareMoments(a, b view.Moment) int {
	return cmp.Or(cmp.Compare(a.Turn, b.Turn), cmp.Compare(a.Time, b.Time))
}

// MomentInWords dates a piece of news for a reader: "1 May 1813 15:20". The opening is dated as turn 1.
func MomentInWords(v *view.View, m view.Moment) string {
	m.Turn = max(m.Turn, 1)
	return WithClock(v, m, "words")
}

// LastHeardOf tells when a commander last had word of a unit, if that was before the moment that his view is of.
// Where news does not have to travel, it never was.
func LastHeardOf(v *view.View, unit view.Value) (when view.Moment, isStale bool) {
	asOf := Get(v, unit, "as_of")
	if asOf.IsNull() {
		return view.Moment{}, false
	}
	when = MomentOf(asOf)
	return when, when != v.Now()
}

// Sightings lists the news that is sightings, in the order received. The list is the caller's to change.
func Sightings(v *view.View) (sightings []view.News) {
	for _, news := range v.News() {
		if !news.Sighting.IsNull() {
			sightings = append(sightings, news)
		}
	}
	return sightings
}

package viewing

import (
	"slices"

	"warden/engine/view"
)

// StandingSightings lists the latest sighting of each side in each place, from the newest to the oldest. It leaves out
// those that are older than [OldestSighting], and those whose places have since been found empty.
func StandingSightings(v *view.View) (standing []view.News) {
	type presence struct{ place, side int }
	sightings := Sightings(v)
	slices.SortStableFunc(sightings, func(x, y view.News) int { return CompareMoments(y.Dated, x.Dated) })
	hasLater := map[presence]bool{}
	for _, news := range sightings {
		here := presence{news.Sighting.Get("at").Rank(), news.Sighting.Get("side").Rank()}
		if !hasLater[here] && Age(v, news.Dated) <= OldestSighting && !isFoundEmpty(v, news) {
			standing = append(standing, news)
		}
		hasLater[here] = true
	}
	return standing
}

// isFoundEmpty reports whether the commander knows that those whom he sighted are no longer there.
//
// Rules that have a drawing.gone say so. Under any others, he knows it if one of his units stands in the place a whole
// turn later, unless they still hold it, and so may be there behind walls.
func isFoundEmpty(v *view.View, news view.News) bool {
	if gone := news.Sighting.Get("found_empty"); !gone.IsNull() {
		return gone.Bool()
	}
	at := news.Sighting.Get("at")
	if holder, _ := Evaluate(v, "drawing.holder", at); holder.Text() == news.Sighting.Get("side").Text() {
		return false
	}
	return slices.ContainsFunc(OwnUnits(v), func(unit view.Value) bool {
		heardOf, isStale := LastHeardOf(v, unit)
		if !isStale {
			heardOf = v.Now()
		}
		return Get(v, unit, "at").Text() == at.Text() && heardOf.Turn > news.Dated.Turn+1
	})
}

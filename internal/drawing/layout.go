package drawing

import (
	"math"
	"math/cmplx"
	"slices"
)

// spring draws a place toward a distance from another.
type spring struct {
	to     int // the other's rank
	length float64
}

// layOut finds points for the places that are not fixed, so that distances on the page follow distances in links.
// The method is stress majorization, with springs only to a few landmarks and to near neighbours.
func layOut(places []*place) {
	const mostLandmarks, rounds = 48, 120
	if !slices.ContainsFunc(places, func(p *place) bool { return !p.isFixed }) {
		return
	}
	landmarks := pickLandmarks(places, min(mostLandmarks, len(places)))
	guessPoints(places, landmarks)
	springs := make([][]spring, len(places))
	for rank := range places {
		for _, l := range landmarks {
			if links := l.linksTo[rank]; links > 0 {
				springs[rank] = append(springs[rank], spring{l.rank, links * usualLink})
			}
		}
		if len(places) > mostLandmarks {
			springs[rank] = append(springs[rank], nearSprings(places, rank)...)
		}
	}
	for range rounds {
		for rank, p := range places {
			if !p.isFixed && springs[rank] != nil {
				p.at = settle(places, p.at, springs[rank])
			}
		}
	}
}

// unreached stands for the number of links to a place to which there is no way.
const unreached = -1

// linksFrom counts, by rank, the fewest links from one place to each.
func linksFrom(places []*place, start int) []float64 {
	links := slices.Repeat([]float64{unreached}, len(places))
	links[start] = 0
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for _, next := range places[here].neighbours {
			if links[next] == unreached {
				links[next] = links[here] + 1
				queue = append(queue, next)
			}
		}
	}
	return links
}

// landmark is a place from which all others keep their distance.
type landmark struct {
	rank    int
	linksTo []float64 // each place, by rank
}

// pickLandmarks begins with the first place, and then each time takes the one that is furthest from any landmark.
func pickLandmarks(places []*place, count int) (landmarks []landmark) {
	toNearest := slices.Repeat([]float64{math.Inf(1)}, len(places))
	for range count {
		furthest := slices.Index(toNearest, slices.Max(toNearest))
		links := linksFrom(places, furthest)
		toOtherPiece := slices.Max(links)/2 + 2 // which sets the pieces of a broken map side by side
		for rank := range links {
			if links[rank] == unreached {
				links[rank] = toOtherPiece
			}
			toNearest[rank] = min(toNearest[rank], links[rank])
		}
		landmarks = append(landmarks, landmark{furthest, links})
	}
	return landmarks
}

// guessPoints gives each place that is not fixed a point to start from. It is east or west by which
// of the first two landmarks it is nearer to, and north or south by the next two.
func guessPoints(places []*place, landmarks []landmark) {
	// Each place is nudged in a direction of its own, so that no two start at the same point.
	const nudge, goldenAngle = 20, 2.4
	var origin point
	if first := slices.IndexFunc(places, func(p *place) bool { return p.isFixed }); first >= 0 {
		origin = places[first].at
	}
	for rank, p := range places {
		if p.isFixed {
			continue
		}
		linksTo := func(nth int) float64 { return landmarks[min(nth, len(landmarks)-1)].linksTo[rank] }
		offset := pt(linksTo(0)-linksTo(1), linksTo(2)-linksTo(3)) * usualLink / 2
		p.at = origin + offset + cmplx.Rect(nudge, goldenAngle*float64(rank))
	}
}

// nearSprings ties a place to those that are one or two links away.
func nearSprings(places []*place, rank int) (springs []spring) {
	const mostSprings = 24
	const twoLinks = 1.8 * usualLink // since they are seldom in a straight line
	add := func(to int, length float64) {
		isTied := slices.ContainsFunc(springs, func(s spring) bool { return s.to == to })
		if to != rank && !isTied && len(springs) < mostSprings {
			springs = append(springs, spring{to, length})
		}
	}
	for _, neighbour := range places[rank].neighbours {
		add(neighbour, usualLink)
	}
	for _, toNeighbour := range springs {
		for _, beyond := range places[toNeighbour.to].neighbours {
			add(beyond, twoLinks)
		}
	}
	return springs
}

// settle returns the mean of the points at which each of a place's springs would be at rest. Short ones count for more.
func settle(places []*place, at point, springs []spring) point {
	const leastLength = 1e-6 // which keeps it from dividing by zero
	var sum point
	var weights float64
	for _, s := range springs {
		other := places[s.to].at
		away := at - other
		length := max(math.Sqrt(real(away)*real(away)+imag(away)*imag(away)), leastLength)
		atRest := other + away*pt(s.length/length, 0)
		weight := 1 / (s.length * s.length)
		sum += atRest * pt(weight, 0)
		weights += weight
	}
	return sum / pt(weights, 0)
}

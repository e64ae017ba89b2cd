package tabletop

import (
	"math"
	"math/cmplx"
	"slices"
)

// deployment is where one reader's entries are shown.
type deployment struct {
	arrows  []arrow
	markers []marker
	works   []work
	// worksLeftOut is how many pieces of works there was no room for.
	worksLeftOut int
}

// marker shows an entry that is on the table from the start.
type marker struct {
	Entry
	box
}

// work is one piece of an entry's works.
type work struct {
	Entry
	box
	front point // the direction in which it faces
}

// deploy finds room for some entries on a page, whose scale decides how much ground their signs cover.
func (t *Table) deploy(entries []Entry, pg *page) (d deployment) {
	d.arrows = t.arrows(entries, arrowBreadth/pg.scale)
	free := t.roomForForces(d.arrows, pg)
	offRoad := free.clone()
	t.takeWays(offRoad)
	unmarked := t.newRoom(1)
	for _, entry := range entries {
		if entry.From != "" && !entry.Across {
			continue
		}
		m := marker{entry, t.standMarker(entry, entries, markerSize/pg.scale, free, offRoad, unmarked)}
		d.markers = append(d.markers, m)
		free.takeBox(m.box)
		offRoad.takeBox(m.box)
		unmarked.takeBox(m.box)
	}
	for _, m := range d.markers {
		t.digIn(&d, m.Entry, m.centre, offRoad)
	}
	for _, a := range d.arrows {
		t.digIn(&d, a.Entry, t.onRim(a.position), offRoad)
	}
	return d
}

// roomForForces is all but the pieces, the water, the walls and what the page has drawn over the table.
func (t *Table) roomForForces(arrows []arrow, pg *page) *room {
	r := t.newRoom(1)
	t.takeWater(r)
	for _, piece := range t.pieces {
		r.takeBox(piece.box)
	}
	if t.field.Walled {
		r.takeAlong(t.enclosure, wallThickness)
	}
	for _, a := range arrows {
		r.takeAround(t.onRim(a.position), a.breadth*0.6)
	}
	for _, name := range pg.waterNames {
		r.takeBox(name.box)
	}
	return r
}

// standMarker keeps off the roads unless that would take it much further. On a table with no room at all, the marker
// is drawn over the scenery where it belongs, but not over another marker.
func (t *Table) standMarker(entry Entry, all []Entry, size float64, free, offRoad, unmarked *room) box {
	const worthToLeaveRoad = 5
	aim := t.aimOf(entry, all)
	cost := distanceFrom(aim)
	isOnItsBank := func(b box) bool { return t.areOnOneBank(aim, b.centre) }
	best, isFound := cheapest(free.spots(size, size), cost, isOnItsBank)
	if !isFound {
		if over, isApart := cheapest(unmarked.spots(size, size), cost, nil); isApart {
			return over
		}
		return box{aim, size, size}
	}
	beside, isBeside := cheapest(offRoad.spots(size, size), cost, isOnItsBank)
	leavesWalls := t.field.Walled && t.isEnclosed(best.centre) && !t.isEnclosed(beside.centre)
	if isBeside && !leavesWalls && cost(beside) < cost(best)+worthToLeaveRoad {
		return beside
	}
	return best
}

// aimOf returns where a marker belongs. Sides that are on the table together stand round the hub, apart.
func (t *Table) aimOf(entry Entry, all []Entry) point {
	const inFromRim, apart = 0.88, 0.36 // on the model
	if entry.From != "" {
		position := t.wayInFrom(entry.From).position
		if e := t.exitTo(entry.From); e != nil {
			position = e.position
		}
		return t.fromModel(times(t.onModel(position), inFromRim))
	}
	var sides []string
	for _, other := range all {
		if other.From == "" {
			sides = append(sides, other.Side)
		}
	}
	slices.Sort(sides)
	sides = slices.Compact(sides)
	if len(sides) == 1 {
		return t.hub
	}
	share := float64(slices.Index(sides, entry.Side)) / float64(len(sides))
	return t.fromModel(cmplx.Rect(apart, math.Pi+2*math.Pi*share))
}

// digIn sets an entry's works in a ring about a point, facing outward. It takes no notice of where others come from.
func (t *Table) digIn(d *deployment, entry Entry, centre point, r *room) {
	const mostWorks, gap = 40, 0.5
	width, depth := entry.WorksWidth, entry.WorksDepth
	radius := max(width, depth)
	cost := func(b box) float64 {
		offset := b.centre - centre
		endOn := math.Abs(dot(direction(offset), longWayOf(b)))
		return math.Abs(length(offset)-radius) + endOn*radius
	}
	isOnItsBank := func(b box) bool { return t.areOnOneBank(centre, b.centre) }
	left := max(0, entry.Works)
	for ; left > 0 && len(d.works) < mostWorks && width > 0 && depth > 0; left-- {
		spot, isFound := cheapest(r.spots(width, depth), cost, isOnItsBank)
		if !isFound {
			break
		}
		front := longWayOf(spot) * 1i
		if dot(front, spot.centre-centre) < 0 {
			front = -front
		}
		d.works = append(d.works, work{entry, spot, front})
		r.takeBox(spot.grown(gap))
	}
	d.worksLeftOut += left
}

// longWayOf is east for a box that is wider than it is deep, and otherwise south.
func longWayOf(b box) point {
	if b.width > b.depth {
		return 1
	}
	return 1i
}

package drawing

import (
	"slices"

	"warden/engine/view"
)

// segment is a straight line between two points.
type segment struct{ from, to point }

// chains joins segments into lines that are as long as they can be without passing a fork or a stop.
func chains(segments []segment, stops map[point]bool) (lines [][]point) {
	meeting := map[point][]int{} // the indexes of the segments that end at each point
	for i, s := range segments {
		meeting[s.from] = append(meeting[s.from], i)
		meeting[s.to] = append(meeting[s.to], i)
	}
	joined := make([]bool, len(segments))
	extend := func(line []point) []point {
		for {
			end := line[len(line)-1]
			unjoined := slices.IndexFunc(meeting[end], func(i int) bool { return !joined[i] })
			if len(meeting[end]) != 2 || stops[end] || unjoined < 0 {
				return line
			}
			next := meeting[end][unjoined]
			joined[next] = true
			line = append(line, segments[next].otherEnd(end))
		}
	}
	for i, s := range segments {
		if joined[i] {
			continue
		}
		joined[i] = true
		line := []point{s.from, s.to}
		for range 2 { // at one end, and then at the other
			line = extend(line)
			slices.Reverse(line)
		}
		lines = append(lines, line)
	}
	return lines
}

func (s segment) otherEnd(end point) point {
	if s.from == end {
		return s.to
	}
	return s.from
}

// border returns the edge between the two cells of a link, if they share one, or else a short line across the link.
func (s *survey) border(l link) (edge segment, exists bool) {
	if !l.onGrid() {
		middle := midway(l.from.at, l.to.at)
		across := heading(l.from.at, l.to.at) * 22i
		return segment{middle - across, middle + across}, true
	}
	theirs := s.corners(l.to)
	shared := slices.DeleteFunc(s.corners(l.from), func(p point) bool { return !slices.Contains(theirs, p) })
	if s.grid.Apart(l.from.cell, l.to.cell) != 1 || len(shared) != 2 {
		return segment{}, false
	}
	return segment{shared[0], shared[1]}, true
}

// drawStreams draws the water that lies across links, and that of the scenery.
func (a *artist) drawStreams() {
	var edges []segment
	for _, l := range a.links {
		if a.ask("drawing.border", l.thing).IsNull() {
			continue
		}
		if edge, exists := a.border(l); exists {
			edges = append(edges, edge)
			a.banks[l.from] = midway(edge.from, edge.to)
			a.banks[l.to] = a.banks[l.from]
		}
	}
	var streams pen
	for _, line := range chains(edges, nil) {
		streams.curve(meander(line)...)
		a.room.ink(line...)
	}
	for _, s := range a.scenery {
		if s.isStream() && s.points != nil && !a.hasPicture() {
			streams.curve(s.points...)
			a.room.ink(s.points...)
		}
	}
	a.used["stream"] = !streams.isEmpty()
	drawStream(&a.ground, &streams)
}

// meander returns a line with a bend in the middle of each long reach.
func meander(line []point) []point {
	const longReach, bend = 40, 5
	winding := []point{line[0]}
	for i := 1; i < len(line); i++ {
		if distance(line[i], line[i-1]) > longReach {
			middle := midway(line[i-1], line[i])
			winding = append(winding, middle+wobble(middle, bend))
		}
		winding = append(winding, line[i])
	}
	return winding
}

// drawStream draws a pale line over a wider dark one, which is left to show as its banks.
func drawStream(c *canvas, p *pen) {
	const paleBlue = "#a9c9da"
	c.path(p, paint{stroke: waterBlue, width: 5.5})
	c.path(p, paint{stroke: paleBlue, width: 3})
}

// way returns how a link is drawn: "road", "track", or "" for not at all.
func (a *artist) way(l link) string {
	var usual view.Value
	if !l.onGrid() || a.Roads[l.thing.Text()] {
		usual = view.Of("road")
	}
	return a.askOr(usual, "drawing.way", l.thing).Text()
}

// drawWays draws the tracks, and the roads over them.
func (a *artist) drawWays() {
	segments := map[string][]segment{} // by way
	towns := map[point]bool{}          // which a way goes through, where elsewhere it may cut the corner
	for _, l := range a.links {
		if way := a.way(l); way != "" {
			segments[way] = append(segments[way], segment{l.from.at, l.to.at})
			towns[l.from.at] = a.town(l.from) != ""
			towns[l.to.at] = a.town(l.to) != ""
		}
	}
	for _, way := range []string{"track", "road"} {
		var p pen
		for _, line := range chains(segments[way], towns) {
			a.used[way] = true
			a.room.ink(line...)
			if a.grid == nil { // every place is a town, so each line is one link
				p.bow(line[0], line[1])
			} else {
				p.curve(line...)
			}
		}
		drawWay(&a.ground, way, &p)
	}
}

// bow joins two points by a line that is not quite straight.
func (p *pen) bow(from, to point) {
	const widest, lengthToWidth = 12, 12
	middle := midway(from, to)
	p.add(moveTo, from)
	p.add(bendTo, middle+wobble(middle, min(widest, distance(to, from)/lengthToWidth)), to)
}

func drawWay(c *canvas, way string, p *pen) {
	const red, sand = "#b3261e", "#ead9a6"
	if way == "track" {
		c.path(p, paint{stroke: red, width: 2, dashes: "7 6"})
		return
	}
	c.path(p, paint{stroke: ink, width: 3.6})
	c.path(p, paint{stroke: sand, width: 1.8})
}

// drawCrossings draws the bridges and the fords.
func (a *artist) drawCrossings() {
	for _, l := range a.links {
		if kind := a.ask("drawing.border", l.thing).Text(); kind == "bridge" || kind == "ford" {
			drawCrossing(&a.lines, kind, midway(l.from.at, l.to.at), heading(l.from.at, l.to.at))
			a.used[kind] = true
		}
	}
}

// drawCrossing draws a parapet with splayed ends on each side of a way that has some heading. A ford's are dotted.
func drawCrossing(c *canvas, kind string, at, along point) {
	var parapets pen
	for _, across := range []point{along * 1i, along * -1i} {
		parapets.line(at-along*9+across*7, at-along*6+across*4, at+along*6+across*4, at+along*9+across*7)
	}
	look := paint{stroke: ink, width: 1.6}
	if kind == "ford" {
		look.dashes = "1 3.5"
	}
	c.path(&parapets, look)
}

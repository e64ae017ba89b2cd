package drawing

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"

	"warden/internal/engine/value"
)

// cover is one kind of ground: a wash, and a small shape that is scattered over it.
type cover struct{ name, wash, fill, stroke, shape string }

func covers() []cover {
	return []cover{
		{"water", "#c9dde4", "", water, "m-7 0q2-3 4.5 0q2.5 3 5 0q2-3 4.5 0"},
		{"marsh", "#dfe5d2", "", "#4d6f66", "m-6 3h12m-6 0v-7m-2 7l-3-5m7 5l3-5"},
		{"hills", "#e9dab6", "#dcc698", sepia, "m-10 4q5-10 10-10q4 0 10 10m-9-7l2 6m1.5-4l2 4"},
		{"trees", "#dde2bc", "#b4c48c", "#55663a", "m0 6v-4c-6 1-6-4-3.5-5c0-5 7-5 7 0c2.5 1 2.5 6-3.5 5"},
	}
}

// outline returns the corners of a place: of its cell, or of a patch around it.
func (a *artist) outline(place *value.Ref) []point {
	corners := []point{-17 - 30i, 17 - 30i, 35, 17 + 30i, -17 + 30i, -35}
	if _, onGrid := a.World.Cell(place); onGrid && !a.World.Grid().Hex {
		corners = []point{-30 - 30i, 30 - 30i, 30 + 30i, -30 + 30i}
	} else if onGrid && a.World.Grid().Pointy {
		corners = []point{-30 - 17i, -35i, 30 - 17i, 30 + 17i, 35i, -30 + 17i}
	}
	for i := range corners {
		corners[i] += a.at[place.Index]
	}
	return corners
}

// wobble is a small offset that depends only on where it is.
func wobble(p point, size float64) point {
	mixed := uint32(int32(real(p)))*2654435761 ^ uint32(int32(imag(p)))*2246822519 //nolint:gosec // only the low bits matter
	mixed ^= mixed >> 15
	return pt(float64(mixed%17)/8-1, float64(mixed/17%17)/8-1) * pt(size, 0)
}

func (a *artist) drawGround(c *canvas) {
	if a.Picture != nil {
		a.drawPicture(c)
	} else {
		a.drawCover(c)
	}
	a.drawTints(c)
	numbers := a.drawGrid(c)
	a.drawWater(c)
	a.drawWays(c)
	c.WriteString(numbers)
}

func (a *artist) drawPicture(c *canvas) {
	origin := a.project(0, 0)
	scale := (a.project(1000, 0) - origin) / 1000
	if marks := a.Picture.Marks; len(marks) == 2 {
		first, second := pt(marks[0].X, marks[0].Y), pt(marks[1].X, marks[1].Y)
		scale = (a.at[marks[1].Place.Index] - a.at[marks[0].Place.Index]) / (second - first)
		origin = a.at[marks[0].Place.Index] - scale*first
	}
	fmt.Fprintf(c, `<image width="%d" height="%d" transform="matrix(%.5f %.5f %.5f %.5f %.1f %.1f)" opacity="0.8" preserveAspectRatio="none" `+
		`href="data:image/jpeg;base64,%s"/>`+"\n",
		a.Picture.Width, a.Picture.Height, real(scale), imag(scale), -imag(scale), real(scale), real(origin), imag(origin), escape(a.Picture.JPEG))
}

func (a *artist) drawCover(c *canvas) {
	all := covers()
	washes, shapes := make([]pen, len(all)), make([]pen, len(all))
	scatter := func(kind int, centre point, offsets []point) {
		a.used[all[kind].name] = true
		for _, offset := range offsets {
			shapes[kind].stamp(centre+offset+wobble(centre+offset, 2.5), all[kind].shape)
		}
	}
	for _, place := range a.World.All(value.Place).Items() {
		names, centre := a.ask(a.looks.Ground, place, value.Null()).Texts(), a.at[place.Ref().Index]
		for kind, cover := range all {
			rank := slices.Index(names, cover.name)
			if _, onGrid := a.World.Cell(place.Ref()); rank >= 0 && onGrid {
				washes[kind].polygon(a.outline(place.Ref())...)
			}
			if offsets := []point{-14 + 6i, 14 + 5i, -14i}; rank >= 0 && len(names) == 1 {
				scatter(kind, centre, offsets)
			} else if rank >= 0 {
				scatter(kind, centre, offsets[rank%3:][:1])
			}
		}
	}
	for _, s := range a.Scenery {
		for _, xy := range s.Points {
			if kind := slices.IndexFunc(all, func(c cover) bool { return c.name == s.Kind }); s.Kind != "water" {
				scatter(kind, a.project(xy[0], xy[1]), []point{-9 - 13i, 11 - 14i, -20, 0, 20 - 1i, -10 + 13i, 10 + 12i})
			}
		}
	}
	for kind, cover := range all {
		c.path(&washes[kind], cover.wash, "", 0, "")
	}
	for kind, cover := range all {
		c.path(&shapes[kind], cover.fill, cover.stroke, 0.8, "")
	}
}

// drawGrid returns the cells' numbers, which go over the ways.
func (a *artist) drawGrid(c *canvas) string {
	if a.World.Grid() == nil {
		return ""
	}
	var edges pen
	var numbers canvas
	for _, place := range a.World.All(value.Place).Items() {
		if _, onGrid := a.World.Cell(place.Ref()); onGrid {
			corners, at := a.outline(place.Ref()), a.at[place.Ref().Index]
			if len(a.World.Board().Edges(place.Ref().Index)) < len(corners) {
				edges.polygon(corners...)
			} else {
				edges.line(corners[:len(corners)/2+1]...) // its neighbours draw the rest
			}
			fmt.Fprintf(&numbers, `<text x="%.0f" y="%.0f">%s</text>`, real(at), imag(at)+24, place.Text())
		}
	}
	c.path(&edges, "", "#c2b291", 0.7, "")
	return fmt.Sprintf(`<g font-size="9" text-anchor="middle" fill="%s">%s</g>`+"\n", sepia, numbers.String())
}

// chains joins segments into lines that are as long as they can be without passing a fork or a stop.
func chains(segments [][2]point, stops map[point]bool) (lines [][]point) {
	meeting, done := map[point][]int{}, make([]bool, len(segments))
	for i, s := range segments {
		meeting[s[0]], meeting[s[1]] = append(meeting[s[0]], i), append(meeting[s[1]], i)
	}
	for i, s := range segments {
		if done[i] {
			continue
		}
		line := []point{s[0], s[1]}
		done[i] = true
		for range 2 {
			for end := line[len(line)-1]; len(meeting[end]) == 2 && !stops[end]; end = line[len(line)-1] {
				next := slices.IndexFunc(meeting[end], func(j int) bool { return !done[j] })
				if next < 0 {
					break
				}
				next = meeting[end][next]
				done[next], line = true, append(line, segments[next][0])
				if segments[next][0] == end {
					line[len(line)-1] = segments[next][1]
				}
			}
			slices.Reverse(line)
		}
		lines = append(lines, line)
	}
	return lines
}

func (a *artist) ends(link value.Value) (from, to *value.Ref) {
	ends := a.World.Board().Ends(link.Ref().Index)
	return a.World.Ref(value.Place, ends[0]), a.World.Ref(value.Place, ends[1])
}

func unit(p point) point {
	if p == 0 {
		return 1
	}
	return p / pt(cmplx.Abs(p), 0)
}

// side returns the edge between two cells, or a short line across the way between two other places.
func (a *artist) side(from, to *value.Ref) (edge [2]point, exists bool) {
	apart, onGrid := a.World.Apart(from, to)
	middle, across := (a.at[from.Index]+a.at[to.Index])/2, unit(a.at[to.Index]-a.at[from.Index])*22i
	if !onGrid {
		return [2]point{middle - across, middle + across}, true
	}
	theirs := a.outline(to)
	shared := slices.DeleteFunc(a.outline(from), func(p point) bool { return !slices.Contains(theirs, p) })
	if apart != 1 || len(shared) != 2 {
		return edge, false
	}
	return [2]point(shared), true
}

func (a *artist) drawWater(c *canvas) {
	var segments [][2]point
	for _, link := range a.World.All(value.Link).Items() {
		if !a.ask(a.looks.Border, link, value.Null()).IsNull() {
			if edge, exists := a.side(a.ends(link)); exists {
				segments = append(segments, edge)
			}
		}
	}
	var streams pen
	for _, line := range chains(segments, nil) {
		winding := []point{line[0]}
		for i := 1; i < len(line); i++ {
			if middle := (line[i-1] + line[i]) / 2; cmplx.Abs(line[i]-line[i-1]) > 40 {
				winding = append(winding, middle+wobble(middle, 5))
			}
			winding = append(winding, line[i])
		}
		streams.curve(winding...)
	}
	for _, s := range a.Scenery {
		var line []point
		for _, xy := range s.Points {
			line = append(line, a.project(xy[0], xy[1]))
		}
		if s.Kind == "water" && a.Picture == nil {
			streams.curve(line...)
			a.room.ink(line...)
		}
	}
	a.used["stream"] = len(streams.d) > 0
	drawStream(c, &streams)
}

func drawStream(c *canvas, p *pen) {
	c.path(p, "", water, 5.5, "")
	c.path(p, "", "#a9c9da", 3, "")
}

func (a *artist) drawWays(c *canvas) {
	segments, stops := map[string][][2]point{}, map[point]bool{}
	for _, link := range a.World.All(value.Link).Items() {
		from, to := a.ends(link)
		usual := value.Null()
		if _, onGrid := a.World.Apart(from, to); !onGrid || a.Roads[link.Ref()] {
			usual = value.OfText("road")
		}
		if way := a.ask(a.looks.Way, link, usual); !way.IsNull() {
			segments[way.Text()] = append(segments[way.Text()], [2]point{a.at[from.Index], a.at[to.Index]})
			for _, end := range []*value.Ref{from, to} {
				stops[a.at[end.Index]] = a.town(end) != ""
			}
		}
	}
	for _, way := range []string{"track", "road"} {
		var p pen
		for _, line := range chains(segments[way], stops) {
			a.used[way] = true
			a.room.ink(line...)
			if middle := (line[0] + line[1]) / 2; a.World.Grid() == nil {
				p.to('M', line[0]).to('Q', middle+wobble(middle, math.Min(12, cmplx.Abs(line[1]-line[0])/12)), line[1])
			} else {
				p.curve(line...)
			}
		}
		drawWay(c, way, &p)
	}
}

func drawWay(c *canvas, way string, p *pen) {
	if way == "track" {
		c.path(p, "", "#b3261e", 2, dashed("7 6"))
		return
	}
	c.path(p, "", ink, 3.6, "")
	c.path(p, "", "#ead9a6", 1.8, "")
}

func (a *artist) sceneryNames() (labels []label) {
	for _, s := range a.Scenery {
		middle := s.Points[len(s.Points)/3]
		if s.Name != "" && a.Picture == nil {
			labels = append(labels, label{anchor: around(a.project(middle[0], middle[1]), 6, 6), lines: []string{s.Name},
				style: style{size: 14, italic: true, halo: true, colour: map[bool]string{true: "#2f6484", false: sepia}[s.Kind == "water"]}})
		}
	}
	return labels
}

package drawing

import (
	"slices"

	"warden/internal/english"
	"warden/internal/viewing"
)

// drawGround draws all that does not change from turn to turn.
func (a *artist) drawGround() {
	if a.hasPicture() {
		a.drawPicture()
	} else {
		a.drawCover()
	}
	a.drawTints()
	a.drawCellEdges()
	a.drawStreams()
	a.drawWays()
	a.drawCellNumbers()
}

// cover is one kind of ground.
type cover struct {
	name    string // as a ruleset gives it
	meaning string // for the key
	wash    string // the colour of a cell that it covers
	shape   shape  // which is scattered over it
	paint   paint  // of that shape
}

// covers is in the order of drawing.
var covers = []cover{{
	name:    "water",
	meaning: "Open water",
	wash:    "#c9dde4",
	shape:   "m-7 0q2-3 4.5 0q2.5 3 5 0q2-3 4.5 0",
	paint:   paint{stroke: waterBlue, width: 0.8},
}, {
	name:    "marsh",
	meaning: "Marsh",
	wash:    "#dfe5d2",
	shape:   "m-6 3h12m-6 0v-7m-2 7l-3-5m7 5l3-5",
	paint:   paint{stroke: "#4d6f66", width: 0.8},
}, {
	name:    "hills",
	meaning: "Hills",
	wash:    "#e9dab6",
	shape:   "m-10 4q5-10 10-10q4 0 10 10m-9-7l2 6m1.5-4l2 4",
	paint:   paint{fill: "#dcc698", stroke: sepia, width: 0.8},
}, {
	name:    "trees",
	meaning: "Woods",
	wash:    "#dde2bc",
	shape:   "m0 6v-4c-6 1-6-4-3.5-5c0-5 7-5 7 0c2.5 1 2.5 6-3.5 5",
	paint:   paint{fill: "#b4c48c", stroke: "#55663a", width: 0.8},
}}

// Where the shapes of a cover stand: about the centre of a place, and about a point of some scenery.
var (
	placeScatter   = []point{-14 + 6i, 14 + 5i, -14i}
	sceneryScatter = []point{-9 - 13i, 11 - 14i, -20, 0, 20 - 1i, -10 + 13i, 10 + 12i}
)

// drawCover draws woods, hills, marsh and open water.
func (a *artist) drawCover() {
	washes, shapes := make([]pen, len(covers)), make([]pen, len(covers))
	for _, p := range a.places {
		names := viewing.IDs(viewing.Several(a.ask("drawing.ground", p.thing)))
		for i, cover := range covers {
			nth := slices.Index(names, cover.name)
			if nth < 0 {
				continue
			}
			if p.onGrid {
				washes[i].polygon(a.corners(p)...)
			}
			if len(names) == 1 {
				a.scatter(&shapes[i], cover, p.at, placeScatter...)
			} else { // they share the place, with one shape for each
				a.scatter(&shapes[i], cover, p.at, placeScatter[nth%len(placeScatter)])
			}
		}
	}
	for _, s := range a.scenery {
		if s.isStream() {
			continue
		}
		i := slices.IndexFunc(covers, func(c cover) bool { return c.name == s.kind })
		for _, at := range s.points {
			a.scatter(&shapes[i], covers[i], at, sceneryScatter...)
		}
	}
	for i, cover := range covers {
		a.ground.path(&washes[i], paint{fill: cover.wash})
	}
	for i, cover := range covers {
		a.ground.path(&shapes[i], cover.paint)
	}
}

// scatter stamps the shape of a cover at some offsets from a centre, each a little out of true.
func (a *artist) scatter(p *pen, c cover, centre point, offsets ...point) {
	a.used[c.name] = true
	for _, offset := range offsets {
		at := centre + offset
		p.stamp(at+wobble(at, 2.5), c.shape)
	}
}

func (s scenery) isStream() bool { return s.kind == "water" }

// nameScenery writes the names of the scenery, unless a picture takes its place.
func (a *artist) nameScenery() {
	const deepBlue = "#2f6484"
	for _, s := range a.scenery {
		if s.name == "" || a.hasPicture() {
			continue
		}
		look := style{size: 14, italic: true, halo: true, colour: sepia}
		if s.isStream() {
			look.colour = deepBlue
		}
		for _, at := range a.whereToName(s) {
			a.write(nameLabel(english.Shorten(s.name, longestName), look), around(at, 6, 6))
		}
	}
}

func (a *artist) whereToName(s scenery) (points []point) {
	if s.points != nil {
		points = append(points, s.points[len(s.points)/3])
	}
	for _, p := range s.beside {
		if bank, hasBank := a.banks[p]; hasBank && s.isStream() {
			points = append(points, bank)
		} else {
			points = append(points, p.at)
		}
	}
	return points
}

const tintOpacity = 0.55

func (a *artist) drawTints() {
	const aboveCentre = -12i
	for _, tint := range a.Tints {
		var patches pen
		var marks []caption
		for _, thing := range tint.Places {
			p := a.place(thing)
			patches.polygon(a.corners(p)...)
			if tint.Mark != "" {
				marks = append(marks, caption{p.at + aboveCentre, tint.Mark})
			}
		}
		a.ground.path(&patches, paint{fill: tint.Colour, opacity: tintOpacity})
		a.ground.captions(marks, 13, ink)
	}
}

func (a *artist) drawCellEdges() {
	const paleSepia = "#c2b291"
	var edges pen
	for _, p := range a.places {
		if !p.onGrid {
			continue
		}
		corners := a.corners(p)
		if len(p.neighbours) < len(corners) {
			edges.polygon(corners...)
		} else {
			edges.line(corners[:len(corners)/2+1]...) // its neighbours draw the rest
		}
	}
	a.ground.path(&edges, paint{stroke: paleSepia, width: 0.7})
}

func (a *artist) drawCellNumbers() {
	const belowCentre = 26i
	if a.grid == nil {
		return
	}
	var numbers []caption
	for _, p := range a.places {
		if p.onGrid {
			numbers = append(numbers, caption{p.at + belowCentre, p.thing.Text()})
		}
	}
	a.ground.captions(numbers, 11, sepia)
}

package tabletop

import (
	"math"

	"warden/internal/drawing"
)

// The lengths of a page are in its pixels, of which three make a printer's point when it is as wide as a page of text.
const (
	pageWidth  = 1500
	pageHeight = 990 // at the most, unless the key needs more
	pageMargin = 6

	band         = 56 // around the table, for the numbers of the grid and the shafts of arrows
	arrowBreadth = 72
	markerSize   = 50

	keyWidth  = 350 // when it is beside the table
	keyHeight = 100 // which is allowed for it when it is below
)

// page is where the table lies on its plan. It does not depend on the entries.
type page struct {
	scale float64 // pixels to an inch
	top   box     // the table
	// area is the part that the table and its labels may take. The key is to the right of that, or below it.
	area       box
	keyIsBelow bool
	waterNames []waterName
}

// newPage puts the key wherever it leaves the table larger.
func (t *Table) newPage() *page {
	pg := t.pageWithin(pageWidth-keyWidth, pageHeight)
	if below := t.pageWithin(pageWidth, pageHeight-keyHeight); below.scale > pg.scale {
		pg = below
		pg.keyIsBelow = true
	}
	pg.waterNames = t.placeWaterNames(pg.scale)
	return pg
}

func (t *Table) pageWithin(width, height float64) *page {
	margin := func(e edge) float64 { return pageMargin + band + t.roomForLabels(e) }
	edges := t.edges()
	north, east, south, west := margin(edges[0]), margin(edges[1]), margin(edges[2]), margin(edges[3])
	scale := min((width-east-west)/t.field.Width, (height-north-south)/t.field.Depth)
	across, down := t.field.Width*scale, t.field.Depth*scale
	height = math.Ceil(north + down + south)
	return &page{
		scale: scale,
		top:   box{complex((width+west-east)/2, north+down/2), across, down},
		area:  box{complex(width/2, height/2), width, height},
	}
}

// at returns the point of the page for one of the table.
func (pg *page) at(p point) point { return snap(pg.top.at(-1-1i) + times(p, pg.scale)) }

func (pg *page) boxOf(b box) box { return box{pg.at(b.centre), b.width * pg.scale, b.depth * pg.scale} }

// pixels returns a length of the table as a whole number of them.
func (pg *page) pixels(inches float64) float64 { return max(1, math.Round(inches*pg.scale)) }

// pen starts a path.
func pen() *drawing.Pen { return new(drawing.Pen) }

// onMiddle returns the baseline for letters of some size that are to be level with a point.
func onMiddle(p point, size float64) point { return p + complex(0, size*0.35) }

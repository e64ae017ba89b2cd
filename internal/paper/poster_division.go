package paper

import "fmt"

// This file works out which part of a map goes on each sheet of a poster.

const (
	millimetre    = 72 / 25.4       // in points
	posterOverlap = 10 * millimetre // how much of the map two neighbours both show
)

// roomOnPage returns the part of a page that a map may fill. Letter is 50 points shorter than A4, so the margins at the
// ends are wide enough to lose half of that each, and still hold the marks and a printer's own margin.
func roomOnPage(way orientation) viewBox {
	const atSides, atEnds = 40, 60
	const short, long = pageWidth - 2*atSides, pageHeight - 2*atEnds
	if way == sideways {
		return viewBox{x: atEnds, y: atSides, width: long, height: short}
	}
	return viewBox{x: atSides, y: atEnds, width: short, height: long}
}

// orientationFor depends only on the shape of a map, so that more sheets across always make a larger poster.
func orientationFor(whole viewBox) orientation {
	if whole.width > whole.height {
		return sideways
	}
	return upright
}

// division is a map shared out among sheets.
type division struct {
	whole         viewBox // in the map's pixels
	room          viewBox // on each page
	scale         float64 // in points to a pixel
	columns, rows int
}

// divide fills the width of some sheets. It makes the map a little smaller if that saves a row that is nearly empty.
func divide(whole viewBox, across int) division {
	const leastFilled = 0.95 // of that width
	d := division{whole: whole, room: roomOnPage(orientationFor(whole)), columns: across}
	d.scale = lengthOfSheets(across, d.room.width) / whole.width
	d.rows = max(1, int(sheetsToCover(whole.height*d.scale, d.room.height, posterOverlap)))
	if smaller := lengthOfSheets(d.rows-1, d.room.height) / whole.height; d.rows > 1 && smaller >= d.scale*leastFilled {
		d.scale = smaller
		d.rows--
	}
	return d
}

// lengthOfSheets tells how far some sheets reach once they are joined.
func lengthOfSheets(count int, each float64) float64 {
	return float64(count)*(each-posterOverlap) + posterOverlap
}

// mostAcrossFor returns the most sheets across that keep a map within the limit. One always does.
func mostAcrossFor(whole viewBox) int {
	across := mostSheetsAcross
	for across > 1 && divide(whole, across).count() > mostSheetsInAll {
		across--
	}
	return across
}

func (d division) count() int { return d.columns * d.rows }

// sheet is one of a poster's. Its boxes are in the map's pixels.
type sheet struct {
	column, row int     // from 0
	shown       viewBox // what is printed on it
	own         viewBox // what can be seen of it in the finished poster, which ends half way across each overlap
}

// sheetName gives a letter for the column, and a number for the row.
func sheetName(column, row int) string { return fmt.Sprintf("%c%d", 'A'+column, row+1) }

func (s sheet) name() string { return sheetName(s.column, s.row) }

// sheets lists them row by row.
func (d division) sheets() (all []sheet) {
	overlap := posterOverlap / d.scale
	columns := strips(d.whole.x, d.whole.width, d.room.width/d.scale, overlap, d.columns)
	rows := strips(d.whole.y, d.whole.height, d.room.height/d.scale, overlap, d.rows)
	for row, down := range rows {
		for column, along := range columns {
			all = append(all, sheet{column, row, boxOf(along.shown, down.shown), boxOf(along.own, down.own)})
		}
	}
	return all
}

// span is a stretch of x, or of y.
type span struct{ from, to float64 }

func boxOf(x, y span) viewBox {
	return viewBox{x: x.from, y: y.from, width: x.to - x.from, height: y.to - y.from}
}

// strip is a column of sheets, or a row.
type strip struct{ shown, own span }

// strips shares out a length, with what is left over on the last.
func strips(start, length, each, overlap float64, count int) []strip {
	all := make([]strip, count)
	for i := range all {
		from := start + float64(i)*(each-overlap)
		all[i] = strip{shown: span{from, from + each}, own: span{from + overlap/2, from + each - overlap/2}}
	}
	first, last := &all[0], &all[count-1]
	first.own.from = start
	last.shown.to, last.own.to = start+length, start+length
	return all
}

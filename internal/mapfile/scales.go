package mapfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/naming"
	"warden/internal/tiling"
)

// label is what a column or a row of a grid is called.
type label struct {
	number   int // 1 for A
	isLetter bool
}

var labelText = regexp.MustCompile(`^(?:-?\d{1,5}(?:\.0)?|[A-Za-z]{1,3})$`)

func readLabel(text string) (l label, isLabel bool) {
	if !labelText.MatchString(text) {
		return label{}, false
	}
	if number, err := strconv.Atoi(strings.TrimSuffix(text, ".0")); err == nil {
		return label{number: number}, true
	}
	for _, letter := range strings.ToUpper(text) {
		l.number = 26*l.number + int(letter-'A') + 1
	}
	l.isLetter = true
	return l, true
}

func (e entry) isLabel() bool { return labelText.MatchString(e.text) }

// scale is the labels along a side of a grid, which count up or down by one.
type scale []label

// scaleOf returns the labels of as many of the entries, from the first on, as make a scale.
func scaleOf(entries block) (s scale) {
	for i, e := range entries {
		l, isLabel := readLabel(e.text)
		if !isLabel || i > 0 && l.isLetter != s[0].isLetter {
			break
		}
		isStep := i == 0 || l.number == s[0].number+i*s.direction() || i == 1 && l.number == s[0].number-1
		if !isStep {
			break
		}
		s = append(s, l)
	}
	return s
}

// direction is 1 if a scale counts up, and -1 if it counts down.
func (s scale) direction() int {
	if len(s) < 2 {
		return 1
	}
	return s[1].number - s[0].number
}

func (s scale) countsFromOne() bool { return s[0].number == 1 && s.direction() == 1 }

// position returns the column or row of the map, from 0, that the label at an index stands for.
func (s scale) position(index int) int {
	if s.direction() < 0 {
		return index
	}
	return s[index].number - 1
}

// frame is the labels along the top of a grid and down its left side.
type frame struct {
	top, side     scale
	columns, rows map[int]int // for each of the spreadsheet's that has a label, the index of that
	corner        string
	inside        block
	outside       block // all but the labels and the inside
}

// findFrame looks for a grid that has labels, below any titles.
func findFrame(entries block) (f frame, found bool) {
	rows := entries.rows()
	for _, row := range rows[:min(len(rows), headingsWithin)] {
		for start := range min(2, len(row)) { // the corner may be empty or not
			if f, found := frameFrom(entries, row, start); found {
				return f, true
			}
		}
	}
	return frame{}, false
}

// frameFrom reports whether the labels of a grid's columns are in a row, from its entry at start on.
func frameFrom(entries, row block, start int) (f frame, found bool) {
	f.top = scaleOf(row[start:])
	if len(f.top) < 2 {
		return f, false
	}
	topLabels := row[start : start+len(f.top)]
	top, left := row[0].row, row[start].column-1
	if start > 0 && row[0].column == left {
		f.corner = row[0].text
	}
	var sideLabels block
	for _, e := range entries {
		if e.column == left && e.row > top {
			sideLabels = append(sideLabels, e)
		}
	}
	f.side = scaleOf(sideLabels)
	if len(f.side) == 0 || len(f.side) == 1 && f.corner != "" {
		return f, false
	}
	f.columns, f.rows = map[int]int{}, map[int]int{}
	for i, e := range topLabels {
		f.columns[e.column] = i
	}
	for i, e := range sideLabels[:len(f.side)] {
		f.rows[e.row] = i
	}
	right, bottom := topLabels[len(f.top)-1].column, sideLabels[len(f.side)-1].row
	right = f.widen(entries, top, right)
	f.sort(entries, top, left)
	terrains := f.inside.terrains()
	hasKey := slices.ContainsFunc(f.outside, entry.headsKey)
	carriesOn := slices.ContainsFunc(f.outside, func(e entry) bool {
		touches := e.row >= top-1 && e.row <= bottom+1 && e.column >= left-1 && e.column <= right+1
		return touches && (terrains[e.terrain] || e.row > top && endsInTerrain(e.terrain))
	})
	return f, len(f.inside) > 0 && (hasKey || !carriesOn) && f.isConvincing()
}

// widen takes in the columns of known terrain that run on past the last label, and returns the last of them.
func (f *frame) widen(entries block, top, right int) int {
	beside := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		_, inRow := f.rows[e.row]
		return e.column <= right || !inRow && e.row != top
	})
	for _, column := range beside.columns() {
		isTerrain := column.count(func(e entry) bool { return e.row > top && endsInTerrain(e.terrain) }) == len(column)
		if column[0].column != right+1 || !isTerrain {
			break
		}
		right++
		f.columns[right] = len(f.top)
		f.top = append(f.top, label{number: f.top[len(f.top)-1].number + f.top.direction()})
	}
	return right
}

// sort puts each entry inside or outside the frame, unless it is a label. Those may be repeated on the far sides.
func (f *frame) sort(entries block, top, left int) {
	for _, e := range entries {
		column, inColumn := f.columns[e.column]
		row, inRow := f.rows[e.row]
		l, isLabel := readLabel(e.text)
		switch {
		case inColumn && inRow:
			f.inside = append(f.inside, e)
		case e.row == top && e.column == left:
		case isLabel && (inColumn && l == f.top[column] || inRow && l == f.side[row]):
		default:
			f.outside = append(f.outside, e)
		}
	}
}

// cornerWords may stand in the corner of a grid's labels, and are as good as nothing there.
var cornerWords = wordSet("map grid hex square")

// isConvincing tells labels from the first row and column of a grid of numbers, or of a table of something else.
func (f *frame) isConvincing() bool {
	fromOne := f.top.countsFromOne() && f.side.countsFromOne()
	if fromOne && (f.corner == "" || cornerWords[naming.IDFor(f.corner)]) {
		return true
	}
	_, cornerIsLabel := readLabel(f.corner)
	mayBeCell := cornerIsLabel && isCode(f.corner) && f.inside.isInCode()
	return !headingWords[naming.IDFor(f.corner)] && (fromOne || !mayBeCell) && doubtOf(f.inside) == nil
}

// readFramed reads the grid within a frame. A cell keeps the column and row that it is labelled with, if it can.
func (m *Map) readFramed(f frame) {
	m.noteLeftOut(f.outside)
	if f.top.direction() < 0 || f.side.direction() < 0 || f.side[0].isLetter {
		m.note("Warden's ids differ from this grid's labels: they give the column first, and count from the top left.")
	}
	for _, e := range f.inside {
		m.addEntry(e, tiling.Cell{Column: f.top.position(f.columns[e.column]), Row: f.side.position(f.rows[e.row])})
	}
}

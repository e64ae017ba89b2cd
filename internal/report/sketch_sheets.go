package report

import (
	"image"
	"slices"
	"strings"

	"warden/internal/naming"
	"warden/internal/tiling"
)

// This file cuts a sketch to the width of a mail. Its rectangles are of columns and rows.

// columnsToASheet is as many as fit in the width of a page, with half a cell more where the rows are staggered.
const columnsToASheet = (pageWidth - sketchMargin - cellWidth/2) / cellWidth

// aroundMarks returns the part of the map that has the marks and some ground about them, and is at least a sheet wide.
func (s *sketcher) aroundMarks() image.Rectangle {
	const margin = 3
	shown := s.marked.Inset(-margin)
	if s.marked.Dx() <= columnsToASheet {
		left := s.marked.Min.X - (columnsToASheet-s.marked.Dx())/2
		shown.Min.X = max(s.whole.Min.X, min(left, s.whole.Max.X-columnsToASheet))
		shown.Max.X = shown.Min.X + columnsToASheet
	}
	return shown.Intersect(s.whole)
}

// sheetsOf cuts a part of the map into sheets of much the same width, from west to east.
// Each begins with the last column of the one before, so that nothing is lost between them.
func sheetsOf(shown image.Rectangle) (sheets []image.Rectangle) {
	spans := shown.Dx() - 1
	count := max(1, (spans+columnsToASheet-2)/(columnsToASheet-1))
	for nth := range count {
		sheet := shown
		sheet.Min.X = shown.Min.X + spans*nth/count
		sheet.Max.X = shown.Min.X + spans*(nth+1)/count + 1
		sheets = append(sheets, sheet)
	}
	return sheets
}

// writeSheet writes one, with the names of its columns and rows, and lists the names that are on it.
func (s *sketcher) writeSheet(p *Page, sheet image.Rectangle) {
	s.writeLine(p, 0, sheet, false)
	for y := 1 + 2*sheet.Min.Y; y <= 2*sheet.Max.Y && y < len(s.lines); y++ {
		firstCell := sheet.Min
		x, _ := s.position(tiling.Cell{Column: firstCell.X, Row: (y - 1) / 2})
		s.writeLine(p, y, sheet, x > sketchMargin+firstCell.X*cellWidth)
	}
	var names []string
	for _, cell := range s.named {
		if cell.at.In(sheet) {
			names = append(names, cell.words)
		}
	}
	if names != nil {
		slices.SortFunc(names, func(a, b string) int { return strings.Compare(naming.Fold(a), naming.Fold(b)) })
		p.Write(2, "Names: %s.", strings.Join(names, ", "))
	}
	p.Gap()
}

// writeLine writes a sheet's part of one line, after the name of its row. In a row that is set half a cell to the east,
// that part is too.
func (s *sketcher) writeLine(p *Page, y int, sheet image.Rectangle, isShifted bool) {
	line := s.lines[y]
	part := func(from, to int) string { return string(line[min(from, len(line)):min(to, len(line))]) }
	start, gap := sketchMargin+sheet.Min.X*cellWidth-1, ""
	if isShifted {
		start += cellWidth / 2
		gap = strings.Repeat(" ", cellWidth/2)
	}
	p.Exact(0, part(0, sketchMargin-1)+gap+part(start, start+sheet.Dx()*cellWidth+1))
}

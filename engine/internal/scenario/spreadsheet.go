package scenario

import (
	"slices"
	"strings"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/internal/spreadsheet"
)

// spreadsheetClasses gives the class of things that each label of a sheet block stands for.
var spreadsheetClasses = map[string]value.Kind{"units": value.Unit, "places": value.Place, "links": value.Link}

// spreadsheetReader turns the rows of one spreadsheet into the blocks that would say the same in HCL.
type spreadsheetReader struct {
	*builder

	block *syntax.Block // the sheet block that names the spreadsheet
	file  *source.File  // its text has a line for each row, with tabs between the cells
	class value.Kind    // of the thing that each row describes

	header   int      // the index of the row of headings
	headings []string // of each column, as written
	columns  []string // the attribute that each column gives, or "" if it is not read
}

// readSpreadsheets replaces each sheet block that is for one of some classes with a block for each of its rows.
func (b *builder) readSpreadsheets(classes ...value.Kind) {
	var blocks []*syntax.Block
	for _, block := range b.root.Blocks {
		if block.Type != "sheet" {
			blocks = append(blocks, block)
			continue
		}
		switch class, known := spreadsheetClasses[block.Name()]; {
		case !known:
			b.Faults.Add(block.Where, `Write sheet "units", sheet "places" or sheet "links".`)
		case slices.Contains(classes, class):
			blocks = append(blocks, b.readSpreadsheet(block, class)...)
		default:
			blocks = append(blocks, block)
		}
	}
	// The root is replaced and not changed, since the caller may build from it again.
	b.root = &syntax.Block{Where: b.root.Where, Files: b.root.Files, Blocks: blocks}
}

// readSpreadsheet returns a block for each row of the spreadsheet that a sheet block names.
func (b *builder) readSpreadsheet(block *syntax.Block, class value.Kind) []*syntax.Block {
	file := b.includedFile(block)
	if file == nil {
		return nil
	}
	s := &spreadsheetReader{builder: b, block: block, file: file, class: class}
	return s.read()
}

func (s *spreadsheetReader) read() []*syntax.Block {
	lines := strings.Split(s.file.Text, "\n")
	header := s.findHeader(lines)
	if header < 0 {
		s.refuseNoHeader()
		return nil
	}
	s.header = header
	s.readHeader(cellsOf(lines[header]), s.whereIs(header))
	s.warnOfRowsAbove(lines[:header])

	var blocks []*syntax.Block
	for i := header + 1; i < len(lines); i++ {
		text := strings.TrimSpace(lines[i])
		repeatsHeader := lines[i] == lines[header]
		if text == "" || spreadsheet.IsComment(text) || repeatsHeader {
			continue
		}
		block := s.readRow(cellsOf(lines[i]), s.whereIs(i))
		if block != nil {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// warnOfRowsAbove warns of each line above the headings that has too many cells to be a title.
func (s *spreadsheetReader) warnOfRowsAbove(lines []string) {
	const mostInTitle = 2
	for i, line := range lines {
		filled := slices.DeleteFunc(cellsOf(line), func(cell string) bool { return cell == "" })
		if len(filled) > mostInTitle && !spreadsheet.IsComment(filled[0]) {
			s.warnings.Add(s.whereIs(i),
				"This row is above the headings, so it is not read. Move it below them, or begin it with #.")
		}
	}
}

// whereIs gives the position of the row with an index, which counts from 0.
func (s *spreadsheetReader) whereIs(index int) source.Where {
	return source.Where{File: s.file, Line: index + 1}
}

func cellsOf(line string) []string { return strings.Split(line, "\t") }

package intake

import "warden/internal/spreadsheet"

// The limits on any spreadsheet or map.
const (
	LargestFile     = 32 << 20  // bytes, as it is saved
	LargestUnpacked = 256 << 20 // bytes, once it is decompressed
	MostCells       = 2_000_000 // in a CSV file, or in one tab of a workbook
	mostRows        = 300_000
	mostColumns     = 16_384
	longestSheet    = 32 << 20 // bytes of text in all its cells
)

// The limits on a workbook.
const (
	mostTabs = 1000
	// A workbook may unpack to freelyUnpacked bytes, and tightestPacking more for each byte of the file. Real ones
	// shrink to a tenth or a thirtieth.
	freelyUnpacked  = 16 << 20
	tightestPacking = 100
	// These are for the parts that list its tabs and styles, which the library holds whole in memory.
	largestIndex    = 16 << 20
	mostTagsInIndex = 500_000
	// These are for the parts that are read a piece at a time.
	longestElement = 1 << 20
	deepestElement = 100
	mostStored     = 12_000_000 // rows, cells, texts and the like, even if empty, since each takes time to read
)

// The limits on orders.
const (
	// LargestOrders is the most bytes to read of a file of orders, which may be a mail with pictures in it.
	LargestOrders = 25 << 20

	longestOrders = 1 << 20 // the most bytes of text that such a file may give
	deepestMail   = 10      // parts within parts
	mostParts     = 200
	longestHeader = 10_000 // of those that are read
	mostMailLines = 500_000
	mostElements  = 500_000 // of HTML, or of one part of a document

	largestDocument = 16 << 20    // bytes in one part of a document, unpacked
	mostTurnColumns = 100         // that are headed "Turn 1", "Turn 2" and so on
	mostStyleRules  = 1000        // that hide or strike out elements of HTML
	mostStyleSteps  = 100_000_000 // in matching those rules to the elements
)

// tally counts what has been built from one file, so that a small file which stands for a vast one is refused before
// it fills the memory. The attachments of a mail share its tally.
type tally struct {
	cells    int // of workbooks, with the empty ones to the left of any other
	text     int // bytes in those cells, however often one text is repeated
	packed   int // bytes of the workbooks that have been opened
	unpacked int // bytes of those of their parts that have been read
	stored   int // elements in those parts
	parts    int // of mails
}

// addCells counts some cells of a workbook, and the bytes of their text. The column, from 0, and the row, from 1, say
// where the reading has got to.
func (t *tally) addCells(name string, column, row, cells, text int) error {
	t.cells += cells
	t.text += text
	switch {
	case row > mostRows || t.cells > MostCells:
		return refuse(name, "At cell %s, this sheet passes %d rows or %d cells, which is more than Warden reads. "+
			"Delete what is not needed.", spreadsheet.CellName(column, row), mostRows, MostCells)
	case t.text > longestSheet:
		return refuse(name, "At cell %s, this sheet passes %d MB of text, which is more than Warden reads. "+
			"A merged cell counts in each of its rows. Delete what is not needed.",
			spreadsheet.CellName(column, row), longestSheet>>20)
	}
	return nil
}

// addUnpacked counts a part of a workbook that is about to be decompressed.
func (t *tally) addUnpacked(name string, size uint64) error {
	t.unpacked += int(min(size, LargestUnpacked+1))
	if t.unpacked > min(LargestUnpacked, freelyUnpacked+tightestPacking*t.packed) {
		return refuse(name, "This file unpacks to more than Warden reads, which is %d MB and %d times its own "+
			"size, up to %d MB. Copy what is needed into a new one.",
			freelyUnpacked>>20, tightestPacking, LargestUnpacked>>20)
	}
	return nil
}

// addStored counts one element of a workbook.
func (t *tally) addStored(name string) error {
	t.stored++
	if t.stored > mostStored {
		return refuse(name, "This workbook stores more than %d rows, cells and texts, with the empty ones, which is "+
			"more than Warden reads. Copy the cells that are needed into a new one.", mostStored)
	}
	return nil
}

func tooLongForOrders(name string) error {
	return refuse(name, "This holds more than %d MB of text, which is more than any orders. Is it the right file?",
		longestOrders>>20)
}

package viewing

import (
	"strings"

	"warden/engine/view"
)

// IsDoubt reports whether a remark offers a reading that has yet to be confirmed.
func IsDoubt(remark view.Remark) bool { return remark.Severity == "error" && remark.Reading != "" }

// IsRefusal reports whether a remark is an error that offers no reading.
func IsRefusal(remark view.Remark) bool { return remark.Severity == "error" && remark.Reading == "" }

// Offered lists the readings that wait to be confirmed on a sheet, which may be nil.
func Offered(sheet *view.Sheet) (readings []string) {
	if sheet == nil {
		return nil
	}
	for _, remark := range sheet.Remarks {
		if IsDoubt(remark) {
			readings = append(readings, remark.Reading)
		}
	}
	return readings
}

// NotePrefix begins a reading that only sets some words aside. The engine writes it.
const NotePrefix = "Note: "

// ReadsAsNote reports whether the reading of a remark is that its words give no order.
func ReadsAsNote(remark view.Remark) bool { return strings.HasPrefix(remark.Reading, NotePrefix) }

// UnitsInDoubt has the id of each unit whose order waits to be confirmed.
func UnitsInDoubt(sheet *view.Sheet) map[string]bool {
	units := map[string]bool{}
	for _, remark := range sheet.Remarks {
		if IsDoubt(remark) && remark.Unit != "" {
			units[remark.Unit] = true
		}
	}
	return units
}

// LinesWithErrors counts the lines of a sheet that are refused, and those that are in doubt. One may be both.
func LinesWithErrors(sheet *view.Sheet) (refused, inDoubt int) {
	type line struct {
		number int
		text   string // which tells apart those of an earlier text, whose number is 0
	}
	isRefused, isInDoubt := map[line]bool{}, map[line]bool{}
	for _, remark := range sheet.Remarks {
		if IsDoubt(remark) {
			isInDoubt[line{remark.Line, remark.Text}] = true
		} else if IsRefusal(remark) {
			isRefused[line{remark.Line, remark.Text}] = true
		}
	}
	return len(isRefused), len(isInDoubt)
}

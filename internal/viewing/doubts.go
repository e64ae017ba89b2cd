package viewing

import "warden/engine/view"

// IsDoubt reports whether a remark offers a reading that has yet to be confirmed.
func IsDoubt(remark view.Remark) bool { return remark.Severity == "error" && remark.Reading != "" }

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

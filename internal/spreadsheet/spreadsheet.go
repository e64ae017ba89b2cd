// Package spreadsheet reads the text of cells as people and spreadsheet programs write it.
package spreadsheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/fault"
	"warden/internal/tiling"
)

var (
	wordsForYes = strings.Fields("true yes y x 1 ✓ ✔ ja j oui si sí wahr vrai waar")
	wordsForNo  = strings.Fields("false no n 0 - nein nee non falsch faux onwaar")
)

// YesOrNo reads a flag as it is ticked, or as a spreadsheet shows it in the common languages.
// For any other text, the empty one included, both results are false.
func YesOrNo(text string) (yes, known bool) {
	word := strings.ToLower(text)
	if slices.Contains(wordsForYes, word) {
		return true, true
	}
	return false, slices.Contains(wordsForNo, word)
}

var (
	// ambiguous matches a number whose one mark may be a decimal point, or may set its thousands apart.
	ambiguous = regexp.MustCompile(`^-?[1-9]\d{0,2}[.,]\d{3}$`)
	// grouped matches a whole part in groups of three digits, and then any decimals with their mark.
	grouped    = regexp.MustCompile(`^(-?\d{1,3}(?:(?:[ '’]\d{3})+|(?:,\d{3})+|(?:\.\d{3})+))([.,]\d+)?$`)
	groupMarks = strings.NewReplacer(" ", "", "'", "", "’", "", ",", "", ".", "")
)

// PlainNumber rewrites a number that has a decimal comma, or its thousands set apart: "1 500,5" gives "1500.5".
// It returns a fault for the like of "1,500", which could be either. It does not check that the text is a number.
func PlainNumber(text string) (string, error) {
	text = strings.TrimPrefix(strings.ReplaceAll(text, "−", "-"), "+")
	if ambiguous.MatchString(text) {
		before, after := text[:len(text)-4], text[len(text)-3:]
		return "", fault.New("%s could be a number in thousands or one with decimals. Write %s%s, or %s.%s0.",
			text, before, after, before, after)
	}
	return strings.Replace(ungrouped(text), ",", ".", 1), nil
}

// ungrouped takes out the marks that set a number's thousands apart. Any other text comes back as it is.
func ungrouped(text string) string {
	parts := grouped.FindStringSubmatch(text)
	if parts == nil {
		return text
	}
	whole, decimals := parts[1], parts[2]
	beginsWithZero := strings.HasPrefix(strings.TrimPrefix(whole, "-"), "0") // 0,125 has no thousands
	usesOneMarkForBoth := decimals != "" && strings.Contains(whole, decimals[:1])
	if beginsWithZero || usesOneMarkForBoth {
		return text
	}
	return groupMarks.Replace(whole) + decimals
}

var (
	numbered      = regexp.MustCompile(`^#\d`)
	failedFormula = regexp.MustCompile(
		`^(#(N/[ABD]|NV|(NAME|NOME?|NAAM|¿NOMBRE)\?|¡?([A-Z]+|DIV/0|DEEL/0)!)|Err:5\d\d)(\t|$)`)
)

// IsComment reports whether a row that begins with this text is to be passed over. A comment begins with #,
// but "#1 Division" and "#REF!" are not comments.
func IsComment(text string) bool {
	return strings.HasPrefix(text, "#") && !numbered.MatchString(text) && !failedFormula.MatchString(text)
}

// IsFailedFormula reports whether a text begins with what a spreadsheet shows for a formula that has failed.
func IsFailedFormula(text string) bool { return failedFormula.MatchString(text) }

// Uncalculated stands for a formula that was saved without its value. It counts as a failed one.
const Uncalculated = "#UNCALCULATED!"

// WhyNoValue gives the cause and the cure for a cell whose text is that of a failed formula.
func WhyNoValue(cell, text string) string {
	if text == Uncalculated {
		return "Cell " + cell + " has a formula that was saved without its value. " +
			"Open the workbook in a spreadsheet program, have it recalculated, and save it again."
	}
	return "Cell " + cell + " holds " + text + ", since its formula has failed. Mend that in the spreadsheet."
}

// HCLMark begins a cell whose value is written as in HCL, since no plain cell would give it exactly.
const HCLMark = "hcl:"

// CellName names a cell as a spreadsheet does, from its column counted from 0 and its row from 1.
func CellName(column, row int) string { return tiling.Letters(column) + strconv.Itoa(row) }

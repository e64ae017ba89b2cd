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

// YesOrNo reads a flag as it is ticked, or as a spreadsheet shows it in the common languages.
func YesOrNo(text string) (yes, known bool) {
	word := strings.ToLower(text)
	yes = slices.Contains(strings.Fields("true yes y x 1 ✓ ✔ ja j oui si sí wahr vrai waar"), word)
	return yes, yes || slices.Contains(strings.Fields("false no n 0 - nein nee non falsch faux onwaar"), word)
}

var (
	eitherWay = regexp.MustCompile(`^-?[1-9]\d{0,2}[.,]\d{3}$`)
	grouped   = regexp.MustCompile(`^(-?\d{1,3}(?:(?:[ '’]\d{3})+|(?:,\d{3})+|(?:\.\d{3})+))([.,]\d+)?$`)
)

// PlainNumber rewrites a number with a decimal comma, or with its thousands set apart. It refuses 1,500, which could be either.
func PlainNumber(text string) (string, error) {
	text = strings.TrimPrefix(strings.ReplaceAll(text, "−", "-"), "+")
	if eitherWay.MatchString(text) {
		whole, rest := text[:len(text)-4], text[len(text)-3:]
		return "", fault.New("%s could be a number in thousands or one with decimals. Write %s%s, or %s.%s0.", text, whole, rest, whole, rest)
	}
	if parts := grouped.FindStringSubmatch(text); parts != nil && !strings.HasPrefix(strings.TrimPrefix(text, "-"), "0") &&
		(parts[2] == "" || !strings.Contains(parts[1], parts[2][:1])) && (parts[2] != "" || len(text) > 4) {
		text = strings.NewReplacer(" ", "", "'", "", "’", "", ",", "", ".", "").Replace(parts[1]) + parts[2]
	}
	return strings.Replace(text, ",", ".", 1), nil
}

var (
	numbered      = regexp.MustCompile(`^#\d`)
	failedFormula = regexp.MustCompile(`^#(N/A|NAME\?|[A-Z]+!|DIV/0!)(\t|$)`)
)

// IsComment reports whether a row that begins with this text is to be passed over. "#1 Division" and "#REF!" are not.
func IsComment(text string) bool {
	return strings.HasPrefix(text, "#") && !numbered.MatchString(text) && !failedFormula.MatchString(text)
}

// IsFailedFormula reports whether a text begins with what a spreadsheet shows for a formula that has failed.
func IsFailedFormula(text string) bool { return failedFormula.MatchString(text) }

// CellName names a cell as a spreadsheet does, from its column counted from 0 and its row from 1.
func CellName(column, row int) string { return tiling.Letters(column) + strconv.Itoa(row) }

package setup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warden/engine/view"
	"warden/internal/intake"
	"warden/internal/spreadsheet"
)

// CellOf writes a value as the engine reads it from a cell: plainly if that gives the same value, and else in HCL.
func CellOf(value view.Value) string {
	if plain, isExact := plainCell(value); isExact {
		return plain
	}
	return spreadsheet.HCLMark + " " + InHCL(value)
}

func plainCell(value view.Value) (text string, isExact bool) {
	var parts []string
	isExact = true
	switch value.Kind() {
	case view.Null:
		return "", false
	case view.Flag:
		if value.Bool() {
			return "yes", true
		}
		return "no", true
	case view.Number:
		return numberInCell(value), true
	case view.List:
		for _, item := range value.Items() {
			part, _ := plainCell(item)
			parts = append(parts, part)
			isExact = isExact && isPlainItem(item)
		}
	case view.Record:
		for name, field := range value.Fields() {
			part, _ := plainCell(field)
			parts = append(parts, name+" = "+part)
			readsBack := field.Kind() == view.Number || field.Kind() == view.Text && beginsWithLetter(part)
			isPlainName := isPlainText(name) && !strings.ContainsAny(name, ",;=")
			isExact = isExact && isPlainName && readsBack && isPlainItem(field)
		}
	default:
		parts = []string{value.Text()}
	}
	text = strings.Join(parts, ", ")
	return text, isExact && isPlainText(text)
}

// isPlainItem reports whether a value can stand between the commas of a cell.
func isPlainItem(item view.Value) bool {
	text, isExact := plainCell(item)
	return isExact && item.Kind() != view.List && item.Kind() != view.Record && !strings.ContainsAny(text, ",;")
}

// isPlainText reports whether a text is read from a cell as itself.
func isPlainText(text string) bool {
	meansMore := strings.HasPrefix(text, spreadsheet.HCLMark) || spreadsheet.IsFailedFormula(text)
	return text != "" && !meansMore && intake.SurvivesInCell(text)
}

func beginsWithLetter(text string) bool { return strings.IndexFunc(text, unicode.IsLetter) == 0 }

// numberInCell writes a number exactly: in decimals if it can be, and else as a fraction.
func numberInCell(number view.Value) string {
	const mostDecimals = 9
	decimals, isExact := number.Rat().FloatPrec()
	switch {
	case !isExact || decimals > mostDecimals:
		return number.Rat().String()
	case decimals == 3:
		decimals++ // so that it cannot be taken for thousands
	}
	return number.Rat().FloatString(decimals)
}

// InHCL writes a value on one line, in characters that a cell keeps as they are.
func InHCL(value view.Value) string {
	var parts []string
	switch value.Kind() {
	case view.Null:
		return "null"
	case view.Flag:
		return strconv.FormatBool(value.Bool())
	case view.Number:
		return numberInCell(value)
	case view.List:
		for _, item := range value.Items() {
			parts = append(parts, InHCL(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case view.Record:
		for name, field := range value.Fields() {
			parts = append(parts, quotedInHCL(name)+" = "+InHCL(field))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return quotedInHCL(value.Text())
}

func quotedInHCL(text string) string {
	var quoted strings.Builder
	before := rune(0)
	for _, r := range text {
		beginsTemplate := r == '{' && slices.Contains([]rune("$%"), before)
		beginsEscape := r == 'x' && before == '_' // as a workbook writes _x000D_
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case r == '\t':
			quoted.WriteString(`\t`)
		case !unicode.IsPrint(r) || r == ' ' && before == ' ' || beginsTemplate || beginsEscape:
			fmt.Fprintf(&quoted, `\U%08x`, r)
		default:
			quoted.WriteRune(r)
		}
		before = r
	}
	return `"` + quoted.String() + `"`
}

package english

import "strings"

// A letter that is sent word for word has a bar before each line. So has a table in Markdown, whose rows may be orders
// that the letter's reader must not see. Only a table has further bars: those of a letter's text have a backslash.
const (
	bar        = "|"
	barInAText = `\|`
)

// Barred writes a line of such a letter.
func Barred(text string) string {
	return strings.TrimSpace(bar + " " + strings.ReplaceAll(text, bar, barInAText))
}

// Unbarred gives the text of a line of such a letter, and reports whether the line is one.
func Unbarred(line string) (text string, isBarred bool) {
	text, hasBar := strings.CutPrefix(strings.TrimSpace(line), bar)
	hasCells := strings.Count(text, bar) > strings.Count(text, barInAText)
	return strings.ReplaceAll(text, barInAText, bar), hasBar && !hasCells
}

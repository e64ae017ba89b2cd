package intake

import (
	"regexp"
	"strings"
)

// These begin the lines that tell of what is left out of a file of orders.
const (
	comment     = "# "
	warning     = "#! " // a comment on something that may have held orders
	struckOut   = comment + "Struck out: "
	hiddenWords = "Hidden: "
)

// visibility is how some words appear to whoever looks at a file.
type visibility int

const (
	inSight visibility = iota
	struck
	hidden // which prevails over struck, as the greater
)

// Words that are struck out or hidden travel between these marks from the reader of a format to the place where lines
// are made, so that every format is treated alike. Unicode keeps the characters for a program's own use.
const (
	struckMark = "\ufdd0"
	hiddenMark = "\ufdd1"
	endMark    = "\ufdd2"
)

var (
	markRemover = strings.NewReplacer(struckMark, "", hiddenMark, "", endMark, "")
	flattener   = strings.NewReplacer("\t", " ", "\n", " ", "\r", " ", "\u2028", " ")
	struckRun   = regexp.MustCompile("(?:" + struckMark + "[^" + endMark + "]*" + endMark + ")+")
	hiddenRun   = regexp.MustCompile("(?:" + hiddenMark + "[^" + endMark + "]*" + endMark + ")+")
)

// mark returns a text between the marks for v, and on one line. One that is in sight comes back as it is.
func (v visibility) mark(text string) string {
	if v == inSight || text == "" {
		return text
	}
	start := struckMark
	if v == hidden {
		start = hiddenMark
	}
	return start + flattener.Replace(unmarked(text)) + endMark
}

// onlyIf returns v if a condition holds, and inSight otherwise.
func (v visibility) onlyIf(holds bool) visibility {
	if holds {
		return v
	}
	return inSight
}

func hasMarks(text string) bool { return strings.Contains(text, endMark) }

// unmarked returns all the words of a text, whether they are left out or not.
func unmarked(text string) string {
	if !hasMarks(text) {
		return text
	}
	return markRemover.Replace(text)
}

// wordsInSight returns a text without the words that are struck out or hidden.
func wordsInSight(text string) string {
	if !hasMarks(text) {
		return text
	}
	text = hiddenRun.ReplaceAllStringFunc(struckRun.ReplaceAllStringFunc(text, gapOf), gapOf)
	return strings.TrimRight(strings.Trim(whiteSpaces.ReplaceAllString(text, " "), " "), "\t ")
}

var whiteSpaces = regexp.MustCompile(` {2,}`)

// gapOf keeps apart the neighbours of a run that took the spaces on both its sides with it. Any other leaves nothing,
// since it may be part of a word.
func gapOf(run string) string {
	words := unmarked(run)
	if strings.HasPrefix(words, " ") && strings.HasSuffix(words, " ") {
		return " "
	}
	return ""
}

// commentsOn returns the lines that tell of what is left out of a text. The line on its hidden words begins with
// hiddenAs, which is comment or warning.
func commentsOn(text, hiddenAs string) (lines []string) {
	if !hasMarks(text) {
		return nil
	}
	wordsOf := func(run *regexp.Regexp) string {
		return tidyCell(unmarked(strings.Join(run.FindAllString(text, -1), " ")))
	}
	if words := wordsOf(struckRun); words != "" {
		lines = append(lines, struckOut+words)
	}
	if words := wordsOf(hiddenRun); words != "" {
		lines = append(lines, hiddenAs+hiddenWords+words)
	}
	return lines
}

// linesOfText returns what is in sight of one line, and then the comments on the rest. Those of a quotation are quoted.
func linesOfText(line string) []string {
	if !hasMarks(line) {
		return []string{line}
	}
	words, isQuoted := strings.CutPrefix(line, "> ")
	lines := commentsOn(words, warning)
	if rest := wordsInSight(words); strings.TrimSpace(rest) != "" || lines == nil {
		lines = append([]string{rest}, lines...)
	}
	if isQuoted {
		for i := range lines {
			lines[i] = "> " + lines[i]
		}
	}
	return lines
}

// isLeftOut reports whether a cell has words, and none of them is in sight.
func isLeftOut(cell string) bool {
	return hasMarks(cell) && wordsInSight(cell) == "" && strings.TrimSpace(unmarked(cell)) != ""
}

// eachCell returns a copy of a row, with a change made to every cell.
func eachCell(row []string, change func(string) string) []string {
	changed := make([]string, len(row))
	for i, cell := range row {
		changed[i] = change(cell)
	}
	return changed
}

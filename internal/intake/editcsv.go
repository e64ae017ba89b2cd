package intake

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"warden/internal/decoding"
)

var (
	// anyLineEnd matches what [decoding.Normalise] takes for the end of a line.
	anyLineEnd = regexp.MustCompile(`\r\n|[\r\n\x{2028}]`)
	onlyDigits = regexp.MustCompile(`^\d+$`)
)

// writtenRow is a row of a CSV file just as it is written, with its quotation marks and spaces.
type writtenRow struct {
	cells []string
	end   string // of its line; the last row may have none
}

// editCSV edits a file that [readCSV] can read.
func editCSV(data []byte, edits RowEdits) []byte {
	text := strings.TrimPrefix(decoding.AsWritten(data, ""), decoding.ByteOrderMark)
	isUnmarkedUTF8 := text == string(data)
	separator, isDeclared := separatorOf(text)
	lineEnd := cmp.Or(anyLineEnd.FindString(text), "\n")
	declaration := ""
	if isDeclared {
		declaration = text[:anyLineEnd.FindStringIndex(text)[1]]
	}
	rows := editWrittenRows(splitRows(text[len(declaration):], separator), separator, edits)
	edited := declaration + joinRows(rows, separator, lineEnd)
	// The rows that are left may no longer show which the separator is.
	if guessed, seemsDeclared := separatorOf(edited); guessed != separator || seemsDeclared != isDeclared {
		edited = "sep=" + separator + lineEnd + edited
	}
	if same, isSame := decoding.EncodedLike(data, edited); isSame {
		return same
	}
	if !isUnmarkedUTF8 || isASCII(text) && !isASCII(edited) {
		edited = decoding.ByteOrderMark + edited // without which Excel takes it for Windows-1252
	}
	return []byte(edited)
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// separatorOf returns the separator that [readCSV] would use, and whether the first line declares it.
func separatorOf(written string) (separator string, isDeclared bool) {
	text := decoding.Normalise(written)
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		return declared[1], true
	}
	return string(guessSeparator(text)), false
}

// splitRows parts a text where [readCSV] does. Package csv cannot do it, since it is given the text only once its line
// ends and spaces have been evened out.
func splitRows(text, separator string) (rows []writtenRow) {
	for text != "" {
		var row writtenRow
		for hasMore := true; hasMore; {
			length := cellLength(text, separator)
			row.cells = append(row.cells, text[:length])
			text, hasMore = strings.CutPrefix(text[length:], separator)
		}
		row.end = anyLineEnd.FindString(text)
		text = text[len(row.end):]
		rows = append(rows, row)
	}
	return rows
}

// cellLength returns how many bytes the cell at the start of a text takes.
func cellLength(text, separator string) int {
	enders := separator + "\r\n\u2028"
	isPassedOver := func(r rune) bool {
		return !strings.ContainsRune(enders, r) && strings.TrimSpace(decoding.Normalise(string(r))) == "" &&
			(separator != "\t" || !unicode.IsSpace(r))
	}
	rest, isQuoted := strings.CutPrefix(strings.TrimLeftFunc(text, isPassedOver), `"`)
	if !isQuoted {
		if length := strings.IndexAny(text, enders); length >= 0 {
			return length
		}
		return len(text)
	}
	for {
		_, rest, _ = strings.Cut(rest, `"`)
		rest = strings.TrimLeftFunc(rest, func(r rune) bool { return decoding.Normalise(string(r)) == "" })
		if next, _ := utf8.DecodeRuneInString(rest); rest == "" || strings.ContainsRune(enders, next) {
			return len(text) - len(rest)
		}
		rest = strings.TrimPrefix(rest, `"`) // the second of a pair
	}
}

// editWrittenRows makes the edits. A new row has at least as many cells as the one above it.
func editWrittenRows(old []writtenRow, separator string, edits RowEdits) (rows []writtenRow) {
	for i := -1; i < max(len(old), edits.reach()); i++ {
		var row writtenRow
		if i >= 0 && i < len(old) {
			row = old[i]
		}
		for column, cell := range edits.Changed[i] {
			row.cells = paddedTo(row.cells, column+1)
			row.cells[column] = writtenCell(cell, separator)
		}
		if i >= 0 && !edits.Removed[i] {
			rows = append(rows, row)
		}
		for _, added := range edits.After[i] {
			cells := make([]string, max(len(added), len(row.cells)))
			for column, cell := range added {
				cells[column] = writtenCell(cell, separator)
			}
			rows = append(rows, writtenRow{cells: cells, end: row.end})
		}
	}
	return rows
}

// writtenCell quotes any mark that could be a separator, so that it has no say in which is guessed.
func writtenCell(cell Cell, separator string) string {
	text := cell.Text
	if cell.IsNumber && separator == ";" && signedNumber.MatchString(strings.Replace(text, ",", ".", 1)) {
		return text // with the decimal comma of those who use semicolons
	}
	isBare := onlyDigits.MatchString(text) || cell.IsNumber && signedNumber.MatchString(text)
	if !isBare && needsTextMark(text) {
		text = textMark + text
	}
	if strings.ContainsAny(text, `",;|`+separator) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// joinRows gives usualEnd to each row that has no line end, but for the last.
func joinRows(rows []writtenRow, separator, usualEnd string) string {
	var text strings.Builder
	for i, row := range rows {
		if i < len(rows)-1 {
			row.end = cmp.Or(row.end, usualEnd)
		}
		text.WriteString(strings.Join(row.cells, separator) + row.end)
	}
	return text.String()
}

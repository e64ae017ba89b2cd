package intake

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The limits on orders, in bytes: on the file, which may be a mail with pictures in it, and on its words.
const (
	LargestOrders = 25 << 20
	longestOrders = 1 << 20
)

var (
	mimeHeader = regexp.MustCompile(`(?mi)^(mime-version|content-type|content-transfer-encoding|message-id|received):`)
	anyHeader  = regexp.MustCompile(`^[\pL-]+\s?:\s|^[\pL-]+:$`)
	sender     = regexp.MustCompile(`(?mi)^(from|von|de|da|van)\s?:`)
	htmlStart  = regexp.MustCompile(`(?i)^\s*<(!doctype html|html|body|div|p|table)\b`)
)

// Orders returns the words of an order sheet, whatever kind of file they came in. Whatever is left
// out of them is told of in a line that begins with #, or with #! if it may have held orders.
func Orders(name string, data []byte) (string, error) {
	text, err := orders(name, data, 0)
	if err == nil && len(text) > longestOrders {
		return "", refuse(name, "This holds more than %d MB of text, which is more than any orders. Is it the right file?", longestOrders>>20)
	}
	return text, err
}

func orders(name string, data []byte, depth int) (string, error) {
	extension := strings.ToLower(path.Ext(name))
	head, _, _ := bytes.Cut(bytes.ReplaceAll(data[:min(len(data), 1<<16)], []byte("\r"), nil), []byte("\n\n"))
	switch {
	case isZip(data) || extension == ".csv" || extension == ".tsv":
		rows, err := Table(name, data, "", "orders")
		return ordersInRows(rows), err
	case extension == ".eml" || mimeHeader.Match(head) && sender.Match(head):
		return mail(name, data, depth)
	}
	text, err := Text(name, data)
	if extension == ".html" || extension == ".htm" || htmlStart.MatchString(text) {
		return textOfHTML(name, text)
	}
	return withoutOwnHeader(text), err
}

// withoutOwnHeader makes comments of the From, To and Subject that a mail has at its top when it is
// pasted or saved as text. Further down, such lines begin the quotation of an earlier mail.
func withoutOwnHeader(text string) string {
	lines := strings.Split(text, "\n")
	header := slices.IndexFunc(lines, func(line string) bool { return !anyHeader.MatchString(line) })
	if header < 2 || strings.TrimSpace(lines[header]) != "" || !sender.MatchString(strings.Join(lines[:header], "\n")) {
		return text
	}
	for i := range header {
		lines[i] = "# " + lines[i]
	}
	return strings.Join(lines, "\n")
}

// The parts that the columns of a sheet of orders can play, in the order that they make a sentence.
const (
	unitColumn = iota
	orderColumn
	whereColumn
	viaColumn
	detailColumn
	noteColumn
)

func partOf(heading string) int {
	heading = " " + strings.Trim(strings.ToLower(heading), " :?*") + " "
	for part, headings := range []string{
		" unit units name unit name formation element division who einheit unité ",
		" order orders action command new order befehl ordre ",
		" where to where to destination target objective ziel ",
		" via route through ",
		" posture postures instructions details options ",
	} {
		if len(heading) > 2 && strings.Contains(headings, heading) {
			return part
		}
	}
	return noteColumn
}

// ordersInRows makes a line of each row, so that the numbers in a receipt are those of the rows.
func ordersInRows(rows [][]string) string {
	header := slices.IndexFunc(rows, func(row []string) bool {
		has := func(part int) bool {
			return slices.ContainsFunc(row, func(cell string) bool { return partOf(cell) == part })
		}
		return has(unitColumn) && has(orderColumn)
	})
	lines := make([]string, len(rows))
	for i, row := range rows {
		whole := strings.Join(slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" }), ", ")
		switch {
		case whole == "" || strings.HasPrefix(whole, "#"):
			lines[i] = whole
		case header < 0:
			lines[i] = strings.TrimSuffix(whole, ".") + "."
		case i <= header || slices.Equal(row, rows[header]):
			lines[i] = "# " + whole
		default:
			lines[i] = sentence(rows[header], row)
		}
	}
	return strings.Join(lines, "\n")
}

func sentence(header, row []string) string {
	var parts [noteColumn + 1][]string
	isPlace := func(heading string) bool {
		return slices.Contains([]string{"hex", "place", "grid"}, strings.ToLower(heading))
	}
	for i, cell := range row {
		heading, part := "", detailColumn // a column without a heading goes on from the one before
		if i < len(header) && header[i] != "" {
			heading, part = header[i], partOf(header[i])
		}
		switch {
		case cell == "":
			continue
		case isPlace(heading) && !slices.ContainsFunc(header, func(other string) bool { return partOf(other) == whereColumn }) &&
			slices.IndexFunc(header, func(other string) bool { return partOf(other) == orderColumn }) < i:
			part = whereColumn
		case part == unitColumn && parts[part] != nil:
			part, cell = noteColumn, heading+" "+cell
		case part == viaColumn && !strings.HasPrefix(strings.ToLower(cell), "via "):
			cell = "via " + cell
		case part == noteColumn && !strings.HasPrefix(strings.ToLower(heading), "note"):
			cell = heading + " " + cell
		}
		parts[part] = append(parts[part], cell)
	}
	line := strings.TrimPrefix(strings.Join(parts[unitColumn], "")+": "+strings.Join(slices.Concat(parts[orderColumn:noteColumn]...), " "), ": ")
	if notes := parts[noteColumn]; notes != nil {
		line += " note: " + strings.ReplaceAll(strings.Join(notes, ", "), ";", ",")
	}
	return strings.TrimRight(line, ". :") + "."
}

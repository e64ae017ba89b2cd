package intake

import (
	"bytes"
	"path"
	"regexp"
	"strings"
)

// The limits on orders, in bytes: on the file, which may be a mail with pictures in it, and on its words.
const (
	LargestOrders = 25 << 20
	longestOrders = 1 << 20
)

var (
	mimeHeader = regexp.MustCompile(`(?mi)^(mime-version|content-type|content-transfer-encoding|message-id|received):`)
	mailHeader = regexp.MustCompile(`(?i)^(from|to|cc|bcc|reply-to|sent|date|subject|attachments|importance|von|an|gesendet|datum|betreff|` +
		`de|à|envoyé|objet|para|enviado( el)?|fecha|asunto|da|a|inviato|data|oggetto|van|aan|verzonden|onderwerp)\s?:`)
	forwarded = regexp.MustCompile(`(?i)^(-{2,} ?(forwarded message|weitergeleitete nachricht|message transféré|mensaje reenviado|` +
		`messaggio inoltrato|doorgestuurd bericht) ?-{2,}|begin forwarded message:)$`)
	sender    = regexp.MustCompile(`(?mi)^(from|von|de|da|van)\s?:`)
	htmlStart = regexp.MustCompile(`(?i)^\s*<(!doctype html|html|body|div|p|table)\b`)
)

// Orders returns the words of an order sheet, whatever kind of file they came in. Whatever is left
// out of them is told of in a line that begins with #, or with #! if it may have held orders.
func Orders(name string, data []byte) (string, error) {
	text, err := orders(name, data, 0)
	if err == nil && len(text) > longestOrders {
		return "", refuse(name, "This holds more than %d MB of text, which is more than any orders. Is it the right file?", longestOrders>>20)
	}
	if strings.TrimSpace(text) == "" { // a failed save must not pass for a wish to give no orders
		text = "# There is no text in this file."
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
	if err == nil && (extension == ".html" || extension == ".htm" || htmlStart.MatchString(text)) {
		text, err = textOfHTML(name, text)
	}
	return withTables(withoutOwnHeader(text, true)), err
}

// withoutOwnHeader makes comments of the From, To and Subject at the very top of a forwarded mail or, if
// pasted is set, of any. Further down, such lines begin the quotation of an earlier mail.
func withoutOwnHeader(text string, pasted bool) string {
	lines := strings.Split(text, "\n")
	past := func(i int, matches func(string) bool) int {
		for i < len(lines) && matches(strings.TrimSpace(lines[i])) {
			i++
		}
		return i
	}
	isBlank := func(line string) bool { return line == "" }
	top := past(0, isBlank)
	marked := past(top, forwarded.MatchString)
	start := past(marked, isBlank)
	end := past(start, mailHeader.MatchString)
	if marked == top && (!pasted || top > 0) || end-start < 2 || !sender.MatchString(strings.Join(lines[start:end], "\n")) {
		return text
	}
	for i, line := range lines[:end] {
		if strings.TrimSpace(line) != "" {
			lines[i] = "# " + line
		}
	}
	return strings.Join(lines, "\n")
}

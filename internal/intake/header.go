package intake

import (
	"regexp"
	"strings"
)

// These match the lines with which mail programs show a header, in English, German, French, Spanish, Italian
// and Dutch.
var (
	headerLine = regexp.MustCompile(`(?i)^(from|to|cc|bcc|reply-to|sent|date|subject|attachments|importance|` +
		`von|an|gesendet|datum|betreff|de|à|envoyé|objet|para|enviado( el)?|fecha|asunto|` +
		`da|a|inviato|data|oggetto|van|aan|verzonden|onderwerp)\s?:`)
	senderLine    = regexp.MustCompile(`(?mi)^(from|von|de|da|van)\s?:`)
	forwardedLine = regexp.MustCompile(`(?i)^(-{2,} ?(forwarded message|weitergeleitete nachricht|` +
		`message transféré|mensaje reenviado|messaggio inoltrato|doorgestuurd bericht) ?-{2,}|` +
		`begin forwarded message:)$`)
)

// ownHeaders says which headers at the top of a text belong to the orders below them.
type ownHeaders int

const (
	// forwardedOnly is for the body of a mail, where a bare header begins the quotation of an earlier mail.
	forwardedOnly ownHeaders = iota
	// forwardedOrPasted is for a file, into which a mail may have been copied from the screen.
	forwardedOrPasted
)

// commentOutHeader makes comments of the From, To and Subject at the very top of a text. Further down, such
// lines begin the quotation of an earlier mail, and are left as they are.
func commentOutHeader(text string, own ownHeaders) string {
	lines := strings.Split(text, "\n")
	top := skipLines(lines, 0, isEmpty)
	afterMark := skipLines(lines, top, forwardedLine.MatchString)
	start := skipLines(lines, afterMark, isEmpty)
	end := skipLines(lines, start, headerLine.MatchString)

	isForwarded := afterMark > top
	isPasted := own == forwardedOrPasted && top == 0
	isHeader := end-start >= 2 && senderLine.MatchString(strings.Join(lines[start:end], "\n"))
	if !isHeader || !isForwarded && !isPasted {
		return text
	}
	for i, line := range lines[:end] {
		if strings.TrimSpace(line) != "" {
			lines[i] = "# " + line
		}
	}
	return strings.Join(lines, "\n")
}

// skipLines returns the index of the first line from i on that, once trimmed, does not match.
func skipLines(lines []string, i int, matches func(string) bool) int {
	for i < len(lines) && matches(strings.TrimSpace(lines[i])) {
		i++
	}
	return i
}

func isEmpty(text string) bool { return text == "" }

package reading

import (
	"regexp"
	"strings"
)

// What surrounds orders that have come by mail or from a forum, in the common European languages.
var (
	// deviceLine is what a mail program says of itself: "Sent from my phone".
	deviceLine = regexp.MustCompile(`(?i)^(sent (from|with|via)|get outlook for|von meinem .* gesendet|` +
		`gesendet (von|mit)|envoyé (de|depuis)|enviado (desde|do)|inviato da|verzonden (vanaf|met)|` +
		`verstuurd vanaf|skickat från)(\s|$)`)

	// closingLine comes above the writer's name: "Kind regards,".
	closingLine = regexp.MustCompile(`(?i)^((kind|best|warm) regards|regards|cheers|(many )?thanks|thank you|` +
		`best( wishes)?|all the best|yours( \pL+)?|sincerely|your obedient servant|` +
		`(viele |beste |mit freundlichen )?grü(ß|ss)en?|gru(ß|ss)|cordialement|amicalement|saludos|saluti|` +
		`groeten)[,.!]?$`)

	// quoteTag opens or closes a quotation on a forum: [quote="Ann"].
	quoteTag = regexp.MustCompile(`(?i)\[(/?)quote([= :][^\]]*)?\]`)
)

// partBreak is a line that ends one part of a mail, and with it any signature or quotation.
const partBreak = "\f"

// unreadLines tells, for each line, whether a mark shows it to be no part of the orders: skipQuotation, skipSignature,
// or "". What only a reply header shows to be quoted is found later, by [layout.markReplies].
func unreadLines(lines []string) []string {
	reasons := make([]string, len(lines))
	below := "" // the reason for the lines that follow, unless they have one of their own
	for i, line := range lines {
		switch text := strings.TrimSpace(line); {
		case line == partBreak:
			below = ""
		case text == "":
		case isQuoted(text):
			reasons[i] = skipQuotation
			below = "" // an answer may follow the quotation
		case text == "--":
			reasons[i] = skipSignature
			below = skipSignature
		case isFromDevice(text):
			reasons[i] = skipSignature
		default:
			reasons[i] = below
		}
	}
	return reasons
}

// dropForumQuotations takes out of the rows what is between quote tags, which may be nested. What follows a tag that
// is never closed is in doubt instead, since the writer's own words may be among it.
func (l *layout) dropForumQuotations() {
	closings := 0 // that are still to come
	for _, w := range l.rows {
		closings += strings.Count(strings.ToLower(w.text), "[/quote]")
	}
	depth, isUnclosed := 0, false
	for i := range l.rows {
		w := &l.rows[i]
		tags := quoteTag.FindAllStringSubmatchIndex(w.text, -1)
		isTouched := depth > 0 || tags != nil
		var own strings.Builder
		done := 0
		for _, tag := range tags {
			if depth == 0 {
				own.WriteString(w.text[done:tag[0]] + " ")
			}
			done = tag[1]
			switch isClosing := tag[3] > tag[2]; {
			case isClosing:
				depth, closings = max(depth-1, 0), closings-1
			case closings > depth:
				depth++
			default:
				isUnclosed = true
			}
		}
		if depth == 0 {
			own.WriteString(w.text[done:])
		}
		if isUnclosed {
			w.addDoubt("This is below a [quote] that is never closed, so it may be quoted.")
		}
		if isTouched && strings.TrimSpace(own.String()) == "" {
			w.aside = skipQuotation
		} else {
			w.text = own.String()
		}
	}
}

// markAnswers holds the turn for a "Yes please" below a quoted question about an order, since that is not read.
func (l *layout) markAnswers() {
	isAsked := false
	for i := range l.rows {
		switch w := &l.rows[i]; {
		case w.aside == skipQuotation:
			isAsked = isAsked || w.ts.holds(" ? ") && l.mayBeOwnOrder(w.ts)
		case w.isGap():
		default:
			if isAsked && w.isOpen() && w.ts[0].in(answerWords) && !l.hasOwnUnit(w.ts) {
				w.withheld = "This answers a quoted question, which is not read. If it gives an order, write that out."
				w.isWeighty = true
			}
			isAsked = false
		}
	}
}

func isQuoted(text string) bool { return strings.HasPrefix(text, ">") }

func isClosing(line string) bool { return closingLine.MatchString(strings.TrimSpace(line)) }

// isFromDevice tells "Sent from my phone" from "Sent with all haste, d2: scout".
func isFromDevice(text string) bool {
	const mostWords = 10
	return deviceLine.MatchString(text) && !strings.Contains(text, ": ") && len(strings.Fields(text)) <= mostWords
}

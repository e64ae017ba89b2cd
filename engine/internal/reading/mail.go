package reading

import (
	"regexp"
	"slices"
	"strings"
)

// What surrounds orders that have come by mail, in the common European languages.
var (
	// fromLine begins the headers of a mail that is being answered: "From: Ann".
	fromLine = regexp.MustCompile(`(?i)^[*_]*(from|von|de|da|van|från|fra|od|lähettäjä|feladó)\s?[*_]*:`)

	// headerLine is another of those headers: "Sent: Monday".
	headerLine = regexp.MustCompile(`(?i)^[*_]*(sent|date|to|subject|gesendet|datum|an|betreff|envoyé|à|objet|` +
		`enviado( el)?|enviada( em)?|fecha|para|asunto|assunto|inviato|data|a|oggetto|verzonden|aan|onderwerp|` +
		`skickat|till|ämne|sendt|til|emne|wysłano|do|temat|odesláno|komu|předmět|lähetetty|aihe)\s?[*_]*:`)

	// originalLine is a rule above an earlier mail: "-----Original Message-----".
	originalLine = regexp.MustCompile(`(?i)^(-{2,}|_{2,})\s*\pL*\s*(original|ursprüngliche|origine|originale|` +
		`oorspronkelijk|ursprungligt|oprindelig|opprinnelig|oryginalna|forwarded|weitergeleitete|(d')?origine|` +
		`transféré)\b.*(-{2,}|_{2,})$|^begin forwarded message:$`)

	// attributionStart and attributionEnd are the two ends of "On 3 May 2026, Ann wrote:".
	attributionStart = regexp.MustCompile(`(?i)^(on|am|le|el|il|op|den|em|w dniu|dne)\s.*\d`)
	attributionEnd   = regexp.MustCompile(`(?i)(^|\s)(wrote|writes|schrieb|a écrit|escribió|ha scritto|schreef|` +
		`skrev|escreveu|napisał(a|\(a\))?|pisze|napsal(a|\(a\))?|kirjoitti)(\s?:|\s.{0,120}:)$`)

	// deviceLine is what a mail program says of itself: "Sent from my phone".
	deviceLine = regexp.MustCompile(`(?i)^(sent (from|with|via)|get outlook for|von meinem .* gesendet|` +
		`gesendet (von|mit)|envoyé (de|depuis)|enviado (desde|do)|inviato da|verzonden (vanaf|met)|` +
		`verstuurd vanaf|skickat från)(\s|$)`)

	// closingLine comes above the writer's name: "Kind regards,".
	closingLine = regexp.MustCompile(`(?i)^((kind|best|warm) regards|regards|cheers|(many )?thanks|thank you|` +
		`best( wishes)?|all the best|yours( \pL+)?|sincerely|your obedient servant|` +
		`(viele |beste |mit freundlichen )?grü(ß|ss)en?|gru(ß|ss)|cordialement|amicalement|saludos|saluti|` +
		`groeten)[,.!]?$`)
)

// partBreak is a line that ends one part of a mail, and with it any signature or quotation.
const partBreak = "\f"

// mail is the lines of a text that may have come by mail.
type mail []string

// unreadLines tells, for each line, why it is no part of the orders: skipQuotation, skipSignature, or "" if it may be.
func unreadLines(lines mail) []string {
	reasons := make([]string, len(lines))
	below := "" // the reason for the lines that follow, unless they have one of their own
	for i := range lines {
		text, last := lines.unwrapped(i)
		switch {
		case lines[i] == partBreak:
			below = ""
		case text == "" || reasons[i] != "":
			// It needs no reason, or has one as the second half of an attribution.
		case below == skipQuotation:
			reasons[i] = skipQuotation
		case isQuoted(text):
			reasons[i] = skipQuotation
			below = "" // an answer may follow the quotation
		case originalLine.MatchString(text), fromLine.MatchString(text) && lines.hasHeaderBelow(i):
			reasons[i] = skipQuotation
			below = skipQuotation
		case isAttribution(text):
			reasons[i] = skipQuotation
			reasons[last] = skipQuotation
			if !isQuoted(lines.textBelow(last)) { // nothing will show where the quotation ends
				below = skipQuotation
			}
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

// trimmed returns the line at i without the spaces around it, or "" past the end.
func (m mail) trimmed(i int) string {
	if i >= len(m) {
		return ""
	}
	return strings.TrimSpace(m[i])
}

// unwrapped returns the line at i, joined to the next if the two are halves of one attribution. It also returns the
// index of the last line that it took.
func (m mail) unwrapped(i int) (text string, last int) {
	text, next := m.trimmed(i), m.trimmed(i+1)
	if attributionStart.MatchString(text) && !attributionEnd.MatchString(text) && attributionEnd.MatchString(next) {
		return text + " " + next, i + 1
	}
	return text, i
}

// textBelow returns the first line below i that is not empty, or "".
func (m mail) textBelow(i int) string {
	for below := i + 1; below < len(m); below++ {
		if text := m.trimmed(below); text != "" {
			return text
		}
	}
	return ""
}

// hasHeaderBelow reports whether one of the few lines below i is a mail's header.
func (m mail) hasHeaderBelow(i int) bool {
	const reach = 4
	return slices.ContainsFunc(m[i+1:min(i+1+reach, len(m))], func(line string) bool {
		return headerLine.MatchString(strings.TrimSpace(line))
	})
}

func isQuoted(text string) bool { return strings.HasPrefix(text, ">") }

func isClosing(line string) bool { return closingLine.MatchString(strings.TrimSpace(line)) }

// isAttribution reports whether a line introduces a quotation. To be told from prose that ends in "wrote:", it must
// have a date or an address, or be as short as "Ann wrote:".
func isAttribution(text string) bool {
	const mostWords = 4
	if !attributionEnd.MatchString(text) {
		return false
	}
	return attributionStart.MatchString(text) || strings.Contains(text, "@") || len(strings.Fields(text)) <= mostWords
}

// isFromDevice tells "Sent from my phone" from "Sent with all haste, d2: scout".
func isFromDevice(text string) bool {
	const mostWords = 10
	return deviceLine.MatchString(text) && !strings.Contains(text, ": ") && len(strings.Fields(text)) <= mostWords
}

package view

import (
	"regexp"
	"slices"
	"strings"
)

// What surrounds orders that have come by mail, in the common European languages.
var (
	fromLine   = regexp.MustCompile(`(?i)^[*_]*(from|von|de|da|van|från|fra|od|lähettäjä|feladó)\s?[*_]*:`)
	headerLine = regexp.MustCompile(`(?i)^[*_]*(sent|date|to|subject|gesendet|datum|an|betreff|envoyé|à|objet|enviado( el)?|enviada( em)?|fecha|para|asunto|` +
		`assunto|inviato|data|a|oggetto|verzonden|aan|onderwerp|skickat|till|ämne|sendt|til|emne|wysłano|do|temat|odesláno|komu|předmět|lähetetty|aihe)\s?[*_]*:`)
	originalLine = regexp.MustCompile(`(?i)^(-{2,}|_{2,})\s*\pL*\s*(original|ursprüngliche|origine|originale|oorspronkelijk|ursprungligt|oprindelig|` +
		`opprinnelig|oryginalna|forwarded|weitergeleitete|(d')?origine|transféré)\b.*(-{2,}|_{2,})$|^begin forwarded message:$`)
	wroteLine = regexp.MustCompile(`(?i)(^|\s)(wrote|writes|schrieb|a écrit|escribió|ha scritto|schreef|skrev|escreveu|napisał(a|\(a\))?|pisze|napsal(a|\(a\))?|kirjoitti)` +
		`(\s?:|\s.{0,120}:)$`)
	wroteOpening = regexp.MustCompile(`(?i)^(on|am|le|el|il|op|den|em|w dniu|dne)\s.*\d`)
	deviceLine   = regexp.MustCompile(`(?i)^(sent (from|with|via)|get outlook for|von meinem .* gesendet|gesendet (von|mit)|envoyé (de|depuis)|enviado (desde|do)|` +
		`inviato da|verzonden (vanaf|met)|verstuurd vanaf|skickat från)(\s|$)`)
	closingLine = regexp.MustCompile(`(?i)^((kind|best|warm) regards|regards|cheers|(many )?thanks|thank you|best( wishes)?|all the best|yours( \pL+)?|sincerely|` +
		`your obedient servant|(viele |beste |mit freundlichen )?grü(ß|ss)en?|gru(ß|ss)|cordialement|amicalement|saludos|saluti|groeten)[,.!]?$`)
)

// Why a line is not read.
const (
	quotedText = "quoted text"
	signature  = "signature"
	comment    = "comment"
)

// partBreak is a line that ends one part of a mail, and with it any signature or quotation.
const partBreak = "\f"

// unread tells, for each line, why it is no part of the orders; or "" if it may be.
func unread(lines []string) []string {
	reasons, below := make([]string, len(lines)), ""
	line := func(i int) string {
		if i >= len(lines) {
			return ""
		}
		return strings.TrimSpace(lines[i])
	}
	for i := range lines {
		text, quotation := line(i), i+1
		if wroteOpening.MatchString(text) && !wroteLine.MatchString(text) && wroteLine.MatchString(line(i+1)) {
			text, quotation = text+" "+line(i+1), i+2 // the line has wrapped
		}
		switch {
		case lines[i] == partBreak:
			below = ""
		case text == "" || reasons[i] != "":
		case below == quotedText:
			reasons[i] = below
		case strings.HasPrefix(text, ">"):
			reasons[i], below = quotedText, "" // an answer may follow the quotation
		case originalLine.MatchString(text), fromLine.MatchString(text) && slices.ContainsFunc(lines[i+1:min(i+5, len(lines))], isHeader):
			reasons[i], below = quotedText, quotedText
		case wroteLine.MatchString(text) && (wroteOpening.MatchString(text) || strings.Contains(text, "@") || len(strings.Fields(text)) <= 4):
			reasons[i], reasons[quotation-1] = quotedText, quotedText
			for quotation < len(lines) && line(quotation) == "" {
				quotation++
			}
			if !strings.HasPrefix(line(quotation), ">") {
				below = quotedText
			}
		case text == "--":
			reasons[i], below = signature, signature
		case deviceLine.MatchString(text):
			reasons[i] = signature
		default:
			reasons[i] = below
		}
	}
	return reasons
}

func isHeader(line string) bool { return headerLine.MatchString(strings.TrimSpace(line)) }

package reading

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"warden/internal/engine/value"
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
		case deviceLine.MatchString(text) && !strings.Contains(text, ": ") && len(strings.Fields(text)) <= 10:
			reasons[i] = signature
		default:
			reasons[i] = below
		}
	}
	return reasons
}

func isHeader(line string) bool { return headerLine.MatchString(strings.TrimSpace(line)) }

// isWrapped reports whether line i is the end of a comment of the pre-filled sheet, which a mail program has broken off.
func (r *reader) isWrapped(i int, ts tokens) bool {
	const narrowest, widest = 55, 80 // where mail is wrapped, and the sheet's own lines
	if !r.stamped || i == 0 || len(ts) == 0 || r.unread[i] != "" || ts[0].key == "#" || r.letterOpening(ts) > 0 {
		return false
	}
	above, line := strings.Trim(r.lines[i-1], "> "), strings.TrimSpace(r.lines[i])
	if !strings.HasPrefix(above, "#") || strings.HasSuffix(above, ".") || strings.Contains(line, ":") {
		return false
	}
	width := utf8.RuneCountInString
	who, _ := r.addressees(ts, 0)
	return width(above)+width(strings.Fields(line)[0]) >= narrowest && width(above)+width(line) < widest &&
		(ts.at(who.end).key == ";" || !r.beginsOrder(ts, r.opening(ts, 0)))
}

// looksAddressed reports whether a line begins with a unit's name, however spelt, and a colon.
func (r *reader) looksAddressed(ts tokens) bool {
	start := r.opening(ts, 0)
	if who, found := r.addressees(ts, start); found {
		return ts.at(who.end).key == ":"
	}
	near, _ := r.things[value.Unit].nearest(ts, start)
	return near != "" && slices.ContainsFunc(ts, func(t token) bool { return t.key == ":" })
}

// noteQuoted remembers a line of this turn's sheet that has been filled in where the reply quotes it.
func (r *reader) noteQuoted(ts tokens) {
	if !r.stamped {
		return
	}
	if who, found := r.addressees(ts, ts.skip(0, " > ")); found && ts.at(who.end).key == ":" && r.holdsOrder(ts[who.end:]) {
		r.quoted = append(r.quoted, mention{ts[0].line, who.units[0][0]})
	}
}

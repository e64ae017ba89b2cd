package reading

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The headers that mail programs put above a quotation, in the common European languages.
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
)

// What such headers have in them in any language.
var (
	mailAddress = regexp.MustCompile(`[\pL\pN._+-]@[\pL\pN-]+\.\pL`)
	timeOfDay   = regexp.MustCompile(`\d:\d\d`)
	recentYear  = regexp.MustCompile(`(?:^|\D)(20\d\d)(?:\D|$)`)
	shortDate   = regexp.MustCompile(`\b\d\d?[./]\d\d?[./]\d\d\b`)
	// looseAttribution is an attribution with no colon, or a rule with words in another alphabet.
	looseAttribution = regexp.MustCompile(`(?i)\s(wrote|writes)\.*$|^(originally posted by|quote from)\s|` +
		`^-{3,}\s*[^\P{L}\p{Latin}].*-{3,}$`)
	// labelledLine is a line such as "Sent: Monday".
	labelledLine = regexp.MustCompile(`^[*_]*\pL[\pL\pM-]*( [\pL\pM-]+){0,2}\s?[*_]*[:：]\s*\S`)
)

// replyHeader is some rows that introduce an earlier mail. The zero value is none.
type replyHeader struct {
	rows   int
	isSure bool
	isOwn  bool // whether it is only the title of the writer's sheet: "Player: Tom", "Date: 3 May 2026"
}

// markReplies sets aside what is below the header of an earlier mail, or puts it in doubt if that may be no header.
// It also finds the headers of dispatches, which look much the same.
func (l *layout) markReplies() {
	isQuoting, doubt, isAtTop := false, "", true
	for i := 0; i < len(l.rows); i++ {
		w := &l.rows[i]
		if w.text == partBreak {
			isQuoting, doubt = false, ""
		}
		w.addDoubt(doubt)
		if len(w.ts) == 0 || w.aside == skipQuotation || w.aside == skipSpeaker {
			continue
		}
		if isQuoting {
			l.markQuoted(i, 1)
			continue
		}
		if rows := l.markDispatch(i, isAtTop); rows > 0 {
			i, isAtTop = i+rows-1, false
			continue
		}
		header := l.replyHeaderAt(i, isAtTop)
		isAtTop = false
		if header.rows == 0 {
			continue
		}
		if header.isOwn {
			i += header.rows - 1
			continue
		}
		// An answer may follow a quotation whose lines are marked, but only one that is under a single line.
		isMarked := !fromLine.MatchString(l.textAt(i)) && isQuoted(l.textFrom(i+header.rows))
		if header.isSure || isMarked {
			l.markQuoted(i, header.rows)
			isQuoting = !isMarked
			i += header.rows - 1
		} else if doubt == "" {
			doubt = "This may be quoted from an earlier mail, since line " + strconv.Itoa(w.line) +
				" looks like the header of one."
		}
	}
}

func (l *layout) markQuoted(first, rows int) {
	for i := first; i < first+rows; i++ {
		l.rows[i].aside, l.unread[i] = skipQuotation, skipQuotation
	}
}

// replyHeaderAt finds the header that begins at a row. isAtTop tells whether no words come before it.
func (l *layout) replyHeaderAt(i int, isAtTop bool) replyHeader {
	text, next := l.textAt(i), l.textAt(i+1)
	switch {
	case l.quotesCommander(l.rows[i].ts) && !isQuoted(l.textFrom(i+1)): // it is a heading, and orders may follow
		return replyHeader{}
	case isOriginalLine(text), fromLine.MatchString(text) && l.hasHeaderBelow(i), isAttribution(text):
		return replyHeader{rows: 1, isSure: true}
	case endsAttribution(next) && attributionStart.MatchString(text): // it has been wrapped
		return replyHeader{rows: 2, isSure: true}
	case l.rows[i].ts.isComment():
		return replyHeader{}
	case isLooseAttribution(text):
		return replyHeader{rows: 1}
	}
	if header := l.labelledHeaderAt(i, isAtTop); header.rows > 0 {
		return header
	}
	hasAddress, hasDate := hasMailAddress(text), l.hasRealDate(text)
	if !hasAddress && !hasDate || l.mayBeOwnOrder(l.rows[i].ts) {
		return replyHeader{}
	}
	introduces := strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
	switch {
	case hasAddress && (hasDate || timeOfDay.MatchString(text)):
		return replyHeader{rows: 1, isSure: !isAtTop && (introduces || strings.Contains(text, "<"))}
	case hasDate && hasMailAddress(next), hasAddress && l.hasRealDate(next):
		return replyHeader{rows: 2}
	case introduces && (hasAddress || !isAtTop || timeOfDay.MatchString(text)):
		return replyHeader{rows: 1}
	case !isAtTop && hasDate && timeOfDay.MatchString(text):
		return replyHeader{rows: 1}
	}
	return replyHeader{}
}

// quotesCommander reports whether a line is such as "Ney wrote to me:", with a name that is another's in the game.
func (l *layout) quotesCommander(ts tokens) bool {
	named, end := l.personAt(ts, 0)
	return named != nil && !l.isWriter(named) && ts.at(end).key == "wrote" && ts[len(ts)-1].key == ":"
}

// labelledHeaderAt finds a header of "Word: value" lines, in any language, by the address or the date in it.
func (l *layout) labelledHeaderAt(first int, isAtTop bool) replyHeader {
	const mostRows = 6
	rows, hasAddress, hasDate := 0, false, false
	for ; rows < mostRows && l.isLabelled(first+rows); rows++ {
		text := l.textAt(first + rows)
		hasAddress = hasAddress || hasMailAddress(text)
		hasDate = hasDate || l.hasRealDate(text)
	}
	if rows < 2 || !hasAddress && !hasDate {
		return replyHeader{}
	}
	isTitle := func(w row) bool { return w.ts.at(w.ts.nextWord(0)).in(titleLabels) }
	isOwn := isAtTop && slices.ContainsFunc(l.rows[first:first+rows], isTitle)
	return replyHeader{rows: rows, isSure: hasAddress && hasDate && !isAtTop, isOwn: isOwn}
}

// isLabelled reports whether a row is such as "Sent: Monday", and is no order.
func (l *layout) isLabelled(i int) bool {
	if !labelledLine.MatchString(l.textAt(i)) {
		return false
	}
	ts := l.rows[i].ts
	return !l.looksAddressed(ts) && !l.hasOwnUnit(ts[:max(ts.index(":"), 0)]) && formFieldAt(ts, 0).role < unitField
}

// hasRealDate reports whether a text has a date of the players' world, and not of the campaign's.
func (l *layout) hasRealDate(text string) bool {
	const margin = 30 // years from the campaign's start
	if !strings.Contains(text, "20") && !strings.ContainsAny(text, "./") {
		return false
	}
	parts := recentYear.FindStringSubmatch(text)
	if parts == nil {
		return shortDate.MatchString(text) && timeOfDay.MatchString(text)
	}
	year, _ := strconv.Atoi(parts[1])
	start := l.World.Calendar.Start.Year()
	return year > start+margin || year < start-margin || timeOfDay.MatchString(text)
}

// textAt returns the text of a row without the spaces around it, or "" past the end.
func (l *layout) textAt(i int) string {
	if i >= len(l.rows) {
		return ""
	}
	return strings.TrimSpace(l.rows[i].text)
}

// textFrom returns the first text from row i on that is not empty, or "".
func (l *layout) textFrom(i int) string {
	for i < len(l.rows) && l.textAt(i) == "" {
		i++
	}
	return l.textAt(i)
}

// hasHeaderBelow reports whether one of the few rows below i is a mail's header.
func (l *layout) hasHeaderBelow(i int) bool {
	const reach = 4
	return slices.ContainsFunc(l.rows[i+1:min(i+1+reach, len(l.rows))], func(w row) bool {
		return headerLine.MatchString(strings.TrimSpace(w.text))
	})
}

// isAttribution reports whether a line introduces a quotation. To be told from prose that ends in "wrote:", it must
// have a date or an address, or be as short as "Ann wrote:".
func isAttribution(text string) bool {
	const mostWords = 4
	if !endsAttribution(text) {
		return false
	}
	return attributionStart.MatchString(text) || strings.Contains(text, "@") || len(strings.Fields(text)) <= mostWords
}

// The tests below are made of every line, so each looks for a mark before it tries a pattern, which is slow.

func hasMailAddress(text string) bool {
	return strings.Contains(text, "@") && mailAddress.MatchString(text)
}

func endsAttribution(text string) bool {
	return strings.HasSuffix(text, ":") && attributionEnd.MatchString(text)
}

func isOriginalLine(text string) bool {
	return strings.TrimRight(text, "-_:") != text && originalLine.MatchString(text)
}

func isLooseAttribution(text string) bool {
	lower := strings.ToLower(text)
	hasSign := slices.ContainsFunc([]string{"wrote", "writes", "posted", "quote", "---"}, func(sign string) bool {
		return strings.Contains(lower, sign)
	})
	return hasSign && !hasMailAddress(text) && looseAttribution.MatchString(text)
}

package reading

import (
	"regexp"
	"strings"
)

// skipSpeaker is why a message of a chat log is left out.
const skipSpeaker = "said by another"

// The parts of the prefix of a chat message.
const (
	chatClock = `\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?`
	chatDay   = `(?:\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?|today|yesterday|` +
		`(?:\d{1,2} \pL{3,9}|\pL{3,9} \d{1,2},?)(?: \d{4})?)`
	chatTime = `(?:` + chatDay + `,?\s(?:at\s)?)?` + chatClock + `(?:,\s` + chatDay + `)?`
	chatName = `([^:\[\]<>]{1,40}?)`
)

// chatPrefixes match what a chat program puts before a message, and capture the speaker.
var chatPrefixes = []*regexp.Regexp{
	regexp.MustCompile(`(?i)^(?:\[?` + chatTime + `\]?\s*)?<[@+ ]?([^\s<>@/]{1,30})>\s`),      // IRC
	regexp.MustCompile(`(?i)^[\[(]` + chatTime + `[\])]\s*` + chatName + `:(?:\s|$)`),         // WhatsApp on iOS
	regexp.MustCompile(`(?i)^` + chatDay + `,?\s` + chatClock + `\s[-–]\s` + chatName + `:`),  // WhatsApp on Android
	regexp.MustCompile(`(?i)^` + chatName + `,?\s*[\[(]` + chatTime + `[\])](?::|$)`),         // Telegram
	regexp.MustCompile(`(?i)^` + chatName + `\s[—–-]\s` + chatTime + `$`),                     // Discord
	regexp.MustCompile(`(?i)^` + chatName + `(?:\s\s+` + chatTime + `|\s\d\d?:\d\d\s[ap]m)$`), // Slack
}

var (
	// chatRemark is what a chat program adds to a message.
	chatRemark = regexp.MustCompile(`(?i)(<this message was edited>|\(edited\))$`)
	// chatSign is in every prefix, and is quicker to look for.
	chatSign = regexp.MustCompile(`\d[:.]\d\d|^<`)
	// chatSpacing makes plain the narrow spaces and the marks of direction that chat programs write.
	chatSpacing = strings.NewReplacer("\u202f", " ", "\u00a0", " ", "\u200e", "", "\u200f", "", "\ufeff", "")
)

// speakerRole is who a speaker in a chat log is.
type speakerRole int

const (
	unknownSpeaker speakerRole = iota
	writerSpeaks
	anotherSpeaks
)

// dropChatPrefixes takes the times and names off the messages of a chat log, and marks those that are not, or may not
// be, the writer's.
func (l *layout) dropChatPrefixes() {
	speakers := make([]string, len(l.rows))
	roles := map[string]speakerRole{}
	for i := range l.rows {
		w := &l.rows[i]
		if speaker, message := l.splitMessage(w); speaker != "" {
			w.text, w.beginsMessage = message, true
			speakers[i], roles[speaker] = speaker, l.roleOf(speaker)
		}
	}
	settleRoles(roles)

	speaker, isInMessage := "", false // lines below a message may be more of it, or have been typed under the log
	for i := range l.rows {
		w := &l.rows[i]
		isEmpty := strings.TrimSpace(w.text) == ""
		switch {
		case w.beginsMessage:
			speaker, isInMessage = speakers[i], isEmpty
		case w.text == partBreak:
			speaker = ""
		case isEmpty:
			isInMessage = false
		}
		if speaker != "" && w.aside == "" {
			l.markSpoken(w, speaker, roles[speaker], w.beginsMessage || isInMessage)
		}
	}
}

// markSpoken marks a row by who has said it. isSure tells whether it is surely part of that speaker's message.
func (l *layout) markSpoken(w *row, speaker string, role speakerRole, isSure bool) {
	w.text = chatRemark.ReplaceAllString(strings.TrimSpace(w.text), "")
	switch {
	case role == anotherSpeaks && isSure:
		w.aside = skipSpeaker
	case role != writerSpeaks:
		w.addDoubt("This seems to be said by " + speaker + " in a chat, who may not be " +
			l.World.Name(l.Commander) + ".")
	}
}

// splitMessage returns the speaker and the words of a row that begins a chat message. The speaker is "" for any other.
func (l *layout) splitMessage(w *row) (speaker, message string) {
	if w.aside != "" || !chatSign.MatchString(w.text) {
		return "", ""
	}
	text := strings.TrimSpace(chatSpacing.Replace(w.text))
	for _, prefix := range chatPrefixes {
		if parts := prefix.FindStringSubmatch(text); parts != nil && l.couldBeSpeaker(parts[1]) {
			return strings.TrimSpace(parts[1]), text[len(parts[0]):]
		}
	}
	return "", ""
}

// couldBeSpeaker tells a name from the words beside the time in "[06:00] Oberg: scout" or "Turn 2, 06:00".
func (l *layout) couldBeSpeaker(name string) bool {
	const mostWords = 5
	ts := l.tokensOf(name, 0)
	if len(ts) == 0 || len(strings.Fields(name)) > mostWords || ts[len(ts)-1].in(beforeClockWords) {
		return false
	}
	if named, end := l.personAt(ts, 0); named != nil && end == len(ts) {
		return true
	}
	isOrder := l.addressAt(ts, l.afterOpening(ts)).found() || l.holdsOrder(ts) || l.places.has(ts, 0)
	isRemark := ts.holds(musingWords) || ts.holds(afterthoughtWords) || ts.hasIndexWhere(ts.isProvisoAt)
	return !isOrder && !isRemark && l.headingOf(ts) == nil && !l.openingOf(ts).isFirm()
}

// roleOf tells who a speaker is by his name alone, which may be such as "Tom (West)".
func (l *layout) roleOf(speaker string) speakerRole {
	ts := l.tokensOf(strings.ReplaceAll(speaker, "_", " "), 0)
	if ts.holds(refereeWords) {
		return anotherSpeaks
	}
	role := unknownSpeaker
	for i := range ts {
		named, _ := l.commanderOrSide(ts, i)
		switch {
		case named != nil && !l.isWriter(named):
			return anotherSpeaks
		case named != nil, len(ts) == 1 && ts[0].in(selfWords):
			role = writerSpeaks
		}
	}
	return role
}

// settleRoles decides what it can about the speakers whose names tell nothing. They are others if the writer is there
// by name. If he is not, and there is just one of them, it is he.
func settleRoles(roles map[string]speakerRole) {
	counts := map[speakerRole]int{}
	for _, role := range roles {
		counts[role]++
	}
	for speaker, role := range roles {
		switch {
		case role != unknownSpeaker:
		case counts[writerSpeaks] > 0:
			roles[speaker] = anotherSpeaks
		case counts[unknownSpeaker] == 1:
			roles[speaker] = writerSpeaks
		}
	}
}

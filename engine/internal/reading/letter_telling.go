package reading

import (
	"regexp"

	"warden/engine/internal/value"
)

// This file reads the openings of letters that have no "to" before the name.

var possessiveEnding = regexp.MustCompile(`['’]s$`)

// toldAt reads an opening such as "Tell Ney that" or "Let Ney know".
func (r *reader) toldAt(ts tokens, start int) opening {
	verb := ts.at(start)
	if !verb.in(tellingVerbs) || r.isOwnUnitAt(ts, start+1) {
		return opening{}
	}
	recipients, end, err := r.recipientsAt(ts, start+1)
	next := ts.at(end)
	isPossessive := err == nil && possessiveEnding.MatchString(ts[end-1].raw) // "Order Ney's men"
	switch {
	case err != nil, isPossessive, next.in(" nothing none "), verb.key == "let" && next.key != "know":
		return opening{}
	case ts.nextWord(end) == len(ts) && next.key != ":":
		return opening{}
	case next.key == ":":
		return opening{form: headedOpening, recipients: recipients, end: end + 1}
	}
	o := opening{form: toldOpening, recipients: recipients, end: ts.afterTellingLink(end)}
	isQuestion := ts[len(ts)-1].key == "?" && start == 0
	if verb.key != "ask" && (isQuestion || next.in(provisoWords)) {
		o.doubt = "It is not clear that this is a letter to be sent now."
	}
	return o
}

// salutedAt reads "My dear Ney,", a colleague's name before a colon or a comma, or "Sire,".
func (r *reader) salutedAt(ts tokens, start int) opening {
	name := ts.skip(start, " hi hello greetings ")
	recipients, end, err := r.recipientsAt(ts, name)
	if title := ts.skip(name, " your my dear "); err != nil && ts.at(title).in(sovereignWords) && r.superior() != nil {
		return opening{
			form: namedOpening, recipients: []*value.Ref{r.superior()}, end: start,
			doubt: "This seems to be a letter, but it does not say to whom.",
		}
	}
	if err != nil || r.isOwnUnitAt(ts, name) {
		return opening{}
	}
	o := opening{form: salutedOpening, recipients: recipients, end: ts.skip(ts.skip(end, " ! "), afterNameMarks)}
	isDear := ts[start:end].holds(" dear dearest ")
	switch {
	case o.end == end && ts.at(start-1).key != "@" && (end < len(ts) || !isDear):
		return opening{}
	case isDear:
		return o
	case !r.isColleague(recipients[0]) && name == start && (ts.at(end).key != "," || o.end < len(ts)):
		return opening{} // "Blücher: at Pegau" is news of an enemy
	}
	o.form = namedOpening
	o.doubt = r.World.Name(recipients[0]) + " takes no orders from you, but can be sent a letter."
	return o
}

// sentAt reads "Send Ney a message:" or "Send Ney word that".
func (r *reader) sentAt(ts tokens, start int) opening {
	if !ts.at(start).in(" send write ") || r.isOwnUnitAt(ts, start+1) {
		return opening{}
	}
	recipients, end, err := r.recipientsAt(ts, start+1)
	noun := ts.skip(end, sendingWords)
	switch {
	case err != nil, !ts.at(noun).in(letterNouns):
		return opening{}
	case ts.at(noun+1).key == ":":
		return opening{form: headedOpening, recipients: recipients, end: noun + 2}
	}
	return opening{form: toldOpening, recipients: recipients, end: ts.afterTellingLink(noun + 1)}
}

// afterTellingLink returns the index after words at i such as "that", "know that" or "and tell him to".
func (ts tokens) afterTellingLink(i int) int {
	i = ts.skip(ts.skip(i, afterNameMarks), " . know ")
	verb := ts.skip(i, " and to ")
	if ts.at(verb).in(relayingVerbs) && (ts.at(i).key == "and" || ts.at(verb+1).in(" him them ")) {
		i = ts.skip(verb+1, " him them ")
	}
	if ts.at(i).in(tellingLinks) {
		i++
	}
	return i
}

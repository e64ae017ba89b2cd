package reading

import "warden/engine/internal/value"

// This file reads the openings of letters that have no "to" before the name.

// toldAt reads an opening such as "Tell Ney that" or "Let Ney know".
func (r *reader) toldAt(ts tokens, start int) opening {
	verb := ts.at(start)
	if !verb.in(tellingVerbs) || r.isOwnUnitAt(ts, start+1) {
		return opening{}
	}
	o := r.recipientsAt(ts, start+1)
	if o.err != nil && !r.isToSeveral(ts, start+1) {
		return r.toldToStranger(ts, start+1)
	}
	end := ts.afterPointer(o.end)
	switch next := ts.at(end); {
	case isPossessive(ts[o.end-1].raw), next.in(" nothing none "), verb.key == "let" && next.key != "know":
		return opening{} // "Order Ney's men"
	case next.key == ":":
		o.form, o.end = headedOpening, end+1
		return o
	case ts.nextWord(end) == len(ts):
		return opening{}
	}
	o.form, o.end = toldOpening, ts.afterTellingLink(end)
	isQuestion := ts[len(ts)-1].key == "?" && start == 0
	if verb.key != "ask" && (isQuestion || ts.isProvisoAt(end)) || ts.englishClass(end).has(timeWord) {
		o.addDoubt(mayNotBeForNow)
	}
	return o
}

// salutedAt reads "My dear Ney,", a colleague's name before a colon or a comma, or "Sire,".
func (r *reader) salutedAt(ts tokens, start int) opening {
	name := ts.skip(start, greetingWords)
	isToSovereign := ts.at(ts.skip(name, " your my dear ")).in(sovereignWords)
	if named, _, _ := r.recipientAt(ts, name); named == nil && !isToSovereign {
		return opening{}
	}
	o := r.recipientsAt(ts, name)
	isByName := o.err == nil && o.doubt == ""
	if !isByName && isToSovereign && r.superior() != nil {
		return opening{
			form: namedOpening, recipients: []*value.Ref{r.superior()}, end: start,
			doubt: "This seems to be a letter, but it does not say to whom.",
		}
	}
	end := o.end
	isDear := ts[start:end].holds(dearWords)
	if o.err != nil || !isByName && !isDear || r.isOwnUnitAt(ts, name) {
		return opening{}
	}
	o.form, o.end = salutedOpening, ts.skip(ts.skip(end, " ! "), afterNameMarks)
	isMarked := o.end > end || ts.at(start-1).key == "@"
	isAloneWithComma := ts.at(end).key == "," && o.end == len(ts)
	switch {
	case isDear && (isMarked || end == len(ts)):
		return o
	case !isMarked:
		return opening{}
	case !r.isColleague(o.recipients[0]) && name == start && !isAloneWithComma:
		return opening{} // "Blücher: at Pegau" is news of an enemy
	}
	o.form, o.doubt = namedOpening, r.takesNoOrders(o.recipients[0])
	return o
}

// takesNoOrders is why what a commander is bidden to do is offered as a letter to him.
func (r *reader) takesNoOrders(commander *value.Ref) string {
	return r.World.Name(commander) + " takes no orders from you, but can be sent a letter."
}

// sentAt reads "Send Ney a message:", "Send Ney this:" or "Send Ney word that".
func (r *reader) sentAt(ts tokens, start int) opening {
	if !ts.at(start).in(sendingVerbs+writingVerbs) || r.isOwnUnitAt(ts, start+1) {
		return opening{}
	}
	o := r.recipientsAt(ts, start+1)
	if o.err != nil {
		return r.sentToStranger(ts, start+1)
	}
	noun := ts.skip(o.end, openingPadding+pointersAhead)
	switch colon := ts.afterPointer(o.end); {
	case ts[o.end:colon].holds(pointersAhead + letterNouns):
		o.form, o.end = headedOpening, colon+1
	case !ts.at(noun).in(letterNouns + " line "):
		return opening{}
	case ts.at(noun+1).key == ":":
		o.form, o.end = headedOpening, noun+2
	default:
		o.form, o.end = toldOpening, ts.afterTellingLink(noun+1)
	}
	return o
}

// afterTellingLink returns the index after words at i such as "that", "know that" or "and tell him to".
func (ts tokens) afterTellingLink(i int) int {
	i = ts.skip(ts.skip(i, afterNameMarks), " . ? know ")
	verb := ts.skip(i, " and to ")
	if ts.at(verb).in(relayingVerbs) && (ts.at(i).key == "and" || ts.at(verb+1).in(" him them ")) {
		i = ts.skip(verb+1, " him them ")
	}
	if ts.at(i).in(tellingLinks) {
		i++
	}
	return i
}

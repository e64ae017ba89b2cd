package reading

// This file reads the openings of what may be a letter, or may be none. Such words are neither sent nor carried out
// until their writer has said which they are.

// longestOpening is the most tokens that come before the colon of an opening.
const longestOpening = 20

// colonFrom returns the index of the colon that ends an opening which goes on at i, or -1.
func (ts tokens) colonFrom(i int) int {
	head := ts[:min(i+longestOpening, len(ts))]
	colon := head.find(i, sentenceEnds+" : ")
	isInClock := ts.at(colon+1).isNumber() && !ts[colon+1].spaced
	if head.at(colon).key != ":" || isInClock {
		return -1
	}
	return colon
}

// introducedAt reads an opening with other words in it, up to a colon: "My answer to Ney is:", "Orders for Ney:".
// A word for a letter that stands alone, as in "Letter:", opens one to nobody.
func (r *reader) introducedAt(ts tokens, start int) opening {
	colon := ts.colonFrom(start)
	if colon <= start {
		return opening{}
	}
	head := ts[start:colon]
	if len(head) == 1 && r.isLetterWord(head[0]) && !head[0].in(sendingVerbs) {
		return opening{form: headedOpening, end: colon + 1}
	}
	isLetter := head.holds(letterNouns + writingVerbs + looseLetterWords)
	if !isLetter && !head.holds(orderingWords) || r.scan(head).holds(unitName|placeName|condition|negation|hearsay) {
		return opening{}
	}
	for i := start + 1; i < colon; i++ {
		if !ts[i-1].in(looseLetterWords + " to for ") {
			continue
		}
		o := r.recipientsAt(ts, i)
		if o.err != nil || isPossessive(ts[o.end-1].raw) || !isLetter && !r.isColleague(o.recipients[0]) {
			continue
		}
		o.form, o.end, o.doubt = headedOpening, colon+1, "This seems to be a letter. See that it is meant as one."
		if !isLetter {
			o.doubt = r.takesNoOrders(o.recipients[0])
		}
		return o
	}
	return opening{}
}

// directedAt reads a sentence that bids a colleague do something: "Ney is to march to Lützen", "Have Ney march there".
func (r *reader) directedAt(ts tokens, start int) opening {
	name := start
	if verb := ts.skip(start, " i "); classOf(ts.at(verb)).has(causing) {
		name = verb + 1
	}
	o := r.recipientsAt(ts, name)
	if o.err != nil || o.doubt != "" || !r.isColleague(o.recipients[0]) || isPossessive(ts[o.end-1].raw) {
		return opening{}
	}
	line := ts[:min(o.end+mostNameTokens, len(ts))]
	sentence := r.scan(line[start:line.find(o.end, sentenceEnds)])
	isDirected := ts.at(ts.skip(o.end, " is are ")).in(directingWords) || r.verbs.has(ts, o.end)
	if !isDirected || !sentence.holds(placeName|ruleVerb) || sentence.holds(unitName) || line.holds(" ? ") {
		return opening{}
	}
	o.form, o.end, o.doubt = directedOpening, start, r.takesNoOrders(o.recipients[0])
	return o
}

// toStranger reads the rest of "Note to Bob:" or "To all commanders:", from a name at i that is no one correspondent's.
// isLetter tells whether the words before it speak of a letter.
func (r *reader) toStranger(ts tokens, i int, isLetter bool) opening {
	colon := ts.colonFrom(i)
	if colon < 0 || !r.couldBeReader(ts[i:colon]) {
		return opening{}
	}
	name := ts[i:colon]
	isByRank := name[0].key == "the" && name[len(name)-1].in(honorifics) || name.holds(superiorWords+beforeRecipient)
	if !isLetter && !isByRank && !r.scan(name).holds(otherName|enemy) {
		return opening{}
	}
	return opening{form: headedOpening, end: colon + 1}
}

// sentToStranger reads the rest of "Send Bob this note:".
func (r *reader) sentToStranger(ts tokens, i int) opening {
	colon := ts.colonFrom(i)
	if colon < 0 || !ts[i:colon].holds(letterNouns+pointersAhead) || ts[i].in(sendingWords) {
		return opening{}
	}
	if name := ts[i:ts.find(i+1, pointersAhead+letterNouns+" a an : ")]; !r.couldBeReader(name) {
		return opening{}
	}
	return opening{form: headedOpening, end: colon + 1}
}

// toldToStranger reads the rest of "Tell him that ...", if what he is told would otherwise be taken for an order.
func (r *reader) toldToStranger(ts tokens, i int) opening {
	const mostTokens = 5
	line := ts[:min(i+mostNameTokens, len(ts))]
	link := line.find(i, " that know : ")
	if link > i+mostTokens || link == len(line) || !r.couldBeReader(line[i:link]) {
		return opening{}
	}
	if told := line[link:line.find(link, sentenceEnds)]; !r.mayBeOwnOrder(told) {
		return opening{}
	}
	return opening{form: toldOpening, end: ts.afterTellingLink(link)}
}

// couldBeReader reports whether some words could be those for a person, who is neither the writer nor the referee.
func (r *reader) couldBeReader(name tokens) bool {
	if len(name) == 0 || name.holds(refereeWords+turnWords+" me us self myself ") || r.isWritersName(name) {
		return false
	}
	found := r.scan(name)
	if found.holds(unitName | placeName | troops | body | timeWord) {
		return false
	}
	isNamed := name[len(name)-1].isCapitalised() && !name.holds(months)
	return isNamed || found.holds(otherName|enemy) || name.holds(vagueReaders+superiorWords+beforeRecipient)
}

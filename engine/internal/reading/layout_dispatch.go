package reading

import (
	"slices"

	"warden/engine/internal/value"
)

// envelope is whom a dispatch is to: some of the writer's units, or other commanders.
type envelope struct {
	units      tokens // their names, as they were written
	recipients []*value.Ref
	doubt      string // why the recipients may not be those who are meant, or ""
}

// markDispatch marks the From and To lines that begin at a row, if they have names of the game, and returns how many
// rows the header has. It gives 0 for anything else, such as the header of an earlier mail.
func (l *layout) markDispatch(first int, isAtTop bool) (rows int) {
	const mostRows = 7
	var from, to tokens
	hasRealDate := false
	for ; rows < mostRows && first+rows < len(l.rows); rows++ {
		w := &l.rows[first+rows]
		label, words := l.dispatchField(w.ts)
		isRepeated := label == "from" && from != nil || label == "to" && to != nil
		if label == "" || w.aside != "" || isRepeated {
			break
		}
		if hasMailAddress(w.text) {
			return 0
		}
		hasRealDate = hasRealDate || l.hasRealDate(w.text)
		switch label {
		case "from":
			from = words
		case "to":
			to = words
		}
	}
	sender, _ := l.personAt(from, 0)
	isFromAnother := sender != nil && !l.isWriter(sender) || from.holds(refereeWords)
	if to == nil || isFromAnother {
		return 0
	}
	e := l.envelopeFor(to)
	isToNobody := e.units == nil && e.recipients == nil
	isFromStranger := from != nil && sender == nil
	switch {
	case isToNobody && (from == nil || l.isWriterAt(to, 0)):
		return 0
	case isToNobody && isAtTop: // it is the header of the writer's own mail
	case isToNobody && (isFromStranger || hasRealDate), isFromStranger && l.isWriterAt(to, 0):
		return 0
	case isToNobody, isFromStranger, hasRealDate && !isAtTop:
		l.doubtDispatch(first + rows - 1)
	}
	l.markHeader(l.rows[first:first+rows], e)
	return rows
}

// dispatchField returns the label and the value of a line such as "To: Oberg", or "" and nil. The colon may be left
// out before the writer's own name.
func (l *layout) dispatchField(ts tokens) (label string, words tokens) {
	start := ts.nextWord(0)
	word, next := ts.at(start), ts.nextWord(start+1)
	if !word.in(dispatchLabels) || next >= len(ts) || ts.isComment() {
		return "", nil
	}
	if ts[start:next].index(":") < 0 && (word.key != "from" || !l.isWritersName(ts[next:])) {
		return "", nil
	}
	return word.key, ts[next:]
}

// envelopeFor reads the value of a To line. Words after the names, as in "Oberg, at Minden", do not count.
func (l *layout) envelopeFor(to tokens) *envelope {
	hasVerbFrom := func(i int) bool { return l.scan(to[i:]).holds(ruleVerb) }
	o := l.recipientsAt(to, 0)
	isToPerson := o.err == nil && (o.doubt == "" || to.holds(honorifics)) // "HQ" may be the referee
	if isToPerson && !l.isOwnUnitAt(to, 0) && !hasVerbFrom(o.end) {
		return &envelope{recipients: o.recipients, doubt: o.doubt}
	}
	start := l.afterOpening(to)
	if units := l.addressAt(to, start); units.found() && !hasVerbFrom(units.end) {
		return &envelope{units: to[start:units.end]}
	}
	if name := l.scan(to[start:]).at(0); l.isOwn(name) && !hasVerbFrom(start+len(name.ts)) { // by a part of its name
		return &envelope{units: name.ts}
	}
	return &envelope{}
}

// markHeader sets aside the rows of a dispatch's header, but for its subject, which may hold an order.
func (l *layout) markHeader(header []row, e *envelope) {
	for i := range header {
		w := &header[i]
		label, words := l.dispatchField(w.ts)
		mayHoldOrder := label == "subject" && e.recipients == nil || label == "to" && l.holdsOrder(words)
		if mayHoldOrder {
			continue
		}
		w.aside = skipHeading
		if e.recipients == nil {
			w.heading = l.headingOf(w.ts)
		}
	}
	header[len(header)-1].envelope = e
}

// doubtDispatch puts in doubt the rows from the last of a header to the next header, or the end of that part of a mail.
func (l *layout) doubtDispatch(last int) {
	for i := last; i < len(l.rows) && l.rows[i].text != partBreak; i++ {
		if label, _ := l.dispatchField(l.rows[i].ts); i > last && label == "to" {
			return
		}
		l.rows[i].addDoubt("The From and To lines above this may be those of an earlier mail.")
	}
}

// addressDispatches puts the names from a dispatch's To line before each order in it that has none.
func (l *layout) addressDispatches() {
	var units tokens
	isAddressed := false // whether the paragraph in hand has a unit's name
	for i := range l.rows {
		switch w := &l.rows[i]; {
		case w.envelope != nil:
			units, isAddressed = w.envelope.units, false
		case w.text == partBreak, w.letter != nil:
			units = nil
		case units == nil || !w.isOpen() || w.heading != nil:
			isAddressed = false
		case l.isWritersName(w.ts):
			w.aside, units = skipSignature, nil
		case l.isSalutation(w.ts, units):
			w.aside = skipHeading
		case l.addressAt(w.ts, l.afterOpening(w.ts)).found():
			isAddressed = true
		case !isAddressed && l.lacksOnlyUnit(w.ts):
			w.ts = joinedAsLine(w.line, units, tokenize(":", 0), w.ts[w.ts.skip(0, " you "):])
			isAddressed = true
		}
	}
}

// lacksOnlyUnit reports whether a line that begins with no unit's name would be an order if it did.
func (l *layout) lacksOnlyUnit(ts tokens) bool {
	found := l.scan(ts)
	return l.holdsOrder(ts) || found.holds(going|staying) && !found.holds(unitName)
}

// isSalutation reports whether a line only greets the units of a dispatch: "My dear General Oberg,".
func (l *layout) isSalutation(ts, units tokens) bool {
	isNoGreeting := func(t token) bool { return t.isWord && !t.in(honorifics) && units.index(t.key) < 0 }
	return ts[len(ts)-1].key == "," && !slices.ContainsFunc(ts, isNoGreeting)
}

// joinedAsLine makes one line of some runs of tokens, and gives it a number.
func joinedAsLine(line int, runs ...tokens) tokens {
	var ts tokens
	for _, run := range runs {
		for i, t := range run {
			t.line, t.opens = line, len(ts) == 0
			if i == 0 {
				t.spaced = t.isWord
			}
			ts = append(ts, t)
		}
	}
	return ts
}

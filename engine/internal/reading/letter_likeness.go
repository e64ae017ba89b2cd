package reading

import (
	"slices"
	"strings"
)

// This file tells the sentences of a letter from orders.

// isEnclosedProse reports whether a line is a sentence between the salutation and the signature of a formal letter.
func (b *letterBody) isEnclosedProse(ts tokens) bool {
	return (b.isFormal && b.signature > 0 || b.isCourteous()) && !b.isListedOrder(ts)
}

// isOrderLike reports whether a line might be read as an order, if it were in no letter.
func (b *letterBody) isOrderLike(ts tokens) bool {
	orders, end := b.dealings.match(ts, b.afterSpeaker(ts, 0))
	mayBeDealing := orders != nil && !ts.at(end).in(correspondents)
	if mayBeDealing || b.isOrder(ts) || b.isListedOrder(ts) {
		return true
	}
	// A unit in the middle of a sentence that runs on from above, or that speaks to the reader, is news for him.
	isRunOn := len(b.text) > 0 && !b.text[len(b.text)-1].in(sentenceEnds) && ts.at(0).raw == ts.at(0).key &&
		b.text[0].raw != b.text[0].key
	return !isRunOn && !b.scan(ts).speaksToReader() && b.mayBeOwnOrder(ts[:ts.find(0, sentenceEnds)])
}

// isPlainOrder reports whether a line is written as orders are, and not as the sentences of a letter are.
func (b *letterBody) isPlainOrder(ts tokens) bool {
	if d := b.dealingAt(ts, 0); d.order != "" { // "I will declare war on Saxony" may be a threat
		return d.err == nil && !ts.holds(intentions) && !b.text.isUnfinished()
	}
	// "Zieten will march ..." and "Zieten marches at dawn." may be news for the recipient.
	afterUnit := ts.at(b.addressAt(ts, b.afterOpening(ts)).end)
	isStatement := strings.HasSuffix(afterUnit.key, "s") && ts[len(ts)-1].key == "."
	return b.isListedOrder(ts) || b.isOrder(ts) && (ts[0].in(bullets) || !afterUnit.in(auxiliaries) && !isStatement)
}

// isListedOrder reports whether a line is "UNIT: ...", perhaps with a slip in the name, or just a unit and a place.
func (l *layout) isListedOrder(ts tokens) bool {
	if to := l.addressAt(ts, l.afterOpening(ts)); to.found() {
		return ts.at(to.end).key == ":" || l.isTerseOrder(ts)
	}
	colon := ts.index(":")
	if orders, end := l.verbs.match(ts, 0); orders != nil && orders[0] == nil { // "No orders: Oberg"
		return end == colon || ts.nextWord(end) == len(ts)
	}
	return colon > 0 && l.verbs.has(ts, colon+1) && l.units.hasNear(ts[:colon], ts.nextWord(0))
}

// isCommand reports whether a sentence bids a unit do something, as "Send the hussars to Pegau" and "Hussars to Pegau"
// do. "The hussars will march" may be only news for the reader of a letter.
func (r *reader) isCommand(ts tokens) bool {
	found := r.scan(ts)
	first := found.skip(0, filler|request|joint|beforeName|hesitation)
	unit := found.find(first, unitName)
	if unit == len(found) || !r.isOwn(found[unit]) || found.speaksToReader() {
		return false
	}
	if unit == first {
		deed := found.at(found.skip(unit, unitName|conjunction|beforeName|pause))
		isBareVerb := deed.is(anyVerb) && deed.form == plainForm
		return isBareVerb || deed.is(toRole|placeName) || deed.word() == ":"
	}
	isBidding := found[first].is(anyVerb|causing) && found[first].form == plainForm
	return isBidding && found.holdsPredicate() && !found[:first].holds(self)
}

// holdsCommand reports whether any sentence of a line is a command.
func (r *reader) holdsCommand(ts tokens) bool {
	for start := 0; start < len(ts); {
		end := ts.find(start, sentenceEnds)
		if r.isCommand(ts[start:end]) {
			return true
		}
		start = end + 1
	}
	return false
}

// speaksToReader reports whether there is a "you" that is more than manners, as that of "thank you" is not.
func (ts terms) speaksToReader() bool {
	return slices.ContainsFunc(ts, func(t *term) bool {
		return t.ts.holds(readerWords) && !t.is(request|filler) && (!t.is(greeting) || t.word() == "yours")
	})
}

// isReport reports whether a sentence says only how or where things are: "The hussars are at Pegau".
func (ts terms) isReport() bool { return ts.holds(being) && !ts.holds(anyVerb|toRole) }

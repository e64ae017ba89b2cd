package reading

import (
	"cmp"
	"slices"

	"warden/engine/internal/value"
	"warden/internal/fault"
)

// This file finds the words with which a letter begins. letter.go finds where it ends.

// afterNameMarks come between a name and the text.
const afterNameMarks wordList = " : , - – — "

// mayNotBeForNow is why a letter is in doubt whose opening has a condition, a time or a question in it.
const mayNotBeForNow = "It is not clear that this is a letter to be sent now."

// openingForm is how a letter begins. The first three are sure to be meant as letters.
type openingForm int

const (
	noOpening       openingForm = iota
	plainOpening                // "Letter to Ney:", with a word of the ruleset's
	headedOpening               // "To Ney:", "Courier to Ney", or a From and To header
	toldOpening                 // "Tell Ney that"
	salutedOpening              // "Dear Ney,"
	namedOpening                // "Ney: ...", or "Sire,"
	directedOpening             // "Ney is to march", where all the sentence is the letter
)

// opening is the words that begin a letter. The zero value is none.
type opening struct {
	form       openingForm
	recipients []*value.Ref
	end        int    // the index at which the text begins
	err        error  // why the letter can go to nobody
	doubt      string // why it may be no letter, or ""
	caution    string // what its writer is to be warned of, or ""
}

// addDoubt puts a letter in doubt, unless it is already.
func (o *opening) addDoubt(why string) { o.doubt = cmp.Or(o.doubt, why) }

// isToNobody reports whether an opening is like a letter's, but names nobody in the game.
func (o opening) isToNobody() bool { return o.recipients == nil && o.err == nil }

// isFirm reports whether an opening is more than a greeting or a name.
func (o opening) isFirm() bool { return o.form != noOpening && o.form <= toldOpening }

func (r *reader) isLetterWord(t token) bool { return slices.Contains(r.Rules.Letters.Says, t.key) }

// soundsLikeLetter reports whether a line speaks to another commander.
func (r *reader) soundsLikeLetter(ts tokens) bool {
	o := r.openingOf(ts)
	return o.form != noOpening && o.doubt == "" && !o.isToNobody()
}

// openingOf returns the opening that a line begins with.
func (r *reader) openingOf(ts tokens) opening {
	if len(r.Rules.Letters.Says) == 0 || ts.isComment() {
		return opening{}
	}
	start := ts.afterLetterLead()
	for _, read := range []func(tokens, int) opening{
		r.headedAt, r.sentAt, r.toldAt, r.salutedAt, r.introducedAt, r.directedAt,
	} {
		if o := read(ts, start); o.form != noOpening {
			return o
		}
	}
	return opening{}
}

// afterLetterLead returns the index after the bullet, the number or the small words that may come before an opening.
func (ts tokens) afterLetterLead() int {
	i := ts.skip(ts.skip(0, bullets), " _ ")
	if ts.at(i).isNumber() && ts.at(i+1).in(" . ) ") {
		i += 2
	}
	if ts.at(i).key == "p" && ts.at(i+2).key == "s" {
		i = ts.skip(i+3, " . ")
	}
	if wish := ts.skip(i+1, wishWords); ts.at(i).in(" i id ") && ts.at(wish).key == "to" {
		i = wish + 1 // "I'd like to"
	}
	return ts.skip(i, beforeLetterWords+" , : @ ")
}

// afterSending returns the index after words at i such as "Send a letter" or "Pass this on", and whether they surely
// speak of a letter.
func (r *reader) afterSending(ts tokens, i int) (end int, isLetter bool) {
	for end = i; ts.at(end).in(sendingWords) || r.isLetterWord(ts.at(end)); {
		end++
	}
	words := ts[i:end]
	passesWords := words.holds(sendingVerbs) && words.holds(pointersAhead+pointersBack)
	return end, passesWords || words.holds(letterNouns+writingVerbs) || slices.ContainsFunc(words, r.isLetterWord)
}

// headedAt reads an opening that has "to" or "for" before the name.
func (r *reader) headedAt(ts tokens, start int) opening {
	i, isLetter := r.afterSending(ts, start)
	isPlain := i == start+1 && r.isLetterWord(ts[start]) && ts.at(i).key == "to"
	to := r.afterSender(ts, i)
	if !ts.at(to).in(" to for ") || i > start && !isLetter {
		return opening{}
	}
	name := ts.skip(to+1, " : ")
	o := r.recipientsAt(ts, name)
	isToUnit := r.isOwnUnitAt(ts, name) && (!isPlain || o.err != nil)
	if isToUnit || o.err != nil && ts.at(ts.skip(name, " the ")).in(refereeWords) {
		return opening{}
	}
	end := o.end
	if o.err == nil {
		end = ts.afterPointer(ts.skip(r.afterSender(ts, ts.afterStyleInBrackets(end)), " * _ "))
	}
	if r.scan(ts[o.end:end]).holds(hedge | negation | condition | timeWord) { // "Letter to Ney (draft):"
		o.addDoubt(mayNotBeForNow)
	}
	o.form, o.end = headedOpening, ts.skip(end, afterNameMarks)
	isMarked := o.end > end && ts[end].key != "," || ts.at(end).in(openingQuotes)
	switch {
	case isPlain && (o.err == nil || !r.places.has(ts, name)):
		o.form = plainOpening
		if ts.at(ts.skip(end, " and ")).in(relayingVerbs) {
			o.end = ts.afterTellingLink(end)
		}
	case o.err != nil && (r.isMisspeltName(ts, name) || isMarked && r.isToSeveral(ts, name)):
	case o.err != nil:
		return r.toStranger(ts, name, isLetter)
	case isLetter && !isMarked && ts[start:i].holds(pointersBack):
		o.err = fault.New("It is not clear which words are to be sent. Write them after: %s to NAME:",
			r.Rules.Letters.Says[0])
	case isLetter && !isMarked && o.end == end: // "Send word to Ney that"
		o.form, o.end = toldOpening, ts.afterTellingLink(end)
	case isLetter:
	case !isMarked && !ts.isCapitalAddress(start, end): // "to Ney" may be the end of an order, and "For France!" a cry
		return opening{}
	case r.mayBeDestination(ts, name, o.end):
		o.doubt = "This could be a letter, or an order."
	}
	return o
}

// mayBeDestination reports whether the name in "To NAME: TEXT" may say where some units are to go.
func (r *reader) mayBeDestination(ts tokens, name, text int) bool {
	word := ts.skip(name, " the ")
	isSide := r.sides.has(ts, word) || ts.at(word).in(opponentWords)
	return r.places.has(ts, name) || isSide && r.namesUnit(ts, ts.skip(text, " the "))
}

// afterPointer returns the index of the colon in "as follows:", "this note:" or "for me:" at i, or i.
func (ts tokens) afterPointer(i int) int {
	end := ts.skip(i, openingPadding+pointersAhead+letterNouns+openingManners+" , ")
	if ts.at(end).key == ":" && ts[i:end].holds(pointersAhead+openingManners) {
		return end
	}
	return i
}

// afterStyleInBrackets returns the index after the brackets in "To Ney (III Corps):", or i.
func (ts tokens) afterStyleInBrackets(i int) int {
	closing := ts[:min(i+mostNameTokens, len(ts))].find(i, " ) ")
	if ts.at(i).key == "(" && ts.at(closing+1).key == ":" {
		return closing + 1
	}
	return i
}

// isCapitalAddress reports whether the words from start to end, such as "To Ney", have a capital and end a clause.
func (ts tokens) isCapitalAddress(start, end int) bool {
	isAlone := ts.nextWord(end) == len(ts) && !ts.holds(" ! ? ")
	return ts[start].raw != ts[start].key && (isAlone || ts.at(end).key == "," && ts[start].key != "for")
}

// afterSender returns the index after the writer's own name in "From Ney to" or "Ney to", or i.
func (r *reader) afterSender(ts tokens, i int) int {
	name := i
	if ts.at(i).key == "from" {
		name = ts.skip(i+1, " : ")
	}
	named, end := r.personAt(ts, name)
	if !r.isWriter(named) || name == i && ts.at(end).key != "to" {
		return i
	}
	if next := ts.skip(end, " , / | - "); ts.at(next).key == "to" {
		return next
	}
	return end
}

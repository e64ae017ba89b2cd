package reading

import (
	"slices"

	"warden/engine/internal/value"
)

// This file finds the words with which a letter begins. letter.go finds where it ends.

const (
	// beforeLetterWords may come before any opening: "Also, could you please tell ...".
	beforeLetterWords wordList = " please also and finally lastly kindly could can would you ps , : @ "
	// sendingWords and letterNouns make an opening such as "Send a courier to". The ruleset may add nouns.
	sendingWords wordList = " send write pass forward deliver dispatch despatch a an this the following " +
		" private secret urgent by "
	letterNouns wordList = " letter message dispatch despatch note courier rider messenger word memo reply "
	// tellingVerbs have the recipient straight after them, and then what he is to be told.
	tellingVerbs wordList = " tell inform ask advise notify warn remind urge instruct order request assure message let "
	// tellingLinks come between the two, and are no part of the letter.
	tellingLinks wordList = " that to saying "
	// relayingVerbs may come before those: "Write to Ney and tell him to".
	relayingVerbs wordList = " tell telling ask asking inform informing say ordering "
	// afterNameMarks come between a name and the text.
	afterNameMarks wordList = " : , - – — "
	// sovereignWords greet a superior without his name.
	sovereignWords wordList = " sire majesty "
)

// openingForm is how a letter begins. The first three are sure to be meant as letters.
type openingForm int

const (
	noOpening      openingForm = iota
	plainOpening               // "Letter to Ney:", with a word of the ruleset's
	headedOpening              // "To Ney:", "Courier to Ney", or a From and To header
	toldOpening                // "Tell Ney that"
	salutedOpening             // "Dear Ney,"
	namedOpening               // "Ney: ...", or "Sire,"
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

// isFirm reports whether an opening is more than a greeting or a name.
func (o opening) isFirm() bool { return o.form != noOpening && o.form <= toldOpening }

func (r *reader) isLetterWord(t token) bool { return slices.Contains(r.Rules.Letters.Says, t.key) }

// soundsLikeLetter reports whether a line speaks to another commander.
func (r *reader) soundsLikeLetter(ts tokens) bool {
	o := r.openingOf(ts)
	return o.form != noOpening && o.doubt == ""
}

// openingOf returns the opening that a line begins with.
func (r *reader) openingOf(ts tokens) opening {
	if len(r.Rules.Letters.Says) == 0 || ts.isComment() {
		return opening{}
	}
	start := ts.afterLetterLead()
	for _, read := range []func(tokens, int) opening{r.headedAt, r.sentAt, r.toldAt, r.salutedAt} {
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
	if wish := ts.skip(i+1, " would like want wish "); ts.at(i).in(" i id ") && ts.at(wish).key == "to" {
		i = wish + 1 // "I'd like to"
	}
	return ts.skip(i, beforeLetterWords)
}

// headedAt reads an opening that has "to" or "for" before the name.
func (r *reader) headedAt(ts tokens, start int) opening {
	i := start
	for ts.at(i).in(sendingWords) || ts.at(i).in(letterNouns) || r.isLetterWord(ts.at(i)) {
		i++
	}
	isLetter := ts[start:i].holds(letterNouns) || ts[start:i].holds(" write ") || i > start && r.isLetterWord(ts[i-1])
	isPlain := i == start+1 && r.isLetterWord(ts[start]) && ts.at(i).key == "to"
	sender := r.afterSender(ts, i)
	if !ts.at(sender).in(" to for ") || i > start && !isLetter {
		return opening{}
	}
	name := ts.skip(sender+1, " : ")
	recipients, end, err := r.recipientsAt(ts, name)
	isToUnit := r.isOwnUnitAt(ts, name) && (!isPlain || err != nil)
	if isToUnit || err != nil && ts.at(ts.skip(name, " the ")).in(refereeWords) {
		return opening{}
	}
	o := opening{form: headedOpening, recipients: recipients, err: err}
	if err == nil {
		end = ts.skip(r.afterSender(ts, ts.afterStyleInBrackets(end)), " * _ ")
	}
	o.end = ts.skip(end, afterNameMarks)
	isMarked := o.end > end && ts[end].key != "," || ts.at(end).in(openingQuotes)
	switch {
	case isPlain && (err == nil || !r.places.has(ts, name)):
		o.form = plainOpening
		if ts.at(ts.skip(end, " and ")).in(relayingVerbs) {
			o.end = ts.afterTellingLink(end)
		}
	case err != nil && r.isMisspeltName(ts, name):
	case err != nil:
		return opening{}
	case isLetter && !isMarked && o.end == end: // "Send word to Ney that"
		o.form, o.end = toldOpening, ts.afterTellingLink(end)
	case isLetter:
	case !isMarked && !ts.isCapitalAddress(start, end): // "to Ney" may be the end of an order, and "For France!" a cry
		return opening{}
	case r.places.has(ts, name) || r.sides.has(ts, ts.skip(name, " the ")) && r.namesUnit(ts, ts.skip(o.end, " the ")):
		o.doubt = "This could be a letter, or an order."
	}
	return o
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

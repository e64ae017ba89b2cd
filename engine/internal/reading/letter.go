package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// afterLetterOpening returns the index after "letter to", or 0 if a line does not begin so.
func (r *reader) afterLetterOpening(ts tokens) int {
	i := ts.skip(0, bullets)
	if !r.isLetterWord(ts.at(i)) || ts.at(i+1).key != "to" {
		return 0
	}
	return i + 2
}

func (r *reader) beginsLetter(ts tokens) bool { return r.afterLetterOpening(ts) > 0 }

func (r *reader) isLetterWord(t token) bool { return slices.Contains(r.Rules.Letters.Says, t.key) }

// soundsLikeLetter reports whether a line speaks to another commander without the words that begin a letter.
func (r *reader) soundsLikeLetter(ts tokens) bool {
	start := ts.skip(0, salutations)
	named, end := r.recipientAt(ts, start)
	isAddress := ts[:start].holds(" dear ") || ts.at(end).key == ":"
	return start > 0 && isAddress && slices.ContainsFunc(named, r.canWriteTo)
}

// readLetter reads a letter whose first line is at an index and has the tokens ts. It returns the index of its last.
func (r *reader) readLetter(first int, ts tokens) (last int) {
	recipients, end, err := r.recipientsAt(ts, r.afterLetterOpening(ts))
	text, last := r.continueLetter(first, ts[ts.skip(end, headEnds):].written())
	switch line := first + 1; {
	case err != nil:
		r.refuse(line, nil, err)
	case text == "" || len(text) > longestNote:
		r.addError(line, nil, "Write the letter after the name, in no more than %d letters.", longestNote)
	default:
		for _, to := range recipients {
			letter := belief.Letter{From: r.Commander.ID, To: to.ID, Text: english.Shorten(text, longestNote)}
			r.sheet.Letters = append(r.sheet.Letters, letter)
		}
	}
	return last
}

// recipientsAt reads the names at i, and returns the index after them.
func (r *reader) recipientsAt(ts tokens, i int) (recipients []*value.Ref, end int, err error) {
	colon := ts.index(":")
	for {
		named, afterName := r.recipientAt(ts, i)
		if len(named) != 1 || !r.canWriteTo(named[0]) {
			return nil, afterName, r.noRecipientError(named, ts.at(i).raw)
		}
		if !slices.Contains(recipients, named[0]) {
			recipients = append(recipients, named[0])
		}
		i = ts.skip(afterName, separators)
		// A comma leads to another name in "to Ney, Eugene: come", but to the text in "to Ney, Eugene is late".
		next, _ := r.recipientAt(ts, i)
		isAnotherName := i <= colon && next != nil
		textBegins := i == afterName || ts.at(i-1).key == "," && !isAnotherName
		if textBegins {
			return recipients, afterName, nil
		}
	}
}

// recipientAt returns the commanders that the name at i could mean, and the index after it.
// Where a letter can go to anyone, the name of a side means each of its commanders.
func (r *reader) recipientAt(ts tokens, i int) (commanders []*value.Ref, end int) {
	if !r.Rules.Letters.ToAnyone {
		return r.commanders.match(ts, i)
	}
	named, end := r.commanderOrSide(ts, i)
	if named == nil && ts.at(i).key == "the" {
		named, end = r.commanderOrSide(ts, i+1)
	}
	if len(named) == 0 || named[0].Class != value.Side {
		return named, end
	}
	for _, side := range named {
		for _, commander := range r.World.CommandersOf(side).Items() {
			commanders = append(commanders, commander.Ref())
		}
	}
	return commanders, end
}

func (r *reader) canWriteTo(commander *value.Ref) bool {
	return value.Contains(r.Correspondents(), commander.Value())
}

// noRecipientError is the error for a name that means no one correspondent. typed is its first word.
func (r *reader) noRecipientError(named []*value.Ref, typed string) error {
	var names []string
	for _, commander := range r.Correspondents() {
		names = append(names, r.World.Name(commander.Ref()))
	}
	switch {
	case !r.Rules.Letters.ToAnyone:
		return fault.New("A letter goes to another commander of your side. %s", english.Suggest(typed, names))
	case len(named) > 1:
		return ambiguity(named)
	}
	return fault.New("A letter goes to another commander. %s", english.Offer(typed, names))
}

// continueLetter adds the lines below the first to a letter's text, up to a gap, another letter, or an order. It
// returns the whole text and the index of its last line. A line that could be either letter or order is an error.
func (r *reader) continueLetter(first int, text string) (whole string, last int) {
	for last = first; last+1 < len(r.lines); last++ {
		index := last + 1
		ts := r.tokensOf(index)
		if len(ts) == 0 || r.unread[index] != "" || r.endsLetter(ts, text) {
			break
		}
		if r.isOrder(ts) || r.mayBeDealing(ts) {
			r.addError(index+1, nil, "This could be an order, or more of the letter. "+
				"For an order, leave an empty line above it. For the letter, join it to the line above.")
			continue
		}
		text += " " + ts.written()
	}
	return strings.TrimSpace(text), last
}

// endsLetter reports whether a line is surely no part of the letter above it, whose text so far is given.
func (r *reader) endsLetter(ts tokens, text string) bool {
	if ts.isComment() || r.beginsLetter(ts) {
		return true
	}
	if d := r.dealingAt(ts, 0); d.order != "" { // "I will declare war on Saxony" may be a threat
		return d.err == nil && !ts.holds(speakers) && !tokenize(text, 0).isUnfinished() && !strings.HasSuffix(text, ",")
	}
	to := r.addressAt(ts, r.afterOpening(ts, 0))
	afterUnit := ts.at(to.end)
	isPlainForm := to.found() && afterUnit.key == ":"
	if isPlainForm || r.isMisaddressed(ts) {
		return true
	}
	// "Zieten will march ..." and "Zieten marches at dawn." may be news for the recipient, as may what follows a comma.
	isStatement := strings.HasSuffix(afterUnit.key, "s") && ts[len(ts)-1].key == "."
	isProse := afterUnit.in(fillers) || isStatement || strings.HasSuffix(text, ",")
	return r.isOrder(ts) && (ts[0].in(bullets) || !isProse)
}

// isMisaddressed reports whether a line is an order in the plain form, with a slip in the unit's name.
func (r *reader) isMisaddressed(ts tokens) bool {
	colon := ts.index(":")
	return colon > 0 && r.verbs.has(ts, colon+1) && r.units.hasNear(ts[:colon], ts.nextWord(0))
}

// mayBeDealing reports whether a line below a letter begins as a dealing does, and is not plainly to the reader.
func (r *reader) mayBeDealing(ts tokens) bool {
	orders, end := r.dealings.match(ts, r.afterSpeaker(ts, 0))
	return orders != nil && !ts.at(end).in(correspondents)
}

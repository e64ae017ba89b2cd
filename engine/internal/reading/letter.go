package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/internal/english"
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

// letterWords lists the ruleset's words for a letter, such as "dispatch". It is nil if commanders cannot write.
func (r *reader) letterWords() []string {
	if r.Rules.Post == nil {
		return nil
	}
	return r.Rules.Post.Letters
}

func (r *reader) isLetterWord(t token) bool { return slices.Contains(r.letterWords(), t.key) }

// readLetter reads a letter whose first line is at an index and has the tokens ts. It returns the index of its last.
func (r *reader) readLetter(first int, ts tokens) (last int) {
	recipients, end, unknown := r.recipientsAt(ts, r.afterLetterOpening(ts))
	text, last := r.continueLetter(first, ts[ts.skip(end, headEnds):].written())
	switch line := first + 1; {
	case recipients == nil:
		r.addError(line, nil, "A letter goes to another commander of your side. %s",
			english.Suggest(unknown, r.colleagueNames()))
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

// recipientsAt reads the names at i, and returns the index after them. If one is no colleague's there are no
// recipients, and unknown is its first word.
func (r *reader) recipientsAt(ts tokens, i int) (recipients []*value.Ref, end int, unknown string) {
	colon := ts.index(":")
	for {
		named, afterName := r.commanders.match(ts, i)
		if len(named) != 1 || !r.isColleague(named[0]) {
			return nil, afterName, ts.at(i).raw
		}
		if !slices.Contains(recipients, named[0]) {
			recipients = append(recipients, named[0])
		}
		i = ts.skip(afterName, separators)
		// A comma leads to another name in "to Ney, Eugene: come", but to the text in "to Ney, Eugene is late".
		isAnotherName := i <= colon && r.commanders.has(ts, i)
		textBegins := i == afterName || ts.at(i-1).key == "," && !isAnotherName
		if textBegins {
			return recipients, afterName, ""
		}
	}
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
		if r.isOrder(ts) {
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

func (r *reader) colleagueNames() []string {
	var names []string
	for _, commander := range r.World.CommandersOf(r.Side()).Items() {
		if commander.Ref() != r.Commander {
			names = append(names, r.World.Name(commander.Ref()))
		}
	}
	return names
}

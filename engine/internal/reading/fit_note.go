package reading

import (
	"slices"
	"strings"

	"warden/internal/english"
)

// beginsNote reports whether "note:" is at i.
func (ts tokens) beginsNote(i int) bool { return ts.at(i).key == "note" && ts.at(i+1).key == ":" }

// noteEnd returns the index after a note that begins at i. It runs to the end of its line, or to a semicolon before
// another order. It takes in the next line too if that carries on a sentence or a quotation.
func (r *reader) noteEnd(ts tokens, i int) int {
	start := i + 2
	if closing := ts.quotedNoteEnd(start); closing != nowhere {
		return closing
	}
	for end := start; end < len(ts); end++ {
		t, before := ts[end], ts[end-1]
		runsOn := t.isWord && !t.isCapitalised() && !before.in(sentenceEnds) && !r.addressAt(ts, end).found()
		if t.opens && !runsOn || before.key == ";" && r.beginsOrder(ts, end) {
			return end
		}
	}
	return len(ts)
}

// quotedNoteEnd returns the index after a note that is written as a receipt has it, (note: "..."), given that of the
// token after its colon. It is nowhere for any other.
func (ts tokens) quotedNoteEnd(start int) int {
	if ts.at(start).key != `"` || ts.at(start-3).key != "(" {
		return nowhere
	}
	for i := start + 1; i < min(len(ts), start+longestNote); i++ {
		endsLine := i+2 >= len(ts) || ts[i+2].opens
		if ts[i].key == `"` && ts.at(i+1).key == ")" && endsLine {
			return i + 2
		}
	}
	return nowhere
}

// noteText returns the words of a note, whose tokens begin with "note:".
func noteText(ts tokens) string {
	text := ts[2:].written()
	if inner, isQuoted := strings.CutSuffix(text, `")`); isQuoted && strings.HasPrefix(inner, `"`) {
		return inner[1:]
	}
	return strings.TrimRight(text, ".);")
}

// note gathers the words that were not acted on, and then any that followed "note:".
func (s *step) note() string {
	var spare, asides []string
	var run terms
	finish := func() {
		if slices.ContainsFunc(run, isWorthANote) {
			spare = append(spare, run.tokens().asNote())
		}
		run = nil
	}
	for i, t := range s.ts {
		switch {
		case t.isNote:
			finish()
			asides = append(asides, t.text)
		case s.used[i] || t.duty == subject || t.duty == accompanies || t.duty == excepted || t.mood == chatted:
			finish()
		default:
			run = append(run, t)
		}
	}
	finish()
	if spare != nil {
		asides = slices.Insert(asides, 0, strings.Join(spare, " ... "))
	}
	return english.Shorten(strings.Join(slices.DeleteFunc(asides, func(text string) bool { return text == "" }), "; "), longestNote)
}

// isWorthANote reports whether a term says more than how its sentence hangs together.
func isWorthANote(t *term) bool {
	isSaid := t.is(unknown|harmless|lesserVerb|cautions|openEnded|predicate|unitName|otherName|figure|enemy) && !t.is(exception)
	isPartOfVerb := t.is(going|staying|causing|filler|hesitation|anyRole) && t.mood == meant
	return isSaid && !isPartOfVerb
}

// asNote writes a run that says something, without the marks around it or a last "and".
func (ts tokens) asNote() string {
	isLoose := func(t token) bool { return t.key == "and" || !t.isWord && t.key != ")" }
	end := len(ts)
	for end > 0 && isLoose(ts[end-1]) {
		end--
	}
	return strings.Trim(ts[min(ts.nextWord(0), end):end].written(), "()")
}

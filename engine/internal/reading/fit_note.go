package reading

import (
	"slices"
	"strings"

	"warden/internal/english"
)

// This file finds where a note that a player has written begins and ends, and makes an order's note.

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
		endsWithLine := ts[end].opens && !r.noteRunsOn(ts, end)
		if endsWithLine || ts[end-1].key == ";" && r.beginsOrder(ts, end) {
			return end
		}
	}
	return len(ts)
}

// noteRunsOn reports whether the line that begins at i carries on a sentence of the note above it.
func (r *reader) noteRunsOn(ts tokens, i int) bool {
	isSmallWord := ts[i].isWord && !ts[i].isCapitalised()
	return isSmallWord && !ts[i-1].in(sentenceEnds) && !r.addressAt(ts, i).found()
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
	var parts []string
	if spare := s.spareWords(); spare != "" {
		parts = append(parts, spare)
	}
	for _, t := range s.ts {
		if t.isNote && t.text != "" {
			parts = append(parts, t.text)
		}
	}
	return english.Shorten(strings.Join(parts, "; "), longestNote)
}

// spareWords writes each run of spare terms that says something, with dots between the runs.
func (s *step) spareWords() string {
	var runs []string
	for from := 0; from < len(s.ts); {
		to := from
		for to < len(s.ts) && s.isSpare(to) {
			to++
		}
		if run := s.ts[from:to]; slices.ContainsFunc(run, isWorthANote) {
			runs = append(runs, run.tokens().asNote())
		}
		from = to + 1
	}
	return strings.Join(runs, " ... ")
}

// isSpare reports whether the term at i has been put to no use, and is neither small talk nor a note already.
func (s *step) isSpare(i int) bool {
	t := s.ts[i]
	saysWho := t.duty == subject || t.duty == accompanies || t.duty == excepted
	return !s.used[i] && !saysWho && !t.isNote && t.mood != chatted
}

// isWorthANote reports whether a term says more than how its sentence hangs together.
func isWorthANote(t *term) bool {
	const telling = unknown | harmless | lesserVerb | cautions | openEnded | predicate | unitName | otherName | figure |
		enemy
	isPartOfVerb := t.is(going|staying|causing|filler|hesitation|anyRole) && t.mood == meant
	return t.is(telling) && !t.is(exception) && !isPartOfVerb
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

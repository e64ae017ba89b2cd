package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/internal/fault"
)

// This file reads what a ruleset declares as two phrases that may be anywhere in a sentence: some idioms, such as
// "if he meets 800 or more, fall back", and pitfalls. Of such an idiom, the deed says what to do and the measure when.

// conditionEnds part a condition from what hangs on it.
const conditionEnds wordList = " , then "

// fitPair acts on an idiom of two parts that begins at i, with a condition or with its deed. Both parts must come
// before the end of the sentence, and a sentence with a negation in it is never acted on.
func (s *step) fitPair(i int) error {
	hasPairs := slices.ContainsFunc(s.rule.Idioms, func(idiom *rules.Idiom) bool { return idiom.With != nil })
	if !hasPairs || !s.ts[i].is(condition|predicate|unknown) {
		return nil
	}
	rest := s.ts[i:s.ts.find(i, stop)]
	m := matcher{reader: s.reader, ts: rest.tokens()}
	isCondition := s.ts[i].mood == supposed
	for _, idiom := range s.rule.Idioms {
		deed := m.longestAt(idiom.With, 0)
		if isCondition {
			deed = m.firstBetween(idiom.With, 0, len(m.ts))
		}
		if !deed.found() || m.ts.holds(reversals) {
			continue
		}
		measure := m.firstBetween(idiom.Says, 0, len(m.ts))
		if !measure.found() || countsTimeOrDistance(m.ts, measure.end-1) {
			continue
		}
		// In "if they fall back with 800 or more", the deed is only a part of the condition.
		isSupposed := isCondition && deed.start < measure.start && !m.ts[:deed.start].holds(conditionEnds)
		if !isSupposed && !s.areParted(rest, deed, measure) {
			s.coverPair(i, rest, deed, measure)
			return s.follow(idiom, measure)
		}
	}
	return nil
}

// termOf returns the index of the term that has the token at some index of all their tokens.
func (ts terms) termOf(index int) int {
	for i, t := range ts {
		index -= len(t.ts)
		if index < 0 {
			return i
		}
	}
	return len(ts) - 1
}

// areParted reports whether the two parts of an idiom are about different things, since an "otherwise" or another
// detail comes between them: "if he has 300 or more attack, else fall back".
func (s *step) areParted(ts terms, one, other phraseMatch) bool {
	first, second := ts.termOf(min(one.start, other.start)), ts.termOf(max(one.start, other.start))
	between := s.with(ts)
	for i := first + 1; i < second; i++ {
		if ts[i].detailOf(s.rule) != nil && !between.isOnlySpokenOf(i) || ts[i].ts.holds(otherCases) {
			return true
		}
	}
	return false
}

// countsTimeOrDistance reports whether a number is at i that the next word makes no strength: "over 2 turns".
func countsTimeOrDistance(ts tokens, i int) bool {
	_, isNumber := ts.at(i).number()
	return isNumber && timesAndDistances.has(strings.TrimSuffix(ts.at(i+1).key, "s"))
}

// coverPair accounts for the terms of an idiom of two parts, which begin at i. A condition is kept whole as a note, for
// the referee. It is understood but for any other figure, time, place or unit that is in it.
func (s *step) coverPair(i int, rest terms, deed, measure phraseMatch) {
	from, to := rest.termOf(measure.start), rest.termOf(measure.end-1)+1
	end := len(rest)
	if rest[0].mood != supposed {
		end = rest.find(to, joint)
		s.useAll(i+from, i+to)
		s.useAll(i, i+rest.termOf(deed.end-1)+1)
	}
	for at, t := range rest[:end] {
		s.excused[i+at] = at >= from && at < to || !t.is(figure|timeWord|placeName|unitName|otherName)
	}
}

// checkPitfalls refuses, or warns of, any of the order's pitfalls whose words are no part of an idiom or a note.
func (s *step) checkPitfalls() error {
	if s.rule.Pitfalls == nil {
		return nil
	}
	all, unheeded := s.wordsForPitfalls()
	has := func(ts tokens, phrases []string) bool {
		return matcher{reader: s.reader, ts: ts}.firstBetween(phrases, 0, len(ts)).found()
	}
	for _, pitfall := range s.rule.Pitfalls {
		if !has(unheeded, pitfall.Says) || pitfall.With != nil && !has(all, pitfall.With) {
			continue
		}
		if !pitfall.OnlyWarns {
			return fault.New("%s", pitfall.Message)
		}
		s.warnings = append(s.warnings, pitfall.Message)
	}
	return nil
}

// wordsForPitfalls returns all the step's tokens but for its notes, and the same without the details that have been
// acted on. A semicolon stands for each of those, so that no phrase is found across the gap.
func (s *step) wordsForPitfalls() (all, unheeded tokens) {
	for i, t := range s.ts {
		switch {
		case t.isNote:
		case s.used[i] && t.is(ruleDetail):
			all, unheeded = append(all, t.ts...), append(unheeded, token{key: ";"})
		default:
			all, unheeded = append(all, t.ts...), append(unheeded, t.ts...)
		}
	}
	return all, unheeded
}

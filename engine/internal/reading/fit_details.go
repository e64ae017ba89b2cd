package reading

import (
	"errors"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// This file acts on details, which are the phrases that give arguments by themselves: flags, choices and idioms.

var otherDoers = listed("otherDoers")

// fitDetail acts on a flag, a choice or an idiom at i. A verb may be one too, as "forced march" is.
func (s *step) fitDetail(i int) error {
	t := s.ts[i]
	detail := t.detailOf(s.rule)
	if detail == nil && s.used[i] && t.is(ruleVerb) {
		detail = s.idiomWithin(t)
	}
	switch {
	case detail == nil || !s.used[i] && s.isOnlySpokenOf(i):
		return nil
	case detail.idiom != nil && len(detail.idiom.Gives) == 0: // it is there to be kept as a note
		s.excused[i] = true
		return nil
	case t.is(limit) && s.ts.at(s.ts.skip(i+1, determiner)).is(placeName): // "avoid Minden"
		return fault.New("%q cannot keep a unit away from a place. Say which way it is to go.", t.written())
	}
	s.use(i)
	s.checkObject(i)
	return s.giveDetail(i, detail)
}

// giveDetail gives the arguments that the detail at i stands for.
func (s *step) giveDetail(i int, detail *sense) error {
	a := detail.argument
	switch {
	case detail.idiom != nil:
		return s.follow(detail.idiom, detail.match)
	case a.Type.Kind == value.Flag:
		return s.give(a, value.OfBool(true))
	case a.Type.Kind == value.Numeric:
		return s.fitLimit(i, a)
	case a.EnclosesPlace():
		place, err := s.placeFrom(detail.match.place)
		return errors.Join(err, s.give(a, place))
	}
	if lead := s.ts.before(i, filler|indefinite); s.isKeywordFor(a, lead) {
		s.use(lead)
	}
	return s.give(a, value.OfText(detail.choice))
}

// idiomWithin returns an idiom with which a verb begins, as "delay back" may with "delay"; or nil.
func (s *step) idiomWithin(verb *term) *sense {
	stems := append(stemsOf(verb.first()), stem{}) // the empty stem stands for the word as it is written
	for _, idiom := range s.rule.Idioms {
		for _, first := range stems {
			m := matcher{reader: s.reader, ts: verb.ts, stem: first.word}
			if found := m.longestAt(idiom.Says, 0); found.found() && idiom.With == nil {
				return &sense{order: s.rule, idiom: idiom, match: found}
			}
		}
	}
	return nil
}

// follow gives the arguments that an idiom stands for, with the number and the place that were in its phrase.
func (s *step) follow(idiom *rules.Idiom, m phraseMatch) error {
	place := value.Null()
	if m.place != nil {
		var err error
		place, err = s.placeFrom(m.place)
		if err != nil {
			return err
		}
	}
	for _, gives := range idiom.Gives {
		for _, item := range gives.Expr.Eval(s.World, s.unit.Value(), m.number, place).Several() {
			if err := s.give(s.rule.Argument(gives.Name), item); err != nil {
				return err
			}
		}
	}
	return nil
}

// isOnlySpokenOf reports whether the detail at i is a noun, as in "expect an attack" or "wait for the attack".
func (s *step) isOnlySpokenOf(i int) bool {
	if !s.ts[i].isDetailLikeNoun() {
		return false
	}
	lead := i - 1
	for len(s.ts.at(lead).ts) == 1 && s.ts[lead].first().in(nounModifiers) {
		lead--
	}
	before := s.ts.at(lead)
	if before.isJust("up") { // "take up a defence"
		before = s.ts.at(lead - 1)
	}
	hasArticle := s.ts[lead+1 : i].holds(determiner | indefinite)
	canMakeIt := before.is(causing|harmless|going|ruleVerb|joint|unitName) && !before.is(ruleDetail)
	isMade := canMakeIt && s.ts.at(i-1).is(indefinite)                          // "launch an attack"
	isAwaited := before.last().in(beforeDetailAsNoun) && !before.is(ruleDetail) // "guard against attack"
	return s.ts.isTalkedAbout(i) || hasArticle && !isMade || isAwaited
}

// isDetailLikeNoun reports whether a term is a detail that could also be a noun for a deed, as "attack" could.
func (t *term) isDetailLikeNoun() bool {
	const mostWords = 2
	return t.is(ruleDetail) && t.text == "" && !t.isOneChoice() && len(t.ts) <= mostWords
}

// checkObject doubts the detail at i if it has an object that it cannot heed, as in "avoid the woods", or if somebody
// else may be the one to do it.
func (s *step) checkObject(i int) {
	const objectIsNote = "%q is acted on by itself, and %q is kept only as a note."
	t, next := s.ts[i], s.ts.at(i+1)
	followsOtherDoer := s.ts.at(s.ts.before(i, filler|being)).first().in(otherDoers) && !s.opensSentence(i)
	switch {
	case t.is(limit) && next.is(unknown|harmless) && !s.excused[i+1]:
		s.doubt(objectIsNote, t.written(), next.written())
	case followsOtherDoer, next.is(self):
		s.doubt("It is not clear who is to %s.", t.first().raw)
	case next.word() == "the" && s.ts.at(i+2).isObjectThatMatters():
		s.doubt(objectIsNote, t.written(), s.quote(i+1, i+3))
	}
}

// isObjectThatMatters reports whether a term would add something to a detail: "defend the ford", not "defend the town".
func (t *term) isObjectThatMatters() bool {
	return t.duty != subject && t.is(unknown|harmless|unitName) && !t.first().in(obviousObjects)
}

// opensSentence reports whether only a pronoun and the like come before the term at i in its sentence or its step.
func (s *step) opensSentence(i int) bool {
	before := s.ts.before(i, filler|being|pronoun|toRole)
	return before == nowhere || s.ts[before].is(stop|sequel|contrast)
}

package reading

import (
	"errors"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file gives numbers to arguments. Some are limits, which say how far one of an order's choices applies, as in
// "avoid from 800 points". [rules.Order.LimitedBy] says which those are.

// fitNumber gives the number at i to an argument, if there is one for it.
func (s *step) fitNumber(i int) error {
	number := s.ts[i].number
	if number.IsNull() {
		return nil
	}
	a, end := s.argumentForNumber(i)
	if a == nil {
		a = s.onlyNumberWanting(i)
	}
	if a == nil || s.isOtherThanLimit(a, i, end) {
		return nil
	}
	if s.isKeywordFor(a, i-1) {
		s.use(i - 1)
	}
	if before := s.ts.at(i - 1); before.is(causing|leaving|toRole) && !s.used[i-1] {
		s.doubt("It is not clear what %q does to the number %s.", before.written(), s.ts[i].written())
	}
	s.useAll(i, end)
	return s.give(a, number)
}

// argumentForNumber returns the argument that the words after the number at i name, or the word before it; or else the
// first, if the number comes straight after the verb; or nil. end is the index after the number and those words.
func (s *step) argumentForNumber(i int) (chosen *rules.Argument, end int) {
	end = i + 1
	followsVerb := s.isUsedVerb(s.ts.before(i, filler))
	for _, a := range s.rule.Arguments {
		if itemKind(a) != value.Numeric || !s.hasRoomIn(a) {
			continue
		}
		afterMeasure := s.afterPhrase(a.FollowedBy, i+1)
		isLedTo := s.isKeywordFor(a, i-1) || a == s.rule.Arguments[0] && followsVerb
		if afterMeasure > end || chosen == nil && isLedTo {
			chosen, end = a, afterMeasure
		}
	}
	return chosen, end
}

// onlyNumberWanting returns the argument for the figure at i, if that is the only one in the step, and the order must
// have just one number; or nil. Unless the figure follows a place, as in "tax Minden 50", that is a guess.
func (s *step) onlyNumberWanting(i int) *rules.Argument {
	wanting := slices.DeleteFunc(slices.Clone(s.rule.Arguments), func(a *rules.Argument) bool {
		return a.Type.Kind != value.Numeric || a.Optional
	})
	if len(wanting) != 1 || s.ts[:i].holds(figure) || s.ts[i+1:].holds(figure) {
		return nil
	}
	if !s.ts.at(s.ts.before(i, filler)).is(placeName) || s.ts.at(i+1).is(unknown) {
		s.doubt("%s is taken as the %s.", s.ts[i].written(), wanting[0].Name)
	}
	return wanting[0]
}

// afterPhrase returns the index after the terms that the longest of some phrases covers at i, or i.
func (s *step) afterPhrase(phrases []string, i int) int {
	const reach = 6
	near := s.ts[min(i, len(s.ts)):min(i+reach, len(s.ts))]
	count := matcher{reader: s.reader, ts: near.tokens()}.longestAt(phrases, 0).end
	for ; count > 0; i++ {
		count -= len(s.ts[i].ts)
	}
	return i
}

// fitLimit acts on the keyword of a limit at i. It gives the choice that is limited, and the number if one follows.
func (s *step) fitLimit(i int, a *rules.Argument) error {
	list, choice := s.rule.LimitedBy(a)
	err := s.give(list, value.OfText(choice))
	if number := s.ts.at(i + 1).number; !number.IsNull() {
		s.useAll(i+1, s.afterPhrase(a.FollowedBy, i+2))
		err = errors.Join(err, s.give(a, number))
	}
	return err
}

// isOtherThanLimit reports whether the measure from i to end looks like a value for a limit, and may be about something
// else: "attack with 200 points". It is the limit only if it plainly goes with the limited choice: "avoid 800 points".
// If that choice has been given and the measure is not plainly its limit, that is a doubt.
func (s *step) isOtherThanLimit(a *rules.Argument, i, end int) bool {
	list, choice := s.rule.LimitedBy(a)
	if list == nil {
		return false
	}
	if !value.Contains(s.args.Get(list.Name).Items(), value.OfText(choice)) {
		return true
	}
	since := s.sinceLastUsed(i)
	followsChoice := s.isLatestChoice(list, choice) && !since.holds(joint|stop)
	isCeiling := s.ts.at(end).word() == "or" && s.ts.at(end+1).ts.holds(lesser) // "300 points or less"
	isOtherAmount := since.tokens().holds(beforeOtherAmounts + lesser)          // "with 300 points"
	if followsChoice && !isCeiling && !isOtherAmount {
		return false
	}
	measure := s.quote(i, end)
	s.doubt("%q is kept only as a note. To make it a limit, write %q.", measure, a.Says[0]+" "+measure)
	return true
}

// limitMissedAt returns the limit, if any, that an unused figure at i may have been meant for: one that has not been
// given, and whose choice comes last before it, as in "avoid three times his points".
func (s *step) limitMissedAt(i int) *rules.Argument {
	if s.rule == nil || s.sinceLastUsed(i).holds(joint|stop) {
		return nil
	}
	for _, a := range s.rule.Arguments {
		list, choice := s.rule.LimitedBy(a)
		if list != nil && !s.isGiven(a) && s.isLatestChoice(list, choice) {
			return a
		}
	}
	return nil
}

// isLatestChoice reports whether a choice is the last that has been given to a list.
func (s *step) isLatestChoice(list *rules.Argument, choice string) bool {
	chosen := s.args.Get(list.Name).Items()
	return len(chosen) > 0 && chosen[len(chosen)-1].Text() == choice
}

// sinceLastUsed returns the terms before i that follow the last one to be acted on.
func (s *step) sinceLastUsed(i int) terms {
	start := i
	for start > 0 && !s.used[start-1] {
		start--
	}
	return s.ts[start:i]
}

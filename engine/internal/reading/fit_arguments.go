package reading

import (
	"errors"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file gives a step's terms to the arguments of its order. Details, numbers, places and idioms of two parts each
// have a file of their own.

// fitArguments gives the step's terms to the arguments of its order, in whatever order they come.
func (s *step) fitArguments() error {
	if s.rule == nil {
		return s.fitPlaces() // "stay at Minden" still has a place to account for
	}
	for i := range s.ts {
		if err := s.fitTerm(i); err != nil {
			return err
		}
	}
	if err := s.fitPlaces(); err != nil {
		return err
	}
	return s.checkUnknownNames()
}

// fitTerm gives the order whatever the term at i has for it. Places are left until all the other terms are done.
func (s *step) fitTerm(i int) error {
	switch t := s.ts[i]; {
	case s.excused[i]:
		return nil
	case s.ts.beginsCondition(i):
		return s.fitPair(i)
	case !t.canGiveArguments():
		return nil
	case t.is(figure) && !s.used[i]:
		return s.fitNumber(i)
	case t.duty == argument || t.is(otherName):
		return s.fitThings(i)
	}
	return errors.Join(s.fitDetail(i), s.fitPair(i), s.checkChoiceAfter(i))
}

// canGiveArguments reports whether a term is in the order itself, or in what that is for: "so as to attack".
func (t *term) canGiveArguments() bool { return t.mood == meant || t.mood == intended }

// checkChoiceAfter returns an error if a keyword is at i that must be followed by a choice, and is not.
func (s *step) checkChoiceAfter(i int) error {
	next := s.ts.at(s.ts.skip(i+1, indefinite))
	for _, a := range s.ts[i].keywordsOf(s.rule) {
		if a.Type.Choices != nil && !s.isGiven(a) && next.is(unknown|body) && next.detailOf(s.rule) == nil {
			cure := english.Offer(next.written(), a.Type.Choices)
			return fault.New("%q is not a %s. %s", next.written(), a.Name, cure)
		}
	}
	return nil
}

// thingsNamedBy lists all that a name could mean, whether it is of the commander's own units or of anything else.
func thingsNamedBy(t *term) []*value.Ref {
	things := slices.Clone(t.things)
	for _, p := range t.parties {
		things = append(things, p.units...)
	}
	return things
}

// fitThings gives the units, or the side or the commander, at i to the first argument that takes such a thing.
func (s *step) fitThings(i int) error {
	t := s.ts[i]
	if t.is(otherName) && t.things == nil {
		return nil
	}
	for _, a := range s.rule.Arguments {
		suited := slices.DeleteFunc(thingsNamedBy(t), func(thing *value.Ref) bool { return thing.Class != itemKind(a) })
		switch {
		case len(suited) == 0 || !s.hasRoomIn(a):
			continue
		case len(suited) > 1:
			return s.ambiguity(suited)
		}
		s.use(i)
		if lead := s.ts.before(i, beforeName); s.isKeywordAt(lead) {
			s.use(lead)
		}
		return s.give(a, suited[0].Value())
	}
	return nil
}

// checkUnknownNames returns an error if words that name nothing stand where the name of a thing would.
func (s *step) checkUnknownNames() error {
	for i, t := range s.ts {
		if !t.is(unknown|figure) || s.used[i] || t.mood != meant {
			continue
		}
		for _, a := range s.rule.Arguments {
			switch {
			case !s.standsFor(a, i):
			case itemKind(a) == value.Place:
				return s.noSuchPlace(t)
			case itemKind(a).IsThing():
				return fault.New("No %s is called %q. Check it against your report.", itemKind(a), t.written())
			}
		}
	}
	return nil
}

// standsFor reports whether the unused term at i seems to be meant as an argument's value: "march to Atlantis".
func (s *step) standsFor(a *rules.Argument, i int) bool {
	t, lead := s.ts[i], s.leadOf(i)
	followsVerb := s.isUsedVerb(lead) || s.ts.at(lead).is(toRole)
	isLedTo := s.isKeywordFor(a, lead) || a == s.rule.Arguments[0] && followsVerb
	isLikeName := t.first().isCapitalised() || t.is(figure) && s.World.Grid() != nil
	return isLedTo && (s.isWanting(a) || isLikeName && s.hasRoomIn(a))
}

// isUsedVerb reports whether a verb that has been acted on is at i, which may be nowhere.
func (s *step) isUsedVerb(i int) bool { return s.ts.at(i).is(anyVerb) && s.used[i] }

// isKeywordAt reports whether the term at i, which may be nowhere, can lead to any argument of the order.
func (s *step) isKeywordAt(i int) bool { return len(s.ts.at(i).keywordsOf(s.rule)) > 0 }

// isKeywordFor reports whether the term at i, which may be nowhere, can lead to some argument.
func (s *step) isKeywordFor(a *rules.Argument, i int) bool {
	return slices.Contains(s.ts.at(i).keywordsOf(s.rule), a)
}

// isGiven reports whether an argument has a value yet.
func (s *step) isGiven(a *rules.Argument) bool { return !s.args.Get(a.Name).IsNull() }

// isWanting reports whether an argument must have a value, and has none yet.
func (s *step) isWanting(a *rules.Argument) bool { return !a.Optional && !s.isGiven(a) }

// hasRoomIn reports whether an argument can still be given something, as a list always can.
func (s *step) hasRoomIn(a *rules.Argument) bool { return !s.isGiven(a) || a.Type.Kind == value.List }

// give sets an argument, or adds an item to one that is a list. A list has each text once, but may repeat a thing, as
// a route may pass a place twice. It is an error to give any other argument two different values.
func (s *step) give(a *rules.Argument, item value.Value) error {
	old := s.args.Get(a.Name)
	if a.Type.Kind == value.List {
		isRepeat := item.Kind() == value.Text && value.Contains(old.Items(), item)
		if !isRepeat {
			s.args = s.args.With(a.Name, value.OfList(append(slices.Clone(old.Items()), item)))
		}
		return nil
	}
	if !old.IsNull() && !value.Equal(old, item) {
		return fault.New("This says both %s and %s. Choose one.", old, item)
	}
	s.args = s.args.With(a.Name, item)
	return nil
}

package reading

import (
	"slices"
	"strings"
	"unicode"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// This file gives each place in a step its part: where the unit is, where it goes, or what it passes on the way.

// noRole is the role of a place that has no word to give it one: "advance Minden".
const noRole class = 0

// leadOf returns the index of the term that gives the place at i its role, or else of the last before it that matters.
// Places in a list share that of the first. The index is nowhere if the place comes first.
func (s *step) leadOf(i int) int {
	for i--; i >= 0; i-- {
		t := s.ts[i]
		isInList := t.is(placeName) || t.is(joint) && s.ts.at(s.ts.before(i, joint|filler)).is(placeName)
		isPadding := t.is(filler|harmless|beforeName|indefinite|possessive) || t.word() == "-"
		switch {
		case t.is(anyRole | leaving), s.isKeywordAt(i) && !t.is(conjunction):
			return i
		case isInList:
		case !isPadding, t.is(anyVerb | lesserVerb):
			return i
		}
	}
	return nowhere
}

// roleAt returns the role of the place at i: one of those of anyRole, road, or noRole.
func (s *step) roleAt(i int) class {
	lead, next := s.ts.at(s.leadOf(i)), s.ts.at(i+1)
	isViaOrVerb := lead.is(viaRole) && lead.is(going) // "route"
	switch {
	case next.is(road) && !next.is(toRole):
		return road
	case lead.isJust("between") && !s.isMarch() && next.is(conjunction): // "the bridge between Minden and Uchte"
		return fromRole
	case lead.is(leaving) && !lead.is(toRole):
		return fromRole
	case isViaOrVerb && !s.ts[:i].holds(placeName) && !s.ts[i:].holds(toRole): // it is the verb
		return noRole
	}
	for _, role := range []class{toRole, fromRole, viaRole, atRole} {
		if lead.is(role) {
			return role
		}
	}
	return noRole
}

// isHere reports whether a term is the place where the unit is as the step begins.
func (s *step) isHere(t *term) bool { return t.is(placeName) && slices.Contains(t.things, s.at) }

// isGoal reports whether the term at i is a place that the unit could be told to go to.
func (s *step) isGoal(i int) bool {
	t := s.ts[i]
	if !t.is(placeName) || t.mood != meant {
		return false
	}
	switch s.roleAt(i) {
	case toRole:
		return true
	case noRole, atRole:
		lead := s.leadOf(i)
		isGoneTo := s.ts.at(lead).is(going) || s.ts.at(lead-1).is(taking) // "march Minden", "gather at Minden"
		return !s.isHere(t) || isGoneTo && !s.ts[i+1:].holds(placeName)
	}
	return false
}

// firstGoal returns the index of the first such place, or nowhere.
func (s *step) firstGoal() int {
	for i := range s.ts {
		if s.isGoal(i) {
			return i
		}
	}
	return nowhere
}

// lastGoal returns the index of the last such place, or nowhere.
func (s *step) lastGoal() int {
	for i := range slices.Backward(s.ts) {
		if s.isGoal(i) {
			return i
		}
	}
	return nowhere
}

// fitPlaces gives the step's places to the arguments of its order.
func (s *step) fitPlaces() error {
	var places []int
	for i, t := range s.ts {
		if t.is(placeName) && t.mood == meant && !s.used[i] {
			places = append(places, i)
		}
	}
	if s.isMarch() {
		return s.fitMarch(places)
	}
	for _, i := range places {
		if err := s.fitPlace(i); err != nil {
			return err
		}
	}
	return s.fitPlaceInHand()
}

// fitPlaceInHand gives a later step of a plan the place that "it" means: "march to Minden, then storm it".
func (s *step) fitPlaceInHand() error {
	if s.earlier == nil || s.rule == nil || len(s.rule.Arguments) == 0 {
		return nil
	}
	a := s.rule.Arguments[0]
	isObject := a.Type.Kind == value.Place && len(a.Says) == 0 && !s.isGiven(a)
	for i, t := range s.ts {
		if isObject && t.isJust("it") && s.isUsedVerb(i-1) {
			s.use(i)
			return s.give(a, s.at.Value())
		}
	}
	return nil
}

// fitPlace gives the place at i to the argument that its role suits, if there is one.
func (s *step) fitPlace(i int) error {
	from, _ := s.ts.segmentAround(i)
	// In prose, "dig in at Minden" may say only where the unit is.
	isWhereItIs := s.isHere(s.ts[i]) && (s.ts[from:i].holds(staying) || !s.isPlain && s.roleAt(i) == atRole)
	describesUnit := isWhereItIs && s.ts.at(i-2).duty == subject && s.ts[i+1:].holds(placeName) // "the 2nd at Minden"
	if a := s.argumentFor(i); a != nil && !describesUnit && (!isWhereItIs || !a.Optional) {
		return s.givePlace(a, i)
	}
	if s.isHere(s.ts[i]) {
		s.usePlace(i)
	}
	return nil
}

// argumentFor returns the argument that the place at i can be given to, or nil. It goes by the ruleset's keywords, then
// by what English makes of those, and then by which come first.
func (s *step) argumentFor(i int) *rules.Argument {
	if s.rule == nil {
		return nil
	}
	lead, role := s.leadOf(i), s.roleAt(i)
	byKeyword := func(a *rules.Argument) bool { return s.isKeywordFor(a, lead) }
	byEnglish := func(a *rules.Argument) bool { return s.isSaidWith(a.Says, role) }
	byPosition := func(a *rules.Argument) bool {
		if role == noRole {
			return len(a.Says) == 0 || a == s.rule.Arguments[0]
		}
		return len(a.Says) == 0 && role.has(toRole|atRole|viaRole)
	}
	for _, suits := range []func(*rules.Argument) bool{byKeyword, byEnglish, byPosition} {
		for _, a := range s.rule.Arguments {
			if itemKind(a) == value.Place && !a.EnclosesPlace() && s.hasRoomIn(a) && suits(a) {
				return a
			}
		}
	}
	return nil
}

// usePlace uses the place at i, and the word that gives it its role.
func (s *step) usePlace(i int) {
	s.use(i)
	if lead := s.leadOf(i); s.ts.at(lead).is(anyRole|leaving) || s.isKeywordAt(lead) {
		s.use(lead)
	}
}

// givePlace gives the place at i to an argument, and uses it.
func (s *step) givePlace(a *rules.Argument, i int) error {
	place, err := s.placeFrom(s.ts[i])
	if err != nil {
		return err
	}
	s.usePlace(i)
	return s.give(a, place)
}

// placeFrom returns the one place that a term means. A guess at it is a doubt.
func (s *step) placeFrom(t *term) (value.Value, error) {
	switch len(t.things) {
	case 0:
		return value.Null(), s.noSuchPlace(t)
	case 1:
		if t.guess != "" {
			s.doubt("%s", t.guess)
		}
		return t.things[0].Value(), nil
	}
	return value.Null(), s.ambiguity(t.things)
}

// noSuchPlace is the error for some words that stand where a place must, and name none.
func (r *reader) noSuchPlace(t *term) error {
	switch first := t.first(); {
	case strings.HasPrefix(first.key, notACell):
		return fault.New("%s reads as a time, a year or a strength here. If it is a hex, write hex %[1]s.", first.raw)
	case unicode.IsDigit(first.initial()) && r.World.Grid() != nil:
		return fault.New("The map has no %s. Check it against your report.", t.written())
	}
	return fault.New("No place is called %q. Check it against your report.", t.written())
}

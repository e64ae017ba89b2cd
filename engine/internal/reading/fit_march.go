package reading

import (
	"slices"
	"strings"
)

// This file makes a route of the places in a march. Each place is given by the index of its term. A goal is one that
// the unit could be told to go to, and a stop is a goal that it does go to. The last stop is where the march ends.

// asideMarks set a place apart from the one before it, which it may only explain: "Minden (0816)".
const asideMarks = openingBrackets + " : "

// fitMarch is fitPlaces for the order that goes to a place.
func (s *step) fitMarch(places []int) error {
	goals, passed, err := s.sortPlaces(places)
	if err != nil {
		return err
	}
	if goals == nil {
		goals, passed = s.guessDestination(places, passed)
	}
	if goals == nil {
		return nil
	}
	stops := s.linkedStops(s.withoutStrays(goals))
	way := slices.Concat(passed, stops[:len(stops)-1])
	slices.Sort(way)
	for _, i := range way {
		if err := s.givePlace(s.wayOf(s.rule), i); err != nil {
			return err
		}
	}
	return s.givePlace(destinationOf(s.rule), stops[len(stops)-1])
}

// sortPlaces returns a march's goals, and the places that it is to pass through. It deals with the others itself: where
// the march begins, and any that have an argument of their own.
func (s *step) sortPlaces(places []int) (goals, passed []int, err error) {
	way := s.wayOf(s.rule)
	for _, i := range places {
		a, role := s.argumentFor(i), s.roleAt(i)
		hasOwnArgument := a != nil && a != destinationOf(s.rule) && a != way && role != noRole
		switch {
		case hasOwnArgument:
			if err := s.givePlace(a, i); err != nil {
				return nil, nil, err
			}
		case s.isGoal(i):
			goals = append(goals, i)
		case s.isHere(s.ts[i]) && role != viaRole:
			s.usePlace(i)
		case role == viaRole && way != nil:
			passed = append(passed, i)
		case role == road && way != nil && s.isWayTaken(i, goals):
			s.doubt("This is taken to go through %s.", s.ts[i].written())
			passed = append(passed, i)
		case role == fromRole:
			s.doubt("%s is not at %s, as far as you know.", s.unitName(), s.ts[i].written())
		}
	}
	return goals, passed, nil
}

// isWayTaken reports whether the road at i is how a march is to reach the last of its goals so far, and goes through
// another place: "to Minden by the Uchte road".
func (s *step) isWayTaken(i int, goals []int) bool {
	isElsewhere := goals != nil && !s.isSamePlace(i, goals[len(goals)-1])
	return isElsewhere && s.ts.at(s.leadOf(i)).is(viaRole|taking)
}

func (s *step) isSamePlace(i, j int) bool { return slices.Equal(s.ts[i].things, s.ts[j].things) }

// guessDestination finds where a march ends that names only its way: the last place on it, or that to which its road
// leads. It returns that as the only goal, or none, and the places that are still passed.
func (s *step) guessDestination(places, passed []int) (goals, stillPassed []int) {
	firstRoad := slices.IndexFunc(places, func(i int) bool { return s.roleAt(i) == road })
	var end int
	switch {
	case len(passed) > 1:
		end, passed = passed[len(passed)-1], passed[:len(passed)-1]
	case firstRoad >= 0:
		end = places[firstRoad]
	default:
		end = s.onlyPlaceSpokenOf()
	}
	if end == nowhere {
		return nil, passed
	}
	s.doubt("This does not say where the march ends, so it is taken to end at %s.", s.ts[end].written())
	return []int{end}, passed
}

// onlyPlaceSpokenOf returns the index of the step's one place, if that is in a reason and a "there" follows, as in
// "as Minden is empty, send the 2nd there"; or nowhere.
func (s *step) onlyPlaceSpokenOf() int {
	i := s.ts.find(0, placeName)
	isThere := func(t *term) bool { return t.word() == "there" }
	if s.ts.at(i).mood != explained || s.ts[i+1:].holds(placeName) || !slices.ContainsFunc(s.ts[i:], isThere) {
		return nowhere
	}
	return i
}

// withoutStrays leaves out of a march's goals those before the first that a word such as "to" leads to, unless they are
// linked to it: "With Minden in mind, march to Uchte".
func (s *step) withoutStrays(goals []int) []int {
	first := slices.IndexFunc(goals, func(i int) bool { return s.roleAt(i) == toRole })
	if first > 0 && !isChain(s.ts[goals[first-1]+1:goals[first]]) {
		return goals[first:]
	}
	return goals
}

// linkedStops returns those of a march's goals that it goes to, one after another. Any others are left unused.
func (s *step) linkedStops(goals []int) []int {
	stops := []int{goals[0]}
	for _, next := range goals[1:] {
		last := stops[len(stops)-1]
		between := s.ts[last+1 : next]
		isStart := len(stops) == 1 && s.isHere(s.ts[last]) && !between.holds(cautions|stop|conjunction)
		isHalt := between.holds(staying) || s.ts.at(s.leadOf(next)).word() == "as"
		switch {
		case s.isSamePlace(last, next):
			s.usePlace(next)
		case isStart: // "Minden to Uchte", for a unit that is at Minden
			s.usePlace(last)
			stops[0] = next
		case isHalt && !between.holds(stop): // "towards Minden, but stop at Uchte", or "as far as Uchte"
			if !s.ts.at(s.leadOf(last)).is(towardRole) {
				s.doubt("This names both %s and %s as where to stop.", s.ts[last].written(), s.ts[next].written())
			}
			s.usePlace(last)
			stops[len(stops)-1] = next
		case between.holds(hesitation): // "to Minden, sorry, wrong map, to Uchte"
			stops[len(stops)-1] = next
		case isChain(between) && s.wayOf(s.rule) != nil:
			if !s.isSurelyRoute(last, next, len(goals)) {
				s.doubt("This is taken as a march to %s by way of %s.", s.ts[next].written(), s.ts[last].written())
			}
			stops = append(stops, next)
		}
	}
	return stops
}

// isChain reports whether the terms between two places say only that one comes after the other.
func isChain(between terms) bool {
	isOnward := between.holds(toRole) && between.holds(filler) // "and on to"
	beginsAfresh := between.holds(stop|going) || between.holds(conjunction) && !isOnward
	if beginsAfresh && !between.holds(sequel) {
		return false
	}
	return !slices.ContainsFunc(between, func(t *term) bool {
		return !t.is(joint|stop|filler|toRole|going|pronoun|being) || t.is(contrast) || t.first().in(asideMarks)
	})
}

// isSurelyRoute reports whether a chain of two places can only mean to go to one and then to the next. count is that of
// all the march's goals.
func (s *step) isSurelyRoute(last, next, count int) bool {
	between, role := s.ts[last+1:next], s.roleAt(last)
	isCell := func(i int) bool { return strings.ContainsAny(s.ts[i].ts.written(), digits) }
	isBareTo := len(between) == 1 && between[0].word() == "to"
	switch {
	case isBareTo && role == noRole && count == 2: // "Minden to Uchte" may say where the unit is thought to be
		return false
	case between.holds(sequel | toRole): // "to Minden, then Uchte"
		return true
	case role == toRole && !isCell(last) && isCell(next): // "to Minden, 0816" may be one place
		return false
	}
	isDashed := between.at(0).first().in(rangeDashes) && role == noRole // "Minden - Uchte"
	return count > 2 || isCell(last) && isCell(next) || isDashed
}

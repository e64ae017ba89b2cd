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
		isListed := t.is(joint) && s.ts.at(s.ts.before(i, joint|filler)).is(placeName)
		switch {
		case t.is(anyRole|leaving) || len(t.keywordsOf(s.rule)) > 0 && !t.is(conjunction):
			return i
		case t.is(placeName), isListed:
		case !t.is(filler|harmless|beforeName|indefinite|possessive) && t.word() != "-" || t.is(anyVerb|lesserVerb):
			return i
		}
	}
	return nowhere
}

// roleAt returns the role of the place at i: one of those of anyRole, road, or noRole.
func (s *step) roleAt(i int) class {
	lead, next := s.ts.at(s.leadOf(i)), s.ts.at(i+1)
	switch {
	case next.is(road) && !next.is(toRole):
		return road
	case lead.is(leaving) && !lead.is(toRole):
		return fromRole
	case lead.is(viaRole) && lead.is(going) && !s.ts[:i].holds(placeName) && !s.ts[i:].holds(toRole): // "route" as a verb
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
		return !s.isHere(t) || s.ts.at(s.leadOf(i)).is(going) && !s.ts[i+1:].holds(placeName)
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

// wayOf returns the argument of an order that lists the places on its way, or nil.
func (r *reader) wayOf(rule *rules.Order) *rules.Argument {
	for _, a := range rule.Arguments {
		if a.Type.Kind == value.List && itemKind(a) == value.Place && r.isSaidWith(a.Says, viaRole) {
			return a
		}
	}
	return nil
}

// fitPlaces gives the step's places to the arguments of its order.
func (s *step) fitPlaces() error {
	var places []int
	for i, t := range s.ts {
		if t.is(placeName) && t.mood == meant && !s.used[i] {
			places = append(places, i)
		}
	}
	if s.isGoing(s.rule) {
		return s.fitMarch(places)
	}
	for _, i := range places {
		if err := s.fitPlace(i); err != nil {
			return err
		}
	}
	return nil
}

// fitPlace gives the place at i to the argument that its role suits, if there is one.
func (s *step) fitPlace(i int) error {
	from, _ := s.ts.segmentAround(i)
	// In prose, "dig in at Minden" may say only where the unit is.
	isWhereItIs := s.isHere(s.ts[i]) && (s.ts[from:i].holds(staying) || !s.isPlain && s.roleAt(i) == atRole)
	if a := s.argumentFor(i); a != nil && (!isWhereItIs || !a.Optional) {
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
	lead, role := s.ts.at(s.leadOf(i)), s.roleAt(i)
	isFirst := func(a *rules.Argument) bool {
		isBare := role == noRole && (a == s.rule.Arguments[0] || len(a.Says) == 0)
		return isBare || len(a.Says) == 0 && role.has(toRole|atRole|viaRole)
	}
	for _, suits := range []func(*rules.Argument) bool{
		func(a *rules.Argument) bool { return slices.Contains(lead.keywordsOf(s.rule), a) },
		func(a *rules.Argument) bool { return s.isSaidWith(a.Says, role) },
		isFirst,
	} {
		for _, a := range s.rule.Arguments {
			isOpen := !s.isGiven(a) || a.Type.Kind == value.List
			if itemKind(a) == value.Place && !a.EnclosesPlace() && isOpen && suits(a) {
				return a
			}
		}
	}
	return nil
}

// usePlace uses the place at i, and the word that gives it its role.
func (s *step) usePlace(i int) {
	s.use(i)
	if lead := s.leadOf(i); s.ts.at(lead).is(anyRole|leaving) || len(s.ts.at(lead).keywordsOf(s.rule)) > 0 {
		s.use(lead)
	}
}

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

// fitMarch is fitPlaces for the order that goes to a place.
func (s *step) fitMarch(places []int) error {
	var stops, passed []int
	for _, i := range places {
		a := s.argumentFor(i)
		isOwnArgument := a != nil && a != destinationOf(s.rule) && a != s.wayOf(s.rule) && s.roleAt(i) != noRole
		switch role := s.roleAt(i); {
		case isOwnArgument:
			if err := s.givePlace(a, i); err != nil {
				return err
			}
		case s.isGoal(i):
			stops = append(stops, i)
		case s.isHere(s.ts[i]) && role != viaRole:
			s.usePlace(i)
		case role == viaRole && s.wayOf(s.rule) != nil:
			passed = append(passed, i)
		case role == road && s.isWayTaken(i, stops):
			s.doubt("This is taken to go through %s.", s.ts[i].written())
			passed = append(passed, i)
		case role == fromRole:
			s.doubt("%s is not at %s, as far as you know.", s.unitName(), s.ts[i].written())
		}
	}
	if stops == nil {
		stops, passed = s.guessDestination(places, passed)
	}
	if stops == nil {
		return nil
	}
	stops = s.linkedStops(s.withoutStrays(stops))
	end := stops[len(stops)-1]
	for _, i := range slices.Sorted(slices.Values(slices.Concat(passed, stops[:len(stops)-1]))) {
		if err := s.givePlace(s.wayOf(s.rule), i); err != nil {
			return err
		}
	}
	return s.givePlace(destinationOf(s.rule), end)
}

// isWayTaken reports whether the road at i is how a march is to reach the last of its stops so far, and goes through
// another place: "to Minden by the Uchte road".
func (s *step) isWayTaken(i int, stops []int) bool {
	isElsewhere := stops != nil && !slices.Equal(s.ts[i].things, s.ts[stops[len(stops)-1]].things)
	return isElsewhere && s.wayOf(s.rule) != nil && s.ts.at(s.leadOf(i)).is(viaRole|taking)
}

// guessDestination finds where a march ends that names only its way: the last place on it, or that to which its road
// leads. It returns that, which may be nothing, and the places that are still passed.
func (s *step) guessDestination(places, passed []int) (stops, stillPassed []int) {
	last := slices.IndexFunc(places, func(i int) bool { return s.roleAt(i) == road })
	switch {
	case len(passed) > 1:
		stops, passed = passed[len(passed)-1:], passed[:len(passed)-1]
	case last >= 0:
		stops = places[last : last+1]
	case s.onlyPlaceSpokenOf() != nowhere: // "as Minden is empty, send the 2nd there"
		stops = []int{s.onlyPlaceSpokenOf()}
	default:
		return nil, passed
	}
	s.doubt("This does not say where the march ends, so it is taken to end at %s.", s.ts[stops[0]].written())
	return stops, passed
}

// onlyPlaceSpokenOf returns the index of the step's one place, if that is in a reason and a "there" follows; or nowhere.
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
	stops := goals[:1:1]
	for _, next := range goals[1:] {
		last := stops[len(stops)-1]
		between := s.ts[last+1 : next]
		isLimit := between.holds(staying) || s.ts.at(s.leadOf(next)).word() == "as"
		switch {
		case slices.Equal(s.ts[last].things, s.ts[next].things):
			s.usePlace(next)
		case s.isHere(s.ts[last]) && len(stops) == 1 && !between.holds(cautions|stop|conjunction): // it is where the march begins
			s.usePlace(last)
			stops[0] = next
		case isLimit && !between.holds(stop): // "towards Minden, but stop at Uchte"
			if !s.ts.at(s.leadOf(last)).is(towardRole) {
				s.doubt("This names both %s and %s as where to stop.", s.ts[last].written(), s.ts[next].written())
			}
			s.usePlace(last)
			stops[len(stops)-1] = next
		case between.holds(hesitation): // "to Minden, sorry, wrong map, to Uchte"
			stops[len(stops)-1] = next
		case isChain(between) && s.wayOf(s.rule) != nil:
			s.checkLink(last, next, len(goals))
			stops = append(stops, next)
		}
	}
	return stops
}

// isChain reports whether the terms between two places say only that one comes after the other.
func isChain(between terms) bool {
	isOnward := between.holds(toRole) && between.holds(filler) // "and on to"
	if !between.holds(sequel) && (between.holds(stop|going) || between.holds(conjunction) && !isOnward) {
		return false
	}
	return !slices.ContainsFunc(between, func(t *term) bool {
		return !t.is(joint|stop|filler|toRole|going|pronoun|being) || t.is(contrast) || t.first().in(openingBrackets+" : ")
	})
}

// checkLink doubts a link between two places that may mean something other than a route. count is that of all the goals.
func (s *step) checkLink(last, next, count int) {
	between := s.ts[last+1 : next]
	isCell := func(i int) bool { return strings.ContainsAny(s.ts[i].ts.written(), digits) }
	isSaid := between.holds(sequel | toRole)
	isFromTo := len(between) == 1 && between[0].word() == "to" && s.roleAt(last) == noRole && count == 2
	isList := count > 2 || isCell(last) && isCell(next) || between.at(0).first().in(rangeDashes) && s.roleAt(last) == noRole
	if isFromTo || !isSaid && (!isList || !isCell(last) && isCell(next) && s.roleAt(last) == toRole) {
		s.doubt("This is taken as a march to %s by way of %s.", s.ts[next].written(), s.ts[last].written())
	}
}

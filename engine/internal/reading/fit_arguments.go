package reading

import (
	"errors"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// fitArguments gives the step's terms to the arguments of its order, in whatever order they come.
func (s *step) fitArguments() error {
	for i, t := range s.ts {
		if s.rule == nil || s.excused[i] {
			continue
		}
		var err error
		switch {
		case s.ts.beginsCondition(i):
			err = s.fitPair(i)
		case t.mood != meant && t.mood != intended:
		case t.is(figure) && !s.used[i]:
			err = s.fitNumber(i)
		case t.duty == argument || t.is(otherName):
			err = s.fitThings(i)
		default:
			err = errors.Join(s.fitDetail(i), s.fitPair(i), s.checkChoiceAfter(i))
		}
		if err != nil {
			return err
		}
	}
	if err := s.fitPlaces(); err != nil {
		return err
	}
	return s.checkUnknownNames()
}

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
	}
	if t.is(limit) && s.ts.at(s.ts.skip(i+1, determiner)).is(placeName) {
		return fault.New("%q cannot keep a unit away from a place. Say which way it is to go.", t.written())
	}
	s.use(i)
	s.checkObject(i)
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
	if lead := s.ts.before(i, filler|indefinite); slices.Contains(s.ts.at(lead).keywordsOf(s.rule), a) {
		s.use(lead)
	}
	return s.give(a, value.OfText(detail.choice))
}

// idiomWithin returns an idiom with which a verb begins, as "delay back" may with "delay"; or nil.
func (s *step) idiomWithin(verb *term) *sense {
	stems := append(stemsOf(verb.first()), stem{})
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
	if !s.ts[i].is(ruleDetail) || s.ts[i].text != "" || s.ts[i].isOneChoice() || len(s.ts[i].ts) > 2 {
		return false
	}
	lead := i - 1
	for len(s.ts.at(lead).ts) == 1 && s.ts[lead].first().in(nounModifiers) {
		lead--
	}
	before, hasArticle := s.ts.at(lead), lead < i-1
	last := before.last()
	isMade := s.ts.at(i-1).is(indefinite) && before.is(causing|harmless|going|ruleVerb|joint|unitName) && !before.is(ruleDetail) // "launch an attack"
	isTalkedAbout := s.ts.isTalkedAbout(i) || hasArticle && !isMade && s.ts[lead+1:i].holds(determiner|indefinite)
	return isTalkedAbout || last.in(beforeDetailAsNoun) && !before.is(ruleDetail)
}

// checkObject doubts the detail at i if it has an object that it cannot heed, as in "avoid the woods".
func (s *step) checkObject(i int) {
	t, next, object := s.ts[i], s.ts.at(i+1), s.ts.at(i+2)
	hasObject := next.word() == "the" && object.duty != subject && object.is(unknown|harmless|unitName) && !object.first().in(obviousObjects)
	switch {
	case t.is(limit) && next.is(unknown|harmless) && !s.excused[i+1]:
		s.doubt("%q is acted on by itself, and %q is kept only as a note.", t.written(), next.written())
	case s.ts.at(s.ts.before(i, filler|being)).first().in(" he they him them ") && !s.opensSentence(i) || next.is(self):
		s.doubt("It is not clear who is to %s.", t.first().raw)
	case hasObject:
		s.doubt("%q is acted on by itself, and %q is kept only as a note.", t.written(), s.ts[i+1:i+3].tokens().written())
	}
}

// opensSentence reports whether only a pronoun and the like come before the term at i in its sentence or its step.
func (s *step) opensSentence(i int) bool {
	before := s.ts.before(i, filler|being|pronoun|toRole)
	return before == nowhere || s.ts[before].is(stop|sequel|contrast)
}

// checkChoiceAfter returns an error if a keyword is at i that must be followed by a choice, and is not.
func (s *step) checkChoiceAfter(i int) error {
	next := s.ts.at(s.ts.skip(i+1, indefinite))
	for _, a := range s.ts[i].keywordsOf(s.rule) {
		if a.Type.Choices != nil && !s.isGiven(a) && next.is(unknown|body) && next.detailOf(s.rule) == nil {
			return fault.New("%q is not a %s. %s", next.written(), a.Name, english.Offer(next.written(), a.Type.Choices))
		}
	}
	return nil
}

// fitThings gives the units, or the side or the commander, at i to the first argument that takes such a thing.
func (s *step) fitThings(i int) error {
	t := s.ts[i]
	things := t.things
	for _, p := range t.parties {
		things = slices.Concat(things, p.units)
	}
	for _, a := range s.rule.Arguments {
		suited := slices.DeleteFunc(slices.Clone(things), func(thing *value.Ref) bool { return thing.Class != itemKind(a) })
		switch {
		case len(suited) == 0 || t.is(otherName) && t.things == nil || s.isGiven(a) && a.Type.Kind != value.List:
			continue
		case len(suited) > 1:
			return s.ambiguity(suited)
		}
		s.use(i)
		if lead := s.ts.before(i, beforeName); len(s.ts.at(lead).keywordsOf(s.rule)) > 0 {
			s.use(lead)
		}
		return s.give(a, suited[0].Value())
	}
	return nil
}

// checkUnknownNames returns an error if an argument is wanting, and words that name nothing stand where it would.
func (s *step) checkUnknownNames() error {
	if s.rule == nil {
		return nil
	}
	for i, t := range s.ts {
		if !t.is(unknown|figure) || s.used[i] || t.mood != meant {
			continue
		}
		lead := s.leadOf(i)
		for _, a := range s.rule.Arguments {
			isLedTo := slices.Contains(s.ts.at(lead).keywordsOf(s.rule), a) ||
				a == s.rule.Arguments[0] && lead != nowhere && (s.used[lead] && s.ts[lead].is(anyVerb) || s.ts[lead].is(toRole))
			isWanting := !a.Optional && !s.isGiven(a)
			isName := (t.first().isCapitalised() || t.is(figure) && s.World.Grid() != nil) && (!s.isGiven(a) || a.Type.Kind == value.List)
			switch {
			case !isLedTo || !isWanting && !isName:
			case itemKind(a) == value.Place:
				return s.noSuchPlace(t)
			case itemKind(a).IsThing():
				return fault.New("No %s is called %q. Check it against your report.", itemKind(a), t.written())
			}
		}
	}
	return nil
}

// isGiven reports whether an argument has a value yet.
func (s *step) isGiven(a *rules.Argument) bool { return !s.args.Get(a.Name).IsNull() }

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

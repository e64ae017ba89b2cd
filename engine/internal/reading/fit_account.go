package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file accounts for each term that a step has not acted on. It is harmless, or it is a doubt.

// conditionStands ends each doubt about a condition.
const conditionStands = "The order would stand whatever happens, with the words as a note."

func (s *step) accountForTheRest() {
	for i := 0; i < len(s.ts); i++ {
		t := s.ts[i]
		if t.guess != "" && t.mood != chatted && (s.used[i] || t.duty != mentioned) {
			s.doubt("%s", t.guess)
		}
		switch {
		case t.mood == denied && !s.excused[i]:
			i = s.accountForDenial(i) - 1
		case s.used[i] || s.excused[i] || t.mood == chatted || t.isNote:
			s.checkLeadIn(i)
		case s.ts.beginsCondition(i):
			s.doubt("Warden does not judge the condition after %q. %s", t.written(), conditionStands)
			for ; s.ts.at(i+1).mood == supposed && !s.ts[i].is(stop); i++ {
				if s.isOnlySpokenOf(i + 1) {
					s.accountForDetail(i + 1)
				}
			}
		default:
			s.accountFor(i)
		}
	}
	if _, written := s.dealingWithin(s.ts.tokens()); written != "" {
		s.doubts = slices.Insert(s.doubts, 0, notActedOn(written))
	} else if s.soundsDiplomatic(slices.DeleteFunc(slices.Clone(s.ts), func(t *term) bool { return t.isNote }).tokens()) {
		s.doubt("%s", s.noDealing())
	}
}

// accountFor doubts the term at i, unless it is harmless.
func (s *step) accountFor(i int) {
	t := s.ts[i]
	isAside := t.mood == intended || t.mood == explained
	switch {
	case t.is(unitName | otherName | placeName):
		s.accountForName(i)
	case t.is(figure):
		s.accountForFigure(i)
	case t.is(openEnded):
		s.warnings = append(s.warnings, `"`+t.written()+`" is kept only as a note. It does not make the order last longer.`)
	case t.is(condition):
		s.doubt("Warden does not judge the condition after %q. %s", t.written(), conditionStands)
	case t.is(timeWord):
		s.doubt("%q is kept only as a note. The order does not wait for that time.", t.written())
	case t.is(exception) && s.ts.at(s.ts.skip(i+1, beforeName|filler)).duty == excepted:
	case t.is(hedge|hearsay) && t.mood == explained, t.is(hearsay) && isAside:
	case t.is(hedge | hearsay | query):
		s.doubt("%q leaves it unclear whether this is an order.", t.written())
	case t.is(ruleDetail) && t.mood != explained && !s.ts[i].isOneChoice():
		s.accountForDetail(i)
	case t.is(cautions | respectively | everyone | theRest | nobody):
		s.doubt("Warden cannot heed %q, and keeps it only as a note.", t.written())
	case t.is(ruleVerb|going|staying|repeating) && t.mood != explained:
		s.accountForVerb(i)
	case t.is(lesserVerb) && t.mood == meant && s.isGoing(s.rule) && i < s.firstGoal() && !s.ts[:i].says(going):
		s.doubt("%q is no order, so this is taken as a march.", t.written())
	case t.word() == "first" && t.is(filler) && s.isOutOfTurn(i):
		s.doubt(`Warden takes things in the order in which they are written, whichever is "first".`)
	case t.is(body) && s.ts.at(i-1).is(indefinite|companion) || t.is(body) && s.ts.at(s.ts.before(i, determiner)).is(companion) && s.isStaying(s.rule):
		s.doubt("It is not clear which %s is meant.", t.written())
	case t.word() == "as" && t.is(toRole):
		s.doubt("Warden can stop a unit only at a place that is named.")
	case t.is(likewise) && !t.is(filler) && s.ts[:i].holds(placeName) && s.ts.firstSubject() < s.ts.find(0, placeName):
		s.doubt("It is not clear who is to do likewise.")
	case t.is(leaving) && t.mood == meant && s.isGoing(s.rule) && i > s.lastGoal() && s.ts.at(i+1).is(pronoun):
		s.doubt("%q may take the order back.", s.ts[i:i+2].tokens().written())
	case s.takesLeaderAlong(i):
		s.doubt("%s does not go with %s, unless he is given an order to.", s.World.Name(s.leader()), s.unitName())
	case s.leadsToReport(i):
		s.doubt("This may only tell of something, and be no order.")
	case t.is(pronoun) && s.isSomebodyElse(i):
		s.doubt("It is not clear who %q is.", t.written())
	case t.is(sequel) && s.ts.at(s.ts.skip(i+1, filler|pronoun|pause)).is(unknown) && t.word() != "where":
		s.doubt("%q gives no further order, and is kept only as a note.", excerpt(s.ts[i:].tokens().written()))
	case t.is(unknown|question) && !t.is(filler|pronoun|sequel|causing), t.is(ruleDetail):
		s.accountForUnknown(i, isAside)
	}
}

// accountForName doubts a unit or a place that has no part in the order.
func (s *step) accountForName(i int) {
	t := s.ts[i]
	things := t.things
	for _, p := range t.parties {
		things = slices.Concat(things, p.units)
	}
	isInvolved := len(things) == 1 && s.involves(things[0]) && (t.is(placeName) && !s.isLostGoal(i) || t.is(unitName) && t.duty == mentioned)
	isLeader := len(things) == 1 && things[0] == s.leader() && s.leadingUnit(things[0]) == s.unit
	isParent := len(things) == 1 && things[0] == s.leadingUnit(s.unit) && s.ts.at(s.ts.before(i, beforeName)).is(fromRole)
	switch {
	case t.duty == subject && t.isOwner() && s.ts.at(i+1).class == harmless:
		s.doubt("%q may mean only a part of the unit.", s.ts[i:i+2].tokens().written())
	case t.duty == subject && s.runsIntoName(i):
		s.doubt("This runs the names of two units together. Put a comma between them, or name only one.")
	case t.duty == subject || t.duty == excepted || isInvolved && t.guess == "" || isLeader || isParent:
	case t.duty == accompanies:
		if !s.isGoing(s.rule) {
			s.doubt("This is taken to be an order to %s too.", t.written())
		}
	default:
		s.doubt("%s is no part of this order, and is kept only as a note.", t.written())
	}
}

// isLostGoal reports whether the unused place at i is one to go to or through, other than where the order ends.
func (s *step) isLostGoal(i int) bool {
	if s.ts[i].mood != meant || !s.roleAt(i).has(toRole|viaRole) || !s.isGoing(s.rule) {
		return false
	}
	return !slices.Contains(s.ts[i].things, s.args.Get(destinationOf(s.rule).Name).Ref())
}

func (s *step) runsIntoName(i int) bool {
	return s.ts.at(i+1).is(unitName) && s.ts[i+1].duty == mentioned
}

// involves reports whether a thing is the unit, or the place where it is, or in one of the arguments so far.
func (s *step) involves(thing *value.Ref) bool {
	if thing == s.unit || thing == s.at || thing == s.placeOf(s.unit) {
		return true
	}
	return slices.ContainsFunc(slices.Concat(s.earlier, s.args.Fields()), func(arg value.Field) bool {
		return value.Contains(arg.Value.Several(), thing.Value())
	})
}

func (s *step) accountForFigure(i int) {
	t := s.ts[i]
	if a := s.limitMissedAt(i); a != nil {
		s.doubt("%q sets no limit, and is kept only as a note. To set one, write %q and a number.", t.written(), a.Says[0])
		return
	}
	s.doubt("The number %s is no part of this order, and is kept only as a note.", t.written())
}

// accountForDetail doubts a detail that has not been given, since it is a noun or belongs to another order.
func (s *step) accountForDetail(i int) {
	t := s.ts[i]
	if t.detailOf(s.rule) == nil {
		s.doubt("%q is no part of this order, and is kept only as a note.", t.written())
		return
	}
	s.doubt(`%q is kept only as a note. To order it, write "and %s".`, s.ts[max(i-1, 0):i+1].tokens().written(), t.written())
}

// accountForVerb doubts a verb that is not the order's, unless it adds nothing: "go to Minden and stay there".
func (s *step) accountForVerb(i int) {
	t := s.ts[i]
	rule := s.orderOf(i)
	isLeadIn := s.isGoing(rule) && (!t.is(ruleVerb) || slices.Contains(s.used[i:], true))
	from, to := s.ts.segmentAround(i)
	isOnward := s.isGoing(rule) && s.isGoing(s.rule) && t.mood == meant && s.firstGoal() < from && !s.ts.isSpokenOf(i)
	isSameMarch := s.ts[i:to].holds(harmless|ruleDetail|pronoun) || s.ts.at(i+1).word() == "there" || t.is(filler|harmless)
	switch {
	case isOnward && !isSameMarch && !slices.Contains(s.used[i:to], true):
		s.doubt("%q says to go on, and does not say where.", t.written())
	case isOnward && s.ts[i:to].holds(viaRole) && !s.ts[i:to].holds(toRole) && t.form == plainForm && t.is(ruleVerb) && !s.ts[i].isFirstVerbOf(s.rule):
		s.doubt("It is not clear whether %q is the way there, or another march.", s.ts[i:to].tokens().written())
	case s.isStaying(rule) && s.isGoing(s.rule) && s.ts.at(i+1).is(atRole) && !s.ts[i:to].holds(placeName) && s.ts[i:to].holds(unknown|harmless):
		s.doubt("Warden can stop a unit only at a place that is named.")
	}
	isAim := t.mood == intended && (t.is(going|lesserVerb) || s.isGoing(rule))
	isStay := s.isStaying(rule) && !t.is(repeating)
	if isStay && s.isGoing(s.rule) && i < s.firstGoal() && t.mood == meant && !s.ts.isSpokenOf(i) && s.ts[:s.firstGoal()].says(going) {
		s.doubt("This says both to stay and to go.")
	}
	if rule != s.rule && !isStay && !isLeadIn && !isAim && !(s.ts.isSpokenOf(i) && s.isGoing(rule)) {
		s.doubt("%q is kept only as a note, since a unit takes one order at a time.", t.written())
	}
}

// isOutOfTurn reports whether the "first" at i is said of something that is not written first.
func (s *step) isOutOfTurn(i int) bool {
	from, _ := s.ts.segmentAround(i)
	return s.earlier != nil || s.ts[:from].says(placeName|ruleDetail) || s.ts[:from].holdsSpecialVerb()
}

// takesLeaderAlong reports whether the term at i says that the commander goes with the unit, when he is with another.
func (s *step) takesLeaderAlong(i int) bool {
	t, leader := s.ts[i], s.leader()
	if !t.is(self) || t.mood != meant || leader == nil || s.leadingUnit(leader) == s.unit || s.isOfAll {
		return false
	}
	_, to := s.ts.segmentAround(i)
	isWith := s.ts[i:to].holds(companion) && s.ts[i:to].holds(going) && i < s.ts.firstSubject()
	return isWith || s.ts[i+1:to].tokens().holds(inPerson) || s.ts.at(i-1).is(companion)
}

// leadsToReport reports whether the term at i comes before the subject, and makes what follows a thing that is said or
// seen: "the word is that the 2nd marches", "I see the 2nd marches".
func (s *step) leadsToReport(i int) bool {
	t := s.ts[i]
	_, end := s.ts.segmentAround(i)
	isThat := t.word() == "that" && t.is(determiner) && s.ts.at(i-1).is(being|harmless) && !s.ts[i-1].is(causing|filler)
	return (isThat || t.is(lesserVerb)) && i < s.ts.firstSubject() && s.ts.firstSubject() < end
}

// isFirstVerbOf reports whether a term is the very verb with which Warden writes an order.
func (t *term) isFirstVerbOf(rule *rules.Order) bool {
	return strings.EqualFold(t.ts.written(), rule.Says[0])
}

// isSomebodyElse reports whether the pronoun at i does something to the subject, as in "he sends the 2nd to Minden".
func (s *step) isSomebodyElse(i int) bool {
	_, end := s.ts.segmentAround(i)
	first := s.ts.firstSubject()
	isThird := slices.Contains([]string{"he", "she", "they", "theyre", "hed", "theyll"}, s.ts[i].word())
	return isThird && i < first && first < end
}

// accountForUnknown doubts a word that is not known, unless it can only be a note.
func (s *step) accountForUnknown(i int, isAside bool) {
	t := s.ts[i]
	isFirst := !slices.Contains(s.used[:i], true)
	isBeforePlace := s.ts.at(i+1).is(placeName) && s.used[i+1]
	isLikePlace := t.first().isCapitalised() && !s.isIdle(i) && s.ts.at(s.ts.before(i, beforeName)).is(anyRole) && !t.is(ruleDetail)
	if phrase := s.flagLike(t); phrase != "" && t.mood != explained {
		s.doubt("%q is kept only as a note. To have it acted on, write %q.", t.written(), phrase)
	} else if near := nearestSlip(t.word(), cautionWords()); near != "" && near[0] == t.word()[0] && !s.isIdle(i) {
		s.doubt("%q may be a slip for %q, which Warden cannot heed.", t.written(), near)
	} else if isLikePlace {
		s.doubt("No place is called %q, so it is kept only as a note.", t.written())
	} else if !isAside && (!s.isPlain && !s.isIdle(i) || isFirst && !s.isIdle(i) || isBeforePlace) {
		s.doubt("Warden does not know what %q means here.", t.written())
	}
}

// isIdle reports whether the unknown word at i is an everyday one, or the name of a person, and is outside the order.
func (s *step) isIdle(i int) bool {
	word := s.ts[i].first()
	from, to := s.ts.segmentAround(i)
	if word.in(firstNames) { // "Sam, ..." and "... please Sam"
		return to == i+1 && (from == i || s.ts[i-1].is(filler|placeName) && !s.ts[i-1].is(anyRole))
	}
	isEveryday := word.in(everyday) || slices.ContainsFunc(stemsOf(word), func(st stem) bool {
		return st.form == formWithS && everyday.has(st.word)
	})
	isWithin := slices.Contains(s.used[i:to], true) || s.ts[i:to].holds(unitName)
	if !s.isGoing(s.rule) && slices.Contains(s.used[from:i], true) { // "sits on its hands at Minden"
		isWithin = false
	}
	return isEveryday && !isWithin && slices.Contains(s.used, true)
}

// checkLeadIn doubts a deed at i that comes after a word which may be the name of another unit: "and Smith attacks".
func (s *step) checkLeadIn(i int) {
	if !s.used[i] || !s.ts[i].is(anyVerb|ruleDetail|anyRole) {
		return
	}
	lead := s.ts.before(i, filler|being|toRole)
	before := s.ts.at(lead)
	isOwnSegment := s.ts[i].is(anyRole) && s.ts.at(lead-1).is(joint) // "..., supplies by way of Minden"
	if before.is(unknown) && before.senses == nil && (s.ts[i].is(anyVerb) || isOwnSegment || before.first().isCapitalised()) {
		s.doubt("Warden does not know what %q means here.", before.written())
	}
}

// flagLike returns the phrase of one of the order's flags that is not given and that begins with a term, or "".
// For "attack" it might be "attack from the march".
func (s *step) flagLike(t *term) string {
	if s.rule == nil {
		return ""
	}
	for _, a := range s.rule.Arguments {
		if a.Type.Kind != value.Flag || len(a.Says) == 0 || s.isGiven(a) {
			continue
		}
		first := s.spell(a.Says[0]).at(0).key
		if first == t.first().key || slices.ContainsFunc(stemsOf(t.first()), func(st stem) bool { return st.word == first }) {
			return a.Says[0]
		}
	}
	return ""
}

// accountForDenial doubts a negation at i, unless all that it denies is something that the order does not do. It returns
// the index after what is denied.
func (s *step) accountForDenial(i int) (end int) {
	deniesSomething, isUnderstood := false, !s.ts[i].is(retraction)
	for end = i; s.ts.at(end).mood == denied; end++ {
		t := s.ts[end]
		switch {
		case t.is(ruleDetail) && s.ts[i:end].holds(conjunction):
			s.doubt("%q comes after %q, and is kept only as a note. To order it, write it first.", t.written(), s.ts[i].written())
		case t.is(predicate | leaving):
			deniesSomething = true
			isUnderstood = isUnderstood && s.doesNot(end)
		case t.is(condition):
			s.doubt("Warden does not judge the condition after %q. %s", t.written(), conditionStands)
		case t.duty != subject && t.is(cautions&^(negation|alternative)|unitName|otherName|figure|unknown|lesserVerb):
			isUnderstood = false
		}
	}
	if !deniesSomething || !isUnderstood {
		s.doubt("Warden cannot heed %q, and keeps it only as a note.", excerpt(s.ts[i:end].tokens().asNote()))
	}
	return end
}

// doesNot reports whether the order surely does not do what the term at i says.
func (s *step) doesNot(i int) bool {
	t := s.ts[i]
	moves := s.rule != nil && (s.isGoing(s.rule) || s.rule.Route != nil && len(s.args.Fields()) > 0)
	switch {
	case t.is(placeName) && moves: // "to Minden, not Uchte"
		from, _ := s.ts.segmentAround(i)
		return len(t.things) == 1 && !s.involves(t.things[0]) && !s.roleAt(i).has(viaRole|road|atRole) && !s.ts[from:i].holds(limit)
	case t.is(placeName):
		return true
	case t.detailOf(s.rule) != nil:
		trial := s.with(terms{{ts: t.ts, class: t.class, senses: t.senses, text: t.text}})
		trial.rule, trial.args = s.rule, s.args
		return trial.fitDetail(0) == nil && !value.Equal(trial.args, s.args)
	case t.is(leaving):
		return !moves
	case t.is(anyVerb) && moves:
		return s.isStaying(s.orderOf(i))
	}
	return !moves && (!t.is(anyVerb) || s.orderOf(i) != s.rule)
}

package reading

import "warden/engine/internal/value"

// This file accounts for what a step says not to do. That is harmless only if the order surely does not do it.

// beyondDenial is what makes a denial more than Warden can check: "do not attack before noon".
const beyondDenial = cautions&^(negation|alternative) | unitName | otherName | figure | unknown | lesserVerb

// accountForDenial doubts a negation at i, unless all that it denies is something that the order does not do.
// It returns the index after what is denied.
func (s *step) accountForDenial(i int) (end int) {
	deniesSomething, isUnderstood := false, !s.ts[i].is(retraction)
	for end = i; s.ts.at(end).mood == denied; end++ {
		switch t := s.ts[end]; {
		case t.is(ruleDetail) && s.ts[i:end].holds(conjunction): // "do not move and defend"
			s.doubt("%q comes after %q, and is kept only as a note. To order it, write it first.",
				t.written(), s.ts[i].written())
		case t.is(predicate | leaving):
			deniesSomething = true
			isUnderstood = isUnderstood && s.doesNot(end)
		case t.is(condition):
			s.doubtCondition(t)
		case t.is(beyondDenial) && t.duty != subject:
			isUnderstood = false
		}
	}
	if !deniesSomething || !isUnderstood {
		s.doubt(cannotHeed, excerpt(s.ts[i:end].tokens().asNote()))
	}
	return end
}

// doesNot reports whether the order surely does not do what the term at i says.
func (s *step) doesNot(i int) bool {
	t := s.ts[i]
	moves := s.isMarch() || s.rule != nil && s.rule.Route != nil && len(s.args.Fields()) > 0
	switch {
	case t.is(placeName):
		return !moves || s.isRejectedGoal(i)
	case t.detailOf(s.rule) != nil:
		return s.wouldChangeOrder(t)
	case t.is(leaving), !t.is(anyVerb):
		return !moves
	case moves:
		return s.isStaying(s.orderOf(i))
	}
	return s.orderOf(i) != s.rule
}

// isRejectedGoal reports whether the denied place at i is only somewhere else that the unit might have been sent: "to
// Minden, not Uchte". That it will not pass through a place cannot be promised.
func (s *step) isRejectedGoal(i int) bool {
	things := s.ts[i].things
	from, _ := s.ts.segmentAround(i)
	isToBeAvoided := s.roleAt(i).has(viaRole|road|atRole) || s.ts[from:i].holds(limit)
	return len(things) == 1 && !s.involves(things[0]) && !isToBeAvoided
}

// wouldChangeOrder reports whether a detail, if it were meant, would give the order something that it lacks.
func (s *step) wouldChangeOrder(detail *term) bool {
	trial := s.with(terms{{ts: detail.ts, class: detail.class, senses: detail.senses, text: detail.text}})
	trial.rule, trial.args = s.rule, s.args
	return trial.fitDetail(0) == nil && !value.Equal(trial.args, s.args)
}

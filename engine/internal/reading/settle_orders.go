package reading

import (
	"errors"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file gives one unit what a statement comes to: an order, a reading to confirm, or a refusal.

// giveToUnit reads a statement for one unit, and gives its orders unless they are refused or in doubt.
func (s *settler) giveToUnit(st *statement, p party, unit *value.Ref) {
	if s.toldIn[unit] == nil {
		s.toldIn[unit] = st
	}
	f := s.fit(st, unit, p.extent == noneOf)
	if p.extent != justOne && s.isOnlyForOthers(f, p, unit) {
		return
	}
	for i := range f.orders {
		if f.err == nil {
			f.err = s.Check(&f.orders[i])
		}
	}
	if f.err != nil {
		s.refuse(st.line, unit, f.err)
		s.prefixGuesses(st)
		return
	}
	for _, order := range f.orders {
		s.give(st, order, slices.Concat(st.doubts, f.doubts), f.warnings)
	}
}

// isOnlyForOthers reports whether a unit of a party such as "the rest" cannot take an order which some of
// the others can. It is then left with none.
func (s *settler) isOnlyForOthers(f fitting, p party, unit *value.Ref) bool {
	if f.err != nil {
		return false
	}
	rule := s.Rules.Order(f.orders[0].Name)
	takesIt := func(unit *value.Ref) bool { return slices.Contains(s.repertoireOf(unit).all, rule) }
	return rule != nil && !takesIt(unit) && slices.ContainsFunc(p.units, takesIt)
}

// prefixGuesses begins the latest error with what was guessed at in a statement, since that may be the cause.
func (s *settler) prefixGuesses(st *statement) {
	problem := &s.sheet.Problems[len(s.sheet.Problems)-1]
	for _, t := range st.terms {
		if t.guess != "" && !strings.Contains(problem.Message, t.guess) {
			problem.Message = t.guess + " " + problem.Message
		}
	}
}

// give puts an order on the sheet, or offers it if there are doubts.
func (s *settler) give(st *statement, order belief.Order, doubts, warnings []string) {
	unit := order.Unit.Ref()
	earlier := s.offered.Rival(order)
	if earlier != nil && !earlier.SameAs(order) {
		s.addError(st.line, unit, "%s already has an order on this sheet: %s. Give it only one.%s",
			s.World.Name(unit), belief.Words(s.Rules, s.World, *earlier), s.planHint())
		return
	}
	if earlier != nil && len(doubts) == 0 {
		wasInDoubt := s.sheet.Rival(order) == nil
		if wasInDoubt || earlier.Note != "" {
			return // an order may be repeated, but that must not settle a doubt, or lose its note
		}
	}
	s.offered.Put(order)
	if len(doubts) == 0 || s.offer(st.line, unit, s.readingOf(order), firstDoubts(doubts)) {
		s.sheet.Put(order)
	}
	for _, warning := range slices.Concat(order.Warnings, warnings) {
		s.addWarning(st.line, unit, "%s", warning)
	}
}

// readingOf words an order as a receipt does.
func (r *reader) readingOf(order belief.Order) string {
	words := english.Capital(belief.Words(r.Rules, r.World, order))
	if !order.IsDealing(r.Rules) {
		words = belief.PlainName(r.World, order.Unit.Ref()) + ": " + words
	}
	if order.Note != "" {
		words += ` (note: "` + order.Note + `")`
	}
	return words
}

// firstDoubts makes one message of as many doubts as a player will read.
func firstDoubts(doubts []string) string {
	const most = 3
	var first []string
	for _, why := range doubts {
		if len(first) < most && !slices.Contains(first, why) {
			first = append(first, why)
		}
	}
	return strings.Join(first, " ")
}

// refuse notes the error of a unit's order, with the address of the rule that refused it if one did.
func (r *reader) refuse(line int, unit *value.Ref, err error) {
	r.addError(line, unit, "%s", err)
	if refusal, ok := errors.AsType[*belief.Refusal](err); ok {
		r.sheet.Problems[len(r.sheet.Problems)-1].Rule = refusal.Origin.Address
	}
}

// ambiguity is the error for a name that several things of one class have.
func (r *reader) ambiguity(things []*value.Ref) error {
	const most = 8
	var names []string
	for _, thing := range things[:min(len(things), most)] {
		names = append(names, belief.PlainName(r.World, thing))
	}
	return fault.New("That name fits more than one %s. Write %s.", things[0].Class, english.Series(names, "or"))
}

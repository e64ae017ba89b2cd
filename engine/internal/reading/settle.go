package reading

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
)

// This file gives the orders of a text's statements, once all of it has been read.

// settler is the state of turning a text's statements into orders.
type settler struct {
	*reader
	toldIn map[*value.Ref]*statement // the first statement to each unit
}

// settle gives the orders of the statements that have not been withdrawn. Those that name their units come first, so
// that a bare name, "all" and "the rest" can give way to them.
func (r *reader) settle() {
	for _, h := range r.headings {
		if !h.isUsed {
			r.refuseUnaddressed(h.terms)
		}
	}
	s := &settler{reader: r, toldIn: map[*value.Ref]*statement{}}
	standing := r.standingStatements()
	r.doubtByNeighbours(standing)
	slices.SortStableFunc(standing, func(a, b *statement) int { return cmp.Compare(a.precedence(), b.precedence()) })
	for _, st := range standing {
		if st.dealing != nil {
			s.giveDealings(st)
			continue
		}
		for _, p := range st.subject {
			s.giveToParty(st, p)
		}
	}
	r.unskipLinesOf(r.statements)
	r.statements, r.latest, r.headings, r.retracted = nil, nil, nil, 0
}

// standingStatements ranks the statements, and lists those that have not been withdrawn.
func (d *discourse) standingStatements() (standing []*statement) {
	for i, s := range d.statements {
		s.rank = i
		if !s.isWithdrawn {
			standing = append(standing, s.distributed()...)
		}
	}
	return standing
}

// precedence ranks a statement by how surely it is meant for its units, the surest first.
func (s *statement) precedence() int {
	const byName, bareName = 0, 1 // and then "all", "the rest" and the like, in the order of their extents
	rank := byName
	if s.dealing == nil && s.terms.isBare() {
		rank = bareName
	}
	for _, p := range s.subject {
		if p.extent != justOne {
			rank = max(rank, bareName+int(p.extent))
		}
	}
	return rank
}

// unskipLinesOf takes off the list of skipped lines those that hold an order as well as small talk.
func (r *reader) unskipLinesOf(statements []*statement) {
	isRead := map[int]bool{}
	for _, s := range statements {
		for _, t := range s.terms.tokens() {
			isRead[t.line] = true
		}
	}
	r.sheet.Skipped = slices.DeleteFunc(r.sheet.Skipped, func(s belief.Skipped) bool {
		return isRead[s.Line] && (s.Reason == skipTalk || s.Reason == skipHeading)
	})
}

// giveToParty gives a statement's order to each unit that one party of its subject means.
func (s *settler) giveToParty(st *statement, p party) {
	if len(p.units) == 0 {
		s.addError(st.line, nil, "You have no such unit there, as far as you know. Give its name.")
		return
	}
	units := s.candidatesOf(st, p)
	isExcepted := func(t *term) bool { return t.duty == excepted }
	if len(units) == 0 && slices.ContainsFunc(st.terms, isExcepted) {
		s.addError(st.line, nil, "This leaves out the very units that it is to. Say plainly which are meant.")
		return
	}
	if p.extent == justOne && len(units) > 1 {
		if !p.isKind || !st.namesKindInPlural() {
			s.refuse(st.line, nil, s.ambiguity(units))
			return
		}
		st.doubt(fmt.Sprintf("This is taken to mean all %d units of that kind.", len(units)))
	}
	if p.extent == eachOf {
		s.doubtIfToldAbove(st, units)
	}
	s.doubtIfExceptedGoAlong(st, units)
	for _, unit := range units {
		if s.isMeant(st, p, unit) {
			s.checkAnnotation(st.line, unit, p.annotation)
			s.giveToUnit(st, p, unit)
		}
	}
}

// candidatesOf lists the units of a party that a statement does not leave out. Of several that part of a name fits, it
// keeps only those that take orders, if any do.
func (s *settler) candidatesOf(st *statement, p party) []*value.Ref {
	isVague := p.isPartial && len(p.units) > 1 && slices.ContainsFunc(p.units, s.takesOrders)
	return slices.DeleteFunc(slices.Clone(p.units), func(unit *value.Ref) bool {
		return slices.Contains(st.without, unit) || isVague && !s.takesOrders(unit)
	})
}

// doubtIfToldAbove doubts a statement to all of some units, if an earlier one has given any of them an order.
func (s *settler) doubtIfToldAbove(st *statement, units []*value.Ref) {
	isToldAbove := func(unit *value.Ref) bool {
		earlier := s.toldIn[unit]
		return earlier != nil && earlier.rank < st.rank && !earlier.terms.isBare()
	}
	if slices.ContainsFunc(units, isToldAbove) {
		st.doubt("This is to all, and some have orders above it. It is taken to mean the others.")
	}
}

// doubtIfExceptedGoAlong doubts a statement to some units, if one that it excepts goes wherever one of them does.
func (s *settler) doubtIfExceptedGoAlong(st *statement, units []*value.Ref) {
	for _, unit := range st.without {
		leading := s.leadingUnit(unit)
		if leading != unit && slices.Contains(units, leading) && st.terms.holds(exception) {
			st.doubt(s.World.Name(unit) + " goes along, unless it is given an order of its own.")
		}
	}
}

// namesKindInPlural reports whether a subject is such as "the divisions" or "the cavalry", and not "the division".
func (s *statement) namesKindInPlural() bool {
	return slices.ContainsFunc(s.terms, func(t *term) bool {
		last := t.last()
		return t.duty == subject && (isPlural(last) || strings.HasSuffix(last.word, "ry"))
	})
}

// isMeant reports whether a unit of a party is to be given a statement's order, by what else it has been told.
func (s *settler) isMeant(st *statement, p party, unit *value.Ref) bool {
	earlier := s.toldIn[unit]
	leading := s.leadingUnit(unit)
	takesItAlong := func(other party) bool { return slices.Equal(other.units, []*value.Ref{leading}) }
	goesAlong := leading != unit && slices.ContainsFunc(st.subject, takesItAlong)
	switch {
	case goesAlong && st.terms.holds(companion|self): // it needs no order of its own
		return false
	case earlier == nil, earlier == st:
		return true
	case p.extent == justOne:
		return !st.terms.isBare()
	}
	return p.extent == eachOf && earlier.terms.isBare()
}

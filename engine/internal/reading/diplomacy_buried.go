package reading

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
)

// This file finds what may be meant as a dealing, but is not written as one must be. None of it is acted on at once.

// dealingWithin finds a dealing that is in the middle of other words. Its order is "" if there is none.
func (r *reader) dealingWithin(ts tokens) (d dealing, written string) {
	for i := 0; i < len(ts) && !ts.beginsNote(i); i++ {
		orders, afterVerb := r.dealings.match(ts, i)
		if orders == nil {
			continue
		}
		if sides, end, err := r.sidesAt(ts, afterVerb); err == nil {
			return dealing{order: orders[0], sides: sides}, ts[i:end].written()
		}
	}
	return dealing{}, ""
}

// scatteredDealing finds a dealing whose words are all there in some order and form, with the name of one other side:
// "We propose a lasting peace to the Saxon court".
func (r *reader) scatteredDealing(ts tokens) dealing {
	const fewestWords = 3 // fewer could be there by chance
	sides := r.otherSidesIn(ts)
	if sides == nil && ts.hasIndexWhere(func(i int) bool { return ts.englishClass(i).has(enemy) }) { // "the other side"
		for _, side := range r.World.All(value.Side).Items() {
			if side.Ref() != r.Side() {
				sides = append(sides, side.Ref())
			}
		}
	}
	if len(sides) != 1 {
		return dealing{}
	}
	isMissing := func(word token) bool {
		return !classOf(word).has(anyRole|companion|determiner|indefinite) && !ts.holdsFormOf(word)
	}
	for _, phrase := range r.dealings.phrases {
		if words := r.spell(phrase); len(words) >= fewestWords && !slices.ContainsFunc(words, isMissing) {
			return dealing{order: r.dealings.lookup(words)[0], sides: sides}
		}
	}
	return dealing{}
}

// holdsFormOf reports whether a word is among the tokens, in any of its forms.
func (ts tokens) holdsFormOf(word token) bool {
	isStem := func(s stem) bool { return s.word == word.key }
	isForm := func(t token) bool { return t.key == word.key || slices.ContainsFunc(stemsOf(t), isStem) }
	return slices.ContainsFunc(ts, isForm)
}

// otherSidesIn lists the sides that are named, other than the commander's own.
func (r *reader) otherSidesIn(ts tokens) (sides []*value.Ref) {
	for i := range ts {
		if side, _ := r.sideAt(ts, i); side != nil && side != r.Side() {
			sides = union(sides, []*value.Ref{side})
		}
	}
	return sides
}

// offerOrRefuse accounts for a sentence that begins as a dealing and has something wrong with it. If that is only
// words to spare, the dealing is offered. above is the sentence before it, or nil.
func (r *reader) offerOrRefuse(ts tokens, wrong error, above tokens) {
	hasCaution := ts.hasIndexWhere(func(i int) bool { return ts.englishClass(i).has(cautions) || r.namesUnit(ts, i) })
	d := r.scatteredDealing(ts)
	if d.order == "" || hasCaution || ts.index("?") >= 0 || above.isUnfinished() || r.belowLetter {
		r.refuse(ts[0].line, nil, wrong)
		return
	}
	r.addDealing(ts, d).doubt(notByItself)
}

// readBuriedDealing accounts for a sentence that has a dealing among other words, and reports whether it is one.
// Since a dealing cannot be taken back, it is at best offered.
func (r *reader) readBuriedDealing(ts terms) bool {
	d, written := r.dealingWithin(ts.tokens())
	if d.order == "" && !ts.holds(cautions|unitName|placeName) {
		d, written = r.scatteredDealing(ts.tokens()), ts.tokens().written()
	}
	switch {
	case d.order == "":
		return false
	case !r.Rules.Diplomacy.IsAllowed():
		r.refuseDiplomacy(ts.line())
	case ts.holds(cautions) || ts.isAsked() || r.belowLetter:
		r.addError(ts.line(), nil, "%s", notActedOn(written))
	default:
		r.addDealing(ts.tokens(), d).doubt(notByItself)
	}
	return true
}

const notByItself = "A diplomatic order is read at once only if it is a sentence by itself, with no word to spare."

// notActedOn tells the writer of a dealing among other words how to give it.
func notActedOn(written string) string {
	return `"` + written + `" is not acted on here. If it is meant, give it a line of its own, ` +
		"with no unit and no other words."
}

// soundsDiplomatic reports whether words that give no order seem meant to: "Break our alliance with Saxony".
func (r *reader) soundsDiplomatic(ts tokens) bool {
	if !r.Rules.Diplomacy.IsAllowed() || !ts.holds(treaties) {
		return false
	}
	for i := range ts {
		if ts.englishClass(i).has(enemy) {
			return true
		}
	}
	return ts.holds(treatyVerbs) || r.otherSidesIn(ts) != nil
}

// noDealing tells the writer of such words which ones are acted on.
func (r *reader) noDealing() string {
	var patterns []string
	for _, order := range rules.DiplomaticOrders {
		if verb := r.Rules.Diplomacy.Verb(order); verb != "" {
			patterns = append(patterns, `"`+verb+` SIDE"`)
		}
	}
	return "This changes nothing between the sides. To do so, write " + english.Series(patterns, "or") +
		" on a line of its own."
}

package reading

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/value"
	"warden/internal/english"
)

// This file finds a unit by its name, by any part of its name, or by its kind.

// party is what some words say of who is to act.
type party struct {
	units      []*value.Ref // all that the words could mean
	extent     extent
	annotation tokens // what follows the name in brackets, such as the P of "b1 (P)", or nil
	isPartial  bool   // whether the words are less than a whole name
	isKind     bool   // whether they say only what kind of unit it is: "the division"
}

// extent is how many of a party's units are meant.
type extent uint8

const (
	justOne extent = iota // if there are several, the words are ambiguous
	eachOf                // "all divisions"
	restOf                // those that are given no other order
	noneOf                // "nobody"
)

// unitAt matches one of the commander's units, with any annotation, or gives nil.
func (s *scanner) unitAt(i int) *term {
	t := s.wholeNameAt(i)
	part := s.partOfNameAt(i)
	switch {
	case t == nil && part == nil:
		return nil
	case t == nil || part != nil && len(part.ts) > len(t.ts) && isSubset(part.parties[0].units, t.parties[0].units):
		wasWhole := t != nil
		t = part
		t.parties[0].isPartial = !wasWhole
	case part != nil && len(part.ts) > len(t.ts): // "Guard Cav", though Guard is another's whole name
		t = part
	case part != nil && len(part.parties[0].units) > 1 && s.isOnlyLikeID(i, t):
		t.guess = fmt.Sprintf("%q could mean more than one of your units.", t.written())
	}
	if s.countsUnits(i, t) {
		t.guess = fmt.Sprintf("%q could be a unit's number, or how many units are meant.", t.written())
	}
	annotation, end := s.annotationAt(s.ts, i+len(t.ts), t.parties[0].units[0])
	t.parties[0].annotation = annotation
	t.ts = s.ts[i:end]
	return t
}

// isOnlyLikeID reports whether a unit's id at i is written as a word of English: "the guard", or "Guard".
func (s *scanner) isOnlyLikeID(i int, name *term) bool {
	unit := name.parties[0].units[0]
	isID := len(name.ts) == 1 && name.first().word == unit.ID && !strings.EqualFold(s.World.Name(unit), name.first().raw)
	return isID && (s.ts[i].isCapitalised() || s.found.at(len(s.found)-1).is(determiner))
}

// countsUnits reports whether a name at i may be a count, as "2 divisions" is unless it ends a list of numbers.
func (s *scanner) countsUnits(i int, name *term) bool {
	noun := name.ts.at(1)
	endsList := s.found.at(s.found.before(len(s.found), joint|filler|toRole)).is(figure | unitName)
	return s.ts[i].isNumber() && s.isKind(noun) && isPlural(noun) && !endsList
}

func isPlural(t token) bool { return strings.HasSuffix(t.word, "s") && t.word != "corps" }

// wholeNameAt matches a unit's name, id or alias, and the rest of its style. It gives nil if none is at i.
func (s *scanner) wholeNameAt(i int) *term {
	units, end := s.units.match(s.ts, i)
	if units == nil {
		return nil
	}
	t := s.ts.span(i, s.afterStyle(s.ts, end), unitName)
	t.parties = []party{{units: units}}
	return t
}

// description is some words that have been found to fit the same units.
type description struct {
	units       []*value.Ref // nil until a word has narrowed them
	distinctive int          // how many of the words mean nothing else, as "Spork" does not
	nameWords   int          // how many are in those units' names, and say more than their kind
	hasNoun     bool         // whether one is a word for a unit, or the last of a name: "column", "Guard"
	guess       string
}

// partOfNameAt matches the longest run of words at i that all fit some units, or gives nil: "Army of Obs", "Div 3",
// "the men of Oberg's brigade".
func (s *scanner) partOfNameAt(i int) *term {
	const mostTokens = 10
	var d description
	end := i
	for at := i; at < min(i+mostTokens, len(s.ts)) && (at == i || !s.ts[at].opens); at++ {
		if s.linksName(i, at) {
			continue
		}
		if at > i && s.verbs.has(s.ts, at) || !s.narrow(&d, i, at) {
			break
		}
		end = at + 1
	}
	isOnlyDigits := end == i+1 && s.ts[i].isNumber()
	if d.units == nil || isOnlyDigits {
		return nil
	}
	if d.distinctive == 0 && !d.hasNoun {
		if !s.standsAsSubject(i, end) || d.nameWords == 0 {
			return nil
		}
		d.guess = fmt.Sprintf("%q is taken to mean %s.", s.ts[i:end].written(), s.World.Name(d.units[0]))
	}
	d.units = s.mostFullyNamed(d, s.ts[i:end])
	t := s.ts.span(i, end, unitName)
	t.parties = []party{{units: d.units, isPartial: true, isKind: d.nameWords == 0}}
	t.guess = d.guess
	return t
}

// standsAsSubject reports whether some common words from i to end stand where only a unit could: "Old and Young Guard".
func (s *scanner) standsAsSubject(i, end int) bool {
	next := s.ts.at(end)
	isListed := next.in(separators) && next.key != "," && s.unitsWithWord(s.ts, s.ts.skip(end+1, " the ")) != nil
	isTold := next.key == ":" || next.key == "to" && s.places.has(s.ts, end+1)
	return s.ts[i].isCapitalised() && s.opensSegment(i) && (isListed || isTold) && !s.isRulesetPhrase(s.ts, i)
}

// mostFullyNamed narrows the units that fit some words to those whose names have no more to them, if there are any.
// "III" and "3rd Corps" mean III Corps, and not III Corps Artillery.
func (s *scanner) mostFullyNamed(d description, words tokens) []*value.Ref {
	last := words[len(words)-1]
	_, isNumbered := numberIn(&term{ts: words})
	fullest := slices.DeleteFunc(slices.Clone(d.units), func(unit *value.Ref) bool {
		name := s.spell(s.World.Name(unit))
		if isNumbered {
			return len(name) != 2
		}
		return last.word != "corps" || name.at(len(name)-1).key != last.key
	})
	if len(fullest) == 0 || !isNumbered && d.nameWords > 0 {
		return d.units
	}
	return fullest
}

// linksName reports whether the token at some index may be passed over within a name that begins at i.
func (s *scanner) linksName(i, at int) bool {
	t, before, next := s.ts[at], s.ts.at(at-1), s.ts.at(at+1)
	switch {
	case t.in(numberSigns):
		return next.isNumber() && (at > i || t.word != "no" || t.isCapitalised()) || next.key == "." && s.ts.at(at+2).isNumber()
	case at == i:
		return false
	case t.key == ".":
		const longestAbbreviation = 4
		return len(before.raw) <= longestAbbreviation && !before.isNumberOrOrdinal() && !s.units.has(s.ts, at+1)
	case !t.isWord:
		return !t.spaced && (t.key == "-" && !next.spaced && !next.isNumber() || strings.Contains(apostrophes, t.key))
	}
	return t.word == "of" || t.word == "the" && before.word == "of" || classOf(t).has(title)
}

// narrow adds the word at some index to a description that begins at i, and reports whether it fits.
func (s *scanner) narrow(d *description, i, at int) bool {
	t := s.ts[at]
	c := classOf(t)
	isCommon := c != 0 || s.isKind(t) || s.isRulesetPhrase(s.ts, at)
	if named := among(s.unitsWithWord(s.ts, at), d.units); named != nil {
		d.units = named
		d.hasNoun = d.hasNoun || s.endsAName[t.key] || c.has(body)
		if !s.isKind(t) && !c.has(body) {
			d.nameWords++
		}
		if !isCommon || isDigits(nameKey(t)) {
			d.distinctive++
		}
		return true
	}
	if ofKind := among(s.unitsByKind[t.key], d.units); ofKind != nil {
		if len(ofKind) < len(d.units) && d.nameWords > 0 {
			d.guess = fmt.Sprintf("%q is taken to mean %s.", s.ts[i:at+1].written(), s.World.Name(ofKind[0]))
		}
		d.units = ofKind
		d.hasNoun = d.hasNoun || s.isKind(t)
		if !s.isKind(t) { // the "light" of a light column
			d.nameWords++
		}
		return true
	}
	if c.has(body|troops) || s.isKind(t) && d.distinctive == 0 && d.units == nil {
		d.hasNoun = d.hasNoun || c.has(body)
		return true
	}
	shortened := among(s.unitsWithPrefix(t), d.units)
	if next := s.ts.at(at + 1); shortened == nil && (s.isKind(next) || s.endsAName[next.key]) {
		shortened = among(s.unitsWithContraction(t), d.units)
	}
	if shortened == nil || isCommon || s.places.has(s.ts, at) {
		return false
	}
	if at == i && s.ts.at(at+1).key != "." && !s.isKind(s.ts.at(at+1)) {
		d.guess = fmt.Sprintf("%q may be short for %s.", t.raw, s.World.Name(shortened[0]))
	}
	d.units = shortened
	d.distinctive++
	d.nameWords++
	return true
}

// among returns those of some units that are among others, or nil. If others is nil, that is all of them.
func among(units, others []*value.Ref) (both []*value.Ref) {
	if others == nil {
		return units
	}
	if len(others) < len(units) {
		units, others = others, units
	}
	for _, unit := range units {
		if slices.Contains(others, unit) {
			both = append(both, unit)
		}
	}
	return both
}

func isSubset(units, of []*value.Ref) bool { return len(among(units, of)) == len(units) }

// unitsWithWord lists the units that have the word at i in a name, in the singular or the plural, or as any numeral.
func (s *scanner) unitsWithWord(ts tokens, i int) []*value.Ref {
	t, before, next := ts.at(i), ts.at(i-1), ts.at(i+1)
	if n := slices.Index(cardinals, t.word); n >= 0 && s.isKind(before) { // "Division Two"
		return s.unitsByWord[strconv.Itoa(n+1)]
	}
	if slices.Contains(romanNumerals, t.word) {
		isByKind := s.isKind(before) || s.isKind(next) || s.endsAName[next.key]
		isListed := next.in(separators) && slices.Contains(romanNumerals[1:], ts.at(i+2).word)
		isPronoun := t.word == "i" && next.key != ":" && next.key != "to" && !isListed
		if !isByKind && (t.raw != strings.ToUpper(t.raw) || isPronoun) {
			return nil
		}
	}
	for _, key := range []string{nameKey(t), strings.TrimSuffix(t.key, "s"), t.key + "s"} {
		if units := s.unitsByWord[key]; units != nil {
			return units
		}
	}
	return nil
}

// nameKey gives the key of a word in a unit's name, which is the same for "IV" as for "4th".
func nameKey(t token) string {
	if n := slices.Index(romanNumerals, t.word); n >= 0 {
		return strconv.Itoa(n + 1)
	}
	return t.key
}

// unitsWithPrefix lists the units with a word in their names of which a token is the beginning: "Obs".
func (s *scanner) unitsWithPrefix(t token) (units []*value.Ref) {
	const shortest = 3
	if len(t.word) < shortest || strings.ContainsAny(t.word, digits) {
		return nil
	}
	first, _ := slices.BinarySearch(s.unitWords, t.word)
	for _, word := range s.unitWords[first:] {
		if !strings.HasPrefix(word, t.word) {
			break
		}
		units = union(units, s.unitsByWord[word])
	}
	return units
}

// unitsWithContraction lists the units with a word in their names of which a token is the first and the last letter:
// the "Lt" of "Lt Corps".
func (s *scanner) unitsWithContraction(t token) (units []*value.Ref) {
	if len(t.word) != 2 {
		return nil
	}
	for _, word := range s.unitWords {
		if word[0] == t.word[0] && word[len(word)-1] == t.word[1] {
			units = union(units, s.unitsByWord[word])
		}
	}
	return units
}

// union returns some units and then those of some more that are not among them. It may change the first list.
func union(units, more []*value.Ref) []*value.Ref {
	for _, unit := range more {
		if !slices.Contains(units, unit) {
			units = append(units, unit)
		}
	}
	return units
}

// misspeltUnit matches a word of a unit's name that is misspelt, or the name's initials. It gives nil if neither is at i.
func (s *scanner) misspeltUnit(i int) *term {
	t := s.ts.span(i, i+1, unitName)
	word := s.ts[i].word
	units := s.unitsByInitials[word]
	isFirstWord := s.opensSegment(i) || s.previous().is(unitName|going|causing|figure)
	if units == nil && !strings.ContainsAny(word, digits) && (isFirstWord || s.ts[i].isCapitalised()) {
		near := nearestSlip(word, s.unitWords)
		units = s.unitsByWord[near]
		if before := s.found.at(len(s.found) - 1); before.is(unitName) && !s.ts[i].opens {
			return s.misspeltEnd(before, t, units)
		}
	}
	if units == nil {
		return nil
	}
	t.parties = []party{{units: units, isPartial: true}}
	t.guess = fmt.Sprintf("You have no unit called %q. Did you mean %s?", t.written(), s.World.Name(units[0]))
	return t
}

// misspeltEnd takes a word for the misspelt end of the name before it, as in "2nd Divsion", if some units that it is
// near to are those of that name. Otherwise it gives nil.
func (s *scanner) misspeltEnd(name, word *term, near []*value.Ref) *term {
	units := among(near, name.parties[0].units)
	if units == nil {
		return nil
	}
	name.parties[0].units = units
	name.guess = fmt.Sprintf("You have no unit called %q. Did you mean %s?",
		slices.Concat(name.ts, word.ts).written(), s.World.Name(units[0]))
	word.class = filler
	return word
}

// nearestSlip returns the one of some words that a word is a slip for, or "".
func nearestSlip(word string, known []string) string {
	const mostLettersLost = 2
	var alike []string
	for _, other := range known {
		if max(len(other)-len(word), len(word)-len(other)) <= mostLettersLost && sharesALetter(word, other) {
			alike = append(alike, other)
		}
	}
	near := english.Nearest(word, alike)
	const longName = 7 // in which two slips still leave enough to know it by
	if near == "" || len(near) < longName && !english.IsSlipFor(word, near) {
		return ""
	}
	return near
}

// sharesALetter reports whether two words begin alike, give or take a slip. It spares comparing most words in full.
func sharesALetter(a, b string) bool {
	const start = 2
	return strings.ContainsAny(a[:min(start, len(a))], b[:min(start, len(b))])
}

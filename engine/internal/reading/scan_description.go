package reading

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/value"
)

// This file finds a unit by any part of its name, or by its kind: "Army of Obs", "Div 3", "the men of Oberg's brigade".

// description is a run of words that all fit the same units. It grows a word at a time.
type description struct {
	start, end    int          // the bounds of its tokens
	units         []*value.Ref // nil until a word has narrowed them
	isDistinctive bool         // whether one of the words means nothing else, as "Spork" does not
	hasNameWord   bool         // whether one says more of those units than what kind they are
	hasNoun       bool         // whether one is a word for a unit, or the last of a name: "column", "Guard"
	guess         string       // as for a term
}

// descriptionAt matches the longest run of words that all fit some units.
func (s *scanner) descriptionAt(i int) *term {
	d := s.describe(i)
	words := s.ts[i:d.end]
	if d.units == nil || len(words) == 1 && words[0].isNumber() {
		return nil
	}
	if !d.isDistinctive && !d.hasNoun {
		if !d.hasNameWord || !s.standsAsSubject(i, d.end) {
			return nil
		}
		d.guess = s.takenToMean(words, d.units[0])
	}
	t := s.ts.span(i, d.end, unitName)
	t.parties = []party{{units: s.mostFullyNamed(d), isPartial: true, isKind: !d.hasNameWord}}
	t.guess = d.guess
	return t
}

func (s *scanner) takenToMean(words tokens, unit *value.Ref) string {
	return fmt.Sprintf("%q is taken to mean %s.", words.written(), s.World.Name(unit))
}

// describe takes words from i on for as long as they fit, within the line and before any verb.
func (s *scanner) describe(i int) description {
	const mostTokens = 10
	d := description{start: i, end: i}
	line := s.ts[i:min(i+mostTokens, len(s.ts))].firstLine()
	for at := i; at < i+len(line); at++ {
		if s.linksName(i, at) {
			continue
		}
		if at > i && s.verbs.has(s.ts, at) || !s.narrow(&d, at) {
			break
		}
		d.end = at + 1
	}
	return d
}

// linksName reports whether the token at i may be passed over within a name that begins at start.
func (s *scanner) linksName(start, i int) bool {
	t, before, next := s.ts[i], s.ts.at(i-1), s.ts.at(i+1)
	switch {
	case t.in(numberSigns):
		return s.isSignOfNumber(start, i)
	case i == start:
		return false
	case t.key == ".": // "Res. Cavalry"
		const longestAbbreviation = 4
		return len(before.raw) <= longestAbbreviation && !before.isNumberOrOrdinal() && !s.units.has(s.ts, i+1)
	case t.key == "-": // "Saxe-Weimar", but not the range "Divisions 1-3"
		return s.isHyphen(i) && !next.isNumber()
	case !t.isWord:
		return !t.spaced && strings.Contains(apostrophes, t.key)
	}
	isOfThe := t.word == "of" || t.word == "the" && before.word == "of"
	return isOfThe || classOf(t).has(title)
}

// isSignOfNumber tells the word at i in "No. 4 Division" or "Division no 4" from that in "no 4 divisions".
func (s *scanner) isSignOfNumber(start, i int) bool {
	sign, next := s.ts[i], s.ts.at(i+1)
	if next.key == "." {
		return s.ts.at(i + 2).isNumber()
	}
	isDenial := i == start && sign.word == "no" && !sign.isCapitalised()
	return next.isNumber() && !isDenial
}

// narrow adds the word at i to a description, in the first way that it fits, and reports whether it does.
func (s *scanner) narrow(d *description, i int) bool {
	return s.narrowByName(d, i) || s.narrowByKind(d, i) || s.addGeneralNoun(d, i) || s.narrowByShortForm(d, i)
}

// narrowByName is narrow for a word of a unit's name.
func (s *scanner) narrowByName(d *description, i int) bool {
	units := among(s.unitsWithWord(i), d.units)
	if units == nil {
		return false
	}
	t := s.ts[i]
	isBody := classOf(t).has(body)
	d.units = units
	d.hasNoun = d.hasNoun || isBody || s.endsAName[t.key]
	d.hasNameWord = d.hasNameWord || !isBody && !s.isKind(t)
	d.isDistinctive = d.isDistinctive || isDigits(nameKey(t)) || !s.isCommonWord(i)
	return true
}

// narrowByKind is narrow for a word of a unit's kind, such as either of those in "light column".
func (s *scanner) narrowByKind(d *description, i int) bool {
	units := among(s.unitsByKind[s.ts[i].key], d.units)
	if units == nil {
		return false
	}
	if len(units) < len(d.units) && d.hasNameWord {
		d.guess = s.takenToMean(s.ts[d.start:i+1], units[0])
	}
	d.units = units
	if s.isKind(s.ts[i]) {
		d.hasNoun = true
	} else {
		d.hasNameWord = true
	}
	return true
}

// addGeneralNoun is narrow for a word that fits any unit, such as "force" or "men". A kind that the commander has none
// of will do too, before any word that narrows.
func (s *scanner) addGeneralNoun(d *description, i int) bool {
	c := classOf(s.ts[i])
	d.hasNoun = d.hasNoun || c.has(body)
	return c.has(body|troops) || s.isKind(s.ts[i]) && d.units == nil
}

// narrowByShortForm is narrow for a word of a unit's name that has been shortened: "Obs", or the "Lt" of "Lt Corps".
func (s *scanner) narrowByShortForm(d *description, i int) bool {
	t, next := s.ts[i], s.ts.at(i+1)
	units := among(s.unitsWithPrefix(t), d.units)
	if units == nil && s.isNounOfUnit(next) {
		units = among(s.unitsWithContraction(t), d.units)
	}
	if units == nil || s.isCommonWord(i) || s.places.has(s.ts, i) {
		return false
	}
	if i == d.start && next.key != "." && !s.isKind(next) {
		d.guess = fmt.Sprintf("%q may be short for %s.", t.raw, s.World.Name(units[0]))
	}
	d.units, d.isDistinctive, d.hasNameWord = units, true, true
	return true
}

// isCommonWord reports whether the word at i means something to general English or to the ruleset.
func (s *scanner) isCommonWord(i int) bool {
	return classOf(s.ts[i]) != 0 || s.isKind(s.ts[i]) || s.isRulesetPhrase(s.ts, i)
}

// standsAsSubject reports whether some common words from i to end stand where only a unit could.
func (s *scanner) standsAsSubject(i, end int) bool {
	if !s.ts[i].isCapitalised() || !s.opensSegment(i) || s.isRulesetPhrase(s.ts, i) {
		return false
	}
	switch next := s.ts.at(end); {
	case next.key == "to": // "Old to Minden"
		return s.places.has(s.ts, end+1)
	case next.in(separators) && next.key != ",": // "Old and the Young Guard"
		return s.unitsWithWord(s.ts.skip(end+1, " the ")) != nil
	default:
		return next.key == ":"
	}
}

// mostFullyNamed narrows the units that fit a description to those whose names have no more to them, if there are any.
// "III", "3rd Corps" and "the corps" mean III Corps, and not III Corps Artillery.
func (s *scanner) mostFullyNamed(d description) []*value.Ref {
	words := s.ts[d.start:d.end]
	last := words[len(words)-1]
	_, isNumbered := numberIn(&term{ts: words})
	isBareCorps := last.word == "corps" && !d.hasNameWord
	if !isNumbered && !isBareCorps {
		return d.units
	}
	fullest := slices.DeleteFunc(slices.Clone(d.units), func(unit *value.Ref) bool {
		name := s.spell(s.World.Name(unit))
		if isNumbered {
			return len(name) != 2 // a number and a noun
		}
		return name.at(len(name)-1).key != last.key
	})
	if len(fullest) == 0 {
		return d.units
	}
	return fullest
}

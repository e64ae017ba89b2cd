package reading

import (
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/value"
)

// This file finds the units that one word could be a part of the name of, whether it is in full or shortened.

// unitsWithWord lists the units that have the word at i in a name, in the singular or the plural, or as any numeral.
func (s *scanner) unitsWithWord(i int) []*value.Ref {
	t := s.ts.at(i)
	if n := slices.Index(cardinals, t.word); n >= 0 && s.isKind(s.ts.at(i-1)) { // "Division Two"
		return s.unitsByWord[strconv.Itoa(n+1)]
	}
	if slices.Contains(romanNumerals, t.word) && !s.isMeantAsNumeral(i) {
		return nil
	}
	for _, key := range []string{nameKey(t), strings.TrimSuffix(t.key, "s"), t.key + "s"} {
		if units := s.unitsByWord[key]; units != nil {
			return units
		}
	}
	return nil
}

// isMeantAsNumeral chooses for a word at i that is spelt like a Roman numeral. Unless it is beside a word for a unit it
// must be in capitals, and "I" must stand where the pronoun would not: "I: hold", "I to Minden", "I and II".
func (s *scanner) isMeantAsNumeral(i int) bool {
	t, next := s.ts[i], s.ts.at(i+1)
	switch {
	case s.isKind(s.ts.at(i-1)) || s.isNounOfUnit(next):
		return true
	case t.raw != strings.ToUpper(t.raw):
		return false
	case t.word != "i":
		return true
	}
	isListed := next.in(separators) && slices.Contains(romanNumerals[1:], s.ts.at(i+2).word)
	return isListed || next.key == ":" || next.key == "to"
}

// isNounOfUnit reports whether a token is a word for a kind of unit, or the last word of a unit's name.
func (s *scanner) isNounOfUnit(t token) bool { return s.isKind(t) || s.endsAName[t.key] }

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

package mapfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"warden/internal/english"
	"warden/internal/naming"
)

// chooseLetters fills in the legend, and returns each terrain's letter. The commonest has a full stop.
func (w *writer) chooseLetters() map[string]string {
	counts := map[string]int{}
	for _, terrain := range w.terrain {
		counts[terrain]++
	}
	commonestFirst := func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }
	letters := map[string]string{}
	free := alphabet{taken: map[rune]bool{}, spare: 'À'}
	for i, terrain := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		letter := "."
		if i > 0 {
			letter = string(free.take(lettersFor(terrain)))
		}
		letters[terrain] = letter
		w.Legend = append(w.Legend, [2]string{letter, cmp.Or(english.Shorten(terrain, 100), "blank")})
	}
	return letters
}

// lettersFor lists the letters that a terrain could have, the best first. Its last word tells most: "light forest".
func lettersFor(terrain string) string {
	const others = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	words := strings.FieldsFunc(naming.Unaccented(terrain), func(r rune) bool { return r < 'a' || r > 'z' })
	slices.Reverse(words)
	own := strings.Join(words, "")
	initial := own[:min(1, len(own))]
	return initial + strings.ToUpper(initial) + own + others
}

// alphabet hands out each letter once.
type alphabet struct {
	taken map[rune]bool
	spare rune // where to look from, beyond ASCII, when all that are wanted have been taken
}

// take returns the first of some letters that is free, or else a spare one.
func (a *alphabet) take(wanted string) rune {
	for _, letter := range wanted {
		if !a.taken[letter] {
			a.taken[letter] = true
			return letter
		}
	}
	// Not all the letters between these two are left alone when text is tidied.
	const lastLatin, firstIdeograph = 0x24f, 0x4e00
	for a.taken[a.spare] || !unicode.IsLetter(a.spare) {
		if a.spare == lastLatin {
			a.spare = firstIdeograph
		}
		a.spare++
	}
	a.taken[a.spare] = true
	return a.spare
}

// synonyms has other programs' words for some that rulesets use for terrain.
var synonyms = map[string]string{
	"woods": "wood forest tree",
	"hills": "hill mountain",
	"rough": "hill mountain swamp marsh rock",
	"town":  "village",
}

// mentions reports whether a word in the name of a terrain begins with any of some words, which have spaces between.
func mentions(terrain, words string) bool {
	name := "_" + naming.IDFor(terrain)
	for word := range strings.FieldsSeq(words) {
		if strings.Contains(name, "_"+word) {
			return true
		}
	}
	return false
}

// attributesOf writes the inside of a legend's entry, from those of the ruleset's choices that a terrain mentions.
func (w *writer) attributesOf(terrain string) string {
	var settings []string
	for _, attribute := range w.placeAttributes {
		var found []string
		for _, choice := range attribute.Choices {
			if mentions(terrain, choice+" "+synonyms[choice]) {
				found = append(found, quote(choice))
			}
		}
		switch {
		case len(found) == 0:
		case strings.HasPrefix(attribute.Type, "list"):
			settings = append(settings, attribute.Name+" = ["+strings.Join(found, ", ")+"]")
		default:
			settings = append(settings, attribute.Name+" = "+found[0])
		}
	}
	if settings == nil {
		return ""
	}
	return " " + strings.Join(settings, ", ") + " "
}

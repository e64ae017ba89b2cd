package english

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
)

const (
	longestWord = 80 // longer text is no misspelling, and comparing it is slow
	mostListed  = 12 // how many words a suggestion may list
	mostOffered = 30 // how many choices an offer may list
)

// Nearest returns the known word that word most likely misspells, or "".
// The answer does not depend on the order of known.
func Nearest(word string, known []string) string {
	if word == "" || len(word) > longestWord {
		return ""
	}
	word = strings.ToLower(word)
	mostSlips := min(3, len(word)/3)
	best, bestDistance := "", mostSlips+1
	for _, candidate := range known {
		distance := slips(word, strings.ToLower(candidate))
		winsTie := distance == bestDistance && candidate < best
		if distance < bestDistance || winsTie {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// IsSlipFor reports whether word is so like another that it is very probably that, mistyped. It is stricter than
// [Nearest], and words that are numbered, as "guard2" and "guard_b" are, are no slips for each other.
func IsSlipFor(word, meant string) bool {
	const shortest, lettersToASlip = 4, 8
	word, meant = strings.ToLower(word), strings.ToLower(meant)
	isNumbered := numbering.ReplaceAllString(word, "") == numbering.ReplaceAllString(meant, "")
	if isNumbered || len(meant) < shortest || len(word) > longestWord {
		return false
	}
	return slips(word, meant) <= 1+len(meant)/lettersToASlip
}

var numbering = regexp.MustCompile(`_?[0-9]+$|_([a-z]|[ivx]+)$`)

// slips counts the letters that must be added, dropped or changed to make one word of another.
func slips(a, b string) int {
	distance := levenshtein.Distance(a, b, nil)
	if distance == 2 && sameLetters(a, b) {
		return 1 // two letters that have changed places are one slip
	}
	return distance
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// Suggest returns a sentence for someone who wrote word where one of known was
// wanted: the nearest if there is one, else all of them if they are few, else "".
func Suggest(word string, known []string) string {
	if near := Nearest(word, known); near != "" {
		return "Did you mean " + near + "?"
	}
	if len(known) == 0 || len(known) > mostListed {
		return ""
	}
	return "Use " + Series(slices.Compact(slices.Sorted(slices.Values(known))), "or") + "."
}

// Offer is [Suggest] for a closed list of choices, and says something however many there are. It gives the nearest if
// there is one, else all of them or, of very many, those that are most like word. It gives "" only for no choices.
func Offer(word string, choices []string) string {
	if suggestion := Suggest(word, choices); suggestion != "" || len(choices) == 0 {
		return suggestion
	}
	sorted := slices.Compact(slices.Sorted(slices.Values(choices)))
	if len(sorted) <= mostOffered {
		return "Use " + Series(sorted, "or") + "."
	}
	word = strings.ToLower(Shorten(word, longestWord))
	likeness := map[string]float64{}
	for _, choice := range sorted {
		lower := strings.ToLower(choice)
		likeness[choice] = levenshtein.Similarity(word, lower, nil)
		if strings.Contains(lower, word) {
			likeness[choice]++
		}
	}
	slices.SortStableFunc(sorted, func(a, b string) int { return cmp.Compare(likeness[b], likeness[a]) })
	return fmt.Sprintf("Use %s or one of %d others.", strings.Join(sorted[:mostListed], ", "), len(sorted)-mostListed)
}

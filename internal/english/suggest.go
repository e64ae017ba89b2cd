package english

import (
	"slices"
	"strings"

	"github.com/agext/levenshtein"
)

const (
	longestWord = 80 // longer text is no misspelling, and comparing it is slow
	mostListed  = 12 // how many words a suggestion may list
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
		lower := strings.ToLower(candidate)
		distance := levenshtein.Distance(word, lower, nil)
		if distance == 2 && sameLetters(word, lower) {
			distance = 1 // two letters that have changed places are one slip
		}
		winsTie := distance == bestDistance && candidate < best
		if distance < bestDistance || winsTie {
			best, bestDistance = candidate, distance
		}
	}
	return best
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

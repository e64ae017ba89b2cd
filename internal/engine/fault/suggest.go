package fault

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
)

const (
	longestWord = 80 // longer text is no misspelling, and comparing it is slow
	mostListed  = 12
)

// Nearest returns the known word that word most likely misspells, or "".
// The answer does not depend on the order of known.
func Nearest(word string, known []string) string {
	if word == "" || len(word) > longestWord {
		return ""
	}
	word = strings.ToLower(word)
	best, bestDistance := "", min(3, len(word)/3)+1
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		distance := levenshtein.Distance(word, lower, nil)
		if distance == 2 && sameLetters(word, lower) {
			distance = 1
		}
		if distance < bestDistance || distance == bestDistance && best != "" && candidate < best {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// Suggest returns a sentence for someone who wrote word where one of known was
// wanted: the nearest if there is one, else all of them if they are few.
func Suggest(word string, known []string) string {
	if near := Nearest(word, known); near != "" {
		return "Did you mean " + near + "?"
	}
	if len(known) == 0 || len(known) > mostListed {
		return ""
	}
	return "Use " + Series(slices.Compact(slices.Sorted(slices.Values(known))), "or") + "."
}

// Series joins words as in a sentence: "a, b or c".
func Series(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Counted gives a number with its noun, which takes an s unless there is one.
func Counted[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

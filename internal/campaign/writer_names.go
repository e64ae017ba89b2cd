package campaign

import (
	"slices"
	"strings"
	"unicode"

	"warden/engine/view"
	"warden/internal/naming"
	"warden/internal/viewing"
)

// This file tells whose units a line names. Words such as "everyone" or "I" give orders for any commander, so that
// a line reads better for another does not show that it is his, unless it has a name in it.

// unitNames is what some units are called, each word as [stemOf] gives it.
type unitNames struct {
	whole map[string]bool // their names, ids and aliases, with a space between words
	words map[string]bool // each word of those that could name a unit alone
	// longest is the most words in any that is whole.
	longest int
}

func namesOf(v *view.View, units []view.Value) unitNames {
	n := unitNames{whole: map[string]bool{}, words: map[string]bool{}}
	for _, unit := range units {
		names := []string{v.Show(unit), unit.Text()}
		for _, alias := range viewing.Get(v, unit, "aliases").Items() {
			names = append(names, alias.Text())
		}
		for _, name := range names {
			n.add(stemsOf(wordsOf(name)))
		}
	}
	return n
}

// smallWords are found in names, and name nothing.
var smallWords = []string{"the", "of", "and", "at", "in", "on"}

func (n *unitNames) add(name []string) {
	n.whole[strings.Join(name, " ")] = true
	n.longest = max(n.longest, len(name))
	for _, word := range name {
		if len(word) > 1 && !slices.Contains(smallWords, word) {
			n.words[word] = true
		}
	}
}

func (n *unitNames) has(name string) bool { return n.whole[strings.Join(stemsOf(wordsOf(name)), " ")] }

// everydayWords gives the words that a commander uses for other things than the name of one unit: his orders, the kinds
// of his units, and the places where they are.
func everydayWords(v *view.View) map[string]bool {
	isEveryday := map[string]bool{}
	for _, unit := range viewing.OwnUnits(v) {
		phrases := []string{v.Show(viewing.Get(v, unit, "kind")), v.Show(viewing.Get(v, unit, "at"))}
		for _, form := range v.OrdersFor(unit) {
			phrases = append(phrases, form.Verb)
		}
		for _, word := range stemsOf(wordsOf(strings.Join(phrases, " "))) {
			isEveryday[word] = true
		}
	}
	return isEveryday
}

// indexIn counts the words of a line before the first of the names that is not among some others, or gives -1. One
// word of a name will do, if it is written as names are and is no everyday word.
func (n *unitNames) indexIn(line string, others unitNames, isEveryday map[string]bool) int {
	words := wordsOf(line)
	stems := stemsOf(words)
	for i, stem := range stems {
		looksLikeName := i == 0 || !unicode.IsLower([]rune(words[i])[0])
		isWhole, isPlain := n.whole[stem], !isEveryday[stem]
		if n.words[stem] && !others.words[stem] && (isWhole && (looksLikeName || isPlain) || looksLikeName && isPlain) {
			return i
		}
		for end := i + 2; end <= min(i+n.longest, len(stems)); end++ {
			if name := strings.Join(stems[i:end], " "); n.whole[name] && !others.whole[name] {
				return i
			}
		}
	}
	return -1
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !naming.IsWordPart(r) })
}

// stemOf evens out capitals, accents and plurals.
func stemOf(word string) string { return strings.TrimSuffix(naming.Fold(word), "s") }

func stemsOf(words []string) []string {
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = stemOf(word)
	}
	return stems
}

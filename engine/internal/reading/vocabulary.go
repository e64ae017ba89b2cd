package reading

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"warden/internal/fault"
	"warden/internal/naming"
)

// This file loads the general English from the folder vocabulary, and finds its phrases in a text.

// vocabularyFiles hold the general English. Each has sections, which begin with a name in square brackets and go on
// with phrases that are parted by commas or line breaks. A line that begins with "# " is a comment.
//
//go:embed vocabulary/*.txt
var vocabularyFiles embed.FS

// sections returns the phrases of each section of the vocabulary, by its name.
var sections = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, file := range fault.Must(vocabularyFiles.ReadDir("vocabulary")) {
		text := string(fault.Must(vocabularyFiles.ReadFile("vocabulary/" + file.Name())))
		name := ""
		for line := range strings.Lines(text) {
			line = strings.TrimSpace(line)
			switch {
			case line == "" || strings.HasPrefix(line, "# "):
			case strings.HasPrefix(line, "["):
				name = strings.Trim(line, "[]")
			default:
				all[name] = append(all[name], strings.Split(line, ", ")...)
			}
		}
	}
	return all
})

// listed returns the single words of a section.
func listed(name string) wordList {
	return wordList(" " + naming.Fold(strings.Join(sections()[name], " ")) + " ")
}

// pairsListed returns a section whose entries are each two words, as the second by the first.
func pairsListed(name string) map[string]string {
	pairs := map[string]string{}
	for _, pair := range sections()[name] {
		first, second, _ := strings.Cut(pair, " ")
		pairs[first] = second
	}
	return pairs
}

// englishPhrase is a phrase of the vocabulary.
type englishPhrase struct {
	rest  []string // its words after the first
	class class    // that of every section which has it
}

// englishPhrases returns the phrases of all the classes, by their first words.
var englishPhrases = sync.OnceValue(func() map[string][]englishPhrase {
	byFirst := map[string][]englishPhrase{}
	for name, c := range classNames {
		for _, phrase := range sections()[name] {
			var words []string
			for _, t := range tokenize(phrase, 0) {
				words = append(words, t.word)
			}
			first, rest := words[0], words[1:]
			i := slices.IndexFunc(byFirst[first], func(p englishPhrase) bool { return slices.Equal(p.rest, rest) })
			if i < 0 {
				i = len(byFirst[first])
				byFirst[first] = append(byFirst[first], englishPhrase{rest: rest})
			}
			byFirst[first][i].class |= c
		}
	}
	return byFirst
})

// cautionWords lists the single words for a condition, a negation or a time that are long enough to be known when
// they are misspelt.
var cautionWords = sync.OnceValue(func() (words []string) {
	const shortest = 6
	for _, phrase := range slices.Concat(sections()["condition"], sections()["negation"], sections()["time"]) {
		if len(phrase) >= shortest && !strings.Contains(phrase, " ") {
			words = append(words, naming.Fold(phrase))
		}
	}
	return words
})

// englishAt matches the longest phrase of the vocabulary at i, with this in place of the word that is there.
// It returns the phrase's class and the index after it, or no class and i.
func (ts tokens) englishAt(i int, first string) (c class, end int) {
	end = i
	for _, phrase := range englishPhrases()[first] {
		if after := ts.afterWords(i+1, phrase.rest); after > end {
			c, end = phrase.class, after
		}
	}
	return c, end
}

// afterWords returns the index after some words at i, which may be hyphenated, or 0 if they are not there.
func (ts tokens) afterWords(i int, words []string) int {
	for _, word := range words {
		if ts.at(i).word == "-" && word != "-" && !ts[i].spaced {
			i++
		}
		if ts.at(i).word != word {
			return 0
		}
		i++
	}
	return i
}

// englishClass returns the class of the longest phrase of the vocabulary at i, in any of its forms.
func (ts tokens) englishClass(i int) class {
	if c, _ := ts.englishAt(i, ts.at(i).word); c != 0 {
		return c
	}
	for _, first := range stemsOf(ts.at(i)) {
		if c, _ := ts.englishAt(i, first.word); c != 0 {
			return c
		}
	}
	return 0
}

// classOf returns the class of a word by itself, which is none if the vocabulary does not have it.
func classOf(t token) class { return tokens{t}.englishClass(0) }

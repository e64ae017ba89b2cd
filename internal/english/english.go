// Package english puts lists, counts and suggestions into words, for messages and reports.
package english

import (
	"fmt"
	"strings"
	"unicode"
)

// Series joins words as in a sentence: "a, b or c". It gives "" for no words.
func Series(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Counted gives a number with its noun, which takes an s unless the number is 1: "1 turn", "0 turns".
func Counted[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	for i, r := range text {
		return string(unicode.ToUpper(r)) + text[i+len(string(r)):]
	}
	return text
}

// Spaced writes an id as words: "Light horse" for light_horse.
func Spaced(id string) string { return Capital(strings.ReplaceAll(id, "_", " ")) }

// Shorten makes text safe to print on one line, with a space for each control character. If there are more
// than limit characters, it keeps that many and adds "...".
func Shorten(text string, limit int) string {
	var kept []rune
	for _, r := range text {
		if len(kept) == limit {
			return string(kept) + "..."
		}
		if unicode.IsControl(r) {
			r = ' '
		}
		kept = append(kept, r)
	}
	return string(kept)
}

// Aside gives a text in brackets, to follow another. For an empty text it gives nothing.
func Aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

// Tidy gives a typed text one space between its words, at most one empty line together, and none at either end.
// A character that would control a terminal counts as a space.
func Tidy(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	var lines []string
	for line := range strings.Lines(strings.ToValidUTF8(text, "\ufffd")) {
		line = strings.Join(strings.FieldsFunc(line, isGap), " ")
		if line != "" || lines != nil && lines[len(lines)-1] != "" {
			lines = append(lines, line)
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

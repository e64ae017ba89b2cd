package reading

import (
	"regexp"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/internal/english"
)

// skipStruck is why words are left out that their writer has struck through.
const skipStruck = "struck out"

// struckMark begins a line that has the words which were struck out in a document or a page.
const struckMark = "# Struck out:"

// strikes are the ways of striking words out in plain text. The first group of each is what goes.
var strikes = []*regexp.Regexp{
	regexp.MustCompile(`(?is)(\[(?:s|strike|del)\].*?\[/(?:s|strike|del)\])`),
	regexp.MustCompile(`(?is)(<(?:s|strike|del)>.*?</(?:s|strike|del)>)`),
	regexp.MustCompile(`(?:^|[^~])(~~[^~\s][^~\n]*(?:\n[^~\n]+)*~~|~~ [^~\n]+~~)`),
	regexp.MustCompile(`(?:^|[^~\pL\pN])(~[^~\s](?:[^~\n]*[^~\s])?~)\B`), // but not "~300 or ~400 men"
	regexp.MustCompile(`((?:[^\n]\pM*[\x{335}-\x{338}])+)`),              // a stroke through each letter
}

// forumStyle is a tag that only changes how words look on a forum.
var forumStyle = regexp.MustCompile(`(?i)\[(/?(b|i|u|list|code|color|size|font|center)(=[^\]\n]*)?|\*)\]`)

// dropStruckText takes out of the rows what is struck through, and lists it as skipped.
func (l *layout) dropStruckText() {
	texts := make([]string, len(l.rows))
	for i, w := range l.rows {
		if w.aside == "" {
			texts[i] = w.text
		}
	}
	whole := strings.Join(texts, "\n")
	if !strings.ContainsAny(whole, "~[<\u0335\u0336\u0337\u0338") {
		return
	}
	for _, strike := range strikes {
		whole = l.without(strike, whole)
	}
	if strings.Contains(whole, "[/") {
		whole = forumStyle.ReplaceAllString(whole, "")
	}
	for i, text := range strings.Split(whole, "\n") {
		if w := &l.rows[i]; w.aside == "" {
			w.isStruck = l.textAt(i) != "" && strings.TrimSpace(text) == ""
			w.text = text
		}
	}
}

// closeUpStruckLines takes away the rows that are wholly struck out, so that none ends a letter as an empty line would.
func (l *layout) closeUpStruckLines() {
	for i := range l.rows {
		if w := &l.rows[i]; w.aside == skipComment && strings.HasPrefix(l.textAt(i), struckMark) {
			l.skip(w.line, skipStruck)
			w.isStruck = true
		}
	}
	l.rows = slices.DeleteFunc(l.rows, func(w row) bool { return w.isStruck })
}

// without returns a text less what one kind of strike takes out of it. Every line keeps its number.
func (l *layout) without(strike *regexp.Regexp, text string) string {
	var kept strings.Builder
	line, done := 1, 0
	for _, match := range strike.FindAllStringSubmatchIndex(text, -1) {
		before, struck := text[done:match[2]], text[match[2]:match[3]]
		line += strings.Count(before, "\n")
		for i, part := range strings.Split(struck, "\n") {
			if words := english.Shorten(strings.TrimSpace(part), longestQuote); words != "" {
				skipped := belief.Skipped{Line: line + i, Reason: skipStruck, Text: words}
				l.sheet.Skipped = append(l.sheet.Skipped, skipped)
			}
		}
		breaks := strings.Count(struck, "\n")
		kept.WriteString(before + " " + strings.Repeat("\n", breaks))
		line, done = line+breaks, match[3]
	}
	return kept.String() + text[done:]
}

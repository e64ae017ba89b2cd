package design

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/naming"
)

// This file guesses how an army list is to be read. The referee sees every guess, and can change it.

// headingsFor has other words that head the column of a built-in attribute.
var headingsFor = map[string]string{
	"name":      "unit title",
	"kind":      "type arm",
	"side":      "army nation nationality country",
	"commander": "player",
	"at":        "location hex square place town position start",
}

// wordKey is the same for two words that differ only in spelling. A hex may have lost its first nought.
func wordKey(word string) string { return strings.TrimLeft(naming.IDFor(naming.Fold(word)), "0") }

// attributeHeaded gives "" if there is no telling.
func (r *rules) attributeHeaded(heading string) string {
	word := naming.IDFor(heading)
	if field := r.field(unit, word); field.Name != "" && field.Access == "" {
		return word
	}
	for name, others := range headingsFor {
		if slices.Contains(strings.Fields(others), word) {
			return name
		}
	}
	return ""
}

// findHeadings gives the row near the top that has the most that are known, or -1 if none has any.
func (r *rules) findHeadings(rows [][]string) int {
	const rowsCompared = 10
	best, most := -1, 0
	for i, row := range rows[:min(len(rows), rowsCompared)] {
		known := slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return r.attributeHeaded(cell) == "" })
		if len(known) > most {
			best, most = i, len(known)
		}
	}
	return best
}

// guessColumns goes by the headings, and then by what the columns hold.
func (l *listReader) guessColumns() {
	width := 0
	for _, row := range l.Rows {
		width = max(width, len(row))
	}
	l.Columns = make([]string, width)
	assign := func(name string, fits func(column int) bool) {
		for column := range width {
			if l.Columns[column] == "" && !slices.Contains(l.Columns, name) && fits(column) {
				l.Columns[column] = name
			}
		}
	}
	fields := l.rules.declared().Fields[unit]
	for _, field := range fields {
		assign(field.Name, func(column int) bool {
			return l.Headings >= 0 && l.rules.attributeHeaded(cellIn(l.Rows[l.Headings], column)) == field.Name
		})
	}
	for _, field := range fields {
		if known := l.knownWords(field.Name); known != nil && field.IsUsual && field.Type != unit {
			assign(field.Name, l.mostly(func(word string) bool { return known[wordKey(word)] != "" }))
		}
	}
	assign("name", l.mostly(func(word string) bool { return !isNumber(word) }))
	if parent := l.rules.declared().Parent; parent != "" {
		known := l.knownWords(parent)
		assign(parent, l.mostly(func(word string) bool { _, isKnown := known[wordKey(word)]; return isKnown }))
	}
	for _, field := range fields {
		isTypical := func(kind Kind) bool { return kind.Typical[field.Name] != nil }
		if field.Type == "whole number" && slices.ContainsFunc(l.rules.declared().Kinds, isTypical) {
			assign(field.Name, l.mostly(isNumber))
		}
	}
}

func isNumber(word string) bool {
	_, err := strconv.ParseFloat(word, 64)
	return err == nil
}

// mostly returns what tells whether more than half of the words in a column pass a test.
func (l *listReader) mostly(passes func(word string) bool) func(column int) bool {
	return func(column int) bool {
		lead := 0
		for _, row := range l.body() {
			if word := cellIn(row, column); word != "" && passes(word) {
				lead++
			} else if word != "" {
				lead--
			}
		}
		return lead > 0
	}
}

// knownWords has the choice or the id that each word stands for in the column of an attribute, by its [wordKey].
// The name of a unit of the list has "", since that is for the engine to find. It is nil if any word will do.
func (l *listReader) knownWords(attribute string) map[string]string {
	field := l.rules.field(unit, attribute)
	isThing := slices.Contains([]string{side, commander, place, unit}, field.Type)
	if !isThing && (field.Choices == nil || field.Type != "text") {
		return nil
	}
	known := map[string]string{}
	for _, choice := range field.Choices {
		known[wordKey(choice)] = choice
	}
	for _, t := range l.doc.plan.all(field.Type) {
		names := append(textsIn(t.Attributes["aliases"]), t.text("name"), t.ID)
		for _, word := range names {
			known[wordKey(word)] = t.ID
		}
	}
	if field.Type == unit {
		for _, row := range l.body() {
			known[wordKey(cellIn(row, slices.Index(l.Columns, "name")))] = ""
		}
	}
	delete(known, "")
	return known
}

// guessMeaning takes the one thing whose name the word is a slip or a short form of, or is within.
func (l *listReader) guessMeaning(attribute, word string, known map[string]string) string {
	key := wordKey(word)
	var alike []string
	for _, other := range slices.Sorted(maps.Keys(known)) {
		isPart := isShortFor(key, other) || strings.Contains("_"+key+"_", "_"+other+"_")
		if (isPart || english.IsSlipFor(key, other)) && !slices.Contains(alike, known[other]) {
			alike = append(alike, known[other])
		}
	}
	switch {
	case len(alike) == 1:
		return alike[0]
	case attribute == side || attribute == commander:
		return addNew
	}
	return ""
}

// isShortFor reports whether each part of one [wordKey] begins a part of another, in order, as in light_cav.
func isShortFor(short, long string) bool {
	const fewestLetters = 3
	rest := strings.Split(long, "_")
	for part := range strings.SplitSeq(short, "_") {
		i := slices.IndexFunc(rest, func(other string) bool {
			return other == part || len(part) >= fewestLetters && !isNumber(part) && strings.HasPrefix(other, part)
		})
		if i < 0 {
			return false
		}
		rest = rest[i+1:]
	}
	return true
}

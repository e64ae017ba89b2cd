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

const headingsForStrength = "strength figures figs"

// wordKey is the same for two words that differ only in spelling. A hex may have lost its first nought.
func wordKey(word string) string { return strings.TrimLeft(naming.IDFor(naming.Fold(word)), "0") }

// attributeHeaded gives "" if there is no telling.
func (r *rules) attributeHeaded(heading string) string {
	word := naming.IDFor(heading)
	if field := r.field(unit, word); field.Name != "" && field.Access == "" {
		return word
	}
	if slices.Contains(strings.Fields(headingsForStrength), word) {
		return r.strength()
	}
	for name, others := range headingsFor {
		if slices.Contains(strings.Fields(others), word) {
			return name
		}
	}
	return ""
}

// findHeadings gives the row near the top that has the most that are known, or -1 if there seem to be none. A row of
// units may have one such word too, so one is enough only in the first row that could be either.
func (r *rules) findHeadings(rows [][]string) int {
	const rowsCompared = 10
	best, most := -1, 0
	for i, row := range rows[:min(len(rows), rowsCompared)] {
		known := slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return r.attributeHeaded(cell) == "" })
		if len(known) > most && !slices.ContainsFunc(row, isNumber) {
			best, most = i, len(known)
		}
		if filledCells(row) > 1 {
			most = max(most, 1)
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
	if strength := l.rules.strength(); strength != "" {
		isLikely := l.mostly(func(word string) bool { return l.isLikeTypical(strength, word) })
		assign(strength, func(column int) bool { return isLikely(column) && !l.isCount(column) })
	}
}

// isCount reports whether a column only numbers the rows.
func (l *listReader) isCount(column int) bool {
	var numbers []int
	for _, row := range l.body() {
		if number, err := strconv.Atoi(cellIn(row, column)); err == nil {
			numbers = append(numbers, number-len(numbers))
		}
	}
	return len(numbers) > 1 && len(slices.Compact(numbers)) == 1
}

// strength names the number that is typical of the most kinds of unit, or gives "".
func (r *rules) strength() (best string) {
	most := 0
	for _, field := range r.fields[unit] {
		lacksIt := func(kind Kind) bool { _, isNumber := kind.Typical[field.Name].(float64); return !isNumber }
		if count := len(slices.DeleteFunc(slices.Clone(r.declared().Kinds), lacksIt)); count > most {
			best, most = field.Name, count
		}
	}
	return best
}

func isNumber(word string) bool {
	_, err := strconv.ParseFloat(word, 64)
	return err == nil
}

// isLikeTypical reports whether a word is a number of about the size that some kind has for an attribute. So a column
// of men is not taken for one of figures.
func (l *listReader) isLikeTypical(attribute, word string) bool {
	const mostTimes = 5
	number, _ := strconv.ParseFloat(word, 64)
	return slices.ContainsFunc(l.rules.declared().Kinds, func(kind Kind) bool {
		typical, _ := kind.Typical[attribute].(float64)
		return number > typical/mostTimes && number < typical*mostTimes
	})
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
// That of a unit has "", since it may stand for another in each row. It is nil if any word will do.
func (l *listReader) knownWords(attribute string) map[string]string {
	field := l.rules.field(unit, attribute)
	isThing := slices.Contains(namedSorts, field.Type)
	if !isThing && (field.Choices == nil || field.Type != "text") {
		return nil
	}
	known := map[string]string{}
	for _, choice := range field.Choices {
		known[wordKey(choice)] = choice
	}
	var shared []string // by two things, so that the referee must say which is meant
	for _, t := range l.doc.plan.all(field.Type) {
		for _, word := range append(textsIn(t.Attributes["aliases"]), t.text("name"), t.ID) {
			if other := known[wordKey(word)]; other != "" && other != t.ID {
				shared = append(shared, wordKey(word))
			}
			known[wordKey(word)] = t.ID
		}
	}
	for _, word := range shared {
		delete(known, word)
	}
	if field.Type == unit {
		for _, word := range append(shared, slices.Collect(maps.Keys(known))...) {
			known[word] = ""
		}
		for _, row := range l.body() {
			known[wordKey(l.cell(row, "name"))] = ""
		}
	}
	delete(known, "")
	return known
}

// guessMeaning takes the one thing whose name the word is a slip or a short form of, or has within it. Failing that,
// it takes a commander to be a new one. It is not so with a side, which may have many names.
func (l *listReader) guessMeaning(attribute, word string, known map[string]string) string {
	sort := l.rules.field(unit, attribute).Type
	if sort == place || sort == unit { // where a near miss is another town, or another corps
		return ""
	}
	key := wordKey(word)
	var alike []string
	for _, other := range slices.Sorted(maps.Keys(known)) {
		isAlike := isShortFor(key, other) || strings.Contains("_"+key+"_", "_"+other+"_")
		if sort == side || sort == commander { // "Ney" is Marshal Ney, but "Russian" is no slip for Prussian
			isAlike = isAlike || strings.Contains("_"+other+"_", "_"+key+"_")
		} else {
			isAlike = isAlike || english.IsSlipFor(key, other)
		}
		if isAlike && !slices.Contains(alike, known[other]) {
			alike = append(alike, known[other])
		}
	}
	switch {
	case len(alike) == 1:
		return alike[0]
	case sort == commander && attribute == commander:
		return addNew
	}
	return ""
}

// isShortFor reports whether each part of one [wordKey] begins that part of another, as in light_cav.
func isShortFor(short, long string) bool {
	const fewestLetters = 3
	return slices.EqualFunc(strings.Split(short, "_"), strings.Split(long, "_"), func(part, whole string) bool {
		return part == whole || len(part) >= fewestLetters && !isNumber(part) && strings.HasPrefix(whole, part)
	})
}

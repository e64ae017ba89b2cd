package design

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/naming"
	"warden/internal/setup"
	"warden/internal/upload"
)

// mostRows is how many an army list may have.
const mostRows = 5000

// ArmyList is an order of battle from a spreadsheet, and how the referee has said that it is to be read.
type ArmyList struct {
	Rows [][]string `json:"rows"`
	// Headings is the index of the row that has them, or -1 if none does.
	Headings int `json:"headings"`
	// Columns has the attribute that each gives, or "". If it is nil, they are guessed.
	Columns []string `json:"columns"`
	// Side and Kind are for the rows that do not say. But such a row has the side of any above it that does.
	Side string `json:"side"`
	Kind string `json:"kind"`
	// Matches has one for each word that the scenario and the rules do not have. Any that is lacking is guessed.
	Matches []Match `json:"matches"`
}

// Match says what a word in a column stands for.
type Match struct {
	Attribute string `json:"attribute"`
	Written   string `json:"written"`
	// Meant is a choice or an id; or empty, to leave it out; or [addNew].
	Meant string `json:"meant"`
}

// addNew is what a word is meant for if it is the name of a side or a commander that is to be added.
const addNew = "+"

// ArmyReading is what an army list comes to.
type ArmyReading struct {
	// List is the one that was read, with all that has been guessed.
	List ArmyList `json:"list"`
	// Edits adds its units, and changes those that the scenario has already.
	Edits    []Edit   `json:"edits"`
	Problems []string `json:"problems"`
}

// OpenArmyList reads a spreadsheet, or its cells as they have been pasted, and finds its headings.
func (e *Editor) OpenArmyList(file upload.File, tab string) (list ArmyList, err error) {
	defer fault.Catch(&err)
	list.Rows = fault.Must(intake.ReadRows(file.Name, file.Data, tab, "units"))
	for i := range list.Rows {
		list.Rows[i] = append([]string{}, list.Rows[i]...)
	}
	list.Headings = e.currentRules().findHeadings(list.Rows)
	return list, nil
}

// ReadArmyList changes nothing.
func (e *Editor) ReadArmyList(list ArmyList) (result ArmyReading, err error) {
	defer fault.Catch(&err)
	if len(list.Rows) > mostRows {
		fault.Raise("That has %d rows, and the editor takes %d at a time. Bring it in parts.", len(list.Rows), mostRows)
	}
	list.Headings = max(-1, min(list.Headings, len(list.Rows)-1))
	now := e.sound()
	l := &listReader{ArmyList: list, rules: now.rules, doc: now.doc, added: map[thingKey]string{}}
	if l.Columns == nil {
		l.guessColumns()
	}
	l.ArmyReading = ArmyReading{Edits: []Edit{}, Problems: []string{}}
	earlier := l.Matches
	l.Matches = []Match{}
	if slices.Contains(l.Columns, "name") {
		l.readUnits(l.matchedRows(earlier))
	} else {
		l.Problems = append(l.Problems, "Say which column has the units' names.")
	}
	l.List = l.ArmyList
	return l.ArmyReading, nil
}

// listReader is the state of reading an army list.
type listReader struct {
	ArmyList
	ArmyReading
	rules *rules
	doc   *document
	added map[thingKey]string // the names of the sides and the commanders that are to be
}

// body gives the rows below the headings.
func (l *listReader) body() [][]string { return l.Rows[l.Headings+1:] }

func cellIn(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return row[column]
}

// matchedRows gives the body with only the columns that are read, and each word in them replaced by its meaning.
func (l *listReader) matchedRows(earlier []Match) (attributes []string, rows [][]string) {
	for _, name := range slices.Concat(l.Columns, []string{"side", "kind"}) {
		if l.rules.field(unit, name).Name != "" && !slices.Contains(attributes, name) {
			attributes = append(attributes, name)
		}
	}
	usual := map[string]string{"side": l.Side, "kind": l.Kind}
	meanings := map[string]map[string]string{}
	for _, name := range attributes {
		meanings[name] = l.knownWords(name)
	}
	for _, row := range l.body() {
		isRepeated := l.Headings >= 0 && slices.Equal(row, l.Rows[l.Headings])
		var cells []string
		for _, name := range attributes {
			if !isRepeated && cellIn(row, slices.Index(l.Columns, "name")) != "" {
				word := l.meaningOf(name, cellIn(row, slices.Index(l.Columns, name)), meanings[name], earlier)
				cells = append(cells, cmp.Or(word, usual[name]))
				if name == "side" { // which a list often gives only at the head of each army
					usual[name] = cells[len(cells)-1]
				}
			}
		}
		rows = append(rows, cells)
	}
	return attributes, rows
}

// meaningOf gives what to put in a cell for a word, and notes a match if it needs one.
func (l *listReader) meaningOf(attribute, word string, known map[string]string, earlier []Match) string {
	if meant, isKnown := known[wordKey(word)]; known == nil || word == "" || isKnown {
		return cmp.Or(meant, word)
	}
	isIt := func(m Match) bool { return m.Attribute == attribute && m.Written == word }
	if !slices.ContainsFunc(l.Matches, isIt) {
		if i := slices.IndexFunc(earlier, isIt); i >= 0 {
			l.Matches = append(l.Matches, earlier[i])
		} else {
			l.Matches = append(l.Matches, Match{attribute, word, l.guessMeaning(attribute, word, known)})
		}
	}
	meant := l.Matches[slices.IndexFunc(l.Matches, isIt)].Meant
	if meant == addNew {
		meant = naming.IDFor(word)
		if attribute == commander && l.doc.plan.find(side, meant) != nil || naming.CheckID(meant) != nil {
			meant = attribute + "_" + digestOf([]byte(word))[:4]
		}
		l.added[thingKey{attribute, meant}] = word
	}
	return meant
}

// readUnits has the engine read the rows, as a sheet of the scenario's.
func (l *listReader) readUnits(attributes []string, rows [][]string) {
	const name = "list.csv"
	text := fmt.Sprintf("sheet \"units\" { file = %q }\n", name)
	sources := append(l.doc.withoutForces(), &source.File{Name: "list.hcl", Text: text})
	lines := []string{strings.Join(attributes, "\t")}
	for _, row := range rows {
		lines = append(lines, strings.Join(row, "\t"))
	}
	reference := setup.Inclusions(sources[len(sources)-1:])[0].Reference()
	sources = append(sources, &source.File{Name: name, Text: strings.Join(lines, "\n"), Included: reference})
	byRow := map[int]*statement{}
	for _, s := range readSources(sources, l.rules).sheets {
		for _, row := range s.rows {
			if s.sort == unit {
				byRow[row.row()-1] = row
			}
		}
	}
	taken := map[string]bool{}
	for i, row := range l.body() {
		isRepeated := l.Headings >= 0 && slices.Equal(row, l.Rows[l.Headings])
		switch {
		case byRow[i] != nil:
			l.addUnit(byRow[i], taken)
		case len(row) > 0 && !isRepeated:
			l.Problems = append(l.Problems, fmt.Sprintf("Row %d is left out, since it has no name or is no unit: %s",
				l.Headings+i+2, english.Shorten(english.Tidy(strings.Join(row, " ")), 60)))
		}
	}
	l.handDown()
	l.addSidesAndCommanders()
}

// addUnit numbers a unit that nothing tells from an earlier one.
func (l *listReader) addUnit(row *statement, taken map[string]bool) {
	attributes := row.attributes()
	maps.DeleteFunc(attributes, func(_ string, value any) bool { return value == nil })
	id := row.labels[0]
	for n := 2; taken[id] || naming.CheckID(id) != nil; n++ {
		id = fmt.Sprintf("%s_%d", strings.TrimSuffix(english.Shorten(cmp.Or(row.labels[0], unit), 30), "..."), n)
		if taken[row.labels[0]] {
			attributes["name"] = fmt.Sprintf("%v %d", row.keys["name"], n)
		}
	}
	taken[id] = true
	l.Edits = append(l.Edits, Edit{Sort: unit, ID: id, Set: attributes})
}

// handDown gives each unit whose row does not say the commander and the place of the nearest above it that has them.
func (l *listReader) handDown() {
	all := map[string]Attributes{}
	for _, t := range l.doc.plan.all(unit) {
		all[t.ID] = t.Attributes
	}
	for _, edit := range l.Edits {
		all[edit.ID] = edit.Set
	}
	parentOf := func(attributes Attributes) Attributes {
		id, _ := attributes[l.rules.declared().Parent].(string)
		return all[id]
	}
	const deepest = 12 // since they may be under each other in a circle
	for _, edit := range l.Edits {
		above := parentOf(edit.Set)
		for range deepest {
			for _, name := range []string{"commander", "at"} {
				if edit.Set[name] == nil && above[name] != nil {
					edit.Set[name] = above[name]
				}
			}
			above = parentOf(above)
		}
	}
}

// addSidesAndCommanders gives each new commander the side of his first unit.
func (l *listReader) addSidesAndCommanders() {
	var first []Edit
	for _, edit := range l.Edits {
		for _, sort := range []string{side, commander} {
			id, _ := edit.Set[sort].(string)
			if name, isNew := l.added[thingKey{sort, id}]; isNew {
				delete(l.added, thingKey{sort, id})
				added := Edit{Sort: sort, ID: id, Set: Attributes{"name": english.Capital(name)}}
				if sort == commander {
					added.Set[side] = edit.Set[side]
				}
				first = append(first, added)
			}
		}
	}
	l.Edits = append(first, l.Edits...)
	if l.Edits == nil {
		l.Edits = []Edit{}
	}
}

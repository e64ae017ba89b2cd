package design

import (
	"cmp"
	"fmt"
	"regexp"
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
	refuseDittoMarks(file)
	list.Rows = fault.Must(intake.ReadRows(file.Name, file.Data, tab, "units"))
	for i := range list.Rows {
		list.Rows[i] = append([]string{}, list.Rows[i]...)
	}
	list.Headings = e.currentRules().findHeadings(list.Rows)
	return list, nil
}

var dittoMark = regexp.MustCompile(`(?:^|[\t;,])"(?:[\t;,]|$)`)

// refuseDittoMarks raises a fault for a cell that is just a quotation mark, which would swallow the rows below it.
func refuseDittoMarks(file upload.File) {
	text, _ := intake.Text(file.Name, file.Data) // a workbook has none
	quotes := 0
	for i, line := range strings.Split(text, "\n") {
		if quotes%2 == 0 && strings.Count(line, `"`)%2 == 1 && dittoMark.MatchString(line) {
			fault.Raise(`Line %d of %s has a ditto mark ("), which cannot be told from the start of a quotation. `+
				"Write out what it stands for.", i+1, file.Name)
		}
		quotes += strings.Count(line, `"`)
	}
}

// ReadArmyList changes nothing.
func (e *Editor) ReadArmyList(list ArmyList) (result ArmyReading, err error) {
	defer fault.Catch(&err)
	list.Headings = max(-1, min(list.Headings, len(list.Rows)-1))
	if rows := len(list.Rows) - list.Headings - 1; rows > mostRows {
		fault.Raise("That has %d rows, and the editor takes %d at a time. Bring it in parts.", rows, mostRows)
	}
	now := e.sound()
	l := &listReader{ArmyList: list, rules: now.rules, doc: now.doc, added: map[thingKey]string{}}
	if l.Columns == nil {
		l.guessColumns()
	}
	l.ArmyReading = ArmyReading{Edits: []Edit{}, Problems: []string{}}
	earlier := l.Matches
	l.Matches = []Match{}
	if slices.Contains(l.Columns, "name") {
		l.addUnits(l.readRows(l.matchedRows(earlier)))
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

func (l *listReader) cell(row []string, attribute string) string {
	if attribute == "" {
		return ""
	}
	return cellIn(row, slices.Index(l.Columns, attribute))
}

func filledCells(row []string) int {
	return len(slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" }))
}

// tell notes a problem with a row, by its index among them all.
func (l *listReader) tell(row int, format string, args ...any) {
	l.Problems = append(l.Problems, fmt.Sprintf("Row %d ", row+1)+fmt.Sprintf(format, args...))
}

func (l *listReader) leaveOut(row int, reason string) {
	l.tell(row, "is left out, since %s: %s", reason, english.Shorten(english.Tidy(strings.Join(l.Rows[row], " ")), 60))
}

// matchedRows gives the rows with only the columns that are read, and each word in them replaced by its meaning.
// It has nil for one that is no unit.
func (l *listReader) matchedRows(earlier []Match) (attributes []string, rows [][]string) {
	meanings := map[string]map[string]string{}
	for _, name := range slices.Concat(l.Columns, []string{"side", "kind"}) {
		if l.rules.field(unit, name).Name != "" && !slices.Contains(attributes, name) {
			attributes = append(attributes, name)
			meanings[name] = l.knownWords(name)
		}
	}
	usual := map[string]string{"side": l.Side, "kind": l.Kind}
	rows = make([][]string, len(l.Rows))
	for i, row := range l.Rows {
		sideNamed := meanings["side"][wordKey(strings.Join(row, ""))]
		switch filled := filledCells(row); {
		case filled == 0, l.Headings >= 0 && slices.Equal(row, l.Rows[l.Headings]), i < l.Headings && filled == 1:
		case i < l.Headings:
			l.leaveOut(i, "it is above the headings")
		case filled == 1 && sideNamed != "":
			usual["side"] = sideNamed
		case l.cell(row, "name") == "":
			l.leaveOut(i, "it has no name")
		case filled == 1 && l.seemsATitle(row):
			l.leaveOut(i, "it seems to be a title")
		default:
			for _, name := range attributes {
				word := cmp.Or(l.meaningOf(name, l.cell(row, name), meanings[name], earlier), usual[name])
				rows[i] = append(rows[i], word)
				if name == "side" { // which a list often gives only at the head of each army
					usual[name] = word
				}
			}
		}
	}
	return attributes, rows
}

// seemsATitle is for a row that has only a name. It does if other rows have kinds, and none is under it.
func (l *listReader) seemsATitle(row []string) bool {
	isUnderIt := func(other []string) bool { return l.cell(other, l.rules.declared().Parent) == l.cell(row, "name") }
	return slices.Contains(l.Columns, "kind") && !slices.ContainsFunc(l.body(), isUnderIt)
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

// readRows has the engine read the rows, as a sheet of the scenario's.
func (l *listReader) readRows(attributes []string, rows [][]string) (all []*listed) {
	const name = "list.csv"
	text := fmt.Sprintf("sheet \"units\" { file = %q }\n", name)
	sources := append(l.doc.withoutForces(), &source.File{Name: "list.hcl", Text: text})
	lines := []string{strings.Join(attributes, "\t")}
	for _, row := range rows {
		lines = append(lines, strings.Join(row, "\t"))
	}
	reference := setup.Inclusions(sources[len(sources)-1:])[0].Reference()
	sources = append(sources, &source.File{Name: name, Text: strings.Join(lines, "\n"), Included: reference})
	sheets := readSources(sources, l.rules).sheets
	byRow := map[int]*statement{}
	for _, row := range sheets[len(sheets)-1].rows {
		byRow[row.row()-1] = row
	}
	twins := map[string]int{}
	for i, row := range rows {
		if read := byRow[i]; read != nil {
			u := &listed{row: i, idInList: read.labels[0], attributes: read.attributes()}
			if read.isTwin { // whose player could not tell it from the other
				twins[u.text("name")]++
				u.attributes["name"] = fmt.Sprint(u.text("name"), " ", twins[u.text("name")]+1)
			}
			all = append(all, u)
		} else if row != nil {
			l.leaveOut(i, "it is a total or a comment, or has a cell that cannot be read")
		}
	}
	return all
}

package design

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"path"
	"reflect"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/naming"
	"warden/internal/setup"
	"warden/internal/spreadsheet"
)

// rowEdits is what is to be done to a sheet.
type rowEdits struct {
	intake.RowEdits
	columns []string         // the attribute that each gives, with those that are being added
	added   map[int][]*Thing // the thing of each row in After
}

func (w *writer) editsTo(s *sheet) *rowEdits {
	if w.rowEdits[s] == nil {
		w.rowEdits[s] = &rowEdits{
			RowEdits: intake.RowEdits{
				Changed: map[int]map[int]intake.Cell{},
				Removed: map[int]bool{},
				After:   map[int][][]intake.Cell{},
			},
			columns: slices.Clone(s.header.labels),
			added:   map[int][]*Thing{},
		}
	}
	return w.rowEdits[s]
}

func (e *rowEdits) change(row, column int, cell intake.Cell) {
	if e.Changed[row] == nil {
		e.Changed[row] = map[int]intake.Cell{}
	}
	e.Changed[row][column] = cell
}

// columnFor adds one to the sheet, if it has none for an attribute.
func (w *writer) columnFor(s *sheet, attribute string) int {
	edits := w.editsTo(s)
	if column := slices.Index(edits.columns, attribute); column >= 0 {
		return column
	}
	edits.columns = append(edits.columns, attribute)
	for row := s.header.row(); row < len(s.lines); row++ {
		if s.lines[row] == s.lines[s.header.row()] { // the headings may be repeated further down
			edits.change(row, len(edits.columns)-1, intake.Cell{Text: english.Spaced(attribute)})
		}
	}
	return len(edits.columns) - 1
}

func (w *writer) setCell(row *statement, attribute string, cell intake.Cell) {
	if cell.Text != "" || slices.Contains(row.sheet.header.labels, attribute) {
		w.editsTo(row.sheet).change(row.row(), w.columnFor(row.sheet, attribute), cell)
	}
}

// cellFor writes a value for a sheet's column. For nil it gives what leaves the attribute unset.
func (w *writer) cellFor(s *sheet, attribute string, value any) intake.Cell {
	field := w.rules.field(s.sort, attribute)
	named := w.rules.sortNamedBy(s.sort, attribute)
	id, isText := value.(string)
	number, isNumber := value.(float64)
	switch {
	case value == nil && !s.block.has(attribute):
		return intake.Cell{}
	case named != "" && isText:
		return w.cellNaming(named, id)
	case w.isExact:
	case isNumber && field.Type == "time":
		minutes := int(math.Round(number * 60))
		return intake.Cell{Text: fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)}
	case !strings.HasPrefix(id, "#"): // which would make its row a comment
		text := setup.CellOf(valueOf(value))
		if isNumber && w.hasDecimalCommas(s) {
			return intake.Cell{Text: strings.Replace(text, ".", ",", 1), IsNumber: true}
		}
		return intake.Cell{Text: text, IsNumber: isNumber && text == inline(number) && !strings.Contains(text, "/")}
	}
	return intake.Cell{Text: spreadsheet.HCLMark + " " + setup.InHCL(valueOf(value))}
}

// hasDecimalCommas reports whether a sheet is a CSV file with semicolons, whose owner's program would take 11.5 for a
// date.
func (w *writer) hasDecimalCommas(s *sheet) bool {
	data := w.doc.files[s.path]
	isCSV := strings.EqualFold(path.Ext(s.path), ".csv")
	return isCSV && bytes.Count(data, []byte(";")) > bytes.Count(data, []byte(","))
}

// cellNaming calls a place or a unit by its name, unless it must be exact.
func (w *writer) cellNaming(sort, id string) intake.Cell {
	name := w.wanted.nameOf(thingKey{sort, id})
	isPlain := setup.CellOf(valueOf(name)) == name && !strings.HasPrefix(name, "#")
	if w.isExact || !isPlain || sort != place && sort != unit {
		return intake.Cell{Text: id}
	}
	return intake.Cell{Text: name}
}

// cell gives what is written in a row for an attribute.
func (s *statement) cell(attribute string) string {
	return cellIn(strings.Split(s.sheet.lines[s.row()], "\t"), slices.Index(s.sheet.header.labels, attribute))
}

// followPlace has a cell that names a place follow it, if that has been renamed. A cell with its id may stay.
func (w *writer) followPlace(row *statement, attribute, filedAs string) {
	id, isRenamed := w.placeNow(filedAs)
	written := row.cell(attribute)
	if isRenamed && written != "" && (id != filedAs || strings.TrimLeft(written, "0") != strings.TrimLeft(id, "0")) {
		w.setCell(row, attribute, w.cellNaming(place, id))
	}
}

// followRenamedPlaces is followPlace for each cell about a thing, but for those of some changes.
func (w *writer) followRenamedPlaces(t *Thing, changes Attributes) {
	for _, s := range w.statementsOf(t) {
		for _, name := range inOrder(s.keys) {
			_, isChanged := changes[name]
			id, isOne := s.keys[name].(string)
			if isOne && !isChanged && s.sheet != nil && w.rules.sortNamedBy(t.Sort, name) == place {
				w.followPlace(s, name, id)
			}
		}
	}
}

// suits reports whether a thing can be a row of the sheet, which it cannot if that would fill in what it must lack.
func (w *writer) suits(s *sheet, t *Thing) bool {
	return !slices.ContainsFunc(inOrder(s.block.keys), func(name string) bool {
		return w.rules.field(s.sort, name).Name != "" && t.Attributes[name] == nil
	})
}

// sheetFor gives the sheet that a new thing belongs in, or nil. nearest is the last statement about its like, or nil.
func (w *writer) sheetFor(t *Thing, nearest *statement) *sheet {
	var other *sheet
	for _, s := range w.doc.sheets {
		switch {
		case s.sort != t.Sort:
		case s.block.has("side") && s.block.keys["side"] == t.Attributes["side"] && !isRowOfSide(nearest, t):
			return s
		case other == nil || !s.block.has("side"):
			other = s
		}
	}
	if nearest != nil {
		return nearest.sheet
	}
	return other
}

func isRowOfSide(s *statement, t *Thing) bool {
	return s != nil && s.sheet != nil && reflect.DeepEqual(s.keys["side"], t.Attributes["side"])
}

// linkSheetFor gives a sheet of links that has a column for each of some attributes and fills in no others, or nil.
func (w *writer) linkSheetFor(attributes Attributes) *sheet {
	for _, s := range w.doc.sheets {
		lacksColumn := func(name string) bool { return !slices.Contains(s.header.labels, name) }
		fillsIn := func(name string) bool { return w.rules.field(link, name).Name != "" }
		if s.sort == link && !slices.ContainsFunc(inOrder(attributes), lacksColumn) &&
			!slices.ContainsFunc(inOrder(s.block.keys), fillsIn) {
			return s
		}
	}
	return nil
}

// addRow puts a row after the last of its side, or else after the last of all.
func (w *writer) addRow(s *sheet, t *Thing, attributes Attributes) {
	cells := map[string]intake.Cell{}
	var names []string
	put := func(name string, cell intake.Cell) {
		cells[name] = cell
		names = append(names, name)
	}
	if t.Sort == link {
		a, b := endsOf(t.ID)
		put("from", w.cellNaming(place, a))
		put("to", w.cellNaming(place, b))
	} else if slices.Contains(s.header.labels, "id") || attributes["name"] == nil {
		put("id", intake.Cell{Text: t.ID})
	}
	for _, name := range inOrder(attributes) {
		if slices.Contains(s.header.labels, name) || !reflect.DeepEqual(s.block.keys[name], attributes[name]) {
			put(name, w.cellFor(s, name, attributes[name]))
		}
	}
	var row []intake.Cell
	for _, name := range names {
		column := w.columnFor(s, name)
		row = append(row, make([]intake.Cell, max(0, column+1-len(row)))...)
		row[column] = cells[name]
	}
	after := s.header
	for _, other := range s.rows {
		if isRowOfSide(other, t) || !isRowOfSide(after, t) {
			after = other
		}
	}
	edits := w.editsTo(s)
	edits.After[after.row()] = append(edits.After[after.row()], row)
	edits.added[after.row()] = append(edits.added[after.row()], t)
}

// startArmySheet gives a scenario that has no units a sheet for them, which takes a line for each.
func (w *writer) startArmySheet() *sheet {
	for s := range w.rowEdits {
		if w.newFiles[s.path] != nil {
			return s
		}
	}
	const headings = "Side,Name,Kind,At"
	name := w.freeName(armyFile)
	w.newFiles[name] = []byte(headings + "\n")
	w.addBlock("sheet", newBlock("sheet", []string{"units"}, Attributes{"file": name}))
	return &sheet{
		block:  &statement{},
		sort:   unit,
		path:   name,
		header: &statement{labels: strings.Split(strings.ToLower(headings), ","), where: source.Where{Line: 1}},
		lines:  []string{headings},
	}
}

// editedSheets lists those that have edits, in a fixed order.
func (w *writer) editedSheets() []*sheet {
	return slices.SortedFunc(maps.Keys(w.rowEdits), func(a, b *sheet) int {
		return strings.Compare(a.path+a.tab+a.sort, b.path+b.tab+b.sort)
	})
}

func (w *writer) editSheets(f files) {
	for _, s := range w.editedSheets() {
		f[s.path] = fault.Must(intake.EditRows(s.path, f[s.path], s.tab, s.sort+"s", w.rowEdits[s].RowEdits))
	}
}

// rowOwners tells which unit or place each row will be about, once the sheets have been edited.
func (w *writer) rowOwners() map[rowAt]*Thing {
	owners := map[rowAt]*Thing{}
	for _, s := range slices.Concat(w.doc.sheets, w.editedSheets()) {
		edits := w.rowEdits[s]
		if edits == nil {
			edits = &rowEdits{}
		}
		moved := 0 // how far down the rows from here on have gone
		for _, row := range slices.Concat([]*statement{s.header}, s.rows) {
			if edits.Removed[row.row()] {
				moved--
			} else if row != s.header {
				owners[rowAt{s.path, s.tab, s.sort, row.row() + moved}] = w.heirs[thingKey{s.sort, row.labels[0]}]
			}
			for _, t := range edits.added[row.row()] {
				moved++
				owners[rowAt{s.path, s.tab, s.sort, row.row() + moved}] = t
			}
		}
	}
	maps.DeleteFunc(owners, func(at rowAt, t *Thing) bool { return t == nil || at.sort == link })
	return owners
}

// pinIDs writes its id into each row of a sheet that does not give it. If a unit can take the id that its row does
// give, that is noted in drifted instead.
func (w *writer) pinIDs(s *sheet, owners map[rowAt]*Thing, drifted map[string]string) {
	given := map[int]string{}
	for _, row := range s.rows {
		if !row.isTwin {
			given[row.row()] = row.labels[0]
		}
	}
	hasIDs := slices.Contains(s.header.labels, "id")
	for at, t := range owners {
		id := given[at.row]
		if at != (rowAt{s.path, s.tab, s.sort, at.row}) || id == t.ID {
			continue
		}
		isUnique := len(w.doc.about[thingKey{unit, id}]) == 1
		if t.Sort == unit && isUnique && !hasIDs && naming.CheckID(id) == nil {
			drifted[t.ID] = id
		} else {
			w.editsTo(s).change(at.row, w.columnFor(s, "id"), intake.Cell{Text: t.ID})
		}
	}
}

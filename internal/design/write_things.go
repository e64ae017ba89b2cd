package design

import (
	"maps"
	"reflect"
	"slices"

	"warden/engine/source"
	"warden/internal/hcltext"
	"warden/internal/intake"
)

// writer is one round of a [rewriter]: it changes a document's files towards the plan that is wanted.
type writer struct {
	*rewriter
	doc *document
	// isExact tells whether cells are written so that they cannot be misread, and not as a person would write them.
	isExact bool
	// heirs has what each thing of the document has become, by the key that it has there. One that has gone has none.
	heirs map[thingKey]*Thing

	texts    texts
	rowEdits map[*sheet]*rowEdits
	newFiles files
}

func newWriter(doc *document, r *rewriter, isExact bool) *writer {
	w := &writer{
		rewriter: r,
		doc:      doc,
		isExact:  isExact,
		heirs:    map[thingKey]*Thing{},
		texts:    texts{},
		rowEdits: map[*sheet]*rowEdits{},
		newFiles: files{},
	}
	for _, t := range r.wanted.all(sorts...) {
		if t.isInFiles {
			w.heirs[thingKey{t.Sort, t.filedAs}] = t
		}
	}
	return w
}

func (w *writer) writeAll() {
	for _, old := range w.doc.plan.all(header, options, grid, picture, side, commander, place, unit) {
		if w.heirs[old.key()] == nil {
			for _, s := range w.doc.about[old.key()] {
				w.remove(s)
			}
		}
	}
	inLegend := w.writeGrid()
	for _, t := range w.wanted.all(header, options, picture, side, commander, place, unit) {
		changes := w.changesTo(t)
		for _, name := range inLegend[t] {
			delete(changes, name)
		}
		w.writeThing(t, changes)
		w.followRenamedPlaces(t, changes)
	}
	w.writeLinks()
	w.writeScenery()
}

// result gives all the files as they are to be.
func (w *writer) result() files {
	result := maps.Clone(w.doc.files)
	maps.Copy(result, w.newFiles)
	for _, file := range w.doc.sources {
		if text := w.texts[file.Name]; text != nil && text.String() != file.Text {
			result.setText(file.Name, text.String())
		}
	}
	w.editSheets(result)
	return result
}

// statementsOf lists those that describe a thing as the files stand.
func (w *writer) statementsOf(t *Thing) []*statement {
	if !t.isInFiles {
		return nil
	}
	return w.doc.about[thingKey{t.Sort, t.filedAs}]
}

// changesTo is [changesBetween] what the files say of a thing and what is wanted.
func (w *writer) changesTo(t *Thing) Attributes {
	if old := w.doc.plan.find(t.Sort, t.filedAs); t.isInFiles && old != nil {
		return changesBetween(old.Attributes, t.Attributes)
	}
	return maps.Clone(t.Attributes)
}

// writeThing makes some changes to a thing, wherever the files describe it.
func (w *writer) writeThing(t *Thing, changes Attributes) {
	statements := w.statementsOf(t)
	isCell := t.Sort == place && w.wanted.hasGrid() // which needs no statement, to be there
	if len(statements) == 0 {
		maps.DeleteFunc(changes, func(_ string, value any) bool { return value == nil })
		if len(changes) > 0 || !isCell {
			w.add(t, changes)
		}
		return
	}
	for _, name := range inOrder(changes) {
		having := slices.DeleteFunc(slices.Clone(statements), func(s *statement) bool { return !s.has(name) })
		if len(having) == 0 && changes[name] != nil {
			having = statements[:1]
		}
		for _, s := range having {
			w.setKey(s, name, changes[name])
		}
	}
	for _, s := range statements {
		switch {
		case isCell && s.sheet == nil && len(s.keys) > 0 && isEmptied(s, changes):
			w.remove(s)
		case t.filedAs != t.ID && s.sheet != nil:
			w.setCell(s, "id", intake.Cell{Text: t.ID})
		case t.filedAs != t.ID:
			w.texts.block(s).Relabel(0, t.ID)
		}
	}
}

// isEmptied reports whether some changes take every key from a statement, and give it none.
func isEmptied(s *statement, changes Attributes) bool {
	after := maps.Clone(s.keys)
	maps.Copy(after, changes)
	maps.DeleteFunc(after, func(name string, value any) bool {
		_, isChanged := changes[name]
		return isChanged && value == nil
	})
	return len(after) == 0
}

// setKey takes the key away if its value is nil.
func (w *writer) setKey(s *statement, name string, value any) {
	switch {
	case s.sheet != nil:
		w.setCell(s, name, w.cellFor(s.sheet, name, value))
	case value == nil:
		w.texts.block(s).Unset(name)
	default:
		w.texts.block(s).Set(name, literal(value))
	}
}

func (w *writer) remove(s *statement) {
	if s.sheet != nil {
		w.editsTo(s.sheet).Removed[s.row()] = true
	} else {
		w.texts.block(s).Remove()
	}
}

// add writes a statement for a thing that has none: a row if its like are kept in a sheet, and otherwise a block.
func (w *writer) add(t *Thing, attributes Attributes) {
	nearest := w.nearestStatement(t)
	switch s := w.sheetFor(t, nearest); {
	case s != nil && w.suits(s, t):
		w.addRow(s, t, attributes)
	case s != nil:
		w.texts.block(s.block).Follow(newBlock(t.Sort, []string{t.ID}, attributes))
	case t.Sort == unit && nearest == nil:
		w.addRow(w.startArmySheet(), t, attributes)
	case t.Sort == unit:
		w.texts.block(nearest).Follow(newBlock(unit, []string{t.ID}, attributes))
	case slices.Contains(settings, t.Sort):
		w.addBlock(t.Sort, newBlock(t.Sort, nil, attributes))
	default:
		w.addBlock(t.Sort, newBlock(t.Sort, []string{t.ID}, attributes))
	}
}

// nearestStatement gives the last about a thing of the same sort, and of the same side if there is any; or nil.
func (w *writer) nearestStatement(t *Thing) (nearest *statement) {
	for _, other := range slices.Backward(w.doc.plan.things) {
		statements := w.doc.about[other.key()]
		if other.Sort != t.Sort || len(statements) == 0 {
			continue
		}
		last := statements[len(statements)-1]
		if other.text("side") == t.text("side") {
			return last
		}
		if nearest == nil {
			nearest = last
		}
	}
	return nearest
}

// neighbours has, for each type of block, the types that a new one may follow, the best first.
var neighbours = map[string][]string{
	header:    {},
	options:   {options, header},
	side:      {side, options, header},
	commander: {commander, side},
	"sheet":   {"sheet", commander, side},
	grid:      {picture},
	picture:   {grid},
	place:     {place, grid, picture},
	"route":   {"route", link, place, grid, picture},
	link:      {link, "route", place, grid, picture},
	scenery:   {scenery, link, "route", place, grid, picture},
}

// The files that the editor starts a scenario with.
const (
	mainFile = "scenario.hcl"
	mapFile  = "map.hcl"
	armyFile = "armies.csv"
)

// addBlock puts a new block after the last of its like, or else at the end of the file that suits it best.
func (w *writer) addBlock(blockType string, block *hcltext.Block) {
	for _, other := range neighbours[blockType] {
		if found := w.doc.ofType(other); len(found) > 0 {
			w.texts.block(found[len(found)-1]).Follow(block)
			return
		}
	}
	usual := mapFile
	if slices.Contains([]string{header, options, side, commander, "sheet"}, blockType) {
		usual = mainFile
	}
	isUsual := func(file *source.File) bool { return file.Name == usual }
	w.texts.file(w.doc.sources[max(0, slices.IndexFunc(w.doc.sources, isUsual))]).Append(block)
}

// writeScenery keeps the blocks of the pieces that have not changed, as far as their order allows.
func (w *writer) writeScenery() {
	old, wanted := w.doc.plan.sceneryPieces(), w.wanted.sceneryPieces()
	for i, s := range w.doc.about[thingKey{scenery, ""}] {
		isSpare := len(old)-i > len(wanted)
		if isSpare && (len(wanted) == 0 || !reflect.DeepEqual(old[i], wanted[0])) {
			w.remove(s)
			continue
		}
		changes := changesBetween(old[i], wanted[0])
		for _, name := range inOrder(changes) {
			w.setKey(s, name, changes[name])
		}
		wanted = wanted[1:]
	}
	for _, piece := range wanted {
		w.addBlock(scenery, newBlock(scenery, nil, piece))
	}
}

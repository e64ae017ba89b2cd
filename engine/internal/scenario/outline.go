package scenario

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/internal/fault"
)

// Statement is as the package meaning describes, with the engine's own values.
type Statement struct {
	Type   string
	Labels []string
	Where  source.Where
	Keys   []Meaning
	Rows   []Statement
}

// Meaning is what a key says.
type Meaning struct {
	Name  string
	Where source.Where
	Value value.Value
}

// Outline gives a statement for each block of a scenario, in order. The scenario may be unfinished or wrong. It is an
// error only if there is no telling which things it has.
func Outline(r *rules.Ruleset, root *syntax.Block) (all []Statement, err error) {
	defer fault.Catch(&err)
	wellFormed := slices.DeleteFunc(slices.Clone(root.Blocks), isIllFormed)
	o := &outliner{
		builder: newBuilder(r, &syntax.Block{Where: root.Where, Files: root.Files, Blocks: wellFormed}),
		sheets:  map[*syntax.Block]*spreadsheetReader{},
		rows:    map[*syntax.Block][]*syntax.Block{},
	}
	o.keepsUnfinishedRows = true
	o.draftGrid()
	if len(o.Faults) > 0 {
		return nil, o.Faults.Err()
	}
	o.makeBareWorld()
	for _, block := range root.Blocks {
		all = append(all, o.statementOf(block))
	}
	return all, nil
}

// isIllFormed reports whether a block is of no type that a scenario has, or has the wrong number of labels.
func isIllFormed(block *syntax.Block) bool {
	fits := func(s *syntax.Shape) bool { return s.Type == block.Type && len(s.Labels) == len(block.Labels) }
	return !slices.ContainsFunc(blockShapes, fits)
}

var blockShapes = Shape().Blocks

// outliner is the state of one [Outline]. The faults that its builder gathers are for a check to report.
type outliner struct {
	*builder

	// These are by sheet block.
	sheets map[*syntax.Block]*spreadsheetReader
	rows   map[*syntax.Block][]*syntax.Block
}

// makeBareWorld makes a world with no links, whose things have only their names. That is enough to read any key.
func (o *outliner) makeBareWorld() {
	o.readOptions()
	var blocks []*syntax.Block
	for _, block := range o.root.Blocks {
		blocks = append(blocks, block)
		blocks = append(blocks, o.readRows(block, value.Place, value.Unit)...)
	}
	o.root.Blocks = blocks
	o.listUnits()
	o.draftThings()
	for _, block := range blocks {
		o.readRows(block, value.Link)
	}
	o.makeWorld()
	o.eachDraft(func(d *draft) {
		for _, key := range d.Keys {
			if key.Name == "name" || key.Name == "aliases" {
				o.setKey(d, key)
			}
		}
	})
}

// readRows reads the rows of a block, if it is a sheet block for one of some classes.
func (o *outliner) readRows(block *syntax.Block, classes ...value.Kind) []*syntax.Block {
	if block.Type != "sheet" || !slices.Contains(classes, spreadsheetClasses[block.Name()]) {
		return nil
	}
	file := o.includedFile(block)
	if file == nil {
		return nil
	}
	o.sheets[block] = &spreadsheetReader{
		builder: o.builder,
		block:   block,
		file:    file,
		class:   spreadsheetClasses[block.Name()],
	}
	o.rows[block] = o.sheets[block].read()
	return o.rows[block]
}

func (o *outliner) statementOf(block *syntax.Block) Statement {
	s := Statement{Type: block.Type, Labels: slices.Clone(block.Labels), Where: block.Where}
	if isIllFormed(block) {
		return s
	}
	class, isThing := value.Class(block.Type)
	switch {
	case class == value.Link:
		s.Labels = []string{o.idOfPlace(block.Labels[0]), o.idOfPlace(block.Labels[1])}
	case isThing:
		s.Labels = []string{o.findDraft(class, block.Name()).id}
	}
	for _, key := range block.Keys {
		s.Keys = append(s.Keys, Meaning{Name: key.Name, Where: key.Where, Value: o.meaningOf(block, key)})
	}
	if sheet := o.sheets[block]; sheet != nil && sheet.columns != nil {
		s.Rows = []Statement{{Type: "headings", Labels: sheet.columns, Where: sheet.whereIs(sheet.header)}}
		for _, row := range o.rows[block] {
			s.Rows = append(s.Rows, o.statementOf(row))
		}
	}
	return s
}

func (o *outliner) meaningOf(block *syntax.Block, key *syntax.Key) value.Value {
	written, _ := key.Constant()
	switch block.Type + "." + key.Name {
	case "route.through", "scenery.beside":
		var ids []string
		for _, name := range textsOf(block, key.Name) {
			ids = append(ids, o.idOfPlace(name))
		}
		return value.OfTexts(ids)
	case "picture.align":
		return o.recordOf(key, func(mark *syntax.Key) value.Field {
			pixels, _ := mark.Constant()
			return value.Field{Name: o.idOfPlace(mark.Name), Value: pixels}
		})
	case "grid.legend":
		return o.recordOf(key, func(letter *syntax.Key) value.Field {
			return value.Field{Name: letter.Name, Value: o.recordOf(letter, func(key *syntax.Key) value.Field {
				return value.Field{Name: key.Name, Value: o.attributeIn(block, value.Place, key)}
			})}
		})
	case "scenario.start":
		if written.Kind() == value.Text {
			if date, err := o.rules.Calendar.ReadDate(written.Text()); err == nil {
				return value.OfText(date)
			}
		}
	}
	switch class, isThing := value.Class(block.Type); {
	case isThing:
		return o.attributeIn(block, class, key)
	case block.Type == "route":
		return o.attributeIn(block, value.Link, key)
	case block.Type == "sheet" && !slices.Contains(spreadsheetSettings, key.Name) && o.sheets[block] != nil:
		return o.attributeIn(block, o.sheets[block].class, key)
	}
	return written
}

// recordOf makes a record with a field for each entry of a key.
func (o *outliner) recordOf(key *syntax.Key, fieldOf func(entry *syntax.Key) value.Field) value.Value {
	record := value.OfRecord(nil)
	for _, entry := range o.Entries(key) {
		field := fieldOf(entry)
		record = record.With(field.Name, field.Value)
	}
	return record
}

// attributeIn reads a key of a block as [builder.setKey] does, for a thing of some class.
func (o *outliner) attributeIn(block *syntax.Block, class value.Kind, key *syntax.Key) value.Value {
	written, _ := key.Constant()
	a := o.rules.Schema.Class(class).Attribute(key.Name)
	if a == nil || written.IsNull() {
		return written
	}
	v, err := o.readKey(key, a.Type)
	if meant, found := o.unitMeant(key); found {
		if err != nil || block.Type == "unit" && o.isParentOfAnotherSide(o.findDraft(class, block.Name()), a, v) {
			return meant
		}
	}
	if err != nil {
		return written
	}
	return v
}

// idOfPlace gives the id of the place that has a name, or else the name itself.
func (o *outliner) idOfPlace(name string) string {
	if id, _ := o.findPlace(name); id != "" {
		return id
	}
	return name
}

package design

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/hcltext"
	"warden/internal/meaning"
	"warden/internal/viewing"
)

// document is a scenario's files, what they say, and where they say it. It never changes.
type document struct {
	files   files
	sources []*source.File
	plan    *Plan

	blocks []*statement // in order, without the rows of sheets
	sheets []*sheet
	// about has those that describe each thing, in order. A link's routes come first, since the rest overrule them.
	about map[thingKey][]*statement
	cells *cells // nil if there is no grid
}

// statement is a block, or a row of a sheet.
type statement struct {
	blockType string
	labels    []string
	// keys has a nil value for one that says null.
	keys  Attributes
	where source.Where
	lines []int // on which it and its keys begin

	index int    // of a block: which of those in its file it is
	sheet *sheet // of a row; nil for a block
	// isTwin tells whether a row gives its unit the id of an earlier one. That is a mistake, and its label is another.
	isTwin bool
}

// sheet is a spreadsheet of units, places or links.
type sheet struct {
	block     *statement
	sort      string // of the thing that each row describes
	path, tab string
	header    *statement // its labels are the attribute that each column gives
	rows      []*statement
	lines     []string // a text for each row of the file, with tabs between its cells
}

// row gives the index of a row in its sheet.
func (s *statement) row() int { return s.where.Line - 1 }

func (s *statement) has(attribute string) bool {
	_, has := s.keys[attribute]
	return has
}

// through gives the places along a route.
func (s *statement) through() []string { return textsIn(s.keys["through"]) }

// attributes gives the keys that describe its things, in a map that is the caller's to change.
func (s *statement) attributes() Attributes {
	attributes := maps.Clone(s.keys)
	if s.blockType == "route" {
		delete(attributes, "through")
	}
	return attributes
}

// read raises a fault if there is no telling what some files say.
func read(f files, r *rules, d *decoder) *document {
	doc := readSources(d.sources(f), r)
	doc.files = f
	return doc
}

// readSources is read for a document that is not to be changed, and so needs no files.
func readSources(sources []*source.File, r *rules) *document {
	doc := &document{sources: sources, plan: newPlan(), about: map[thingKey][]*statement{}}
	counts := map[*source.File]int{}
	var all []*statement
	for _, node := range fault.Must(meaning.OfScenario(r.engine, doc.sources)) {
		block := statementOf(node)
		block.index = counts[node.Where.File]
		counts[node.Where.File]++
		doc.blocks = append(doc.blocks, block)
		all = append(append(all, block), doc.readSheet(block, node.Rows)...)
	}
	for _, block := range doc.ofType(grid) {
		doc.readGrid(block)
	}
	for _, route := range doc.ofType("route") {
		through := route.through()
		for i := 1; i < len(through); i++ {
			doc.note(route, link, linkID(through[i-1], through[i]))
		}
	}
	for _, s := range all {
		doc.readStatement(s)
	}
	for _, t := range doc.plan.things {
		maps.DeleteFunc(t.Attributes, func(_ string, value any) bool { return value == nil })
	}
	doc.plan.dropEmpty()
	doc.plan.markFiled(func(*Thing) bool { return true })
	return doc
}

func statementOf(node meaning.Statement) *statement {
	s := &statement{blockType: node.Type, labels: node.Labels, keys: Attributes{}, where: node.Where}
	s.lines = []int{node.Where.Line}
	for _, key := range node.Keys {
		s.keys[key.Name] = viewing.Plain(key.Value)
		if key.Where.File == node.Where.File {
			s.lines = append(s.lines, key.Where.Line)
		}
	}
	return s
}

// readSheet returns the rows of a sheet block, and nil for any other.
func (doc *document) readSheet(block *statement, nodes []meaning.Statement) []*statement {
	if len(nodes) == 0 {
		return nil
	}
	file, _ := block.keys["file"].(string)
	s := &sheet{
		block:  block,
		sort:   strings.TrimSuffix(block.labels[0], "s"),
		path:   path.Clean(strings.ReplaceAll(file, `\`, "/")),
		header: statementOf(nodes[0]),
		lines:  strings.Split(nodes[0].Where.File.Text, "\n"),
	}
	s.tab, _ = block.keys["tab"].(string)
	for _, node := range nodes[1:] {
		row := statementOf(node)
		row.sheet = s
		s.rows = append(s.rows, row)
	}
	doc.sheets = append(doc.sheets, s)
	return s.rows
}

// readStatement passes over one that has the wrong number of labels, which is for a check to report.
func (doc *document) readStatement(s *statement) {
	switch labels := len(s.labels); {
	case labels == 0 && s.blockType == scenery:
		piece := s.attributes()
		maps.DeleteFunc(piece, func(_ string, value any) bool { return value == nil })
		all := doc.plan.need(scenery, "")
		earlier, _ := all.Attributes["all"].([]any)
		all.Attributes["all"] = append(earlier, piece)
		doc.about[all.key()] = append(doc.about[all.key()], s)
	case labels == 0 && slices.Contains([]string{header, options, picture}, s.blockType):
		doc.note(s, s.blockType, "")
	case labels == 1 && s.blockType == unit && s.sheet != nil && doc.plan.find(unit, s.labels[0]) != nil:
		s.labels[0], s.isTwin = fmt.Sprintf("%s_row_%d", s.labels[0], s.where.Line), true
		doc.readStatement(s)
	case labels == 1 && slices.Contains(namedSorts, s.blockType):
		doc.note(s, s.blockType, s.labels[0])
	case labels == 2 && s.blockType == link:
		doc.note(s, link, linkID(s.labels[0], s.labels[1]))
	}
}

// note adds what a statement says of a thing, over what others have said.
func (doc *document) note(s *statement, sort, id string) {
	t := doc.plan.need(sort, id)
	maps.Copy(t.Attributes, s.attributes())
	if !slices.Contains(doc.about[t.key()], s) {
		doc.about[t.key()] = append(doc.about[t.key()], s)
	}
}

// ofType lists the blocks of a type.
func (doc *document) ofType(blockType string) (found []*statement) {
	for _, block := range doc.blocks {
		if block.blockType == blockType {
			found = append(found, block)
		}
	}
	return found
}

// texts has the files of HCL that are being changed, by their paths.
type texts map[string]*hcltext.File

func (t texts) file(file *source.File) *hcltext.File {
	if t[file.Name] == nil {
		t[file.Name] = hcltext.Parse(file.Text)
	}
	return t[file.Name]
}

func (t texts) block(s *statement) *hcltext.Block { return t.file(s.where.File).Blocks[s.index] }

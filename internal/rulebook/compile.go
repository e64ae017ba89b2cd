package rulebook

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/naming"
	"warden/internal/outline"
	"warden/internal/setup"
	"warden/scripting"
)

// New makes the book of some rules that have loaded without error. The options are shown as inForce has them.
func New(rules *engine.Rules, scripts *scripting.Program, inForce *view.View) *Book {
	about := setup.Describe(rules)
	book := &Book{
		Ruleset:     about.Name,
		Title:       about.Title,
		Description: about.Description,
		Credit:      about.Credit,
		Houses:      []string{},
	}
	for _, layer := range rules.Layers()[1:] {
		book.Houses = append(book.Houses, layer.Name)
	}
	c := newCompiler(rules, inForce)
	root := rules.Outline()
	for _, block := range root.Blocks {
		if block.Name != "ruleset" {
			firstWritten := cmp.Or(block.Was, block)
			book.add(c.chapterOf(firstWritten), c.topEntry(block))
		}
	}
	for _, removal := range root.Removed {
		book.add(c.chapterOf(removal), c.removalEntry(removal))
	}
	for _, procedure := range scripts.NewHost().Procedures() {
		if procedure.Origin.Basis == houseRule {
			book.add(houseChapter(procedure.Origin.Cite), scriptEntry(procedure))
		}
	}
	// The options come first, then the turn, and then the rest as they were met.
	priority := func(c *Chapter) int { return slices.Index([]string{"Turn", "Options"}, c.Title) }
	slices.SortStableFunc(book.Chapters, func(x, y *Chapter) int { return priority(y) - priority(x) })
	return book
}

// add puts an entry at the end of the chapter with a title, which it begins if there is none.
func (b *Book) add(title string, e *Entry) {
	for _, c := range b.Chapters {
		if c.Title == title {
			c.Entries = append(c.Entries, e)
			return
		}
	}
	b.Chapters = append(b.Chapters, &Chapter{Title: title, Entries: []*Entry{e}})
}

// compiler makes entries of the blocks of some rules.
type compiler struct {
	reader   outline.Reader                 // it meets no faults, since the rules have loaded
	layers   map[*source.File]*source.Layer // the layer that each file is in
	origins  map[string]source.Origin       // by address
	options  view.Value                     // a record of those in force
	patterns map[string]string              // how each order is written, by its name
}

func newCompiler(rules *engine.Rules, inForce *view.View) *compiler {
	c := &compiler{
		layers:   map[*source.File]*source.Layer{},
		origins:  map[string]source.Origin{},
		options:  inForce.Global("option"),
		patterns: map[string]string{},
	}
	for _, layer := range rules.Layers() {
		for _, file := range layer.Files {
			c.layers[file] = layer
		}
	}
	for _, origin := range rules.Origins() {
		c.origins[origin.Address] = origin
	}
	for _, form := range inForce.OrdersFor(view.Value{}) {
		c.patterns[form.Name] = form.Pattern
	}
	return c
}

// layerOf returns the last layer to add or change a block or a key.
func (c *compiler) layerOf(node *engine.Node) *source.Layer { return c.layers[node.Where.File] }

// chapterOf gives the title for the file, or the house rule, that a block is in.
func (c *compiler) chapterOf(block *engine.Node) string {
	if layer := c.layerOf(block); layer.House {
		return houseChapter(layer.Name)
	}
	title := english.Capital(spaced(strings.TrimSuffix(path.Base(block.Where.File.Name), ".hcl")))
	if title == "Ruleset" {
		return "Options"
	}
	return title
}

func houseChapter(name string) string { return "House rule: " + name }

// entryAt begins an entry. Its lists are empty and not nil, so that its JSON has them as lists.
func entryAt(where source.Where) *Entry {
	return &Entry{File: where.File.Name, Line: where.Line, Details: []Detail{}, Parts: []*Entry{}}
}

// topEntry describes a block that is within no other.
func (c *compiler) topEntry(block *engine.Node) *Entry {
	e := c.entry(block, outline.Address(block))
	name := outline.Name(block)
	switch {
	case block.Name == "option":
		e.Details = slices.Insert(e.Details, 0, Detail{Name: "in force", Value: c.options.Get(name).String()})
	case block.Name == "order" && c.patterns[name] != "":
		e.Details = slices.Insert(e.Details, 0, Detail{Name: "written as", Value: c.patterns[name]})
	}
	return e
}

// entry describes a block, and those within it. Its address begins with that of any block around it.
func (c *compiler) entry(block *engine.Node, address string) *Entry {
	e := entryAt(block.Where)
	e.block = block
	e.Name = outline.Heading(block)
	e.Heading = heading(block)
	e.Text = c.words(block)
	e.Basis, e.Mark = c.basis(block, address)
	for _, key := range block.Keys {
		e.Details = append(e.Details, c.details(block, key)...)
	}
	for _, inner := range block.Blocks {
		part := c.entry(inner, address+"."+outline.Address(inner))
		switch {
		case inner.Name == "traits":
			e.Details = append(e.Details, part.Details...)
		case part.Text != "" || c.layerOf(inner).House:
			e.Parts = append(e.Parts, part)
		}
	}
	for _, removal := range block.Removed {
		e.Parts = append(e.Parts, c.removalEntry(removal))
	}
	return e
}

// isChanged reports whether a block is the ruleset's own, and a house rule has changed it.
func (c *compiler) isChanged(block *engine.Node) bool {
	return block.Was != nil && !c.layerOf(block.Was).House
}

// words gives a block's description or, failing that, what it says to the players.
func (c *compiler) words(block *engine.Node) string {
	description := c.reader.Description(block)
	reason := outline.Key(block, "reason")
	switch {
	case c.hasOldDescription(block):
		return "Before the house rule: " + description
	case description != "":
		return description
	case block.Name == "modifier" && reason != nil:
		return readable(reason.Text)
	case block.Name == "require":
		return "Otherwise: " + readable(outline.Key(block, "message").Text)
	}
	return ""
}

// hasOldDescription reports whether a house rule has changed a block and left its description, which may then be
// untrue. That of an option holds whatever its value.
func (c *compiler) hasOldDescription(block *engine.Node) bool {
	if !c.isChanged(block) || block.Name == "option" {
		return false
	}
	present, first := outline.Key(block, "description"), outline.Key(block.Was, "description")
	return present != nil && first != nil && present.Where == first.Where
}

// basis tells whose rule a block is, as [Entry] has that.
func (c *compiler) basis(block *engine.Node, address string) (basis, inWords string) {
	origin, hasOrigin := c.origins[address]
	layer := c.layerOf(block)
	switch {
	case layer.House:
		basis, inWords = houseRule, mark(houseRule, layer.Name)
	case hasOrigin:
		basis, inWords = origin.Basis, mark(origin.Basis, origin.Cite)
	default:
		basis = authorsRule
	}
	if !c.isChanged(block) {
		return basis, inWords
	}
	first := mark(authorsRule, c.reader.Text(block.Was, "source"))
	if number := c.reader.Text(block.Was, "ruling"); number != "" {
		first = mark(ruling, number)
	}
	return basis, inWords + ", which changes " + first
}

var (
	// wordingKeys are shown in an entry's text or mark, and never as details.
	wordingKeys = []string{"description", "source", "ruling", "reason"}
	// valueKeys hold the values that a player would want.
	valueKeys = strings.Fields("base add multiply becomes value dice default min max choices for phases")
)

// details gives what a key shows: a chart's rows, a value that is plain, or anything that a house rule has set.
func (c *compiler) details(block, key *engine.Node) (all []Detail) {
	if key.Name == "rows" {
		for _, row := range key.Keys {
			all = append(all, detail(row))
		}
		return all
	}
	if slices.Contains(wordingKeys, key.Name) {
		return nil
	}
	isWanted := block.Name == "traits" || slices.Contains(valueKeys, key.Name)
	_, isConstant := valueOf(key)
	if isWanted && isConstant || c.layerOf(key).House {
		return []Detail{detail(key)}
	}
	return nil
}

func detail(key *engine.Node) Detail {
	value, isConstant := valueOf(key)
	d := Detail{Name: key.Name, Value: value, isFormula: !isConstant}
	if key.Was != nil {
		was, _ := valueOf(key.Was)
		d.Note = fmt.Sprintf("was %s; changed at %s", was, key.Where)
	}
	return d
}

// valueOf gives a key's value without its brackets if it is a constant, and otherwise as it is written.
func valueOf(key *engine.Node) (text string, isConstant bool) {
	value, err := key.Value()
	if err != nil {
		return key.Text, false
	}
	return strings.Trim(value.String(), "[]{}"), true
}

func (c *compiler) removalEntry(removal *engine.Node) *Entry {
	e := entryAt(removal.Where)
	e.Name = outline.Heading(removal)
	e.Heading = heading(removal)
	e.Text = "This is removed."
	e.Basis = houseRule
	e.Mark = mark(houseRule, c.layerOf(removal).Name)
	return e
}

// scriptEntry describes a house rule's Lua by the comment above it.
func scriptEntry(procedure engine.Procedure) *Entry {
	origin := procedure.Origin
	sort, name, _ := strings.Cut(origin.Address, ".")
	e := entryAt(origin.Where)
	e.Name = fmt.Sprintf("%s %q", sort, name)
	e.Heading = english.Capital(spaced(strings.TrimPrefix(name, naming.RulesetsOwn))) + " (script)"
	e.Text = commentAbove(origin.Where)
	e.Basis = origin.Basis
	e.Mark = mark(origin.Basis, origin.Cite)
	if when := cmp.Or(procedure.Event, procedure.Phase); when != "" {
		e.Details = append(e.Details, Detail{Name: "when", Value: spaced(when)})
	}
	return e
}

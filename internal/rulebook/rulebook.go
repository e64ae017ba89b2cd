// Package rulebook writes out the rules in force, from their files: as text, as a
// page for the players, and as types for a script writer's editor.
package rulebook

import (
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/outline"
	"warden/scripting"
)

// Book is a rulebook. Its JSON is what `warden rules --json` prints.
type Book struct {
	Ruleset     string     `json:"ruleset"`
	Title       string     `json:"title"`
	Description string     `json:"description"`
	Credit      string     `json:"credit"`
	Houses      []string   `json:"house_rules"` // with any fork
	Chapters    []*Chapter `json:"chapters"`
}

// Chapter is the rules of one file of the ruleset, or of one house rule.
type Chapter struct {
	Title   string   `json:"title"`
	Entries []*Entry `json:"entries"`
}

// Entry is one rule.
type Entry struct {
	Name    string   `json:"name"`    // as a house rule names it: order "advance"
	Heading string   `json:"heading"` // for a reader
	Text    string   `json:"text"`    // the rule in words; it may be empty
	Basis   string   `json:"basis"`   // "source", "ruling" or "house rule"
	Mark    string   `json:"mark"`    // the basis in words
	File    string   `json:"file"`
	Line    int      `json:"line"`
	Details []Detail `json:"details"`
	Parts   []*Entry `json:"parts"`             // the blocks within it that a reader would want
	Written string   `json:"written,omitempty"` // as in its file, in a book that has been narrowed

	block *engine.Node // nil for a script, or a rule that has been removed
}

// Subject is its heading, less the type of its block.
func (e *Entry) Subject() string {
	subject, _, _ := strings.Cut(e.Heading, " (")
	return subject
}

// IsWorking reports whether it is a step in working something out, which a player seldom needs to read.
func (e *Entry) IsWorking() bool {
	working := []string{"formula", "attribute", "search", "procedure", "idiom", "guide", "drawing", "report", "deputy"}
	return e.block != nil && e.Basis != houseRule && slices.Contains(working, e.block.Name)
}

// Detail is a value of a rule, or a row of a chart.
type Detail struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	Note  string `json:"note,omitempty"` // who changed it, and from what

	isFormula bool
}

// Values lists those of its details that are plain. Of an option it gives just the value in force.
func (e *Entry) Values() []Detail {
	if e.block != nil && e.block.Name == "option" {
		return e.Details[:1]
	}
	return slices.DeleteFunc(slices.Clone(e.Details), func(d Detail) bool { return d.isFormula })
}

// Formulas lists the rest of its details.
func (e *Entry) Formulas() []Detail {
	return slices.DeleteFunc(slices.Clone(e.Details), func(d Detail) bool { return !d.isFormula })
}

// Narrow keeps the entries that hold a word, and has each show how it is written.
func (b *Book) Narrow(word string) {
	loosely := func(text string) string { return spaced(strings.ToLower(text)) }
	for _, c := range b.Chapters {
		c.Entries = slices.DeleteFunc(c.Entries, func(e *Entry) bool {
			return !strings.Contains(loosely(e.Name+" "+e.Text+" "+e.Mark), loosely(word))
		})
		for _, e := range c.Entries {
			if e.block != nil {
				e.Written = e.block.Text
			}
		}
	}
	b.Chapters = slices.DeleteFunc(b.Chapters, func(c *Chapter) bool { return len(c.Entries) == 0 })
}

// ForReaders leaves out bookkeeping, and what has no words, unless a house rule has touched it or it was asked for.
func (c *Chapter) ForReaders() (entries []*Entry) {
	var reader outline.Reader
	for _, e := range c.Entries {
		// Players are bound by a rule even if house rules may not count on its name.
		isBookkeeping := reader.Flag(e.block, "internal") && e.block.Name != "rule"
		isOfInterest := e.Text != "" && !isBookkeeping
		if isOfInterest || e.Basis == houseRule || e.Written != "" {
			entries = append(entries, e)
		}
	}
	return entries
}

// EditorFiles returns the files that tell the Lua language server about a ruleset, by their paths in its folder.
func EditorFiles(scripts *scripting.Program) []*source.File {
	const settings = `{
  "runtime.version": "Lua 5.1",
  "workspace.library": [".types"]
}
`
	return []*source.File{
		{Name: ".luarc.json", Text: settings},
		{Name: ".types/warden.lua", Text: scripts.Stubs()},
	}
}

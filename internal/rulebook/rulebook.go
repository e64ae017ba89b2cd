// Package rulebook writes out the rules in force, from their files: as text, as a
// page for the players, and as types for a script writer's editor.
package rulebook

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/scripting"
)

// Book is a rulebook.
type Book struct {
	Ruleset     string     `json:"ruleset"`
	Title       string     `json:"title"`
	Description string     `json:"description"`
	Credit      string     `json:"credit"`
	Houses      []string   `json:"house_rules"` // with any fork
	Chapters    []*Chapter `json:"chapters"`
}

// Chapter is the rules of one file.
type Chapter struct {
	Title   string   `json:"title"`
	Entries []*Entry `json:"entries"`
}

// Entry is one rule.
type Entry struct {
	Name    string   `json:"name"`    // as a house rule names it: order "advance"
	Heading string   `json:"heading"` // for a reader
	Text    string   `json:"text"`
	Basis   string   `json:"basis"` // "source", "ruling" or "house rule"
	Mark    string   `json:"mark"`  // the basis in words
	File    string   `json:"file"`
	Line    int      `json:"line"`
	Details []Detail `json:"details"`
	Parts   []*Entry `json:"parts"`
	Written string   `json:"written,omitempty"` // as in its file, in a book that has been narrowed
	block   *syntax.Block
}

// Detail is a value of a rule, or a row of a chart.
type Detail struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	Note  string `json:"note,omitempty"` // who changed it, and from what
}

// New makes the book of a ruleset, with its options at some values.
func New(r *rules.Ruleset, scripts *scripting.Host, options []value.Value) *Book {
	b := &Book{Ruleset: r.Name, Title: r.Title, Description: r.Description, Credit: r.Credit, Houses: []string{}}
	for _, layer := range r.Layers[1:] {
		b.Houses = append(b.Houses, layer.Name)
	}
	for _, block := range r.Root.Blocks {
		if block.Type == "ruleset" {
			continue
		}
		e := entry(r, block, "")
		if block.Type == "option" {
			at, _ := r.Option(block.Name())
			e.Details = slices.Insert(e.Details, 0, Detail{Name: "in force", Value: options[at].String()})
		}
		if block.Type == "order" && r.Order(block.Name()) != nil {
			e.Details = slices.Insert(e.Details, 0, Detail{Name: "written as", Value: belief.Pattern(r.Order(block.Name()))})
		}
		b.add(cmp.Or(block.Was, block), e)
	}
	for _, removal := range r.Root.Removed {
		b.add(removal, removed(removal))
	}
	for _, p := range scripts.Procedures() {
		if p.Origin.Basis == "house rule" {
			b.add(&syntax.Block{Where: p.Origin.Where, Layer: &source.Layer{House: true, Name: p.Origin.Cite}}, script(p))
		}
	}
	rank := func(c *Chapter) int { return slices.Index([]string{"Turn", "Options"}, c.Title) }
	slices.SortStableFunc(b.Chapters, func(x, y *Chapter) int { return rank(y) - rank(x) })
	return b
}

// add puts an entry in the chapter of the file, or the house rule, that first had it.
func (b *Book) add(first *syntax.Block, e *Entry) {
	title := english.Capital(spaced(strings.TrimSuffix(path.Base(first.Where.File.Name), ".hcl")))
	if first.Layer.House {
		title = "House rule: " + first.Layer.Name
	} else if title == "Ruleset" {
		title = "Options"
	}
	at := slices.IndexFunc(b.Chapters, func(c *Chapter) bool { return c.Title == title })
	if at < 0 {
		at, b.Chapters = len(b.Chapters), append(b.Chapters, &Chapter{Title: title})
	}
	b.Chapters[at].Entries = append(b.Chapters[at].Entries, e)
}

func spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

func place(e *Entry, where source.Where) *Entry {
	e.File, e.Line, e.Details, e.Parts = where.File.Name, where.Line, append([]Detail{}, e.Details...), append([]*Entry{}, e.Parts...)
	return e
}

func heading(b *syntax.Block) string {
	switch len(b.Labels) {
	case 0:
		return english.Capital(spaced(b.Type))
	case 1:
		return english.Capital(spaced(b.Name())) + " (" + b.Type + ")"
	}
	return english.Capital(spaced(b.Labels[0])) + ": " + spaced(b.Name()) + " (" + b.Type + ")"
}

func entry(r *rules.Ruleset, b *syntax.Block, outer string) *Entry {
	var reader syntax.Reader
	e := &Entry{Name: b.Heading(), Heading: heading(b), Text: reader.Description(b), Basis: "source", block: b}
	if origin := r.Origins[outer+b.Address()]; origin != nil {
		e.Basis, e.Mark = origin.Basis, mark(origin.Basis, origin.Cite)
	}
	if b.Layer.House {
		e.Basis, e.Mark = "house rule", mark("house rule", b.Layer.Name)
	}
	if b.Was != nil && !b.Was.Layer.House {
		if words := b.Key("description"); words != nil && words == b.Was.Key("description") && b.Type != "option" {
			e.Text = "Before the house rule: " + e.Text
		}
		first := mark("source", reader.Text(b.Was, "source"))
		if ruling := reader.Text(b.Was, "ruling"); ruling != "" {
			first = mark("ruling", ruling)
		}
		e.Mark += ", which changes " + first
	}
	for _, key := range b.Keys {
		e.Details = append(e.Details, details(b, key)...)
	}
	for _, inner := range b.Blocks {
		switch part := entry(r, inner, outer+b.Address()+"."); {
		case inner.Type == "traits":
			e.Details = append(e.Details, part.Details...)
		case part.Text != "" || inner.Layer.House || inner.Type == "require":
			e.Parts = append(e.Parts, part)
		}
	}
	for _, removal := range b.Removed {
		e.Parts = append(e.Parts, removed(removal))
	}
	if e.Text == "" && b.Type == "modifier" && b.Key("reason") != nil {
		e.Text = readable(b.Key("reason"))
	}
	if e.Text == "" && b.Type == "require" {
		e.Text = "Otherwise: " + readable(b.Key("message"))
	}
	return place(e, b.Where)
}

func mark(basis, cite string) string {
	return strings.TrimSuffix(map[string]string{"source": "the author's", "ruling": "Warden's ruling", "house rule": "house rule"}[basis]+": "+cite, ": ")
}

// readable gives a text, with dots for whatever is worked out in it.
func readable(key *syntax.Key) string {
	var text strings.Builder
	depth, written := 0, strings.Trim(key.Written(), `"`)
	for i, letter := range written {
		switch {
		case strings.HasPrefix(written[i:], "${") && depth == 0:
			text.WriteString("...")
		case letter == '{':
			depth++
		case letter == '}':
			depth--
		case depth == 0:
			text.WriteRune(letter)
		}
	}
	return text.String()
}

// details gives the values that a player would want: the plain ones, and all that a house rule has set.
func details(b *syntax.Block, key *syntax.Key) (all []Detail) {
	if key.Name == "rows" {
		rows, _ := key.Entries()
		for _, row := range rows {
			all = append(all, detail(row))
		}
		return all
	}
	_, notPlain := key.Constant()
	wanted := b.Type == "traits" || slices.Contains(strings.Fields("base add multiply becomes value dice default min max choices for phases"), key.Name)
	if !slices.Contains([]string{"description", "source", "ruling", "reason"}, key.Name) && (key.Layer.House || wanted && notPlain == nil) {
		return []Detail{detail(key)}
	}
	return nil
}

func detail(key *syntax.Key) Detail {
	show := func(key *syntax.Key) string {
		if v, err := key.Constant(); err == nil {
			return strings.Trim(v.String(), "[]{}")
		}
		return key.Written()
	}
	d := Detail{Name: key.Name, Value: show(key)}
	if key.Was != nil {
		d.Note = fmt.Sprintf("was %s; changed at %s", show(key.Was), key.Where)
	}
	return d
}

func removed(b *syntax.Block) *Entry {
	return place(&Entry{Name: b.Heading(), Heading: heading(b), Text: "This is removed.", Basis: "house rule", Mark: mark("house rule", b.Layer.Name)}, b.Where)
}

// script describes a house rule's Lua by the comment above it.
func script(p *scripting.Procedure) *Entry {
	e := &Entry{Name: fmt.Sprintf("procedure %q", p.Name), Heading: english.Capital(spaced(p.Name)) + " (script)", Basis: p.Origin.Basis,
		Mark: mark(p.Origin.Basis, p.Origin.Cite)}
	if when := cmp.Or(p.Event, p.Phase); when != "" {
		e.Name, e.Details = fmt.Sprintf("hook %q", p.Name), []Detail{{Name: "when", Value: spaced(when)}}
	}
	for _, line := range slices.Backward(strings.Split(p.Origin.Where.File.Text, "\n")[:max(p.Origin.Where.Line-1, 0)]) {
		comment, isComment := strings.CutPrefix(strings.TrimSpace(line), "--")
		if !isComment {
			break
		}
		if comment = strings.TrimLeft(comment, "- "); !strings.HasPrefix(comment, "@") {
			e.Text = strings.TrimSpace(comment + " " + e.Text)
		}
	}
	return place(e, p.Origin.Where)
}

// Narrow keeps the entries that hold a word, and has each show how it is written.
func (b *Book) Narrow(word string) {
	for _, c := range b.Chapters {
		c.Entries = slices.DeleteFunc(c.Entries, func(e *Entry) bool {
			if e.block != nil {
				e.Written = e.block.Written()
			}
			return !strings.Contains(spaced(strings.ToLower(e.Name+" "+e.Text+" "+e.Mark)), spaced(strings.ToLower(word)))
		})
	}
	b.Chapters = slices.DeleteFunc(b.Chapters, func(c *Chapter) bool { return len(c.Entries) == 0 })
}

// forReaders leaves out bookkeeping, and what has no words, unless a house rule has touched it.
func (c *Chapter) forReaders() []*Entry {
	return slices.DeleteFunc(slices.Clone(c.Entries), func(e *Entry) bool {
		var reader syntax.Reader
		return e.Basis != "house rule" && e.Written == "" && (e.Text == "" || reader.Flag(e.block, "internal"))
	})
}

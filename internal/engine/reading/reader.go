// Package reading reads a commander's orders from English, against what he knows.
package reading

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/english"
)

// Read reads a sheet, and then each addition to it. An addition's order to a
// unit replaces an earlier one, and mends the errors about that unit or about no unit.
func Read(v *belief.Belief, texts ...string) *belief.Sheet {
	sheet, words := &belief.Sheet{Texts: texts}, newLexicon(v)
	for _, text := range texts {
		r := &reader{Belief: v, lexicon: words, lines: strings.Split(text, "\n")}
		r.unread = unread(r.lines)
		r.read()
		sheet.Problems = slices.DeleteFunc(sheet.Problems, func(p belief.Problem) bool {
			return !p.IsError() || p.Unit == "" || len(r.sheet.For(v.World.Lookup(value.Unit, p.Unit))) > 0
		})
		for i := range sheet.Problems {
			sheet.Problems[i].Line = 0 // of an earlier text
		}
		for _, order := range r.sheet.Orders {
			sheet.Put(order)
		}
		sheet.Letters = append(sheet.Letters, r.sheet.Letters...)
		sheet.Unclear = r.sheet.Unclear && len(sheet.Orders) == 0
		slices.SortStableFunc(r.sheet.Problems, func(a, b belief.Problem) int { return cmp.Compare(a.Line, b.Line) })
		slices.SortStableFunc(r.sheet.Skipped, func(a, b belief.Skipped) int { return cmp.Compare(a.Line, b.Line) })
		sheet.Problems, sheet.Skipped = append(sheet.Problems, r.sheet.Problems...), r.sheet.Skipped
	}
	return sheet
}

// reader is the state of reading one text.
type reader struct {
	*belief.Belief
	*lexicon
	lines  []string
	unread []string // why each line is no part of the orders, if it is not
	sheet  belief.Sheet
	// mentions is the units named in notes, and the lines that name them.
	mentions []mention
	// quoted is the orders that have been typed into a quotation of this turn's sheet.
	quoted   []mention
	stamped  bool // whether this turn's pre-filled sheet has begun
	declined bool // whether a line says that there are no orders
}

type mention struct {
	line int
	unit *value.Ref
}

const longestQuote = 200

func (r *reader) quote(line int) string {
	return english.Shorten(strings.TrimSpace(r.lines[line-1]), longestQuote)
}

func (r *reader) problem(severity string, line int, unit *value.Ref, format string, args ...any) {
	p := belief.Problem{Line: line, Severity: severity, Message: strings.TrimSpace(fmt.Sprintf(format, args...)), Text: r.quote(line), Unit: unit.Value().Text()}
	r.sheet.Problems = append(r.sheet.Problems, p)
}

func (r *reader) skip(line int, reason string) {
	if last := len(r.sheet.Skipped) - 1; last < 0 || r.sheet.Skipped[last].Line != line {
		r.sheet.Skipped = append(r.sheet.Skipped, belief.Skipped{Line: line, Reason: reason, Text: r.quote(line)})
	}
}

func (r *reader) tokens(line int) tokens {
	return r.withFullKinds(r.withCells(tokenize(r.lines[line], line+1)))
}

func (r *reader) read() {
	var paragraph tokens
	signed := false
	for i := 0; i < len(r.lines); i++ {
		found, line := r.tokens(i), strings.TrimSpace(r.lines[i])
		r.stamped = r.stamped || strings.Contains(line+" ", Stamp(r.Belief)+" ") || strings.Contains(line, Stamp(r.Belief)+`"`)
		if found.at(0).key == `"` && found.at(1).key == "#" { // a spreadsheet has put it in quotes
			found = found[1:]
		}
		if r.isWrapped(i, found) {
			r.skip(i+1, cmp.Or(r.unread[i-1], comment))
			continue
		}
		if len(found) > 1 && found[0].key == "#" && found[1].isNumber() && !found[1].spaced { // "#1 Division"
			found, found[1].opens = found[1:], true
		}
		isOrder := func() bool { return r.letterOpening(found) > 0 || r.beginsOrder(found, r.opening(found, 0)) }
		signed = closingLine.MatchString(line) && len(paragraph)+len(r.sheet.Orders) > 0 ||
			signed && !isOrder() && !r.holdsOrder(found) && !r.looksAddressed(found)
		if len(found) > 0 && r.unread[i] == "" && found[0].key != "#" && !signed && r.letterOpening(found) == 0 {
			paragraph = append(paragraph, found...)
			continue
		}
		r.paragraph(paragraph)
		switch paragraph = nil; {
		case len(found) == 0:
		case r.unread[i] == signature && isOrder():
			r.problem("error", i+1, nil, "This looks like an order, but it is below the -- that begins a signature. Move it above that line.")
		case r.unread[i] != "":
			r.skip(i+1, r.unread[i])
			r.noteQuoted(found)
		case strings.HasPrefix(line, "#!"):
			r.problem("warning", i+1, nil, "If that holds orders, they have not been given.")
		case found[0].key == "#":
			r.skip(i+1, comment)
		case signed:
			r.skip(i+1, signature)
		default:
			i += r.letter(i, found) - 1
		}
	}
	r.paragraph(paragraph)
	for _, m := range r.mentions {
		if len(r.sheet.For(m.unit)) == 0 && len(r.OrdersFor(m.unit)) > 0 {
			r.problem("warning", m.line, m.unit, "This mentions %s, which has been given no order. It needs a line of its own.", r.World.Name(m.unit))
		}
	}
	for _, m := range r.quoted {
		if len(r.sheet.For(m.unit)) == 0 {
			r.problem("warning", m.line, m.unit, "This order is inside a quotation, so it is not read. If it is meant, write it above the quotation.")
		}
	}
	commands := slices.ContainsFunc(r.Units(), func(unit value.Value) bool { return len(r.OrdersFor(unit.Ref())) > 0 })
	if len(r.sheet.Orders)+len(r.sheet.Letters) == 0 && r.sheet.Errors() == 0 && len(r.sheet.Skipped)+len(r.sheet.Problems) > 0 && commands && !r.declined {
		r.sheet.Unclear = true
		aside := ""
		if slices.Contains(r.unread, quotedText) {
			aside = " Quoted text is not read, so copy any orders in it to the top."
		}
		r.problem("warning", 1, nil, "This sheet names no unit, so it does not count as orders. To give none, write %q.%s", r.Rules.NoOrders[0], aside)
	}
}

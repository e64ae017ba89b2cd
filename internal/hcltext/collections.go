package hcltext

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// This file changes a part of a long list or record, so that the comments within it stay where they are.

// SetLines makes a key a list with an item to a line. If it is a list already, only the items that differ are changed.
func (b *Block) SetLines(name string, items []string) {
	key := b.parsed().Body.Attributes[name]
	var old []hclsyntax.Expression
	if key != nil {
		if list, isList := key.Expr.(*hclsyntax.TupleConsExpr); isList {
			old = list.Exprs
		}
	}
	if len(old) == 0 || len(items) == 0 {
		b.Set(name, Lines("[", items, ",", "]"))
		return
	}
	text := b.text // which is changed from its end, so that the offsets before hold
	closing := key.Expr.Range().End.Byte - 1
	kept := min(len(old), len(items))
	if len(items) > kept {
		text = withMore(text, old[kept-1].Range(), closing, items[kept:], ",")
	} else if len(old) > kept {
		start := old[kept].Range().Start.Byte
		comments := commentsIn(text[start:closing], indent+indent)
		text = text[:startOfLine(text, start)] + comments + indent + text[closing:]
	}
	for i, item := range slices.Backward(old[:kept]) {
		text = text[:item.Range().Start.Byte] + items[i] + text[item.Range().End.Byte:]
	}
	b.splice(0, len(b.text), text)
}

// AddEntries adds to a key that is written as { name = value, ... }, and reports whether it is, with any entry.
// Each is given as name = value.
func (b *Block) AddEntries(name string, entries []string) bool {
	key := b.parsed().Body.Attributes[name]
	if key == nil {
		return false
	}
	record, isRecord := key.Expr.(*hclsyntax.ObjectConsExpr)
	if !isRecord || len(record.Items) == 0 {
		return false
	}
	last := record.Items[len(record.Items)-1].ValueExpr.Range()
	b.splice(0, len(b.text), withMore(b.text, last, record.Range().End.Byte-1, entries, ""))
	return true
}

// withMore adds items between the last of a list or a record and its closing bracket. If that bracket begins a line,
// each gets a line that ends in a separator.
func withMore(text string, last hcl.Range, closing int, items []string, separator string) string {
	end := last.End.Byte
	lineStart := startOfLine(text, closing)
	if text[lineStart-1] != '\n' {
		return text[:end] + ", " + strings.Join(items, ", ") + text[end:]
	}
	between := text[end:lineStart]
	tokens, _ := hclsyntax.LexConfig([]byte(between), "", hcl.InitialPos)
	if !slices.ContainsFunc(tokens, func(t hclsyntax.Token) bool { return t.Type == hclsyntax.TokenComma }) {
		between = separator + between
	}
	for _, item := range items {
		between += indent + indent + item + separator + "\n"
	}
	return text[:end] + between + text[lineStart:]
}

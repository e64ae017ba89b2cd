package rules

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/syntax"
	"warden/engine/source"
	"warden/internal/fault"
)

// This file warns of news that shows an attribute as it was before the same rule set it.

// staleNews warns of each such text in a rule or an order block.
func (r *Ruleset) staleNews(b *syntax.Block) (doubts fault.List) {
	rule := r.Rules[b.Address()]
	if rule == nil {
		return nil
	}
	subject := "campaign"
	if len(rule.Given) > 0 {
		subject = rule.Given[0].Name
	}
	always := settingsOf(b, subject)
	for _, outcome := range b.All("outcome") {
		doubtStaleTexts(outcome, slices.Concat(always, settingsOf(outcome, subject)), &doubts)
	}
	// The rule's own news comes before any outcome, so what an outcome sets cannot make it stale.
	doubtStaleTexts(b, always, &doubts)
	return doubts
}

// newValue is one line of a set block.
type newValue struct {
	path string // as an expression would read the attribute: "unit.at.owner"
	key  *syntax.Key
}

// settingsOf lists what the set blocks directly within a block set. It leaves out what they just clear, since news
// that shows that is telling what has been lost.
func settingsOf(b *syntax.Block, subject string) (all []newValue) {
	for _, set := range b.All("set") {
		owner := subject
		if len(set.Labels) > 0 {
			owner = set.Name()
		}
		for _, key := range set.Keys {
			if !slices.Contains([]string{"0", "null", "[]"}, key.Written()) {
				all = append(all, newValue{path: owner + "." + key.Name, key: key})
			}
		}
	}
	return all
}

// doubtStaleTexts adds a doubt for each text of a block that shows the old value of one of some attributes. A text that
// has the new value too is taken to mean both, as in "moves from ${unit.at} to ${to}".
func doubtStaleTexts(b *syntax.Block, sets []newValue, doubts *fault.List) {
	texts := []*syntax.Key{b.Key("tell"), b.Key("referee")}
	for _, news := range b.All("news") {
		texts = append(texts, news.Key("text"))
	}
	for _, text := range texts {
		if text == nil {
			continue
		}
		for _, set := range sets {
			if showsPath(text, set.path) && !holdsValue(text, set.key) {
				const message = "This shows %[1]s as it was before the rule sets it. To show the new value, " +
					"work it out in the rule's let { after = ... }, and use after both here and in set. " +
					"If the old one is meant, use let { before = %[1]s }."
				doubts.Add(text.Where, message, set.path)
			}
		}
	}
}

// showsPath reports whether a text reads a path, or something within it, and may print that as it is. To test it, or to
// add to it or take from it, is a sign that the writer knows it for the old value.
func showsPath(text *syntax.Key, path string) bool {
	var knowing []hcl.Range
	visit(text, func(node hclsyntax.Node) {
		switch e := node.(type) {
		case *hclsyntax.ConditionalExpr:
			knowing = append(knowing, e.Condition.Range())
		case *hclsyntax.BinaryOpExpr:
			if e.Op == hclsyntax.OpAdd || e.Op == hclsyntax.OpSubtract {
				knowing = append(knowing, e.Range())
			}
		}
	})
	for _, read := range text.Expr.Variables() { // which leaves out the variables of its own loops
		at := read.SourceRange()
		isOfPath := strings.HasPrefix(unspaced(text.Where.File, at)+".", path+".")
		if isOfPath && !slices.ContainsFunc(knowing, at.Overlaps) {
			return true
		}
	}
	return false
}

// holdsValue reports whether a text has in it the very expression that a key has, unless that is a constant.
func holdsValue(text, key *syntax.Key) (found bool) {
	if len(key.Expr.Variables()) == 0 {
		return false
	}
	wanted := unspaced(key.Where.File, key.Expr.Range())
	visit(text, func(node hclsyntax.Node) {
		_, isWords := node.(*hclsyntax.LiteralValueExpr)
		if !isWords && strings.HasPrefix(unspaced(text.Where.File, node.Range())+".", wanted+".") {
			found = true
		}
	})
	return found
}

// visit calls do for each part of a key's expression.
func visit(key *syntax.Key, do func(hclsyntax.Node)) {
	if parsed, isParsed := key.Expr.(hclsyntax.Node); isParsed {
		_ = hclsyntax.VisitAll(parsed, func(node hclsyntax.Node) hcl.Diagnostics {
			do(node)
			return nil
		})
	}
}

// unspaced gives a part of a file without its spaces.
func unspaced(file *source.File, at hcl.Range) string {
	return strings.Join(strings.Fields(file.Text[at.Start.Byte:at.End.Byte]), "")
}

package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
)

// withLets returns the key of a block that has a name, as if the block's lets were written into its expression.
// It is nil if there is no such key.
func withLets(b *syntax.Block, name string) *syntax.Key {
	if b.Key(name) == nil {
		return nil
	}
	key := *b.Key(name)
	for _, lets := range slices.Backward(b.All("let")) {
		for _, let := range slices.Backward(lets.Keys) { // from the last, so that the first is outermost
			key.Expr = &expr.Let{Expression: key.Expr, Name: let.Name, Means: let.Expr, File: let.Where.File}
		}
	}
	return &key
}

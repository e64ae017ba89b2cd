package scripting

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// This file rewrites table constructors. An item is a field that has no key.

// constructor has each key of a new table checked, unless it is a text that is written out.
func (r *rewriter) constructor(e *ast.TableExpr) ast.Expr {
	for _, field := range e.Fields {
		if _, isText := literalText(field.Key); field.Key != nil && !isText {
			field.Key = helperCall(e, keyHelper, r.expression(field.Key))
		}
		field.Value = r.expression(field.Value)
		if field.Key != nil {
			keepFirstValue(field.Value) // or gopher-lua takes a last call for more items
		}
	}
	return avoidBadBatch(e)
}

// avoidBadBatch keeps gopher-lua from filling a batch of items, if it would go wrong afterwards. The item
// that would fill it, and all that follow, are given their numbers as keys. A helper adds the values of a last call.
func avoidBadBatch(e *ast.TableExpr) ast.Expr {
	count := 0
	needsKeys := false
	for i, field := range e.Fields {
		if field.Key != nil {
			continue
		}
		if needsKeys && isOpenEnd(e.Fields[i:]) {
			e.Fields = e.Fields[:i]
			call := helperCall(e, appendHelper, e, newNumber(e, float64(count)))
			call.Args = append(call.Args, field.Value)
			return call
		}
		count++
		needsKeys = needsKeys || endsBadBatch(count, e.Fields[i+1:])
		if needsKeys {
			field.Key = newNumber(field.Value, float64(count))
			keepFirstValue(field.Value)
		}
	}
	return e
}

// endsBadBatch reports whether the item with some number fills a batch, and gopher-lua would miscompile the rest.
// It stores a full batch again after a keyed field, writes a last call's values over it, and can number only so many.
func endsBadBatch(number int, rest []*ast.Field) bool {
	const mostBatches = 511
	if number%lua.FieldsPerFlush != 0 || len(rest) == 0 {
		return false
	}
	return rest[0].Key != nil || isOpenEnd(rest) || number == mostBatches*lua.FieldsPerFlush
}

// isOpenEnd reports whether all that is left of a constructor is one item that gives any number of values.
func isOpenEnd(rest []*ast.Field) bool {
	return len(rest) == 1 && rest[0].Key == nil && givesManyValues(rest[0].Value)
}

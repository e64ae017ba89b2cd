package scripting

import "github.com/yuin/gopher-lua/ast"

// This file rewrites numbers, arithmetic and comparisons.

// numeral spells a number so that gopher-lua cannot misread it, as it would 0010 or 1e999.
// One that is malformed, such as 1e, becomes a sum that fails when it is reached.
func numeral(e *ast.NumberExpr) ast.Expr {
	n, isNumber := parseNumber(e.Value)
	if !isNumber {
		return placed(&ast.UnaryMinusOpExpr{Expr: newText(e, e.Value)}, e)
	}
	return newNumber(e, n)
}

func (r *rewriter) arithmetic(e *ast.ArithmeticOpExpr) ast.Expr {
	e.Lhs = r.expression(e.Lhs)
	e.Rhs = r.expression(e.Rhs)
	switch e.Operator {
	case "^":
		return helperCall(e, powerHelper, e.Lhs, e.Rhs)
	case "%":
		return helperCall(e, moduloHelper, e.Lhs, e.Rhs)
	}
	return e
}

// comparison sends == and ~= through a helper, unless it is plain that they do not compare a thing with an id.
func (r *rewriter) comparison(e *ast.RelationalOpExpr) ast.Expr {
	e.Lhs = r.expression(e.Lhs)
	e.Rhs = r.expression(e.Rhs)
	if isNeverAnID(e.Lhs) || isNeverAnID(e.Rhs) {
		return e
	}
	switch e.Operator {
	case "==":
		return helperCall(e, sameHelper, e.Lhs, e.Rhs)
	case "~=":
		return placed(&ast.UnaryNotOpExpr{Expr: helperCall(e, sameHelper, e.Lhs, e.Rhs)}, e)
	}
	return e
}

func isNeverAnID(e ast.Expr) bool {
	switch e.(type) {
	case *ast.NilExpr, *ast.TrueExpr, *ast.FalseExpr, *ast.NumberExpr:
		return true
	}
	return false
}

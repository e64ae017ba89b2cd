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
	callsBefore := r.calls
	e.Rhs = r.expression(e.Rhs)
	helper, needsHelper := arithmeticHelpers[e.Operator]
	if !needsHelper {
		return e
	}
	call := helperCall(e, helper, e.Lhs, e.Rhs)
	if r.isOwnLocal(e.Lhs) && r.calls > callsBefore {
		swapped := helperCall(e, swapHelper, e.Rhs, e.Lhs)
		swapped.AdjustRet = false
		call.Args = []ast.Expr{swapped}
	}
	return call
}

var arithmeticHelpers = map[string]string{"^": powerHelper, "%": moduloHelper}

// comparison sends == and ~= through a helper, unless it is plain that they do not compare a thing with an id.
func (r *rewriter) comparison(e *ast.RelationalOpExpr) ast.Expr {
	e.Lhs = r.expression(e.Lhs)
	e.Rhs = r.expression(e.Rhs)
	if isNeverAnID(e.Lhs) || isNeverAnID(e.Rhs) {
		return e
	}
	first, second := e.Lhs, e.Rhs
	if r.isOwnLocal(first) {
		first, second = second, first
	}
	switch e.Operator {
	case "==":
		return helperCall(e, sameHelper, first, second)
	case "~=":
		return placed(&ast.UnaryNotOpExpr{Expr: helperCall(e, sameHelper, first, second)}, e)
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

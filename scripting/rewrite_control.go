package scripting

import "github.com/yuin/gopher-lua/ast"

// This file rewrites conditions, loops and jumps.
//
// gopher-lua sends a jump astray if it leads back to another jump, so no statement may begin with one. Those
// that would are a break, and whatever begins by testing a constant.

// tested rewrites a condition, or the left side of "and" or "or". It hides a constant from the compiler.
func (r *rewriter) tested(e ast.Expr) ast.Expr {
	e = r.expression(e)
	if isConstant(e) {
		return helperCall(e, valuesHelper, e)
	}
	return e
}

func isConstant(e ast.Expr) bool {
	if not, isNot := e.(*ast.UnaryNotOpExpr); isNot {
		return isConstant(not.Expr)
	}
	_, is := e.(ast.ConstExpr)
	return is
}

func (r *rewriter) breakStatement(s *ast.BreakStmt) ast.Stmt {
	r.breaks++
	return newBlock(s, newFiller(s), s)
}

// loop rewrites a loop of any kind.
func (r *rewriter) loop(loop ast.Stmt) ast.Stmt {
	breaksBefore, functionsBefore := r.breaks, r.functions
	switch s := loop.(type) {
	case *ast.WhileStmt:
		s.Condition = r.tested(s.Condition)
		r.block(s.Stmts)
	case *ast.RepeatStmt:
		outerLocals := len(r.locals)
		r.statements(s.Stmts)
		s.Condition = r.tested(s.Condition) // which sees the body's locals
		r.locals = r.locals[:outerLocals]
	case *ast.NumberForStmt:
		s.Init = r.bound(s.Init)
		s.Limit = r.bound(s.Limit)
		s.Step = r.bound(s.Step)
		r.block(s.Stmts, s.Name)
	case *ast.GenericForStmt:
		s.Exprs = r.iterator(s.Exprs)
		r.block(s.Stmts, s.Names...)
	}
	if r.breaks > breaksBefore && r.functions > functionsBefore {
		return closingUpvalues(loop)
	}
	return loop
}

// closingUpvalues puts a statement in a block that has an upvalue of its own, so that leaving it closes just those
// upvalues that were made within. Unaided, a break leaves some of them open, and a goto closes all of its function's.
func closingUpvalues(s ast.Stmt) ast.Stmt {
	const name = "(closer)"
	usesItself := newLocals(s, []string{name}, newFunction(s, newReturn(s, name)))
	return newBlock(s, usesItself, s)
}

// bound rewrites the start, limit or step of a numeric for, so that a text will do for a number.
func (r *rewriter) bound(e ast.Expr) ast.Expr {
	switch e.(type) {
	case nil, *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryLenOpExpr:
		return r.expression(e)
	}
	return helperCall(e, boundHelper, r.expression(e))
}

// iterator rewrites what follows "in". gopher-lua is sure to be right only if that is one call of
// a function by its name, such as "ipairs(t)", so anything else is made the arguments of one.
func (r *rewriter) iterator(list []ast.Expr) []ast.Expr {
	r.expressions(list)
	first := list[0]
	if call, isCall := first.(*ast.FuncCallExpr); isCall && len(list) == 1 && givesManyValues(call) {
		if _, isName := call.Func.(*ast.IdentExpr); isName {
			return list
		}
	}
	return []ast.Expr{placed(&ast.FuncCallExpr{Func: newVariable(first, valuesHelper), Args: list}, first)}
}

package scripting

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// This file makes and examines the nodes of a syntax tree, for rewrite.go.

// placed gives a new node the lines of one that was written, so that its faults are reported there.
func placed[T ast.PositionHolder](node T, at ast.PositionHolder) T {
	node.SetLine(at.Line())
	node.SetLastLine(at.LastLine())
	return node
}

func newVariable(at ast.PositionHolder, name string) ast.Expr {
	return placed(&ast.IdentExpr{Value: name}, at)
}

func newText(at ast.PositionHolder, text string) ast.Expr {
	return placed(&ast.StringExpr{Value: text}, at)
}

func newAssignment(at ast.PositionHolder, target, v ast.Expr) *ast.AssignStmt {
	return placed(&ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{v}}, at)
}

func newLocals(at ast.PositionHolder, names []string, values ...ast.Expr) ast.Stmt {
	return placed(&ast.LocalAssignStmt{Names: names, Exprs: values}, at)
}

// helperCall makes a call of a helper. Each argument gives exactly one value, as an operand does, and so does the call.
func helperCall(at ast.PositionHolder, helper string, args ...ast.Expr) *ast.FuncCallExpr {
	for _, arg := range args {
		keepFirstValue(arg)
	}
	return placed(&ast.FuncCallExpr{Func: newVariable(at, helper), Args: args, AdjustRet: true}, at)
}

func helperStatement(at ast.PositionHolder, helper string, args ...ast.Expr) ast.Stmt {
	return placed(&ast.FuncCallStmt{Expr: helperCall(at, helper, args...)}, at)
}

// freshName returns a name for a local that no script can spell.
func freshName(role string, index int) string { return "(" + role + " " + strconv.Itoa(index) + ")" }

func newNumber(at ast.PositionHolder, n float64) ast.Expr {
	return placed(&ast.NumberExpr{Value: strconv.FormatFloat(n, 'e', -1, 64)}, at)
}

func newBlock(at ast.PositionHolder, statements ...ast.Stmt) ast.Stmt {
	return placed(&ast.DoBlockStmt{Stmts: statements}, at)
}

// newFunction makes a function that has no parameters.
func newFunction(at ast.PositionHolder, statements ...ast.Stmt) ast.Expr {
	return placed(&ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: statements}, at)
}

func newReturn(at ast.PositionHolder, variable string) ast.Stmt {
	return placed(&ast.ReturnStmt{Exprs: []ast.Expr{newVariable(at, variable)}}, at)
}

// newFiller makes a statement that has no effect, but takes one instruction and one register.
func newFiller(at ast.PositionHolder) ast.Stmt {
	return newBlock(at, newLocals(at, []string{"(filler)"}))
}

// givesManyValues reports whether an expression at the end of a list gives any number of values.
func givesManyValues(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// keepFirstValue makes an expression give exactly one value, as brackets around it would.
func keepFirstValue(e ast.Expr) {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
}

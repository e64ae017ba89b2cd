package scripting

import (
	"github.com/yuin/gopher-lua/ast"

	"warden/engine/source"
	"warden/internal/fault"
)

// This file rewrites a script's syntax tree before it is compiled, with the files named rewrite_*.go. The rewriting:
//
//   - avoids all that gopher-lua is known to get wrong, for each kind of which lua51_test.go has an example;
//   - makes checked calls of whatever could use memory without bound, or change something that outlives a call;
//   - lets a thing equal its id, as it does in HCL.

// The globals that rewritten code calls, which are in helpers.go. No script can spell these names.
const (
	setHelper    = "(set)"    // for t[k] = v
	keyHelper    = "(key)"    // for the k of {[k] = v}
	guardHelper  = "(guard)"  // before a global or an upvalue is assigned
	concatHelper = "(concat)" // for a .. b
	sameHelper   = "(same)"   // for a == b
	powerHelper  = "(power)"  // for a ^ b
	moduloHelper = "(modulo)" // for a % b
	boundHelper  = "(bound)"  // for the a, b and c of "for i = a, b, c"
	swapHelper   = "(swap)"   // gives back its two arguments, the second first
	valuesHelper = "(values)" // gives back its arguments
)

// rewriter walks the syntax tree of one file, changes it in place, and fills in the notes of its chunk.
type rewriter struct {
	*chunk
	locals   []string // those in scope, outermost first
	firstOwn int      // the index of the first of them that belongs to the function being rewritten
	depth    int      // of the statements and expressions that are being rewritten, each within the last

	// How many of each have been rewritten so far, which tells whether there are any within a statement.
	breaks, functions, calls, callsOfOwn int
}

func (r *rewriter) where(at ast.PositionHolder) source.Where {
	return source.Where{File: r.file, Line: at.Line()}
}

// descend goes into a node, and raises a fault if that is too deep. ascend comes out again.
func (r *rewriter) descend(into ast.PositionHolder) {
	r.depth++
	if r.depth > deepestSource {
		panic(fault.At(r.where(into), "This is nested more than %d deep. Split it into functions.", deepestSource))
	}
}

func (r *rewriter) ascend() { r.depth-- }

// block rewrites some statements, with locals that are in scope for them alone.
func (r *rewriter) block(statements []ast.Stmt, locals ...string) {
	outerLocals := len(r.locals)
	r.locals = append(r.locals, locals...)
	r.statements(statements)
	r.locals = r.locals[:outerLocals]
}

func (r *rewriter) statements(list []ast.Stmt) {
	for i, statement := range list {
		list[i] = r.statement(statement)
	}
}

// statement rewrites a statement, and returns what is to stand in its place.
func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	r.descend(statement)
	defer r.ascend()
	switch s := statement.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.FuncDefStmt:
		return r.assignment(asAssignment(s))
	case *ast.LocalAssignStmt:
		r.declaration(s)
	case *ast.FuncCallStmt:
		s.Expr = r.expression(s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = r.tested(s.Condition)
		r.block(s.Then)
		r.block(s.Else)
	case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
		return r.loop(s)
	case *ast.BreakStmt:
		return r.breakStatement(s)
	case *ast.GotoStmt:
		return closingUpvalues(s)
	case *ast.ReturnStmt:
		r.expressions(s.Exprs)
	}
	return statement
}

func (r *rewriter) expressions(list []ast.Expr) {
	for i, e := range list {
		list[i] = r.expression(e)
	}
}

// expression rewrites an expression, which may be nil, and returns what is to stand in its place.
func (r *rewriter) expression(expression ast.Expr) ast.Expr {
	if expression == nil {
		return nil
	}
	r.descend(expression)
	defer r.ascend()
	switch e := expression.(type) {
	case *ast.NumberExpr:
		return numeral(e)
	case *ast.StringExpr:
		r.texts[e.Value] = true
	case *ast.AttrGetExpr:
		r.noteField(e)
		e.Object = r.expression(e.Object)
		e.Key = r.expression(e.Key)
	case *ast.TableExpr:
		r.constructor(e)
	case *ast.FuncCallExpr:
		r.calls++
		r.noteRoll(e)
		r.noteCall(e)
		e.Func = r.callee(e.Func)
		e.Receiver = r.expression(e.Receiver)
		r.expressions(e.Args)
	case *ast.LogicalOpExpr:
		e.Lhs = r.tested(e.Lhs)
		e.Rhs = r.expression(e.Rhs)
	case *ast.RelationalOpExpr:
		return r.comparison(e)
	case *ast.StringConcatOpExpr:
		return helperCall(e, concatHelper, r.expression(e.Lhs), r.expression(e.Rhs))
	case *ast.ArithmeticOpExpr:
		return r.arithmetic(e)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryLenOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.FunctionExpr:
		r.function(e)
	}
	return expression
}

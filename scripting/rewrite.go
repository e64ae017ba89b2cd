package scripting

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"warden/engine/source"
	"warden/internal/fault"
)

// This file rewrites a script's syntax tree before it is compiled. The rewriting:
//
//   - sends every assignment through fresh locals, because gopher-lua's compiler
//     gets "a, b = b, a" and "ok = t.a and t.b" wrong;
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
)

// rewriter walks the syntax tree of one file, changes it in place, and fills in the notes of its chunk.
type rewriter struct {
	*chunk
	locals []string // those in scope that belong to the function being rewritten
	depth  int      // of the statements and expressions that are being rewritten, each within the last
}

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
		switch arg := arg.(type) {
		case *ast.FuncCallExpr:
			arg.AdjustRet = true
		case *ast.Comma3Expr:
			arg.AdjustRet = true
		}
	}
	return placed(&ast.FuncCallExpr{Func: newVariable(at, helper), Args: args, AdjustRet: true}, at)
}

func helperStatement(at ast.PositionHolder, helper string, args ...ast.Expr) ast.Stmt {
	return placed(&ast.FuncCallStmt{Expr: helperCall(at, helper, args...)}, at)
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
	for i, statement := range statements {
		statements[i] = r.statement(statement)
	}
	r.locals = r.locals[:outerLocals]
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
		r.expressions(s.Exprs)
		r.locals = append(r.locals, s.Names...)
	case *ast.FuncCallStmt:
		s.Expr = r.expression(s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.WhileStmt:
		s.Condition = r.expression(s.Condition)
		r.block(s.Stmts)
	case *ast.RepeatStmt:
		s.Condition = r.expression(s.Condition)
		r.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = r.expression(s.Condition)
		r.block(s.Then)
		r.block(s.Else)
	case *ast.NumberForStmt:
		s.Init = r.expression(s.Init)
		s.Limit = r.expression(s.Limit)
		s.Step = r.expression(s.Step)
		r.block(s.Stmts, s.Name)
	case *ast.GenericForStmt:
		r.expressions(s.Exprs)
		r.block(s.Stmts, s.Names...)
	case *ast.ReturnStmt:
		r.expressions(s.Exprs)
	}
	return statement
}

// asAssignment turns "function f()" into "f = function()", and "function t:m()" into "t.m = function(self)".
func asAssignment(s *ast.FuncDefStmt) *ast.AssignStmt {
	target := s.Name.Func
	if target == nil {
		target = placed(&ast.AttrGetExpr{Object: s.Name.Receiver, Key: newText(s, s.Name.Method)}, s)
		s.Func.ParList.Names = append([]string{"self"}, s.Func.ParList.Names...)
	}
	return newAssignment(s, target, s.Func)
}

// assignment works out the tables and keys, then the values, and stores them
// from right to left as Lua 5.1 does. So with x a global, "t.a, x = 1, 2" becomes:
//
//	do
//	  local (table 0), (key 0) = t, "a"
//	  local (value 0), (value 1) = 1, 2
//	  (guard)("x")
//	  x = (value 1)
//	  (set)((table 0), (key 0), (value 0))
//	end
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	var setUp []ast.Stmt
	var stores []ast.Stmt // backwards
	var valueNames []string
	for i, target := range s.Lhs {
		valueNames = append(valueNames, freshName("value", i))
		v := newVariable(s, valueNames[i])
		switch target := target.(type) {
		case *ast.AttrGetExpr:
			r.noteField(target)
			table, key := freshName("table", i), freshName("key", i)
			tableExpr := r.expression(target.Object)
			keyExpr := r.expression(target.Key)
			setUp = append(setUp, newLocals(s, []string{table, key}, tableExpr, keyExpr))
			stores = append(stores, helperStatement(s, setHelper, newVariable(s, table), newVariable(s, key), v))
		case *ast.IdentExpr:
			stores = append(stores, newAssignment(s, target, v))
			if !slices.Contains(r.locals, target.Value) {
				stores = append(stores, helperStatement(s, guardHelper, newText(s, target.Value)))
			}
		default:
			panic(fault.At(r.where(s), "Only a variable or a field can be given a value."))
		}
	}
	r.expressions(s.Rhs)
	setUp = append(setUp, newLocals(s, valueNames, s.Rhs...))
	slices.Reverse(stores)
	return placed(&ast.DoBlockStmt{Stmts: append(setUp, stores...)}, s)
}

// freshName returns a name for a local that no script can spell.
func freshName(role string, index int) string { return "(" + role + " " + strconv.Itoa(index) + ")" }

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
	case *ast.StringExpr:
		r.texts[e.Value] = true
	case *ast.AttrGetExpr:
		r.noteField(e)
		e.Object = r.expression(e.Object)
		e.Key = r.expression(e.Key)
	case *ast.TableExpr:
		r.constructor(e)
	case *ast.FuncCallExpr:
		r.noteRoll(e)
		r.noteCall(e)
		e.Func = r.expression(e.Func)
		e.Receiver = r.expression(e.Receiver)
		r.expressions(e.Args)
	case *ast.LogicalOpExpr:
		e.Lhs = r.expression(e.Lhs)
		e.Rhs = r.expression(e.Rhs)
	case *ast.RelationalOpExpr:
		return r.comparison(e)
	case *ast.StringConcatOpExpr:
		return helperCall(e, concatHelper, r.expression(e.Lhs), r.expression(e.Rhs))
	case *ast.ArithmeticOpExpr:
		e.Lhs = r.expression(e.Lhs)
		e.Rhs = r.expression(e.Rhs)
		if e.Operator == "^" {
			return helperCall(e, powerHelper, e.Lhs, e.Rhs)
		}
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryLenOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.FunctionExpr:
		outer := r.locals
		r.locals = nil // to the inner function they are upvalues, which must be guarded
		r.block(e.Stmts, e.ParList.Names...)
		r.locals = outer
	}
	return expression
}

// constructor has each key of a new table checked, unless it is a text that is written out.
func (r *rewriter) constructor(e *ast.TableExpr) {
	for _, field := range e.Fields {
		if _, isText := literalText(field.Key); field.Key != nil && !isText {
			field.Key = helperCall(e, keyHelper, r.expression(field.Key))
		}
		field.Value = r.expression(field.Value)
	}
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

package scripting

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"warden/internal/fault"
)

// This file rewrites what declares a variable, or gives one a value.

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
// from right to left as Lua 5.1 does. It uses fresh locals, because gopher-lua
// gets "a, b = b, a" and "ok = t.a and t.b" wrong. So with t and x globals, "t.a, x = 1, 2" becomes:
//
//	do
//	  local (table 0) = t
//	  local (key 0) = "a"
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
			table := r.held(target.Object, freshName("table", i), s.Lhs[i+1:], &setUp)
			key := r.held(target.Key, freshName("key", i), s.Lhs[i+1:], &setUp)
			stores = append(stores, helperStatement(s, setHelper, table, key, v))
		case *ast.IdentExpr:
			stores = append(stores, newAssignment(s, target, v))
			if !r.isOwnLocal(target) {
				stores = append(stores, helperStatement(s, guardHelper, newText(s, target.Value)))
			}
		default:
			panic(fault.At(r.where(s), "Only a variable or a field can be given a value."))
		}
	}
	r.expressions(s.Rhs)
	setUp = append(setUp, newLocals(s, valueNames, s.Rhs...))
	slices.Reverse(stores)
	return newBlock(s, append(setUp, stores...)...)
}

// held rewrites the table or the key of an assignment's target, and returns a variable that holds it until the store.
// That is a fresh one, which it adds to setUp, except for a local that is not among the targets stored earlier.
func (r *rewriter) held(e ast.Expr, fresh string, storedEarlier []ast.Expr, setUp *[]ast.Stmt) ast.Expr {
	isSame := func(target ast.Expr) bool { return pathOf(target) == pathOf(e) }
	if r.isOwnLocal(e) && !slices.ContainsFunc(storedEarlier, isSame) {
		return e
	}
	*setUp = append(*setUp, newLocals(e, []string{fresh}, r.expression(e)))
	return newVariable(e, fresh)
}

// isOwnLocal reports whether an expression is a local of the function being rewritten. Lua 5.1 reads one only as
// it uses it, so "t[n] = f()" and "n == f()" have the n that f leaves. What stands in for them must do likewise.
func (r *rewriter) isOwnLocal(e ast.Expr) bool {
	name, isName := e.(*ast.IdentExpr)
	return isName && slices.Contains(r.locals[r.firstOwn:], name.Value)
}

// declaration rewrites a local statement, and brings its names into scope.
func (r *rewriter) declaration(s *ast.LocalAssignStmt) {
	if s.LastLine() != 0 { // only "local function f" has one, which is the parser's sole mark of it
		r.locals = append(r.locals, s.Names...)
		r.expressions(s.Exprs)
		return
	}
	if isOneFunction(s) {
		r.functionAsValue(s)
	} else {
		r.expressions(s.Exprs)
	}
	r.locals = append(r.locals, s.Names...)
}

func isOneFunction(s *ast.LocalAssignStmt) bool {
	if len(s.Names) != 1 || len(s.Exprs) != 1 {
		return false
	}
	_, isFunction := s.Exprs[0].(*ast.FunctionExpr)
	return isFunction
}

// functionAsValue rewrites "local f = function", within which f must still be the f from before. gopher-lua takes it
// for "local function f" unless it has a second value. If [rewriter.callee] has let it call itself, it becomes:
//
//	local f = (function() local function (own f)() ... end return (own f) end)(), nil
func (r *rewriter) functionAsValue(s *ast.LocalAssignStmt) {
	own := ownName(s.Names[0])
	callsBefore := r.callsOfOwn
	r.locals = append(r.locals, own)
	function := r.expression(s.Exprs[0])
	r.locals = r.locals[:len(r.locals)-1]
	if r.callsOfOwn > callsBefore {
		maker := newFunction(s, newLocals(s, []string{own}, function), newReturn(s, own))
		function = placed(&ast.FuncCallExpr{Func: maker}, s)
	}
	s.Exprs = []ast.Expr{function, placed(&ast.NilExpr{}, s)}
}

func ownName(name string) string { return "(own " + name + ")" }

// callee rewrites what a call calls. Within "local f = function", a call of a global f that is nil calls
// that function, where Lua 5.1 would stop. The scripts of stored campaigns may depend on it.
func (r *rewriter) callee(e ast.Expr) ast.Expr {
	name, isName := e.(*ast.IdentExpr)
	if !isName || slices.Contains(r.locals, name.Value) || !slices.Contains(r.locals, ownName(name.Value)) {
		return r.expression(e)
	}
	r.callsOfOwn++
	return placed(&ast.LogicalOpExpr{Lhs: name, Operator: "or", Rhs: newVariable(e, ownName(name.Value))}, e)
}

// function rewrites the body of a function. To it, the locals around it are upvalues, which must be guarded.
func (r *rewriter) function(e *ast.FunctionExpr) {
	r.functions++
	outerFirst := r.firstOwn
	r.firstOwn = len(r.locals)
	if e.ParList.HasVargs {
		r.block(e.Stmts, slices.Concat(e.ParList.Names, []string{"arg"})...)
		// A tail call loses the last register of the function that it calls, so that must not be arg.
		e.Stmts = slices.Insert(e.Stmts, 0, newFiller(e))
	} else {
		r.block(e.Stmts, e.ParList.Names...)
	}
	r.firstOwn = outerFirst
}

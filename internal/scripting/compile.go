package scripting

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// The helpers that rewritten code calls. No script can spell these names.
const (
	setHelper    = "(set)"
	keyHelper    = "(key)"
	guardHelper  = "(guard)"
	concatHelper = "(concat)"
	sameHelper   = "(same)"
	powerHelper  = "(power)"
)

// chunk is one compiled file.
type chunk struct {
	file     *source.File
	proto    *lua.FunctionProto
	rolls    []literalRoll
	mentions []mention
	texts    map[string]bool // every text that is written out
}

// literalRoll is a call of :roll whose label is written out. Its dice are empty unless they are too.
type literalRoll struct {
	label, dice string
	line        int
}

// compile parses a file, rewrites it, and compiles the result. The rewriting:
//
//   - sends every assignment through fresh locals, because gopher-lua's compiler
//     gets "a, b = b, a" and "ok = t.a and t.b" wrong;
//   - makes checked calls of whatever could use memory without bound, or change
//     something that outlives a call;
//   - lets a thing equal its id, as it does in HCL.
func compile(file *source.File) (c *chunk, err error) {
	defer fault.Catch(&err)
	if len(file.Text) > largestScript {
		return nil, fault.At(source.Where{File: file}, "This script is larger than %d KB. Split it.", largestScript>>10)
	}
	statements, err := parse.Parse(strings.NewReader(file.Text), file.Name)
	if syntax, ok := errors.AsType[*parse.Error](err); ok {
		line, near := syntax.Pos.Line, "near "+strconv.Quote(english.Shorten(syntax.Token, 40))
		if line == parse.EOF {
			line, near = strings.Count(strings.TrimRight(file.Text, "\n"), "\n")+1, "at the end of the file"
		}
		return nil, fault.At(source.Where{File: file, Line: line},
			"This is not Lua: %s %s. Look for a missing end, bracket or quotation mark.", syntax.Message, near)
	}
	r := &rewriter{chunk: &chunk{file: file, texts: map[string]bool{}}}
	if err == nil {
		r.proto, err = lua.Compile(r.block(statements), file.Name)
	}
	if failed, ok := errors.AsType[*lua.CompileError](err); ok {
		return nil, fault.At(source.Where{File: file, Line: failed.Line}, "This Lua cannot be compiled: %s.", failed.Message)
	}
	if err != nil {
		return nil, fault.At(source.Where{File: file}, "This Lua cannot be compiled: %s.", err)
	}
	return r.chunk, nil
}

type rewriter struct {
	*chunk
	locals []string // of the function being rewritten
	depth  int
}

func placed[T ast.PositionHolder](node T, at ast.PositionHolder) T {
	node.SetLine(at.Line())
	node.SetLastLine(at.LastLine())
	return node
}

func helperCall(at ast.PositionHolder, helper string, args ...ast.Expr) *ast.FuncCallExpr {
	for _, arg := range args { // each gives exactly one value, as an operand does
		switch arg := arg.(type) {
		case *ast.FuncCallExpr:
			arg.AdjustRet = true
		case *ast.Comma3Expr:
			arg.AdjustRet = true
		}
	}
	return placed(&ast.FuncCallExpr{Func: placed(&ast.IdentExpr{Value: helper}, at), Args: args, AdjustRet: true}, at)
}

func (r *rewriter) descend(at ast.PositionHolder) func() {
	if r.depth++; r.depth > deepestSource {
		panic(fault.At(source.Where{File: r.file, Line: at.Line()}, "This is nested more than %d deep. Split it into functions.", deepestSource))
	}
	return func() { r.depth-- }
}

func (r *rewriter) block(statements []ast.Stmt, locals ...string) []ast.Stmt {
	outer := len(r.locals)
	r.locals = append(r.locals, locals...)
	for i, statement := range statements {
		statements[i] = r.statement(statement)
	}
	r.locals = r.locals[:outer]
	return statements
}

func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	defer r.descend(statement)()
	switch s := statement.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.FuncDefStmt:
		target := s.Name.Func
		if target == nil {
			target = placed(&ast.AttrGetExpr{Object: s.Name.Receiver, Key: placed(&ast.StringExpr{Value: s.Name.Method}, s)}, s)
			s.Func.ParList.Names = append([]string{"self"}, s.Func.ParList.Names...)
		}
		return r.assignment(placed(&ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{s.Func}}, s))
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
		s.Init, s.Limit, s.Step = r.expression(s.Init), r.expression(s.Limit), r.expression(s.Step)
		r.block(s.Stmts, s.Name)
	case *ast.GenericForStmt:
		r.expressions(s.Exprs)
		r.block(s.Stmts, s.Names...)
	case *ast.ReturnStmt:
		r.expressions(s.Exprs)
	}
	return statement
}

// assignment works out the tables and keys, then the values, and stores them from right to left as Lua 5.1 does.
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	var setUp, stores []ast.Stmt
	fresh := func(name string) ast.Expr { return placed(&ast.IdentExpr{Value: name}, s) }
	call := func(helper string, args ...ast.Expr) ast.Stmt {
		return placed(&ast.FuncCallStmt{Expr: helperCall(s, helper, args...)}, s)
	}
	values := make([]string, len(s.Lhs))
	for i, target := range s.Lhs {
		values[i] = "(value " + strconv.Itoa(i) + ")"
		switch target := target.(type) {
		case *ast.AttrGetExpr:
			r.noteField(target)
			table, key := "(table "+strconv.Itoa(i)+")", "(key "+strconv.Itoa(i)+")"
			setUp = append(setUp, placed(&ast.LocalAssignStmt{Names: []string{table, key},
				Exprs: []ast.Expr{r.expression(target.Object), r.expression(target.Key)}}, s))
			stores = append(stores, call(setHelper, fresh(table), fresh(key), fresh(values[i])))
		case *ast.IdentExpr:
			stores = append(stores, placed(&ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{fresh(values[i])}}, s))
			if !slices.Contains(r.locals, target.Value) {
				stores = append(stores, call(guardHelper, placed(&ast.StringExpr{Value: target.Value}, s)))
			}
		default:
			panic(fault.At(source.Where{File: r.file, Line: s.Line()}, "Only a variable or a field can be given a value."))
		}
	}
	slices.Reverse(stores)
	setUp = append(setUp, placed(&ast.LocalAssignStmt{Names: values, Exprs: r.expressions(s.Rhs)}, s))
	return placed(&ast.DoBlockStmt{Stmts: append(setUp, stores...)}, s)
}

func (r *rewriter) expressions(list []ast.Expr) []ast.Expr {
	for i, e := range list {
		list[i] = r.expression(e)
	}
	return list
}

func literal(e ast.Expr) (string, bool) {
	if text, ok := e.(*ast.StringExpr); ok {
		return text.Value, true
	}
	return "", false
}

func (r *rewriter) expression(expression ast.Expr) ast.Expr {
	if expression == nil {
		return nil
	}
	defer r.descend(expression)()
	switch e := expression.(type) {
	case *ast.StringExpr:
		r.texts[e.Value] = true
	case *ast.AttrGetExpr:
		r.noteField(e)
		e.Object, e.Key = r.expression(e.Object), r.expression(e.Key)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			if _, isName := literal(field.Key); field.Key != nil && !isName {
				field.Key = helperCall(e, keyHelper, r.expression(field.Key))
			}
			field.Value = r.expression(field.Value)
		}
	case *ast.FuncCallExpr:
		r.noteRoll(e)
		r.noteCall(e)
		e.Func, e.Receiver, e.Args = r.expression(e.Func), r.expression(e.Receiver), r.expressions(e.Args)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
	case *ast.RelationalOpExpr:
		return r.comparison(e)
	case *ast.StringConcatOpExpr:
		return helperCall(e, concatHelper, r.expression(e.Lhs), r.expression(e.Rhs))
	case *ast.ArithmeticOpExpr:
		if e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs); e.Operator == "^" {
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
		r.locals = nil
		r.block(e.Stmts, e.ParList.Names...)
		r.locals = outer
	}
	return expression
}

func (r *rewriter) comparison(e *ast.RelationalOpExpr) ast.Expr {
	e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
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

func (r *rewriter) noteRoll(call *ast.FuncCallExpr) {
	if call.Method != "roll" || len(call.Args) < 3 {
		return
	}
	if label, ok := literal(call.Args[0]); ok {
		dice, _ := literal(call.Args[2])
		r.rolls = append(r.rolls, literalRoll{label, dice, call.Line()})
	}
}

package scripting

import (
	"errors"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file compiles one Lua file. rewrite.go changes it on the way, and names.go notes the names that it writes out.

// chunk is one compiled file, with what was noted as it was read.
type chunk struct {
	file     *source.File
	proto    *lua.FunctionProto // its top level
	rolls    []literalRoll
	mentions []mention
	texts    map[string]bool // every text that is written out
}

// compile parses a file, rewrites it, and compiles the result.
func compile(file *source.File) (c *chunk, err error) {
	defer fault.Catch(&err)
	if len(file.Text) > largestScript {
		return nil, fault.At(source.Where{File: file}, "This script is larger than %d KB. Split it.", largestScript>>10)
	}
	statements, err := parse.Parse(strings.NewReader(file.Text), file.Name)
	if err != nil {
		return nil, compileFault(file, err)
	}
	c = &chunk{file: file, texts: map[string]bool{}}
	r := &rewriter{chunk: c}
	r.block(statements)
	c.proto, err = lua.Compile(statements, file.Name)
	if err != nil {
		return nil, compileFault(file, err)
	}
	mendBatches(c.proto)
	return c, nil
}

// compileFault words an error of gopher-lua's parser or compiler, at its line if it has one.
func compileFault(file *source.File, err error) error {
	if syntax, ok := errors.AsType[*parse.Error](err); ok {
		return syntaxFault(file, syntax)
	}
	if failed, ok := errors.AsType[*lua.CompileError](err); ok {
		return fault.At(source.Where{File: file, Line: failed.Line}, "This Lua cannot be compiled: %s.", failed.Message)
	}
	return fault.At(source.Where{File: file}, "This Lua cannot be compiled: %s.", err)
}

func syntaxFault(file *source.File, syntax *parse.Error) error {
	line := syntax.Pos.Line
	near := "near " + strconv.Quote(english.Shorten(syntax.Token, 40))
	if line == parse.EOF {
		line = strings.Count(strings.TrimRight(file.Text, "\n"), "\n") + 1
		near = "at the end of the file"
	}
	return fault.At(source.Where{File: file, Line: line},
		"This is not Lua: %s %s. Look for a missing end, bracket or quotation mark.", syntax.Message, near)
}

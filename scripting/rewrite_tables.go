package scripting

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"warden/internal/fault"
)

// This file rewrites table constructors, and mends the code that gopher-lua makes of them.
// An item is a field that has no key. Items are stored in numbered batches of fifty, each by one SETLIST instruction.

// mostBatched is how many items can be stored in batches. gopher-lua cannot number a batch after the 511th.
var mostBatched = 511*lua.FieldsPerFlush - 1

// constructor has each key of a new table checked. Items that no batch can hold are given their numbers as keys.
func (r *rewriter) constructor(e *ast.TableExpr) {
	items := 0
	for i, field := range e.Fields {
		if field.Key != nil {
			r.keyedField(field)
			continue
		}
		field.Value = r.expression(field.Value)
		items++
		if items <= mostBatched {
			continue
		}
		if i == len(e.Fields)-1 && givesManyValues(field.Value) {
			panic(fault.At(r.where(field.Value), "A list this long cannot end with a call. Put the call in brackets."))
		}
		field.Key = newNumber(field.Value, float64(items))
	}
}

func (r *rewriter) keyedField(field *ast.Field) {
	key := field.Key
	_, isText := literalText(key)
	switch {
	case isText:
		field.Value = r.expression(field.Value)
	case r.isOwnLocal(key):
		field.Value = helperCall(key, keyHelper, r.expression(field.Value), key)
	default:
		field.Key = helperCall(key, keyHelper, r.expression(key))
		field.Value = r.expression(field.Value)
	}
	keepFirstValue(field.Value) // or gopher-lua takes a last call for more items
}

// mendBatches corrects the code of a function, and of those within it. After a full batch, gopher-lua stores
// that batch again at each keyed field, and gives its number to the values of a last call.
func mendBatches(proto *lua.FunctionProto) {
	const operationShift, registerShift, batchShift = 26, 18, 9 // where an instruction has each part
	stored := map[uint32]uint32{}                               // how many batches, by the register of the table
	for i, instruction := range proto.Code {
		register := instruction >> registerShift & 0xff
		switch int(instruction >> operationShift) {
		case lua.OP_NEWTABLE:
			stored[register] = 0
		case lua.OP_SETLIST:
			batch, isOfCall := instruction>>batchShift&0x1ff, instruction&0x1ff == 0
			switch {
			case batch > stored[register]:
				stored[register] = batch
			case isOfCall:
				proto.Code[i] += 1 << batchShift
			default:
				proto.Code[i] = uint32(lua.OP_NOP) << operationShift
			}
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		mendBatches(inner)
	}
}

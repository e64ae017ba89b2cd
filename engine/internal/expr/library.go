package expr

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Library returns the functions that need nothing from a ruleset.
func Library() []*Function { return slices.Concat(numberFunctions(), listFunctions(), textFunctions()) }

func param(name string, kind value.Kind) Var { return Var{Name: name, Type: world.Of(kind)} }

func listParam(name string, item value.Kind) Var {
	return Var{Name: name, Type: world.ListOf(world.Of(item))}
}

func returns(kind value.Kind) func([]world.Type) world.Type { return Returning(world.Of(kind)) }

func returnsListOf(item value.Kind) func([]world.Type) world.Type {
	return Returning(world.ListOf(world.Of(item)))
}

// typeOfFirst is the Returns of a function whose result is of the type of its first argument.
func typeOfFirst(args []world.Type) world.Type { return args[0] }

// itemTypeOfFirst is the Returns of a function whose result is like an item of its first argument.
func itemTypeOfFirst(args []world.Type) world.Type { return args[0].ItemType() }

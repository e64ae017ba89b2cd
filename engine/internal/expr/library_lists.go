package expr

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

func listFunctions() []*Function {
	list := param("list", value.List)
	return []*Function{
		{
			Name:        "any",
			Description: "Whether any item is true.",
			Params:      []Var{listParam("flags", value.Flag)},
			Returns:     returns(value.Flag),
			Call:        anyTrue,
		},
		{
			Name:        "all",
			Description: "Whether every item is true.",
			Params:      []Var{listParam("flags", value.Flag)},
			Returns:     returns(value.Flag),
			Call:        allTrue,
		},
		{
			Name:        "count",
			Description: "How many items a list has.",
			Params:      []Var{list},
			Returns:     returns(value.Numeric),
			Call:        countItems,
		},
		{
			Name:        "contains",
			Description: "Whether a list holds an item.",
			Params:      []Var{list, param("item", value.Any)},
			Returns:     returns(value.Flag),
			Call:        contains,
		},
		{
			Name:        "first",
			Description: "The first item, or null.",
			Params:      []Var{list},
			Returns:     itemTypeOfFirst,
			Plain:       firstItem,
		},
		{
			Name:        "concat",
			Description: "Several lists as one.",
			Params:      []Var{list},
			Repeats:     true,
			Returns:     commonType,
			Call:        concat,
		},
		{
			Name:        "flatten",
			Description: "A list of lists as one list.",
			Params:      []Var{list},
			Returns:     itemTypeOfFirst,
			Call:        flatten,
		},
		{
			Name:        "distinct",
			Description: "A list without its repeats and nulls.",
			Params:      []Var{list},
			Returns:     typeOfFirst,
			Call:        distinct,
		},
		{
			Name: "sort",
			Description: "A list in rising order: of its items, or of the matching items of keys. " +
				"Ties keep their order.",
			Params:   []Var{list, param("keys", value.List)},
			Optional: 1,
			Returns:  typeOfFirst,
			Call:     sorted,
		},
		{
			Name:        "keys",
			Description: "The names in a record, sorted.",
			Params:      []Var{param("record", value.Record)},
			Returns:     returnsListOf(value.Text),
			Call:        fieldNames,
		},
		{
			Name:        "with",
			Description: "A copy of a record with one field set.",
			Params:      []Var{param("record", value.Record), param("name", value.Text), param("value", value.Any)},
			Returns:     returns(value.Record),
			Call:        withField,
		},
		{
			Name:        "coalesce",
			Description: "The first value that is not null.",
			Params:      []Var{param("value", value.Any)},
			Repeats:     true,
			Returns:     commonType,
			Call:        coalesce,
		},
	}
}

func anyTrue(w *world.World, args []value.Value) value.Value {
	for _, flag := range visited(w, args[0].Items()) {
		if flag.Bool() {
			return value.OfBool(true)
		}
	}
	return value.OfBool(false)
}

func allTrue(w *world.World, args []value.Value) value.Value {
	for _, flag := range visited(w, args[0].Items()) {
		if !flag.Bool() {
			return value.OfBool(false)
		}
	}
	return value.OfBool(true)
}

func countItems(_ *world.World, args []value.Value) value.Value {
	return value.OfInt(len(args[0].Items()))
}

func contains(w *world.World, args []value.Value) value.Value {
	return value.OfBool(value.Contains(visited(w, args[0].Items()), args[1]))
}

func firstItem(_ *world.World, list, _, _ value.Value) value.Value {
	if items := list.Items(); len(items) > 0 {
		return items[0]
	}
	return value.Null()
}

func concat(w *world.World, lists []value.Value) value.Value {
	var items []value.Value
	for _, list := range lists {
		items = append(items, Weigh(w, list).Items()...)
	}
	return value.OfList(items)
}

func flatten(w *world.World, args []value.Value) value.Value { return concat(w, args[0].Items()) }

func distinct(w *world.World, args []value.Value) value.Value {
	items := w.Scratch.Make(len(args[0].Items()))[:0]
	for _, item := range args[0].Items() {
		if item.IsNull() {
			continue
		}
		Spend(w, len(items))
		if !value.Contains(items, item) {
			items = append(items, item)
		}
	}
	return value.OfList(items)
}

func sorted(w *world.World, args []value.Value) value.Value {
	items := args[0].Items()
	keys := Weigh(w, args[len(args)-1]).Items() // the items themselves, if no keys are given
	if len(keys) != len(items) {
		fault.Raise("sort needs a key for each item, but has %d keys for %d items.", len(keys), len(items))
	}
	return value.OfList(SortBy(items, keys))
}

// SortBy returns a copy of items in the order of their keys, of which there must be one for each.
// Ties keep their order. It raises a fault if two keys cannot be compared.
func SortBy[T any](items []T, keys []value.Value) []T {
	positions := make([]int, len(items))
	for i := range positions {
		positions[i] = i
	}
	slices.SortStableFunc(positions, func(a, b int) int { return value.Compare(keys[a], keys[b]) })
	result := make([]T, len(items))
	for i, position := range positions {
		result[i] = items[position]
	}
	return result
}

func fieldNames(w *world.World, args []value.Value) value.Value {
	var names []value.Value
	for _, field := range args[0].Fields() {
		names = append(names, Weigh(w, value.OfText(field.Name)))
	}
	return value.OfList(names)
}

func withField(w *world.World, args []value.Value) value.Value {
	return Weigh(w, args[0].With(args[1].Text(), args[2]))
}

func coalesce(_ *world.World, args []value.Value) value.Value {
	for _, arg := range args {
		if !arg.IsNull() {
			return arg
		}
	}
	return value.Null()
}

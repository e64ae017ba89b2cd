package expr

import (
	"slices"
	"strings"

	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Library returns the functions that need nothing from a ruleset.
func Library() []*Function { return slices.Concat(numberFunctions(), listFunctions(), textFunctions()) }

func param(name string, kind value.Kind) Var { return Var{name, world.Of(kind)} }

func returns(kind value.Kind) func([]world.Type) world.Type { return Returning(world.Of(kind)) }

func numberFunctions() []*Function {
	rounding := func(name, description string, op func(value.Number) value.Number) *Function {
		return &Function{Name: name, Description: description, Params: []Var{param("number", value.Numeric)}, Returns: returns(value.Numeric),
			Call: func(_ *world.World, args []value.Value) value.Value { return op(args[0].Number()).Value() }}
	}
	extreme := func(name, description string, sign int) *Function {
		return &Function{Name: name, Description: description, Params: []Var{param("number", value.Any)}, Repeats: true,
			Returns: returns(value.Numeric), Call: func(w *world.World, args []value.Value) (best value.Value) {
				for i, arg := range args {
					items := args[i : i+1]
					if arg.Kind() == value.List {
						items = arg.Items()
					}
					for _, v := range visited(w, items) {
						if !v.IsNull() && (best.IsNull() || v.Number().Cmp(best.Number()) == sign) {
							best = v.Number().Value()
						}
					}
				}
				return best
			}}
	}
	return []*Function{
		rounding("floor", "Rounds down.", value.Number.Floor),
		rounding("ceil", "Rounds up.", value.Number.Ceil),
		rounding("round", "Rounds to the nearest whole number, and a half up.", value.Number.Round),
		rounding("abs", "Drops the minus sign.", func(n value.Number) value.Number { return n.Mul(value.Whole(n.Sign())) }),
		extreme("min", "The least of some numbers or lists of numbers; null if there are none.", -1),
		extreme("max", "The greatest of some numbers or lists of numbers; null if there are none.", 1),
		{Name: "sum", Description: "Adds up a list.", Params: []Var{{"numbers", world.ListOf(world.Of(value.Numeric))}},
			Returns: returns(value.Numeric), Call: func(w *world.World, args []value.Value) value.Value {
				var total value.Number
				for _, item := range visited(w, args[0].Items()) {
					total = total.Add(item.Number())
				}
				return total.Value()
			}},
		{Name: "share", Description: "Divides a whole number in proportion to some weights, largest remainder first, and the earlier on a tie.",
			Params:  []Var{param("total", value.Numeric), {"weights", world.ListOf(world.Of(value.Numeric))}},
			Returns: Returning(world.ListOf(world.Of(value.Numeric))), Call: share},
		{Name: "range", Description: "The whole numbers from first to last.",
			Params:  []Var{param("first", value.Numeric), param("last", value.Numeric)},
			Returns: Returning(world.ListOf(world.Of(value.Numeric))), Call: func(w *world.World, args []value.Value) value.Value {
				var items []value.Value
				for n, last := args[0].Number().Int(), args[1].Number().Int(); n <= last; n++ {
					items = append(items, Weigh(w, value.OfInt(n)))
				}
				return value.OfList(items)
			}},
	}
}

func share(w *world.World, args []value.Value) value.Value {
	total, weights := args[0].Number(), visited(w, args[1].Items())
	var whole value.Number
	for _, weight := range weights {
		whole = whole.Add(weight.Number())
	}
	parts, remainders, ranks := make([]value.Value, len(weights)), make([]value.Value, len(weights)), make([]int, len(weights))
	left := total
	for i, weight := range weights {
		var exact value.Number
		if whole.Sign() != 0 {
			exact = total.Mul(weight.Number()).Div(whole)
		}
		parts[i], remainders[i], ranks[i], left = exact.Floor().Value(), exact.Floor().Sub(exact).Value(), i, left.Sub(exact.Floor())
	}
	for n, i := range SortBy(ranks, remainders) {
		if n < left.Int() && whole.Sign() != 0 {
			parts[i] = parts[i].Number().Add(value.Whole(1)).Value()
		}
	}
	return value.OfList(parts)
}

func visited(w *world.World, items []value.Value) []value.Value {
	Spend(w, len(items))
	return items
}

func listFunctions() []*Function {
	list := param("list", value.List)
	sameList := func(args []world.Type) world.Type { return args[0] }
	item := func(args []world.Type) world.Type { return args[0].ItemType() }
	common := func(args []world.Type) world.Type {
		t := world.Of(value.Nothing)
		for _, arg := range args {
			t = either(t, arg)
		}
		return t
	}
	some := func(name, description string, wanted bool) *Function {
		return &Function{Name: name, Description: description, Params: []Var{{"flags", world.ListOf(world.Of(value.Flag))}},
			Returns: returns(value.Flag), Call: func(w *world.World, args []value.Value) value.Value {
				found := slices.ContainsFunc(visited(w, args[0].Items()), func(v value.Value) bool { return v.Bool() == wanted })
				return value.OfBool(found == wanted)
			}}
	}
	return []*Function{
		some("any", "Whether any item is true.", true),
		some("all", "Whether every item is true.", false),
		{Name: "count", Description: "How many items a list has.", Params: []Var{list}, Returns: returns(value.Numeric),
			Call: func(_ *world.World, args []value.Value) value.Value { return value.OfInt(len(args[0].Items())) }},
		{Name: "contains", Description: "Whether a list holds an item.", Params: []Var{list, param("item", value.Any)},
			Returns: returns(value.Flag), Call: func(w *world.World, args []value.Value) value.Value {
				return value.OfBool(value.Contains(visited(w, args[0].Items()), args[1]))
			}},
		Directly(&Function{Name: "first", Description: "The first item, or null.", Params: []Var{list}, Returns: item,
			Direct: func(_ *world.World, list, _, _ value.Value) value.Value {
				if items := list.Items(); len(items) > 0 {
					return items[0]
				}
				return value.Null()
			}}),
		{Name: "concat", Description: "Several lists as one.", Params: []Var{list}, Repeats: true, Returns: common, Call: concat},
		{Name: "flatten", Description: "A list of lists as one list.", Params: []Var{list}, Returns: item,
			Call: func(w *world.World, args []value.Value) value.Value { return concat(w, args[0].Items()) }},
		{Name: "distinct", Description: "A list without its repeats and nulls.", Params: []Var{list}, Returns: sameList, Call: distinct},
		{Name: "sort", Description: "A list in rising order: of its items, or of the matching items of keys. Ties keep their order.",
			Params: []Var{list, param("keys", value.List)}, Optional: 1, Returns: sameList, Call: sorted},
		{Name: "keys", Description: "The names in a record, sorted.", Params: []Var{param("record", value.Record)},
			Returns: Returning(world.ListOf(world.Of(value.Text))), Call: func(w *world.World, args []value.Value) value.Value {
				var names []value.Value
				for _, field := range args[0].Fields() {
					names = append(names, Weigh(w, value.OfText(field.Name)))
				}
				return value.OfList(names)
			}},
		{Name: "with", Description: "A copy of a record with one field set.",
			Params: []Var{param("record", value.Record), param("name", value.Text), param("value", value.Any)}, Returns: returns(value.Record),
			Call: func(w *world.World, args []value.Value) value.Value {
				return Weigh(w, args[0].With(args[1].Text(), args[2]))
			}},
		{Name: "coalesce", Description: "The first value that is not null.", Params: []Var{param("value", value.Any)}, Repeats: true,
			Returns: common, Call: func(_ *world.World, args []value.Value) value.Value {
				return args[max(0, slices.IndexFunc(args, func(v value.Value) bool { return !v.IsNull() }))]
			}},
	}
}

func concat(w *world.World, lists []value.Value) value.Value {
	var items []value.Value
	for _, list := range lists {
		items = append(items, Weigh(w, list).Items()...)
	}
	return value.OfList(items)
}

func distinct(w *world.World, args []value.Value) value.Value {
	items := w.Scratch.Make(len(args[0].Items()))[:0]
	for _, item := range args[0].Items() {
		if !item.IsNull() && !value.Contains(visited(w, items), item) {
			items = append(items, item)
		}
	}
	return value.OfList(items)
}

func sorted(w *world.World, args []value.Value) value.Value {
	items, keys := args[0].Items(), Weigh(w, args[len(args)-1]).Items()
	if len(keys) != len(items) {
		fault.Raise("sort needs a key for each item, but has %d keys for %d items.", len(keys), len(items))
	}
	return value.OfList(SortBy(items, keys))
}

// SortBy returns items in the order of their keys. Ties keep their order.
func SortBy[T any](items []T, keys []value.Value) []T {
	ranks := make([]int, len(items))
	for i := range ranks {
		ranks[i] = i
	}
	slices.SortStableFunc(ranks, func(a, b int) int { return value.Compare(keys[a], keys[b]) })
	result := make([]T, len(items))
	for i, rank := range ranks {
		result[i] = items[rank]
	}
	return result
}

func textFunctions() []*Function {
	text := returns(value.Text)
	return []*Function{
		{Name: "join", Description: "The items of a list, less any that are empty, with something between them.",
			Params: []Var{param("between", value.Text), param("list", value.List)}, Returns: text,
			Call: func(w *world.World, args []value.Value) value.Value {
				return joinText(w, eachInWords(w, args[1]), args[0].Text())
			}},
		{Name: "plural", Description: `A number and its noun: "1 town", "2 towns". Give the plural if it is not the noun and an s.`,
			Params: []Var{param("number", value.Numeric), param("one", value.Text), param("many", value.Text)}, Optional: 1, Returns: text,
			Call: func(w *world.World, args []value.Value) value.Value {
				noun := args[1].Text()
				if args[0].Number() != value.Whole(1) {
					if noun += "s"; len(args) > 2 {
						noun = args[2].Text()
					}
				}
				return joinText(w, []string{args[0].String(), noun}, " ")
			}},
		{Name: "clock", Description: "Hours as a time of day, such as 15:20.", Params: []Var{param("hours", value.Numeric)}, Returns: text,
			Call: func(_ *world.World, args []value.Value) value.Value {
				return value.OfText(world.Clock(args[0].Number()))
			}},
		{Name: "spaced", Description: "An id as words, with spaces for its underscores.", Params: []Var{param("id", value.Text)}, Returns: text,
			Call: func(w *world.World, args []value.Value) value.Value {
				return joinText(w, strings.Split(args[0].Text(), "_"), " ")
			}},
		{Name: "capital", Description: "Text with a capital first letter.", Params: []Var{param("text", value.Text)}, Returns: text,
			Call: func(w *world.World, args []value.Value) value.Value {
				return Weigh(w, value.OfText(english.Capital(args[0].Text())))
			}},
	}
}

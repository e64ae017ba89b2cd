package expr

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

func numberFunctions() []*Function {
	return []*Function{
		ofOneNumber("floor", "Rounds down.", value.Number.Floor),
		ofOneNumber("ceil", "Rounds up.", value.Number.Ceil),
		ofOneNumber("round", "Rounds to the nearest whole number, and a half up.", value.Number.Round),
		ofOneNumber("abs", "Drops the minus sign.", abs),
		extreme("min", "The least of some numbers or lists of numbers; null if there are none.", -1),
		extreme("max", "The greatest of some numbers or lists of numbers; null if there are none.", 1),
		{
			Name:        "sum",
			Description: "Adds up a list.",
			Params:      []Var{listParam("numbers", value.Numeric)},
			Returns:     returns(value.Numeric),
			Call:        sum,
		},
		{
			Name: "share",
			Description: "Divides a whole number in proportion to some weights, " +
				"largest remainder first, and the earlier on a tie.",
			Params:  []Var{param("total", value.Numeric), listParam("weights", value.Numeric)},
			Returns: returnsListOf(value.Numeric),
			Call:    share,
		},
		{
			Name:        "range",
			Description: "The whole numbers from first to last.",
			Params:      []Var{param("first", value.Numeric), param("last", value.Numeric)},
			Returns:     returnsListOf(value.Numeric),
			Call:        wholeRange,
		},
	}
}

func ofOneNumber(name, description string, op func(value.Number) value.Number) *Function {
	return &Function{
		Name:        name,
		Description: description,
		Params:      []Var{param("number", value.Numeric)},
		Returns:     returns(value.Numeric),
		Call:        func(_ *world.World, args []value.Value) value.Value { return op(args[0].Number()).Value() },
	}
}

func abs(n value.Number) value.Number { return n.Mul(value.Whole(n.Sign())) }

// extreme makes min or max. better is what Cmp gives for a number that is to replace the best so far.
func extreme(name, description string, better int) *Function {
	call := func(w *world.World, args []value.Value) value.Value {
		best := value.Null()
		for i, arg := range args {
			items := args[i : i+1]
			if arg.Kind() == value.List {
				items = arg.Items()
			}
			for _, v := range visited(w, items) {
				if v.IsNull() {
					continue
				}
				if n := v.Number(); best.IsNull() || n.Cmp(best.Number()) == better {
					best = v
				}
			}
		}
		return best
	}
	return &Function{
		Name:        name,
		Description: description,
		Params:      []Var{param("number", value.Any)},
		Repeats:     true,
		Returns:     returns(value.Numeric),
		Call:        call,
	}
}

func sum(w *world.World, args []value.Value) value.Value {
	return total(visited(w, args[0].Items())).Value()
}

func total(numbers []value.Value) value.Number {
	var result value.Number
	for _, n := range numbers {
		result = result.Add(n.Number())
	}
	return result
}

// share rounds each exact part down, and gives what is left over one each to the parts that lost most.
// If the weights add up to 0, every part is 0.
func share(w *world.World, args []value.Value) value.Value {
	amount := args[0].Number()
	weights := visited(w, args[1].Items())
	totalWeight := total(weights)
	parts := slices.Repeat([]value.Value{value.OfInt(0)}, len(weights))
	if totalWeight.Sign() == 0 {
		return value.OfList(parts)
	}
	positions := make([]int, len(weights))
	roundings := make([]value.Value, len(weights)) // never above 0, so that the greatest loss sorts first
	leftOver := amount
	for i, weight := range weights {
		exact := amount.Mul(weight.Number()).Div(totalWeight)
		part := exact.Floor()
		positions[i] = i
		parts[i] = part.Value()
		roundings[i] = part.Sub(exact).Value()
		leftOver = leftOver.Sub(part)
	}
	for rank, i := range SortBy(positions, roundings) {
		if rank < leftOver.Int() {
			parts[i] = parts[i].Number().Add(value.Whole(1)).Value()
		}
	}
	return value.OfList(parts)
}

func wholeRange(w *world.World, args []value.Value) value.Value {
	first, last := args[0].Number().Int(), args[1].Number().Int()
	var items []value.Value
	for n := first; n <= last; n++ {
		items = append(items, Weigh(w, value.OfInt(n)))
	}
	return value.OfList(items)
}

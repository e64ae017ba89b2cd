package expr

import (
	"strings"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
)

func textFunctions() []*Function {
	return []*Function{
		{
			Name:        "join",
			Description: "The items of a list, less any that are empty, with something between them.",
			Params:      []Var{param("between", value.Text), param("list", value.List)},
			Returns:     returns(value.Text),
			Call:        join,
		},
		{
			Name:        "plural",
			Description: `A number and its noun: "1 town", "2 towns". Give the plural if it is not the noun and an s.`,
			Params:      []Var{param("number", value.Numeric), param("one", value.Text), param("many", value.Text)},
			Optional:    1,
			Returns:     returns(value.Text),
			Call:        plural,
		},
		{
			Name:        "clock",
			Description: "Hours as a time of day, such as 15:20.",
			Params:      []Var{param("hours", value.Numeric)},
			Returns:     returns(value.Text),
			Call:        clock,
		},
		{
			Name:        "spaced",
			Description: "An id as words, with spaces for its underscores.",
			Params:      []Var{param("id", value.Text)},
			Returns:     returns(value.Text),
			Call:        spaced,
		},
		{
			Name:        "capital",
			Description: "Text with a capital first letter.",
			Params:      []Var{param("text", value.Text)},
			Returns:     returns(value.Text),
			Call:        capital,
		},
		{
			Name:        "lowercase",
			Description: "Text in small letters, for comparing names that players type. Null stays null.",
			Params:      []Var{param("text", value.Text)},
			Returns:     returns(value.Text),
			Call:        lowercase,
			Yields:      true,
		},
	}
}

func join(w *world.World, args []value.Value) value.Value {
	return joinText(w, eachInWords(w, args[1]), args[0].Text())
}

func plural(w *world.World, args []value.Value) value.Value {
	noun := args[1].Text()
	switch {
	case args[0].Number() == value.Whole(1):
	case len(args) > 2:
		noun = args[2].Text()
	default:
		noun += "s"
	}
	return joinText(w, []string{args[0].String(), noun}, " ")
}

func clock(_ *world.World, args []value.Value) value.Value {
	return value.OfText(world.Clock(args[0].Number()))
}

func spaced(w *world.World, args []value.Value) value.Value {
	return joinText(w, strings.Split(args[0].Text(), "_"), " ")
}

func capital(w *world.World, args []value.Value) value.Value {
	return Weigh(w, value.OfText(english.Capital(args[0].Text())))
}

func lowercase(w *world.World, args []value.Value) value.Value {
	if args[0].IsNull() {
		return args[0]
	}
	return Weigh(w, value.OfText(strings.ToLower(args[0].Text())))
}

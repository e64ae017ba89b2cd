package expr

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Global is a name that every expression and script can read.
type Global struct {
	Name        string
	Type        world.Type
	Description string
	// Read gives its value in a world. It cannot fail.
	Read func(w *world.World) value.Value
}

// Globals lists them all, apart from option.
func Globals() []Global {
	return []Global{
		{
			Name:        "turn",
			Type:        world.Of(value.Numeric),
			Description: "The number of this turn.",
			Read: func(w *world.World) value.Value {
				w.Scratch.Reads |= world.ReadTurn
				return value.OfInt(w.Turn)
			},
		},
		{
			Name:        "last_turn",
			Type:        world.Of(value.Numeric),
			Description: "The number of the last turn.",
			Read: func(w *world.World) value.Value {
				w.Scratch.Reads |= world.ReadTurn
				return value.OfInt(w.Calendar.Turns)
			},
		},
		{
			Name:        "over",
			Type:        world.Of(value.Flag),
			Description: "Whether the campaign has ended.",
			Read:        func(w *world.World) value.Value { return value.OfBool(w.Over) },
		},
		{
			Name:        "winners",
			Type:        world.ListOf(world.Of(value.Side)),
			Description: "The winner and his allies, in the scenario's order; empty while there is no winner.",
			Read:        (*world.World).Winners,
		},
		{
			Name:        "time",
			Type:        world.Of(value.Numeric),
			Description: "The time within the turn.",
			Read: func(w *world.World) value.Value {
				w.Scratch.Reads |= world.ReadTime
				return w.Time.Value()
			},
		},
		{
			Name:        "date",
			Type:        world.Type{Kind: value.Record, Choices: []string{"year", "month", "day", "iso", "words"}},
			Description: "This turn's date: `year`, `month`, `day`, `iso` and `words`.",
			Read:        (*world.World).Date,
		},
		{
			Name:        "campaign",
			Type:        world.Of(value.Campaign),
			Description: "The attributes of the campaign as a whole.",
			Read:        func(w *world.World) value.Value { return w.Campaign().Value() },
		},
		allOf(value.Unit, "units", "Every unit, in the scenario's order."),
		allOf(value.Place, "places", "Every place, by id."),
		allOf(value.Link, "links", "Every link, by id."),
		allOf(value.Side, "sides", "Every side, in the scenario's order."),
		allOf(value.Commander, "commanders", "Every commander, in the scenario's order."),
	}
}

func allOf(class value.Kind, name, description string) Global {
	return Global{
		Name:        name,
		Type:        world.ListOf(world.Of(class)),
		Description: description,
		Read:        func(w *world.World) value.Value { return w.All(class) },
	}
}

// name compiles a variable, an option or a global, with whatever follows it, as in unit.at.neighbours[0].
func (s *scope) name(path hcl.Traversal) node {
	name, rest := path.RootName(), path[1:]
	for _, v := range slices.Backward(s.vars) {
		if v.Name == name {
			s.uses |= useBit(v.slot)
			return s.traverse(variable(v), rest)
		}
	}
	if s.Schema == nil {
		fault.Raise("Warden does not know what %s is. If it is a word or a name, put it in quotes: %q.", name, name)
	}
	if name == "option" {
		return s.option(rest)
	}
	for _, global := range Globals() {
		if global.Name == name {
			return s.global(global, rest)
		}
	}
	panic(s.unknownName(name))
}

//go:noinline
func variable(v binding) node {
	slot := v.slot
	n := newNode(v.Type, func(_ *world.World, in *frame) value.Value { return in[slot] })
	n.hints = hints{plain: true, isVariable: true, slot: slot}
	return n.unlessOff()
}

func (s *scope) global(global Global, path hcl.Traversal) node {
	read := global.Read
	n := newNode(global.Type, func(w *world.World, _ *frame) value.Value { return read(w) })
	n = s.traverse(n.plainIf(true), path)
	if global.Name == "date" && len(path) == 1 {
		// The type of a record does not give the types of its fields.
		switch firstField(path) {
		case "year", "month", "day":
			n.typ = world.Of(value.Numeric)
		}
	}
	return n
}

// option compiles what follows the word option.
func (s *scope) option(path hcl.Traversal) node {
	name := cmp.Or(s.KeptOptions[NameInFile{File: s.file, Name: firstField(path)}], firstField(path))
	var known []string
	for i, option := range s.Options {
		if option.Name == name {
			n := newNode(option.Type, func(w *world.World, _ *frame) value.Value {
				w.Scratch.Reads |= world.ReadTurn
				return w.Options[i]
			})
			return s.traverse(n.plainIf(true), path[1:])
		}
		known = append(known, option.Name)
	}
	panic(fault.New("There is no option %q. %s%s", name, minusHint(name), english.Suggest(name, known)))
}

// firstField returns the name with which a path such as .a.b[0] begins. It is empty if the path begins otherwise.
func firstField(path hcl.Traversal) string {
	if len(path) == 0 {
		return ""
	}
	field, _ := path[0].(hcl.TraverseAttr)
	return field.Name
}

// unknownName is the fault for a name that is not in scope.
func (s *scope) unknownName(name string) error {
	var known []string
	for _, v := range slices.Backward(s.vars) {
		if v.Name != "" { // a loop need not name its key
			known = append(known, v.Name)
		}
	}
	for _, global := range Globals() {
		known = append(known, global.Name)
	}
	known = append(known, "option")
	if near := english.Nearest(name, known); near != "" {
		return fault.New("Nothing here is called %s. Did you mean %s?", name, near)
	}
	return fault.New("Nothing here is called %s. %sIf it is a word, put it in quotes. The names here are %s.",
		name, minusHint(name), english.Series(known, "and"))
}

// minusHint explains that HCL reads a-1 as one name.
func minusHint(name string) string {
	if strings.Contains(name, "-") {
		return "To subtract, put spaces around the minus sign. "
	}
	return ""
}

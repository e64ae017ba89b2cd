package rules

import (
	"slices"
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
)

// The types that expressions are most often wanted to have.
var (
	anyType    = world.Of(value.Any)
	flagType   = world.Of(value.Flag)
	numberType = world.Of(value.Numeric)
	recordType = world.Of(value.Record)
	textType   = world.Of(value.Text)
)

// subjectClasses names the classes of things that each and given may list.
var subjectClasses = []string{"unit", "place", "link", "side", "commander"}

// listOf returns the type of a list whose items are of one kind.
func listOf(kind value.Kind) world.Type { return world.ListOf(world.Of(kind)) }

func variable(name string, kind value.Kind) expr.Var {
	return expr.Var{Name: name, Type: world.Of(kind)}
}

// things makes a variable of each class, named after it.
func things(classes ...value.Kind) []expr.Var {
	var vars []expr.Var
	for _, class := range classes {
		vars = append(vars, variable(class.String(), class))
	}
	return vars
}

// with returns a new list of some variables followed by more.
func with(vars []expr.Var, more ...expr.Var) []expr.Var { return slices.Concat(vars, more) }

// moveVars is what an expression about a change of place is given.
func moveVars() []expr.Var {
	return []expr.Var{variable("unit", value.Unit), variable("from", value.Place), variable("to", value.Place)}
}

// stepVars is what an expression about a step is given: unit, from, to and link.
func stepVars() []expr.Var { return with(moveVars(), variable("link", value.Link)) }

// given reads the variables that a block declares, either as { name = "type" } or as a list of classes.
func (d *decoder) given(b *syntax.Block) []expr.Var {
	key := b.Key("given")
	if key == nil {
		return nil
	}
	var vars []expr.Var
	if entries, err := key.Entries(); err == nil {
		for _, entry := range entries {
			vars = append(vars, expr.Var{Name: entry.Name, Type: d.parseType(entry)})
		}
		return vars
	}
	for _, name := range d.Choices(b, "given", subjectClasses) {
		class, _ := value.Class(name)
		vars = append(vars, variable(name, class))
	}
	return vars
}

// parseType reads the name of a type, such as "list of place". An unknown name is a fault, and stands for any type.
func (d *decoder) parseType(key *syntax.Key) world.Type {
	text := d.Value(key, textType).Text()
	name, isList := strings.CutPrefix(text, "list of ")
	t, known := world.SimpleTypes[name]
	if !known {
		cure := english.Suggest(name, sortedKeys(world.SimpleTypes))
		d.Faults.Add(key.Where, "%q is not a type. %s", text, cure)
		t = anyType
	}
	if isList {
		return world.ListOf(t)
	}
	return t
}

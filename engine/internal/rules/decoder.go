package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/naming"
)

// decoder is the state of one [Load]. Its methods add a fault for each mistake, and go on as best they can.
type decoder struct {
	*Ruleset // what is being filled in
	syntax.Reader

	kindNames []string                // the kinds of unit, with those that house rules have removed
	groups    map[string]group        // of kinds, by name
	kindSets  []*[]string             // each different list of kinds that some Subjects has
	likes     map[string]string       // the kind that each kind is like, or ""
	traits    map[string]valuesByKind // by the name of the trait
	later     []func()                // compiling that waits for catchUp, since it needs names yet to be declared
}

// expr compiles the key of a block that has a name. It returns nil if the key is absent or wrong.
func (d *decoder) expr(b *syntax.Block, name string, given []expr.Var, wanted world.Type) *expr.Expr {
	return d.compileKey(b.Key(name), given, wanted)
}

// compileKey compiles the value of a key. It returns nil if the key is nil or wrong.
func (d *decoder) compileKey(key *syntax.Key, given []expr.Var, wanted world.Type) *expr.Expr {
	if key == nil {
		return nil
	}
	compiled, err := d.Compiler.Compile(key.Where.File, key.Expr, given, wanted)
	d.Note(key.Where, err)
	return compiled
}

// NamedExpr is a field of a record that is yet to be worked out.
type NamedExpr struct {
	// Name is the name of the field.
	Name string
	// Expr works out its value. Whatever holds the NamedExpr says what it is given.
	Expr *expr.Expr
}

// namedExpr compiles a key, and keeps its name with it.
func (d *decoder) namedExpr(key *syntax.Key, given []expr.Var, wanted world.Type) NamedExpr {
	return NamedExpr{Name: key.Name, Expr: d.compileKey(key, given, wanted)}
}

// origin works out where a block comes from, and adds that to Origins. outer is the origin of the block around it,
// or nil at the top level. A block that cites nothing has the basis of the one around it.
func (d *decoder) origin(b *syntax.Block, outer *source.Origin) *source.Origin {
	o := &source.Origin{
		Address: b.Address(),
		Where:   b.Where,
		Basis:   "source",
		Cite:    d.Text(b, "source"),
		Text:    d.Description(b),
	}
	if outer != nil {
		o.Address = outer.Address + "." + o.Address
	}
	ruling := d.Text(b, "ruling")
	switch {
	case b.Layer.House:
		o.Basis = "house rule"
		o.Cite = b.Layer.Name
	case ruling != "":
		o.Basis = "ruling"
		o.Cite = ruling
	case o.Cite == "" && outer != nil:
		o.Basis = outer.Basis
		o.Cite = outer.Cite
	}
	d.Origins[o.Address] = o
	return o
}

// checkName refuses a name that an expression could not spell, or that is kept for the engine.
func (d *decoder) checkName(where source.Where, name string) {
	if !hclsyntax.ValidIdentifier(name) || strings.Contains(name, "-") {
		d.Faults.Add(where, "%q cannot be a name here. Use letters, digits and _, and begin with a letter.", name)
	}
	isRulesetsOwn := strings.HasPrefix(name, naming.RulesetsOwn) && slices.Contains(d.Layers[0].Files, where.File)
	if strings.HasPrefix(name, world.Reserved) && !isRulesetsOwn {
		d.Faults.Add(where, "Names that begin with warden_ are kept for Warden itself. Choose another.")
	}
}

// names is [Ruleset.Names], and also checks that each is fit to be a name.
func (d *decoder) names(blockType string) []string {
	for _, b := range d.Root.All(blockType) {
		d.checkName(b.Where, b.Name())
	}
	return d.Names(blockType)
}

// class reads a key that names one of some classes of things. It returns [value.Any] if the key names none.
func (d *decoder) class(b *syntax.Block, name string, allowed ...string) value.Kind {
	class, ok := value.Class(d.Choice(b, name, allowed...))
	if !ok {
		return value.Any
	}
	return class
}

// procedure reads the name of the Lua procedure that a block calls, and adds it to Procedures. It returns "" if the
// block calls none.
func (d *decoder) procedure(b *syntax.Block) string {
	name := d.Text(b, "script")
	if name != "" {
		d.Procedures[name] = b.Key("script").Where
	}
	return name
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

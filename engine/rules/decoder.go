package rules

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/expr"
	"warden/engine/fault"
	"warden/engine/value"
	"warden/engine/world"
)

// Load checks and compiles a ruleset: its own layer, then any house rules.
func Load(name string, layers []*Layer) (*Ruleset, error) {
	d := &decoder{Ruleset: &Ruleset{
		Name: name, Layers: layers, Compiler: &expr.Compiler{Functions: map[string]*expr.Function{}},
		Attributes: map[*world.Attribute]*Spec{}, Rules: map[string]*Rule{}, Events: map[string][]*Rule{},
		Questions: map[string]*Question{}, Rolls: map[string]*Roll{}, Charts: map[string]*Chart{},
		Searches: map[string]*Search{}, Procedures: map[string]fault.Where{}, Origins: map[string]*world.Origin{},
	}}
	d.root = merge(layers, &d.Faults)
	// Each stage runs only on a sound result of the last, so that one mistake gives one message.
	for _, stage := range []func(){d.checkShape, d.declare, d.compile} {
		if len(d.Faults) == 0 {
			stage()
		}
	}
	return d.Ruleset, d.Faults.Err()
}

// Reader reads the constants in blocks, and gathers what is wrong with them.
type Reader struct {
	Faults fault.List
}

// Note records an error, at where unless it has a position of its own, and reports whether there was one.
func (r *Reader) Note(where fault.Where, err error) bool {
	var f *fault.Fault
	switch {
	case err == nil:
		return false
	case errors.As(err, &f) && f.Where.File != nil:
		r.Faults = append(r.Faults, f)
	default:
		r.Faults.Add(where, "%s", err)
	}
	return true
}

// Value reads a constant of a type that names no things. It is the type's zero if the key is absent or wrong.
func (r *Reader) Value(key *Key, t world.Type) value.Value {
	if key == nil {
		return t.Zero()
	}
	v, err := key.Constant()
	if err == nil {
		v, err = new(world.World).Coerce(t, v)
	}
	if r.Note(key.Where, err) || v.IsNull() {
		return t.Zero()
	}
	return v
}

// Text reads a text.
func (r *Reader) Text(b *Block, name string) string {
	return r.Value(b.Key(name), world.Of(value.Text)).Text()
}

// Texts reads one text or a list of them.
func (r *Reader) Texts(b *Block, name string) []string {
	return r.Value(b.Key(name), world.ListOf(world.Of(value.Text))).Texts()
}

// Flag reads true or false.
func (r *Reader) Flag(b *Block, name string) bool {
	return r.Value(b.Key(name), world.Of(value.Flag)).Bool()
}

// Int reads a whole number from least to most, and gives 0 if there is none.
func (r *Reader) Int(b *Block, name string, least, most int) int {
	before := len(r.Faults)
	n := r.Value(b.Key(name), world.Type{Kind: value.Numeric, Whole: true}).Number().Int()
	if key := b.Key(name); key != nil && len(r.Faults) == before && (n < least || n > most) {
		r.Faults.Add(key.Where, "%s is %d. It must be from %d to %d.", name, n, least, most)
	}
	return n
}

// Entries reads the lines of { name = value, ... }.
func (r *Reader) Entries(key *Key) []*Key {
	if key == nil {
		return nil
	}
	entries, err := key.Entries()
	r.Note(key.Where, err)
	return entries
}

func (r *Reader) choice(b *Block, name string, choices ...string) string {
	return r.Value(b.Key(name), oneOf(choices)).Text()
}

func (r *Reader) choices(b *Block, name string, choices []string) []string {
	return r.Value(b.Key(name), world.ListOf(oneOf(choices))).Texts()
}

func oneOf(choices []string) world.Type {
	return world.Type{Kind: value.Text, Choices: append([]string{}, choices...)}
}

// checkFormat refuses files in a later language before their blocks are misjudged.
func (r *Reader) checkFormat(header *Block) {
	if format := r.Int(header, "format", 1, 1<<30); format > Format {
		r.Faults.Add(header.Key("format").Where,
			"This is in format %d, and this Warden reads up to format %d. Install a newer Warden.", format, Format)
	}
}

// decoder is the state of one Load.
type decoder struct {
	*Ruleset
	Reader
	root      *Block
	kindNames []string
	traits    map[string]map[string]value.Value
	later     []func() // compilations that wait until every name is declared
}

func (d *decoder) checkShape() {
	if d.checkFormat(d.root.One("ruleset")); len(d.Faults) > 0 {
		return
	}
	RulesetShape().Check(d.root, &d.Faults)
	for _, needed := range []string{"ruleset", "turn"} {
		if d.root.One(needed) == nil && len(d.Faults) == 0 {
			d.Faults.Add(fault.Where{File: &fault.File{Name: d.Name}}, "The ruleset has no %s { ... } block. Add one or, if this is a house rule, name its ruleset with --ruleset.", needed)
		}
	}
}

func (d *decoder) declare() {
	header := d.root.One("ruleset")
	d.Title, d.Description = d.Text(header, "title"), d.Text(header, "description")
	d.Credit, d.Scenario = d.Text(header, "credit"), d.Text(header, "scenario")
	d.declareOptions()
	d.declareSchema()
	d.declareRolls()
	d.declareFunctions()
}

func (d *decoder) compile() {
	d.catchUp()
	d.compileChecks()
	d.compileOrders()
	d.compileRules()
	d.catchUp()
	d.compileSequence()
	d.compileMovement()
	d.compileQuestions()
	d.compileReport()
}

func (d *decoder) catchUp() {
	for _, compile := range d.later {
		compile()
	}
	d.later = nil
}

// expr compiles a key of a block, and gives nil if it is absent or wrong.
func (d *decoder) expr(b *Block, name string, given []expr.Var, wanted world.Type) *expr.Expr {
	return d.compileKey(b.Key(name), given, wanted)
}

func (d *decoder) compileKey(key *Key, given []expr.Var, wanted world.Type) *expr.Expr {
	if key == nil {
		return nil
	}
	e, err := d.Compiler.Compile(key.Where.File, key.Expr, given, wanted)
	d.Note(key.Where, err)
	return e
}

// origin says where a block comes from. One within another inherits what it does not say.
func (d *decoder) origin(b *Block, outer *world.Origin) *world.Origin {
	o := &world.Origin{Address: b.address(), Where: b.Where, Basis: "source", Cite: d.Text(b, "source"), Text: d.Text(b, "description")}
	ruling := d.Text(b, "ruling")
	if outer != nil {
		o.Address = outer.Address + "." + o.Address
	}
	switch {
	case b.layer.House:
		o.Basis, o.Cite = "house rule", b.layer.Name
	case ruling != "":
		o.Basis, o.Cite = "ruling", ruling
	case o.Cite == "" && outer != nil:
		o.Basis, o.Cite = outer.Basis, outer.Cite
	}
	d.Origins[o.Address] = o
	return o
}

// checkName refuses a name that an expression could not spell.
func (d *decoder) checkName(where fault.Where, name string) {
	if !hclsyntax.ValidIdentifier(name) || strings.Contains(name, "-") {
		d.Faults.Add(where, "%q cannot be a name here. Use letters, digits and _, and begin with a letter.", name)
	}
	if strings.HasPrefix(name, "warden_") {
		d.Faults.Add(where, "Names that begin with warden_ are kept for Warden itself. Choose another.")
	}
}

// names lists the names of the top-level blocks of a type.
func (d *decoder) names(blockType string) []string {
	names := []string{}
	for _, b := range d.root.All(blockType) {
		d.checkName(b.Where, b.Name())
		names = append(names, b.Name())
	}
	return names
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// class reads the name of a class of things.
func (d *decoder) class(b *Block, name string, choices ...string) value.Kind {
	class, ok := value.Class(d.choice(b, name, choices...))
	if !ok {
		return value.Any
	}
	return class
}

// given reads the variables that a block declares.
func (d *decoder) given(b *Block) []expr.Var {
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
	for _, name := range d.choices(b, "given", []string{"unit", "place", "link", "side", "commander"}) {
		class, _ := value.Class(name)
		vars = append(vars, variable(name, class))
	}
	return vars
}

// subjects reads each = "place" or each = ["some_kind", "other_kind"].
func (d *decoder) subjects(b *Block) (Subjects, []expr.Var) {
	names := d.choices(b, "each", append([]string{"unit", "place", "link", "side", "commander"}, d.kindNames...))
	if len(names) == 0 {
		return Subjects{}, nil
	}
	if class, ok := value.Class(names[0]); ok && len(names) == 1 {
		return Subjects{Class: class}, things(class)
	}
	return Subjects{value.Unit, d.choices(b, "each", d.kindNames)}, things(value.Unit)
}

// List returns the subjects in a world.
func (s Subjects) List(w *world.World) []value.Value {
	if s.Class == value.Nothing {
		return []value.Value{w.Campaign().Value()}
	}
	all := w.All(s.Class).Items()
	if s.Kinds == nil {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), func(unit value.Value) bool {
		return !slices.Contains(s.Kinds, w.Slot(unit.Ref(), world.Kind).Text())
	})
}

func with(vars []expr.Var, more ...expr.Var) []expr.Var { return slices.Concat(vars, more) }

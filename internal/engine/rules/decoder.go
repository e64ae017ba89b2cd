package rules

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/source"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/layering"
)

// Load checks and compiles a ruleset: its own layer, then any forks and house rules.
// With an error it returns as much as could be read, which is good only for finding more errors.
func Load(layers []*source.Layer) (*Ruleset, error) {
	d := &decoder{Ruleset: &Ruleset{
		Name: layering.Name(layers), Layers: layers, Compiler: &expr.Compiler{Functions: map[string]*expr.Function{}},
		Attributes: map[*world.Attribute]*Spec{}, Rules: map[string]*Rule{}, Events: map[string][]*Rule{},
		Questions: map[string]*Question{}, Rolls: map[string]*Roll{}, Charts: map[string]*Chart{},
		Searches: map[string]*Search{}, Procedures: map[string]source.Where{}, Origins: map[string]*source.Origin{},
	}}
	if d.Root = merge(layers, &d.Faults); d.Root != nil && d.checkShape() {
		d.decode()
	}
	return d.Ruleset, d.Faults.Err()
}

// decode goes on past every mistake, so that all are told at once. Blocks that cannot
// be read are left out, and what is then said of their names is dropped, since it only follows.
func (d *decoder) decode() {
	d.Root.Blocks = slices.DeleteFunc(d.Root.Blocks, func(b *Block) bool {
		if b.broken {
			d.Lost = append(d.Lost, strings.Join(b.Labels[max(0, len(b.Labels)-1):], ""))
		}
		return b.broken
	})
	earlier := len(d.Faults)
	defer func() {
		if r := recover(); r != nil && len(d.Faults) == 0 {
			panic(r) // with a mistake already found, it is only what follows from that
		}
		d.Faults = append(d.Faults[:earlier], slices.DeleteFunc(slices.Clone(d.Faults[earlier:]), func(f *source.Fault) bool {
			return slices.ContainsFunc(d.Lost, func(name string) bool { return strings.Contains(f.Message, name) })
		})...)
	}()
	d.declare()
	d.compile()
}

// Reader reads the constants in blocks, and gathers what is wrong with them.
type Reader struct {
	Faults fault.List
}

// Note records an error, at where unless it has a position of its own, and reports whether there was one.
func (r *Reader) Note(where source.Where, err error) bool {
	var f *source.Fault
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

// Description reads a block's description as one line, so that a long one can be written over several.
func (r *Reader) Description(b *Block) string {
	return strings.Join(strings.Fields(r.Text(b, "description")), " ")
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
	kindNames []string
	kindSets  []*[]string
	likes     map[string]string // the kind that each is like
	traits    map[string]map[string]value.Value
	later     []func() // compilations that wait until every name is declared
}

// checkShape reports whether it is worth reading on.
func (d *decoder) checkShape() bool {
	before := len(d.Faults)
	if d.checkFormat(d.Root.One("ruleset")); len(d.Faults) > before {
		return false
	}
	for _, needed := range []string{"ruleset", "turn"} {
		if d.Root.One(needed) == nil {
			d.Faults.Add(source.Where{File: &source.File{Name: d.Name}},
				"The ruleset has no %s { ... } block. Add one or, if this is a house rule, name its ruleset with --ruleset.", needed)
			return false
		}
	}
	RulesetShape().Check(d.Root, &d.Faults)
	return true
}

func (d *decoder) declare() {
	header := d.Root.One("ruleset")
	d.Title = d.Text(header, "title")
	d.Ruleset.Description = d.Reader.Description(header)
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
	d.compileDrawing()
	d.compileTables()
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
func (d *decoder) origin(b *Block, outer *source.Origin) *source.Origin {
	o := &source.Origin{Address: b.Address(), Where: b.Where, Basis: "source", Cite: d.Text(b, "source"), Text: d.Reader.Description(b)}
	ruling := d.Text(b, "ruling")
	if outer != nil {
		o.Address = outer.Address + "." + o.Address
	}
	switch {
	case b.Layer.House:
		o.Basis, o.Cite = "house rule", b.Layer.Name
	case ruling != "":
		o.Basis, o.Cite = "ruling", ruling
	case o.Cite == "" && outer != nil:
		o.Basis, o.Cite = outer.Basis, outer.Cite
	}
	d.Origins[o.Address] = o
	return o
}

// checkName refuses a name that an expression could not spell.
func (d *decoder) checkName(where source.Where, name string) {
	if !hclsyntax.ValidIdentifier(name) || strings.Contains(name, "-") {
		d.Faults.Add(where, "%q cannot be a name here. Use letters, digits and _, and begin with a letter.", name)
	}
	if strings.HasPrefix(name, world.Reserved) {
		d.Faults.Add(where, "Names that begin with warden_ are kept for Warden itself. Choose another.")
	}
}

// Names lists the names of the top-level blocks of a type. Those of removed rules, phases,
// orders and kinds are among them, so that what merely mentions one need not be rewritten.
func (r *Ruleset) Names(blockType string) []string {
	names, blocks := []string{}, r.Root.All(blockType)
	if slices.Contains([]string{"rule", "phase", "order", "kind"}, blockType) {
		blocks = append(blocks, r.Removed(blockType)...)
	}
	for _, b := range blocks {
		if len(b.Labels) > 0 {
			names = append(names, b.Name())
		}
	}
	return names
}

// Removed lists the house rules' removals of top-level blocks of a type.
func (r *Ruleset) Removed(blockType string) []*Block {
	if r.Root == nil {
		return nil
	}
	return (&Block{Blocks: r.Root.Removed}).All(blockType)
}

// names is Names, and checks them.
func (d *decoder) names(blockType string) []string {
	for _, b := range d.Root.All(blockType) {
		d.checkName(b.Where, b.Name())
	}
	return d.Names(blockType)
}

// withLikes adds to some kinds of unit those that are like them.
func (d *decoder) withLikes(kinds []string) []string {
	for _, kind := range d.kindNames {
		if like := d.likes[kind]; like != "" && slices.Contains(kinds, like) && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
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
	kinds := d.withLikes(d.choices(b, "each", d.kindNames))
	at := slices.IndexFunc(d.kindSets, func(set *[]string) bool { return slices.Equal(*set, kinds) })
	if at < 0 {
		at, d.kindSets = len(d.kindSets), append(d.kindSets, &kinds)
	}
	return Subjects{value.Unit, kinds, d.kindSets[at]}, things(value.Unit)
}

// List returns the subjects in a world. The caller must not change them.
func (s *Subjects) List(w *world.World) []value.Value {
	switch {
	case s.Class == value.Nothing:
		return w.All(value.Campaign).Items()
	case s.Kinds == nil:
		return w.All(s.Class).Items()
	}
	return w.UnitsOfKinds(s.shared).Items()
}

func with(vars []expr.Var, more ...expr.Var) []expr.Var { return slices.Concat(vars, more) }

package syntax

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"warden/engine/internal/expr"
	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/internal/fault"
)

// Key is one "name = value" line of a block, or one entry of a value written as { name = value, ... }.
type Key struct {
	// Name is what stands before the =.
	Name string
	// Expr is what stands after it, parsed and not yet compiled.
	Expr hcl.Expression
	// Where is the line of the name.
	Where source.Where
	// Layer is the layer that it is written in. Only [Merge] sets it.
	Layer *source.Layer
	// Was is the key that a house rule put this one in the place of, or nil.
	Was *Key
	// Cell names the cell of a spreadsheet that the value is the text of, such as "C5". It is empty for HCL.
	Cell string

	entries []*Key // if not nil, the entries of Expr as house rules have left them
	// apart is the text that Expr was parsed from, if that is not the file at Where.
	apart *source.File
}

// TextKey makes a key that no HCL file holds, with a text for its value.
func TextKey(name, text string, where source.Where) *Key {
	return &Key{Name: name, Where: where, Expr: &hclsyntax.LiteralValueExpr{Val: cty.StringVal(text)}}
}

// ConstantKey makes a key that no HCL file holds, from a constant as HCL writes it. It returns nil if the text is none.
func ConstantKey(name, text string, where source.Where) *Key {
	var faults fault.List
	apart := &source.File{Name: where.File.Name, Text: "key = " + text}
	parsed := Parse([]*source.File{apart}, &faults).Key("key")
	if parsed == nil {
		return nil
	}
	if _, err := parsed.Constant(); err != nil {
		return nil
	}
	return &Key{Name: name, Expr: parsed.Expr, Where: where, apart: apart}
}

// PathKey makes a nameless key whose value is a path such as unit.at. It returns nil if the text is no path.
func PathKey(text string, where source.Where) *Key {
	start := hcl.Pos{Line: where.Line, Column: 1}
	path, problems := hclsyntax.ParseTraversalAbs([]byte(text), "", start)
	if problems.HasErrors() {
		return nil
	}
	return &Key{
		Expr:  &hclsyntax.ScopeTraversalExpr{Traversal: path, SrcRange: hcl.Range{Start: start}},
		Where: where,
	}
}

// Written returns the value as it stands in its file, on one line. The key must have come from a file.
func (k *Key) Written() string {
	at := k.Expr.Range()
	return strings.Join(strings.Fields(k.Where.File.Text[at.Start.Byte:at.End.Byte]), " ")
}

// Constant evaluates the value. It is an error if the value refers to anything.
func (k *Key) Constant() (value.Value, error) {
	return expr.Constant(cmp.Or(k.apart, k.Where.File), k.Expr)
}

// Entries returns the entries of a value written as { name = value, ... }, in order, and an error for any other
// value. The caller must not change the result.
func (k *Key) Entries() ([]*Key, error) {
	if k.entries != nil {
		return k.entries, nil
	}
	pairs, problems := hcl.ExprMap(k.Expr)
	if problems.HasErrors() {
		return nil, fault.At(k.Where, "Write %s as { name = value, ... }.", k.Name)
	}
	var entries []*Key
	seen := map[string]bool{}
	for _, pair := range pairs {
		where := source.Where{File: k.Where.File, Line: pair.Key.Range().Start.Line}
		name, ok := expr.Key(where.File, pair.Key)
		if !ok {
			return nil, fault.At(where, `Before the =, write a word, or text in quotes, such as "1-3".`)
		}
		if seen[name] {
			return nil, fault.At(where, "%q is given twice. Remove one of them.", name)
		}
		seen[name] = true
		entries = append(entries, &Key{Name: name, Expr: pair.Value, Where: where, Layer: k.Layer})
	}
	return entries, nil
}

// indexOfKey returns the index of the key with a name, or -1.
func indexOfKey(keys []*Key, name string) int {
	return slices.IndexFunc(keys, func(key *Key) bool { return key.Name == name })
}

func keyNames(keys []*Key) []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.Name
	}
	return names
}

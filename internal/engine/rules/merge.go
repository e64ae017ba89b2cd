package rules

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
)

// merge lays each layer over those before it, and returns the one tree that results; nil if a file is not HCL.
func merge(layers []*source.Layer, faults *fault.List) *Block {
	tops := make([]*Block, len(layers))
	for i, layer := range layers {
		tops[i] = Parse(layering.Files(layer, ".hcl"), faults)
		stamp(tops[i], layer)
	}
	if len(*faults) > 0 {
		return nil
	}
	m, root := merger{faults: faults}, tops[0]
	for _, top := range tops[1:] {
		root.Keys = append(root.Keys, top.Keys...)
		m.layOver(root, top, RulesetShape())
	}
	return root
}

func stamp(b *Block, layer *source.Layer) {
	b.Layer = layer
	for _, key := range b.Keys {
		key.Layer = layer
	}
	for _, inner := range b.Blocks {
		stamp(inner, layer)
	}
}

type merger struct {
	faults *fault.List
}

// layOver applies the blocks within change to those within base.
func (m merger) layOver(base, change *Block, shape *Shape) {
	for _, b := range change.Blocks {
		switch verb := b.Type; {
		case verb == "ruleset" && b.Layer.Fork:
			m.apply("amend", base, b, shape)
		case verb == "ruleset":
			m.faults.Add(b.Where, "This is a ruleset, and no house rule. Name it with --ruleset.")
		case verb != "amend" && verb != "replace" && verb != "remove":
			m.apply("add", base, b, shape)
		case len(b.Labels) == 0:
			m.faults.Add(b.Where, `Say what to %s, as in %s "order" "NAME" { ... }.`, verb, verb)
		default:
			b.Type, b.Labels = b.Labels[0], b.Labels[1:]
			m.apply(verb, base, b, shape)
		}
	}
}

func (m merger) apply(verb string, base, b *Block, shape *Shape) {
	same := func(old *Block) bool { return old.Address() == b.Address() }
	inner, at, gone := shape.inner(b.Type), slices.IndexFunc(base.Blocks, same), slices.IndexFunc(base.Removed, same)
	switch {
	case verb == "remove" && len(b.Keys)+len(b.Blocks) > 0:
		m.faults.Add(b.Where, "This removes the whole of %s, so its { } must be empty. To remove a part, put the remove inside an amend.", b.Heading())
	case verb == "remove" && b.Type == "hook" && len(b.Labels) == 1 && shape.Type == "": // the scripts have the target
		base.Removed = append(base.Removed, b)
	case at < 0 && gone >= 0 && (verb != "add" || layering.Clash(base.Removed[gone].Layer, b.Layer)):
		m.faults.Add(b.Where, "%s has been removed, at %s. Keep only one of the two.", b.Heading(), base.Removed[gone].Where)
	case verb == "add" && (at < 0 || inner == nil || inner.Repeats):
		base.Blocks, base.Removed = append(base.Blocks, b), slices.DeleteFunc(base.Removed, same)
	case at < 0 || inner == nil:
		m.faults.Add(b.Where, "There is no %s to %s. %s", b.Heading(), verb, suggestBlock(base, b))
	case verb == "amend" || verb == "add" && shape.Type != "" && (len(b.Labels) == 0 || inner.Open):
		m.amend(base.Blocks[at], b, inner)
	case verb == "add" && layering.Clash(base.Blocks[at].Layer, b.Layer) && base.Blocks[at].Was == nil:
		m.faults.Add(b.Where, "Another house rule adds a %s too, at %s. Rename one of them.", b.Heading(), base.Blocks[at].Where)
	case verb == "add":
		m.faults.Add(b.Where, `There is already a %s, at %s. To change it, begin this line with amend "%s" or replace "%s".`,
			b.Heading(), base.Blocks[at].Where, b.Type, b.Type)
	case layering.Clash(base.Blocks[at].Layer, b.Layer):
		m.faults.Add(b.Where, "The house rule %s changes %s too, at %s. Use only one of the two, or join them.",
			base.Blocks[at].Layer.Name, b.Heading(), base.Blocks[at].Where)
	case verb == "replace":
		base.Blocks[at], b.Was = b, base.Blocks[at].original()
	default:
		b.Was = base.Blocks[at].original()
		base.Blocks, base.Removed = slices.Delete(base.Blocks, at, at+1), append(base.Removed, b)
	}
}

// original returns the block as it was first written.
func (b *Block) original() *Block {
	if b.Was != nil {
		return b.Was
	}
	first := *b
	first.Keys = slices.Clone(b.Keys)
	return &first
}

func (m merger) amend(base, change *Block, shape *Shape) {
	base.Was = base.original()
	for _, key := range change.Keys {
		isTable := shape.Type == "chart" || shape.Type == "calendar"
		switch near := nearestKey(base.Keys, key.Name); {
		case isTable && (key.Name == "rows" || key.Name == "new_rows") && base.Key("rows") != nil:
			m.amendRows(base, key)
		case base.Key(key.Name) == nil && near != "" && (shape.Type == "traits" || shape.Type == "let"):
			m.faults.Add(key.Where, "There is no %s here to amend. Did you mean %s?", key.Name, near)
		default:
			base.Keys = m.set(base.Keys, key, key.Name+" of "+base.Heading())
		}
	}
	base.Layer, base.Where, base.written = change.Layer, change.Where, change.written
	m.layOver(base, change, shape)
}

// set returns keys with one added, or put in the place of its namesake.
func (m merger) set(keys []*Key, key *Key, what string) []*Key {
	at := slices.IndexFunc(keys, func(old *Key) bool { return old.Name == key.Name })
	switch {
	case at < 0:
		return append(keys, key)
	case keys[at].Layer == key.Layer || layering.Clash(keys[at].Layer, key.Layer):
		m.faults.Add(key.Where, "The %s is already set by a house rule, at %s. Keep only one of the two.", what, keys[at].Where)
	default:
		keys[at], key.Was = key, keys[at]
	}
	return keys
}

// amendRows changes the rows that are named, and leaves the others. A row that is set to null is removed.
func (m merger) amendRows(table *Block, change *Key) {
	var r Reader
	old := table.Key("rows")
	rows := slices.Clone(r.Entries(old))
	for _, row := range r.Entries(change) {
		at := slices.IndexFunc(rows, func(old *Key) bool { return old.Name == row.Name })
		literal, _ := row.Expr.(*hclsyntax.LiteralValueExpr)
		switch {
		case change.Name == "new_rows" && at >= 0:
			r.Faults.Add(row.Where, "%s has a row %q already, at %s. To change it, put this in rows.", table.Heading(), row.Name, rows[at].Where)
		case change.Name == "rows" && at < 0:
			r.Faults.Add(row.Where, "%s has no row %q. %s To add one, put it in new_rows.", table.Heading(), row.Name, english.Suggest(row.Name, keyNames(rows)))
		default:
			if rows = m.set(rows, row, "row "+row.Name+" of "+table.Heading()); at >= 0 && literal != nil && literal.Val.IsNull() {
				rows = slices.Delete(rows, at, at+1)
			}
		}
	}
	*m.faults = append(*m.faults, r.Faults...)
	table.Keys[slices.Index(table.Keys, old)] = &Key{Name: "rows", Expr: old.Expr, Where: change.Where, Layer: old.Layer, entries: append([]*Key{}, rows...)}
}

func keyNames(keys []*Key) []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.Name
	}
	return names
}

func nearestKey(keys []*Key, name string) string { return english.Nearest(name, keyNames(keys)) }

func suggestBlock(within, wanted *Block) string {
	var types, names []string
	for _, b := range within.Blocks {
		if slices.Equal(b.Labels, wanted.Labels) && len(b.Labels) > 0 {
			return "Did you mean " + b.Heading() + "?"
		}
		if types = append(types, b.Type); b.Type == wanted.Type {
			names = append(names, strings.Join(b.Labels, `" "`))
		}
	}
	if names == nil {
		return english.Suggest(wanted.Type, types)
	}
	return english.Suggest(strings.Join(wanted.Labels, `" "`), names)
}

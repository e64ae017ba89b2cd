package rules

import (
	"slices"
	"strings"

	"warden/engine/fault"
)

// Layer is a ruleset, or one house rule over it.
type Layer struct {
	Name  string        `json:"name"`
	House bool          `json:"house"`
	Files []*fault.File `json:"files"` // HCL and Lua, in order of name
}

// WithSuffix lists the layer's files of one type.
func (l *Layer) WithSuffix(suffix string) []*fault.File {
	return slices.DeleteFunc(slices.Clone(l.Files), func(f *fault.File) bool { return !strings.HasSuffix(strings.ToLower(f.Name), suffix) })
}

// merge lays each layer over those before it, and returns the one tree that results.
func merge(layers []*Layer, faults *fault.List) *Block {
	m := merger{faults: faults}
	root := &Block{}
	for i, layer := range layers {
		top := Parse(layer.WithSuffix(".hcl"), faults)
		stamp(top, layer)
		root.Keys = append(root.Keys, top.Keys...)
		if i == 0 {
			root.Blocks = top.Blocks
		} else {
			m.layOver(root, top, RulesetShape())
		}
	}
	return root
}

func stamp(b *Block, layer *Layer) {
	b.layer = layer
	for _, key := range b.Keys {
		key.layer = layer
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
		verb := b.Type
		if verb == "amend" || verb == "replace" || verb == "remove" {
			if len(b.Labels) == 0 {
				m.faults.Add(b.Where, `Say what to %s, as in %s "order" "NAME" { ... }.`, verb, verb)
				continue
			}
			b.Type, b.Labels = b.Labels[0], b.Labels[1:]
		} else {
			verb = "add"
		}
		inner := shape.inner(b.Type)
		at := slices.IndexFunc(base.Blocks, func(old *Block) bool { return old.address() == b.address() })
		switch {
		case verb == "add" && (at < 0 || inner == nil || inner.Repeats):
			base.Blocks = append(base.Blocks, b)
		case at < 0 || inner == nil:
			m.faults.Add(b.Where, "There is no %s to %s. %s", b.heading(), verb, suggestBlock(base, b))
		case verb == "amend" || verb == "add" && shape.Type != "" && (len(b.Labels) == 0 || inner.Open):
			m.amend(base.Blocks[at], b, inner)
		case verb == "add":
			m.faults.Add(b.Where, `There is already a %s, at %s. To change it, begin this line with amend "%s" or replace "%s".`,
				b.heading(), base.Blocks[at].Where, b.Type, b.Type)
		case clash(base.Blocks[at].layer, b.layer):
			m.faults.Add(b.Where, "The house rule %s changes %s too. Use only one of the two, or join them.", base.Blocks[at].layer.Name, b.heading())
		case verb == "replace":
			base.Blocks[at] = b
		default:
			base.Blocks = slices.Delete(base.Blocks, at, at+1)
		}
	}
}

func clash(earlier, later *Layer) bool { return earlier.House && earlier != later }

func (m merger) amend(base, change *Block, shape *Shape) {
	for _, key := range change.Keys {
		switch old := base.Key(key.Name); {
		case old == nil:
			base.Keys = append(base.Keys, key)
		case old.layer.House:
			m.faults.Add(key.Where, "The %s of %s is already set by a house rule, at %s. Keep only one of the two.", key.Name, base.heading(), old.Where)
		default:
			*old = *key
		}
	}
	base.layer, base.Where = change.layer, change.Where
	m.layOver(base, change, shape)
}

func suggestBlock(within, wanted *Block) string {
	var types, names []string
	for _, b := range within.Blocks {
		types = append(types, b.Type)
		if b.Type == wanted.Type {
			names = append(names, strings.Join(b.Labels, `" "`))
		}
	}
	if names == nil {
		return fault.Suggest(wanted.Type, types)
	}
	return fault.Suggest(strings.Join(wanted.Labels, `" "`), names)
}

package syntax

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/internal/english"
	"warden/internal/layering"
)

// amend sets the keys of change in target, which has the given shape, and lays the blocks of change over its own.
func (m merger) amend(target, change *Block, shape *Shape) {
	target.Was = target.original()
	for _, key := range change.Keys {
		m.amendKey(target, key, shape)
	}
	target.Layer = change.Layer
	target.Where = change.Where
	target.written = change.written
	m.layOver(target, change, shape)
}

func (m merger) amendKey(target *Block, key *Key, shape *Shape) {
	givesRows := key.Name == "rows" || key.Name == "new_rows"
	if shape.AmendedByRow && givesRows && target.Key("rows") != nil {
		m.amendRows(target, key)
		return
	}
	if shape.Declares && target.Key(key.Name) == nil {
		if nearest := english.Nearest(key.Name, keyNames(target.Keys)); nearest != "" {
			m.faults.Add(key.Where, "There is no %s here to amend. Did you mean %s?", key.Name, nearest)
			return
		}
	}
	target.Keys = m.set(target.Keys, key, key.Name+" of "+target.Heading())
}

// set returns keys with one added, or put in the place of its namesake. If another house rule has set that already,
// it adds a fault that calls the key what, and changes nothing.
func (m merger) set(keys []*Key, key *Key, what string) []*Key {
	at := indexOfKey(keys, key.Name)
	if at < 0 {
		return append(keys, key)
	}
	old := keys[at]
	if old.Layer == key.Layer || layering.Clash(old.Layer, key.Layer) {
		m.faults.Add(key.Where, "The %s is already set by a house rule, at %s. Keep only one of the two.",
			what, old.Where)
		return keys
	}
	key.Was = old
	keys[at] = key
	return keys
}

// amendRows applies a house rule's rows or new_rows to a chart or a calendar. It changes the rows that are named,
// and leaves the others. A row that is set to null is removed.
func (m merger) amendRows(chart *Block, change *Key) {
	var r Reader
	old := chart.Key("rows")
	rows := append([]*Key{}, r.Entries(old)...) // It is never nil, which would mean that nothing was amended.
	for _, row := range r.Entries(change) {
		switch at := indexOfKey(rows, row.Name); {
		case change.Name == "new_rows" && at >= 0:
			r.Faults.Add(row.Where, "%s has a row %q already, at %s. To change it, put this in rows.",
				chart.Heading(), row.Name, rows[at].Where)
		case change.Name == "rows" && at < 0:
			r.Faults.Add(row.Where, "%s has no row %q. %s To add one, put it in new_rows.",
				chart.Heading(), row.Name, english.Suggest(row.Name, keyNames(rows)))
		default:
			rows = m.set(rows, row, "row "+row.Name+" of "+chart.Heading())
			if at >= 0 && row.isNull() {
				rows = slices.Delete(rows, at, at+1)
			}
		}
	}
	*m.faults = append(*m.faults, r.Faults...)
	chart.Keys[slices.Index(chart.Keys, old)] = &Key{
		Name:    "rows",
		Expr:    change.Expr, // which must be in the file of Where
		Where:   change.Where,
		Layer:   old.Layer,
		entries: rows,
	}
}

// isNull reports whether the value is written as null.
func (k *Key) isNull() bool {
	literal, ok := k.Expr.(*hclsyntax.LiteralValueExpr)
	return ok && literal.Val.IsNull()
}

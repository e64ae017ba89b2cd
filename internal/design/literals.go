package design

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/engine/view"
	"warden/internal/hcltext"
	"warden/internal/setup"
)

// valueOf gives the game's form of an attribute's value. It raises a fault for a number that is too large.
func valueOf(plain any) view.Value {
	switch plain := plain.(type) {
	case []any:
		items := make([]view.Value, len(plain))
		for i, item := range plain {
			items[i] = valueOf(item)
		}
		return view.Of(items)
	case Attributes:
		fields := map[string]view.Value{}
		for name, field := range plain {
			fields[name] = valueOf(field)
		}
		return view.Of(fields)
	}
	return view.Of(plain)
}

// literal writes a value as HCL, for a key of a block.
func literal(value any) string {
	switch value := value.(type) {
	case string:
		return hcltext.Prose(value)
	case []any:
		return hcltext.List(inlineItems(value))
	}
	return inline(value)
}

// inline writes a value as HCL, on one line.
func inline(value any) string {
	switch value := value.(type) {
	case string:
		return hcltext.Quoted(value)
	case float64:
		const mostDecimals = 6
		if decimals, isExact := valueOf(value).Rat().FloatPrec(); isExact && decimals <= mostDecimals {
			return strconv.FormatFloat(value, 'f', -1, 64)
		}
	case []any:
		return "[" + strings.Join(inlineItems(value), ", ") + "]"
	case Attributes:
		var entries []string
		for _, name := range inOrder(value) {
			entries = append(entries, hcltext.Name(name)+" = "+inline(value[name]))
		}
		if entries == nil {
			return "{}"
		}
		return "{ " + strings.Join(entries, ", ") + " }"
	}
	return setup.InHCL(valueOf(value))
}

func inlineItems(list []any) (items []string) {
	for _, item := range list {
		items = append(items, inline(item))
	}
	return items
}

// leadingKeys are written before all others, in this order.
var leadingKeys = []string{"through", "file", "kind", "side", "commander", "name", "aliases", "at", "x", "y", "start"}

// inOrder lists the names of some attributes as they are written.
func inOrder(attributes Attributes) []string {
	rank := func(name string) int {
		if i := slices.Index(leadingKeys, name); i >= 0 {
			return i
		}
		return len(leadingKeys)
	}
	return slices.SortedFunc(maps.Keys(attributes), func(a, b string) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b))
	})
}

func newBlock(blockType string, labels []string, attributes Attributes) *hcltext.Block {
	var keys []hcltext.Key
	for _, name := range inOrder(attributes) {
		keys = append(keys, hcltext.Key{Name: name, Value: literal(attributes[name])})
	}
	return hcltext.NewBlock(blockType, labels, keys...)
}

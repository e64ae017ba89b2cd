package view

import (
	"slices"
	"unicode"

	"warden/engine/fault"
	"warden/engine/rules"
	"warden/engine/value"
)

// detail reads one argument at i, and returns the index after it, or i if none is there.
// Straight after the verb, the first argument needs no keyword.
func (c *clause) detail(i int, followsVerb bool) (int, error) {
	if c.rule == nil {
		return i, nil
	}
	choices, end := c.choices.match(c.ts, i)
	for _, chosen := range choices {
		if slices.Contains(c.rule.Arguments, chosen.argument) {
			c.use(i, end)
			return end, c.give(chosen.argument, value.OfText(chosen.word))
		}
	}
	arguments, end := c.keywords.match(c.ts, i)
	for _, a := range c.rule.Arguments {
		if slices.Contains(arguments, a) && c.args.Get(a.Name).IsNull() {
			if next, err := c.argument(a, i, end); next > i || err != nil {
				return next, err
			}
		}
	}
	if followsVerb && arguments == nil && len(c.rule.Arguments) > 0 && c.rule.Arguments[0].Type.Kind != value.Flag {
		return c.argument(c.rule.Arguments[0], i, i)
	}
	return i, nil
}

// argument reads the value of a at i. Its keyword, if any, began at start.
func (c *clause) argument(a *rules.Argument, start, i int) (int, error) {
	if a.Type.Kind == value.Flag {
		c.use(start, i)
		return i, c.give(a, value.OfBool(true))
	}
	kind, end := a.Type.Kind, start
	if kind == value.List {
		kind = a.Type.ItemType().Kind
	}
	for i = c.ts.nextWord(i); ; i = c.ts.skip(end, separators+"then ") {
		item, next, err := c.item(kind, i)
		if item.IsNull() && err == nil && i < len(c.ts) {
			err = c.misspelt(kind, i, end == start && i > start && !a.Optional)
		}
		if item.IsNull() || err != nil {
			return end, err
		}
		c.use(start, next)
		if err := c.give(a, item); err != nil || a.Type.Kind != value.List {
			return next, err
		}
		end = next
	}
}

func (c *clause) give(a *rules.Argument, item value.Value) error {
	old := c.args.Get(a.Name)
	switch {
	case a.Type.Kind == value.List && (item.Kind() != value.Text || !value.Contains(old.Items(), item)):
		c.args = c.args.With(a.Name, value.OfList(append(slices.Clone(old.Items()), item)))
	case a.Type.Kind == value.List:
	case !old.IsNull() && !value.Equal(old, item):
		return fault.New("This says both %s and %s. Choose one.", old, item)
	default:
		c.args = c.args.With(a.Name, item)
	}
	return nil
}

// item reads one value at i, or gives null.
func (c *clause) item(kind value.Kind, i int) (value.Value, int, error) {
	if names := c.things[kind]; names != nil {
		things, end := names.match(c.ts, i)
		if things == nil && c.ts.at(i).key == "the" {
			things, end = names.match(c.ts, i+1)
		}
		if len(things) > 1 {
			return value.Null(), i, ambiguity(things)
		}
		if len(things) == 1 {
			return things[0].Value(), end, nil
		}
	}
	if n, ok := value.ParseNumber(c.ts.at(i).raw); ok && kind == value.Numeric {
		return n.Value(), i + 1, nil
	}
	return value.Null(), i, nil
}

// misspelt returns an error if the words at i are meant as a name: they are
// needed, or near to a name, or have a capital letter.
func (c *clause) misspelt(kind value.Kind, i int, needed bool) error {
	names := c.things[kind]
	if names == nil || !c.ts[i].isWord || c.choices.has(c.ts, i) || c.keywords.has(c.ts, i) || c.verbs.has(c.ts, i) {
		return nil
	}
	near, typed := names.nearest(c.ts, i)
	switch {
	case near != "":
		return fault.New("No %s is called %q. Did you mean %s?", kind, typed, near)
	case needed || !unicode.IsLower([]rune(c.ts[i].raw)[0]):
		return fault.New("No %s is called %q. Check it against your report.", kind, fault.Shorten(c.ts[i].raw, 60))
	}
	return nil
}

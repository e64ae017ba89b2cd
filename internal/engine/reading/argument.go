package reading

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// detail reads one argument at i, and returns the index after it, or i if none is there.
// Straight after the verb, the first argument needs no keyword.
func (c *clause) detail(i int) (int, error) {
	if c.rule == nil {
		return i, nil
	}
	if c.used[i] {
		return i + 1, nil
	}
	if idiom, end, number := c.idiomAt(c.rule, i); idiom != nil {
		if c.isNoun(i) {
			return end, nil
		}
		c.use(i, end)
		c.doubtObject(i, end)
		return end, errors.Join(c.follow(idiom, number), c.pairedAfter(i))
	}
	if n, isNumber := numberOf(c.ts[i]); isNumber {
		for _, a := range c.rule.Arguments {
			if end, _ := c.anyPhraseAt(a.FollowedBy, i+1); end > i+1 && c.args.Get(a.Name).IsNull() {
				c.use(i, end)
				return end, c.give(a, n.Value())
			}
		}
	}
	choices, end := c.choices.match(c.ts, i)
	for _, chosen := range choices {
		if slices.Contains(c.rule.Arguments, chosen.argument) {
			if chosen.argument.Type.Kind == value.List && c.isNoun(i) {
				return end, nil
			}
			c.use(i, end)
			c.doubtObject(i, end)
			return end, errors.Join(c.give(chosen.argument, value.OfText(chosen.word)), c.pairedAfter(i))
		}
	}
	arguments, end := c.keywords.match(c.ts, i)
	for _, a := range c.rule.Arguments {
		if slices.Contains(arguments, a) && (c.args.Get(a.Name).IsNull() || a.Type.Kind == value.Flag) {
			if next, err := c.argument(a, i, end); next > i || err != nil {
				return next, err
			}
		}
	}
	if i == c.bareAt && arguments == nil && len(c.rule.Arguments) > 0 && c.rule.Arguments[0].Type.Kind != value.Flag {
		return c.argument(c.rule.Arguments[0], i, i)
	}
	return i, nil
}

// isNoun reports, with a warning, a word that is only spoken of, as in "wait for the attack".
func (c *clause) isNoun(i int) bool {
	from := i - 1
	for c.ts.at(from).in(" the a an enemy ") {
		from--
	}
	if !c.ts.at(from).in(" any their from against await awaiting expect expecting ") && (c.ts.at(from).key != "for" || from == i-1) || c.used[from] {
		return false
	}
	c.caution = fmt.Sprintf("%q is kept only as a note. To order it, write \"and %s\".", written(c.ts[i-1:i+1]), c.ts[i].raw)
	return true
}

// doubtObject warns where words that take no object have one, as in "avoid the woods".
func (c *clause) doubtObject(i, end int) {
	if object := end + 1; c.ts.at(end).key == "the" && c.ts.at(object).isWord && !c.ts[object].in(" enemy town city village place position ground ") && !c.things[value.Place].has(c.ts, object) {
		c.caution = fmt.Sprintf("%q is acted on by itself, and %q is kept only as a note.", written(c.ts[i:end]), written(c.ts[end:object+1]))
	}
}

// pairedAfter looks for an idiom of two parts that begins with the choice at i, as in "avoid 800 or more".
func (c *clause) pairedAfter(i int) error {
	for _, idiom := range c.rule.Idioms {
		if end, _ := c.anyPhraseAt(idiom.With, i); end > i {
			_, err := c.pairedIdiom(i)
			return err
		}
	}
	return nil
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
	if kind == value.Text && a.Type.Kind == value.Text && a.Type.Choices == nil {
		return c.freeText(a, start, c.ts.nextWord(i))
	}
	if a.Type.Choices != nil && i < len(c.ts) {
		return c.choiceAfter(a, start, c.ts.skip(i, " a an "))
	}
	for i = c.ts.nextWord(i); ; i = c.ts.skip(end, separators+"then ") {
		item, next, err := c.item(kind, i)
		if item.IsNull() && err == nil && i < len(c.ts) && (end == start || i > end) {
			err = c.misspelt(kind, i, end == start && i > start && !a.Optional)
		}
		if item.IsNull() || err != nil {
			return end, err
		}
		next, _ = c.anyPhraseAt(a.FollowedBy, next)
		c.use(start, next)
		if err := c.give(a, item); err != nil || a.Type.Kind != value.List {
			return next, err
		}
		end = next
	}
}

// choiceAfter passes over the keyword of a choice, which must come next.
func (c *clause) choiceAfter(a *rules.Argument, start, i int) (int, error) {
	if c.choices.has(c.ts, i) {
		c.use(start, i)
		return i, nil
	}
	if typed := c.ts.at(i).raw; start < i && !c.ts.at(i+1).in(" as ") { // "as soon as" is only a note
		return start, fault.New("%q is not a %s. %s", typed, a.Name, english.Suggest(typed, a.Type.Choices))
	}
	return start, nil
}

// freeText reads words up to the next stop, or another order.
func (c *clause) freeText(a *rules.Argument, start, i int) (int, error) {
	end := c.endOf(i, ` , ; ! ? " ” `)
	for at := i + 1; at < end; at++ {
		if c.ts[at].in(" and then . ") && c.verbs.has(c.ts, c.ts.skip(at+1, fillers)) {
			end = at
		}
	}
	for end > i && !c.ts[end-1].isWord {
		end--
	}
	if end == i {
		return start, nil
	}
	c.use(start, end)
	return end, c.give(a, value.OfText(english.Shorten(written(c.ts[i:end]), longestQuote)))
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
	if cell := c.World.CellCalled(c.ts.at(i).key); cell != nil && kind == value.Place { // "816" is a hex only where one is wanted
		return cell.Value(), i + 1, nil
	}
	if n, ok := numberOf(c.ts.at(i)); ok && kind == value.Numeric {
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
	case strings.HasPrefix(c.ts[i].key, "#") && needed:
		return fault.New("%s reads as a time, a year or a strength here. If it is a hex, write hex %s.", c.ts[i].raw, c.ts[i].raw)
	case strings.HasPrefix(c.ts[i].key, "#"):
	case kind == value.Place && unicode.IsDigit([]rune(c.ts[i].raw)[0]) && c.World.Grid() != nil:
		return fault.New("The map has no %s. Check it against your report.", english.Shorten(c.ts[i].raw, 60))
	case near != "":
		return fault.New("No %s is called %q. Did you mean %s?", kind, typed, near)
	case needed || !unicode.IsLower([]rune(c.ts[i].raw)[0]):
		return fault.New("No %s is called %q. Check it against your report.", kind, english.Shorten(c.ts[i].raw, 60))
	}
	return nil
}

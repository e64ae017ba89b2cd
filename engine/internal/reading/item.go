package reading

import (
	"strings"
	"unicode"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// readValue reads the value of an argument at i. Its keyword begins at start, which is i if it has none. Like the
// functions that it calls for each type, it returns the index after what it has read, or start if no value is there.
func (c *clause) readValue(a *rules.Argument, start, i int) (int, error) {
	switch {
	case a.Type.Kind == value.Flag: // the keyword is all that there is
		c.use(start, i)
		return i, c.give(a, value.OfBool(true))
	case a.Type.Kind == value.Text && a.Type.Choices == nil:
		return c.readFreeText(a, start, c.ts.nextWord(i))
	case a.Type.Choices != nil && i < len(c.ts):
		return c.passToChoice(a, start, c.ts.skip(i, indefiniteArticles))
	}
	return c.readItems(a, start, c.ts.nextWord(i))
}

// readFreeText reads words up to the next stop or another order, as in "named Advance Guard".
func (c *clause) readFreeText(a *rules.Argument, start, i int) (int, error) {
	end := c.ts.find(i, freeTextEnds)
	for at := i + 1; at < end; at++ {
		if c.ts[at].in(clauseBreaks) && c.verbs.has(c.ts, c.ts.skip(at+1, fillers)) {
			end = at
			break
		}
	}
	for end > i && !c.ts[end-1].isWord {
		end--
	}
	if end == i {
		return start, nil
	}
	c.use(start, end)
	return end, c.give(a, value.OfText(english.Shorten(c.ts[i:end].written(), longestQuote)))
}

// passToChoice passes over the keyword of a choice, such as the "as a" of "as a wing". The choice must be at i, and is
// left for readChoice.
func (c *clause) passToChoice(a *rules.Argument, start, i int) (int, error) {
	if c.choices.has(c.ts, i) {
		c.use(start, i)
		return i, nil
	}
	hasKeyword := start < i
	isComparison := c.ts.at(i+1).key == "as" // "as soon as" is only a note
	if !hasKeyword || isComparison {
		return start, nil
	}
	typed := c.ts.at(i).raw
	return start, fault.New("%q is not a %s. %s", typed, a.Name, english.Offer(typed, a.Type.Choices))
}

// readItems reads a thing or a number or, for a list, as many as there are: "via Lübbecke and Rahden".
func (c *clause) readItems(a *rules.Argument, start, i int) (int, error) {
	kind, isList := a.Type.Kind, a.Type.Kind == value.List
	if isList {
		kind = a.Type.ItemType().Kind
	}
	end := start
	for {
		item, afterItem, err := c.itemAt(kind, i)
		if err != nil {
			return end, err
		}
		if item.IsNull() {
			isFirst := end == start
			if !isFirst && i == end { // no separator promised another
				return end, nil
			}
			if !isFirst && c.implyingIdiomAt(i) != nil { // "via Rahden, Avoid battle"
				return end, nil
			}
			isNeeded := isFirst && i > start && !a.Optional
			return end, c.checkSpelling(kind, i, isNeeded)
		}
		end = c.longestPhraseAt(a.FollowedBy, afterItem).end
		c.use(start, end)
		err = c.give(a, item)
		if err != nil || !isList {
			return end, err
		}
		i = c.ts.skip(end, itemSeparators)
	}
}

// itemAt matches one thing or number of a kind, or gives null and i. A name that fits several things is an error.
func (c *clause) itemAt(kind value.Kind, i int) (value.Value, int, error) {
	if kind == value.Numeric {
		number, end := c.ts.numberAt(i)
		return number, end, nil
	}
	names := c.namesOf(kind)
	if names == nil {
		return value.Null(), i, nil
	}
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
	if cell := c.World.CellCalled(c.ts.at(i).key); cell != nil && kind == value.Place { // "816", for 0816
		return cell.Value(), i + 1, nil
	}
	return value.Null(), i, nil
}

// checkSpelling returns an error if the words at i, which name nothing of this kind, are meant as a name: one is
// needed there, or they are near to one, or they have a capital letter.
func (c *clause) checkSpelling(kind value.Kind, i int, isNeeded bool) error {
	names, t := c.namesOf(kind), c.ts.at(i)
	if names == nil || !t.isWord || c.isRulesetPhrase(c.ts, i) {
		return nil
	}
	if strings.HasPrefix(t.key, notACell) {
		if !isNeeded {
			return nil
		}
		return fault.New("%s reads as a time, a year or a strength here. If it is a hex, write hex %s.", t.raw, t.raw)
	}
	if kind == value.Place && unicode.IsDigit(t.initial()) && c.World.Grid() != nil {
		return fault.New("The map has no %s. Check it against your report.", excerpt(t.raw))
	}
	if near, typed := names.nearest(c.ts, i); near != "" {
		return fault.New("No %s is called %q. Did you mean %s?", kind, typed, near)
	}
	if isNeeded || !unicode.IsLower(t.initial()) {
		return fault.New("No %s is called %q. Check it against your report.", kind, excerpt(t.raw))
	}
	return nil
}
